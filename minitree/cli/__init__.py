"""The two commands of `python3 -m minitree`."""
