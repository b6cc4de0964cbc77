"""How fast is minitree? A benchmark, not a test.

python3 tests/benchmark.py         beside scikit-learn and cartlet==0.8.0, where installed
python3 tests/benchmark.py --wide  every feature on random tables of 200, 10,000 and 100,000 rows

With --beside FOLDER, the first also times the minitree of another checkout, such as a release.
"""

import csv
import gc
import subprocess
import sys
import warnings
from compileall import compile_dir
from functools import partial
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory
from time import perf_counter

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

import minitree as mt  # noqa: E402

SKLEARN, CARTLET = bool(find_spec("sklearn")), bool(find_spec("cartlet"))


def timed(job, most=15, seconds=4):
    """Return the best time of as many runs as fit in `seconds`, and the job's result."""
    times = []
    while len(times) < most and (not times or sum(times) < seconds):
        start = perf_counter()
        result = job()
        times.append(perf_counter() - start)
    return min(times), result


def side_by_side(jobs, seconds=4):
    """Time some named jobs by turns, so that a slow spell of the machine hits them all alike."""
    times, results = {name: [] for name in jobs}, {}
    for turn in range(40):
        for name, job in jobs.items():
            if turn < 3 or sum(times[name]) < seconds:
                results[name] = None
                gc.collect()
                took, results[name] = timed(job, most=1)
                times[name].append(took)
    return {name: min(own) for name, own in times.items()}, results


def other_checkout():
    if "--beside" not in sys.argv:
        return None
    folder = Path(sys.argv[sys.argv.index("--beside") + 1], "minitree")
    spec = spec_from_file_location("other", folder / "__init__.py")
    sys.modules["other"] = module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


OTHER = other_checkout()


def report(job, ours, **peers):
    ratios = [
        f"{peer} {theirs:.3g} s: we are {max(theirs / ours, ours / theirs):.2f}x "
        + ("faster" if ours < theirs else "slower")
        for peer, theirs in peers.items()
    ]
    print(f"{job:<32}{ours:>8.3g} s   " + "; ".join(ratios), flush=True)


def tables():
    for name in "breast_cancer", "diabetes", "california", "adult":
        yield name, *mt.load_dataset(name)
    X, y = mt.load_dataset("adult")
    yield "adult, one-hot", mt.OneHotEncoder().fit_transform(X), y
    if SKLEARN:
        from sklearn.datasets import load_digits

        X, y = load_digits(return_X_y=True)
        yield "digits", [dict(enumerate(row)) for row in X.tolist()], y.tolist()


def as_arrays(X, y):
    """scikit-learn takes no text, so it gets one-hot columns, prepared outside the timing."""
    import numpy as np

    has_text = any(isinstance(value, str) for value in X[0].values())
    rows = mt.OneHotEncoder().fit_transform(X) if has_text else X
    return np.array([list(row.values()) for row in rows], dtype=float), np.array(y)


def fit_cartlet(rows, y, regression):
    import cartlet

    kinds = {True: {"dtype": "str", "type": "cat"}, False: {"dtype": "float", "type": "num"}}
    features = [{"name": f"x{j}", **kinds[isinstance(x, str)]} for j, x in enumerate(rows[0])]
    task = {"task": "regression"} if regression else {"task": "classification", "criterion": "gini"}
    model = cartlet.DecisionTree(features=features, categorical_split="fast", **task)
    model.load_data(rows, y)
    model.train()
    return model.model


def cartlet_leaves(node):
    is_split = isinstance(node, list) and len(node) == 5
    return cartlet_leaves(node[3]) + cartlet_leaves(node[4]) if is_split else 1


