import dataclasses

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from pcalearn import datasets, fit
from tests.samples import W

FRAME = pd.DataFrame(W, columns=["a", "b"])


@pytest.mark.parametrize(
    ("name", "shape"),
    [
        ("quizzes", (5, 2)),
        ("iris", (150, 4)),
        ("penguins", (342, 4)),
        ("wine", (178, 13)),
        ("digits", (1797, 64)),
        ("heights_weights", (500, 3)),
        ("state_crime", (51, 6)),
        ("el_nino", (61, 12)),
    ],
)
def test_each_data_set_is_ready_for_fit(name, shape):
    model = fit(getattr(datasets, name)(), missing="drop")
    assert (len(model.scores), len(model.variables)) == shape
    assert len(model.labels) == shape[0]


def test_text_dates_booleans_and_categories_are_labels():
    frame = FRAME.assign(
        text=["x", None, "y", "z"],
        code=["007", "008", "009", "010"],
        day=pd.date_range("2020-01-01", periods=4),
        flag=[True, False, True, True],
        year=pd.Categorical([1, 2, 1, 2]),
    )
    model = fit(frame)
    assert model.variables == ("a", "b")
    pd.testing.assert_frame_equal(model.labels, frame.iloc[:, 2:])
    assert "'text', 'code', 'day', 'flag', 'year'" in model.notes[0]


@pytest.mark.parametrize("dtype", ["Int64", "Float64", object])
def test_other_number_types_are_measurements(dtype):
    frame = pd.concat([FRAME, pd.DataFrame({"a": [np.nan], "b": [1]})]).astype("Int64")
    assert_allclose(fit(frame.astype(dtype), missing="drop").scores, fit(W).scores)


def test_columns_chooses_by_name_or_position():
    assert fit(FRAME, columns=["b", "a"]).mean.tolist() == [20, 10]
    assert fit(W, columns=[1]).mean.tolist() == [20]


def test_a_gap_is_named_or_dropped():
    with pytest.raises(ValueError, match=r"row 3, column 'bill_length_mm'.*missing=\"drop\""):
        fit(datasets.penguins())
    model = fit(datasets.penguins(), missing="drop")
    assert "Dropped 2 of 344 rows" in str(model)
    assert 3 not in model.labels.index


def test_a_column_left_constant_by_dropping_gets_a_note():
    frame = pd.DataFrame({"a": [1, 2, 4, np.nan], "b": [2, 1, 5, 0], "c": [0.1, 0.1, 0.1, 9]})
    model = fit(frame, missing="drop")
    assert "Constant" in model.notes[-1] and "'c'" in model.notes[-1]
    assert model.scale[2] == 1
    assert model.eigenvectors[2].tolist() == [0, 0]


@pytest.mark.parametrize(
    ("data", "options", "message"),
    [
        (W, {"k": 3}, "between 1 and 2"),
        (W, {"k": 0}, "1 or more"),
        (W, {"k": 1.5}, "whole number"),
        (W, {"k": 0.9}, "keep=0.9"),
        (W, {"k": 1, "keep": 0.9}, "not both"),
        (W, {"keep": 90}, "keep=0.95"),
        (W, {"missing": "skip"}, '"error" or "drop"'),
        (np.full((3, 2), 0.1), {}, "no variation"),
        ("marks.csv", {}, "'marks.csv'. To read a file, use read_table"),
        ({"a": [1, 2], "b": [3, 5]}, {}, "is a dict.* pd.DataFrame"),
        (FRAME, {"columns": 3}, "no column '3'"),
        (FRAME, {"columns": ["c"]}, "no column 'c'. The columns are 'a', 'b'"),
        (FRAME, {"columns": []}, "at least one"),
        (FRAME[["a", "a"]], {}, "appears twice"),
        (FRAME.iloc[:0], {}, "empty"),
        (FRAME["a"], {}, "two-dimensional"),
        (FRAME.astype(str), {}, "no numeric column"),
        (FRAME.assign(c=[1, 2, "oops", 4]), {}, "'oops' at row 2, column 'c'"),
        (FRAME.assign(c=list("wxyz")), {"columns": ["a", "c"]}, "'w' at row 0, column 'c'"),
        (FRAME.assign(c=np.nan), {"missing": "drop"}, "'c' has the most gaps"),
        (FRAME.assign(c=[1, 2, np.inf, 3]), {"missing": "drop"}, "infinite .* column 'c'"),
    ],
)
def test_bad_requests_are_explained(data, options, message):
    with pytest.raises(ValueError, match=message):
        fit(data, **options)


