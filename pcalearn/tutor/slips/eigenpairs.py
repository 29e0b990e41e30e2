"""Slips in the polynomial, its roots, their shares, and the eigenvectors."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from pcalearn.inputs import Array
from pcalearn.tutor import sections as at
from pcalearn.tutor.matching import ties
from pcalearn.tutor.replay import Sheet, Slip, require
from pcalearn.tutor.slips.common import PCA_RESULTS, forms, unchanged
from pcalearn.tutor.slips.places import WEIGHT_SIGN
from pcalearn.tutor.slips.programs import ASCENDING, IN_ROWS, eig_order


def determinant_as(formula: str, value: Callable[[float, float, float], float]) -> Slip:
    """The determinant of a 2 × 2 matrix with a and d on its diagonal, and b off it."""

    def change(polynomial: Array, s: Sheet) -> Array:
        require(len(s.covariance) == 2)
        (a, b), (_, d) = s.covariance
        return np.r_[polynomial[:2], value(a, b, d)]

    return Slip(
        "determinant_formula", "polynomial", change,
        f"The trace is right, so look at the determinant: yours is {formula}, where a and d are "
        "the variances and b is the covariance.",
        "It should be ad − b².",
        at.EIGENVALUES,
    )  # fmt: skip


def roots_as(formula: str, value: Callable[[float, float, Array], Array]) -> Slip:
    """The quadratic formula, from the trace t, the determinant D, and the two signs of ±."""

    def change(roots: Array, s: Sheet) -> Array:
        require(len(roots) == 2)
        return value(-s.polynomial[1], s.polynomial[2], np.array([1, -1]))

    return Slip(
        "quadratic_formula", "roots", change,
        f"The quadratic formula was taken as {formula}, with t the trace and D the determinant.",
        "It is (t ± √(t² − 4D)) / 2.",
        at.EIGENVALUES,
    )  # fmt: skip


def expanded_with(weights: tuple[int, int, int]) -> Callable[[Array, Sheet], Array]:
    """det(λI − C) along the top row, with its three terms weighted so."""

    def change(polynomial: Array, s: Sheet) -> Array:
        require(len(s.covariance) == 3)
        (a, b, c), (_, d, e), (_, _, f) = s.covariance
        first = np.polymul([1, -a], [1, -d - f, d * f - e * e])
        terms = [first, [0, 0, b * b, c * e * b - b * b * f], [0, 0, -c * c, c * c * d - b * e * c]]
        return np.array(weights) @ np.array(terms)

    return change


def mirrored(polynomial: Array, s: Sheet) -> Array:
    """The polynomial whose roots are the negatives of this one's."""
    require(s.is_small)
    return polynomial * (-1) ** np.arange(len(polynomial))


def total_as(what: str, total: Callable[[Sheet], float]) -> Slip:
    return Slip(
        "wrong_total", "explained", lambda shares, s: s.eigenvalues / total(s),
        f"The eigenvalues were divided by {what}.",
        "Divide by the sum of the eigenvalues, which is the trace of C.",
        at.SHARES,
    )  # fmt: skip


def shifted_up(E: Array, s: Sheet) -> Array:
    """The solutions of the first equation of (C + λI)x = 0."""
    require(len(E) == 2)
    (a, b), _ = s.covariance
    solutions = np.array([[b, b], -a - s.variances])
    return solutions / np.linalg.norm(solutions, axis=0)


def only_in_a_tie(E: Array, s: Sheet) -> Array:
    require(np.isfinite(s.variances).all() and len(ties(s.variances)) < len(s.variances))
    return E


def in_other_order(*order: int) -> Callable[[Any, Sheet], Any]:
    return lambda ranks, s: np.r_[order, ranks[3:]].astype(int) if len(ranks) > 2 else ranks


NEGATED = Slip(
    "roots_negated", "polynomial", mirrored,
    "The roots have the wrong sign, and a variance cannot be negative.",
    "Check the sign of the term with the trace. A factor (λ − 5) has the root +5.",
    at.EIGENVALUES, is_common=True,
)  # fmt: skip

