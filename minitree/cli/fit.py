"""The fit command: a tree for a file, with every assumption said aloud."""

from argparse import Namespace
from collections import Counter
from os.path import exists, realpath, samefile
from pathlib import Path
from typing import Any

from ..data.cells import Hints
from ..data.reading import Sheet, find_columns, open_file, read_sheet, rows_of
from ..documents.document import writer_for
from ..estimators import (
    C45Classifier,
    DecisionTreeClassifier,
    DecisionTreeRegressor,
    ID3Classifier,
    Model,
)
from ..explain.splits import explain_splits
from ..helpers.alphas import alpha_texts
from ..helpers.words import rows_text
from ..inputs.columns import DictRows
from ..inputs.table import are_codes, are_whole, check_targets, is_identifier
from ..plot.svg import require_svg_name
from ..plot.tree import plot_tree
from ..selection.cp_table import CpTable, cross_validate_pruning
from ..selection.splits import KFold, train_test_split
from .columns import as_flag, column_table, reasons_to_leave_out
from .report import on_unseen, scores
from .unseen import Unseen, read_test_file

SMALL = 50  # A table with fewer rows is homework: by default it is used whole, and not pruned.
LIMITS = ["max_depth", "min_samples_split", "min_samples_leaf", "min_impurity_decrease"]
CUTS = ["max_leaf_nodes", "ccp_alpha"]
SETTINGS = [*LIMITS, *CUTS, "criterion", "numbers", "confidence", "min_cases"]
NAMES = {"cart": "CART", "id3": "ID3", "c45": "C4.5"}
CLASSIFIERS = {"cart": DecisionTreeClassifier, "id3": ID3Classifier, "c45": C45Classifier}


def fit(options: Namespace) -> list[str]:
    """Return the paragraphs of the report."""
    check_options(options)
    reader = open_file(options.file, hints_in(options))
    sheet = read_sheet(reader, options.target, options.drop, skip_unlabelled=True)
    task, why = choose_task(sheet.labels.values, options.task)
    opening = f"{target_lines(sheet, options)}\nTask: {task} ({why})"
    try:
        check_targets(sheet.labels.values, classify=task == "classification")
        model = make_model(options, task)
    except ValueError as error:
        raise ValueError(f"{error}\n{opening}") from None
    keep = find_columns(options.keep + options.categorical, sheet.layout, "--keep")
    left_out = reasons_to_leave_out(sheet, keep)
    features = {name: column for name, column in sheet.features.items() if name not in left_out}
    X, y, unseen = divide(rows_of(features), sheet, options, task)
    text_columns = [name for name, column in features.items() if column.is_text]
    pruning = fit_and_prune(model, X, y, text_columns, options, len(sheet.labels.values) < SMALL)

    tree = model.tree_
    report = [
        opening,
        column_table(sheet, left_out, tree.schema.categorical),
        *pruning,
        f"{NAMES[options.algorithm]} tree: depth {tree.depth}, leaves {tree.n_leaves}\n{tree}",
    ]
    if options.explain or options.explain_depth is not None or options.working:
        working = explain_splits(model, X, y, max_depth=options.explain_depth)
        if options.working:
            Path(options.working).write_text(working.as_file(options.working), encoding="utf-8")
            report.append(f"Wrote the working to {options.working}.")
        if options.explain or not options.working:
            report.append(working)
    report.append(scores(tree, X, y, "training rows, an optimistic score"))
    report += on_unseen(tree, X, unseen, sheet.target, options)
    return report + write_files(model, unseen.X, sheet, options)


def hints_in(options: Namespace) -> Hints:
    about_cells = options.header, options.missing, options.decimal
    return Hints(options.categorical, options.encoding, *about_cells, spell=as_flag)


def check_options(options: Namespace) -> None:
    if options.svg:
        require_svg_name(options.svg)
    if options.working:
        writer_for(options.working)  # This refuses an unknown ending before a long fit.
    if options.predictions and not options.test:
        raise ValueError("--predictions needs rows to predict. Name their file with --test.")
    if options.test and options.test_size is not None:
        raise ValueError("--test names the test rows, and --test-size draws them. Use one of them.")
    if options.test_size is not None and not 0 <= options.test_size < 1:
        raise ValueError(f"--test-size {options.test_size} does not divide the rows. Try 0.25.")
    if options.prune and options.ccp_alpha is not None:
        raise ValueError("--prune chooses alpha, and --ccp-alpha sets it. Use one of them.")
    taken = [options.file, options.test]
    for flag in "predictions", "svg", "working":
        path = getattr(options, flag)
        if path and any(is_same_file(path, other) for other in taken if other):
            raise ValueError(f"--{flag} would overwrite {path}, which is in use. Name another.")
        taken.append(path)


def is_same_file(a: str, b: str) -> bool:
    return samefile(a, b) if exists(a) and exists(b) else realpath(a) == realpath(b)