def test_new_rows_use_the_mean_of_the_fit():
    model = fit(W, standardize=False)
    assert_allclose(model.transform([13, 24]), [5, 0], atol=1e-12)
    assert_allclose(model.transform([[13, 24]]), [[5, 0]], atol=1e-12)
    assert_allclose(model.inverse_transform([10, 0]), [16, 28])


def test_new_rows_are_matched_by_name():
    iris = datasets.iris()
    model = fit(iris, 2)
    assert_allclose(model.transform(iris.iloc[:, ::-1]), model.scores)
    assert_allclose(model.transform(iris.iloc[7, ::-1]), model.scores[7])
    with pytest.raises(ValueError, match="no column 'sepal_length_cm'"):
        model.transform(iris.iloc[:, 1:])
    with pytest.raises(ValueError, match="is 3, but it must be 4"):
        model.transform([1, 2, 3])
    with pytest.raises(ValueError, match="is 3, but it must be 2"):
        model.inverse_transform([1, 2, 3])


@pytest.mark.parametrize("columns", [[2, 0, 1], [0, 2], [2, 1]])
def test_new_rows_are_laid_out_like_the_array(columns):
    X = datasets.iris().iloc[:, :3].to_numpy()
    model = fit(X, columns=columns)
    assert_allclose(model.transform(X), model.scores, atol=1e-12)
    assert_allclose(model.transform(X[4].tolist()), model.scores[4])
    rebuilt = model.inverse_transform(model.scores)
    assert_allclose(rebuilt, X if len(columns) == 3 else X[:, columns])
    assert_allclose(model.transform(rebuilt), model.scores, atol=1e-12)


def test_a_model_is_frozen_and_the_data_is_not():
    X = W.copy()
    model = fit(X)
    with pytest.raises(dataclasses.FrozenInstanceError):
        model.mean = 0
    with pytest.raises(ValueError, match="read-only"):
        model.scores[0] = 0
    assert_array_equal(X, W)
    assert X.flags.writeable


def test_display_says_what_was_done_and_keeps_names_as_text():
    assert "not standardized" in str(fit(W, standardize=False))
    assert "not standardized" not in str(fit(W))
    html = fit(FRAME.assign(**{"<b>$x$": "label"}), standardize=False)._repr_html_()
    assert "80.0%" in html and "&lt;b&gt;" in html and "<b>" not in html
    assert_allclose(fit(W, standardize=False).summary()["cumulative"], [0.8, 1])


def test_rows_without_names_are_refused_where_their_order_could_be_either():
    frame = datasets.iris().set_axis([*"abcd", "species"], axis=1)
    numbers = frame[list("abcd")]
    for model in (fit(data, 2, columns=list("dabc")) for data in (numbers, frame)):
        for method in (model.transform, model.distances):
            with pytest.raises(ValueError, match=r"'d', 'a', 'b', 'c'\. Pass a DataFrame"):
                method(numbers.to_numpy())
        named = pd.DataFrame(frame[list("dabc")].to_numpy(), columns=model.variables)
        assert_allclose(model.transform(named), model.scores, atol=1e-12)
        assert_allclose(model.transform(frame), model.scores, atol=1e-12)
    for names in (list("abcd"), list("da")):  # only one order is possible
        model = fit(frame, 2, columns=names)
        assert_allclose(model.transform(frame[names].to_numpy()), model.scores, atol=1e-12)
