"""Choose k by how well the components predict rows that they have not seen."""

import numpy as np
from numpy.typing import ArrayLike

from pcalearn.inputs import Array, InputError, rounding_noise, varies, varying_columns
from pcalearn.stages.eigenpairs import eigenpairs_by_svd

FOLDS = 7  # each fit then has most of the rows, and there are only seven fits to make
NEGLIGIBLE = 1e-20  # a share of the variance that is only rounding error


def cross_validated_k(
    X: ArrayLike, *, standardize: bool = True, seed: int = 0
) -> tuple[int, Array]:
    """Which k best predicts each cell of a held-out row from the row's other cells?

    Gives that k, and the mean squared error for each k from 0. A seventh of the rows is held
    out at a time, and the rest supply the means and deviations. The largest k tried is one less
    than the number of columns that vary, or than the number of rows left to fit on.

    >>> cross_validated_k([[x, 2 * x, 3 * x] for x in range(20)])[0]
    1
    """
    X = varying_columns(X)
    n, m = X.shape
    if n < 3:
        raise InputError("Cross-validation needs at least three rows: two to fit, one to predict.")
    folds = np.array_split(np.random.default_rng(seed).permutation(n), min(FOLDS, n))
    errors = np.zeros(min(m, n - len(folds[0])))
    for held_out in folds:
        rest = np.delete(X, held_out, axis=0)
        mean, scale = rest.mean(axis=0), rest.std(axis=0, ddof=1) if standardize else 1
        # A column that varies only in the held-out rows cannot be scaled, and is left out.
        scale = np.where(varies(rest, rounding_noise(rest)) | (not standardize), scale, np.inf)
        values, E = eigenpairs_by_svd((rest - mean) / scale)
        E = E * (values > NEGLIGIBLE * values[0])  # without variance, a direction is arbitrary
        errors += squared_errors((X[held_out] - mean) / scale, E[:, : len(errors) - 1]) / X.size
    is_best = errors <= errors.min() + NEGLIGIBLE * errors[0]
    return int(is_best.argmax()), errors


def squared_errors(Z: Array, E: Array) -> Array:
    """The total squared error of predicting each cell from the rest of its row, for k from 0.

    >>> squared_errors(np.array([[4.0, 6]]), np.array([[0.8], [0.6]])).round(2).tolist()
    [52.0, 25.0]
    """
    residuals, h, totals = Z.copy(), np.zeros(len(E)), [np.sum(Z**2)]
    for e in E.T:
        residuals -= np.outer(Z @ e, e)
        # A cell supplies the share h of its own reconstruction. Dividing by 1 − h takes that back.
        h += e**2
        # Where h is 1 the other cells say nothing, and the prediction is the mean.
        totals.append(np.sum(np.divide(residuals, 1 - h, out=Z.copy(), where=h < 1 - 1e-12) ** 2))
    return np.array(totals)
