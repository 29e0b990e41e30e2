"""The geometry of a cloud of rows: its ellipse, and which rows are worth naming."""

import numpy as np
from numpy.typing import NDArray

from pcalearn.inputs import Array
from pcalearn.stages.covariance import covariance
from pcalearn.stages.eigenpairs import eigenpairs

MOST_NAMES, OUTERMOST = 60, 15  # of more rows than the first, only so many as the second are named
ELLIPSE_SHARE = 0.95  # of a group's rows, unless another is asked for
FEWEST_IN_ELLIPSE = 3  # two rows lie on a line


def circle() -> Array:
    """Points round the circle of radius 1, one in each row, ending where they began."""
    angles = np.linspace(0, 2 * np.pi, 181)
    return np.column_stack([np.cos(angles), np.sin(angles)])


def ellipse(points: Array, share: float) -> Array:
    """The outline that holds this share of a normal cloud with the points' mean and covariance."""
    # Of a normal cloud in a plane, the share 1 − exp(−r²/2) lies within r standard deviations.
    radius = np.sqrt(-2 * np.log(1 - share))
    values, E = eigenpairs(covariance(points))
    return points.mean(axis=0) + radius * circle() * np.sqrt(values.clip(0)) @ E.T


def ellipses_of(points: Array, codes: NDArray[np.intp], share: float) -> dict[int, Array]:
    """The ellipse of each group that has rows enough, under its code. Code −1 is no group."""
    sizes = np.bincount(codes[codes >= 0])
    large = np.flatnonzero(sizes >= FEWEST_IN_ELLIPSE).tolist()
    return {code: ellipse(points[codes == code], share) for code in large}


def rows_to_name(scores: Array) -> NDArray[np.intp]:
    """The positions of all the rows, or if they are too many, of the farthest from the center."""
    if len(scores) <= MOST_NAMES:
        return np.arange(len(scores))
    deviations = np.where(scores.any(axis=0), scores.std(axis=0), 1)
    return np.argsort(-np.linalg.norm(scores / deviations, axis=1), kind="stable")[:OUTERMOST]
