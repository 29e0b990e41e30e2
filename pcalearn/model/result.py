"""`Model`: a finished PCA, and what can be done with it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

from pcalearn.inputs import (
    Array,
    InputError,
    Mask,
    as_floats,
    listing,
    require_match,
    require_one_of,
)
from pcalearn.model.display import Rows, as_html, as_lines, variance_rows
from pcalearn.model.distances import row_distances
from pcalearn.model.frames import frame_numbers, with_labels
from pcalearn.model.names import component_names
from pcalearn.model.new_rows import as_rows, by_name, by_position
from pcalearn.model.plain_frame import make_frame
from pcalearn.model.table import Measurements
from pcalearn.stages.projection import project, reconstruct
from pcalearn.stages.selection import explained_variance

if TYPE_CHECKING:
    import pandas as pd

NO_VARIANCE = 1e-24  # a share this small is only rounding error
NO_WEIGHT = 1e-14  # and so is an entry of a unit eigenvector that is this small


@dataclass(frozen=True, eq=False, repr=False)
class Model:
    """A PCA of n rows and m variables that keeps k components. `fit` makes one.

    Its tables are DataFrames. Where there is no pandas, as in the editors on the book's pages, they
    still print, give a column by its name, and have `index`, `columns`, `round` and `to_numpy`.

    Fields:
        all_eigenvalues: One for each column that varies, largest first. Those past k are
            accurate only relative to the largest.
        eigenvectors: E, m × k, with a unit direction in each column.
        scores: T, n × k.
        mean: What was subtracted from each column.
        scale: What each column was then divided by.
        variances: The variance of each column after that, the diagonal of C.
        standardized: Whether `scale` holds the standard deviations, or ones.
        variables: The names of the m columns.
        labels: The index and the unanalyzed columns of the n rows; None if the data was an array.
        notes: Sentences on what was set aside and, after `read_table`, on how the file was read.
    """

    all_eigenvalues: Array
    eigenvectors: Array
    scores: Array
    mean: Array
    scale: Array
    variances: Array
    standardized: bool
    variables: tuple[str, ...]
    labels: pd.DataFrame | None
    notes: tuple[str, ...]
    # These four are copied from the Measurements, to line up new rows and to name the scores.
    _chosen: tuple[int, ...] = ()
    _width: int = 0
    _index: Any = None
    _is_reordered: bool = False

    def __post_init__(self) -> None:
        for field in vars(self).values():
            if isinstance(field, np.ndarray):
                field.setflags(write=False)

    @property
    def k(self) -> int:
        """The number of components kept."""
        return int(self.eigenvectors.shape[1])

    @property
    def eigenvalues(self) -> Array:
        """The variance along each of the k components."""
        return self.all_eigenvalues[: self.k]

    @property
    def explained(self) -> Array:
        """Each of the k components' share of the total variance."""
        return explained_variance(self.all_eigenvalues)[: self.k]

    @property
    def loadings(self) -> Array:
        """Each column of E times the square root of its eigenvalue, m × k."""
        return self.eigenvectors * np.sqrt(self.eigenvalues)

    def summary(self) -> pd.DataFrame:
        """A row for each component: its eigenvalue, its share, and the share kept so far."""
        columns = {
            "eigenvalue": self.eigenvalues,
            "explained": self.explained,
            "cumulative": self.explained.cumsum(),
        }
        return make_frame(columns, component_names(self.k))

    def table(self, of: str) -> pd.DataFrame:
        """One part of the result, with its rows named and a column for each component.

        Args:
            of: "weights" is E. "loadings" comes with each variable's `communality`, the sum of
                its squared loadings: that is how much of its variance is kept, and a share if
                the fit is standardized. "contributions" is the squared weights, so each column
                sums to 1. "scores" is T, beside the labels of the rows.
        """
        parts = {
            "weights": self.eigenvectors,
            "loadings": self.loadings,
            "contributions": self.eigenvectors**2,
            "scores": self.scores,
        }
        require_one_of(parts, of, "table")
        columns = dict(zip(component_names(self.k), parts[of].T))
        if of == "loadings":
            columns["communality"] = np.sum(self.loadings**2, axis=1)
        table = make_frame(columns, self._index if of == "scores" else list(self.variables))
        return table if of != "scores" or self.labels is None else with_labels(self.labels, table)

    def distances(self, data: ArrayLike) -> pd.DataFrame:
        """How unusual each row is. Give the rows of the fit or new ones, as for `transform`.

        `t_squared` is the sum of score² / λ, the squared distance from the center within the
        kept components. `residual` is the squared distance from them, in the units of Z. `cos2`
        is the share of the row's squared length that they keep. A row with a gap gets NaN.
        """
        given: Any = data.to_frame().T if hasattr(data, "to_frame") else data  # a Series is a row
        rows = self._lined_up(given)
        rows = frame_numbers(rows) if hasattr(rows, "iloc") else as_floats(rows, "The data")
        has_gap = np.isnan(np.atleast_2d(rows)).any(axis=1)
        Z = self._scaled(as_rows(np.where(np.isnan(rows), 0, rows), "The data")[0])
        noise = NO_VARIANCE * self.all_eigenvalues.sum()
        found = row_distances(Z, self.eigenvectors, self.eigenvalues, noise)
        columns = {name: np.where(has_gap, np.nan, x) for name, x in found.items()}
        return make_frame(columns, given.index if hasattr(given, "columns") else None)

    def transform(self, new: ArrayLike) -> Array:
        """The scores of new rows, or of one row, using the mean and scale of the fit.

        If the fit and the new rows both have column names, columns are matched by name. If
        columns were chosen from an array, give rows as wide as the array's, or else only the
        chosen columns, in the order chosen. If `columns` only put a DataFrame's numeric columns
        in another order, the new rows must have names.
        """
        rows, is_one_row = as_rows(self._lined_up(new), "The new data")
        T = project(self._scaled(rows), self.eigenvectors)
        return T[0] if is_one_row else T

    def inverse_transform(self, scores: ArrayLike) -> Array:
        """The rows, in the units of the data, that these scores stand for."""
        T, is_one_row = as_rows(scores, "scores")
        require_match(T.shape[1], self.k, "scores in a row", per="component")
        X = reconstruct(T, self.eigenvectors) * self.scale + self.mean
        if len(self._chosen) == self._width > 0:  # every column of an array: back in its order
            X = X[:, np.argsort(self._chosen)]
        return X[0] if is_one_row else X

    def _lined_up(self, new: Any) -> Any:
        """The columns of new rows that the fit used, in its order."""
        if self._is_reordered and not hasattr(new, "iloc"):
            raise InputError(
                "These rows have no column names, so they could be in the order of the table, or "
                f"in the order that was chosen: {listing(self.variables)}. Pass a DataFrame, such "
                "as the table itself, or pd.DataFrame(rows, columns=model.variables)."
            )
        named = new if self.labels is None else by_name(new, self.variables)
        return by_position(named, self._chosen, self._width)

    def _scaled(self, rows: Array) -> Array:
        """The Z of new rows."""
        require_match(rows.shape[1], len(self.mean), "columns", per="variable of the fit")
        return (rows - self.mean) / self.scale

    def _headline(self) -> str:
        scaling = "standardized" if self.standardized else "centered but not standardized"
        rows = f"{len(self.scores):,} rows ×" if len(self.scores) else "a matrix of"
        variables = "1 variable" if len(self.mean) == 1 else f"{len(self.mean):,} variables"
        return (
            f"PCA of {rows} {variables}, {scaling}. "
            f"k = {self.k} keeps {self.explained.sum():.1%} of the variance."
        )

    def _summary_rows(self) -> Rows:
        """The cells of the summary as text, with 0 for rounding error such as 1e-33."""
        values = np.where(self.explained > NO_VARIANCE, self.eigenvalues, 0)
        return variance_rows(values, self.explained)

    def _footnotes(self) -> list[str]:
        """The sentences under the summary."""
        return [f"Variables: {listing(self.variables)}.", *self.notes]

    def __repr__(self) -> str:
        table = as_lines(self._summary_rows(), gap=" ")
        return "\n".join([self._headline(), *table, *self._footnotes()])

    def _repr_html_(self) -> str:
        return as_html(self._headline(), self._summary_rows(), self._footnotes())


