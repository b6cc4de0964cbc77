"""Grow a whole ID3 tree from nine rows. It has two splits, so that it takes ten minutes."""

from itertools import product
from random import Random

from minitree import ID3Classifier, entropy, explain_splits, information_gain
from minitree.documents.blocks import Block, Table

from .chance import between, pick, shuffled
from .fairness import all_differ, easy_to_round, has_clear_winner
from .question import Part, Question, listed
from .stories import ID3_STORIES, Id3Story

N_ROWS = 9
Row = dict[str, str]
Examples = list[tuple[Row, str]]  # each row with its class


def ask(random: Random) -> Question:
    story = pick(random, ID3_STORIES)
    while True:
        examples = draw(random, story)
        training = examples[:N_ROWS]
        if is_fit(training, story):
            new_row, _ = examples[N_ROWS]
            return question(story, training, new_row)


def draw(random: Random, story: Id3Story) -> Examples:
    """Return every possible row, shuffled. A row is a "yes" if enough of its values favour it."""
    weights = {feature: between(random, 1, 4) for feature in story.features}
    needed = between(random, 3, 7)
    examples = []
    for values in product(*story.features.values()):
        row = dict(zip(story.features, values))
        points = sum(weights[name] * story.features[name].index(row[name]) for name in row)
        examples.append((row, "yes" if points >= needed else "no"))
    return shuffled(random, examples)


def counts(examples: Examples) -> list[int]:
    labels = [label for _, label in examples]
    return [labels.count("no"), labels.count("yes")]


def branches(examples: Examples, feature: str, story: Id3Story) -> dict[str, Examples]:
    return {
        value: [(row, label) for row, label in examples if row[feature] == value]
        for value in story.features[feature]
    }


def gains(examples: Examples, story: Id3Story) -> dict[str, float]:
    """Return the information gain of each feature that varies in these rows."""
    found = {}
    for feature in story.features:
        parts = [counts(part) for part in branches(examples, feature, story).values() if part]
        if len(parts) > 1:
            found[feature] = information_gain(counts(examples), parts, entropy)
    return found


def best_feature(examples: Examples, story: Id3Story) -> str:
    scores = gains(examples, story)
    return max(scores, key=lambda feature: scores[feature])


def mixed_branches(examples: Examples, story: Id3Story) -> dict[str, Examples]:
    """Return the branches of the best split that still have both classes."""
    parts = branches(examples, best_feature(examples, story), story)
    return {value: part for value, part in parts.items() if min(counts(part)) > 0}


def is_fit(examples: Examples, story: Id3Story) -> bool:
    """Is there a fair choice at the root, and then one more that finishes the tree?"""
    if min(counts(examples)) < 3 or not is_fair_split(examples, story):
        return False
    mixed = list(mixed_branches(examples, story).values())
    return (
        len(mixed) == 1 and is_fair_split(mixed[0], story) and not mixed_branches(mixed[0], story)
    )


def is_fair_split(examples: Examples, story: Id3Story) -> bool:
    no, yes = counts(examples)
    scores = list(gains(examples, story).values())
    if no == yes or len(scores) < 2 or not has_clear_winner(scores):
        return False
    parts = branches(examples, best_feature(examples, story), story).values()
    if not all(parts):  # Textbooks differ on what to do with an empty branch.
        return False
    yes_shares = [counts(part)[1] / len(part) for part in parts]
    follows_story = yes_shares == sorted(yes_shares)
    return follows_story and all_differ(scores) and easy_to_round(scores)


def question(story: Id3Story, examples: Examples, new_row: Row) -> Question:
    X, y = [row for row, _ in examples], [label for _, label in examples]
    model = ID3Classifier().fit(X, y)
    given: list[Block] = [
        story.opening,
        "",
        Table(
            [[*story.features, story.target], *([*row.values(), label] for row, label in examples)]
        ),
        "",
        f"Use ID3 to predict the column {story.target}. Measure entropy in bits (log base 2).",
        "Split on the feature with the highest information gain, with a branch for each value.",
    ]
    new_values = ", ".join(f"{feature} = {value}" for feature, value in new_row.items())
    parts = [
        Part("Find the entropy of the whole table.", f"{entropy(counts(examples)):.3f} bits"),
        Part(
            "Find the information gain of each feature. Which feature is at the root?",
            f"{listed(gains(examples, story))}. The root is {best_feature(examples, story)}.",
        ),
        Part("Grow the tree until every leaf is pure, and draw it.", tree_text(examples, story)),
        Part(
            f"What does the tree predict for {new_values}?",
            f"{story.target} = {model.predict([new_row])[0]}",
        ),
    ]
    return Question("An ID3 tree", given, parts, explain_splits(model, X, y))


def tree_text(examples: Examples, story: Id3Story, path: tuple[str, ...] = ()) -> str:
    """Write the tree as one sentence for each leaf."""
    if min(counts(examples)) == 0:
        _, label = examples[0]
        return f"If {' and '.join(path)}: {label}."
    feature = best_feature(examples, story)
    return " ".join(
        tree_text(part, story, (*path, f"{feature} = {value}"))
        for value, part in branches(examples, feature, story).items()
    )
