"""Line up the columns of new rows with those of a fit."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from pcalearn.inputs import Array, as_floats, as_matrix
from pcalearn.model.names import positions


def by_name(new: Any, variables: Sequence[str]) -> Any:
    """The columns of a DataFrame or Series in the order of the fit. An array is left as it is."""
    if not hasattr(new, "iloc"):
        return new
    frame = new.to_frame().T if new.ndim == 1 else new
    frame = frame.iloc[:, positions(variables, [str(name) for name in frame.columns])]
    return frame.iloc[0] if new.ndim == 1 else frame


def by_position(new: Any, chosen: Sequence[int], width: int) -> Any:
    """The chosen columns of rows that are as wide as the array of the fit."""
    if not chosen:
        return new
    rows = as_floats(new, "The new data")
    return rows[..., list(chosen)] if rows.shape[-1:] == (width,) else rows


def as_rows(values: ArrayLike, name: str) -> tuple[Array, bool]:
    """The values as a matrix, and whether they came as a single flat row."""
    is_one_row = as_floats(values, name).ndim == 1
    return as_matrix(np.atleast_2d(values) if is_one_row else values, name), is_one_row
