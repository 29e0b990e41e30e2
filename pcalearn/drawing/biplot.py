"""The arrows of a biplot or a correlation circle. `plots` and a report both draw from this."""

import numpy as np

from pcalearn.inputs import Array
from pcalearn.model.result import NO_WEIGHT, Model

LONGEST_ARROW = 2.5  # in standard deviations, so that it reaches the edge of the cloud


def in_deviations(loadings: Array, model: Model) -> Array:
    """Each variable's loadings over its standard deviation. Unrotated, they are correlations."""
    return loadings / np.sqrt(np.where(model.variances > 0, model.variances, 1))[:, np.newaxis]


def stretch_for(loadings: Array) -> float:
    """What to multiply the arrows by. It is a round number, since it is printed."""
    return float(f"{LONGEST_ARROW / np.linalg.norm(loadings, axis=1).max():.2g}")


def longest_arrows(tips: Array, count: int) -> list[int]:
    """The variables to draw, in the order of the table. An arrow of no length is never one."""
    lengths = np.linalg.norm(tips, axis=1)
    longest = np.argsort(-lengths, kind="stable")[:count]
    return [j for j in sorted(longest.tolist()) if lengths[j] > NO_WEIGHT * lengths.max()]
