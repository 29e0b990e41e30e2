"""The exercises of “Covariance”."""

import numpy as np

from pcalearn.exercises.kinds import Choice, Function, Numbers, Remark
from pcalearn.exercises.replayed import pca_step
from pcalearn.exercises.trials import TABLES
from pcalearn.stages.covariance import covariance
from pcalearn.stages.scaling import center

CAFE = np.array([[10, 9], [14, 5], [16, 7], [20, 3], [20, 1]])


def covariance_by_hand() -> Numbers:
    return pca_step(
        CAFE,
        "covariance",
        "Write each day's two deviations side by side, and multiply them, keeping the signs.",
        part=(0, 1),
        expects=["divisor_n", "no_divisor"],
        slips={
            "The size is right. Look again at the signs.": -covariance(CAFE)[0, 1],
            "That is the temperature's variance. Multiply each of its deviations by the soup's.": (
                covariance(CAFE)[0, 0]
            ),
            "That is the soup's variance. Multiply each of its deviations by the temperature's.": (
                covariance(CAFE)[1, 1]
            ),
        },
    )


def covariance_matrix_by_hand() -> Numbers:
    C = covariance(CAFE)
    slips = {
        "The variance of the first column goes at the top left.": C[::-1, ::-1],
        "The diagonal holds variances, not their roots.": np.where(np.eye(2), abs(C) ** 0.5, C),
        "The variances are right. The covariance has lost its sign.": abs(C),
    }
    nudge = "The variances go on the diagonal, and the covariance in both other places."
    return pca_step(CAFE, "covariance", nudge, slips=slips)


def covariance_in_new_units() -> Numbers:
    before = covariance(CAFE)[0, 1]
    return Numbers(
        1.8 * before,
        "Start from the covariance that you found in the first exercise. What does the change do "
        "to the width of each rectangle, and to its height?",
        {
            "Adding 32 moves the mean too, so it changes no deviation.": 1.8 * before + 32,
            "Only one side of each rectangle is stretched.": 1.8**2 * before,
            "A covariance does depend on the units.": before,
        },
    )


def write_covariance() -> Function:
    return Function(
        covariance,
        TABLES,
        "Check each part: the means (one for each column), the product, and the divisor (n - 1).",
        {
            Remark("Center the columns first.", "not_centered"): lambda X: X.T @ X / (len(X) - 1),
            Remark("You divided by n. Divide by n − 1.", "divisor_n"): lambda X: np.cov(
                X.T, bias=True
            ),
            Remark("Those are sums of products. Divide by n − 1.", "no_divisor"): lambda X: (
                center(X).T @ center(X)
            ),
            Remark(
                "Z @ Z.T compares rows with rows. Put the transpose first.", "rows_as_variables"
            ): lambda X: center(X) @ center(X).T / (len(X) - 1),
        },
        forbids=["the package", "np.cov"],
    )


def mend_covariance() -> Function:
    return Function(
        covariance,
        TABLES,
        "The divisor is one less than the number of rows.",
        {
            Remark("You now have n. The divisor is n − 1.", "divisor_n"): lambda X: np.cov(
                X.T, bias=True
            )
        },
        starter=lambda X: center(X).T @ center(X) / (X.shape[1] - 1),
    )


def reading_covariances() -> Choice:
    return Choice(
        "b",
        {
            "a": "The two have different units. With rain in meters, the first would be 0.48.",
            "b": "The sign of a covariance survives any change of units. Its size does not.",
            "c": "A covariance shows that two things go together, not that one causes the other.",
            "d": "A negative covariance is a relationship too: as one rises, the other falls.",
        },
    )
