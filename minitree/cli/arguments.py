"""The options of the two commands."""

from argparse import ArgumentParser, BooleanOptionalAction
from typing import Any

from .fit import SMALL


def parser() -> ArgumentParser:
    top = ArgumentParser(prog="python3 -m minitree", description="Decision trees in plain Python.")
    commands = top.add_subparsers(dest="command", required=True)
    copy = commands.add_parser("copy", help="print functions, ready to paste into your own file")
    copy.add_argument("functions", nargs="+", help="for example: gini f1_score roc_auc_score")
    copy.add_argument("--output", metavar="FILE", help="write them to this new file")
    fit = commands.add_parser(
        "fit",
        help="grow a tree on a CSV or ARFF file",
        description=f"With {SMALL} rows or more, a quarter are held out, and the tree is pruned by "
        "cross-validation unless you set a limit. A smaller table is used whole, and only C4.5 "
        "prunes it. With --test, the whole file is used, and nothing is pruned unless you ask.",
    )
    fit.add_argument("file", help="the table to learn from")
    add_reading(fit.add_argument_group("reading the file").add_argument)
    add_growing(fit.add_argument_group("growing the tree").add_argument)
    add_reporting(fit.add_argument_group("testing and showing it").add_argument)
    return top


def add_reading(add: Any) -> None:
    several = {"nargs": "+", "action": "extend", "default": []}
    add("--target", metavar="COLUMN", help="the column to predict (default: the last)")
    add("--drop", **several, metavar="COLUMN", help="leave out")
    add("--keep", **several, metavar="COLUMN", help="use, even if it may be an ID or a date")
    add("--categorical", **several, metavar="COLUMN", help="take as categories, as typed")
    add("--header", action=BooleanOptionalAction, help="is the first line one? (default: judged)")
    add("--missing", **several, metavar="TEXT", help="what marks a missing value")
    add("--decimal", choices=[".", ","], metavar="MARK", help="the decimal mark: . or ,")
    add("--encoding", default="utf-8-sig", help="of the file, if not UTF-8")


def add_growing(add: Any) -> None:
    add("--task", choices=["classification", "regression"], help="default: judged from the target")
    add("--algorithm", choices=["cart", "id3", "c45"], default="cart", type=algorithm_name)
    add("--criterion", choices=["gini", "entropy", "log_loss", "error", "gain_ratio"])
    add("--numbers", choices=["auto", "thresholds", "categories"], help="how id3 takes them")
    for name in "max-depth", "min-samples-split", "min-samples-leaf", "max-leaf-nodes", "min-cases":
        add(f"--{name}", type=int, metavar="N")
    for name in "min-impurity-decrease", "ccp-alpha", "confidence":
        add(f"--{name}", type=float, metavar="X")
    add("--prune", action=BooleanOptionalAction, help="by cross-validation; c45 by its own rule")


def add_reporting(add: Any) -> None:
    add("--test", metavar="FILE", help="rows to predict, and to score if they have the target")
    add("--predictions", metavar="FILE", help="write one prediction for each row of --test")
    add("--test-size", type=float, metavar="SHARE", help="of the rows to hold out; 0 for none")
    add("--seed", type=int, default=0, help="for the held-out rows and the folds")
    add("--explain", action="store_true", help="show the working behind each split")
    add("--explain-depth", type=int, metavar="N", help="explain this many levels")
    add("--working", metavar="FILE", help="write that working to a .md, .tex or .txt file")
    add("--svg", metavar="FILE", help="draw the tree in this .svg file")


def algorithm_name(text: str) -> str:
    return text.lower().replace(".", "")  # C4.5
