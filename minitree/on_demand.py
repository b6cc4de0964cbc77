"""The public names that are loaded on first use. They are a third of the package."""

from .explain.prediction import explain_prediction
from .explain.pruning import explain_pruning
from .explain.scores import explain_f1, explain_roc
from .explain.splits import explain_splits
from .export.exports import export_graphviz, export_mermaid, export_text
from .export.rules import export_rules
from .plot.charts import plot_confusion_matrix, plot_importances, plot_lines
from .plot.curves import plot_precision_recall, plot_roc
from .plot.regions import plot_regions
from .plot.svg import Picture
from .plot.tree import plot_tree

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
