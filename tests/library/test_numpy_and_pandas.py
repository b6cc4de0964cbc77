"""Real arrays and frames as input. Skipped where pandas is not installed."""

import pytest

import minitree as mt

from helpers import messy_table, smooth_table

pd = pytest.importorskip("pandas")
np = pytest.importorskip("numpy")


@pytest.mark.parametrize("kind", [mt.DecisionTreeClassifier, mt.ID3Classifier, mt.C45Classifier])
@pytest.mark.parametrize("nullable", [False, True])
def test_frames_with_gaps_categories_and_a_shuffled_index(kind, nullable):
    X, y = messy_table(0, 3, n_rows=60)
    expected = kind().fit(X, y)
    frame = pd.DataFrame(X).assign(y=y).sample(frac=1, random_state=0)
    frame = (frame.convert_dtypes() if nullable else frame).astype({"shape": "category"})
    labels = frame.pop("y")
    model = kind().fit(frame, labels)
    assert str(model.tree_) == str(expected.tree_)
    assert model.predict(frame[frame.columns[::-1]]).tolist() == expected.predict(
        [X[i] for i in frame.index]
    )
    assert model.score(frame, labels) == expected.score(X, y)
    row = frame.iloc[0]
    assert mt.explain_prediction(model, row) == mt.explain_prediction(expected, X[row.name])
    assert mt.explain_splits(model, frame, labels) == mt.explain_splits(expected, X, y)
    train, _, y_train, _ = mt.train_test_split(frame, labels, 0.3, 1, stratify=labels)
    assert list(train.index) == list(y_train.index)
    assert len(mt.cross_val_score(kind(), frame, labels, cv=3)) == 3


def test_category_columns_of_numbers_and_intervals():
    frame = pd.DataFrame({"code": pd.Categorical([1, 2, 3]), "bin": pd.cut([1, 5, 9], 3)})
    model = mt.DecisionTreeClassifier().fit(frame, [0, 1, 0])
    assert str(model.tree_.root.question) == "code in {1, 3}"


def test_arrays_and_their_scalars():
    X, y = smooth_table(0, 2)
    expected = mt.DecisionTreeClassifier(max_depth=3).fit(X, y)
    array, labels = np.array(X, dtype="float32"), np.array(y)
    for rows in array, list(array), [list(row) for row in array]:
        model = mt.DecisionTreeClassifier(max_depth=np.int64(3)).fit(rows, list(labels))
        assert str(model.tree_) == str(expected.tree_) and type(model.tree_.classes[0]) is int
    assert mt.train_test_split(array, labels)[0].shape == (90, 4)
    assert mt.roc_auc_score(labels, array[:, 0]) == mt.roc_auc_score(y, [row[0] for row in X])
    assert mt.gini(np.bincount(labels)) == mt.gini(pd.Series(y).value_counts())
    assert mt.scores_from_matrix(np.eye(2), rows="actual").macro.f1 == 1
    assert "a <=" in mt.export_text(
        model, feature_names=np.array(list("abcd")), class_names=np.array(["n", "y"])
    )


def test_what_cannot_be_used_is_named():
    model = mt.DecisionTreeClassifier()
    with pytest.raises(TypeError, match="Row 0 of column 'day'"):
        model.fit(pd.DataFrame({"day": pd.to_datetime(["2020-01-01"])}), [0])
    with pytest.raises(ValueError, match="y is missing in row 1"):
        model.fit(np.eye(2), pd.Series([1, None], dtype="Int64"))
    with pytest.raises(ValueError, match="2 columns are called 'a'"):
        model.fit(pd.DataFrame(np.eye(2), columns=["a", "a"]), [0, 1])
    with pytest.raises(ValueError, match="Row 1 of y_true"):
        mt.accuracy_score(pd.Series([1, None], dtype="Int64"), [1, 1])
    with pytest.raises(ValueError, match="score of row 1"):
        mt.roc_auc_score([0, 1], pd.Series([1, None], dtype="Float64"))


def test_a_model_fitted_on_an_array_predicts_on_a_frame_of_the_same_width():
    X, y = smooth_table(0, 2)
    model = mt.DecisionTreeClassifier().fit(np.array(X), y)
    for names in list("abcd"), ["x1", "x2", "x3", "x4"], range(4):
        assert model.predict(pd.DataFrame(X, columns=names)).tolist() == y
    with pytest.raises(ValueError, match="no column 'x0'"):
        model.predict(pd.DataFrame(X).iloc[:, :3])
    model.fit(pd.DataFrame(X, columns=list("abcd")), y)
    with pytest.raises(ValueError, match="no column 'a'"):
        model.predict(pd.DataFrame(X, columns=list("wxyz")))


def test_float32_is_read_as_it_prints():
    array = np.array([[0.6], [0.7], [0.8], [0.9]], dtype="float32")
    frame = pd.DataFrame(array, columns=["x0"])
    for X in array, list(array), [list(row) for row in array], frame, frame.astype("Float32"):
        model = mt.C45Classifier().fit(X, [0, 0, 1, 1])
        assert model.predict([[0.7]]) == [0] and list(model.predict(X)) == [0, 0, 1, 1]


def test_targets_of_one_column_and_from_cut():
    X, y = np.arange(8).reshape(-1, 1), np.arange(8) // 4
    for labels in y.reshape(-1, 1), pd.DataFrame({"y": y}), pd.cut(y, 2), pd.Series(pd.cut(y, 2)):
        model = mt.DecisionTreeClassifier()
        assert model.fit(X, labels).score(X, labels) == 1
        assert len(mt.cross_val_score(model, X, labels, cv=2, scoring="accuracy")) == 2


def test_a_label_wins_over_a_position():
    frame = pd.DataFrame([[0, 5, 0], [0, 6, 0], [0, 7, 0]], columns=[1, 2, 3])
    model = mt.DecisionTreeClassifier().fit(frame, [0, 1, 0], categorical=[2])
    assert str(model.tree_.root.question) == "2 in {5, 7}"


def test_arrays_in_arrays_out_and_lists_in_lists_out():
    X, y = smooth_table(0, 2)
    for rows, kind in (X, list), (np.array(X), np.ndarray), (pd.DataFrame(X), np.ndarray):
        model = mt.DecisionTreeClassifier(max_depth=2).fit(rows, y)
        search = mt.GridSearchCV(model, {"max_depth": [2]}).fit(rows, y)
        results = [model.apply(rows), model.predict_scores(rows, 1), model.feature_importances_]
        for each in model, search, model.tree_:
            results += [each.predict(rows), each.predict_proba(rows)]
        assert {type(result) for result in [*results, model.classes_, search.classes_]} == {kind}
        assert type(model.predict(X)) is list
    assert (model.predict(rows) == y).mean() == model.score(rows, y) < 1
    assert list(model.predict_proba(rows)[:, 1]) == model.predict_scores(X, 1)


def test_a_polars_frame_of_float32():
    polars = pytest.importorskip("polars")
    frame = polars.DataFrame({"x": polars.Series([0.6, 0.7, 0.8, 0.9], dtype=polars.Float32)})
    assert mt.C45Classifier().fit(frame, [0, 0, 1, 1]).tree_.root.question.threshold == 0.7
