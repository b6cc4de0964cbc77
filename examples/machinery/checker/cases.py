"""Tiny calls for each function of the one-page trees, with their working, and the usual mistakes.

The page itself says what each call should give. Trees come from the student's own `grow`, since
their nodes may have fields that the page's do not.
"""

from fractions import Fraction

from .program import Call

POINTS = [([1], "a"), ([2], "b"), ([3], "b")]
FOUR_ROWS = [([1], "a"), ([2], "a"), ([3], "b"), ([4], "a")]
NUMBER_XOR = [([0, 0], "a"), ([0, 1], "b"), ([1, 0], "b"), ([1, 1], "a")]
LEAF = Call("grow", [([1], "a")])
STUMP = Call("grow", POINTS)
TWO_SPLITS = Call("grow", FOUR_ROWS)
EIGHT = Call("grow", [([i], label) for i, label in enumerate("aaaabbba")])

DAYS = [({"sky": "sun", "wind": "no"}, "go"), ({"sky": "fog", "wind": "no"}, "stay")]
THREE_DAYS = [({"a": "0", "b": "0"}, "x"), ({"a": "0", "b": "1"}, "y"), ({"a": "1", "b": "1"}, "y")]
XOR = [({"a": a, "b": b}, "x" if a == b else "y") for a in "01" for b in "01"]
FORK = Call("grow", DAYS)

Cases = dict[str, list[tuple[Call, str]]]  # for each function, some calls with their working

