"""The exercises of “When PCA misleads”."""

import numpy as np

from pcalearn.exercises.kinds import Choice, Function, Numbers
from pcalearn.exercises.trials import LARGE, TABLES, TALL
from pcalearn.model.recipe import fit


def share_of_an_outlier() -> Numbers:
    scores = np.array([-1] * 9 + [9])
    share = scores[-1] ** 2 / np.sum(scores**2)
    return Numbers(
        share,
        "Compare the last row's square with the sum of all the squares.",
        {
            "That is its share of the distances. Variance squares them.": 9 / abs(scores).sum(),
            "That is its share of the rows, but rows do not count equally.": 1 / len(scores),
        },
        other_unit=100,
    )


def shares_of_a_ring() -> Numbers:
    angles = np.linspace(0, 2 * np.pi, 12, endpoint=False)
    ring = np.column_stack([np.cos(angles), np.sin(angles)])
    return Numbers(
        fit(ring, standardize=False).explained[0],
        "Compare the variance across with the variance up.",
        {
            "The angle is not a projection on a straight line, so PCA cannot find it.": 1,
        },
        other_unit=100,
    )


def least_steady() -> Choice:
    return Choice(
        "b",
        {
            "a": "Its eigenvalue is over twice the next, so luck is unlikely to turn it far.",
            "b": "With 4.1 against 3.9, luck decides which direction of their plane wins.",
            "c": "Small is not the same as unsteady. No other eigenvalue is near this one.",
            "d": "Divide each eigenvalue by the next. Which ratio is nearest to 1?",
        },
    )


def write_row_shares() -> Function:
    return Function(
        lambda T: T**2 / np.sum(T**2, axis=0),
        [(fit(X).scores,) for (X,) in TABLES],
        "Each column of the result should add up to 1.",
        {
            "Divide each column by its own sum: axis=0.": lambda T: T**2 / np.sum(T**2),
            "Variance uses squares, not sizes.": lambda T: abs(T) / abs(T).sum(axis=0),
        },
    )


def mend_leak() -> Function:
    return Function(
        lambda train, test: fit(train, 2).transform(test),
        [
            (LARGE[:8], LARGE[8:]),
            (LARGE[3:], LARGE[:3]),
            (np.vstack([TALL, TALL + 1]), TALL[:3] * 2),
        ],
        "Fit on one set of rows, and transform the other.",
        {"Now the test rows choose the axes alone.": lambda train, test: fit(test, 2).scores},
        free="signs",
        starter=lambda train, test: fit(np.vstack([train, test]), 2).transform(test),
    )


def overlapping_groups() -> Choice:
    return Choice(
        "c",
        {
            "a": "These two components cannot. The others have not been looked at.",
            "b": "The 10% is a share of the variance, not of the patients or of the information.",
            "c": "Variance is not information. A small component may separate them.",
            "d": "An outlier would show as a lone point. Overlap needs no such cause.",
        },
    )
