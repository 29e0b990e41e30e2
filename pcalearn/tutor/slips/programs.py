"""What other programs print. Each is right in its own terms, and is named as a convention."""

from dataclasses import replace
from typing import Any

import numpy as np

from pcalearn.inputs import Array
from pcalearn.stages.varimax import varimax
from pcalearn.tutor import sections as at
from pcalearn.tutor.replay import Sheet, Slip, require
from pcalearn.tutor.slips.common import PCA_RESULTS, forms, unchanged, with_gaps
from pcalearn.tutor.thresholds import MOST_ROTATED

SORTED = ("eigenvalues", "explained", "eigenvectors", "scores")
ANY_RESULT = ("centered", "covariance", "polynomial", *PCA_RESULTS)
MATRICES = ("covariance", "correlation")


def eig_order(s: Sheet) -> Any:
    """The rank of each eigenvalue, in the order in which np.linalg.eig gives them."""
    require(np.isfinite(s.covariance).all())
    return np.argsort(np.argsort(-np.linalg.eigvals(s.covariance).real))


def pairwise(C: Array, s: Sheet) -> Array:
    """Each entry from all the rows that have both of its columns."""
    X = with_gaps(s)
    has, Z = (~np.isnan(X)).astype(float), np.nan_to_num(X - np.nanmean(X, axis=0))
    counts, sums = has.T @ has, Z.T @ has
    products, squares = Z.T @ Z - sums * sums.T / counts, (Z**2).T @ has - sums**2 / counts
    return products / (np.sqrt(squares * squares.T) if s.is_scaled else counts - 1)


def rotated_loadings(s: Sheet) -> Array:
    require(2 <= s.k <= min(s.m, MOST_ROTATED) and s.pairs.values[: s.k].min() > 0)
    return varimax(s.pairs.vectors[:, : s.k] * np.sqrt(s.pairs.values[: s.k]))


def rotated_scores(T: Array, s: Sheet) -> Array:
    rotated = rotated_loadings(s)
    return np.c_[s.centered @ rotated @ np.linalg.pinv(rotated.T @ rotated), T[:, s.k :]]


def rotated_variances(values: Array, s: Sheet) -> Array:
    require(s.k < s.m or s.is_scaled)  # or they would be the diagonal of C, a likelier slip
    return np.r_[np.sum(rotated_loadings(s) ** 2, axis=0), values[s.k :]]


CUMULATIVE = Slip(
    "cumulative", "explained", lambda shares, s: shares.cumsum(),
    "These are running totals.",
    "Give each component's own share.",
    at.SHARES, tools="R and SPSS print both, and call these cumulative",
    convention_for=("explained",), is_common=True, goes_unnoticed=True,
)  # fmt: skip
ASCENDING = Slip(
    "ascending_order", "order", lambda order, s: order[::-1],
    "The components are in ascending order, with the smallest eigenvalue first.",
    "Put the largest first, and keep each eigenvector with its eigenvalue.",
    at.EIGENVALUES, tools="np.linalg.eigh gives the smallest first",
    convention_for=SORTED, departs_from="order", is_common=True, goes_unnoticed=True,
)  # fmt: skip
IN_ROWS = Slip(
    "components_in_rows", "weights", lambda E, s: E.T,
    "The eigenvectors are in the rows of E.",
    "Transpose it, so that each eigenvector is a column.",
    at.BUILDING_E, tools="scikit-learn's components_ and the SVD's Vt hold them in rows",
    convention_for=("eigenvectors",), departs_from="layout", transposes="eigenvectors",
    is_common=True, goes_unnoticed=True, reads_rows=True,
)  # fmt: skip
VARIMAX = Slip(
    "varimax", "eigenvectors", lambda E, s: np.c_[rotated_loadings(s), E[:, s.k :]],
    "The components were rotated by varimax, so they are no longer the principal ones.",
    "Ask the program for the unrotated solution.",
    at.LOADINGS, tools="psych's principal rotates unless told not to, and SPSS when asked",
    convention_for=SORTED, only=("eigenvectors",), is_common=True, needs_machine=True,
    within=0.005,  # they stop turning a little early
)  # fmt: skip

