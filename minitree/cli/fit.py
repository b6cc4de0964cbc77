"""The fit command: a tree for a file, with every assumption said aloud."""

from argparse import Namespace
from collections import Counter
from typing import Any

from ..data.reading import Rows, Sheet, find_column, parse, read_text, rows_of
from ..estimators import (
    C45Classifier,
    DecisionTreeClassifier,
    DecisionTreeRegressor,
    ID3Classifier,
    Model,
)
from ..explain.splits import explain_splits
from ..helpers.words import aligned, rows_text
from ..inputs.table import check_targets, is_identifier
from ..plot.svg import require_svg_name
from ..plot.tree import plot_tree
from ..selection.cp_table import cross_validate_pruning
from ..selection.splits import KFold, train_test_split
from .columns import column_table, reasons_to_leave_out
from .report import scores, unseen_scores
from .unseen import Unseen, check_outputs, read_test_file, write_predictions

SMALL = 50  # A table with fewer rows is homework: by default it is used whole, and not pruned.
LIMITS = [
    "max_depth",
    "min_samples_split",
    "min_samples_leaf",
    "min_impurity_decrease",
    "max_leaf_nodes",
    "ccp_alpha",
]
NAMES = {"cart": "CART", "id3": "ID3", "c45": "C4.5"}
SETTINGS = [*LIMITS, "criterion", "numbers", "confidence", "min_cases"]


def fit(options: Namespace) -> list[str]:
    """Return the paragraphs of the report."""
    check_options(options)
    text = read_text(options.file, options.encoding)
    reading = options.drop, options.categorical, options.header, options.missing, options.decimal
    sheet = parse(text, options.target, *reading, skip_unlabelled=True)
    try:
        return fit_sheet(sheet, options)
    except ValueError as error:
        if options.target or not any(word in str(error) for word in ("y is", "y has", "target")):
            raise
        raise ValueError(f"{error}\n{target_line(sheet, options)}") from None


def check_options(options: Namespace) -> None:
    if options.svg:
        require_svg_name(options.svg)
    if options.predictions and not options.test:
        raise ValueError("--predictions needs rows to predict. Name their file with --test.")
    if options.test and options.test_size is not None:
        raise ValueError("--test names the test rows, and --test-size draws them. Use one of them.")
    if options.prune and options.ccp_alpha is not None:
        raise ValueError("--prune chooses alpha, and --ccp-alpha sets it. Use one of them.")
    check_outputs(options)


def target_line(sheet: Sheet, options: Namespace) -> str:
    unit = f", in {sheet.labels.unit}" if sheet.labels.unit else ""
    origin = "" if options.target else " (the last column; --target names another)"
    return f"Target: {sheet.target}{unit}{origin}"


def fit_sheet(sheet: Sheet, options: Namespace) -> list[str]:
    y = sheet.labels.values
    task, why = choose_task(y, options.task)
    model = make_model(options, task)
    if task == "classification":  # Holding rows out would hide how many classes there are.
        check_targets(y, classify=True)
    keep = {find_column(name, sheet.names, "--keep") for name in options.keep + options.categorical}
    left_out = reasons_to_leave_out(sheet, keep, getattr(model, "numbers", None))
    features = {name: column for name, column in sheet.features.items() if name not in left_out}
    X_train, y_train, unseen = divide(rows_of(features), sheet, options, task)
    text_columns = [name for name, column in features.items() if column.is_text]
    pruning = fit_and_prune(model, X_train, y_train, text_columns, options, len(y) < SMALL)

    tree = model.tree_
    skipped = f" Skipped {rows_text(sheet.n_skipped)} with no target." if sheet.n_skipped else ""
    report = [
        f"Read {rows_text(len(y))}.{skipped}\n{target_line(sheet, options)}\nTask: {task} ({why})",
        "\n".join(aligned(column_table(sheet, left_out, tree.schema.categorical))),
        *pruning,
        f"{NAMES[options.algorithm]} tree: depth {tree.depth}, leaves {tree.n_leaves}\n{tree}",
    ]
    if pruning and tree.n_leaves == 1:
        report.append("Only the root is left: no split beat guessing the same for every row.")
    if options.explain or options.explain_depth is not None:
        report.append(explain_splits(model, X_train, y_train, max_depth=options.explain_depth))
    report.append(scores(tree, X_train, y_train, "training rows, an optimistic score"))
    return report + test(model, X_train, unseen, sheet, options) + write(model, unseen.X, options)