SLIPS = [
    # Eigenvalues
    *forms(
        Slip(
            "diagonal_as_eigenvalues", "eigenvalues",
            lambda values, s: np.sort(np.diag(s.covariance))[::-1],
            "The diagonal of C, the variances of the old columns, was taken for the eigenvalues.",
            "They add up to the same total, but the eigenvalues are the roots of det(C − λI).",
            at.EIGENVALUES, is_common=True,
        ),
        lambda values, s: np.diag(s.covariance),
    ),
    replace(determinant_as("ad + b²", lambda a, b, d: a * d + b * b), is_common=True),
    determinant_as("b² − ad", lambda a, b, d: b * b - a * d),
    determinant_as("ad − b", lambda a, b, d: a * d - b),
    determinant_as("ad + b", lambda a, b, d: a * d + b),
    determinant_as("ad − 2b", lambda a, b, d: a * d - 2 * b),
    determinant_as("ad", lambda a, b, d: a * d),
    determinant_as("−b²", lambda a, b, d: -b * b),
    NEGATED,
    replace(NEGATED, step="eigenvalues", change=lambda values, s: -values, only=("eigenvalues",)),
    roots_as("t ± √(t² − 4D)", lambda t, D, pm: t + pm * np.sqrt(t * t - 4 * D)),
    roots_as("t ± √(t² − 4D) / 2", lambda t, D, pm: t + pm * np.sqrt(t * t - 4 * D) / 2),
    roots_as("t / 2 ± √(t² − 4D)", lambda t, D, pm: t / 2 + pm * np.sqrt(t * t - 4 * D)),
    roots_as("(t ± √(t² + 4D)) / 2", lambda t, D, pm: (t + pm * np.sqrt(t * t + 4 * D)) / 2),
    roots_as("(t ± √(t² − D)) / 2", lambda t, D, pm: (t + pm * np.sqrt(t * t - D)) / 2),
    roots_as("(t ± √(t² − 2D)) / 2", lambda t, D, pm: (t + pm * np.sqrt(t * t - 2 * D)) / 2),
    roots_as("(t ± (t² − 4D)) / 2", lambda t, D, pm: (t + pm * (t * t - 4 * D)) / 2),
    *forms(
        Slip(
            "cofactors", "polynomial", expanded_with((1, 1, 1)),
            "A term of the 3 × 3 determinant is missing, or has the wrong sign.",
            "Along the top row there are three terms, with the signs +, −, +.",
            at.THREE_VARIABLES,
        ),
        *map(expanded_with, [(1, -1, -1), (1, 0, 0), (1, -1, 0), (1, 0, 1)]),
    ),
    *forms(
        Slip(
            "out_of_order", "order", in_other_order(0, 2, 1),
            "The components are not in the order of their eigenvalues.",
            "Put the largest first, and keep each eigenvector with its eigenvalue.",
            at.EIGENVALUES, convention_for=("eigenvalues", "explained", "eigenvectors", "scores"),
            departs_from="order",
        ),
        *(in_other_order(*order) for order in [(1, 0, 2), (1, 2, 0), (2, 0, 1)]),
    ),
    Slip(
        "eigenvalues_squared", "eigenvalues", lambda values, s: values**2,
        "The eigenvalues were squared.",
        "The eigenvalues of C are variances already. Only singular values need squaring.",
        at.SVD, needs_machine=True,
    ),
    Slip(
        "singular_values_not_squared", "eigenvalues", lambda values, s: np.sqrt(values / s.divisor),
        "The singular values were divided by n − 1 without being squared.",
        "An eigenvalue is σ² / (n − 1).",
        at.SVD, only=("eigenvalues",), needs_machine=True,
    ),
    Slip(
        "shares_for_eigenvalues", "eigenvalues", lambda values, s: values / values.sum(),
        "These are the shares of the variance.",
        "Multiply them by the total variance.",
        at.SHARES, only=("eigenvalues",),
    ),
    # Shares
    Slip(
        "share_of_kept", "explained", lambda shares, s: shares / shares[: s.k].sum(),
        "The eigenvalues were divided by the sum of only those that were kept.",
        "Divide by the sum of all of them, the total variance.",
        at.SHARES, tools='psych prints this as "Proportion Explained"', is_common=True,
        goes_unnoticed=True,
    ),
    Slip(
        "eigenvalues_for_shares", "explained", lambda shares, s: s.eigenvalues,
        "These are the eigenvalues themselves.",
        "Divide each by the sum of all of them.",
        at.SHARES,
    ),
    total_as("the sum of all the entries of C", lambda s: s.covariance.sum()),
    total_as("the largest of them", lambda s: s.eigenvalues.max()),
    total_as("their product, the determinant", lambda s: s.eigenvalues.prod()),
    total_as("the number of variables", lambda s: s.m),
    # Eigenvectors
    replace(WEIGHT_SIGN, change=lambda E, s: E * [[1], [-1]] if len(E) == 2 else E, is_common=True),
    Slip(
        "entries_swapped", "eigenvectors", lambda E, s: E[::-1] if len(E) == 2 else E,
        "Each eigenvector has its two entries swapped.",
        "Put yours back into its equation: if y = 2x, the vector is (1, 2).",
        at.EIGENVECTORS, is_common=True,
    ),
    *forms(
        Slip(
            "sorted_rows", "eigenvectors", lambda E, s: E[::-1, ::-1],
            "The rows of E were reordered, which gives each weight to the wrong variable.",
            "Test that C times each column is a multiple of it. To sort E, move whole columns.",
            at.SORTING, code="vectors[:, order]", is_common=True, needs_machine=True,
            goes_unnoticed=True,
        ),
        lambda E, s: E[:, eig_order(s)][np.argsort(eig_order(s))],
        lambda E, s: E[::-1],
    ),
    Slip(
        "equation_for_solution", "eigenvectors", lambda E, s: E[:, ::-1] if len(E) == 2 else E,
        "The numbers in the equation px + qy = 0 were taken for its solution.",
        "(p, q) is at right angles to the solution, which is (q, −p).",
        at.EIGENVECTORS,
    ),
    Slip(
        "row_for_component", "eigenvectors", lambda E, s: E.T,
        "E was read the wrong way round: each column here holds one variable's weights.",
        "Each column should hold the weights of one component.",
        at.BUILDING_E, code="pca.components_[0], or E[:, 0]", only=("eigenvectors",),
        needs_machine=True, reads_rows=True,
    ),
    Slip(
        "plus_lambda", "eigenvectors", shifted_up,
        "λ was added to the diagonal of C.",
        "Subtract it: the equations are (C − λI)x = 0.",
        at.EIGENVECTORS,
    ),
    Slip(
        "matrix_for_eigenvectors", "weights", lambda E, s: s.covariance,
        "The table was multiplied by C itself.",
        "Multiply it by E, the matrix of eigenvectors.",
        at.SCORES,
    ),
]  # fmt: skip