def target_lines(sheet: Sheet, options: Namespace) -> str:
    n_rows, n_lines = len(sheet.labels.values), len(sheet.layout.line_numbers)
    skipped = f" Skipped {rows_text(n_lines - n_rows)} with no target." if n_rows < n_lines else ""
    unit = f", in {sheet.labels.unit}" if sheet.labels.unit else ""
    origin = "" if options.target else " (the last column; --target names another)"
    return f"Read {rows_text(n_rows)}.{skipped}\nTarget: {sheet.target}{unit}{origin}"


def choose_task(labels: list[Any], asked: str | None) -> tuple[str, str]:
    """Return "classification" or "regression", and the reason."""
    if asked:
        return asked, "as --task asked"
    n_values = len(set(labels))
    if isinstance(labels[0], str):
        doubt = ": nearly one for each row, so check --target" if is_identifier(labels) else ""
        return "classification", f"the target is text, with {n_values} classes{doubt}"
    task = "classification" if are_codes(labels) else "regression"
    kind = "whole numbers" if are_whole(labels) else "numbers"
    return task, f"the target has {n_values} distinct {kind}; --task overrides this"


def make_model(options: Namespace, task: str) -> Model:
    if task == "regression" and options.algorithm != "cart":
        raise ValueError(
            f"{options.algorithm} only classifies, but the target looks like a measurement. "
            "Use --algorithm cart, or --task classification."
        )
    kind = CLASSIFIERS[options.algorithm] if task == "classification" else DecisionTreeRegressor
    model: Model = kind()
    for name in SETTINGS:
        if (value := getattr(options, name)) is not None:
            if name not in model.get_params():
                flag = "--" + name.replace("_", "-")
                raise ValueError(f"{flag} does not apply to {options.algorithm}.")
            model.set_params(**{name: value})
    return model


def divide(
    X: DictRows, sheet: Sheet, options: Namespace, task: str
) -> tuple[DictRows, list[Any], Unseen]:
    """Return the training rows and targets, and the test rows: from their own file, or held out."""
    y, share = sheet.labels.values, options.test_size
    if options.test:
        try:
            empty = bool(options.predictions)  # Each line of that file needs its row.
            return X, y, read_test_file(options.test, hints_in(options), sheet, list(X[0]), empty)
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
    model: Model, X: DictRows, y: list[Any], categorical: list[str], options: Namespace, small: bool
) -> list[str]:
    """Fit the model, and return what there is to say about its pruning."""
    prune = options.prune
    if isinstance(model, C45Classifier):
        prune = (not options.test or options.confidence is not None) if prune is None else prune
        model.set_params(prune=prune).fit(X, y, categorical=categorical)
        return ["Pruned by C4.5's own estimates (--no-prune turns this off)."] if prune else []
    if prune is None:
        prune = (
            not small and not options.test and all(vars(options)[n] is None for n in LIMITS + CUTS)
        )
    if not prune:
        model.fit(X, y, categorical=categorical)
        return [] if options.ccp_alpha is None else [f"Pruned with alpha {options.ccp_alpha}."]
    folds = KFold(5, shuffle=True, random_state=options.seed)  # A file may well be sorted.
    table = cross_validate_pruning(model, X, y, folds, categorical=categorical)
    model.tree_, model.fitted_with_ = table.one_se_tree, model.get_params()
    opening = (
        "Pruned by 5-fold cross-validation on the training rows, to the smallest tree within one\n"
        f"standard error of the best (--no-prune turns this off).\n{table.text(max_rows=10)}"
    )
    return [opening, why_only_the_root(table, options)] if model.tree_.n_leaves == 1 else [opening]


def why_only_the_root(table: CpTable, options: Namespace) -> str:
    if table.best_tree.n_leaves == 1:
        return "Only the root is left: no split beat guessing the same for every row."
    alphas = [row.alpha for row in table.rows]
    typed = alpha_texts(alphas)[alphas.index(table.best_alpha)]
    way_out = f"--ccp-alpha {typed} gives it" if options.algorithm == "cart" else "Try --no-prune"
    return (
        f"Only the root is left: the best tree, of {table.best_tree.n_leaves} leaves, was within "
        f"one standard error of it. {way_out}."
    )


def write_files(model: Model, X_test: DictRows, sheet: Sheet, options: Namespace) -> list[str]:
    report = []
    if options.predictions:
        spellings = sheet.spellings if model.tree_.classes else {}
        texts = [str(spellings.get(value, value)) for value in model.predict(X_test)]
        lines = [" ".join(text.splitlines()) + "\n" for text in texts]
        Path(options.predictions).write_text("".join(lines), encoding="utf-8")
        report.append(f"Wrote {len(lines)} predictions to {options.predictions}, one a line.")
    if options.svg:
        plot_tree(model).save(options.svg)
        report.append(f"Drew the tree in {options.svg}.")
    return report
