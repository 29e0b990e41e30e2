"""A column, and the facts about it that the rules for roles look at."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from statistics import mode

import numpy as np

from pcalearn.files.grid import FORMATTED, TOP, WORD, CellGrid
from pcalearn.files.numerals import Amount, amount, are_years
from pcalearn.inputs import Array, InputError, Mask

# <0.5, (120), 3.1 ± 0.2, 12K, and a laboratory's words for "too little to measure"
NEARLY_A_NUMBER = re.compile(
    r"[<>≤≥~≈(] ?[-$€£\d.,]+\)?|-?[\d.,]+ ?([±(].*|\+/-.*|[*kKM])|[\d,]+"
    r"|(?i:< ?lo[dq]|n\.?d\.?|bdl|trace)"
)


def words_of(heading: str) -> str:
    """Its words in lower case, so that PatientID and "Patient ID." both give "patient id"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading)
    return " ".join(re.findall(r"[^\W_]+|#", spaced.lower()))


@dataclass(eq=False)
class Column:
    """One column of the table. Its role is "" until the user or a rule gives it one."""

    name: str
    heading: str | None  # None in a table with no header
    cells: CellGrid
    is_first: bool
    is_outer: bool  # the first or the last
    is_symbol: bool  # a textbook's x or x1
    is_among_digits: bool  # the other columns hold only whole numbers below 100
    is_plain: bool  # the file has nothing in it but gaps and bare numbers
    mark: str | None = None  # its decimal mark, once that is known
    scale: str = ""  # the order of its answers, if they were scored
    is_lone_code: bool = False  # no other column has numbered answers, as in "3 - Teacher"
    role: str = ""
    reason: str = ""  # why it is not analyzed
    role_was_given: bool = False

    def is_called(self, *names: str) -> bool:
        """Does its heading, as `words_of` spells it, match one of these patterns?"""
        return re.fullmatch("|".join(names), self.spelled) is not None

    def row_of(self, cell: str) -> int:
        """The number of the first row that has this text."""
        return int(self.cells.rows[self.text.index(cell)])

    def name_cell(self, cell: str) -> str:
        """The start of a question, which says where this text first stands."""
        return f"Row {self.row_of(cell)}, column {self.name!r} has {cell!r}"

    @cached_property
    def spelled(self) -> str:
        return words_of(self.heading or "")

    @cached_property
    def text(self) -> list[str]:
        return self.cells.texts()

    @cached_property
    def distinct(self) -> set[str]:
        return set(self.text)

    @cached_property
    def sample(self) -> list[str]:
        """Its first cells, without the gaps."""
        return self.cells.texts(self.cells.kinds >= WORD, most=TOP)

    @cached_property
    def words(self) -> list[str]:
        """All its words if it has numbers too, and otherwise only the first ones."""
        if self.is_plain:
            return []
        return self.cells.texts(self.cells.is_word, most=None if self.numbers.size else TOP)

    @cached_property
    def numbers(self) -> Array:
        return self.cells.values[self.cells.is_number]

    @cached_property
    def levels(self) -> list[float]:
        """Its different numbers, from the lowest up."""
        return np.unique(self.numbers).tolist()

    @cached_property
    def is_whole(self) -> bool:
        return bool((self.numbers == self.numbers.round()).all())

    @property
    def is_short_scale(self) -> bool:
        """Are most of its cells ratings: whole numbers from −3 to 10, as few scales go beyond?"""
        is_rating = self.is_whole and self.on_scale.sum() > len(self.cells.rows) / 2
        return bool(is_rating) and len(self.levels) < len(self.numbers)

    @cached_property
    def on_scale(self) -> Mask:
        return (self.numbers >= -3) & (self.numbers <= 10)

    @property
    def is_years(self) -> bool:
        return are_years(self.numbers)

    @property
    def is_unique(self) -> bool:
        return len(self.distinct) == len(self.cells.rows) and "" not in self.distinct

    @cached_property
    def rises(self) -> bool:
        return bool((self.numbers[1:] >= self.numbers[:-1]).all())

    def counts(self, at_least: int) -> bool:
        """Does it go 1, 2, 3? A long count may have lost a few rows, or been sorted by another."""
        n = len(self.numbers)
        if n < at_least or not (self.rises or (self.is_first and n > 10)):
            return False
        return len(self.levels) == n and bool(np.ptp(self.numbers) < (1.25 * n if n > 7 else n))

    def counts_in_groups(self, at_least: int) -> bool:
        """Does it go 1, 2, 3, 1, 2, 3? In shorter runs than those, ratings do so by chance."""
        restarts = self.numbers[1:][np.diff(self.numbers) != 1]
        is_long = len(self.numbers) >= max(at_least, 3 * (len(restarts) + 1))
        return is_long and set(restarts.tolist()) in ({0}, {1})

    def is_coded(self, rows_each: int) -> bool:
        """Does it hold only 1, 2, 3…, with so many rows of each? With no heading, any few codes."""
        k = len(levels := self.levels)
        is_run = levels in ([*range(k)], [*range(1, k + 1)]) or (self.heading is None and k < 5)
        return is_run and 1 < k <= len(self.numbers) / rows_each

    @property
    def has_leading_zeros(self) -> bool:
        """Does it hold codes such as 007? A mark of 08 does not count."""
        return re.search(r"(?m)^0\d\d", "\n".join(self.sample)) is not None

    @property
    def is_mostly_words(self) -> bool:
        """Is it text? Names differ from row to row, whereas a word for "no result" repeats."""
        words = [word for word in self.words if not NEARLY_A_NUMBER.fullmatch(word)]
        nearly = len(self.words) - len(words)
        if not self.numbers.size:
            return len(words) >= nearly
        are_more = len(words) > len(self.numbers) + nearly
        return are_more and len(set(words)) > len(self.levels) + nearly

    @cached_property
    def unit(self) -> str:
        """The unit that most of its first numbers are written with, if they have one."""
        first = self.cells.texts(self.cells.is_number, most=TOP)
        return mode([amount(cell).unit for cell in first] or [""])

    @cached_property
    def unknown_unit(self) -> Amount | None:
        """One of its numbers if they are in a unit that is not known, such as kPa, or else None."""
        if self.is_plain:
            return None
        first = map(amount, self.cells.texts(self.cells.kinds == FORMATTED, most=TOP))
        return next((found for found in first if not found.is_number), None)


