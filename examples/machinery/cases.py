"""Tiny calls for each function of the one-page trees, with their working, and the usual mistakes.

The page itself says what each call should give.
"""

POINTS = "[([1], 'a'), ([2], 'b'), ([3], 'b')]"
STUMP = "Split(['a', 'b', 'b'], 0, 1.5, Leaf(['a']), Leaf(['b', 'b']))"
FOUR_ROWS = "[([1], 'a'), ([2], 'a'), ([3], 'b'), ([4], 'a')]"
THREE_LEAVES = "grow([([1], 'a'), ([2], 'b'), ([3], 'a'), ([4], 'b'), ([4], 'b')], 2)"
EIGHT = "grow([([i], label) for i, label in enumerate('aaaabbba')])"
DAYS = "[({'sky': 'sun', 'wind': 'no'}, 'go'), ({'sky': 'fog', 'wind': 'no'}, 'stay')]"
THREE_DAYS = (
    "[({'a': '0', 'b': '0'}, 'x'), ({'a': '0', 'b': '1'}, 'y'), ({'a': '1', 'b': '1'}, 'y')]"
)
XOR = "[({'a': a, 'b': b}, str(a == b)) for a in '01' for b in '01']"
NUMBER_XOR = "[([0, 0], 'a'), ([0, 1], 'b'), ([1, 0], 'b'), ([1, 1], 'a')]"
FORK = "Node('go', 'sky', {'fog': Node('stay'), 'sun': Node('go')})"

