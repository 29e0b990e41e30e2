"""A learner's table or matrix, checked and made ready for a figure's script."""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from pcalearn.inputs import Array, InputError, as_symmetric, listing
from pcalearn.model.table import Measurements, choose_measurements, complete_rows

MOST_POINTS = 1000  # more would make dragging slow


def measurements(data: ArrayLike) -> Measurements:
    """Return the numeric columns as `fit` would choose them, with notes only on dropped rows."""
    whole = choose_measurements(data, columns=None, missing="error")
    table = complete_rows(replace(whole, notes=()))
    table.refuse_bad_cells()
    return table


def cloud(data: ArrayLike, dimensions: int) -> Measurements:
    """Return the measurements, if they can be drawn as points in so many dimensions."""
    table = measurements(data)
    n, m = table.X.shape
    if m != dimensions:
        raise InputError(
            f"This figure shows {dimensions} numeric columns, and the data has {m}: "
            f"{listing(table.columns)}. Pass a table of {dimensions}."
        )
    if n > MOST_POINTS:
        raise InputError(
            f"This figure has room for {MOST_POINTS:,} rows, and the data has {n:,}. "
            "Pass some of them, such as data.sample(500) or X[:500]."
        )
    return table


def movable_points(table: Measurements, equal_scales: bool) -> dict[str, Any]:
    """Return what a script needs to draw two columns, with room to drag the points in."""
    low, high = table.X.min(axis=0), table.X.max(axis=0)
    span = np.where(high > low, high - low, (high - low).max() or 1)
    reach = 0.75 * (np.full(2, span.max()) if equal_scales else span)
    limits = np.column_stack([(low + high) / 2 - reach, (low + high) / 2 + reach])
    return {
        "points": table.X,
        "rows": table.row_names,
        "columns": table.columns,
        "limits": limits,
    }


def two_by_two(matrix: ArrayLike, name: str) -> Array:
    """Return the matrix as an array, if it is symmetric and 2 × 2."""
    A = as_symmetric(matrix, name)
    if len(A) != 2:
        raise InputError(f"This figure needs a 2 × 2 matrix, and {name} is {len(A)} × {len(A)}.")
    return A


def steady(values: Array, digits: int = 9) -> Array:
    """Return computed numbers without their last digits, which differ between machines."""
    largest = np.abs(values).max() or 1
    return np.round(values, digits - int(np.ceil(np.log10(largest)))) + 0.0
