"""The fit command: a tree for a CSV file, with every assumption said aloud."""

import re
from argparse import Namespace
from collections import Counter
from typing import Any

from ..data.csv_file import Sheet, parse_csv, read_text
from ..estimators import (
    C45Classifier,
    DecisionTreeClassifier,
    DecisionTreeRegressor,
    ID3Classifier,
    Model,
)
from ..explain.splits import explain_splits
from ..metrics import accuracy_score, classification_report, r2_score, root_mean_squared_error
from ..plot.svg import require_svg_name
from ..plot.tree import plot_tree
from ..selection.cp_table import cross_validate_pruning
from ..selection.splits import KFold, train_test_split
from ..support.features import is_identifier
from ..support.table import first_known
from ..text.words import aligned, figure, rows_text

SMALL = 50  # A table with fewer rows is homework: by default it is used whole, and not pruned.
LIMITS = [
    "max_depth",
    "min_samples_split",
    "min_samples_leaf",
    "min_impurity_decrease",
    "ccp_alpha",
]
NAMES = {"cart": "CART", "id3": "ID3", "c45": "C4.5"}
SETTINGS = [*LIMITS, "criterion", "confidence", "min_cases"]


def fit(options: Namespace) -> list[str]:
    """Return the paragraphs of the report."""
    if options.svg:
        require_svg_name(options.svg)
    text = read_text(options.file, options.encoding)
    sheet = parse_csv(text, options.target, options.drop, options.categorical)
    task, why = choose_task(sheet.labels, options.task)
    model = make_model(options, task)
    columns = choose_columns(sheet, all_categorical=isinstance(model, ID3Classifier))
    X, y = sheet.rows_and_labels()
    X_train, X_test, y_train, y_test = hold_out(X, y, options, task)
    categorical = [
        n for n, values in sheet.features.items() if isinstance(first_known(values), str)
    ]
    pruning = fit_and_prune(model, X_train, y_train, categorical, options, len(y) < SMALL)

    origin = "" if options.target else " (the last column; --target names another)"
    report = [
        f"Read {rows_text(len(y))}.\nTarget: {sheet.target}{origin}\nTask: {task} ({why})",
        "\n".join(aligned(columns)),
        *pruning,
        f"{NAMES[options.algorithm]} tree: depth {model.get_depth()}, "
        f"leaves {model.get_n_leaves()}\n{model.tree_}",
    ]
    if options.explain or options.explain_depth is not None:
        report.append(explain_splits(model, X_train, y_train, max_depth=options.explain_depth))
    report.append(scores(model, X_train, y_train, "training rows, which flatter a tree"))
    if y_test:
        report.append(scores(model, X_test, y_test, f"held-out rows (--seed {options.seed})"))
    else:
        report.append("No rows were held out. --test-size 0.25 would measure it on unseen rows.")
    if options.svg:
        plot_tree(model).save(options.svg)
        report.append(f"Drew the tree in {options.svg}.")
    return report


def choose_task(labels: list[Any], asked: str | None) -> tuple[str, str]:
    """Return "classification" or "regression", and the reason."""
    if asked:
        return asked, "as asked"
    n_values = len(set(labels))
    if isinstance(labels[0], str):
        return "classification", f"the target is text, with {n_values} classes"
    whole = all(label == int(label) for label in labels)
    few = n_values <= 2 or n_values <= min(10, len(labels) / 2)
    kind = "whole numbers" if whole else "numbers"
    task = "classification" if whole and few else "regression"
    return task, f"the target has {n_values} distinct {kind}; --task overrides this"


def make_model(options: Namespace, task: str) -> Model:
    model: Model
    if task == "classification":
        kinds = {"cart": DecisionTreeClassifier, "id3": ID3Classifier, "c45": C45Classifier}
        model = kinds[options.algorithm]()
    elif options.algorithm == "cart":
        model = DecisionTreeRegressor()
    else:
        raise ValueError(
            f"{options.algorithm} only classifies, but the target looks like a measurement. "
            "Use --algorithm cart, or --task classification."
        )
    for name in SETTINGS:
        if (value := getattr(options, name)) is not None:
            if name not in model.get_params():
                raise ValueError(
                    f"--{name.replace('_', '-')} does not apply to {options.algorithm}."
                )
            model.set_params(**{name: value})
    return model


