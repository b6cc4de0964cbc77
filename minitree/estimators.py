"""The fit / predict classes. They check their input and wire the algorithms together."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from functools import partial
from math import ceil, inf
from random import Random
from typing import Any, NamedTuple, TypeVar

from .c45 import C45
from .c45_pruning import collapse, error_based_prune
from .cart import best_split
from .gains import IMPURITIES, impurity_function
from .growing import Limits, grow
from .id3 import BestAttribute
from .impurity import Impurity, entropy
from .pruning import prune, pruning_path
from .support.checks import require_amount, require_choice, require_count
from .support.features import Table, read_table, warn_of_identifiers
from .support.table import read_labels
from .targets import Classes, Numbers, Target
from .tree import Tree, as_tree

Self = TypeVar("Self", bound="Model")
Names = Iterable[str | int]


class PruningPath(NamedTuple):
    ccp_alphas: list[float]
    impurities: list[float]


@dataclass(eq=False)
class Model(ABC):
    """What all four models share. Names that end in an underscore exist once it is fitted."""

    @abstractmethod
    def target(self, labels: list[Any]) -> Target:
        """Check the labels, and wrap them for the grower."""

    @abstractmethod
    def build(self, table: Table, labels: list[Any]) -> Tree:
        """Check the settings, and make the tree for checked data."""

    def read(self, X: Any, feature_names: Any, categorical: Names) -> Table:
        return read_table(X, feature_names, categorical)

    def fit(self: Self, X: Any, y: Any, feature_names: Any = None, categorical: Names = ()) -> Self:
        """Learn a tree from the rows X and their targets y, and return the model.

        Rows are dicts or lists, or X is a NumPy array or a pandas frame. `feature_names` names
        the columns of lists, or picks among named ones. `categorical` lists, by name or position,
        the columns whose numbers are only codes. None and NaN are missing values.
        """
        table = self.read(X, feature_names, categorical)
        labels = read_labels(y, table.n_rows)
        warn_of_identifiers(table)
        self.tree_ = self.build(table, labels)
        self.tree_.example_values = table.examples()
        self.categorical_ = [name for name in table.columns if name in table.categorical]
        return self

    def predict(self, X: Any) -> list[Any]:
        return as_tree(self).predict(X)

    def score(self, X: Any, y: Any) -> float:
        """Return the accuracy of a classifier, or the R^2 of a regressor."""
        return as_tree(self).score(X, y)

    def get_depth(self) -> int:
        return as_tree(self).depth

    def get_n_leaves(self) -> int:
        return as_tree(self).n_leaves

    @property
    def feature_importances_(self) -> list[float]:
        return as_tree(self).importances()

    @property
    def feature_names_in_(self) -> list[str]:
        return list(as_tree(self).feature_names)

    def cost_complexity_pruning_path(
        self, X: Any, y: Any, feature_names: Any = None, categorical: Names = ()
    ) -> PruningPath:
        """Grow a tree without ccp_alpha, and list each alpha at which it shrinks, with its cost."""
        steps = pruning_path(self.unpruned().fit(X, y, feature_names, categorical).tree_)
        return PruningPath([step.alpha for step in steps], [step.cost for step in steps])

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        return {setting.name: getattr(self, setting.name) for setting in fields(self)}

    def set_params(self: Self, **settings: Any) -> Self:
        for name in settings:
            require_choice(f"A setting of {type(self).__name__}", name, self.get_params())
        vars(self).update(settings)
        return self

    def unpruned(self: Self) -> Self:
        """Return an unfitted copy with no ccp_alpha."""
        copy = replace(self)
        return copy.set_params(ccp_alpha=None) if hasattr(self, "ccp_alpha") else copy

    def _repr_svg_(self) -> str | None:
        """Jupyter calls this, to show a fitted model as its tree."""
        return self.tree_._repr_svg_() if hasattr(self, "tree_") else None


class Classifier(Model):
    @abstractmethod
    def impurity(self) -> Impurity:
        """Return the function that measures how mixed some class counts are."""

    def target(self, labels: list[Any]) -> Classes:
        for label in dict.fromkeys(labels):
            if isinstance(label, float) and not label.is_integer():
                raise ValueError(
                    f"y is {label} in row {labels.index(label)}, which is a measurement and not a "
                    "class. Use DecisionTreeRegressor, or write the classes as text."
                )
        return Classes(labels, self.impurity())

    @property
    def classes_(self) -> list[Any]:
        return list(as_tree(self).classes)

    def predict_proba(self, X: Any) -> list[list[float]]:
        """Return each row's probability of each class, in the order of classes_."""
        return as_tree(self).predict_proba(X)

    def predict_scores(self, X: Any, pos_label: Any) -> list[float]:
        """Return each row's probability of one class, ready for roc_curve."""
        require_choice("pos_label", pos_label, self.classes_)
        k = self.classes_.index(pos_label)
        return [shares[k] for shares in self.predict_proba(X)]


