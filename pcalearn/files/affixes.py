"""Numbers in a unit that nobody has listed, known by the prefix or suffix that they share."""

import re
from collections import Counter

import numpy as np

from pcalearn.files.grid import FORMATTED, TOP, WORD, CellGrid
from pcalearn.files.numerals import TIME, amount

MONTH = re.compile(r"(?i)\W*(jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)[a-z]*\W*")


def with_shared_unit(cells: list[str]) -> list[str]:
    """The cells such as kr 12 or 5 kPa, if most of those with a unit have the same one."""
    units = Counter(found.unit for found in map(amount, cells) if found.values and found.unit)
    unit, count = max(units.items(), key=lambda pair: pair[1], default=("", 0))
    # Titles, names and notes may stand in the column too, so a third of it is enough.
    is_shared = count > max(1, units.total() / 2) and count >= len(cells) / 3
    is_code = MONTH.fullmatch(unit) or (len(units) > 1 and all(len(x) == 1 for x in units))
    if not is_shared or is_code:  # 1 Jan; 3A and 4B
        return []
    sharing = [cell for cell in cells if amount(cell).values and amount(cell).unit == unit]
    return sharing if len(set(sharing)) > 1 else []  # or it is a word, such as "4 or more"


def is_numbering(cells: list[str], rows: int, is_first: bool) -> bool:
    """Do these cells only number the rows, as S1, S2, S3 do, or the even ticks of a clock?"""
    numbers = np.array([abs(min(amount(cell).values.values())) for cell in cells])
    if not amount(cells[0]).prefix:
        return amount(cells[0]).suffix == TIME and len(cells) > 2 and not np.ptp(np.diff(numbers))
    if (numbers % 1).any() or len(set(numbers)) < len(numbers):
        return False
    is_dense = np.ptp(numbers) < 1.25 * rows  # a few rows may be lost
    is_padded = any(re.match(r"\D+0\d", cell) for cell in cells)
    could_be_money = re.match(r"\D{1,3} \d", cells[0])
    return bool(is_dense or is_padded or (is_first and not could_be_money))


def count_as_numbers(grid: CellGrid) -> None:
    """Turn the cells with a shared unit into numbers, so that no rule can drop them as words.

    The user is asked later whether their column is a measurement.
    """
    top = grid[:TOP, :]
    for j in np.flatnonzero(top.is_word.sum(axis=0) > 1):
        some = with_shared_unit(top.texts((top.kinds[:, j] >= WORD, j)))
        if some and not is_numbering(some, len(grid.rows), not top.is_filled[:, :j].any()):
            take_as_numbers(grid[:, j], some)


def take_as_numbers(column: CellGrid, examples: list[str]) -> None:
    """Turn into numbers the words of this column that have the same unit as the examples."""
    units, words = {amount(cell).unit for cell in examples}, np.flatnonzero(column.is_word)
    for i, found in zip(words, map(amount, column.texts(words))):
        if found.values and found.unit in units:
            column.kinds[i], column.values[i] = FORMATTED, found.draft_value