def choose_task(labels: list[Any], asked: str | None) -> tuple[str, str]:
    """Return "classification" or "regression", and the reason."""
    if asked:
        return asked, "as asked"
    n_values = len(set(labels))
    if isinstance(labels[0], str):
        doubt = ": nearly one for each row, so check --target" if is_identifier(labels) else ""
        return "classification", f"the target is text, with {n_values} classes{doubt}"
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
                flag = "--" + name.replace("_", "-")
                raise ValueError(f"{flag} does not apply to {options.algorithm}.")
            model.set_params(**{name: value})
    return model


def divide(X: Rows, sheet: Sheet, options: Namespace, task: str) -> tuple[Rows, list[Any], Unseen]:
    """Return the training rows and targets, and the test rows: from their own file, or held out."""
    y, share = sheet.labels.values, options.test_size
    if options.test:
        try:
            return X, y, read_test_file(options, sheet, list(X[0]))
        except ValueError as error:
            raise ValueError(f"In the test file, {options.test}:\n{error}") from None
    if share == 0 or (share is None and len(y) < SMALL):
        return X, y, Unseen([], [], [])
    share, sizes = 0.25 if share is None else share, Counter(y)
    fits = min(sizes.values()) >= 2 and len(sizes) <= min(share, 1 - share) * len(y)
    stratify = y if task == "classification" and fits else None
    X_train, X_test, y_train, y_test = train_test_split(X, y, share, options.seed, stratify)
    return X_train, y_train, Unseen(X_test, y_test, [])


def fit_and_prune(
    model: Model, X: Rows, y: list[Any], categorical: list[str], options: Namespace, small: bool
) -> list[str]:
    """Fit the model, and return what there is to say about its pruning."""
    prune = options.prune
    if isinstance(model, C45Classifier):
        prune = (not options.test or options.confidence is not None) if prune is None else prune
        model.set_params(prune=prune).fit(X, y, categorical=categorical)
        return ["Pruned by C4.5's own error estimates (--no-prune turns this off)."] * prune
    if prune is None:
        prune = not small and not options.test and all(vars(options)[n] is None for n in LIMITS)
    if not prune:
        model.fit(X, y, categorical=categorical)
        return [] if options.ccp_alpha is None else [f"Pruned with alpha {options.ccp_alpha}."]
    folds = KFold(5, shuffle=True, random_state=options.seed)  # A file may well be sorted.
    table = cross_validate_pruning(model, X, y, folds, categorical=categorical)
    model.tree_, model.fitted_with_ = table.one_se_tree, model.get_params()
    return [
        "Pruned by 5-fold cross-validation on the training rows, to the smallest tree within one\n"
        f"standard error of the best (--no-prune turns this off).\n{table.text(max_rows=10)}"
    ]


def test(
    model: Model, X_train: Rows, unseen: Unseen, sheet: Sheet, options: Namespace
) -> list[str]:
    X, y, notes = unseen
    if not X:
        return ["No rows were held out. --test-size 0.25 would measure it on unseen rows."]
    labelled = [i for i, label in enumerate(y) if label is not None]
    which = f"rows of {options.test}" if options.test else f"held-out rows (--seed {options.seed})"
    report = ["\n".join(notes)] if notes else []
    if len(labelled) < len(X):
        unlabelled = rows_text(len(X) - len(labelled))
        report.append(f"Not scored: {unlabelled} of {options.test} with no {sheet.target!r}.")
    if labelled:
        X, y = [X[i] for i in labelled], [y[i] for i in labelled]
        report += unseen_scores(model.tree_, X_train, X, y, which)
    return report


def write(model: Model, X_test: Rows, options: Namespace) -> list[str]:
    report = []
    if options.predictions:
        write_predictions(options.predictions, model.predict(X_test))
        report.append(f"Wrote {len(X_test)} predictions to {options.predictions}, one a line.")
    if options.svg:
        plot_tree(model).save(options.svg)
        report.append(f"Drew the tree in {options.svg}.")
    return report
