"""Which rows name the columns, even if they hold years or wavelengths."""

import re
from collections import Counter
from collections.abc import Callable

import numpy as np

from pcalearn.files.account import Account
from pcalearn.files.columns import words_of
from pcalearn.files.doubts import Doubt, Options, Settings, doubt
from pcalearn.files.grid import TOP, CellGrid
from pcalearn.files.numerals import UNIT, amount, are_years
from pcalearn.files.roles import joined_number_doubts, names_rows
from pcalearn.inputs import InputError, Mask

IN_BRACKETS = re.compile(r"^[(\[](.+)[)\]]$")
PLACEHOLDER = re.compile(r"(Open-Ended )?Response")  # SurveyMonkey's, under a question


class FirstRow:
    """The numbers in the first row, beside the numbers below them."""

    def __init__(self, grid: CellGrid, over: Mask) -> None:
        first, rest = grid[0, :], grid[1:TOP, :]
        self.corner, self.side = first.texts(0)[0], rest[:, 0]
        self.has_labels = not over[0] and self.side.is_word.mean() > 0.5
        self.numbers, self.m = first.values[over], int(over.sum())
        self.below = np.ma.masked_array(rest.values, ~rest.is_number)[:, over]
        self.first_column = grid[:4, over.argmax()].texts()
        steps = np.diff(self.numbers)
        self.in_order = self.m > 1 and (all(steps > 0) or all(steps < 0))
        self.is_even = self.in_order and self.m > 2 and np.allclose(steps, steps[0])
        self.is_whole = not any(self.numbers % 1)
        self.is_years = self.in_order and self.is_whole and are_years(self.numbers)

    def is_far(self) -> bool:
        """Do most lie beyond the numbers below them, by over three times the range of those?"""
        low, high = self.below.min(axis=0), self.below.max(axis=0)
        spread = high - low + (1e-9 if np.any(self.below % 1) else 1)
        distance = np.maximum(self.numbers - high, low - self.numbers) / spread
        return self.m > 2 and len(self.below) > 1 and bool(np.median(distance.filled(0)) > 3)

    def is_a_scale(self) -> bool:
        """Do they run like 0, 6, 12, 24? It takes a long run, or row names, to rule out chance."""
        if not self.in_order:
            return False
        is_round = self.is_even or np.mean(self.numbers % 1 == 0) > 0.5
        if self.has_labels:
            is_odd = self.corner.islower() != self.side.texts(0)[0].islower()  # gene, over A and B
            return is_odd or self.is_even or (is_round and self.m > 3)
        steps = np.diff(self.below)
        others_in_order = ((steps > 0).all(axis=1) | (steps < 0).all(axis=1)).mean()
        return is_round and self.m >= (4 if self.is_even else 7) and bool(others_in_order < 0.2)

    def has_own_unit(self) -> bool:
        """Does the first have a unit that the numbers below it lack, as 5% has over 0.3?"""
        first, *below = (x.unit if x.is_number else "" for x in map(amount, self.first_column))
        return first not in ("", *below)


# Signs that the numbers are names, each with its weight. One point asks, and two settle it.
SIGNS: list[tuple[int, Callable[[FirstRow], object]]] = [
    (2, lambda row: names_rows(row.corner) and row.corner not in row.side.texts()),  # sample, 450
    (2, FirstRow.has_own_unit),
    # The corner is blank, over a column that names or numbers the rows.
    (1, lambda row: not row.corner and (row.has_labels or all(np.diff(row.side.values) > 0))),
    (1, lambda row: row.is_years),
    # They are years over numbers that are not, or whole numbers over fractions.
    (1, lambda row: row.is_years and (abs(row.below - 1950) > 250).mean() > 0.5),
    (1, lambda row: row.in_order and row.is_whole and (row.below % 1 > 0).mean() > 0.8),
    (1, FirstRow.is_far),
    (1, FirstRow.is_a_scale),
]


def starts_with_names(grid: CellGrid) -> bool | None:
    """Does the first row name the columns? None means that it has numbers which may be names."""
    first, numeric = grid[0, :], grid.numeric_columns
    words = int((first.is_word & numeric).sum())
    over = first.is_number & numeric & grid[1:TOP, :].is_number.any(axis=0)
    if not over.any():
        return bool(words or (first.is_word.any() and not numeric.any()))
    row = FirstRow(grid, over)
    weight = min(words, 2) + sum(weight for weight, sign in SIGNS if sign(row))
    if np.array_equal(row.numbers, range(row.m)) and (weight or row.m > 2):
        weight += not row.is_a_scale()  # pandas calls its columns 0, 1, 2; count that only once
    if weight >= 2 and (row.in_order or words >= row.m):
        return True
    return None if weight else False


