"""What became of each part of a file, in sentences for the user."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TypedDict

import numpy as np
from numpy.typing import NDArray

from pcalearn.files.grid import CellGrid
from pcalearn.inputs import listing
from pcalearn.phrases import counted


def in_runs(rows: Sequence[int]) -> str:
    """The numbers of these rows, with each unbroken run given by its two ends.

    >>> in_runs([4]), in_runs([1, 2, 3, 7, 8])
    ('row 4', 'rows 1 to 3, 7 to 8')
    """
    every = set(rows)
    firsts, lasts = ([n for n in rows if n + step not in every] for step in (-1, 1))
    runs = [f"{a} to {b}" if b > a else f"{a}" for a, b in zip(firsts, lasts)]
    return f"{'rows' if len(rows) > 1 else 'row'} {listing(runs, write=str)}"


class Edits(TypedDict, total=False):
    """What the user's answers changed in the data, which a methods section has to state.

    It travels in a DataFrame's `attrs`, so it holds only what JSON can.
    """

    skipped: list[str]  # each row that was left out, by its number and any name
    gaps: dict[str, list[str]]  # for each column, the different entries that were taken as missing
    halved: dict[str, int]  # for each column, how many values became half a detection limit


@dataclass
class Account:
    """The parts of a file that were used, and those that were not, listed under the reason.

    Only blank rows, ruled lines, and columns with neither a name nor a cell go unmentioned.
    """

    sheet: str = ""
    header: list[int] = field(default_factory=list)  # the rows that name the columns
    sheets_left_out: dict[str, list[str]] = field(default_factory=dict)
    rows_left_out: dict[str, list[int]] = field(default_factory=dict)
    columns_left_out: dict[str, list[str]] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)  # whole sentences, on anything else
    skipped: CellGrid | None = None  # the rows that the user asked to leave out
    edits: Edits = field(default_factory=Edits)

    def leave_out(self, rows: Iterable[int], why: str) -> None:
        if numbers := [int(row) for row in rows]:
            self.rows_left_out.setdefault(why, []).extend(numbers)

    def sentences(self, name: str, rows: NDArray[np.int_]) -> list[str]:
        """The account in words, given the file's name and the numbers of the rows of data."""
        place = " of ".join(filter(None, [self.sheet and f"sheet {self.sheet!r}", name]))
        names = f"are named in {in_runs(self.header)}" if self.header else "have no names"
        span = f"runs from row {rows[0]} to" if len(rows) > 1 else "is in"
        left_out = [f"sheet {listing(x)} ({why})" for why, x in self.sheets_left_out.items()]
        left_out += [f"{in_runs(x)} ({why})" for why, x in self.rows_left_out.items()]
        columns = [f"{listing(x)} ({why})" for why, x in self.columns_left_out.items()]
        lists = {"Left out": left_out, "Not analyzed": columns}
        return [
            f"Read {counted(len(rows), 'row')} of data{place and f' from {place}'}. "
            f"The columns {names}, and the data {span} row {rows[-1]}.",
            *(f"{title}: {'; '.join(items)}." for title, items in lists.items() if items),
            *self.remarks,
        ]