SHARED = {
    "class_counts": [
        ("class_counts(['b', 'a', 'b'])", "in sorted order, a has 1 row and b has 2"),
        ("class_counts(['b', 'a', 'a'])", "it is the labels that are sorted, and not the counts"),
        ("class_counts(['c', 'c'])", "only the classes that occur are counted"),
    ],
    "labels_of": [
        ("labels_of([('a row', 'b'), ('another', 'a')])", "a label is second in its pair")
    ],
    "majority": [
        ("majority(['b', 'a', 'b'])", "b has 2 rows and a has 1"),
        ("majority(['b', 'a'])", "a tie goes to the first in sorted order"),
    ],
}
CASES = {
    "cart": SHARED
    | {
        "gini": [
            ("gini([3, 1])", "1 - (3/4)^2 - (1/4)^2 = 0.375"),
            ("gini([4])", "1 - (4/4)^2 = 0"),
            ("gini([2, 1, 1])", "1 - (2/4)^2 - (1/4)^2 - (1/4)^2 = 0.625"),
        ],
        "weighted_impurity": [
            ("weighted_impurity([[6], [2, 2]])", "(6/10)(0) + (4/10)(0.5) = 0.2"),
            ("weighted_impurity([[3, 1], [1, 1]])", "(4/6)(0.375) + (2/6)(0.5) = 0.416667"),
        ],
        "divide": [
            (f"divide({POINTS}, 0, 2)", "1 <= 2 and 2 <= 2 go left, and 3 goes right"),
            ("divide([([0, 9], 'a'), ([9, 0], 'b')], 1, 5)", "column 1 holds 9 and 0"),
        ],
        "best_split": [
            (f"best_split({POINTS})", "1.5 leaves a Gini of 0, and 2.5 leaves (2/3)(0.5) = 0.333"),
            ("best_split([([0, 8], 'a'), ([1, 2], 'b'), ([0, 4], 'b')])", "only column 1 gets 0"),
            ("best_split([([1, 5], 'a'), ([2, 6], 'b')])", "a tie goes to the first column"),
            ("best_split([([7], 'a'), ([7], 'b')])", "no threshold separates equal rows"),
        ],
        "grow": [
            ("grow([([1], 'a'), ([2], 'a')])", "a pure group is a leaf"),
            (f"grow({POINTS})", "1.5 is the best threshold, and both sides are then pure"),
            (f"grow({POINTS}, 0)", "a depth of 0 allows no question"),
            (f"grow({FOUR_ROWS}, 1)", "each child has one level less to use"),
            (f"grow({FOUR_ROWS})", "the right side of 2.5 is mixed, so it is split again"),
            (f"grow({NUMBER_XOR})", "a split that gains nothing is still made: the next may gain"),
            ("grow([([7], 'a'), ([7], 'b')])", "equal rows cannot be split"),
        ],
        "predict": [
            ("predict(Leaf(['a', 'b', 'b']), [0])", "a leaf gives its majority"),
            (f"predict({STUMP}, [1.5])", "1.5 <= 1.5, so the row goes left"),
            (f"predict({STUMP}, [2])", "2 > 1.5, so the row goes right"),
            (f"predict(grow({FOUR_ROWS}), [3])", "it goes right at 2.5, then left at 3.5"),
        ],
        "leaves": [
            ("leaves(Leaf(['a']))", "a leaf is its own only leaf"),
            (f"leaves(grow({FOUR_ROWS}))", "those of the left side come first"),
        ],
        "splits": [
            ("splits(Leaf(['a']))", "a leaf has no splits"),
            (f"splits(grow({FOUR_ROWS}))", "a node comes before the splits below it"),
            (f"splits(grow({NUMBER_XOR}))", "those on the left come before those on the right"),
        ],
        "cost": [("cost(Leaf(['a', 'b']), 10)", "(2/10)(0.5) = 0.1")],
        "break_even_alpha": [
            ("break_even_alpha(0.5, 0.125, 4)", "(0.5 - 0.125) / (4 - 1) = 0.125"),
        ],
        "link_alpha": [
            (f"link_alpha({STUMP}, 6)", "((3/6)(4/9) - 0) / (2 - 1) = 0.222222"),
            (
                f"link_alpha({THREE_LEAVES}, 5)",
                "its 3 leaves are not all pure, so their cost counts",
            ),
        ],
        "cut": [
            (f"cut({EIGHT}, 0.1875, 8)", "the lower split has g = (4/8)(0.375) = 0.1875"),
            (f"cut({STUMP}, 0.125, 3)", "no split has that alpha, so none is cut"),
            (
                f"[cut(tree := {EIGHT}, 0.1875, 8), tree][1]",
                "the tree that was passed in is unchanged",
            ),
        ],
        "weakest_link_path": [
            ("weakest_link_path(Leaf(['a']))", "a leaf has nothing to cut"),
            (
                f"weakest_link_path({EIGHT})",
                "the lower split goes at 0.1875, and the root after it",
            ),
        ],
        "prune": [
            (f"prune({EIGHT}, 0.1)", "no link is as weak as 0.1"),
            (f"prune({EIGHT}, 0.1875)", "a link goes as soon as alpha reaches its own, 0.1875"),
            (f"prune({EIGHT}, 1)", "every link is weaker than 1"),
        ],
    },
    "id3": SHARED
    | {
        "entropy": [
            ("entropy([1, 1])", "-(1/2)log2(1/2) - (1/2)log2(1/2) = 1"),
            ("entropy([3, 1])", "-(3/4)log2(3/4) - (1/4)log2(1/4) = 0.811278"),
            ("entropy([4, 0])", "0 log 0 counts as 0, so only -(4/4)log2(4/4) = 0 is left"),
        ],
        "information_gain": [
            ("information_gain([4, 4], [[2], [2, 2], [2]])", "1 - (4/8)(1) = 0.5"),
            ("information_gain([3, 1], [[1], [2, 1]])", "0.8112781 - (3/4)(0.9182958) = 0.122556"),
        ],
        "divide": [
            (f"divide({DAYS}, 'sky')", "each value of sky gets its own examples"),
            (f"divide({DAYS}, 'wind')", "both days have the same wind"),
        ],
        "best_attribute": [
            (f"best_attribute({THREE_DAYS})", "b gains 0.918, and a gains 0.252"),
            (f"best_attribute({XOR})", "both gain 0, which is enough, and a tie goes to the first"),
            (
                "best_attribute([({'z': '0', 'a': '0'}, 'x'), ({'z': '1', 'a': '1'}, 'y')])",
                "they tie, and z comes first in the row",
            ),
            ("best_attribute([({'a': '0'}, 'x'), ({'a': '0'}, 'y')])", "a has only one value"),
        ],
        "grow": [
            ("grow([({'a': '0'}, 'x'), ({'a': '1'}, 'x')])", "a pure group is a leaf"),
            (f"grow({DAYS})", "sky separates the two days"),
            (f"grow({DAYS}, 0)", "a depth of 0 allows no question"),
            (f"grow({XOR}, 1)", "each child has one level less to use"),
            (f"grow({XOR})", "both children are mixed, so each asks about b"),
            ("grow([({'a': '0'}, 'y'), ({'a': '0'}, 'x')])", "equal rows cannot be split"),
        ],
        "predict": [
            (f"predict({FORK}, {{'sky': 'fog'}})", "the row takes the branch for fog"),
            (
                f"predict({FORK}, {{'sky': 'snow'}})",
                "snow has no branch, so the node itself answers",
            ),
            (f"predict(grow({XOR}), {{'a': '1', 'b': '1'}})", "it follows a, and then b"),
            (
                f"predict(Node('stay', 'day', {{'1': {FORK}}}), {{'day': '1', 'sky': 'snow'}})",
                "the node that has no branch answers, and not the root",
            ),
        ],
    },
}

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
        "that is the worst split. Less Gini is better.",
    ),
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
