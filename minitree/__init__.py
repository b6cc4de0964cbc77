"""Decision trees in plain Python, written to be read. README.md beside this file is the map."""

from importlib import import_module
from typing import TYPE_CHECKING

from .c45_pruning import pessimistic_errors
from .curves import auc, average_precision_score, precision_recall_curve, roc_auc_score, roc_curve
from .data.datasets import load_dataset
from .data.preparing import OneHotEncoder, SimpleImputer
from .data.reading import read_csv, read_rows
from .estimators import (
    C45Classifier,
    DecisionTreeClassifier,
    DecisionTreeRegressor,
    ID3Classifier,
    Model,
)
from .helpers.walking import walk
from .impurity import (
    class_counts,
    entropy,
    error_rate,
    gain_ratio,
    gini,
    information_gain,
    split_information,
    variance,
    weighted_impurity,
)
from .metrics import (
    accuracy_score,
    classification_report,
    confusion_matrix,
    f1,
    f1_score,
    mean_absolute_error,
    mean_squared_error,
    precision,
    precision_score,
    r2_score,
    recall,
    recall_score,
    root_mean_squared_error,
    scores_from_matrix,
)
from .pruning import (
    break_even_alpha,
    expected_error,
    minimum_error_prune,
    prune,
    pruning_path,
    reduced_error_prune,
)
from .questions import AtMost, IsMissing, OneOf, WhichValue
from .selection.cp_table import CpTable, cross_validate_pruning
from .selection.cross_validation import GridSearchCV, cross_val_score
from .selection.splits import KFold, StratifiedKFold, train_test_split
from .tree import Node, Tree

if TYPE_CHECKING:
    from .on_demand import (
        Picture,
        explain_f1,
        explain_prediction,
        explain_pruning,
        explain_roc,
        explain_splits,
        export_graphviz,
        export_mermaid,
        export_rules,
        export_text,
        plot_confusion_matrix,
        plot_importances,
        plot_lines,
        plot_precision_recall,
        plot_regions,
        plot_roc,
        plot_tree,
    )
else:

    def __getattr__(name: str) -> object:
        """Load the explanations, exports and pictures on first use: a script may not need them."""
        if name not in __all__:
            raise AttributeError(f"minitree has no {name!r}")
        return getattr(import_module(".on_demand", __name__), name)

    def __dir__() -> list[str]:
        return __all__


def _repr_svg_(model: Tree | Model) -> str | None:
    """Jupyter calls this, to show a tree or a fitted model as a picture."""
    from .plot.tree import plot_tree

    return str(plot_tree(model)) if isinstance(getattr(model, "tree_", model), Tree) else None


# It is attached here, so that tree.py need not import the pictures, which import tree.py.
Tree._repr_svg_ = Model._repr_svg_ = _repr_svg_  # type: ignore[attr-defined]

__all__ = [
    "AtMost",
    "C45Classifier",
    "CpTable",
    "DecisionTreeClassifier",
    "DecisionTreeRegressor",
    "GridSearchCV",
    "ID3Classifier",
    "IsMissing",
    "KFold",
    "Node",
    "OneHotEncoder",
    "OneOf",
    "Picture",
    "SimpleImputer",
    "StratifiedKFold",
    "Tree",
    "WhichValue",
    "accuracy_score",
    "auc",
    "average_precision_score",
    "break_even_alpha",
    "class_counts",
    "classification_report",
    "confusion_matrix",
    "cross_val_score",
    "cross_validate_pruning",
    "entropy",
    "error_rate",
    "expected_error",
    "explain_f1",
    "explain_prediction",
    "explain_pruning",
    "explain_roc",
    "explain_splits",
    "export_graphviz",
    "export_mermaid",
    "export_rules",
    "export_text",
    "f1",
    "f1_score",
    "gain_ratio",
    "gini",
    "information_gain",
    "load_dataset",
    "mean_absolute_error",
    "mean_squared_error",
    "minimum_error_prune",
    "pessimistic_errors",
    "plot_confusion_matrix",
    "plot_importances",
    "plot_lines",
    "plot_precision_recall",
    "plot_regions",
    "plot_roc",
    "plot_tree",
    "precision",
    "precision_recall_curve",
    "precision_score",
    "prune",
    "pruning_path",
    "r2_score",
    "read_csv",
    "read_rows",
    "recall",
    "recall_score",
    "reduced_error_prune",
    "roc_auc_score",
    "roc_curve",
    "root_mean_squared_error",
    "scores_from_matrix",
    "split_information",
    "train_test_split",
    "variance",
    "walk",
    "weighted_impurity",
]
