"""The check of a student's one-page tree.

marking.py   starts a process for each file, and prints what it finds
report.py    what is found, and how it is worded
child.py     that process: it loads the file, and decides which exercise it is
blame.py     gives each function its verdict
judge.py     compares a function with the page's, and finds a small input that fails
hints.py     explains a failure
cases.py     tiny calls with their working, and the usual mistakes
tables.py    the random tables, and the calls that are made from each
program.py   runs a call, with a time limit
results.py   makes results plain, so that they can be compared and shown

Nothing here imports minitree, so a student's process starts quickly.
"""