def compare_fit(name, X, y):
    kind = "DecisionTreeRegressor" if name == "california" else "DecisionTreeClassifier"
    jobs = {"minitree": lambda: getattr(mt, kind)().fit(X, y)}
    if OTHER:
        jobs["other"] = lambda: getattr(OTHER, kind)().fit(X, y)
    if SKLEARN:
        from sklearn import tree

        array, labels = as_arrays(X, y)
        jobs["sklearn"] = lambda: getattr(tree, kind)().fit(array, labels)
    if CARTLET:
        rows = [["?" if x is None else x for x in row.values()] for row in X]
        jobs["cartlet"] = lambda: fit_cartlet(rows, y, name == "california")
    times, models = side_by_side(jobs)
    report(f"fit {name}", times.pop("minitree"), **times)
    leaves = {"cartlet": cartlet_leaves(models.pop("cartlet"))} if CARTLET else {}
    leaves |= {who: int(model.get_n_leaves()) for who, model in models.items()}
    comparable = max(leaves.values()) <= 1.1 * min(leaves.values())
    print(f"    leaves {leaves}: {'within 10%' if comparable else 'NOT COMPARABLE'}")
    if name == "california":
        jobs = {
            who: partial(model.predict, array if who == "sklearn" else X)
            for who, model in models.items()
        }
        times, _ = side_by_side(jobs)
        report("predict california", times.pop("minitree"), **times)


