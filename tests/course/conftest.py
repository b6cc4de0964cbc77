import runpy
import sys

import pytest

from helpers import ROOT


@pytest.fixture
def command(monkeypatch, capsys):
    """Run `python3 examples`, and return its exit code, its output and its errors."""

    def command(*arguments):
        monkeypatch.setattr(sys, "argv", ["examples", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            runpy.run_path(str(ROOT / "examples" / "__main__.py"), run_name="__main__")
        return stop.value.code, *capsys.readouterr()

    return command
