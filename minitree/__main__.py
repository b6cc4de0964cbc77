"""The command line: python3 -m minitree fit table.csv, or python3 -m minitree copy gini."""

import errno
import os
import sys
import warnings
from argparse import Namespace
from io import TextIOWrapper

from .cli.arguments import parser
from .cli.copy import snippet
from .cli.fit import fit


def run(options: Namespace) -> str:
    if options.command == "copy":
        code = snippet(options.functions)
        if options.output is None:
            return code
        with open(options.output, "x", encoding="utf-8") as file:  # "x" never replaces a file.
            print(code, file=file)
        return f"Wrote {options.output}."
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        report = fit(options)
    notes = dict.fromkeys(f"Note: {warning.message}" for warning in caught)  # each only once
    return "\n\n".join([*report, *notes])


def show(output: str) -> None:
    try:
        print(output, flush=True)
    except OSError as error:
        # Python flushes again as it exits, so point that at nothing.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # how Unix and Windows report `| head`
            raise


def main(arguments: list[str] | None = None) -> int:
    options = parser().parse_args(arguments)
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A code page may lack a user's letters.
    try:
        show(run(options))
    except (ValueError, TypeError) as error:
        problem = str(error)
    except OSError as error:
        what = f"open {error.filename}" if error.filename else "write the output"
        problem = f"Cannot {what}: {error.strerror}."
    except KeyboardInterrupt:
        problem = "Stopped by Ctrl-C."
    else:
        return 0
    print(f"minitree: {problem}", file=sys.stderr)
    return 1


if __name__ == "__main__":
    sys.exit(main())