def compare_alpha_search(name, sample):
    """With `sample`, scikit-learn tries that many evenly spaced alphas, and we scale up."""
    X, y = mt.load_dataset(name)
    ours, _ = timed(lambda: mt.cross_validate_pruning(mt.DecisionTreeClassifier(), X, y))
    peers = {}
    if SKLEARN:
        from sklearn.model_selection import GridSearchCV
        from sklearn.tree import DecisionTreeClassifier

        array, labels = as_arrays(X, y)
        model = DecisionTreeClassifier(random_state=0)
        start, path = timed(lambda: model.cost_complexity_pruning_path(array, labels))
        alphas = sorted({max(alpha, 0) for alpha in path.ccp_alphas})
        tried = alphas[:: len(alphas) // sample] if sample else alphas
        search = GridSearchCV(model, {"ccp_alpha": tried}, refit=False)
        took = start + timed(lambda: search.fit(array, labels))[0] * len(alphas) / len(tried)
        peers[f"sklearn ({len(tried)} of {len(alphas)} alphas timed)"] = took
    report(f"choose alpha, {name}", ours, **peers)


def compare_grid_search():
    """The exercise on decision trees in Géron's Hands-On Machine Learning: 1,764 candidates."""
    from sklearn import datasets, model_selection, tree

    X, y = datasets.make_moons(10_000, noise=0.4, random_state=42)
    X, _, y, _ = mt.train_test_split(X, y, test_size=0.2, random_state=42)
    grid = {"max_leaf_nodes": range(2, 100), "max_depth": range(1, 7)}
    grid["min_samples_split"] = [2, 3, 4]
    ours = mt.GridSearchCV(mt.DecisionTreeClassifier(), grid, cv=3)
    theirs = model_selection.GridSearchCV(tree.DecisionTreeClassifier(), grid, cv=3)
    times = [timed(partial(search.fit, X, y))[0] for search in (ours, theirs)]
    report("grid search, moons", times[0], sklearn=times[1])
    print(f"    best scores {ours.best_score_:.6f} and {theirs.best_score_:.6f}")


def python(*arguments):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout


def peak_megabytes(code):
    """Run code in a new process, and return its peak memory. It needs Linux."""
    if not Path("/proc/self/status").exists():
        return float("nan")
    status = python("-c", code + "\nprint(open('/proc/self/status').read())")
    return int(status.split("VmHWM:")[1].split()[0]) / 1024


def compare_scripts():
    ours = (
        "import minitree as m; print(m.DecisionTreeClassifier().fit(*m.load_dataset('iris')).tree_)"
    )
    scripts = {}
    if SKLEARN:
        scripts["sklearn"] = (
            "from sklearn import datasets, tree; X, y = datasets.load_iris(return_X_y=True); "
            "print(tree.export_text(tree.DecisionTreeClassifier().fit(X, y)))"
        )
    if CARTLET:
        scripts["cartlet"] = (
            "import csv, cartlet; _, *rows = csv.reader(open('minitree/data/sets/iris.csv')); "
            "t = cartlet.DecisionTree(features=[dict(name=n, dtype='float', type='num') "
            "for n in 'abcd'], task='classification', criterion='gini'); "
            "t.load_data([list(map(float, r[:4])) for r in rows], [r[4] for r in rows]); "
            "t.train(); print(t.model)"
        )
    peers = {name: timed(lambda c=code: python("-c", c))[0] for name, code in scripts.items()}
    report("script: import, fit iris, print", timed(lambda: python("-c", ours))[0], **peers)
    print(f"    peak memory {peak_megabytes(ours):.0f} MB")
    table = (
        "import minitree, random; random.seed(0); r = random.random; "
        "X = [[r() for _ in range(10)] for _ in range(100_000)]; "
        "y = [row[0] + row[1] + r() > 1.5 for row in X]; "
    )
    fitted = peak_megabytes(table + "minitree.DecisionTreeClassifier().fit(X, y)")
    print(f"A fit of 100,000 rows by 10 columns adds {fitted - peak_megabytes(table):.0f} MB")


def random_table(n):
    """Four numeric columns, one with missing values, and three of text. The labels are noisy."""
    random, X, amounts = Random(n), [], []
    for _ in range(n):
        a, b, c, d, e, f, g = (random.random() for _ in range(7))
        row = {"a": a, "b": round(b, 2), "c": int(c * 9), "d": d if d > 0.1 else None}
        X.append(row | {"e": f"e{int(e * 4)}", "f": f"f{int(f * 9)}", "g": f"g{int(g * n / 50)}"})
        amounts.append(fmean([a, b, e, f, random.random()]))
    return X, ["high" if amount > 0.5 else "low" for amount in amounts], amounts


def wide_jobs(n, folder):
    X, y, amounts = random_table(n)
    many = [int(amount * 50) for amount in amounts]
    Cart = mt.DecisionTreeClassifier
    model, c45 = Cart().fit(X, y), mt.C45Classifier().fit(X, y)
    by_ratio = mt.ID3Classifier(max_depth=8, criterion="gain_ratio")
    plane = Cart().fit(X, y, ["a", "b"])
    fresh, fresh_y, _ = random_table(n + 1)
    actual, guessed, scores = (
        y * 10,
        fresh_y[:n] * 10,
        [a + k / n for a in amounts for k in range(10)],
    )
    path = Path(folder, "table.csv")
    with open(path, "w", newline="") as file:
        csv.writer(file).writerows([[*X[0], "y"], *([*r.values(), t] for r, t in zip(X, y))])
    arff = Path(folder, "table.arff")
    kinds = ["real"] * 4 + ["string"] * 4
    declared = "".join(f"@attribute {name} {kind}\n" for name, kind in zip("abcdefgy", kinds))
    arff.write_text(declared + "@data\n" + path.read_text().partition("\n")[2].replace(",,", ",?,"))
    sizes = {"max_leaf_nodes": range(2, 32)}
    testing = ["--test", path, "--predictions", Path(folder, "out.txt")]
    jobs = {
        "CART": lambda: Cart().fit(X, y),
        "CART, entropy": lambda: Cart("entropy").fit(X, y),
        "CART, error": lambda: Cart("error").fit(X, y),
        "CART, max_leaf_nodes=16": lambda: Cart(max_leaf_nodes=16).fit(X, y),
        "CART, max_features=2": lambda: Cart(max_features=2, random_state=0).fit(X, y),
        "CART, 40 classes, numbers": lambda: Cart().fit(X, many, list("abcd")),
        "CART, 40 classes, text": lambda: Cart().fit(X, many, list("efg")),
        "CART, regression": lambda: mt.DecisionTreeRegressor().fit(X, amounts),
        "ID3, categories": lambda: mt.ID3Classifier().fit(X, y, list("bcef"), list("bc")),
        "ID3, thresholds": lambda: mt.ID3Classifier().fit(X, y, list("abcdef")),
        "ID3, gain ratio, depth 8": lambda: by_ratio.fit(X, y, list("abcdef")),
        "C4.5": lambda: mt.C45Classifier().fit(X, y),
        "predict": lambda: model.predict(fresh),
        "apply": lambda: model.apply(fresh),
        "predict_proba, C4.5": lambda: c45.predict_proba(fresh),
        "predict, 200 single rows": lambda: [model.predict([row]) for row in X[:200]],
        "prune": lambda: mt.prune(model, 1e-4),
        "reduced_error_prune": lambda: mt.reduced_error_prune(model, fresh, fresh_y),
        "cross_validate_pruning": lambda: mt.cross_validate_pruning(Cart(), X, y),
        "GridSearchCV": lambda: mt.GridSearchCV(Cart(), {"max_depth": [1, 2]}).fit(X, y),
        "GridSearchCV, 30 sizes": lambda: mt.GridSearchCV(Cart(), sizes, cv=3).fit(X, y),
        "train_test_split": lambda: mt.train_test_split(X, y, stratify=y),
        "SimpleImputer": lambda: mt.SimpleImputer().fit_transform(X),
        "OneHotEncoder": lambda: mt.OneHotEncoder().fit_transform(X, feature_names=list("aef")),
        "read_csv": lambda: mt.read_csv(path),
        "read_rows": lambda: mt.read_rows(path),
        "read_csv, ARFF": lambda: mt.read_csv(arff),
        "explain_splits": lambda: mt.explain_splits(model, X, y),
        "explain_splits, C4.5": lambda: mt.explain_splits(c45, X, y),
        "explain_prediction": lambda: mt.explain_prediction(model, X[0]),
        "plot_regions": lambda: str(mt.plot_regions(plane, X, y)),
        "plot_lines": lambda: str(mt.plot_lines(range(n), amounts)),
        "r2_score, rows x 10": lambda: mt.r2_score(scores, scores[::-1]),
        "fit command": lambda: python("-m", "minitree", "fit", path),
        "fit command, --test": lambda: python("-m", "minitree", "fit", path, *testing),
        "mean_absolute_error, rows x 10": lambda: mt.mean_absolute_error(scores, scores[::-1]),
        "copy command": lambda: python("-m", "minitree", "copy", "f1_score"),
    }
    pruners = [mt.pruning_path, mt.minimum_error_prune, mt.explain_pruning]
    exports = [mt.export_text, mt.export_rules, mt.export_graphviz, mt.export_mermaid]
    for f in [*pruners, *exports, mt.plot_tree, mt.plot_importances]:
        jobs[f.__name__] = lambda f=f: str(f(model))
    for f in mt.accuracy_score, mt.classification_report, mt.explain_f1, mt.plot_confusion_matrix:
        jobs[f"{f.__name__}, rows x 10"] = lambda f=f: str(f(actual, guessed))
    areas = [mt.roc_auc_score, mt.average_precision_score]
    for f in [*areas, mt.explain_roc, mt.plot_roc, mt.plot_precision_recall]:
        jobs[f"{f.__name__}, rows x 10"] = lambda f=f: str(f(actual, scores, "high"))
    return jobs


def go_wide():
    sizes, times = (200, 10_000, 100_000), {}
    with TemporaryDirectory() as folder:
        for n in sizes:
            print(f"Timing {n:,} rows...", file=sys.stderr)
            for name, job in wide_jobs(n, folder).items():
                times.setdefault(name, []).append(timed(job, most=3, seconds=1)[0])
    print(f"{'seconds':<36}" + "".join(f"{n:>10,}" for n in sizes) + "    growth")
    for name, row in times.items():
        print(f"{name:<36}" + "".join(f"{t:>10.3g}" for t in row) + f"{row[2] / row[1]:>9.0f}x")


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    compile_dir(ROOT / "minitree", quiet=1)  # as pip has done for the peers
    if "--wide" in sys.argv:
        go_wide()
    else:
        compare_scripts()
        for table in tables():
            compare_fit(*table)
        if SKLEARN:
            compare_grid_search()
        compare_alpha_search("diabetes", sample=None)
        compare_alpha_search("adult", sample=8)
