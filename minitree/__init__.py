"""Decision trees in plain Python, written to be read. README.md beside this file is the map."""

# These are the public names. "gini as gini" is how a package tells an editor that gini is one.
from .c45_pruning import pessimistic_errors as pessimistic_errors
from .curves import (
    auc as auc,
    average_precision_score as average_precision_score,
    precision_recall_curve as precision_recall_curve,
    roc_auc_score as roc_auc_score,
    roc_curve as roc_curve,
)
from .data.datasets import load_dataset as load_dataset
from .data.preparing import OneHotEncoder as OneHotEncoder, SimpleImputer as SimpleImputer
from .data.reading import read_csv as read_csv, read_rows as read_rows
from .error_pruning import (
    expected_error as expected_error,
    minimum_error_prune as minimum_error_prune,
    reduced_error_prune as reduced_error_prune,
)
from .estimators import (
    C45Classifier as C45Classifier,
    DecisionTreeClassifier as DecisionTreeClassifier,
    DecisionTreeRegressor as DecisionTreeRegressor,
    ID3Classifier as ID3Classifier,
    Model as _Model,
)
from .explain.prediction import explain_prediction as explain_prediction
from .explain.pruning import explain_pruning as explain_pruning
from .explain.report import (
    classification_report as classification_report,
    scores_from_matrix as scores_from_matrix,
)
from .explain.scores import explain_f1 as explain_f1, explain_roc as explain_roc
from .explain.splits import explain_splits as explain_splits
from .export.exports import (
    export_graphviz as export_graphviz,
    export_mermaid as export_mermaid,
    export_text as export_text,
)
from .export.rules import export_rules as export_rules
from .helpers.walking import walk as walk
from .impurity import (
    class_counts as class_counts,
    entropy as entropy,
    error_rate as error_rate,
    gain_ratio as gain_ratio,
    gini as gini,
    information_gain as information_gain,
    split_information as split_information,
    variance as variance,
    weighted_impurity as weighted_impurity,
)
from .metrics import (
    accuracy_score as accuracy_score,
    confusion_matrix as confusion_matrix,
    f1 as f1,
    f1_score as f1_score,
    precision as precision,
    precision_score as precision_score,
    recall as recall,
    recall_score as recall_score,
)
from .node import Node as Node
from .plot.charts import (
    plot_confusion_matrix as plot_confusion_matrix,
    plot_importances as plot_importances,
    plot_lines as plot_lines,
)
from .plot.curves import plot_precision_recall as plot_precision_recall, plot_roc as plot_roc
from .plot.regions import plot_regions as plot_regions
from .plot.svg import Picture as Picture
from .plot.tree import plot_tree as plot_tree, svg_for_notebook as _svg_for_notebook
from .pruning import (
    break_even_alpha as break_even_alpha,
    prune as prune,
    pruning_path as pruning_path,
)
from .questions import (
    AtMost as AtMost,
    IsMissing as IsMissing,
    OneOf as OneOf,
    WhichValue as WhichValue,
)
from .regression_metrics import (
    mean_absolute_error as mean_absolute_error,
    mean_squared_error as mean_squared_error,
    r2_score as r2_score,
    root_mean_squared_error as root_mean_squared_error,
)
from .selection.cp_table import CpTable as CpTable, cross_validate_pruning as cross_validate_pruning
from .selection.cross_validation import cross_val_score as cross_val_score
from .selection.grid_search import GridSearchCV as GridSearchCV
from .selection.splits import (
    KFold as KFold,
    StratifiedKFold as StratifiedKFold,
    train_test_split as train_test_split,
)
from .tree import Tree as Tree

# Jupyter draws anything that has a _repr_svg_ method. It is attached here so that tree.py need not
# import the pictures, which import tree.py.
Tree._repr_svg_ = _Model._repr_svg_ = _svg_for_notebook  # type: ignore[attr-defined]

# `from minitree import *` gives the functions and classes above, and not the modules.
__all__ = [name for name, value in dict(vars()).items() if callable(value) and name[0] != "_"]
