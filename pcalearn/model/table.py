"""Sort a user's data into measurements and labels."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from os import PathLike
from typing import TYPE_CHECKING, Any

import numpy as np

from pcalearn.inputs import (
    Advice,
    Array,
    InputError,
    Mask,
    as_floats,
    as_table,
    cell_name,
    listing,
    require_variation,
    rounding_noise,
    varies,
)
from pcalearn.model.frames import frame_numbers, is_measurement
from pcalearn.model.names import as_names, positions

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Measurements:
    """The measurements X, with their names and what was set aside to get them.

    Where there is no pandas, Measurements take the place of a DataFrame as the data for `fit`.
    """

    X: Array
    columns: tuple[str, ...]
    index: Any = None  # the names of the rows, if they have any
    labels: pd.DataFrame | None = None
    notes: tuple[str, ...] = ()
    chosen: tuple[int, ...] = ()  # where the columns stood, if they were picked from an array
    width: int = 0  # of that array
    noise: Array = field(default_factory=lambda: rounding_noise(0.0))
    is_reordered: bool = False  # whether it has all of a DataFrame's numbers, in another order

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        return np.array(self.X, dtype, copy=copy)

    @property
    def row_names(self) -> list[str]:
        """What to call each row: its name, or else its position."""
        return [str(name) for name in (range(len(self.X)) if self.index is None else self.index)]

    def varying(self) -> Mask:
        """Which columns vary, once every cell has been checked."""
        self.refuse_bad_cells()
        is_varying = varies(self.X, self.noise)
        require_variation(is_varying)
        return is_varying

    def refuse_bad_cells(self) -> None:
        """Raise an error that names a cell which cannot be used, if there is one."""
        named: Any = self.X if self.index is None else self
        gaps = np.argwhere(np.isnan(self.X))
        if len(gaps):
            raise InputError(
                f"The data has a missing value (NaN) at {cell_name(named, tuple(gaps[0]))}"
                f"{f', and {len(gaps) - 1} more' if len(gaps) > 1 else ''}. Fill the gaps",
                Advice(", or pass {} to leave out the rows that have one", "missing", "drop"),
                ".",
            )
        as_table(named, "The data")


def choose_measurements(
    data: Any, columns: Iterable[Hashable] | None, missing: str
) -> Measurements:
    """The table that `fit` works on.

    Its cells are not checked yet, since on a large table that takes as long as the PCA.
    """
    if missing not in ("error", "drop"):
        raise InputError(f'missing must be "error" or "drop", but it is {missing!r}.')
    chosen = None if columns is None else as_names(columns)
    if isinstance(data, Measurements):
        table = data if chosen is None else only_columns(data, positions(chosen, data.columns))
    else:
        table = from_frame(data, chosen) if hasattr(data, "iloc") else from_array(data, chosen)
    if missing == "drop":
        table = complete_rows(table)
    if len(table.X) < 2 or table.X.size == 0:
        table.refuse_bad_cells()
    return table


def from_array(data: Any, columns: Sequence[Hashable] | None) -> Measurements:
    """All the columns of an array as measurements, or those that are chosen by position."""
    if isinstance(data, str | PathLike):
        raise InputError(f"The data is the text {str(data)!r:.60}. To read a file, use read_table.")
    if isinstance(data, dict):
        raise InputError("The data is a dict. Make it a table first, with pd.DataFrame(data).")
    X = as_floats(data, "The data")
    if X.ndim != 2:
        as_table(X, "The data")  # which refuses it, and says why
    table = Measurements(X, tuple(f"x{j}" for j in range(X.shape[1])), noise=rounding_noise(data))
    return table if columns is None else only_columns(table, positions(columns, range(X.shape[1])))


def only_columns(table: Measurements, chosen: list[int]) -> Measurements:
    """The table with only the columns at these positions, in this order."""
    X, names = table.X[:, chosen], tuple(table.columns[j] for j in chosen)
    return replace(table, X=X, columns=names, chosen=tuple(chosen), width=len(table.columns))


def from_frame(frame: pd.DataFrame, columns: Sequence[Hashable] | None) -> Measurements:
    """The numeric columns of a DataFrame, or the chosen ones. The rest are labels."""
    if frame.ndim != 2 or frame.empty:
        as_table(frame, "The data")  # which refuses it, and says why
    names = [str(name) for name in frame.columns]
    positions(names, names)  # refuses two columns with one name
    if columns is None:
        chosen = [j for j in range(len(names)) if is_measurement(frame, j)]
    else:
        chosen = positions([str(name) for name in columns], names)
    if not chosen:
        raise InputError(
            f"The data has no numeric column to analyze: {listing(names)} hold text or labels. "
            "If they are numbers stored as text, convert them with pd.to_numeric."
        )
    others = sorted(set(range(len(names))) - set(chosen))
    measured, labels = frame.iloc[:, chosen], frame.iloc[:, others].copy()
    X, variables = frame_numbers(measured), tuple(names[j] for j in chosen)
    notes = notes_on(frame, variables, [names[j] for j in others])
    table = Measurements(X, variables, frame.index, labels, notes, noise=rounding_noise(measured))
    has_all_numbers = not any(dtype.kind in "iuf" for dtype in labels.dtypes)
    return replace(table, is_reordered=has_all_numbers and chosen != sorted(chosen))


def notes_on(frame: pd.DataFrame, variables: Sequence[str], labels: list[str]) -> tuple[str, ...]:
    """Sentences on what is not analyzed: any that `read_table` left, and more for the rest."""
    notes, covered = list(frame.attrs.get("account", [])), frame.attrs.get("set_aside", [])
    if brought_back := [name for name in variables if name in covered]:
        notes.append(f"Set aside on reading, but analyzed after all: {listing(brought_back)}.")
    if labels := [name for name in labels if name not in covered]:
        notes.append(f"Kept as labels: {listing(labels)}.")
    if index := [str(x) for x in frame.index.names if x is not None and x not in covered]:
        notes.append(f"The index, {listing(index)}, names the rows and is not analyzed.")
    return tuple(notes)


def complete_rows(table: Measurements) -> Measurements:
    """The table without the rows that lack a measurement."""
    complete = np.isnan(table.X).sum(axis=1) == 0
    if complete.all():
        return table
    if complete.sum() < 2:
        emptiest = table.columns[np.isnan(table.X).sum(axis=0).argmax()]
        raise InputError(
            "Fewer than two rows are left once those with a missing value are dropped. "
            f"Column {emptiest!r} has the most gaps: try leaving it out."
        )
    note = f"Dropped {np.sum(~complete)} of {len(complete)} rows for a missing measurement."
    labels = None if table.labels is None else table.labels[complete]
    index = np.array(range(len(complete)) if table.index is None else table.index, dtype=object)
    notes = (*table.notes, note)
    return replace(table, X=table.X[complete], index=index[complete], labels=labels, notes=notes)
