"""The kept components as a report gives them: rotated if asked, and with the variables sorted."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from pcalearn.drawing.biplot import in_deviations
from pcalearn.inputs import Array, Mask
from pcalearn.model.names import component_names
from pcalearn.model.result import Model
from pcalearn.stages.promax import POWER, promax
from pcalearn.stages.varimax import varimax

# Each rotation, and what a methods section calls it.
VARIMAX = "varimax with Kaiser normalization (Kaiser, 1958)"
PROMAX = f"promax with power {POWER} (Hendrickson and White, 1964), starting from {VARIMAX}"
ROTATIONS = {"varimax": VARIMAX, "promax": PROMAX}

LARGE = 0.4  # the usual cut-off for a loading that is worth reading, and only a habit


@dataclass(frozen=True, eq=False)
class Components:
    """The k kept components. Their `model` is never rotated."""

    model: Model
    rotation: str | None
    loadings: Array  # after promax, the pattern
    scores: Array  # after a rotation, each has variance 1
    correlations: Array

    @property
    def names(self) -> list[str]:
        """PC1, PC2 and so on, or after a rotation RC1, RC2 and so on."""
        names = component_names(self.model.k)
        return [name.replace("PC", "RC") for name in names] if self.rotation else names

    @property
    def shares(self) -> Array:
        """Each one's share of all the variance. Correlated or not, they add up to what is kept."""
        variances = np.sum(self.loadings * (self.loadings @ self.correlations), axis=0)
        return variances / self.model.all_eigenvalues.sum()

    @property
    def standard_loadings(self) -> Array:
        """The loadings in standard deviations of each variable, so that one cut-off serves."""
        return in_deviations(self.loadings, self.model)

    @property
    def communalities(self) -> Array:
        """The share of each variable's variance that is kept. No rotation changes it."""
        return np.sum(in_deviations(self.model.loadings, self.model) ** 2, axis=1)

    @property
    def order(self) -> NDArray[np.intp]:
        """The variables that vary, by the component that each loads on most, then by size."""
        sizes = np.abs(self.standard_loadings).round(10)  # or rounding would decide a tie
        order = np.lexsort((-sizes.max(axis=1), sizes.argmax(axis=1)))
        return order[self.model.variances[order] > 0]


def is_large(loadings: Array) -> Mask:
    """Which loadings are worth reading? They are judged as they are printed, to two decimals."""
    return np.abs(loadings).round(2) >= LARGE


def components_of(model: Model, rotate: str | None) -> Components:
    """The model's components. One alone cannot be rotated, and stays as it is."""
    L, correlations = model.loadings, np.eye(model.k)
    if rotate is None or model.k == 1:
        return Components(model, None, L, model.scores, correlations)
    L, correlations = promax(L) if rotate == "promax" else (varimax(L), correlations)
    # The rotated scores rebuild the same rows: scores @ L.T is T @ E.T.
    scores = model.scores @ np.linalg.inv(L.T @ model.eigenvectors)
    return Components(model, rotate, L, scores, correlations)
