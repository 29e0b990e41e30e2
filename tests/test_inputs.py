from fractions import Fraction

import numpy as np
import pytest

import pcalearn as pl
from pcalearn.inputs import InputError, worded
from tests.samples import W

BAD_TABLES = {
    "empty": ([], "empty"),
    "no columns": (np.empty((3, 0)), "empty"),
    "one row": ([[1, 2]], "only one row"),
    "flat": ([1, 2, 3], "two-dimensional"),
    "three-dimensional": (np.ones((2, 2, 2)), "two-dimensional"),
    "ragged": ([[1, 2], [3, 4], [5]], "row 0 has length 2, row 2 has 1"),
    "text": ([[1, 2], [3, "four"]], "text 'four' at row 1, column 1"),
    "file name": ("marks.csv", "text 'marks.csv'"),
    "NaN": ([[1, 2], [np.nan, 4]], "missing value .* row 1, column 0"),
    "None": ([[1, 2], [None, 4]], "missing value .* row 1, column 0"),
    "masked": (np.ma.masked_equal([[1, 2], [3, -99]], -99), "missing value .* row 1, column 1"),
    "infinity": ([[1, np.inf], [3, 4]], "infinite value at row 0, column 1"),
    "complex": ([[1, 2], [3, 4j]], "complex number 4j at row 1, column 1"),
    "huge": (W * 1e200, "too large"),
    "tiny": (W * 1e-200, "too small"),
}


@pytest.mark.parametrize("function", [pl.center, pl.correlation, pl.parallel_analysis, pl.fit])
@pytest.mark.parametrize(("data", "message"), BAD_TABLES.values(), ids=BAD_TABLES)
def test_a_bad_table_is_named(function, data, message):
    with pytest.raises(ValueError, match=message):
        function(data)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: pl.covariance(pl.datasets.iris()), "'setosa' at row 0, column 'species'"),
        (lambda: pl.covariance(pl.datasets.digits()), "labels in column 'digit'"),
        (lambda: pl.eigenpairs(W), "must be square"),
        (lambda: pl.eigenpairs([[0, -1], [1, 0]]), r"not symmetric: entry \[0, 1\] is -1"),
        (lambda: pl.eigenpairs([[1e12, 0, 0], [0, 4, 1], [0, 2, 4]]), "not symmetric"),
        (lambda: pl.eigenpairs([[1]], "svd"), "Choose from polynomial"),
        (lambda: pl.project(W, np.eye(3)), "rows in E is 3, but it must be 2"),
        (lambda: pl.reconstruct(W, [[1], [0]]), "columns in E is 1, but it must be 2"),
        (lambda: pl.variance_along(W, [0, 0]), "not all zero"),
        (lambda: pl.variance_along(W, [1, 0, 0]), "is 3, but it must be 2"),
        (lambda: pl.rotation(np.nan), "missing value"),
        (lambda: pl.rotation([1, 2]), "one number"),
        (lambda: pl.explained_variance([3, -1]), "negative"),
        (lambda: pl.explained_variance([0, 0]), "no variation"),
        (lambda: pl.kaiser(np.eye(2)), "flat list"),
        (lambda: pl.choose_k([3, 1], 95), "keep=0.95"),
        (lambda: pl.choose_k([3, 1], 0), "above 0"),
        (lambda: pl.parallel_analysis(W, rounds=0), "rounds must be"),
        (lambda: pl.parallel_analysis(np.ones((3, 2))), "no variation"),
    ],
)
def test_other_bad_input_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_fractions_are_numbers():
    assert pl.center([[Fraction(1, 2)], [Fraction(3, 2)]]).tolist() == [[-0.5], [0.5]]


def test_what_eig_gives_as_complex_is_taken_as_real():
    values, E = (x.astype(complex) for x in np.linalg.eig([[36, 24], [24, 22]]))
    assert pl.choose_k(values, keep=0.9) == pl.kaiser(values) == pl.broken_stick(values) == 1
    assert pl.explained_variance([3, 1 + 1e-17j]).tolist() == [0.75, 0.25]
    assert pl.is_orthonormal(E) and pl.project([[4, 3]], E).dtype == np.float64
    assert pl.characteristic_polynomial(np.eye(2, dtype=complex)) == [1, -2, 1]
    with pytest.raises(InputError, match="complex number"):
        pl.choose_k(np.linalg.eigvals([[1, -1], [1, 1]]))


def test_an_error_carries_the_option_that_it_suggests():
    with pytest.raises(InputError, match='or pass missing="drop" to leave') as caught:
        pl.fit([[1, 2], [None, 3], [4, 1]])
    parts = caught.value.args
    assert "pass --missing drop to" in worded(parts, lambda x: f"--{x.option} {x.value}")
    assert worded(parts, lambda _: "").endswith("Fill the gaps.")
