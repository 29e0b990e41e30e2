"""The exercises of “Odd rows and empty cells”."""

import numpy as np

from pcalearn.exercises.kinds import Choice, Function, Numbers
from pcalearn.exercises.trials import LARGE, TALL
from pcalearn.inputs import Array
from pcalearn.model.recipe import fit
from pcalearn.stages.scaling import center


def two_distances_by_hand() -> Numbers:
    values, scores = np.array([16, 4, 2, 0.5]), np.array([4, -6, 1, 2])
    squares, whitened = scores**2, scores**2 / values
    t_squared, residual = whitened[:2].sum(), squares[2:].sum()
    return Numbers(
        [t_squared, residual],
        "T² comes from the two kept scores, and the SPE from the two dropped ones.",
        {
            "For T², divide each squared score by its eigenvalue.": [squares[:2].sum(), residual],
            "T² uses only the kept components.": [whitened.sum(), residual],
            "The SPE adds up squared scores, without dividing them.": [
                t_squared,
                whitened[2:].sum(),
            ],
            "The SPE is a squared distance, so take no root.": [t_squared, np.sqrt(residual)],
            "Both are squared distances, so take no roots.": np.sqrt([t_squared, residual]),
            "A sign slipped: the square of −6 is positive.": [whitened[0] - whitened[1], residual],
        },
        labels=["T²", "SPE"],
    )


def which_corner() -> Choice:
    return Choice(
        "c",
        {
            "a": "Overall size is ordinary, but could one score rebuild those arms and legs?",
            "b": "That is someone very large or very small, with the usual proportions.",
            "c": "The size is ordinary and the proportions are not, and PC1 sees only size.",
            "d": "T² uses only the score on size, in which long arms and short legs cancel.",
        },
    )


def logs_and_units() -> Choice:
    return Choice(
        "b",
        {
            "a": "Without logarithms it would. With them, the new unit only subtracts a constant.",
            "b": "The new unit shifts every logarithm equally, and centering removes a shift.",
            "c": "The logarithms may turn negative, but a heavier row still has a larger one.",
            "d": "The logarithms may move far from zero, but their spread is what counts.",
        },
    )


def fill_once_by_hand() -> Numbers:
    mean, u, known = np.array([10, 20]), np.array([0.6, 0.8]), 15
    score = (known - mean[0]) * u[0]
    step = score * u
    return Numbers(
        mean[1] + step[1],
        "Center the row, find its score, and walk that far along PC1.",
        {
            "That is a deviation. Add the column's mean back.": step[1],
            "That is the score. Walk that far along PC1, and add the mean back.": score,
            "That is the first guess. Now reconstruct the row.": mean[1],
            "That is the first column's reconstruction. The gap is in the second.": (
                mean[0] + step[0]
            ),
            "That is where many rounds end. Do only one.": (
                mean[1] + (known - mean[0]) * u[1] / u[0]
            ),
            "A sign slipped: the row is above the mean, so its score is positive.": (
                mean[1] - step[1]
            ),
        },
    )


def _misses(z: Array, E: Array) -> Array:
    return z - z @ E @ E.T


def _shares(parts: Array) -> Array:
    return parts / parts.sum()


def write_residual_shares() -> Function:
    return Function(
        lambda z, E: _shares(_misses(z, E) ** 2),
        [
            (center(X)[row], fit(X, k, standardize=False).eigenvectors)
            for X, k, row in [(TALL, 1, 0), (LARGE, 1, 3), (LARGE, 2, 5)]
        ],
        "Subtract the reconstruction from the row, and square each entry.",
        {
            "Those add up to the SPE. Divide each by that sum.": lambda z, E: _misses(z, E) ** 2,
            "Square each error, as the SPE does.": lambda z, E: _shares(abs(_misses(z, E))),
            "Square the errors, or they cancel.": lambda z, E: _shares(_misses(z, E)),
            "Those are shares of the row. Subtract its reconstruction first.": lambda z, E: _shares(
                z**2
            ),
        },
    )


def _rebuilt(guess: Array, k: int) -> Array:
    model = fit(guess, k, standardize=False)
    return model.inverse_transform(model.scores)


def mend_filling() -> Function:
    return Function(
        lambda guess, is_gap, k: np.where(is_gap, _rebuilt(guess, k), guess),
        [(X, np.eye(*X.shape, dtype=bool), k) for X, k in [(TALL, 1), (LARGE, 1), (LARGE, 2)]],
        "Take the gaps from the reconstruction, and the other cells from the table.",
        {
            "That is the wrong way round: it keeps the guesses and replaces the measurements.": (
                lambda guess, is_gap, k: np.where(is_gap, guess, _rebuilt(guess, k))
            ),
            "Nothing changes now. The gaps should get new values.": lambda guess, is_gap, k: guess,
        },
        starter=lambda guess, is_gap, k: _rebuilt(guess, k),
    )


def impossible_variance() -> Numbers:
    R, x = np.array([[1, 0.8, -0.6], [0.8, 1, 0.7], [-0.6, 0.7, 1]]), np.array([1, -1, 1])
    claimed = x @ R @ x
    return Numbers(
        claimed / 3,
        "Multiply R by u, and take the dot product of the result with u.",
        {
            "Check the sign. This matrix claims what no real table could.": -claimed / 3,
            "That is for (1, −1, 1), whose squared length is 3.": claimed,
            "u appears twice, so divide by √3 twice.": claimed / np.sqrt(3),
            "Each correlation counts twice, once on each side of the diagonal.": (
                x @ np.triu(R) @ x / 3
            ),
        },
        within=0.011,  # the answer is tidy, but 1/√3 gets rounded on the way
    )
