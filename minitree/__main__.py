"""The command line: python3 -m minitree fit table.csv, or python3 -m minitree copy gini."""

import errno
import os
import sys
import warnings
from argparse import Namespace
from io import TextIOWrapper

from .cli.arguments import parser, with_flags
from .cli.copy import snippet
from .cli.fit import fit


def run(options: Namespace) -> str:
    if options.command == "copy":
        return snippet(options.functions)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        report = fit(options)
    notes = dict.fromkeys(f"Note: {warning.message}" for warning in caught)  # each only once
    return "\n\n".join([*report, *notes])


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
