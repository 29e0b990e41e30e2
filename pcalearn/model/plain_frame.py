"""A model's tables: DataFrames where there is pandas, and a plain stand-in where there is none."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, cast

import numpy as np

from pcalearn.inputs import Array
from pcalearn.model.display import as_lines, without_middle
from pcalearn.model.names import positions

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True, eq=False)
class PlainFrame:
    """Numbers with named rows and columns. `frame["PC1"]` is a column, as an array."""

    values: Array
    index: list[Any]
    columns: list[str]

    def __getitem__(self, names: str | list[str]) -> Array | PlainFrame:
        if not isinstance(names, list):
            return self.values[:, positions([names], self.columns)[0]]
        return PlainFrame(self.values[:, positions(names, self.columns)], self.index, names)

    def __iter__(self) -> Iterator[str]:
        return iter(self.columns)

    def __len__(self) -> int:
        return len(self.index)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        return np.array(self.values, dtype, copy=copy)

    def to_numpy(self) -> Array:
        return self.values

    def round(self, decimals: int = 0) -> PlainFrame:
        return replace(self, values=self.values.round(decimals))

    def __repr__(self) -> str:
        rows = [[str(i), *(f"{x:z.6g}" for x in row)] for i, row in zip(self.index, self.values)]
        return "\n".join(as_lines([["", *self.columns], *without_middle(rows)]))


def make_frame(columns: Mapping[str, Array], index: Any) -> pd.DataFrame:
    """A copy of these columns, side by side. With no index, the rows count from 0."""
    values = np.column_stack(list(columns.values()))
    try:
        import pandas as pd
    except ModuleNotFoundError:  # as in the editors on the book's pages
        names = range(len(values)) if index is None else index
        return cast("pd.DataFrame", PlainFrame(values, list(names), list(columns)))
    return pd.DataFrame(values, index, list(columns))
