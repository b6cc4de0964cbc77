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
    assert model.predict(frame[frame.columns[::-1]]) == expected.predict(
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
        assert str(model.tree_) == str(expected.tree_) and type(model.predict(rows)[0]) is int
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