def make_model(
    table: Measurements,
    is_varying: Mask,
    mean: Array,
    variances: Array,
    standardized: bool,
    eigenvalues: Array,
    E: Array,
    T: Array,
) -> Model:
    """The Model of these results.

    All but the mean are for the columns that vary. A constant column gets weights of zero.
    """
    m, most = len(is_varying), min(len(T) - 1, len(E))
    eigenvectors, spread = np.zeros((m, E.shape[1])), np.zeros(m)
    eigenvectors[is_varying], spread[is_varying] = E, variances
    scale = np.where(is_varying & bool(standardized), np.sqrt(spread), 1)
    constant = listing([table.columns[j] for j in np.flatnonzero(~is_varying)])
    notes = [f"Constant, so given no weight in any component: {constant}."] if constant else []
    return Model(
        # Rounding can go below zero, and n rows allow only n − 1 above it.
        all_eigenvalues=np.pad(np.maximum(eigenvalues[:most], 0), (0, len(E) - most)),
        eigenvectors=eigenvectors,
        scores=T,
        mean=mean,
        scale=scale,
        variances=spread / scale**2,
        standardized=standardized,
        variables=table.columns,
        labels=table.labels,
        notes=(*table.notes, *notes),
        _chosen=table.chosen,
        _width=table.width,
        _index=table.index,
        _is_reordered=table.is_reordered,
    )
