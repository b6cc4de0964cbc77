"""The working as Markdown, LaTeX and HTML. Tests that need pandoc or pdflatex skip without them."""

import copy
import html
import pickle
import re
import shutil
import subprocess

import pytest

import minitree as mt
from minitree import AtMost, Node, Tree
from minitree.__main__ import main

from calculator import checked_equations
from helpers import DATA, messy_table, scored_labels

NAMES = ["a|b $x$ 5%", r"R&D_1 \n <i>", "#1 *y* [z](u)", "{~^}--`q`"]


def needs(*programs):
    return pytest.mark.skipif(not all(map(shutil.which, programs)), reason=f"needs {programs}")


def run(*command, text="", cwd=None):
    done = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", cwd=cwd)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr
    return done.stdout


def documents():
    X, y = messy_table(3, 3, n_rows=24)
    cart, actual, predicted, scores = mt.DecisionTreeClassifier().fit(X, y), *scored_labels(0, 4)
    tiny = [(target - 0.3) * 1e-9 for target in messy_table(3, 0, n_rows=24)[1]]
    many = [[i % 3] for i in range(40)], [f"class {i % 11}" for i in range(40)]
    long = [{"a_very_long_name_" * 6: f"{'category' * 9}{i % 2}"} for i in range(4)], [0, 1] * 2
    named = [{NAMES[0]: NAMES[i % 2]} for i in range(4)], NAMES[2:] * 2
    by_name = mt.ID3Classifier().fit(*named)
    return {
        "cart": mt.explain_splits(cart, X, y, max_nodes=4),
        "id3": mt.explain_splits(mt.ID3Classifier(2, criterion="gain_ratio").fit(X, y), X, y),
        "c45": mt.explain_splits(mt.C45Classifier().fit(X, y), X, y, max_nodes=4),
        "regression": mt.explain_splits(
            mt.DecisionTreeRegressor(max_depth=1).fit(X, tiny), X, tiny
        ),
        "many classes": mt.explain_splits(mt.ID3Classifier().fit(*many), *many),
        "long names": mt.explain_splits(mt.ID3Classifier().fit(*long), *long),
        "names": mt.explain_splits(by_name, *named),
        "names in a path": mt.explain_prediction(by_name, named[0][1]),
        "names in a report": mt.classification_report(NAMES, NAMES),
        "pruning": mt.explain_pruning(cart),
        "reduced error": mt.explain_pruning(cart, validation=messy_table(4, 3, n_rows=30)),
        "roc": mt.explain_roc(actual, scores, pos_label=1),
        "f1": mt.explain_f1(actual, predicted),
        "matrix": mt.scores_from_matrix([[3, 1], [3, 5]], rows="actual").text(),
        "cp table": mt.cross_validate_pruning(cart, X, y, mt.KFold(3)).text(),
    }


DOCUMENTS = documents()
each_document = pytest.mark.parametrize("text", DOCUMENTS.values(), ids=DOCUMENTS)


def figures(text):
    return re.findall(r"\d+(?:\.\d+)?", text)


@each_document
def test_every_format_has_the_same_figures(text):
    body = text.latex().partition(r"\raggedright")[2]
    latex = re.sub(r"\\begin{(longtable|tabular)}.*|\\hspace{0pt}", "", body)
    page = html.unescape(re.sub("<.*?>", " ", text._repr_html_()))
    assert figures(text) == figures(text.markdown()) == figures(latex) == figures(page) != []
    for twin in pickle.loads(pickle.dumps(text)), copy.deepcopy(text):
        assert (twin, twin.latex()) == (text, text.latex())


def test_a_table_and_its_equations():
    text = mt.explain_f1("xxyy", "xxxy")
    assert r"| x | 2 | 1 | 0 | 1 | $\frac{2}{3} = 0.667$ |" in text.markdown()
    assert r"micro    = $\frac{2 \times 3}{2 \times 3 + 1 + 1} = 0.750$" in text.latex()
    assert "<mfrac><mrow><mn>2</mn></mrow><mrow><mn>3</mn></mrow></mfrac>" in text._repr_html_()
    assert "class 0      0.500     0.750" in repr(
        mt.scores_from_matrix([[3, 1], [3, 5]], rows="actual")
    )


