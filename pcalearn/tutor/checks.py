"""The checks that a teacher runs on an answer. Right work passes them, however it was rounded."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from pcalearn.inputs import Array
from pcalearn.tutor.replay import Sheet


@dataclass(frozen=True)
class Check:
    """Something that is true of every right answer, and how to say that it holds or fails."""

    measure: Callable[[Array, Sheet], Any]  # the same for every answer that passes
    holds: str
    fails: str  # what is wrong, and where to look
    needs: tuple[str, ...] = ()  # the axes that the answer must give in full, and "centering"
    # Where most wrong answers pass too, passing is no evidence for a cause.
    survives_slips: Callable[[Sheet], bool] = lambda s: False


def off_diagonal(A: Array) -> Array:
    return A[np.triu_indices(len(A), 1)]


def turned_by_C(E: Array, s: Sheet) -> Array:
    """The part of C times each column that is not along that column."""
    return s.covariance @ E - E * np.sum(E * (s.covariance @ E), axis=0) / np.sum(E**2, axis=0)


def unlike_other_rows(T: Array, s: Sheet) -> Array:
    """How far each entry is from what the weights that give the other rows would give."""
    Q = np.linalg.qr(np.c_[np.ones(len(T)), s.centered[: len(T)]]).Q
    freedom = 1 - np.sum(Q**2, axis=1, keepdims=True)
    is_free = freedom > 1e-9  # among few rows, the others may say nothing about one
    return np.where(is_free, T - Q @ (Q.T @ T), 0) / np.sqrt(np.where(is_free, freedom, 1))


ADD_UP_TO_ZERO = Check(
    lambda A, s: A.sum(axis=0), "each column adds up to zero",
    "Each column should add up to zero, and one of yours does not.", ("rows", "centering"),
)  # fmt: skip
SAME_WEIGHTS = Check(
    unlike_other_rows, "every row was worked in the same way",
    "Every row should come from the same formula, but no one formula gives all of yours.",
)  # fmt: skip
DESCENDING = Check(
    lambda x, s: np.maximum(np.diff(x), 0), "the largest comes first",
    "They should be in order from the largest down, and yours are not.",
)  # fmt: skip
SYMMETRIC = Check(
    lambda C, s: C - C.T, "the matrix is symmetric",
    "Each covariance appears twice, so the matrix should be symmetric, and yours is not.",
)  # fmt: skip
UNIT_DIAGONAL = Check(
    lambda R, s: R.diagonal(), "the diagonal is all ones",
    "The diagonal is not all ones, so look at the standard deviations.",
)  # fmt: skip
AT_MOST_ONE = Check(
    lambda R, s: np.maximum(abs(R), 1), "every entry lies between −1 and 1",
    "A correlation lies between −1 and 1, and one of yours does not.",
)  # fmt: skip
NOT_NEGATIVE = Check(
    lambda x, s: np.minimum(x, 0), "none is negative",
    "One is negative, but a variance cannot be. Look at the signs in the polynomial.",
)  # fmt: skip
TRACE = Check(
    lambda x, s: x.sum(), "they add up to the trace of C",
    "They should add up to the trace of C, the sum of its diagonal, and yours do not.",
    ("components",), lambda s: s.standardize,
)  # fmt: skip
DETERMINANT = Check(
    lambda x, s: x.prod(), "they multiply to the determinant of C",
    "They should multiply to the determinant of C, and yours do not.", ("components",),
)  # fmt: skip
ARE_SHARES = Check(
    lambda x, s: x - x.clip(0, 1),
    "each lies between 0 and 1",
    "A share is a part of the whole, so it cannot be negative or more than 100%.",
)
ADD_UP_TO_ONE = Check(
    lambda x, s: x.sum(), "they add up to 1",
    "The shares should add up to 100%, and yours do not.", ("components",), lambda s: True,
)  # fmt: skip
UNIT_LENGTH = Check(
    lambda E, s: np.linalg.norm(E, axis=0), "each column has length 1",
    "Each column should have length 1, and one of yours does not.", survives_slips=lambda s: True,
)  # fmt: skip
RIGHT_ANGLES = Check(
    lambda E, s: off_diagonal(E.T @ E), "the columns are at right angles",
    "The columns should be at right angles, and yours are not.", survives_slips=lambda s: True,
)  # fmt: skip
KEPT_ON_ITS_LINE = Check(
    turned_by_C, "C times each column is a multiple of it",
    "C times an eigenvector gives a multiple of it, and that fails for one of your columns.",
)  # fmt: skip
UNCORRELATED = Check(
    lambda T, s: off_diagonal(T.T @ T), "the columns are uncorrelated",
    "Columns of scores should be uncorrelated. Yours are not, so look at the eigenvectors.",
    ("rows", "centering"),
)  # fmt: skip
VARIANCES = Check(
    lambda T, s: T.std(axis=0), "each column's variance is its eigenvalue",
    "The variance of each column should be its eigenvalue, so look at the eigenvectors.",
    ("rows", "centering"),
)  # fmt: skip
SAME_MEANS = Check(
    lambda X, s: X.mean(axis=0), "the columns have the means of the table",
    "The rebuilt columns should have the table's means, and yours do not.", ("rows", "centering"),
)  # fmt: skip