SHARED: Cases = {
    "class_counts": [
        (Call("class_counts", ["b", "a", "b"]), "in sorted order, a has 1 row and b has 2"),
        (Call("class_counts", ["b", "a", "a"]), "the labels are sorted, and not the counts"),
        (Call("class_counts", ["c", "c"]), "only the classes that occur are counted"),
    ],
    "labels_of": [
        (Call("labels_of", [("a row", "b"), ("another", "a")]), "a label is second in its pair")
    ],
    "majority": [
        (Call("majority", ["b", "a", "b"]), "b has 2 rows and a has 1"),
        (Call("majority", ["b", "a"]), "a tie goes to the first in sorted order"),
    ],
}
CART: Cases = {
    "gini": [
        (Call("gini", [3, 1]), "1 - (3/4)^2 - (1/4)^2 = 0.375"),
        (Call("gini", [4]), "1 - (4/4)^2 = 0"),
        (Call("gini", [2, 1, 1]), "1 - (2/4)^2 - (1/4)^2 - (1/4)^2 = 0.625"),
    ],
    "weighted_impurity": [
        (Call("weighted_impurity", [[6], [2, 2]]), "(6/10)(0) + (4/10)(0.5) = 0.2"),
        (Call("weighted_impurity", [[3, 1], [1, 1]]), "(4/6)(0.375) + (2/6)(0.5) = 0.416667"),
    ],
    "divide": [
        (Call("divide", POINTS, 0, 2), "1 <= 2 and 2 <= 2 go left, and 3 goes right"),
        (Call("divide", [([0, 9], "a"), ([9, 0], "b")], 1, 5), "column 1 holds 9 and 0"),
    ],
    "best_split": [
        (Call("best_split", POINTS), "1.5 leaves a Gini of 0, and 2.5 leaves (2/3)(0.5) = 0.333"),
        (Call("best_split", [([0, 8], "a"), ([1, 2], "b"), ([0, 4], "b")]), "only column 1 gets 0"),
        (Call("best_split", [([1, 5], "a"), ([2, 6], "b")]), "a tie goes to the first column"),
        (
            Call("best_split", [([1], "a"), ([2], "b"), ([3], "a")]),
            "1.5 and 2.5 both leave (2/3)(0.5) = 0.333, and a tie goes to the lowest threshold",
        ),
        (Call("best_split", [([7], "a"), ([7], "b")]), "no threshold separates equal rows"),
        (Call("best_split", NUMBER_XOR), "both columns gain 0, which is enough"),
    ],
    "grow": [
        (Call("grow", [([1], "a"), ([2], "a")]), "a pure group is a leaf"),
        (Call("grow", POINTS), "1.5 is the best threshold, and both sides are then pure"),
        (Call("grow", POINTS, 0), "a depth of 0 allows no question"),
        (Call("grow", [([7], "a"), ([7], "b")]), "equal rows cannot be split"),
        (Call("grow", FOUR_ROWS, 1), "each child has one level less to use"),
        (Call("grow", FOUR_ROWS), "the right side of 2.5 is mixed, so it is split again"),
        (Call("grow", NUMBER_XOR), "a split that gains nothing is still made: the next may gain"),
    ],
    "predict": [
        (Call("predict", Call("grow", POINTS, 0), [0]), "a leaf gives its majority"),
        (Call("predict", STUMP, [1.5]), "the threshold is 1.5, and 1.5 <= 1.5 goes left"),
        (Call("predict", STUMP, [2]), "the threshold is 1.5, and 2 > 1.5 goes right"),
        (
            Call("predict", Call("grow", [([0, 1], "a"), ([0, 2], "b")]), [0, 2]),
            "the tree asks whether row[1] <= 1.5, so the row goes right",
        ),
        (Call("predict", TWO_SPLITS, [3]), "it goes right at 2.5, then left at 3.5"),
    ],
    "leaves": [
        (Call("leaves", LEAF), "a leaf is its own only leaf"),
        (Call("leaves", TWO_SPLITS), "those of the left side come first"),
    ],
    "splits": [
        (Call("splits", LEAF), "a leaf has no splits"),
        (Call("splits", TWO_SPLITS), "a node comes before the splits below it"),
        (Call("splits", Call("grow", NUMBER_XOR)), "those on the left come before the right's"),
    ],
    "cost": [(Call("cost", Call("grow", [([1], "a"), ([1], "b")]), 10), "(2/10)(0.5) = 0.1")],
    "break_even_alpha": [
        (
            Call("break_even_alpha", Fraction(1, 2), Fraction(1, 8), 4),
            "(0.5 - 0.125) / (4 - 1) = 0.125",
        ),
    ],
    "link_alpha": [
        (Call("link_alpha", STUMP, 6), "((3/6)(4/9) - 0) / (2 - 1) = 0.222222"),
        (
            Call("link_alpha", Call("grow", FOUR_ROWS, 1), 4),
            "a mixed leaf has a cost too, so ((4/4)(0.375) - (2/4)(0.5)) / (2 - 1) = 0.125",
        ),
    ],
    "cut": [
        (Call("cut", STUMP, 0.125, 3), "no split has that alpha, so none is cut"),
        (Call("cut", EIGHT, 0.1875, 8), "the lower split has g = (4/8)(0.375) = 0.1875"),
    ],
    "weakest_link_path": [
        (Call("weakest_link_path", LEAF), "a leaf has nothing to cut"),
        (Call("weakest_link_path", STUMP), "its one split has g = (4/9 - 0) / (2 - 1) = 0.444444"),
        (Call("weakest_link_path", EIGHT), "the lower split goes at 0.1875, and the root after it"),
    ],
    "prune": [
        (Call("prune", STUMP, 0.25), "the only link has g = 4/9, which is more than 0.25"),
        (Call("prune", TWO_SPLITS, 0.1875), "a link goes as soon as alpha reaches its g, 0.1875"),
        (Call("prune", EIGHT, 1), "every link is weaker than 1"),
    ],
}
ID3: Cases = {
    "entropy": [
        (Call("entropy", [1, 1]), "-(1/2)log2(1/2) - (1/2)log2(1/2) = 1"),
        (Call("entropy", [3, 1]), "-(3/4)log2(3/4) - (1/4)log2(1/4) = 0.811278"),
        (Call("entropy", [4, 0]), "0 log 0 counts as 0, so only -(4/4)log2(4/4) = 0 is left"),
    ],
    "information_gain": [
        (Call("information_gain", [4, 4], [[2], [2, 2], [2]]), "1 - (4/8)(1) = 0.5"),
        (
            Call("information_gain", [3, 1], [[1], [2, 1]]),
            "0.8112781 - (3/4)(0.9182958) = 0.122556",
        ),
    ],
    "divide": [
        (Call("divide", DAYS, "sky"), "each value of sky gets its own examples"),
        (Call("divide", DAYS, "wind"), "both days have the same wind"),
    ],
    "best_attribute": [
        (Call("best_attribute", THREE_DAYS), "b gains 0.918, and a gains 0.252"),
        (
            Call("best_attribute", [({"z": "0", "a": "0"}, "x"), ({"z": "1", "a": "1"}, "y")]),
            "they tie, and z comes first in the row",
        ),
        (Call("best_attribute", [({"a": "0"}, "x"), ({"a": "0"}, "y")]), "a has only one value"),
        (Call("best_attribute", XOR), "both gain 0, which is enough, and a tie goes to the first"),
    ],
    "grow": [
        (Call("grow", [({"a": "0"}, "x"), ({"a": "1"}, "x")]), "a pure group is a leaf"),
        (Call("grow", DAYS), "sky separates the two days"),
        (Call("grow", DAYS, 0), "a depth of 0 allows no question"),
        (Call("grow", [({"a": "0"}, "y"), ({"a": "0"}, "x")]), "equal rows cannot be split"),
        (Call("grow", XOR, 1), "each child has one level less to use"),
        (Call("grow", XOR), "both children are mixed, so each asks about b"),
    ],
    "predict": [
        (Call("predict", FORK, {"sky": "fog", "wind": "no"}), "the row takes the branch for fog"),
        (
            Call("predict", FORK, {"sky": "snow", "wind": "no"}),
            "snow has no branch, so the node itself answers",
        ),
        (Call("predict", Call("grow", XOR), {"a": "1", "b": "0"}), "it follows a, and then b"),
    ],
}
CASES = {"cart": SHARED | CART, "id3": SHARED | ID3}

