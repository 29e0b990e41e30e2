"""Choose k, the number of components to keep."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pcalearn.inputs import Array, as_count, as_share, as_variances, varying_columns
from pcalearn.stages import scaling

ROUNDING = 1e-12  # shares closer than this count as equal


def explained_variance(eigenvalues: ArrayLike) -> Array:
    """Each eigenvalue's share of the total.

    >>> explained_variance([6, 3, 1]).tolist()
    [0.6, 0.3, 0.1]
    """
    eigenvalues = as_variances(eigenvalues)
    return eigenvalues / eigenvalues.sum()


def choose_k(eigenvalues: ArrayLike, keep: float = 0.95) -> int:
    """The fewest components that keep at least this share of the variance.

    >>> choose_k([6, 3, 1], keep=0.9)
    2
    """
    shares = np.sort(explained_variance(eigenvalues))[::-1]
    falls_short = shares.cumsum() < as_share(keep) - ROUNDING
    return int(falls_short.sum()) + 1


def kaiser(eigenvalues: ArrayLike) -> int:
    """How many eigenvalues are above their mean?

    >>> kaiser([6, 3, 1])
    1
    """
    shares = explained_variance(eigenvalues)
    return int(np.sum(shares > shares.mean() + ROUNDING))


def stick_pieces(m: int) -> Array:
    """The average lengths of the m pieces of a stick broken at random, longest first.

    >>> stick_pieces(2).tolist()
    [0.75, 0.25]
    """
    return np.cumsum(1 / np.arange(m, 0, -1))[::-1] / m


def broken_stick(eigenvalues: ArrayLike) -> int:
    """How many leading shares beat the pieces of a stick broken at random?

    Eigenvalues of zero, such as a table with few rows must have, get no piece.

    >>> broken_stick([8, 1, 1])
    1
    """
    shares = np.sort(explained_variance(eigenvalues))[::-1]
    shares = shares[: max(sum(shares > ROUNDING), 2)]  # a broken stick has at least two
    return count_leading(shares > stick_pieces(len(shares)) + ROUNDING)


def parallel_analysis(
    X: ArrayLike, *, standardize: bool = True, rounds: int = 200, seed: int = 0
) -> tuple[int, Array]:
    """How many leading eigenvalues beat those of shuffled data?

    Gives that k, and the threshold that each eigenvalue had to beat.

    >>> parallel_analysis([[x, 2 * x, x % 2] for x in range(20)])[0]
    1
    """
    Z = varying_columns(X)
    Z = scaling.standardize(Z) if standardize else scaling.center(Z)
    rng = np.random.default_rng(seed)
    shuffles = range(as_count(rounds, "rounds"))
    by_chance = [spectrum(rng.permuted(Z, axis=0)) for _ in shuffles]
    threshold = np.percentile(by_chance, 95, axis=0)
    return count_leading(spectrum(Z) > threshold + ROUNDING * threshold[0]), threshold


def spectrum(Z: Array) -> Array:
    """The eigenvalues of the covariance of a centered table, without forming it."""
    singular_values = np.linalg.svd(Z, compute_uv=False)
    return singular_values**2 / (len(Z) - 1)


def count_leading(passes: NDArray[np.bool]) -> int:
    """How many pass before the first one fails?"""
    return int(np.cumprod(passes).sum())
