"""The exercises of “Rotation, and factor analysis”."""

import numpy as np

from pcalearn.exercises.kinds import Choice, Function, Numbers
from pcalearn.exercises.trials import LARGE, TALL
from pcalearn.inputs import Array
from pcalearn.model.recipe import fit
from pcalearn.stages.covariance import correlation
from pcalearn.stages.eigenpairs import eigenpairs
from pcalearn.stages.varimax import varimax


def rotate_by_hand() -> Numbers:
    loadings, Q = np.array([0.7, 0.4]), np.array([[0.8, -0.6], [0.6, 0.8]])
    return Numbers(
        loadings @ Q,
        "Take the dot product of the loadings with each new axis.",
        {
            "That turns the axes the other way. The new axes are the columns of Q.": Q @ loadings,
            "The second has the wrong sign. Its axis is (−0.6, 0.8).": loadings @ Q * [1, -1],
            "Those are the loadings before turning.": loadings,
        },
    )


def behind_the_blank() -> Numbers:
    communality, shown = 0.68, 0.8
    square = communality - shown**2
    return Numbers(
        np.sqrt(square),
        "The squares of the two loadings add up to the communality.",
        {
            "That is its square. Take the root.": square,
            "A blank is a small loading that was hidden. It need not be zero.": 0,
            "Square the loading before you subtract.": shown - communality,
            "The squares add up to the communality, not to 1.": np.sqrt(1 - shown**2),
            "It may well be negative, but we cannot tell. Give its size.": -np.sqrt(square),
        },
    )


def variance_after_rotation() -> Numbers:
    m, kept, first = 10, np.array([4.2, 1.8]), 3.3
    second = kept.sum() - first
    return Numbers(
        second / m,
        "The two components keep as much between them as they did before.",
        {
            "That is PC2's share. RC2 also has the variance that PC1 gave up.": kept[1] / m,
            "That is its variance. Divide by the total of all ten questions.": second,
            "That is its share of what was kept, not of the total.": second / kept.sum(),
            "That counts the dropped components too. Rotation leaves them out.": 1 - first / m,
        },
        other_unit=100,
    )


def one_factor_by_hand() -> Numbers:
    r12, r13, r23 = 0.72, 0.45, 0.40
    communality = r12 * r13 / r23
    return Numbers(
        np.sqrt(communality),
        "Each correlation is the product of two loadings.",
        {
            "That is its communality, the square of the loading.": communality,
            "That would be right if tests 1 and 2 had equal loadings. Use test 3.": np.sqrt(r12),
            "That is the loading of test 3.": np.sqrt(r13 * r23 / r12),
            "The size is right, but the loadings are positive.": -np.sqrt(communality),
        },
    )


def write_uniquenesses() -> Function:
    two = np.array([[0.8, 0.1], [0.6, -0.3], [0.2, 0.7]])
    three = np.array([[0.5, 0.4, -0.2], [0.9, 0, 0.1], [-0.3, 0.6, 0.3], [0.1, 0.2, 0.7]])
    return Function(
        lambda L: 1 - np.sum(L**2, axis=1),
        [(two,), (three,), (three[:, :1],)],
        "Subtract each row's sum of squares from 1.",
        {
            "Those are the communalities. A uniqueness is 1 minus the communality.": (
                lambda L: np.sum(L**2, axis=1)
            ),
            "That sums down the columns. A variable is a row: axis=1.": (
                lambda L: 1 - np.sum(L**2, axis=0)
            ),
            "Square the loadings before you add them.": lambda L: 1 - np.sum(L, axis=1),
        },
    )


def mend_rotation() -> Function:
    def rotated(X: Array, k: int, power: float) -> Array:
        # Rotated weights all tie in their sums of squares, so rounding error orders them. To get
        # the learner's order, these are the starter's own steps.
        values, E = eigenpairs(correlation(X))
        return varimax(E[:, :k] * values[:k] ** power if power else E[:, :k])

    return Function(
        lambda X, k: rotated(X, k, 0.5),
        [(TALL, 2), (LARGE, 2), (LARGE, 3)],
        "Make the loadings of the first k components, and rotate those.",
        {
            "Multiply by √λ before you rotate, not after.": (
                lambda X, k: rotated(X, k, 0) * np.sqrt(fit(X, k).eigenvalues)
            ),
            "Multiply by the square roots of the eigenvalues.": lambda X, k: rotated(X, k, 1),
            "Those are the loadings. Now rotate them.": lambda X, k: fit(X, k).loadings,
            "Keep k components first, and rotate only those.": (
                lambda X, k: varimax(fit(X).loadings)[:, :k]
            ),
        },
        free="signs",
        starter=lambda X, k: rotated(X, k, 0),
    )


def report_a_rotation() -> Choice:
    return Choice(
        "c",
        {
            "a": "The extraction method was PCA, which analyzes all the variance.",
            "b": "Rotation shares out the same total in another way. It cannot raise it.",
            "c": "That names the method, the number kept and the rotation.",
            "d": "Varimax makes the scores uncorrelated, whatever the traits are like.",
        },
    )