# These two fit so many answers that the search charges them for it.
NOT_ORTHOGONAL = Slip(
    "not_orthogonal", "eigenvectors", only_in_a_tie,
    "Some eigenvalues are tied, and the vectors chosen for them are not at right angles.",
    "Tied eigenvalues leave you a choice of directions, so choose ones that are orthogonal.",
    at.RIGHT_ANGLES, code="np.linalg.eigh", tools="np.linalg.eig does not make them orthogonal",
    convention_for=("eigenvectors",), freedom="angles",
)  # fmt: skip
NOT_UNIT_LENGTH = Slip(
    "not_unit_length", "eigenvectors", unchanged,
    "The eigenvectors lie along the right lines, but their length is not 1.",
    "Divide each by its length, the square root of the sum of its squares.",
    at.EIGENVECTORS, tools="SymPy and most pencil methods leave them at any length",
    convention_for=("eigenvectors",), departs_from="length", freedom="lengths",
)  # fmt: skip
FREE_CHOICES = [NOT_ORTHOGONAL, NOT_UNIT_LENGTH]
# Right directions need no evidence: they are accepted as readily as right work is.
OTHER_CHOICES: list[tuple[Slip, ...]] = [
    (NOT_ORTHOGONAL,),
    (NOT_UNIT_LENGTH,),
    (IN_ROWS,),
    (ASCENDING,),
]
OTHER_CHOICES += [(IN_ROWS, NOT_UNIT_LENGTH), (ASCENDING, NOT_UNIT_LENGTH)]

# Signs are never searched for: they are free in every comparison.
SIGN = Slip(
    "sign", "eigenvectors", unchanged,
    "A component points the opposite way to the book's. Both ways are correct.",
    "To match the book, multiply that column by −1.",
    at.EIGENVECTORS, tools="every program has its own rule for the signs",
    convention_for=PCA_RESULTS,
)  # fmt: skip
