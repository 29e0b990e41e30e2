"""The same PCA as `fit`'s, arranged for speed and memory on large tables.

Both routes subtract a value that occurs in each column first, and the rest of the mean
afterward. Then a large offset costs no digits.
"""

from collections.abc import Iterator

import numpy as np

from pcalearn.inputs import LARGEST, SMALLEST_SPREAD, Array, Mask, require_variation, varies
from pcalearn.model.components import how_many, is_tiny
from pcalearn.model.result import Model, make_model
from pcalearn.model.table import Measurements
from pcalearn.stages.eigenpairs import eigenpairs, eigenpairs_by_svd, fix_signs

BLOCK_CELLS = 2**16  # a block this size stays in the processor's cache
FEWEST_BLOCK_ROWS = 2048  # where each block gives an m × m result, smaller blocks are slower


def fit_large(table: Measurements, k: int | None, keep: float | None, standardize: bool) -> Model:
    """The model that `fit` gives, by the route that suits the shape of the table."""
    n, m = table.X.shape
    with np.errstate(all="ignore"):  # a bad cell spoils the sums, and `which_vary` names it
        return (fit_tall if n > m else fit_wide)(table, k, keep, standardize)


def fit_tall(table: Measurements, k: int | None, keep: float | None, standardize: bool) -> Model:
    """The model of a table with many rows. Z is never stored, but made a block at a time."""
    X, (n, m) = table.X, table.X.shape
    # One pass is enough if the shift is near the mean, as the median of a sample is.
    sample = np.sort(X[:: max(1, n // 32)], axis=0)
    shift = sample[len(sample) // 2]
    sums, products = np.zeros(m), np.zeros((m, m))
    for block in blocks(X, shift):
        sums += np.ones(len(block)) @ block
        products += block.T @ block
    offset = sums / n
    C = (products - np.outer(sums, offset)) / (n - 1)
    is_varying = which_vary(table, C.diagonal())
    C = C if is_varying.all() else C[np.ix_(is_varying, is_varying)]
    scale = np.sqrt(C.diagonal()) if standardize else np.ones(len(C))

    eigenvalues, E = eigenpairs(C / np.outer(scale, scale))
    k = how_many(eigenvalues, k, keep)
    if is_tiny(eigenvalues, k):
        R = np.empty((0, len(C)))  # of Z = QR: a few rows with the same sums of products
        for block in blocks(X, shift):
            R = np.asarray(np.linalg.qr(np.vstack([R, (block - offset)[:, is_varying]]), mode="r"))
        eigenvalues, E = eigenpairs_by_svd(R / scale)
        eigenvalues = eigenvalues * (len(R) - 1) / (n - 1)

    weights = np.zeros((m, k))
    weights[is_varying] = E[:, :k] / scale[:, np.newaxis]
    T, start, correction = np.empty((n, k)), 0, offset @ weights
    for block in blocks(X, shift, fewest_rows=1):
        scores = np.matmul(block, weights, out=T[start : start + len(block)])
        scores -= correction
        start += len(block)
    mean, variances = shift + offset, C.diagonal()
    return make_model(table, is_varying, mean, variances, standardize, eigenvalues, E[:, :k], T)


def fit_wide(table: Measurements, k: int | None, keep: float | None, standardize: bool) -> Model:
    """The model of a table with many columns, from the n × n Gram matrix in place of C."""
    X, n = table.X, len(table.X)
    Z = X - X[0]
    offset = np.ones(n) @ Z / n
    Z -= offset
    variances = np.einsum("ij,ij->j", Z, Z) / (n - 1)
    is_varying = which_vary(table, variances)
    if not is_varying.all():
        Z, variances = Z[:, is_varying], variances[is_varying]
    if standardize:
        Z /= np.sqrt(variances)

    eigenvalues, U = eigenpairs(Z @ Z.T / (n - 1))
    k = how_many(eigenvalues[: min(n - 1, len(variances))], k, keep)
    if is_tiny(eigenvalues, k):
        eigenvalues, E = eigenpairs_by_svd(Z)
    else:
        E = (U[:, :k].T @ Z).T
        E = fix_signs(E / np.linalg.norm(E, axis=0))
    mean, T = X[0] + offset, Z @ E[:, :k]
    return make_model(table, is_varying, mean, variances, standardize, eigenvalues, E[:, :k], T)


def blocks(X: Array, shift: Array, fewest_rows: int = FEWEST_BLOCK_ROWS) -> Iterator[Array]:
    """X − shift, in blocks of rows that reuse one buffer."""
    rows = max(BLOCK_CELLS // X.shape[1], fewest_rows)
    buffer = np.empty_like(X[:rows])
    for start in range(0, len(X), rows):
        block = X[start : start + rows]
        yield np.subtract(block, shift, out=buffer[: len(block)])


def which_vary(table: Measurements, variances: Array) -> Mask:
    """Which columns vary, as `table.varying` says, but from the variances where they can tell."""
    X, noise = table.X, np.broadcast_to(table.noise, variances.shape)
    is_faint = variances < SMALLEST_SPREAD**2
    if not np.all(variances < LARGEST) or np.ptp(X[:, is_faint], axis=0).any():
        table.refuse_bad_cells()  # a gap, an overflow or an underflow got into the sums
    is_varying = np.sqrt(variances) > noise * np.abs(X[0])
    is_varying[~is_varying] = varies(X[:, ~is_varying], noise[~is_varying])
    require_variation(is_varying)
    return is_varying