@pytest.mark.parametrize("key", ["names", "names in a report"])
def test_names_stay_text_in_html(key):
    assert all(html.escape(name) in DOCUMENTS[key]._repr_html_() for name in NAMES)


@needs("pandoc")
@pytest.mark.parametrize("dialect", ["markdown", "gfm+tex_math_dollars"])
@each_document
def test_pandoc_finds_the_tables_the_formulas_and_the_names(text, dialect):
    page = run("pandoc", "-f", dialect, "--mathml", "--wrap=none", text=text.markdown())
    assert page.count("<tr") == text._repr_html_().count("<tr")
    assert page.count("<math") == len(re.findall(r"(?<!\\)\$", text.markdown())) / 2
    assert not re.search("<(a|i|em|ol|ul|code|pre|del|sup)[ >]", page)
    assert all(name in html.unescape(page) for name in NAMES if name in text)


@needs("pdflatex", "pdftotext")
@each_document
def test_the_latex_compiles_as_it_is_and_fits_the_page(text, tmp_path):
    (tmp_path / "w.tex").write_text(text.latex(), encoding="utf-8")
    assert "Overfull" not in run("pdflatex", "-halt-on-error", "w.tex", cwd=tmp_path)
    printed = "".join(run("pdftotext", "w.pdf", "-", cwd=tmp_path).split())
    for piece in "a|b$x$5%", "R&D", r"\n<i>", "#1*y*[z](u)":
        assert (piece in printed) == (piece in "".join(text.split()))


def test_the_command_writes_the_working(tmp_path, capsys):
    table = str(DATA / "weather.nominal.csv")
    X, y = mt.read_csv(table)
    text = mt.explain_splits(mt.DecisionTreeClassifier().fit(X, y), X, y)
    for name, expected in (
        ("w.md", text.markdown()),
        ("w.tex", text.latex()),
        ("w.txt", text + "\n"),
    ):
        assert main(["fit", table, "--working", str(tmp_path / name)]) == 0
        assert (tmp_path / name).read_text(encoding="utf-8") == expected
    assert main(["fit", table, "--working", str(tmp_path / "w.pdf")]) == 1
    assert "must end in .md, .tex or .txt" in capsys.readouterr().err


def test_reduced_error_working_by_hand():
    lower = Node(AtMost("x", 7), [Node(counts=[0, 3]), Node(counts=[1, 0])])
    tree = Tree(Node(AtMost("x", 3), [Node(counts=[4, 0]), lower]))
    text = mt.explain_pruning(tree, validation=([[1], [2], [5], [8], [9]], [0, 1, 1, 1, 1]))
    rows = [" ".join(line.split()) for line in text.splitlines()[3:5]]
    assert rows == ["t2 x <= 7 0 0 + 2 = 2 prune", "t1 x <= 3 4 1 + 0 = 1 keep"]
    assert text.endswith("3 before pruning, and 2 after.")
    assert tree.cut([tree.root.children[1]]).n_leaves == 2
    with pytest.raises(ValueError, match="this tree's own nodes"):
        tree.cut([lower])  # Tree made a copy of it.


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("kind", ["DecisionTreeRegressor", "ID3Classifier", "C45Classifier"])
def test_reduced_error_working_agrees_with_the_pruner(kind, seed):
    train, validation = (messy_table(s, 0 if "Regr" in kind else 2, 90) for s in (seed, seed + 9))
    model = getattr(mt, kind)().fit(*train)
    text = mt.explain_pruning(model, validation=validation, max_links=99)
    assert text.endswith(f" {mt.reduced_error_prune(model, *validation).n_leaves} after.")
    assert checked_equations(text) > 0
    line = r"(?m)  ([\d.]+)  +[\d.]+ \+ [\d. +]+ = (\S+)  (keep|prune)$"
    for leaf, kept, verdict in re.findall(line, text):
        assert (float(kept) - float(leaf)) * (1 if verdict == "prune" else -1) > -0.001