@dataclass(eq=False)
class Cart(Model):
    """The settings of both kinds of CART tree.

    criterion              "gini", "entropy", "error" or a function of counts; "squared_error"
    max_depth              the most questions that a row may be asked
    min_samples_split      the fewest rows that may be split (a float is a share of all rows)
    min_samples_leaf       the fewest rows that a leaf may have (likewise)
    min_impurity_decrease  the least gain, weighted by the node's share of all rows, worth a split
    ccp_alpha              the price of a leaf in weakest-link pruning; None does not prune
    ties                   between equally good splits: "first", or "random" using random_state
    """

    criterion: str | Impurity = "gini"
    max_depth: int | None = None
    min_samples_split: float = 2
    min_samples_leaf: float = 1
    min_impurity_decrease: float = 0.0
    ccp_alpha: float | None = None
    ties: str = "first"
    random_state: int | None = None

    def limits(self, n_rows: int) -> Limits:
        split = as_row_count("min_samples_split", self.min_samples_split, 2, n_rows)
        leaf = as_row_count("min_samples_leaf", self.min_samples_leaf, 1, n_rows)
        return checked_limits(Limits(self.max_depth, split, leaf, self.min_impurity_decrease))

    def build(self, table: Table, labels: list[Any]) -> Tree:
        require_choice("ties", self.ties, ["first", "random"])
        require_count("random_state", self.random_state, least=0, optional=True)
        if self.ccp_alpha is not None:
            require_amount("ccp_alpha", self.ccp_alpha)
        seed = None if self.random_state is None else int(self.random_state)
        choose = partial(best_split, draw=Random(seed) if self.ties == "random" else None)
        target = self.target(labels)
        root = grow(table, target, self.limits(table.n_rows), choose)
        tree = Tree(root, list(table.columns), target.classes, self.criterion)
        return tree if self.ccp_alpha is None else prune(tree, self.ccp_alpha)


@dataclass(eq=False)
class DecisionTreeClassifier(Cart, Classifier):
    """CART for classes: yes/no questions, chosen by Gini unless told otherwise. See Cart.

    >>> model = DecisionTreeClassifier().fit([[1], [2], [6], [8]], ["a", "a", "b", "b"])
    >>> print(model.tree_)
    all: 4 rows [a: 2, b: 2], gini 0.500
    |-- x0 <= 4: 2 rows [2, 0], gini 0.000 -> a
    `-- x0 > 4: 2 rows [0, 2], gini 0.000 -> b
    """

    def impurity(self) -> Impurity:
        return impurity_function(self.criterion)


@dataclass(eq=False)
class DecisionTreeRegressor(Cart):
    """CART for numbers: splits lower the variance, and a leaf predicts its mean. See Cart.

    >>> DecisionTreeRegressor(max_depth=1).fit([[1], [2], [3], [4]], [0, 2, 10, 12]).predict([[9]])
    [11.0]
    """

    criterion: str | Impurity = "squared_error"

    def target(self, labels: list[Any]) -> Numbers:
        require_choice("criterion", self.criterion, ["squared_error"])
        if isinstance(labels[0], str):
            raise ValueError(
                f"y is text, such as {labels[0]!r}. Convert it to numbers, or use a classifier."
            )
        if (max(labels) - min(labels)) * len(labels) == inf:
            raise ValueError("The values of y are too large to add up as floats. Rescale y.")
        return Numbers(labels)


