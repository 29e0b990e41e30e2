"""Which columns of a DataFrame are measurements, and their numbers."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from pcalearn.inputs import Advice, Array, InputError, as_floats, cell_name

if TYPE_CHECKING:
    import pandas as pd

NUMBER_KINDS = {"integer", "floating", "mixed-integer-float", "decimal", "complex"}


def is_measurement(frame: pd.DataFrame, j: int) -> bool:
    """Does column j hold numbers? One that mostly does is refused, not taken for labels."""
    import pandas as pd

    if frame.dtypes.iloc[j].kind in "iufc":
        return True
    column = frame.iloc[:, j]
    kind = pd.api.types.infer_dtype(column)
    if kind not in ("string", "mixed", "mixed-integer"):
        return kind in NUMBER_KINDS
    is_number = pd.to_numeric(column, errors="coerce").notna().to_numpy()
    is_stray = column.notna().to_numpy() & ~is_number
    if 0 < is_stray.sum() < is_number.sum():
        i = int(is_stray.argmax())
        raise InputError(
            f"The data has the text {column.iloc[i]!r} at {cell_name(frame, (i, j))}, where most "
            "cells are numbers. Correct or empty that cell.",
            Advice(
                " If the column holds labels, name the measurements with {}.",
                "columns",
                [],
                in_python="columns=[...]",
            ),
        )
    return kind != "string" and not is_stray.any()


def frame_numbers(frame: pd.DataFrame) -> Array:
    """The cells of a DataFrame as float64, with NaN for each of pandas' kinds of gap."""
    if all(dtype.kind in "biuf" for dtype in frame.dtypes):
        return frame.to_numpy(dtype=np.float64, na_value=np.nan)
    return as_floats(frame.where(frame.notna(), np.nan), "The data")


def with_labels(labels: pd.DataFrame, table: pd.DataFrame) -> pd.DataFrame:
    """The table with the labels to its left. A name that both have gets "(label)" added."""
    import pandas as pd

    labels = labels.rename(columns={name: f"{name} (label)" for name in table})
    return pd.concat([labels, table.set_axis(labels.index)], axis=1)
