"""Slips by which another table is analyzed than the one that was given."""

from typing import Any

import numpy as np

from pcalearn.inputs import Array
from pcalearn.tutor import sections as at
from pcalearn.tutor.replay import Sheet, Slip, require
from pcalearn.tutor.slips.common import PCA_RESULTS, forms, with_gaps


def gaps_filled(s: Sheet, share_of_mean: float) -> Array:
    X = with_gaps(s)
    return np.where(np.isnan(X), share_of_mean * np.nanmean(X, axis=0), X)


def ranks(X: Array) -> Array:
    """Each value's place in its column, with equal values sharing theirs."""
    places = [np.sort(x).searchsorted(x) + np.sort(x).searchsorted(x, "right") for x in X.T]
    return (np.transpose(places) + 1) / 2


def rows_standardized(X: Array) -> Array:
    require(X.shape[1] > 1)
    return ((X.T - X.mean(axis=1)) / X.std(axis=1, ddof=1)).T


def replaced_by(name: str, change: Any, what: str, tools: str = "") -> Slip:
    """Another table in place of X, which is then only centered."""
    return Slip(
        name, "X", lambda X, s: change(X), what,
        "Work on the measurements as they are given, one column at a time.",
        at.STANDARDIZING, tools=tools, needs_machine=True,
    )  # fmt: skip


SLIPS = [
    Slip(
        "first_row_lost", "X", lambda X, s: X[1:],
        "The first row was left out, as happens when it is read as a header.",
        "Count the rows that you used.",
        at.DATA, code="pd.read_csv(file, header=None)", is_common=True, needs_machine=True,
        goes_unnoticed=True,
    ),
    *forms(
        Slip(
            "row_numbers_analyzed", "X", lambda X, s: np.c_[np.arange(1, len(X) + 1), X],
            "A column of row numbers was analyzed as one more variable.",
            "Leave it out.",
            at.DATA, is_common=True, needs_machine=True, goes_unnoticed=True,
        ),
        lambda X, s: np.c_[X, np.arange(1, len(X) + 1)],
    ),
    *forms(
        Slip(
            "summary_row_analyzed", "X", lambda X, s: np.r_[X, [X.mean(axis=0)]],
            "A row of means or totals was analyzed as one more observation.",
            "Leave it out.",
            at.DATA, needs_machine=True,
        ),
        lambda X, s: np.r_[X, [X.sum(axis=0)]],
    ),
    Slip(
        "gaps_as_zeros", "X", lambda X, s: gaps_filled(s, 0),
        "The gaps were filled with zeros.",
        "Leave out the rows that have a gap.",
        at.GAPS,
    ),
    Slip(
        "gaps_as_means", "X", lambda X, s: gaps_filled(s, 1),
        "Each gap was filled with its column's mean.",
        "Leave out the rows that have a gap.",
        at.GAPS, tools="FactoMineR does this, with a warning, and SPSS when asked",
        convention_for=("covariance", "correlation", *PCA_RESULTS),
    ),
    *forms(
        Slip(
            "table_reshaped", "X", lambda X, s: X.reshape(X.shape[::-1]).T,
            "The numbers were poured into the table column by column, not row by row, or the "
            "reverse.",
            "Print the table, and compare it with the original.",
            at.DATA, tools="R's matrix fills by columns unless byrow = TRUE", needs_machine=True,
        ),
        lambda X, s: X.T.reshape(X.shape),
    ),
    Slip(
        "columns_sorted", "X", lambda X, s: np.sort(X, axis=0),
        "Each column was sorted on its own, which breaks up the rows.",
        "Keep each row's values together.",
        at.PRODUCTS,
    ),
    *forms(
        replaced_by("logarithms", np.log, "The logarithms of the measurements were analyzed."),
        lambda X, s: np.log10(X),
        lambda X, s: np.log1p(X),
    ),
    replaced_by("ranks", ranks, "The ranks were analyzed, as in Spearman's correlation."),
    replaced_by(
        "rows_normalized", lambda X: X / np.linalg.norm(X, axis=1, keepdims=True),
        "Each row was scaled to length 1.", "scikit-learn's normalize does this",
    ),
    replaced_by(
        "rows_standardized", rows_standardized,
        "Each row was standardized.",
    ),
]  # fmt: skip
