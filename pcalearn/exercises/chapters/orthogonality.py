"""The exercises of “Orthogonality”."""

import numpy as np

from pcalearn.exercises.kinds import Choice, Function, Numbers
from pcalearn.exercises.trials import LARGE, SMALL, TALL
from pcalearn.inputs import Array
from pcalearn.stages.directions import rotation, unit
from pcalearn.stages.orthogonality import is_orthonormal
from pcalearn.stages.scaling import center


def the_second_direction() -> Numbers:
    first = unit([5, 12])
    return Numbers(
        rotation(90) @ first,
        "Its dot product with the first should be 0, and its length 1.",
        {
            "Swapping the entries is half of it. Is the dot product zero?": first[::-1],
            "Changing a sign is half of it. Is the dot product zero?": first * [1, -1],
            "That is at right angles. Now scale it to length 1.": [12, -5],
            "That lies along the same line as the first.": first,
        },
        free="signs",
    )


def variance_of_a_mixture() -> Numbers:
    values, coefficients = np.array([9, 4, 1]), np.array([2, 2, 1]) / 3
    return Numbers(
        coefficients**2 @ values,
        "The variance is a weighted average of the eigenvalues. What are the weights?",
        {
            "Square the coefficients, so that the weights add up to 1.": coefficients @ values,
            "The three eigenvalues do not have equal weights.": values.mean(),
            "Square the coefficients, but not the eigenvalues.": coefficients**2 @ values**2,
        },
        within=0.01,  # 2/3 is rounded before it is squared
    )


def covariance_of_scores() -> Numbers:
    C = np.array([[5, 2], [2, 2]])
    values = np.linalg.eigvalsh(C)[::-1]
    return Numbers(
        np.diag(values),
        "Proof 2 gives the entries off the diagonal. What is the variance along an eigenvector?",
        {
            "That is the covariance of the old columns. Turning the axes changes it.": C,
            "The scores are uncorrelated, but their variances are not 1.": np.eye(2),
            "The zeros are right. The variances change too.": np.diag(np.diag(C)),
            "PC1 is the one with the larger variance.": np.diag(values[::-1]),
        },
        is_symmetric=True,
    )


def _errors(Z: Array, u: Array) -> Array:
    return np.asarray(np.sum(Z**2, axis=1) - (Z @ u) ** 2)


def write_squared_errors() -> Function:
    return Function(
        _errors,
        [(center(X), unit(np.arange(1, X.shape[1] + 1))) for X in (SMALL, TALL, LARGE)],
        "For each row, squared error = squared distance − squared score.",
        {
            "Those are the errors. Give their squares.": lambda Z, u: np.sqrt(_errors(Z, u)),
            "Those are the squared scores, the part that is kept.": lambda Z, u: (Z @ u) ** 2,
            "Give one number for each row: sum with axis=1.": lambda Z, u: _errors(Z, u).sum(),
        },
    )


def mend_orthonormal() -> Function:
    tall = np.array([[2, 2], [2, -1], [1, -2]]) / 3
    return Function(
        is_orthonormal,
        [(rotation(30),), (tall,), (2 * tall,), (tall.T,), (np.array([[1, 0.6], [0, 0.8]]),)],
        "Which product holds the dot products of the columns, and what size is it?",
        {
            "That checks the lengths, but not the right angles.": lambda E: np.allclose(
                np.diag(E.T @ E), 1
            )
        },
        starter=lambda E: np.allclose(E @ E.T, np.eye(len(E))),
    )


def what_pca_promises() -> Choice:
    return Choice(
        "d",
        {
            "a": "That is independence. The points of a U have uncorrelated scores too.",
            "b": "Every rotation has orthogonal axes, but most give correlated scores.",
            "c": "The original columns are usually correlated. That is what PCA makes use of.",
            "d": "Uncorrelated rules out a straight-line trend, and nothing more.",
        },
    )