def names_in_two_rows(grid: CellGrid) -> list[str]:
    """The joined names if it takes the first two rows to name the columns, and otherwise [].

    An upper name, such as "Before" over "Weight" and "Pulse", stands until the next one.
    """
    if len(grid.rows) < 4 or grid[:2, :].follows_blank[1]:
        return []
    below = grid[2:TOP, :]
    used = np.flatnonzero(below.is_filled.any(axis=0))[1:]  # the first column needs no name

    def names_them(row: list[str]) -> bool:
        return len({row[j] for j in used} - {""}) == len(used)

    upper, lower = grid.texts(0), grid.texts(1)
    if sum(map(bool, upper)) < 2 or names_them(upper) or names_them(lower):
        return []
    lower = ["" if b == a or PLACEHOLDER.fullmatch(b) else b for a, b in zip(upper, lower)]
    numbers = grid.values[1, grid.is_number[1]]
    if numbers.size:  # they are names if they come again under each upper name, as years do
        times = Counter(numbers.tolist()).values()
        is_data = len(times) < 2 or min(times) < 2 or grid.is_number[0].any()
        is_data = is_data or (bool(lower[0]) and not are_years(numbers))
    else:  # answers come again further down, and names do not
        is_data = sum(lower[j] in below[:, j].texts() for j in used if lower[j]) > len(used) / 3
    names, standing = [], ""
    for over, under in zip(upper, lower):
        standing = over or (standing if under else "")
        names.append(f"{standing} {under}".strip())
    return names if names_them(names) and not is_data else []


def restates(names: list[str], row: CellGrid) -> bool:
    """Does a row with no number only spell the names again, as in a survey tool's export?"""
    if row.is_number.any():
        return False
    if all(PLACEHOLDER.fullmatch(cell) for cell in row.texts(row.is_filled)):
        return True
    pairs = zip(map(words_of, names), map(words_of, row.texts()))
    return sum(len(name) > 2 and name in cell for name, cell in pairs) > 2  # not by chance


def units_in(grid: CellGrid, i: int) -> list[str]:
    """The unit of each column if row i gives units, or else []. A column of labels gets none."""
    row = grid[i, :]
    cells = zip(row.texts(), row.is_word & grid[i:TOP, :].is_number.any(axis=0))
    units = [IN_BRACKETS.sub(r"\1", cell) if is_word else "" for cell, is_word in cells]
    known = sum(bool(UNIT.fullmatch(unit)) for unit in units)
    # Not every unit is known, but an observation would have a number somewhere.
    return units if known >= sum(map(bool, units)) / 2 > 0 and not row.is_number.any() else []


def with_unit(name: str, unit: str) -> str:
    """The name with the unit in brackets, unless it ends in that already, or is an identifier's."""
    has_it = re.search(rf"[\W_]{re.escape(unit)}\W*$", name)
    return f"{name} ({unit})" if name and unit and not (has_it or names_rows(name)) else name


def words_as_gaps(grid: CellGrid, rows: list[int]) -> Options:
    """The option that makes gaps of the words which these rows have in place of numbers."""
    words = grid[rows, :].texts(grid.is_word[rows] & grid.numeric_columns)
    return {"gaps": list(dict.fromkeys(words))} if words else {}


def split_header(
    grid: CellGrid, settings: Settings, account: Account
) -> tuple[list[str] | None, CellGrid, list[Doubt]]:
    """The names of the columns, if they have any; the rows below; and any doubt about that."""
    if settings.header is False:
        return None, grid, []
    names = [] if grid.rows[1] in settings.keep_rows else names_in_two_rows(grid)
    height, doubts = 2 if names else 1, list[Doubt]()
    is_names = settings.header or bool(names) or starts_with_names(grid)
    if is_names is None:
        question = f"Row {grid.name_row(0)} could be names of columns, or data. Which is it?"
        as_data = {"header": False} | words_as_gaps(grid, [0])
        doubts.append(doubt(question, {"Names": {"header": True}, "Data": as_data}))
    if not is_names:
        return None, grid[len(doubts) :, :], doubts
    names = [" ".join(name.split()) for name in names or grid.texts(0)]
    if settings.header is None and settings.transpose:
        doubts += joined_number_doubts(
            [*filter(None, names)], "The header", False, {"header": True}
        )
    account.header = grid.rows[:height].tolist()
    for row in grid.rows[height:-1][:2] if grid.numeric_columns.any() else []:  # Qualtrics has two
        if row in settings.keep_rows or not restates(names, grid[height, :]):
            break
        account.leave_out([row], "a repeat of the names")
        height += 1
    may_be_units = height < len(grid.rows) - 1 and grid.rows[height] not in settings.keep_rows
    if may_be_units and (units := units_in(grid, height)):
        names = list(map(with_unit, names, units))
        account.header.append(int(grid.rows[height]))
        account.remarks.append(f"The units in row {grid.rows[height]} were added to the names.")
        height += 1
    if height == len(grid.rows):
        raise InputError("It has no rows of data.")
    return names, grid[height:, :], doubts