def choose_columns(sheet: Sheet, all_categorical: bool) -> list[list[str]]:
    """Remove from the sheet the columns that only identify a row, and describe every column."""
    table = [["Column", "Gaps", "Taken as"]]
    for name, values in list(sheet.features.items()):
        is_text = isinstance(first_known(values), str)
        is_category = is_text or all_categorical
        kind = f"categories ({len(set(values) - {None})})" if is_category else "numbers"
        if first_known(values) is None:
            kind = "left out: it is empty"
        elif name not in sheet.categorical and is_identifier(values):
            if is_category:
                kind = "left out: nearly all distinct, like an ID (--categorical keeps it)"
            elif is_serial_number(name, values):
                kind = "left out: it numbers the rows (to keep it, rename it)"
        elif len(set(values)) == len(values) > 4 and (is_text or is_serial_number(name, values)):
            kind += ": it differs in every row. If it is an ID, --drop it"
        if kind.startswith("left out"):
            del sheet.features[name]
        table.append([name, str(values.count(None)), kind])
    if not sheet.features:
        raise ValueError("Every feature is empty or like an ID. To keep one, use --categorical.")
    return table


def is_serial_number(name: str, values: list[Any]) -> bool:
    """Is it called id, row_id or PassengerId, say, with a different whole number in each row?"""
    words = re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name)
    named_so = bool(words) and words[-1].lower() in ("id", "index", "no", "rid", "row", "tid")
    return named_so and set(map(type, values)) == {int} and len(set(values)) == len(values)


def hold_out(X: list[Any], y: list[Any], options: Namespace, task: str) -> tuple[Any, ...]:
    share = options.test_size
    if share is None:
        share = 0 if len(y) < SMALL else 0.25
    if share == 0:
        return X, [], y, []
    sizes = Counter(y)
    fits = min(sizes.values()) >= 2 and len(sizes) <= min(share, 1 - share) * len(y)
    stratify = y if task == "classification" and fits else None
    return train_test_split(X, y, share, options.seed, stratify)


def fit_and_prune(
    model: Model,
    X: list[Any],
    y: list[Any],
    categorical: list[str],
    options: Namespace,
    small: bool,
) -> list[str]:
    """Fit the model, and return what there is to say about its pruning."""
    if isinstance(model, C45Classifier):
        model.set_params(prune=options.prune is not False).fit(X, y, categorical=categorical)
        if not model.prune:
            return []
        return ["Pruned by C4.5's own error estimates (--no-prune turns this off)."]
    if options.prune and options.ccp_alpha is not None:
        raise ValueError("--prune chooses alpha, and --ccp-alpha sets it. Use one of them.")
    unlimited = all(getattr(options, name) is None for name in LIMITS)
    by_default = options.prune is None and unlimited and not small
    if not options.prune and not by_default:
        model.fit(X, y, categorical=categorical)
        return []
    folds = KFold(5, shuffle=True, random_state=options.seed)  # A file may well be sorted.
    table = cross_validate_pruning(model, X, y, folds, categorical=categorical)
    model.tree_, model.fitted_with_ = table.one_se_tree, model.get_params()
    return [
        "Pruned by 5-fold cross-validation on the training rows, to the smallest tree within one\n"
        f"standard error of the best (--no-prune turns this off).\n{table.text(max_rows=10)}"
    ]


def scores(model: Model, X: list[Any], y: list[Any], which: str) -> str:
    predicted = model.predict(X)
    heading = f"On the {len(y)} {which}:"
    if isinstance(model, DecisionTreeRegressor):
        rmse, r2 = root_mean_squared_error(y, predicted), r2_score(y, predicted)
        return f"{heading} RMSE {figure(rmse)}, R^2 {r2:.3f}"
    report = classification_report(y, predicted, digits=3, zero_division=0)
    return f"{heading} accuracy {accuracy_score(y, predicted):.1%}\n{report}"