SLIPS = [
    # Scaling and divisors
    Slip(
        "standardized", "is_scaled", lambda is_scaled, s: is_scaled or s.table is not None,
        "The columns were standardized, but this problem only centers them.",
        "Leave out the division by the standard deviations.",
        at.WHICH_MATRIX,
        tools="pcalearn, statsmodels, SPSS, psych and FactoMineR standardize unless told not to",
        convention_for=ANY_RESULT, is_common=True, departs_from="scaling", shows_scale=True,
    ),
    Slip(
        "standardized", "is_scaled", lambda is_scaled, s: is_scaled or s.table is None,
        "The matrix was turned into correlations, but this problem uses it as it is.",
        "Work with the covariances themselves.",
        at.WHICH_MATRIX, convention_for=("polynomial", *PCA_RESULTS), departs_from="scaling",
        only=("polynomial", "eigenvalues", "explained"), is_common=True,
    ),
    Slip(
        "not_standardized", "is_scaled", lambda _, s: False,
        "The columns were only centered, but this problem standardizes them.",
        "Divide each centered column by its standard deviation.",
        at.WHICH_MATRIX, code="Z / X.std(axis=0, ddof=1), with the axis given",
        tools="scikit-learn's PCA never standardizes, and R's prcomp does only when asked",
        convention_for=ANY_RESULT, is_common=True, departs_from="scaling",
    ),
    Slip(
        "divisor_n", "covariance", lambda C, s: C * s.divisor / s.n,
        "The sums of squares or products were divided by n.",
        "Divide by n − 1, one less than the number of rows.",
        at.DIVISOR, tools="R's princomp, FactoMineR, NumPy's var and Excel's COVAR divide by n",
        convention_for=("covariance", "polynomial", *PCA_RESULTS), is_common=True,
        departs_from="divisor",
    ),
    Slip(
        "sd_divisor_n", "scale",
        lambda sd, s: sd * np.sqrt(s.divisor / s.n) if s.is_scaled else sd,
        "The standard deviations used for standardizing were computed with the divisor n.",
        "Use n − 1 for them.",
        at.DIVISOR, code="X.std(axis=0, ddof=1)",
        tools="NumPy's std, scikit-learn's StandardScaler, statsmodels, R's princomp and "
        "FactoMineR divide by n",
        convention_for=("centered", "polynomial", *PCA_RESULTS), is_common=True,
        departs_from="divisor",
    ),
    Slip(
        "divisor_n_minus_1", "covariance", lambda C, s: C * s.divisor / (s.n - 1),
        "The sums of squares or products were divided by n − 1, as in this book.",
        "Your problem asks for the divisor n.",
        at.DIVISOR, convention_for=("covariance", "polynomial", *PCA_RESULTS), is_common=True,
        departs_from="divisor",
    ),
    Slip(
        "no_divisor", "covariance", lambda C, s: C * s.divisor,
        "The sums of squares or products were not divided by anything.",
        "Divide them by {divisor}.",
        at.MATRIX, tools="statsmodels leaves the divisor out, and so does the SVD",
        convention_for=PCA_RESULTS, is_common=True, goes_unnoticed=True, departs_from="divisor",
    ),
    Slip(
        "pairwise_deletion", "covariance", pairwise,
        "Each covariance was computed from all the rows that have both of its columns.",
        "First drop every row that has a gap, so that all entries come from the same rows.",
        at.GAPS,
        tools='pandas\' cov and corr do this, as does R with use = "pairwise", and SPSS when asked',
        convention_for=(*MATRICES, *PCA_RESULTS), needs_machine=True,
    ),
    *forms(
        Slip(
            "one_triangle", "covariance", lambda C, s: np.tril(C),
            "Only one triangle of the matrix is filled in.",
            "It is symmetric, so copy each entry to its mirror image.",
            at.MATRIX, tools="Excel's Analysis ToolPak prints only the lower one",
            convention_for=MATRICES, departs_from="layout", only=MATRICES, is_common=True,
        ),
        lambda C, s: np.triu(C),
    ),
    # Eigenvalues and shares
    ASCENDING,
    Slip(
        "unsorted", "order", lambda order, s: eig_order(s),
        "The components are not sorted by their eigenvalues.",
        "Put the largest first, and keep each eigenvector with its eigenvalue.",
        at.SORTING, code="order = np.argsort(-values), then values[order] and vectors[:, order]",
        tools="np.linalg.eig promises no order",
        convention_for=SORTED, departs_from="order", is_common=True, needs_machine=True,
        goes_unnoticed=True,
    ),
    Slip(
        "sd_for_variance", "eigenvalues", lambda values, s: np.sqrt(values),
        "The square roots of the eigenvalues were used, and those are standard deviations.",
        "Square them to get the variances.",
        at.SHARES, tools="R's prcomp and princomp report standard deviations",
        convention_for=("eigenvalues",), is_common=True, goes_unnoticed=True,
    ),
    Slip(
        "sums_under_loadings", "eigenvalues", lambda values, s: np.ones(len(values)),
        "These come from the sums of squares of unit eigenvectors, which are always 1.",
        "Use the eigenvalues, which summary() shows as standard deviations and proportions.",
        at.SHARES, tools='R prints "SS loadings" and "Proportion Var" under princomp\'s loadings',
        convention_for=("eigenvalues", "explained"), needs_machine=True,
    ),
    CUMULATIVE,
    replace(CUMULATIVE, change=lambda shares, s: np.r_[shares.cumsum()[1:], 1],
        goes_unnoticed=False),
    Slip(
        "percent", "explained", lambda shares, s: 100 * shares,
        "The shares are in percent.",
        "Divide by 100, so that each lies between 0 and 1.",
        at.SHARES, tools="SPSS, FactoMineR and many reports use percent",
        convention_for=("explained", "cumulative"), is_common=True, goes_unnoticed=True,
    ),
    # Eigenvectors
    IN_ROWS,
    Slip(
        "scaled_by_sqrt_eigenvalue", "eigenvectors", lambda E, s: E * np.sqrt(s.variances),
        "Each eigenvector is multiplied by the square root of its eigenvalue: these are loadings.",
        "Divide each column by its length.",
        at.LOADINGS, tools="SPSS, psych and FactoMineR's var$coord give directions this way",
        convention_for=("eigenvectors",), departs_from="length", is_common=True,
        goes_unnoticed=True,
        shows_scale=True,
    ),
    Slip(
        "correlations_with_scores", "eigenvectors",
        lambda E, s: E * np.sqrt(s.variances / s.covariance.diagonal()[:, np.newaxis]),
        "These are the correlations of the variables with the components.",
        "Multiply each row by its standard deviation, and divide each column by its length.",
        at.LOADINGS, tools="FactoMineR's var$cor, and SPSS's rescaled component matrix",
        convention_for=("eigenvectors",), only=("eigenvectors",), needs_machine=True,
    ),
    Slip(
        "score_coefficients", "eigenvectors", lambda E, s: E / np.sqrt(s.variances),
        "Each eigenvector is divided by the square root of its eigenvalue.",
        "Divide each column by its length.",
        at.WHITENING, tools="SPSS calls these score coefficients, and psych calls them weights",
        convention_for=("eigenvectors",), only=("eigenvectors",), needs_machine=True,
    ),
    Slip(
        "contributions", "eigenvectors", lambda E, s: 100 * E**2,
        "These are the squares of the weights, in percent, so their signs are gone.",
        "Take the eigenvectors themselves.",
        at.LOADINGS, tools="FactoMineR prints them as var$contrib, and keeps E in svd$V",
        convention_for=("eigenvectors",), only=("eigenvectors",), needs_machine=True,
    ),
    Slip(
        "squared_cosines", "eigenvectors",
        lambda E, s: E**2 * s.variances / s.covariance.diagonal()[:, np.newaxis],
        "These are the shares of each variable that the components keep.",
        "Take the eigenvectors themselves.",
        at.LOADINGS, tools="FactoMineR prints them as var$cos2, and keeps E in svd$V",
        convention_for=("eigenvectors",), only=("eigenvectors",), needs_machine=True,
    ),
    VARIMAX,
    replace(VARIMAX, step="eigenvalues", change=rotated_variances, only=SORTED[:2]),
    replace(VARIMAX, step="scores", change=rotated_scores, only=("scores",)),
    *forms(
        Slip(
            "small_left_blank", "eigenvectors", lambda E, s: E * (abs(E) >= 0.1),
            "The small entries were left blank, and a blank is not a zero.",
            "Have the program print them all.",
            at.LOADINGS,
            tools="R's princomp and psych hide loadings below 0.1, and SPSS can be told to",
            convention_for=("eigenvectors",), only=("eigenvectors",), is_common=True,
            needs_machine=True,
        ),
        lambda E, s: E * (abs(E) >= 0.3),
        lambda E, s: E * (abs(E) >= 0.4),
    ),
    # Scores
    Slip(
        "whitened", "scores", lambda T, s: T / np.sqrt(s.variances),
        "The scores are whitened: each column is divided by the square root of its eigenvalue.",
        "Leave that step out, or multiply each column by that root.",
        at.WHITENING,
        tools="SPSS, psych and statsmodels whiten by default, and scikit-learn with whiten=True",
        convention_for=("scores",), is_common=True, goes_unnoticed=True, shows_scale=True,
    ),
    Slip(
        "scores_in_rows", "scores", unchanged,
        "The scores have a column for each observation.",
        "Transpose them, so that each observation has a row, as in X.",
        at.SCORES, tools="texts that keep observations in columns write them this way",
        convention_for=("scores",), departs_from="layout", only=("scores",), transposes="scores",
    ),
]  # fmt: skip
