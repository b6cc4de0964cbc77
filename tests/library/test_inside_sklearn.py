"""Our models in scikit-learn's tools, and its models in ours. Skipped where it is not installed."""

import pytest
from pytest import approx

import minitree as mt

from helpers import messy_table, smooth_table

np = pytest.importorskip("numpy")
ensemble = pytest.importorskip("sklearn.ensemble")
selection = pytest.importorskip("sklearn.model_selection")
pipeline = pytest.importorskip("sklearn.pipeline")
preprocessing = pytest.importorskip("sklearn.preprocessing")
tree = pytest.importorskip("sklearn.tree")

X, y = map(np.array, smooth_table(0, 2))
MODELS = [mt.DecisionTreeClassifier(max_depth=2), mt.ID3Classifier(2), mt.C45Classifier()]


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize("scoring", [None, "f1", "roc_auc"])
def test_their_cross_validation_of_our_pipeline_equals_ours(model, scoring):
    steps = pipeline.make_pipeline(preprocessing.FunctionTransformer(), model)
    expected = mt.cross_val_score(model, X, y, scoring=scoring)
    for cross_val_score in selection.cross_val_score, mt.cross_val_score:
        assert list(cross_val_score(steps, X, y, scoring=scoring)) == approx(expected)
    assert not hasattr(model, "tree_")


@pytest.mark.parametrize("n_classes", [0, 3])
def test_their_searches_and_curves(n_classes):
    X, y = map(np.array, smooth_table(1, n_classes))
    model = mt.DecisionTreeClassifier() if n_classes else mt.DecisionTreeRegressor()
    ours = mt.GridSearchCV(model, {"max_depth": [1, 2, 5]}).fit(X, y)
    theirs = selection.GridSearchCV(model, ours.param_grid).fit(X, y)
    _, curve = selection.validation_curve(
        model, X, y, param_name="max_depth", param_range=[1, 2, 5]
    )
    assert theirs.best_params_ == ours.best_params_
    assert list(curve.mean(axis=1)) == approx(ours.cv_results_["mean_test_score"])
    assert list(selection.cross_val_score(ours, X, y)) == approx(mt.cross_val_score(ours, X, y))


def test_bagging_even_when_a_sample_lacks_a_class():
    labels = np.array([2, *y[1:]])
    bag = ensemble.BaggingClassifier(mt.DecisionTreeClassifier(), 15, random_state=0).fit(X, labels)
    assert {len(model.classes_) for model in bag.estimators_} == {2, 3}
    assert bag.score(X, labels) > 0.95 and bag.predict_proba(X).sum(axis=1) == approx(1)


def test_a_scorer_of_ones_own_can_slice_the_probabilities():
    def area(model, X, y):
        return mt.roc_auc_score(y, model.predict_proba(X)[:, 1])

    expected = mt.cross_val_score(MODELS[0], X.tolist(), y.tolist(), scoring="roc_auc")
    for cross_val_score in selection.cross_val_score, mt.cross_val_score:
        assert list(cross_val_score(MODELS[0], X, y, scoring=area)) == approx(expected)


def test_splitters_go_both_ways():
    model = MODELS[0]
    for cv in selection.ShuffleSplit(3, random_state=0), selection.LeaveOneOut(), mt.KFold(3):
        expected = selection.cross_val_score(model, X, y, cv=cv)
        assert mt.cross_val_score(model, X, y, cv=cv) == approx(list(expected))


def test_their_classifier_gets_stratified_folds():
    rows, labels = mt.load_dataset("iris")
    array, model = [list(row.values()) for row in rows], tree.DecisionTreeClassifier(random_state=0)
    expected = selection.cross_val_score(model, array, labels, cv=3)
    assert mt.cross_val_score(model, array, labels, cv=3) == approx(list(expected))


def test_a_notebook_shows_text_as_it_prints():
    formatters = pytest.importorskip("IPython.core.formatters")
    text = mt.export_text(mt.DecisionTreeClassifier().fit(X, y))
    assert formatters.DisplayFormatter().format(text)[0] == {"text/plain": str(text)}


def test_the_usual_pipeline_with_a_sparse_encoder(monkeypatch):
    rows, labels = mt.load_dataset("play_tennis")
    rows = np.array([list(row.values()) for row in rows])
    steps = pipeline.make_pipeline(preprocessing.OneHotEncoder(), mt.DecisionTreeClassifier())
    assert list(steps.fit(rows, labels).predict(rows)) == labels
    with pytest.raises(TypeError, match=r"pipeline\[-1\]"):
        mt.export_text(steps)
    sparse = steps[0].transform(rows).tocoo()
    parts = [mt.train_test_split(X, labels, random_state=0)[1] for X in (sparse, sparse.toarray())]
    assert (parts[0].toarray() == parts[1]).all()
    scores = [mt.cross_val_score(steps[-1], X, labels, cv=3) for X in (sparse, sparse.toarray())]
    assert scores[0] == scores[1]
    monkeypatch.setattr("minitree.inputs.columns.MAX_SPARSE_CELLS", 139)
    with pytest.raises(ValueError, match="139 cells at most"):
        steps.fit(rows, labels)


def test_our_imputer_and_encoder_work_in_a_pipeline():
    rows, labels = messy_table(0, n_rows=60)
    steps = pipeline.make_pipeline(mt.SimpleImputer(), mt.OneHotEncoder(), mt.ID3Classifier())
    encoded = mt.OneHotEncoder().fit_transform(mt.SimpleImputer().fit_transform(rows))
    expected = mt.ID3Classifier().fit(encoded, labels).predict(encoded)
    assert steps.fit(rows, labels).predict(rows) == expected
    scores = selection.cross_val_score(steps, rows, labels)
    assert list(scores) == mt.cross_val_score(steps, rows, labels)
