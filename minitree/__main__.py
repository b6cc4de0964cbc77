"""The command line: python3 -m minitree fit table.csv, or python3 -m minitree copy gini."""

import errno
import os
import re
import sys
import warnings
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from io import TextIOWrapper

from .cli.copy import snippet
from .cli.fit import SMALL, fit


def parser() -> ArgumentParser:
    top = ArgumentParser(prog="python3 -m minitree", description="Decision trees in plain Python.")
    commands = top.add_subparsers(dest="command", required=True)
    copy = commands.add_parser("copy", help="print functions, ready to paste into your own file")
    copy.add_argument("functions", nargs="+", help="for example: gini f1_score roc_auc_score")

    add = commands.add_parser(
        "fit",
        help="grow a tree on a CSV file",
        description=f"With {SMALL} rows or more, a quarter are held out, and the tree is pruned by "
        "cross-validation unless you set a limit. A smaller table is used whole, and only C4.5 "
        "prunes it.",
    ).add_argument
    add("file", help="a CSV file with a header line")
    add("--target", metavar="COLUMN", help="the column to predict (default: the last)")
    for flag, meaning in ("--drop", "leave out"), ("--categorical", "take as categories, as typed"):
        add(flag, nargs="+", action="extend", default=[], metavar="COLUMN", help=meaning)
    add("--encoding", default="utf-8-sig", help="of the file, if not UTF-8")
    add("--task", choices=["classification", "regression"], help="default: judged from the target")
    add("--algorithm", choices=["cart", "id3", "c45"], default="cart", type=algorithm_name)
    add("--criterion", choices=["gini", "entropy", "error", "gain_ratio"])
    for flag in "--max-depth", "--min-samples-split", "--min-samples-leaf", "--min-cases":
        add(flag, type=int, metavar="N")
    for flag in "--min-impurity-decrease", "--ccp-alpha", "--confidence":
        add(flag, type=float, metavar="X")
    add("--test-size", type=float, metavar="SHARE", help="of the rows to hold out; 0 for none")
    add("--seed", type=int, default=0, help="for the held-out rows and the folds")
    add("--prune", action=BooleanOptionalAction, help="by cross-validation; c45 by its own rule")
    add("--explain", action="store_true", help="show the working behind each split")
    add("--explain-depth", type=int, metavar="N", help="explain this many levels")
    add("--svg", metavar="FILE", help="draw the tree in this .svg file")
    return top


def algorithm_name(text: str) -> str:
    return text.lower().replace(".", "")  # C4.5


def run(options: Namespace) -> str:
    if options.command == "copy":
        return snippet(options.functions)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        report = fit(options)
    notes = dict.fromkeys(f"Note: {warning.message}" for warning in caught)  # each only once
    return "\n\n".join([*report, *notes])


def with_flags(message: str) -> str:
    """Reword advice about keyword arguments as advice about this command's options."""
    message = re.sub(r"categorical=\[(.*?)\]( to fit)?", r"--categorical \1", message)
    message = message.replace("DecisionTreeRegressor", "--task regression")
    return message.replace("encoding=", "--encoding ").replace("test_size=", "--test-size ")


def main(arguments: list[str] | None = None) -> int:
    options = parser().parse_args(arguments)
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A code page may lack a user's letters.
    try:
        output = run(options)
    except (ValueError, TypeError) as error:
        print(f"minitree: {with_flags(str(error))}", file=sys.stderr)
        return 1
    except OSError as error:
        print(f"minitree: Cannot open {error.filename}: {error.strerror}.", file=sys.stderr)
        return 1
    try:
        print(output, flush=True)
    except OSError as error:
        # Python flushes again as it exits, so point that at nothing.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # how Unix and Windows report `| head`
            print(f"minitree: Cannot write the output: {error.strerror}.", file=sys.stderr)
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
