"""The same PCA put another way: with the divisor n, with a smaller k, or turned within a tie."""

from dataclasses import replace
from typing import Any

import numpy as np

from pcalearn.inputs import Array
from pcalearn.model.result import Model
from pcalearn.stages.eigenpairs import fix_signs

TIED = 1e-12  # eigenvalues this close, as a share of their size, differ only by rounding


def with_divisor(model: Model, by_n: bool) -> Model:
    """The same PCA, with n in place of n − 1 if asked."""
    if not by_n:
        return model
    ratio = 1 - 1 / len(model.scores)
    if model.standardized:  # the correlations stay, but each standard deviation shrinks
        scale = np.where(model.variances > 0, model.scale * np.sqrt(ratio), 1)
        return replace(model, scale=scale, scores=model.scores / np.sqrt(ratio))
    values, variances = model.all_eigenvalues * ratio, model.variances * ratio
    return replace(model, all_eigenvalues=values, variances=variances)


def first_components(model: Model, k: int) -> Model:
    """The same PCA, keeping only k components."""
    return replace(model, eigenvectors=model.eigenvectors[:, :k], scores=model.scores[:, :k])


def turned_to(model: Model, X: Array, varying_rows: Array) -> Model:
    """The model with other eigenvectors, which differ from its own only where there is a tie.

    They come without the rows of the constant columns.
    """
    E = np.zeros_like(model.eigenvectors)
    E[model.variances > 0] = varying_rows
    if np.allclose(E, model.eigenvectors):
        return model
    return replace(model, eigenvectors=E, scores=(X - model.mean) / model.scale @ E)


def with_plain_ties(model: Model) -> Model:
    """A model of every component, with the tied eigenvectors that a pencil would choose."""
    E, values = model.eigenvectors.copy(), model.eigenvalues
    ends = np.flatnonzero(values[1:] < (1 - TIED) * values[:-1]) + 1
    for tied in np.split(np.arange(model.k), ends):
        if len(tied) > 1:
            E[:, tied] = fix_signs(plainest_basis(E[:, tied]))
    return replace(model, eigenvectors=E, scores=model.scores @ (model.eigenvectors.T @ E))


def plainest_basis(E: Any) -> Any:
    """Unit vectors that span what E's columns do, the first with as many zeros as can be."""
    projection, basis = E @ E.T, []
    for j in reversed(range(len(E))):
        if projection[j, j] > 1e-6:  # what is left leans along this variable, beyond all rounding
            basis.append(projection[:, j] / projection[j, j] ** 0.5)
            projection = projection - np.outer(basis[-1], basis[-1])
    return np.column_stack(basis[::-1])
