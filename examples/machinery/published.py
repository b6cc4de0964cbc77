"""Every worked number of five published lessons, and where each of our lessons computes it.

A published value is only ever the expected side of a comparison. It is written as it was printed.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

SOURCES = {
    "D1": "Decision Trees: Learning to Ask the Right Questions",
    "D2": "Decision Trees (an essay with a slider)",
    "D3": "Decision trees: construction, splitting and pruning",
    "D4": "Decision Trees: A Model You Can Read Like a Flowchart",
    "D5": "Decision tree (a post on iris and cross-validation)",
}


class Entry(NamedTuple):
    place: str  # the source, and its section if it has any
    lesson: int
    what: str
    published: str  # figures or words, separated by spaces
    pick: Callable[[Any], Any]  # finds ours among what the lesson's main() returned
    note: str = ""  # the verdict, if it is not "match": see VERDICTS in ledger.py
    right: str = ""  # what ours must be, if not the published value
    why: str = ""

    @property
    def source(self) -> str:
        return self.place[:2]

    @property
    def section(self) -> str:
        return self.place[3:]


def of(results: Any, *keys: Any) -> list[Any]:
    return [results[key] for key in keys]


def below(root: Any) -> list[Any]:
    return [root, *root.children]


def grandchildren(root: Any) -> list[Any]:
    return [leaf for node in root.children for leaf in node.children]


def first_best(scores: list[float]) -> list[float]:
    """Return the best score of depths 1, 2, ..., and the first depth that has it."""
    return [max(scores), scores.index(max(scores)) + 1]


SIZE = "depth", "leaves", "training", "test"
THREE = "precision", "recall", "f1-score"
IMPORTANCES = "0.03334028 0.00000000 0.38926487 0.57739485"
OURS = "our inputs"
DEEP_TIES = "Twelve other scikit-learn seeds give"

ENTRIES = [
    # Growing a tree
    Entry("D1 §1", 1, "Fish tree: depth", "2", lambda r: r["trees"]["fish"].depth),
    Entry("D4 §1", 1, "Heart-attack tree: most questions asked", "3",
          lambda r: r["trees"]["heart attack"].depth),
    Entry("D1 §1", 1, "Diagnosis tree of two tests: leaves", "3",
          lambda r: r["trees"]["diagnosis"].n_leaves, OURS, why="The symptoms are ours"),
    Entry("D2", 1, "Loan rule: income above 40k, debt below 30%", "approve", lambda r: r["loan"],
          OURS, why="The applicant is ours"),
    Entry("D1 §2", 2, "Gini of [10, 0], [1, 9], [7, 3], [5, 5]", "0.000 0.18 0.42 0.500",
          lambda r: [r[group][0] for group in ("[10, 0]", "[1, 9]", "[7, 3]", "[5, 5]")]),
    Entry("D1 §2", 2, "Entropy of an even group, of a pure one", "1.000 0.000",
          lambda r: [r["[5, 5]"][1], r["[10, 0]"][1]]),
    Entry("D3 problems 1, 2", 2, "Gini and entropy of [3, 1]", "0.375 0.811",
          lambda r: r["[3, 1]"][:2], "answer"),
    Entry("D5", 2, "Gini of three even classes", "0.667", lambda r: r["[1, 1, 1]"][0], "answer"),
    Entry("D1 §2", 3, "Four loans by home: entropy of all, owners, others; weighted; gain",
          "0.811 0.000 1.000 0.500 0.311", lambda r: r["loans"]["owns a home"]),
    Entry("D1 exercise 1", 3, "Four loans by marriage: gain", "0.123",
          lambda r: r["loans"]["married"]["gain"], "answer"),
    Entry("D2", 3, "100 cases: weighted Gini, its drop; weighted entropy, gain",
          "0.3125 0.1875 0.704 0.296",
          lambda r: [of(split, "weighted", "gain") for split in (r["by gini"][0], r["100 cases"])]),
    Entry("D3", 3, "Ten students: Gini of all, of each child; weighted; drop",
          "0.5 0.32 0.32 0.32 0.18", lambda r: r["by gini"][1]),
    Entry("D3 problem 3", 3, "Groups of 6 and 4: weighted Gini", "0.2",
          lambda r: r["by gini"][2]["weighted"], "answer"),
    Entry("D4 self-check 2", 3, "[6, 2]: Gini before and after", "0.375 0.25",
          lambda r: of(r["by gini"][3], "parent", "weighted")),
    Entry("D4 §2", 3, "Ten borrowers, income > 15: Gini of all, yes, no; weighted",
          "0.48 0.32 0.48 0.40",
          lambda r: of(r["guesses"]["income"], "parent", "no branch", "yes branch", "weighted")),
    Entry("D4 §2", 3, "Overdue: Gini of no, yes; weighted", "0.28 0.375 0.32",
          lambda r: of(r["guesses"]["overdue"], "yes branch", "no branch", "weighted")),
    Entry("D4 §2", 3, "First three thresholds of income", "8.5 9.5 11",
          lambda r: r["midpoints"][:3]),
    Entry("D4 §2", 3, "Depth 1: the feature, and its threshold", "overdue 0.50",
          lambda r: [r["root"].question.feature, r["root"].question.threshold]),
    Entry("D4 §2", 3, "Late and on time in its yes leaf; the same in its no leaf", "1 5 3 1",
          lambda r: [leaf.counts for leaf in r["root"].children]),
    Entry("D4 §2", 3, "Gini of its three nodes", "0.48 0.278 0.375",
          lambda r: [node.impurity for node in below(r["root"])]),
    Entry("D1 §2", 6, "ID: gain, split information, gain ratio; gain ratio of ownership",
          "0.811 2.000 0.406 0.311", lambda r: [r["ID"], r["owns a home"][2]], "answer"),
    Entry("D1 §2", 6, "Does gain ratio reject the ID?", "yes",
          lambda r: r["ID"][2] < r["owns a home"][2], "erratum", "no",
          "Here the ID still wins. C4.5 rejects it by asking for two rows in two branches"),
    # Overfitting and pruning
    Entry("D1 §4", 9, "Iris, depth 2: first feature, its threshold, second feature, test accuracy",
          "petal_length 2.45 petal_width 93.3%",
          lambda r: [r["root"].question.feature, r["root"].question.threshold,
                     r["root"].children[1].question.feature, r["accuracy"]]),
    Entry("D1 §4", 9, "Gini of its setosa leaf", "0.0", lambda r: r["root"].children[0].impurity),
    Entry("D1 §4", 9, "Depth 2 on the petals: regions", "3", lambda r: r["petals"].n_leaves),
    Entry("D1 §5", 10, "Three clouds, full tree: depth, leaves, training and test accuracy",
          "9 15 100.0% 85.0%", lambda r: r["unlimited"]["Gini"]),
    Entry("D1 exercise 2", 10, "Three clouds by entropy: depth, leaves, both accuracies",
          "9 15 100.0% 85.0%", lambda r: r["unlimited"]["entropy"], "answer"),
    Entry("D1 §5", 10, "Best test accuracy, first at depth; training is perfect from depth",
          "90.0% 3 9",
          lambda r: [first_best(r["lines"]["test"]), r["lines"]["training"].index(1) + 1]),
    Entry("D1 §6", 10, "max_depth=3: leaves, training and test accuracy", "5 91.2% 90.0%",
          lambda r: of(r["limited"]["max_depth=3"], *SIZE[1:])),
    Entry("D1 §6", 10, "The same for min_impurity_decrease=0.1", "3 86.2% 85.0%",
          lambda r: of(r["limited"]["min_impurity_decrease=0.1"], *SIZE[1:])),
    Entry("D1 §6", 10, "The same for min_samples_split=10", "9 95.0% 85.0%",
          lambda r: of(r["limited"]["min_samples_split=10"], *SIZE[1:])),
    Entry("D5", 9, "Iris: rows, and those of each species", "150 50 50 50",
          lambda r: r["counts"]["all"]),
    Entry("D5", 11, "Test, training, fitting and validation rows", "30 120 96 24",
          lambda r: r["sizes"]),
    Entry("D5", 11, "Best depth by 5 folds", "3", lambda r: r["depth"],
          why="scikit-learn picks 3, 4 or 5, by its seed"),
    Entry("D5", 11, "Test accuracy at that depth", "100%", lambda r: r["test"], "answer"),
    Entry("D1 §7", 12, "XOR with min_impurity_decrease=0.01: nodes, accuracy", "1 50%",
          lambda r: r["xor"]["min_impurity_decrease=0.01"]),
    Entry("D1 §7", 12, "With no limit: nodes, accuracy, root threshold, root gain", "7 100% 0.5 0",
          lambda r: [r["xor"]["no limit"], r["xor tree"].root.question.threshold,
                     r["xor tree"].root.impurity_removed()]),
    Entry("D1 §5", 12, "Most nodes at depth 2, which XOR reaches", "7",
          lambda r: r["xor tree"].node_count),
    Entry("D1 §8", 12, "A node of 29: Gini, its child's; cost collapsed, kept; break-even alpha",
          "0.245 0.594 0.0888 0.0594 0.0294", lambda r: r["node of 29"], OURS,
          why="The class counts are ours: the source gives only the sizes"),
    Entry("D2", 12, "Four leaves or one: both error rates, break-even alpha", "0.03 0.07 0.0133",
          lambda r: r["four leaves"], OURS, why="The class counts are ours"),
    Entry("D1 §8", 13, "Three clouds, pruning path: alphas after 0",
          "0.01071 0.0125 0.01272 0.01562 0.02036 0.02353 0.05143 0.1592 0.27884",
          lambda r: r["alpha"][1:]),
    Entry("D1 §8", 13, "Leaves along it", "15 13 11 9 8 5 4 3 2 1", lambda r: r["leaves"]),
    Entry("D1 §8", 13, "Depths", "9 8 7 6 5 3 3 2 1 0", lambda r: r["depth"]),
    Entry("D1 §8", 13, "Training accuracy", "1.00 0.99 0.96 0.95 0.95 0.91 0.90 0.86 0.68 0.36",
          lambda r: r["training"]),
    Entry("D1 §8", 13, "Test accuracy", "0.85 0.85 0.85 0.85 0.85 0.90 0.90 0.85 0.50 0.20",
          lambda r: r["test"]),
    Entry("D1 §8", 13, "Smallest best tree: alpha, leaves, depth, accuracy", "0.0235 4 3 90.0%",
          lambda r: [r[column][r["best"]] for column in ("alpha", "leaves", "depth", "test")],
          why="To get this tree, type the alpha rounded up: 0.02353"),
    Entry("D1 exercise 3", 13, "Rows in the full tree's smallest leaf", "1",
          lambda r: r["smallest leaf"], "answer"),
    # Judging a classifier
    Entry("D1 §10.1", 15, "Iris: precision, recall, F1 and support of each species",
          "1.00 1.00 1.00 10 0.90 0.90 0.90 10 0.90 0.90 0.90 10",
          lambda r: of(r, "setosa", "versicolor", "virginica")),
    Entry("D1 §10.1", 15, "Accuracy; the three scores by macro, and by weighted average",
          "0.93 0.93 0.93 0.93 0.93 0.93 0.93",
          lambda r: [r["accuracy"], of(r["macro avg"], *THREE), of(r["weighted avg"], *THREE)]),
    Entry("D1 §10.1", 15, "Macro, weighted and micro F1; accuracy", "0.9333 0.9333 0.9333 0.9333",
          lambda r: [r["macro avg"]["f1-score"], r["weighted avg"]["f1-score"], r["micro"],
                     r["accuracy"]]),
    Entry("D1 §10.2", 16, "AUC of a perfect ranking, and of none", "1.0 0.5",
          lambda r: of(r, "perfect", "useless"), OURS, why="The scores are ours"),
    # What a tree cannot tell you
    Entry("D5", 17, "Importances of the full iris tree", IMPORTANCES, lambda r: r["first"],
          "tie", "0.03334028 0.00000000 0.88947325 0.07718647",
          "Both petal features tie at the root, and the source drew the second"),
    Entry("D5", 17, "Do the petals have above 96%?", "yes", lambda r: sum(r["first"][2:]) > 0.96),
    Entry("D4 §4", 18, "Tumours: test rows; test accuracy at depth 2, with no limit; its training",
          "114 89.5% 91.2% 100%",
          lambda r: [r["test rows"], r["by depth"][2]["test"],
                     of(r["by depth"][None], "test", "training")]),
    Entry("D4 §4", 18, "Do 5 folds rank no limit below depths 3 and 4?", "yes",
          lambda r: all(r["by depth"][None]["5 folds"] < r["by depth"][depth]["5 folds"]
                        for depth in (3, 4))),
    Entry("D4 §6", 18, "Tumours, depth 3: as given and standardised", "93.86% 93.86%",
          lambda r: [r["by depth"][3]["test"], r["standardised"]]),
    Entry("D4 §6", 18, "First feature and threshold, for seeds 0, 1 and 4",
          "worst concave points; 0.142; worst radius; 16.795; worst perimeter; 111.5",
          lambda r: [(question.feature, question.threshold) for question in r["roots"].values()]),
    Entry("D2", 18, "Does voting steady the predictions?", "yes",
          lambda r: r["disputed"][15] < r["disputed"][1], OURS, why="The experiment is ours"),
    # Case studies
    Entry("D1 §10.3", 20, "Diabetes: rows, columns", "768 9", lambda r: r["shape"]),
    Entry("D1 §10.3", 20, "Test AUC of the tree, and of logistic regression", "0.752 0.798",
          lambda r: of(r["areas"], "tree", "logistic")),
    Entry("D1 exercise 5", 20, "Does the tree win once validation rows choose alpha?", "no",
          lambda r: r["areas"]["tuned"] > r["areas"]["logistic"], "answer"),
    Entry("D4 §3", 22, "Census: rows, share above 50K, accuracy of guessing", "48,842 23.9% 76.1%",
          lambda r: r["rows"]),
    Entry("D4 §3", 22, "Depth 2: first feature; feature and threshold for the unmarried",
          "marital-status=Married-civ-spouse capital-gain 7,056",
          lambda r: [r["top"].question.feature, r["top"].children[0].question.feature,
                     r["top"].children[0].question.threshold]),
    Entry("D4 §3", 22, "Its threshold on education-num", "12",
          lambda r: r["top"].children[1].question.threshold, "erratum", "11.5",
          "It was printed with no decimals. A 12, an associate degree, goes to the >50K leaf"),
    Entry("D4 §3", 22, "Its four leaves, each as low and high incomes",
          "19,866 1,003 15 347 8,058 3,880 1,785 4,119",
          lambda r: [leaf.counts for leaf in grandchildren(r["top"])]),
    Entry("D4 self-check 3", 22, "A single 30-year-old with a master's degree", "<=50K",
          lambda r: r["person"], "answer"),
    Entry("D4 §4", 22, "Census: leaves at depths 1, 2, 3, 5", "2 4 8 30",
          lambda r: r["leaves"][:4]),
    Entry("D4 §4", 22, "Training accuracy at depths 1, 2, 3, 5, 8, 12, and with no limit",
          "76.1% 82.9% 84.3% 85.1% 86.2% 87.8% 99.99%", lambda r: r["training"][:7]),
    Entry("D4 §4", 22, "Test accuracy, to depth 12", "76.1% 83.1% 84.6% 85.3% 85.8% 85.6%",
          lambda r: r["test"][:6]),
    Entry("D4 §4", 22, "Leaves at depths 8, 12, and with no limit", "130 568 5,661",
          lambda r: r["leaves"][4:7], "tie", "131 569 5,682",
          f"{DEEP_TIES} 130 to 131, 569 to 575, and 5,638 to 5,704"),
    Entry("D4 §4", 22, "No limit: depth, test accuracy", "66 81.5%",
          lambda r: [r["depth"], r["test"][6]], "tie", "80 81.6%",
          f"{DEEP_TIES} 65 to 80, and 81.5% to 81.9%"),
    Entry("D4 §4", 22, "min_samples_leaf=100: leaves, test accuracy", "247 85.7%",
          lambda r: [r["leaves"][7], r["test"][7]]),
    Entry("D4 §4", 22, "The same for ccp_alpha=0.001", "18 85.4%",
          lambda r: [r["leaves"][8], r["test"][8]]),
    Entry("D4 §4", 22, "5 folds at depths 2 and 3", "82.9% 84.3%",
          lambda r: of(r["folds"], "2", "3")),
    Entry("D4 §4", 22, "5 folds with no limit", "81.1%", lambda r: r["folds"]["no limit"],
          "unexplained", "81.4%", "scikit-learn 1.9.1 gives 81.3%"),
    Entry("D4 §6", 22, "Census: test accuracy of logistic regression", "85.2%",
          lambda r: r["logistic"]),
    Entry("D4 §5", 23, "California: rows", "20,640", lambda r: r["rows"]),
    Entry("D4 §5", 23, "Depth 2: each of its three features and thresholds",
          "MedInc 5.09 MedInc 3.07 MedInc 6.89",
          lambda r: [(node.question.feature, node.question.threshold) for node in below(r["top"])]),
    Entry("D4 §5", 23, "Its four predictions", "1.36 2.09 2.95 4.26",
          lambda r: [leaf.prediction for leaf in grandchildren(r["top"])]),
    Entry("D4 §5", 23, "Test RMSE at depths 2, 3, 8, and with no limit; its training RMSE",
          "0.87 0.80 0.65 0.70 0.0",
          lambda r: [[own["test RMSE"] for own in r["by depth"].values()],
                     r["by depth"]["no limit"]["training RMSE"]]),
    Entry("D4 §5", 23, "Distinct test predictions at depth 3", "8",
          lambda r: r["by depth"]["3"]["distinct predictions"]),
    Entry("D4 §5", 23, "Leaves with no limit", "15,854",
          lambda r: r["by depth"]["no limit"]["leaves"], "rounding", "15,807",
          "Rounding makes scikit-learn split some nodes whose targets are all equal"),
    Entry("D4 §5", 23, "Test RMSE of linear regression", "0.746", lambda r: r["line"]),
]  # fmt: skip

UNPUBLISHED = [
    (
        "D1 §2",
        "Three even classes: a weighted Gini of 0.334 for a clean cut, 0.532 for a poor",
        "7",
    ),
    ("D1 §10", "The confusion matrix of three fruits", "15"),
    ("D1 §10", "Six students at four thresholds", "16"),
    ("D1 exercise 4", "Sales against TV spend, at depths 2, 5 and no limit", "23"),
    ("D2", "Gini and entropy choose the same threshold in 85% of 4,000 data sets", "7"),
    ("D3", "A study of student placements and salaries", "21"),
]