def make_columns(header: list[str] | None, body: CellGrid) -> list[Column]:
    """The columns that are not empty. Where two have one name, each is given its number."""
    used = np.flatnonzero(body.is_filled.any(axis=0))
    headings = [header[j] if header else None for j in used]
    names = [heading or f"column {body.columns[j]}" for j, heading in zip(used, headings)]
    times = Counter(names)
    top = body.values[:TOP]
    beyond_digits = set(np.flatnonzero(((abs(top) >= 100) | (top % 1 > 0)).any(axis=0)))
    not_plain = set(np.flatnonzero((body.is_word | (body.kinds == FORMATTED)).any(axis=0)))
    capitals = sum(bool(re.fullmatch("[A-Z]", x or "")) for x in headings)
    # i, n and t are usual names for a count, and R calls its row numbers X.
    symbol = re.compile(r"(?![int]$)[a-z]|[a-zA-Z]_?\d+" + "|[A-Z]" * (capitals > 1))
    return [
        Column(
            name if times[name] == 1 else f"{name} (column {body.columns[j]})",
            heading,
            body[:, j],
            is_first=j == used[0],
            is_outer=j in (used[0], used[-1]),
            is_symbol=len(used) < 3 if heading is None else bool(symbol.fullmatch(heading)),
            is_among_digits=beyond_digits <= {j},
            is_plain=j not in not_plain,
        )
        for j, heading, name in zip(used, headings, names)
    ]


def refuse_nameless_end(columns: list[Column]) -> None:
    """Refuse a last column with no name, since a comma inside a cell pushes its row out there."""
    last = columns[-1].cells
    is_count = (np.diff(last.values) == 1).all() and len(last.rows) > 3
    if len(columns) > 1 and columns[-1].heading == "" and not is_count:
        raise InputError(
            f"Row {last.rows[last.is_filled][0]} has a cell in column {last.columns}, past the "
            "last column that has a name. Name that column, or look for a comma inside a cell."
        )