UNWEIGHTED = "that is the plain mean of the branches. Weight each by its share of the rows."
AT_MOST = "a value equal to the threshold goes left. Use <= and not <."
LEFT_AND_RIGHT = """<= threshold]
    right = [(row, label) for row, label in examples if row[column] >"""
MISTAKES = [  # a function, some of its text, that text with the mistake made, and the hint
    ("gini", "Fraction(1) - sum(", "sum(", "that is the sum of the squares. Take it from 1."),
    ("weighted_impurity", "Fraction(sum(counts), n)", "Fraction(1, len(branches))", UNWEIGHTED),
    ("information_gain", "sum(counts) / sum(parent)", "1 / len(branches)", UNWEIGHTED),
    ("entropy", "log2(p)", "log2(p) / log2(2.718281828459045)", "that is ln. Use log2, for bits."),
    ("entropy", "-p * log2", "p * log2", "the sign is wrong: log2(p) is negative."),
    ("divide", LEFT_AND_RIGHT, LEFT_AND_RIGHT.replace("<=", "<").replace(">", ">="), AT_MOST),
    ("divide", "row[column] <= threshold]", "row[column] < threshold]", AT_MOST),
    ("predict", "<= node.threshold", "< node.threshold", AT_MOST),
    (
        "best_split",
        "min(candidates)",
        "max(candidates)",
        "that is the worst split. The lower weighted Gini is better.",
    ),
    (
        "best_split",
        "weighted_impurity([class_counts(labels_of(side)) for side in sides])",
        "sum(gini(class_counts(labels_of(side))) for side in sides)",
        "the two Ginis have no weights. Weight each by its share of the rows.",
    ),
    ("best_attribute", "sum(counts) / sum(parent)", "1 / len(branches)", UNWEIGHTED),
    ("predict", "row[node.column]", "row[0]", "that always tests row[0]. Use the node's column."),
    ("best_split", "(low + high) / 2", "low", "use the midpoint of the two neighbouring values."),
    (
        "cost",
        "Fraction(len(node.labels), n_rows)",
        "1",
        "weight it by the node's share of all rows.",
    ),
    (
        "break_even_alpha",
        "/ (n_leaves - 1)",
        "/ n_leaves",
        "a cut leaves one leaf, so divide by one fewer.",
    ),
    (
        "prune",
        "price <= alpha",
        "price < alpha",
        "on a tie the smaller tree wins. Use <= and not <.",
    ),
]
