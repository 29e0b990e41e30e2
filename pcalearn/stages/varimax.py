"""Turn the kept axes so that each variable loads on few of them."""

from itertools import combinations

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pcalearn.inputs import Array, InputError, as_matrix
from pcalearn.stages.eigenpairs import fix_signs


def varimax(loadings: ArrayLike) -> Array:
    """The loadings, turned until their squares vary as much as they can down each column.

    Give a row for each variable and a column for each kept component, as `model.loadings` has.
    The columns come back with the largest sum of squares first, and each with its largest entry
    positive.

    >>> varimax([[0.7, 0.5], [0.6, -0.4]]).round(2).tolist()
    [[0.85, 0.16], [0.13, 0.71]]
    """
    if "communality" in getattr(loadings, "columns", ()):
        raise InputError("The column 'communality' holds no loadings. Pass model.loadings.")
    L = as_matrix(loadings, "loadings")
    lengths = np.linalg.norm(L, axis=1, keepdims=True)
    L = L / np.where(lengths > 0, lengths, 1)  # Kaiser's normalization: an equal say for each row
    batches = pairs_in_batches(L.shape[1])
    for _ in range(1000):
        before = L.copy()
        for i, j in batches:  # pairs that share no column can be turned at the same time
            L[:, i], L[:, j] = best_turn(L[:, i], L[:, j])
        if np.abs(L - before).max() < 1e-9:  # nothing moves any more
            break
    L = L * lengths
    return fix_signs(L[:, np.argsort(-np.sum(L**2, axis=0), kind="stable")])


def pairs_in_batches(k: int) -> list[NDArray[np.intp]]:
    """Every pair of k columns, in batches that use no column twice: the i above, the j below.

    >>> pairs_in_batches(4)[3].tolist()
    [[0, 1], [3, 2]]
    """
    pairs = np.array(list(combinations(range(k), 2)), dtype=np.intp).reshape(-1, 2)
    remainders = pairs.sum(axis=1) % k  # for each remainder, a column has at most one partner
    return [pairs[remainders == remainder].T for remainder in range(k)]


def best_turn(x: Array, y: Array) -> tuple[Array, Array]:
    """Each column of x and the same column of y, turned together by their best angle."""
    angle = best_angle(x, y)
    cos, sin = np.cos(angle), np.sin(angle)
    return cos * x + sin * y, cos * y - sin * x


def best_angle(x: Array, y: Array) -> Array:
    """For each such pair of columns, the turn in radians that makes their squares vary most."""
    u, v = x**2 - y**2, 2 * x * y
    u, v = u - u.mean(axis=0), v - v.mean(axis=0)
    sine, cosine = 2 * np.sum(u * v, axis=0), np.sum(u**2 - v**2, axis=0)
    is_flat = np.hypot(sine, cosine) < 1e-12  # then every angle is as good as any other
    return np.where(is_flat, 0, np.arctan2(sine, cosine) / 4)