@dataclass(eq=False)
class ID3Classifier(Classifier):
    """ID3: every column is categorical, and a question has a branch for each of its values.

    `criterion` is as for CART, or "gain_ratio". min_impurity_decrease always looks at the gain.

    >>> print(ID3Classifier().fit([["sun"], ["rain"], ["fog"]], ["go", "stay", "stay"]).tree_)
    all: 3 rows [go: 1, stay: 2], entropy 0.918
    |-- x0 = fog: 1 row [0, 1], entropy 0.000 -> stay
    |-- x0 = rain: 1 row [0, 1], entropy 0.000 -> stay
    `-- x0 = sun: 1 row [1, 0], entropy 0.000 -> go
    """

    max_depth: int | None = None
    min_impurity_decrease: float = 0.0
    criterion: str | Impurity = "entropy"

    def read(self, X: Any, feature_names: Any, categorical: Names) -> Table:
        return read_table(X, feature_names, categorical, all_categorical=True)

    def impurity(self) -> Impurity:
        if not callable(self.criterion):
            require_choice("criterion", self.criterion, [*IMPURITIES, "gain_ratio"])
        return entropy if self.criterion == "gain_ratio" else impurity_function(self.criterion)

    def build(self, table: Table, labels: list[Any]) -> Tree:
        limits = checked_limits(Limits(self.max_depth, 2, 1, self.min_impurity_decrease))
        target = self.target(labels)
        choose = BestAttribute(target.impurity, by_ratio=self.criterion == "gain_ratio")
        root = grow(table, target, limits, choose)
        return Tree(root, list(table.columns), target.classes, target.impurity)


@dataclass(eq=False)
class C45Classifier(Classifier):
    """C4.5: gain ratio, thresholds, fractional rows and error-based pruning.

    A lower `confidence` prunes more. A test must send `min_cases` rows down two of its branches.

    >>> print(C45Classifier().fit([[1], [2], [6], [8]], ["a", "a", "b", "b"]).tree_)
    all: 4 rows [a: 2, b: 2], entropy 1.000
    |-- x0 <= 2: 2 rows [2, 0], entropy 0.000 -> a
    `-- x0 > 2: 2 rows [0, 2], entropy 0.000 -> b
    """

    confidence: float = 0.25
    min_cases: int = 2
    prune: bool = True

    def impurity(self) -> Impurity:
        return entropy

    def build(self, table: Table, labels: list[Any]) -> Tree:
        require_count("min_cases", self.min_cases, least=1)
        require_choice("prune", self.prune, [True, False])
        require_amount("confidence", self.confidence)
        if not 0 < self.confidence <= 0.5:
            raise ValueError(f"confidence must be above 0 and at most 0.5, not {self.confidence}.")
        c45 = C45(table, self.target(labels), self.min_cases)
        root = collapse(c45.grow(c45.all_rows))
        if self.prune:
            root = error_based_prune(c45, root, c45.all_rows, self.confidence)
        return Tree(root, list(table.columns), c45.target.classes, entropy, blend=True)


def as_row_count(name: str, value: float, least: int, n_rows: int) -> int:
    """Return a limit as a number of rows. A float up to 1 is a share of all the rows."""
    if isinstance(value, float) and 0 < value <= 1:
        return max(least, ceil(value * n_rows))
    require_count(name, value, least)
    return int(value)


def checked_limits(limits: Limits) -> Limits:
    require_count("max_depth", limits.max_depth, least=0, optional=True)
    require_amount("min_impurity_decrease", limits.min_impurity_decrease)
    return limits
