"""The four models, with scikit-learn's fit and predict. To fit is to check, grow and prune.

Each model's `build` hands the one recursion in growing.py its rows, its choice and its limits.
`options.applied` leaves the choice as it is, except under max_features and criterion="error".
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any, NamedTuple, TypeVar

from .c45 import SharedRows, best_test
from .c45_pruning import collapse, error_based_prune
from .cart import best_split
from .growing import ClassRows, Limits, NumberRows, Rows, grow
from .helpers import checks
from .id3 import best_attribute
from .impurity import Impurity, entropy
from .inputs.table import Table, read_table
from .pruning import prune, pruning_path
from .settings import options
from .settings.rules import check_settings, impurity_for, row_count
from .settings.scikit import Estimator, for_scikit_learn
from .tree import Tree, as_tree

Self = TypeVar("Self", bound="Model")
Names = Iterable[str | int]


class PruningPath(NamedTuple):
    ccp_alphas: list[float]
    impurities: list[float]


@dataclass(eq=False)
class Model(Estimator, ABC):
    """What all four models share. Names that end in an underscore exist once it is fitted."""

    def fit(self: Self, X: Any, y: Any, feature_names: Any = None, categorical: Names = ()) -> Self:
        """Learn a tree from the rows X and their targets y, and return the model.

        Rows are dicts or lists, or X is a NumPy array or a pandas frame. `feature_names` names
        the columns of lists, or picks among named ones. `categorical` lists, by name or position,
        the columns whose numbers are only codes. None and NaN are missing values.
        """
        self.tree_ = self.build(self.read(X, y, feature_names, categorical))
        self.fitted_with_ = self.get_params()
        return self

    def read(self, X: Any, y: Any, feature_names: Any, categorical: Names) -> Table:
        """Check the settings and the data, so that nothing from here on needs to."""
        check_settings(self)
        return read_table(self, X, y, feature_names, categorical)

    @abstractmethod
    def all_rows(self, table: Table) -> Rows:
        """Return the rows at the root."""

    @abstractmethod
    def build(self, table: Table) -> Tree:
        """Grow the tree, and prune it if the settings ask."""

    def predict(self, X: Any) -> list[Any]:
        """Return the class, or the number, that the tree gives each row."""
        return for_scikit_learn(as_tree(self).predict(X))

    def score(self, X: Any, y: Any) -> float:
        """Return the accuracy of a classifier, or the R^2 of a regressor."""
        return as_tree(self).score(X, y)

    def apply(self, X: Any) -> list[int]:
        """Return the number of the node that answers each row, counting down the outline from 0."""
        return for_scikit_learn(options.node_numbers(as_tree(self), X))

    def get_depth(self) -> int:
        return as_tree(self).depth

    def get_n_leaves(self) -> int:
        return as_tree(self).n_leaves

    @property
    def feature_importances_(self) -> list[float]:
        return for_scikit_learn(as_tree(self).importances())

    @property
    def feature_names_in_(self) -> list[str]:
        return as_tree(self).feature_names

    @property
    def n_features_in_(self) -> int:
        return len(self.feature_names_in_)

    def cost_complexity_pruning_path(
        self, X: Any, y: Any, feature_names: Any = None, categorical: Names = ()
    ) -> PruningPath:
        """Grow a tree without ccp_alpha, and list each alpha at which it shrinks, with its cost."""
        steps = pruning_path(self.unpruned().fit(X, y, feature_names, categorical).tree_)
        return PruningPath([step.alpha for step in steps], [step.cost for step in steps])


class Classifier(Model):
    _estimator_type = "classifier"

    def all_rows(self, table: Table) -> ClassRows:
        return ClassRows(table, table.ids(), impurity_for(self), weights=[1.0] * table.n_rows)

    @property
    def classes_(self) -> list[Any]:
        return for_scikit_learn(list(as_tree(self).classes))

    def predict_proba(self, X: Any) -> list[list[float]]:
        """Return each row's probability of each class, in the order of classes_."""
        return for_scikit_learn(as_tree(self).predict_proba(X))

    def predict_scores(self, X: Any, pos_label: Any) -> list[float]:
        """Return each row's probability of one class, ready for roc_curve."""
        checks.require_choice("pos_label", pos_label, self.classes_)
        k = self.classes_.index(pos_label)
        return [shares[k] for shares in self.predict_proba(X)]


@dataclass(eq=False)
class Cart(Model):
    """What both kinds of CART tree share."""

    criterion: str | Impurity = "gini"
    max_depth: int | None = None
    min_samples_split: float = 2
    min_samples_leaf: float = 1
    min_impurity_decrease: float = 0.0
    ccp_alpha: float | None = None
    ties: str = "first"
    random_state: int | None = None
    max_leaf_nodes: int | None = None
    max_features: float | str | None = None

    def build(self, table: Table) -> Tree:
        min_split = row_count(self.min_samples_split, table.n_rows)
        min_leaf = row_count(self.min_samples_leaf, table.n_rows)
        limits = Limits(options.depth_limit(self), min_split, min_leaf, self.min_impurity_decrease)
        rng = Random(None if self.random_state is None else int(self.random_state))
        choose = partial(best_split, min_leaf=min_leaf, rng=rng if self.ties == "random" else None)
        root = grow(self.all_rows(table), options.applied(self, choose, rng), limits)
        classes = table.classes if isinstance(self, Classifier) else ()
        tree = Tree(root, classes=classes, criterion=self.criterion, schema=table.schema())
        if self.max_leaf_nodes is not None:
            tree = options.best_first(tree, self.max_leaf_nodes)
        return tree if self.ccp_alpha is None else prune(tree, self.ccp_alpha)


