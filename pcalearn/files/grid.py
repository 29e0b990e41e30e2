"""A file's cells in a rectangle, each known to be a number, a word or a gap."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from pcalearn.files.cells import CellPlaces
from pcalearn.files.numerals import CACHED, MISSING, amount, plain_numbers
from pcalearn.inputs import Array, InputError, Mask

# A Markdown fence, or a rule such as |---|:-:| or +===+
DRAWN = re.compile(r"(```+|~~~+)\w*|(?=.*[-=_*─]{3})[-=_*+:|\s─-╿]+")
PLAIN_FLOAT = re.compile(r"[-+]?\d{1,99}\.\d*([eE][-+]?\d\d?)?")  # and too short to overflow
TOP = 200  # how many rows it takes to see how a table starts
BLOCK = 30_000  # cells to work on at a time, which keeps them in the processor's cache
# The kinds of cell. The last four are numbers: 15, 1.5, 1,5, and any other, such as 15% or 1e3.
EMPTY, GAP, WORD, WHOLE, WITH_POINT, WITH_COMMA, FORMATTED = range(7)


@dataclass(frozen=True)
class CellGrid:
    """The cells, indexed as an array is. `values` is a draft until the decimal marks are known."""

    source: str
    starts: NDArray[np.int32]  # of each cell in the source
    lengths: NDArray[np.int32]
    kinds: NDArray[np.int8]
    values: Array
    rows: NDArray[np.int_]  # numbered from 1, as in a spreadsheet
    columns: NDArray[np.int_]

    @property
    def layers(self) -> list[NDArray[Any]]:
        """The arrays that have an entry for each cell."""
        return [self.starts, self.lengths, self.kinds, self.values]

    def __getitem__(self, place: tuple[Any, Any]) -> Self:
        i, j = place
        starts, lengths, kinds, values = (layer[i, j] for layer in self.layers)
        return type(self)(
            self.source, starts, lengths, kinds, values, self.rows[i], self.columns[j]
        )

    def transposed(self) -> Self:
        starts, lengths, kinds, values = (layer.T for layer in self.layers)
        return type(self)(self.source, starts, lengths, kinds, values, self.columns, self.rows)

    def without(self, rows: Iterable[int]) -> Self:
        """The grid without the rows that have these numbers."""
        is_kept = ~np.isin(self.rows, list(rows))
        return self if is_kept.all() else self[is_kept, :]

    def texts(self, where: Any = ..., most: int | None = None) -> list[str]:
        """What is written in some of the cells, row by row, without the spaces round it."""
        source, starts = self.source, self.starts[where].ravel()[:most]
        ends = starts + self.lengths[where].ravel()[:most]
        return [source[i:j].strip() for i, j in zip(starts.tolist(), ends.tolist())]

    def name_row(self, i: int, most: int = 5) -> str:
        """The number of row i and its first few cells, by which a message names it."""
        start = [repr(cell) for cell in self.texts((i, self.kinds[i] > EMPTY), most=most + 1)]
        return f"{self.rows[i]} ({', '.join(start[:most])}{', …' * (len(start) > most)})"

    @property
    def is_filled(self) -> Mask:
        return self.kinds > EMPTY

    @property
    def is_word(self) -> Mask:
        return np.asarray(self.kinds == WORD)

    @property
    def is_number(self) -> Mask:
        return self.kinds >= WHOLE

    @property
    def follows_blank(self) -> Mask:
        """Which rows come after a blank row, or after one that was left out."""
        return np.diff(self.rows, prepend=self.rows[0]) > 1

    @cached_property
    def numeric_columns(self) -> Mask:
        """Which columns have more numbers than words in their lower half, well below any title."""
        kinds = self.kinds[len(self.rows) // 2 :]
        return np.asarray((kinds >= WHOLE).sum(axis=0) > (kinds == WORD).sum(axis=0))


def make_grid(cells: CellPlaces) -> CellGrid:
    """The cells with their kinds and values, without the rows that are blank or draw a line."""
    n, m = shape = cells.starts.shape
    kinds, values = np.empty(shape, np.int8, order="F"), np.empty(shape, order="F")
    height = 1 + BLOCK // m
    for block in (slice(i, i + height) for i in range(0, n, height)):
        starts, lengths = cells.starts[block].ravel(), cells.lengths[block].ravel()
        numbers, has_point, has_comma = plain_numbers(cells.codes, starts, lengths)
        found = has_point * np.int8(WITH_POINT - WHOLE) + has_comma * np.int8(WITH_COMMA - WHOLE)
        found += WHOLE
        found[np.isnan(numbers)], found[lengths == 0] = WORD, EMPTY
        kinds[block], values[block] = found.reshape(-1, m), numbers.reshape(-1, m)
    grid = CellGrid(
        cells.source, cells.starts, cells.lengths, kinds, values, cells.rows, np.arange(m) + 1
    )

    top, rest = grid[:TOP, :], grid[TOP:, :]
    look_closely(top, top.is_word)
    # A column that starts with nothing but words holds names, and they may be many.
    holds_names = (top.is_word.mean(axis=0) > 0.5) & ~top.is_number.any(axis=0)
    look_closely(rest, rest.is_word & ~holds_names)

    is_blank = np.asarray(~grid.is_filled.any(axis=1))
    for i in np.flatnonzero(grid.is_word.any(axis=1) & ~grid.is_number.any(axis=1)):
        line = "".join(grid.texts(i))
        is_blank[i] = not line or DRAWN.fullmatch(line)
    if is_blank.all():
        raise InputError("It is empty.")
    return grid.without(grid.rows[is_blank])


def look_closely(grid: CellGrid, is_unknown: Mask) -> None:
    """Work out the kinds and values of these cells one by one, which is the slow way."""
    rows, columns = np.nonzero(is_unknown)
    for start in range(0, len(rows), BLOCK):
        place = rows[start : start + BLOCK], columns[start : start + BLOCK]
        grid.kinds[place], grid.values[place] = zip(*map(kind_and_value, grid.texts(place)))


@lru_cache(maxsize=CACHED)
def kind_and_value(cell: str) -> tuple[int, float]:
    """What kind of cell this is, and its value for now, which is NaN unless it is a number."""
    if cell.lower() in MISSING:
        return GAP if cell else EMPTY, np.nan
    if PLAIN_FLOAT.fullmatch(cell):  # the commonest, by a short cut
        return WITH_POINT, float(cell)
    found = amount(cell)
    if not found.is_number:
        return WORD, np.nan
    return WHOLE if cell.isdecimal() else FORMATTED, found.draft_value
