"""Showing a tree: its working, its rules, and pictures."""

from .charts import plot_confusion_matrix, plot_importances, plot_lines
from .curve_pictures import plot_precision_recall, plot_roc
from .exports import export_graphviz, export_mermaid, export_text
from .prediction_working import explain_prediction
from .pruning_working import explain_pruning
from .regions import plot_regions
from .rules import export_rules
from .score_working import explain_f1, explain_roc
from .split_working import explain_splits
from .svg import Picture
from .tree_picture import plot_tree

__all__ = [
    "Picture",
    "explain_f1",
    "explain_prediction",
    "explain_pruning",
    "explain_roc",
    "explain_splits",
    "export_graphviz",
    "export_mermaid",
    "export_rules",
    "export_text",
    "plot_confusion_matrix",
    "plot_importances",
    "plot_lines",
    "plot_precision_recall",
    "plot_regions",
    "plot_roc",
    "plot_tree",
]
