"""The exercises of “Reading the result”."""

import numpy as np

from pcalearn.exercises.kinds import Choice, Function, Numbers
from pcalearn.exercises.trials import TABLES
from pcalearn.model.recipe import fit


def loadings_by_hand() -> Numbers:
    weight, value = 0.45, 4
    return Numbers(
        weight * np.sqrt(value),
        "For standardized data, that correlation is the loading.",
        {
            "That is the weight. The loading also involves the eigenvalue.": weight,
            "A correlation cannot exceed 1. Use the square root of the eigenvalue.": weight * value,
            "Multiply by the square root of the eigenvalue; do not divide.": weight / value**0.5,
        },
    )


def share_of_a_variable() -> Numbers:
    loadings = np.array([0.3, -0.4])
    return Numbers(
        np.sum(loadings**2),
        "A variable's squared loadings share out its variance.",
        {
            "That is the length of its arrow. Variances are squares.": np.linalg.norm(loadings),
            "Square the loadings before you add them.": np.abs(loadings).sum(),
            "Square the loadings first, and the minus sign will go.": loadings.sum(),
        },
        other_unit=100,
    )


def predict_the_unit() -> Choice:
    return Choice(
        "b",
        {
            "a": "Its variance shrinks by a factor of a million, to less than any other column's.",
            "b": "PC1 follows whichever column now has the largest variance.",
            "c": "The other three still have very different variances.",
            "d": "Only dividing each column by its own standard deviation would do that.",
        },
    )


def write_correlations() -> Function:
    models = [fit(X, 2, standardize=False) for (X,) in TABLES]
    return Function(
        lambda E, values, sd: E * np.sqrt(values) / sd[:, None],
        [(x.eigenvectors, x.eigenvalues, np.sqrt(x.variances)) for x in models],
        "Multiply each column by its √λ, and divide each row by its variable's standard deviation.",
        {
            "Those are loadings. Now divide by the standard deviations.": lambda E, values, sd: (
                E * np.sqrt(values)
            ),
            "Take the roots of the eigenvalues.": lambda E, values, sd: E * values / sd[:, None],
        },
    )


def mend_loadings() -> Function:
    return Function(
        lambda E, values: E * np.sqrt(values),
        [(fit(X).eigenvectors, fit(X).eigenvalues) for (X,) in TABLES],
        "The squares in each column of loadings should add up to its eigenvalue.",
        {
            "Those are the weights. A loading also uses the eigenvalue.": lambda E, values: E,
            "Multiply by the roots; do not divide.": lambda E, values: E / np.sqrt(values),
        },
        starter=lambda E, values: E * values,
    )


def reading_a_biplot() -> Choice:
    return Choice(
        "d",
        {
            "a": "A small angle means that only for long arrows. These point out of the page.",
            "b": "The length of an arrow is about one variable, not about the pair.",
            "c": "Short arrows are badly shown. That does not make them unrelated to each other.",
            "d": "Eight ninths of each variable lies in components that the picture leaves out.",
        },
    )
