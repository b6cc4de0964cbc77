"""What the numbers are about.

The generators rely on one rule to make data that makes sense: the second class of a story becomes
more likely as a number rises, or as a category moves along its list.
"""

from typing import NamedTuple


class Id3Story(NamedTuple):
    opening: str
    features: dict[str, list[str]]
    target: str  # Its classes are "no" and "yes".


class CartStory(NamedTuple):
    opening: str
    feature: str
    values: range
    classes: tuple[str, str]


class PruningStory(NamedTuple):
    opening: str
    thresholds: dict[str, int]
    classes: tuple[str, str]


class F1Story(NamedTuple):
    opening: str
    things: str
    classes: list[str]  # in alphabetical order, as in the working


class RocStory(NamedTuple):
    opening: str
    thing: str
    classes: tuple[str, str]


ID3_STORIES = [
    Id3Story(
        "A student noted on nine mornings whether she cycled to class.",
        {
            "weather": ["rain", "cloud", "sun"],
            "wind": ["strong", "weak"],
            "bag": ["heavy", "light"],
        },
        "cycled",
    ),
    Id3Story(
        "An agency noted whether each of nine apartments was rented within a week.",
        {"cost": ["high", "medium", "low"], "station": ["far", "near"], "size": ["small", "large"]},
        "rented",
    ),
    Id3Story(
        "A gardener noted whether each of nine plants flowered.",
        {
            "light": ["dim", "medium", "bright"],
            "soil": ["poor", "rich"],
            "water": ["rare", "daily"],
        },
        "flowered",
    ),
    Id3Story(
        "A station noted whether each of nine trains arrived late.",
        {"weather": ["dry", "rain", "snow"], "route": ["short", "long"], "hour": ["quiet", "busy"]},
        "late",
    ),
]

CART_STORIES = [
    CartStory(
        "A teacher asked nine students how many hours they had studied for a test.",
        "hours",
        range(1, 16),
        ("fail", "pass"),
    ),
    CartStory(
        "A garage noted the age in years of nine cars, and the result of their safety check.",
        "age",
        range(2, 18),
        ("safe", "unsafe"),
    ),
    CartStory(
        "A restaurant noted the distance in km of nine deliveries, and whether each was late.",
        "distance",
        range(1, 14),
        ("on time", "late"),
    ),
    CartStory(
        "A lifeguard noted the temperature in Celsius on nine days, and how busy the pool was.",
        "temperature",
        range(16, 35),
        ("quiet", "busy"),
    ),
]

PRUNING_STORIES = [
    PruningStory(
        "A bank grew a tree to predict whether a customer will repay a loan.",
        {"income": 30000, "savings": 5000, "years in job": 2, "credit score": 650},
        ("unpaid", "repaid"),
    ),
    PruningStory(
        "A college grew a tree to predict whether a student will pass a course.",
        {"study hours": 40, "classes attended": 15, "essays done": 3, "test mark": 55},
        ("fail", "pass"),
    ),
    PruningStory(
        "A factory grew a tree to predict whether a machine will break down this year.",
        {"age": 8, "hours per day": 12, "past repairs": 2, "temperature": 70},
        ("works", "breaks"),
    ),
]

F1_STORIES = [
    F1Story("A camera in a forest names the animal in a photo.", "photos", ["deer", "fox", "hare"]),
    F1Story("A recycling machine sorts waste.", "items", ["glass", "metal", "plastic"]),
    F1Story("A news site sorts articles by topic.", "articles", ["business", "science", "sport"]),
    F1Story("A phone app names a tree from a photo of a leaf.", "leaves", ["birch", "elm", "oak"]),
]

ROC_STORIES = [
    RocStory("A filter scores how likely an email is to be spam.", "email", ("normal", "spam")),
    RocStory("A test scores how likely a patient is to be ill.", "patient", ("healthy", "ill")),
    RocStory("A bank scores how likely a payment is to be fraud.", "payment", ("honest", "fraud")),
    RocStory("A camera scores how likely a part is to be faulty.", "part", ("good", "faulty")),
]
