"""The four models, with scikit-learn's fit and predict. To fit is to check, grow and prune.

Each model's `build` hands the recursion in growing.py three things: the rows, a function that
chooses a split, and the limits. It calls `grow` through `grow_safely`, which makes room for a very
deep recursion, and refuses a tree deeper than 2,000 levels (250 in C4.5).

X is a table with a row for each example, and y lists the rows' targets.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar, NamedTuple, TypeVar

from .c45 import SharedRows, best_test
from .c45_pruning import collapse, error_based_prune
from .cart import best_split
from .growing import Limits
from .helpers.checks import require_choice
from .helpers.walking import walk
from .id3 import best_attribute
from .impurity import Impurity, entropy
from .inputs.arrays import as_array, in_form_of, is_array
from .inputs.table import Names, Table, read_table
from .node import path
from .pruning import prune, pruning_path
from .rows import ClassRows, NumberRows, Rows
from .settings.choosing import with_extras
from .settings.rules import check_settings, impurity_for, row_count
from .settings.scikit import Estimator
from .settings.size import C45_MAX_DEPTH, best_first, depth_limit, grow_safely, not_too_wide
from .tree import Tree, as_tree

Self = TypeVar("Self", bound="Model")  # so that fit is known to return the same kind of model


class PruningPath(NamedTuple):
    ccp_alphas: list[float]
    impurities: list[float]


@dataclass(eq=False)
class Model(Estimator, ABC):
    """What all four models share. Names that end in an underscore exist once it is fitted.

    get_params, set_params and unpruned, which only copy settings, come from Estimator.
    """

    criteria: ClassVar[list[str]] = []  # the names that `criterion` may take

    def fit(self: Self, X: Any, y: Any, feature_names: Any = None, categorical: Names = ()) -> Self:
        """Learn a tree from the rows X and their targets y, and return the model.

        Rows are dicts or lists, or X is a NumPy array or a data frame. `feature_names` names
        the columns of lists, or picks among named ones. `categorical` lists, by name or position,
        the columns whose numbers are only codes. None and NaN are missing values.
        """
        table = self.read(X, y, feature_names, categorical)
        self.tree_ = self.build(table)
        self.fitted_with_ = self.get_params()  # the settings, for explain_splits
        self.fitted_on_array_ = is_array(X) or is_array(y)
        return self

    def read(self, X: Any, y: Any, feature_names: Any, categorical: Names) -> Table:
        """Check the settings and the data, so that nothing from here on needs to."""
        settings = self.get_params()
        check_settings(settings, self.criteria)
        classify = isinstance(self, Classifier)
        return read_table(X, y, feature_names, categorical, classify, settings.get("numbers"))

    @abstractmethod
    def all_rows(self, table: Table) -> Rows:
        """Return the rows at the root."""

    @abstractmethod
    def build(self, table: Table) -> Tree:
        """Grow the tree, and prune it if the settings ask."""

    def predict(self, X: Any) -> Any:
        """Return each row's class or number: in a list, or in an array if X is one or a frame."""
        return as_tree(self).predict(X)

    def score(self, X: Any, y: Any) -> float:
        """Return the accuracy of a classifier, or the R^2 of a regressor."""
        return as_tree(self).score(X, y)

    def apply(self, X: Any) -> Any:
        """Return the number of the node where each row stops, counting down the outline from 0."""
        tree = as_tree(self)
        number = {node: i for i, (node, _) in enumerate(walk(tree.root))}
        return in_form_of(X, [number[path(tree.root, row)[-1]] for row in tree.schema.read_rows(X)])

    def get_depth(self) -> int:
        return as_tree(self).depth

    def get_n_leaves(self) -> int:
        return as_tree(self).n_leaves

    @property
    def feature_importances_(self) -> Any:
        importances = as_tree(self).importances()
        return as_array(importances) if self.fitted_on_array_ else importances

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
        steps = pruning_path(self.unpruned().fit(X, y, feature_names, categorical))
        return PruningPath([step.alpha for step in steps], [step.cost for step in steps])


