"""The PCA of a covariance matrix, for when there is no table."""

from collections.abc import Hashable, Iterable
from typing import Any

import numpy as np

from pcalearn.inputs import Array, as_floats, as_square
from pcalearn.model.names import as_names, positions
from pcalearn.model.result import Model
from pcalearn.model.table import Measurements
from pcalearn.stages.eigenpairs import eigenpairs


def choose_variables(matrix: Any, columns: Iterable[Hashable] | None) -> Any:
    """The rows and columns of some variables: by name, or by position if the matrix has none."""
    if columns is None:
        return matrix
    wanted = as_names(columns)
    C = as_floats(matrix, "covariance")
    as_square(np.nan_to_num(C), "covariance")  # one triangle may be blank
    if hasattr(matrix, "columns"):
        names = tuple(map(str, wanted))
        chosen = positions(names, [str(name) for name in matrix.columns])
    else:
        names, chosen = tuple(f"column {j}" for j in wanted), positions(wanted, range(len(C)))
    return Measurements(C[np.ix_(chosen, chosen)], names, names)


def fit_matrix(C: Array, names: tuple[str, ...], standardize: bool) -> Model:
    """The model of a covariance matrix, with every component, but no scores and means of 0."""
    scale = np.sqrt(C.diagonal()) if standardize else np.ones(len(C))
    C = C / np.outer(scale, scale)
    eigenvalues, E = eigenpairs(C)
    return Model(
        all_eigenvalues=np.maximum(eigenvalues, 0),
        eigenvectors=E,
        scores=np.empty((0, len(C))),
        mean=np.zeros(len(C)),
        scale=scale,
        variances=C.diagonal(),
        standardized=standardize,
        variables=names,
        labels=None,
        notes=(),
    )
