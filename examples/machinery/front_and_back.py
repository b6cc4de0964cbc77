"""What the page says before the first lesson and after the last."""

TITLE = "Decision trees, with the code"
OPENING = [
    """A decision tree predicts by asking a few questions about each case. This course teaches how a
    tree is learnt from a table, how it is cut back so that it works on new cases, and how its
    predictions are judged. By the end, you should be able to do all of that by hand in an exam. You
    need fractions, logarithms and a little probability. Python helps, but you can skip the
    code.""",
    """The course comes with minitree, a small Python library of decision trees that is written to
    be read. Its folder holds the library in `minitree/`, and the lessons in `examples/`. Each
    lesson is a short script, and the tables and pictures here are what those scripts computed. Run
    the commands from minitree's folder, with Python 3.10 or later. There is nothing to install. On
    Windows, type `py` in place of `python3`.""",
    """A new term is in bold where it is defined, and the [glossary](#glossary) lists them all. Each
    lesson ends with something to try, by editing its file. Five of them also offer a quiz, whose
    answer comes from the same command with `--answer` and the quiz's `--seed`. Beside each idea is
    minitree's own code for it. Lines that begin with `>>>` are examples, and a line that calls a
    `check` function only tests the input, so you can skip it.""",
]
LARGE = """Lessons 22 and 23 study two large tables, a census and house prices, and take about a
minute to compute. To add them to this page, run `python3 examples --all`, and then reload it."""
READING = [
    """James, Witten, Hastie and Tibshirani, An Introduction to Statistical Learning, chapter 8.
    The natural next step: bagging, random forests and boosting.""",
    """Mitchell, Machine Learning (1997), chapter 3. ID3 on the tennis table, and reduced-error
    pruning.""",
    """Breiman, Friedman, Olshen and Stone, Classification and Regression Trees (1984). The book of
    CART, with the proofs behind weakest-link pruning.""",
    "Quinlan, Induction of Decision Trees (Machine Learning, 1986). The paper that describes ID3.",
    "Quinlan, C4.5: Programs for Machine Learning (1993). Gain ratio and pessimistic pruning.",
    "Fawcett, An Introduction to ROC Analysis (Pattern Recognition Letters, 2006).",
    "minitree's own source. `README.md` in its folder gives an order in which to read it.",
]
