"""Choose k by asking the question of parallel analysis again, allowing for what was found."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from pcalearn.inputs import Array, as_count, varying_columns
from pcalearn.stages.eigenpairs import eigenpairs, eigenpairs_by_svd
from pcalearn.stages.scaling import standardize
from pcalearn.stages.selection import ROUNDING, count_leading

MOST_REFITS = 25  # a few are usually enough, and some tables never settle
SETTLED = 0.002  # noise that changes by a smaller share is lost in the luck of the simulation


def next_eigenvalue_test(X: ArrayLike, *, rounds: int = 100, seed: int = 0) -> tuple[int, Array]:
    """How many leading eigenvalues beat those of tables with only the factors found before?

    Gives that k, and the threshold that each eigenvalue had to beat. X is always standardized.

    >>> next_eigenvalue_test([[x, 2 * x, x % 2] for x in range(20)])[0]
    1
    """
    Z = standardize(varying_columns(X))
    values, E = eigenpairs_by_svd(Z)
    *_, last = accept_in_turn(values, E, len(Z), as_count(rounds, "rounds"), seed)
    return last


def accept_in_turn(
    values: Array, E: Array, n: int, rounds: int, seed: int
) -> Iterator[tuple[int, Array]]:
    """After each simulation, the k so far and the thresholds. The last pair is the verdict."""
    k, thresholds = 0, np.zeros(len(values))
    while k < min(len(values), n - 1):
        loadings, noise = common_factors(values, E, k)
        noise *= (n - 1) / (n - 1 - k)  # factors fitted to these rows took up some of their noise
        by_chance = simulated_eigenvalues(loadings, noise, n, rounds, seed)
        thresholds[k:] = np.percentile(by_chance, 95, axis=0)[k : len(values)]
        # More factors would only lower the threshold, so all that beat this one pass at once.
        passed = count_leading(values[k:] > thresholds[k] + ROUNDING * values[0])
        thresholds[k : k + passed] = thresholds[k]
        k += passed
        yield k, thresholds.copy()
        if not passed:
            return


def common_factors(values: Array, E: Array, k: int) -> tuple[Array, Array]:
    """The loadings of k factors, and the variance that they leave as each column's own noise.

    This is principal axis factoring: take the noise off the diagonal of R, and do the PCA again.
    """
    loadings = E[:, :k] * np.sqrt(values[:k])
    noise = np.maximum(1 - np.sum(loadings**2, axis=1), 0)
    for _ in range(MOST_REFITS if k else 0):
        # In the axes E, where R is diagonal, the matrix stays small even for a wide table.
        shared, turn = eigenpairs(np.diag(values) - (E.T * noise) @ E)
        loadings = E @ turn[:, :k] * np.sqrt(np.maximum(shared[:k], 0))
        before, noise = noise, np.maximum(1 - np.sum(loadings**2, axis=1), 0)
        if np.abs(noise - before).max() <= SETTLED * noise.mean():
            break
    return loadings, noise


def simulated_eigenvalues(
    loadings: Array, noise: Array, n: int, rounds: int, seed: int, variances: Array | float = 1.0
) -> Array:
    """The eigenvalues of invented tables of n rows, made of factors and noise: a row for each.

    The columns of each table are scaled to have these variances.
    """
    (m, k), rng = loadings.shape, np.random.default_rng(seed)
    found = np.zeros((rounds, m))
    for row in found:
        draws = normal_draws(n, k + m, rng)
        Z = draws[:, :k] @ loadings.T + draws[:, k:] * np.sqrt(noise)
        Z *= np.sqrt(variances) / np.linalg.norm(Z, axis=0)
        row[: len(Z)] = np.linalg.svd(Z, compute_uv=False) ** 2
    return found


def normal_draws(n: int, m: int, rng: "np.random.Generator") -> Array:
    """At most m rows, with the sums of products that n centered rows of normal noise would have.

    This is Bartlett's decomposition. With it, a long table is as quick to invent as a short one.
    """
    rows = min(n - 1, m)
    draws = np.triu(rng.normal(size=(rows, m)))
    np.fill_diagonal(draws, np.sqrt(rng.chisquare(n - 1 - np.arange(rows))))
    return draws