@dataclass(eq=False)
class DecisionTreeClassifier(Cart, Classifier):
    """CART for classes: binary questions, and the majority class at each leaf.

    criterion              "gini", "entropy" (or "log_loss"), a function of counts, or "error",
                           under which Gini chooses wherever no split lowers the error
    max_depth              the most questions that a row may be asked
    min_samples_split      the fewest rows that may be split (a float is a share of all rows)
    min_samples_leaf       the fewest rows that a leaf may have (likewise)
    min_impurity_decrease  the least gain, weighted by the node's share of all rows, worth a split
    ccp_alpha              the price of a leaf in cost-complexity pruning; None does not prune
    ties                   between equally good splits: "first", or "random"
    random_state           the seed for ties="random" and max_features
    max_leaf_nodes         the most leaves: the splits that remove most impurity come first
    max_features           how many features each node draws: a number, a share, "sqrt" or "log2"

    >>> model = DecisionTreeClassifier().fit([[1], [2], [6], [8]], ["a", "a", "b", "b"])
    >>> print(model.tree_)
    all: 4 rows [a: 2, b: 2], gini 0.500
    |-- x0 <= 4: 2 rows [2, 0], gini 0.000 -> a
    `-- x0 > 4: 2 rows [0, 2], gini 0.000 -> b
    """

    criteria = ("gini", "entropy", "log_loss", "error")


@dataclass(eq=False)
class DecisionTreeRegressor(Cart):
    """CART for numbers: binary questions that lower the variance, and the mean at each leaf.

    criterion              only "squared_error"
    max_depth              the most questions that a row may be asked
    min_samples_split      the fewest rows that may be split (a float is a share of all rows)
    min_samples_leaf       the fewest rows that a leaf may have (likewise)
    min_impurity_decrease  the least gain, weighted by the node's share of all rows, worth a split
    ccp_alpha              the price of a leaf in cost-complexity pruning; None does not prune
    ties                   between equally good splits: "first", or "random"
    random_state           the seed for ties="random" and max_features
    max_leaf_nodes         the most leaves: the splits that remove most variance come first
    max_features           how many features each node draws: a number, a share, "sqrt" or "log2"

    >>> DecisionTreeRegressor(max_depth=1).fit([[1], [2], [3], [4]], [0, 2, 10, 12]).predict([[9]])
    [11.0]
    """

    criterion: str | Impurity = "squared_error"
    criteria = ("squared_error",)
    _estimator_type = "regressor"

    def all_rows(self, table: Table) -> NumberRows:
        return NumberRows(table, table.ids())


@dataclass(eq=False)
class ID3Classifier(Classifier):
    """ID3, as lectures teach it: a branch for each category, and midpoint thresholds for numbers.

    max_depth              the most questions that a row may be asked
    min_impurity_decrease  the least gain, weighted by the node's share of all rows, worth a split
    criterion              "entropy", "gain_ratio", "gini", "error", or a function of counts
    numbers                how to take a numeric column: as "thresholds", as "categories", or
                           "auto": thresholds if it has a fraction or more than 10 values
    min_samples_split      the fewest rows that may be split (a float is a share of all rows)

    >>> print(ID3Classifier().fit([["sun"], ["rain"], ["fog"]], ["go", "stay", "stay"]).tree_)
    all: 3 rows [go: 1, stay: 2], entropy 0.918
    |-- x0 = fog: 1 row [0, 1], entropy 0.000 -> stay
    |-- x0 = rain: 1 row [0, 1], entropy 0.000 -> stay
    `-- x0 = sun: 1 row [1, 0], entropy 0.000 -> go
    """

    max_depth: int | None = None
    min_impurity_decrease: float = 0.0
    criterion: str | Impurity = "entropy"
    numbers: str = "auto"
    min_samples_split: float = 2
    criteria = ("entropy", "log_loss", "gain_ratio", "gini", "error")

    def build(self, table: Table) -> Tree:
        min_split = row_count(self.min_samples_split, table.n_rows)
        limits = Limits(self.max_depth, min_split, 1, self.min_impurity_decrease)
        choose = partial(best_attribute, by_ratio=self.criterion == "gain_ratio")
        rows = self.all_rows(table)
        root = grow(rows, options.not_too_wide(options.applied(self, choose)), limits)
        return Tree(root, classes=table.classes, criterion=rows.criterion, schema=table.schema())


@dataclass(eq=False)
class C45Classifier(Classifier):
    """C4.5: gain ratio, thresholds, fractional rows for missing values, and error-based pruning.

    confidence  of the pessimistic error estimate, up to 0.5: the lower, the more is pruned
    min_cases   the fewest rows that a test must send down each of two branches
    prune       False keeps every subtree that corrects a training error

    >>> print(C45Classifier().fit([[1], [2], [6], [8]], ["a", "a", "b", "b"]).tree_)
    all: 4 rows [a: 2, b: 2], entropy 1.000
    |-- x0 <= 2: 2 rows [2, 0], entropy 0.000 -> a
    `-- x0 > 2: 2 rows [0, 2], entropy 0.000 -> b
    """

    confidence: float = 0.25
    min_cases: int = 2
    prune: bool = True

    def all_rows(self, table: Table) -> SharedRows:
        return SharedRows(table, table.ids(), entropy, weights=[1.0] * table.n_rows)

    def build(self, table: Table) -> Tree:
        rows = self.all_rows(table)
        limits = Limits(checks.C45_MAX_DEPTH + 1, 0, min_samples_leaf=self.min_cases)
        root = grow(rows, partial(best_test, min_cases=self.min_cases), limits)
        checks.check_c45_depth(root)
        root = collapse(root)
        if self.prune:
            root = error_based_prune(root, rows, self.confidence)
        return Tree(root, None, table.classes, entropy, blend=True, schema=table.schema())
