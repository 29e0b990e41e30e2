"""The exercises of “How many components”."""

import numpy as np

from pcalearn.exercises.kinds import Choice, Function, Numbers
from pcalearn.stages.selection import broken_stick, choose_k, explained_variance, kaiser

VALUES = np.array([10, 5.2, 3, 1.3, 0.5])
SPECTRA = [(VALUES, 0.7), (np.array([4.0, 2, 1, 1]), 0.75), (np.array([9.0, 0.6, 0.4]), 0.5)]


def shares_by_hand() -> Numbers:
    shares = explained_variance(VALUES)
    return Numbers(
        shares[:2].sum(),
        "Add the first two eigenvalues, and divide by the sum of all five.",
        {
            "That is PC2's own share. Add PC1's.": shares[1],
            "That is PC1's own share. Add PC2's.": shares[0],
            "Use the eigenvalues, not their roots.": explained_variance(VALUES**0.5)[:2].sum(),
        },
        other_unit=100,
    )


def three_rules() -> Numbers:
    target, average, stick = choose_k(VALUES, 0.9), kaiser(VALUES), broken_stick(VALUES)
    return Numbers(
        [target, average, stick],
        "Take the rules one at a time. The total is 20, and the mean eigenvalue is 4.",
        {
            "Kaiser's threshold is the mean, which is 1 only if standardized.": [target, 4, stick],
            "For the target, that many components fall short of 90%.": [target - 1, average, stick],
            "For the stick, compare PC2's share and its piece to 3 decimals.": [target, average, 1],
        },
        labels=["keep 90%", "Kaiser", "broken stick"],
    )


def kaiser_on_noise() -> Choice:
    return Choice(
        "c",
        {
            "a": "That is the true k. But will all 40 eigenvalues be exactly 1, or below it?",
            "b": "Chance correlates many pairs of columns, and so lifts many eigenvalues.",
            "c": "The eigenvalues scatter on both sides of their mean, 1. Try it and see.",
            "d": "Their mean is 1, so they cannot all be above 1.",
        },
    )


def write_choose_k() -> Function:
    return Function(
        choose_k,
        SPECTRA,
        "Find the first running total of the shares that reaches the target.",
        {
            "Python counts positions from 0, but k counts components.": lambda values, keep: (
                choose_k(values, keep) - 1
            ),
            "Keeping exactly the target is enough: use >=, not >.": lambda values, keep: choose_k(
                values, keep + 1e-9
            ),
        },
    )


def mend_shares() -> Function:
    return Function(
        lambda values, k: explained_variance(values)[:k],
        [(VALUES, 2), (np.array([4.0, 2, 1, 1]), 3), (np.array([9.0, 0.6, 0.4]), 1)],
        "Each share is one eigenvalue over the total variance.",
        {"Return only the first k.": lambda values, k: explained_variance(values)},
        starter=lambda values, k: explained_variance(values[:k]),
    )


def impressive_share() -> Choice:
    return Choice(
        "a",
        {
            "a": "Four rows allow only three components, and two of three keep at least 67%.",
            "b": "Ask what share two components would keep if the numbers were random.",
            "c": "PCA combines all the columns. It does not pick out two of them.",
            "d": "A share of the variance says nothing about how many rows are well described.",
        },
    )
