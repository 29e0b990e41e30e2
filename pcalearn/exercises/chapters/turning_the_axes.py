"""The exercises of “Turning the axes”."""

import numpy as np

from pcalearn.exercises.kinds import Choice, Function, Numbers, Remark
from pcalearn.exercises.trials import LARGE, SMALL, TALL
from pcalearn.stages.covariance import covariance
from pcalearn.stages.directions import unit, variance_along
from pcalearn.stages.scaling import center

DIRECTIONS = [
    (SMALL, np.array([3.0, 4])),
    (TALL, np.array([1.0, -2, 2])),
    (LARGE, np.array([1.0, 0, 5, -1])),
]


def shadow_by_hand() -> Numbers:
    point, direction = np.array([7, 1]), np.array([3, 4])
    return Numbers(
        point @ unit(direction),
        "Scale the direction to length 1, then take the dot product.",
        {
            "The direction must have length 1 before you take the dot product.": point @ direction,
            "Divide by the length of the direction, not by its square.": point @ direction / 25,
            "A length comes from Pythagoras, not from adding the entries.": point @ direction / 7,
            "That is the point's distance from the origin, not its projection.": np.hypot(*point),
        },
    )


def variance_along_by_hand() -> Numbers:
    C, u = np.array([[10, 5], [5, 20]]), np.array([0.6, 0.8])
    squares, cross = u**2 @ np.diag(C), u[0] * u[1] * C[0, 1]
    return Numbers(
        u @ C @ u,
        "Multiply C by u, then take the dot product of the result with u.",
        {
            "The covariance counts too. You used only the variances.": squares,
            "The covariance appears twice in C, so its term counts twice.": squares + cross,
            "Each variance is weighted by the square of its entry of u, and the covariance counts "
            "too.": u @ np.diag(C),
            "You added the entries of Cu. Take its dot product with u.": np.sum(C @ u),
        },
    )


def the_other_axis() -> Numbers:
    variances, best = np.array([30, 20]), 45
    return Numbers(
        variances.sum() - best,
        "Which quantity stays the same when the axes turn?",
        {
            "The first axis has gained variance, and it came from the second.": variances[1],
            "That is what the first axis gained. What does that leave?": best - variances[0],
            "That is the total of both axes.": variances.sum(),
        },
    )


def write_shadows() -> Function:
    return Function(
        lambda X, direction: center(X) @ unit(direction),
        DIRECTIONS,
        "Center the table, scale the direction to length 1, and multiply.",
        {
            Remark("Center the table first.", "not_centered"): lambda X, direction: (
                X @ unit(direction)
            ),
            "Scale the direction to length 1.": lambda X, direction: center(X) @ direction,
            "The table needs centering, and the direction scaling.": lambda X, u: X @ u,
            "`*` multiplies entry by entry. A dot product is `@`.": lambda X, u: (
                center(X) * unit(u)
            ),
        },
    )


def mend_variance_along() -> Function:
    return Function(
        variance_along,
        DIRECTIONS,
        "Check that u really has length 1.",
        {"The direction does need scaling to length 1.": lambda X, u: u @ covariance(X) @ u},
        starter=lambda X, u: (u / u.sum()) @ covariance(X) @ (u / u.sum()),
    )


def round_cloud() -> Choice:
    return Choice(
        "c",
        {
            "a": "Work out the variance along (0.6, 0.8). Is it any less than along (1, 0)?",
            "b": "That wins when the covariance is positive. Here the cross term is zero.",
            "c": "The cloud is round, and one number can keep only half of its variance.",
            "d": "The variances are 9, so there is plenty of spread. Only the covariance is zero.",
        },
    )