class Classifier(Model):
    """What the three classifiers add: classes, and their probabilities."""

    _estimator_type = "classifier"

    def all_rows(self, table: Table) -> ClassRows:
        impurity = impurity_for(self.get_params()["criterion"])
        return ClassRows(table, table.ids(), impurity, weights=[1.0] * table.n_rows)

    @property
    def classes_(self) -> Any:
        classes = list(as_tree(self).classes)
        return as_array(classes) if self.fitted_on_array_ else classes

    def predict_proba(self, X: Any) -> Any:
        """Return each row's probability of each class, in the order of classes_."""
        return as_tree(self).predict_proba(X)

    def predict_scores(self, X: Any, pos_label: Any) -> Any:
        """Return each row's probability of one class, ready for roc_curve."""
        tree = as_tree(self)
        require_choice("pos_label", pos_label, tree.classes)
        k = tree.classes.index(pos_label)
        return in_form_of(X, [node.probabilities()[k] for node in tree.apply(X)])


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
        # A tree of n leaves has at most n - 1 levels, so max_leaf_nodes limits the depth too.
        max_depth = depth_limit(self.max_depth, self.max_leaf_nodes)
        limits = Limits(max_depth, min_split, min_leaf, self.min_impurity_decrease)
        choose = partial(best_split, min_leaf=min_leaf)  # best_split, with min_leaf filled in
        # Only ties="random", max_features and criterion="error" replace or wrap that function.
        choose_with_extras = with_extras(choose, self.get_params(), min_leaf)
        root = grow_safely(self.all_rows(table), choose_with_extras, limits)
        classes = table.classes if isinstance(self, Classifier) else ()
        tree = Tree(root, classes=classes, criterion=self.criterion, schema=table.schema())
        return self.cut_back(tree)

    def cut_back(self, tree: Tree) -> Tree:
        """Keep the best max_leaf_nodes leaves of a grown tree, and then prune it at ccp_alpha."""
        if self.max_leaf_nodes is not None:
            tree = best_first(tree, self.max_leaf_nodes)
        if self.ccp_alpha is not None:
            tree = prune(tree, self.ccp_alpha)
        return tree


@dataclass(eq=False)
class DecisionTreeClassifier(Cart, Classifier):
    """CART for classes: binary questions, and the majority class at each leaf.

    criterion              "gini", "entropy" (or "log_loss"), a function of counts, or "error",
                           under which Gini chooses wherever no split lowers the error
    max_depth              the most questions that a row may be asked
    min_samples_split      the fewest rows that may be split (a float is a share of all rows)
    min_samples_leaf       the fewest rows that a leaf may have (likewise)
    min_impurity_decrease  the minimum gain for a split, weighted by its share of all rows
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

    criteria = ["gini", "entropy", "log_loss", "error"]


@dataclass(eq=False)
class DecisionTreeRegressor(Cart):
    """CART for numbers: binary questions that lower the variance, and the mean at each leaf.

    criterion              only "squared_error"
    max_depth              the most questions that a row may be asked
    min_samples_split      the fewest rows that may be split (a float is a share of all rows)
    min_samples_leaf       the fewest rows that a leaf may have (likewise)
    min_impurity_decrease  the minimum gain for a split, weighted by its share of all rows
    ccp_alpha              the price of a leaf in cost-complexity pruning; None does not prune
    ties                   between equally good splits: "first", or "random"
    random_state           the seed for ties="random" and max_features
    max_leaf_nodes         the most leaves: the splits that remove most variance come first
    max_features           how many features each node draws: a number, a share, "sqrt" or "log2"

    >>> DecisionTreeRegressor(max_depth=1).fit([[1], [2], [3], [4]], [0, 2, 10, 12]).predict([[9]])
    [11.0]
    """

    criterion: str | Impurity = "squared_error"
    criteria = ["squared_error"]
    _estimator_type = "regressor"

    def all_rows(self, table: Table) -> NumberRows:
        return NumberRows(table, table.ids())


@dataclass(eq=False)
class ID3Classifier(Classifier):
    """ID3, as lectures teach it: a branch for each category, and midpoint thresholds for numbers.

    max_depth              the most questions that a row may be asked
    min_impurity_decrease  the minimum gain for a split, weighted by its share of all rows
    criterion              "entropy", "gain_ratio", "gini", a function of counts, or "error",
                           under which Gini chooses wherever no split lowers the error
    numbers                how to take a numeric column: as "thresholds", as "categories", or
                           "auto": categories only if it has a few whole numbers that repeat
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
    criteria = ["entropy", "log_loss", "gain_ratio", "gini", "error"]

    def build(self, table: Table) -> Tree:
        min_split = row_count(self.min_samples_split, table.n_rows)
        limits = Limits(self.max_depth, min_split, 1, self.min_impurity_decrease)
        choose = partial(best_attribute, by_ratio=self.criterion == "gain_ratio")
        rows = self.all_rows(table)
        # with_extras changes the choice only under criterion="error". not_too_wide never does: it
        # raises an error if the tree passes 2 million branches.
        root = grow_safely(rows, not_too_wide(with_extras(choose, self.get_params())), limits)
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
        # C4.5 has only one limit on size: a node must have enough rows for two branches.
        limits = Limits(min_samples_split=0, min_samples_leaf=self.min_cases)
        choose = partial(best_test, min_cases=self.min_cases)
        root = collapse(grow_safely(rows, choose, limits, C45_MAX_DEPTH))
        if self.prune:
            root = error_based_prune(root, rows, self.confidence)
        return Tree(root, None, table.classes, entropy, blend=True, schema=table.schema())
