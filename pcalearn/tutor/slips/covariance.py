"""Slips in working out the covariance or correlation matrix."""

from typing import Any

import numpy as np

from pcalearn.inputs import Array
from pcalearn.tutor import sections as at
from pcalearn.tutor.replay import Sheet, Slip, require
from pcalearn.tutor.slips.common import forms
from pcalearn.tutor.thresholds import MOST_ROWS_AS_VARIABLES


def between_rows(table: Array, s: Sheet, scaled: bool = False) -> Array:
    """What np.cov or np.corrcoef gives for a table when rowvar=False is forgotten."""
    require(table.shape[1] > 1 and is_worth_n_by_n(s))
    return np.asarray(np.corrcoef(table) if scaled else np.cov(table))


def transpose_misplaced(C: Array, s: Sheet) -> Array:
    require(is_worth_n_by_n(s))
    return s.centered @ s.centered.T / s.divisor


def is_worth_n_by_n(s: Sheet) -> bool:
    return s.n <= MOST_ROWS_AS_VARIABLES or s.k == s.n


def as_data(C: Array, s: Sheet) -> Array:
    require(len(C) > 1)
    return np.cov(C, rowvar=False)


def with_diagonal(C: Array, diagonal: Any) -> Array:
    return np.where(np.eye(len(C)), diagonal, C)


def mean_products(s: Sheet) -> Array:
    return np.outer(s.mean / s.scale, s.mean / s.scale)


SLIPS = [
    *forms(
        Slip(
            "rows_as_variables", "covariance", lambda C, s: between_rows(s.X, s, s.is_scaled),
            "The rows were treated as the variables, which gives an n × n matrix.",
            "The variables are the columns, so pair each column with each column.",
            at.ONE_PRODUCT, code="Z.T @ Z / (n - 1), or np.cov(X, rowvar=False)",
            tools="np.cov and np.corrcoef expect the variables in rows", is_common=True,
        ),
        lambda C, s: between_rows(s.centered, s),
        transpose_misplaced,
    ),
    *forms(
        Slip(
            "shortcut_formula", "covariance", lambda C, s: C + mean_products(s),
            "The shortcut formula for a covariance was used with its factor n in the wrong place.",
            "It is (Σxy − n·x̄·ȳ) divided by {divisor}. It is safer to multiply the deviations.",
            at.PRODUCTS,
        ),
        lambda C, s: C + mean_products(s) / s.divisor,
    ),
    Slip(
        "divisor_brackets", "covariance", lambda C, s: C * s.divisor / s.n - s.ddof,
        "The sums of products were divided by n, and then 1 was subtracted.",
        "Put brackets round the divisor: (n − 1).",
        at.ONE_PRODUCT, code="Z.T @ Z / (n - 1)", is_common=True,
    ),
    *forms(
        Slip(
            "divisor_from_columns", "covariance", lambda C, s: C * s.divisor / (s.m - 1),
            "The divisor was taken from the number of columns, or of cells.",
            "Divide by {divisor}, where n is the number of rows.",
            at.DIVISOR, code="len(X) - 1",
        ),
        lambda C, s: C * s.divisor / s.m,
        lambda C, s: C * s.divisor / (s.n * s.m - 1),
    ),
    *forms(
        Slip(
            "mixed_divisors", "covariance",
            lambda C, s: with_diagonal(C * (s.n - 1) / s.n, C.diagonal()),
            "The variances and the covariances were not given the same divisor.",
            "Divide every sum of squares or of products by {divisor}.",
            at.MATRIX, tools="Excel's VAR divides by n − 1, and its COVAR by n",
        ),
        lambda C, s: with_diagonal(C, C.diagonal() * (s.n - 1) / s.n),
        lambda C, s: with_diagonal(C * s.n / (s.n - 1), C.diagonal()),
        lambda C, s: with_diagonal(C * s.divisor, C.diagonal()),
    ),
    Slip(
        "covariance_signs", "covariance", lambda C, s: with_diagonal(-C, C.diagonal()),
        "The covariance has the wrong sign.",
        "It is positive if the columns rise together, and negative if they go opposite ways.",
        at.PRODUCTS,
    ),
    Slip(
        "products_unsigned", "covariance",
        lambda C, s: abs(s.centered).T @ abs(s.centered) / s.divisor,
        "The products of the deviations were added without their signs.",
        "A negative deviation times a positive one is negative, and makes the sum smaller.",
        at.PRODUCTS,
    ),
    Slip(
        "sd_on_diagonal", "covariance", lambda C, s: with_diagonal(C, np.sqrt(C.diagonal())),
        "The diagonal holds the standard deviations.",
        "It should hold their squares, the variances.",
        at.MATRIX,
    ),
    Slip(
        "variances_swapped", "covariance", lambda C, s: with_diagonal(C, C.diagonal()[::-1]),
        "The variances have changed places on the diagonal.",
        "The variance of the first column goes at the top left.",
        at.MATRIX,
    ),
    Slip(
        "correlation_by_variances", "covariance",
        lambda C, s: with_diagonal(C / np.outer(s.scale, s.scale), C.diagonal()),
        "Each covariance was divided by the product of the two variances.",
        "Divide by the two standard deviations, which are their square roots.",
        at.CORRELATION, is_common=True,
    ),
    Slip(
        "correlation_squared", "covariance", lambda C, s: C**2 if s.is_scaled else C,
        "The correlations are squared.",
        "Use r itself, with its sign.",
        at.CORRELATION,
    ),
    Slip(
        "matrix_as_data", "covariance", as_data,
        "The covariance matrix was analyzed as if it were a table of observations.",
        "Find the eigenpairs of the matrix itself.",
        at.SORTING, code="np.linalg.eigh(C)",
        tools="scikit-learn's PCA and R's prcomp take the table, never the matrix",
        is_common=True, needs_machine=True,
    ),
]  # fmt: skip
