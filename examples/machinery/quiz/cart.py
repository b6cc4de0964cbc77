"""Find CART's best threshold for one feature. Six distinct values give five candidates."""

from itertools import pairwise
from random import Random

from minitree import DecisionTreeClassifier, explain_splits, gini, weighted_impurity
from minitree.documents.blocks import Block, Table

from .chance import pick, shuffled
from .fairness import all_differ, easy_to_round, has_clear_winner
from .question import Part, Question, listed
from .stories import CART_STORIES, CartStory

N_ROWS, N_VALUES = 9, 6
Examples = list[tuple[int, int]]  # each value with its class, 0 or 1


def ask(random: Random) -> Question:
    story = pick(random, CART_STORIES)
    while True:
        examples = draw(random, story)
        if is_fit(examples):
            return question(story, examples)


def draw(random: Random, story: CartStory) -> Examples:
    values = shuffled(random, story.values)[:N_VALUES]
    values += [pick(random, values) for _ in range(N_ROWS - N_VALUES)]
    examples = []
    for rank, value in enumerate(sorted(values), start=1):
        chance = rank / (N_ROWS + 1)  # Class 1 is more likely at higher values.
        examples.append((value, int(random.random() < chance)))
    return examples


def counts(examples: Examples) -> list[int]:
    labels = [label for _, label in examples]
    return [labels.count(0), labels.count(1)]


def sides(examples: Examples, threshold: float) -> list[list[int]]:
    """Return the class counts on the left of a threshold, and those on the right."""
    left = [(value, label) for value, label in examples if value <= threshold]
    right = [(value, label) for value, label in examples if value > threshold]
    return [counts(left), counts(right)]


def weighted_ginis(examples: Examples) -> dict[float, float]:
    values = sorted({value for value, _ in examples})
    thresholds = [(low + high) / 2 for low, high in pairwise(values)]
    return {t: weighted_impurity(sides(examples, t), gini) for t in thresholds}


def best_threshold(examples: Examples) -> float:
    ginis = weighted_ginis(examples)
    return min(ginis, key=lambda threshold: ginis[threshold])


def is_fit(examples: Examples) -> bool:
    ginis = list(weighted_ginis(examples).values())
    if not (has_clear_winner(ginis, lowest_wins=True) and all_differ(ginis)):
        return False
    left, right = sides(examples, best_threshold(examples))
    return (
        min(counts(examples)) >= 3
        and min(ginis) > 0  # A perfect split can be seen with no arithmetic.
        and left[0] >= 2 * left[1]  # Each side has a clear majority, as the story suggests.
        and right[1] >= 2 * right[0]
        and easy_to_round([*ginis, gini(counts(examples)) - min(ginis)])
    )


def question(story: CartStory, examples: Examples) -> Question:
    X = [{story.feature: value} for value, _ in examples]
    y = [story.classes[label] for _, label in examples]
    model = DecisionTreeClassifier(max_depth=1).fit(X, y)
    rows = [[str(value), story.classes[label]] for value, label in examples]
    given: list[Block] = [
        story.opening,
        "",
        Table([[story.feature, "class"], *rows]),
        "",
        f"Use CART with Gini impurity to make one split, of the form {story.feature} <= threshold.",
        "The candidate thresholds are halfway between neighbouring distinct values.",
    ]
    working = explain_splits(model, X, y)
    return Question("CART's best threshold", given, parts(story, examples), working)


def parts(story: CartStory, examples: Examples) -> list[Part]:
    before, ginis, best = gini(counts(examples)), weighted_ginis(examples), best_threshold(examples)
    low, high = story.classes
    return [
        Part("Find the Gini impurity of the whole table.", f"{before:.3f}"),
        Part(
            "Find the weighted Gini impurity of each candidate threshold.",
            listed({f"at {threshold:g}": after for threshold, after in ginis.items()}),
        ),
        Part(
            "Which threshold is best? Find its gain, which is the decrease in Gini impurity.",
            f"The best threshold is {best:g}, with gain {before - ginis[best]:.3f}.",
        ),
        Part(
            "Which class does each of its two leaves predict?",
            f"If {story.feature} <= {best:g}: {low}. If {story.feature} > {best:g}: {high}.",
        ),
    ]
