"""Decision trees in plain Python, written to be read. README.md beside this file is the map."""

from .c45_pruning import pessimistic_errors
from .curves import auc, average_precision_score, precision_recall_curve, roc_auc_score, roc_curve
from .data.datasets import load_dataset
from .data.preparing import OneHotEncoder, SimpleImputer
from .data.reading import read_csv, read_rows
from .error_pruning import expected_error, minimum_error_prune, reduced_error_prune
from .estimators import C45Classifier, DecisionTreeClassifier, DecisionTreeRegressor, ID3Classifier
from .estimators import Model as _Model
from .explain.prediction import explain_prediction
from .explain.pruning import explain_pruning
from .explain.report import classification_report, scores_from_matrix
from .explain.scores import explain_f1, explain_roc
from .explain.splits import explain_splits
from .export.exports import export_graphviz, export_mermaid, export_text
from .export.rules import export_rules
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
    confusion_matrix,
    f1,
    f1_score,
    precision,
    precision_score,
    recall,
    recall_score,
)
from .node import Node
from .plot.charts import plot_confusion_matrix, plot_importances, plot_lines
from .plot.curves import plot_precision_recall, plot_roc
from .plot.regions import plot_regions
from .plot.svg import Picture
from .plot.tree import plot_tree
from .plot.tree import svg_for_notebook as _svg_for_notebook
from .pruning import break_even_alpha, prune, pruning_path
from .questions import AtMost, IsMissing, OneOf, WhichValue
from .regression_metrics import (
    mean_absolute_error,
    mean_squared_error,
    r2_score,
    root_mean_squared_error,
)
from .selection.cp_table import CpTable, cross_validate_pruning
from .selection.cross_validation import cross_val_score
from .selection.grid_search import GridSearchCV
from .selection.splits import KFold, StratifiedKFold, train_test_split
from .tree import Tree

# Jupyter draws anything that has a _repr_svg_ method. It is attached here so that tree.py need not
# import the pictures, which import tree.py.
Tree._repr_svg_ = _Model._repr_svg_ = _svg_for_notebook  # type: ignore[attr-defined]

# `from minitree import *` gives the functions and classes above, and not the modules.
__all__ = [name for name, value in dict(vars()).items() if callable(value) and name[0] != "_"]
