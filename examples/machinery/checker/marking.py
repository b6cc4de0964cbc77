"""Check each file in a process of its own, so that one that hangs or crashes harms no other."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ..exercises import FOLDER
from .report import Report, Verdict, in_full, one_line

SECONDS_FOR_A_FILE = 20.0  # the last resort, for code that the process cannot stop by itself
AT_ONCE = 4  # so that other files go on while one hangs


def check(paths: list[Path]) -> bool:
    """Report on one file in full, or on several with a line each. Say whether all passed."""
    if len(paths) == 1 and not paths[0].is_dir():
        report = report_on(paths[0])
        print(in_full(report, str(paths[0])))
        return report.passed
    files = [file for path in paths for file in files_in(path)]
    width = max(len(str(file)) for file in files)
    passed = []
    with ThreadPoolExecutor(AT_ONCE) as pool:
        for file, report in zip(files, pool.map(report_on, files)):
            print(f"{file!s:<{width}}  {one_line(report)}", flush=True)
            passed.append(report.passed)
    return all(passed)


def files_in(path: Path) -> list[Path]:
    """Return a folder's Python files. A folder with none stands for itself, and gets a line."""
    return (sorted(path.glob("*.py")) if path.is_dir() else []) or [path]


def report_on(path: Path) -> Report:
    if path.is_dir():
        return Report(problem="is a folder with no .py files in it.")
    try:
        done = run_child(path)
    except subprocess.TimeoutExpired:
        return Report(problem=f"did not finish in {SECONDS_FOR_A_FILE:g} seconds.")
    if done.returncode != 0 or not done.stdout:
        return Report(problem=f"stopped Python itself, with exit code {done.returncode}.")
    report = Report(**json.loads(done.stdout))
    for title, part in report.parts.items():  # JSON has only the text of each verdict.
        report.parts[title] = {name: Verdict(text) for name, text in part.items()}
    return report


def run_child(path: Path) -> subprocess.CompletedProcess[bytes]:
    # Sets then have the same order every time, so a file always gets the same report.
    settings = {"PYTHONHASHSEED": "0", "PYTHONIOENCODING": "utf-8"}
    return subprocess.run(
        [sys.executable, "-m", "machinery.checker.child", str(path.absolute())],
        cwd=FOLDER,
        env=os.environ | settings,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        timeout=SECONDS_FOR_A_FILE,
    )
