"""A covariance or correlation matrix as people paste it: with names round it, or as a triangle."""

import re
from collections.abc import Callable
from itertools import takewhile

import numpy as np

from pcalearn.files.doubts import UnclearTable, doubt
from pcalearn.files.grid import CellGrid
from pcalearn.inputs import Array, InputError, listing
from pcalearn.phrases import counted

TextRows = list[list[str]]
# What a cell may stand for: no number, one, or two if its comma may set off thousands (first)
# or be a decimal mark (second).
Meanings = Callable[[str], list[float]]
DASHES = ("—", "–", "-", "--")


def with_ones(rows: TextRows) -> TextRows:
    """The rows with 1 in place of the dashes that papers print on the diagonal."""
    dashes = [sum(cell in DASHES for cell in row) for row in rows]
    if max(dashes) > 1 or sum(dashes) < 2:
        return rows
    return [["1" if cell in DASHES else cell for cell in row] for row in rows]


def name_and_entries(row: list[str], is_entry: Callable[[str], bool]) -> tuple[str, list[str]]:
    """The name of a row and its entries, which are the numbers that end it.

    >>> name_and_entries(["2.", "body", "mass", ".45**", "1"], lambda cell: not cell.isalpha())
    ('2. body mass', ['.45', '1'])
    """
    start = len(row) - len(list(takewhile(is_entry, reversed(row))))
    return " ".join(row[:start]), [cell.rstrip("*") for cell in row[start:]]


def without_numbering(names: list[str], rows: TextRows) -> tuple[list[str], TextRows]:
    """The rows without a heading of 1, 2, 3, and without such a count down their side."""
    m = len(rows) - 1
    for count in ([str(i + first) for i in range(m)] for first in (0, 1)):
        is_square = all(len(row) == m + 1 for row in rows)
        if m > 1 and rows[0] == count and not is_square:
            is_beside = [row[0] for row in rows[1:]] == count and not any(names[1:])
            return (count, [x[1:] for x in rows[1:]]) if is_beside else (names[1:], rows[1:])
    return names, rows


def entry_values(rows: TextRows, meanings: Meanings, decimal: str | None) -> list[list[float]]:
    """The entries as numbers. One comma that can only be a decimal mark settles the others."""
    readings = {cell: meanings(cell) for row in rows for cell in row}
    if any("." in cell for cell in readings):
        decimal = decimal or "."
    if any("," in cell and "." not in cell and len(x) == 1 for cell, x in readings.items()):
        decimal = ","
    for cell, values in readings.items():
        if len(values) > 1 and not decimal:
            choices = {f"It is {x:.12g}": {"decimal": mark} for x, mark in zip(values, ".,")}
            question = f"The entry {cell} can be read in two ways. Which is meant?"
            raise UnclearTable([doubt(question, choices)])
    value = {cell: x[-1] if decimal == "," else x[0] for cell, x in readings.items()}
    return [[value[cell] for cell in row] for row in rows]


def whole_matrix(rows: list[list[float]], has_diagonal: bool | None) -> Array:
    """The whole matrix, from all its rows or from either triangle."""
    m, lengths = len(rows), [len(row) for row in rows]
    if lengths == [m] * m:
        return np.array(rows)
    rising = list(range(1, m + 1))
    if lengths not in (rising, rising[::-1]):
        raise InputError(
            "A matrix of covariances or correlations is square, or one triangle of a square. "
            f"This has {counted(m, 'row')} of numbers, of length {listing(lengths, 8)}. "
            "If its rows are observations, choose “A table”."
        )
    entries, is_lower = np.concatenate(rows), lengths == rising
    long_edge = {row[-1] if is_lower else row[0] for row in rows}
    if has_diagonal is None and np.abs(entries).max() <= 1 and long_edge != {1}:
        choices = {
            "Covariances, with the diagonal": {"diagonal": True},
            "Correlations, without the 1s": {"diagonal": False},
        }
        raise UnclearTable([doubt("What does this triangle hold?", choices)])
    offset = 1 if has_diagonal is False else 0
    C = np.eye(m + offset)
    i, j = np.tril_indices(len(C), -offset) if is_lower else np.triu_indices(len(C), offset)
    C[i, j] = C[j, i] = entries
    return C


def refuse_asymmetric(C: Array) -> None:
    for i, j in np.argwhere(~np.isclose(C, C.T, rtol=0, atol=1e-12 * np.abs(C).max())):
        raise InputError(
            f"A covariance matrix is symmetric, but row {i + 1}, column {j + 1} of this one is "
            f"{C[i, j]:.9g}, and row {j + 1}, column {i + 1} is {C[j, i]:.9g}. Check those two. "
            "If its rows are observations, choose “A table”."
        )


def find_matrix(
    grid: CellGrid, meanings: Meanings, decimal: str | None, has_diagonal: bool | None
) -> tuple[Array, list[str]]:
    """The matrix among these cells, and the names of its variables, if it has any."""

    def is_entry(cell: str) -> bool:
        """Is it a number, but for any stars that mark significance? "2nd" is a name."""
        return bool(meanings(cell.rstrip("*"))) and not cell[-1].isalpha()

    cells = with_ones([[cell for cell in grid.texts(i) if cell] for i in range(len(grid.rows))])
    lines = [name_and_entries(row, is_entry) for row in cells]
    filled = [i for i, (_, entries) in enumerate(lines) if entries]
    if not filled:
        raise InputError("It has no row that ends in a number.")
    body = slice(filled[0], filled[-1] + 1)
    for number, row, (_, entries) in zip(grid.rows[body], cells[body], lines[body]):
        before = row[: len(row) - len(entries)]
        if not entries or any(is_entry(x) and not re.fullmatch(r"\d+\.", x) for x in before[:-1]):
            raise InputError(f"Row {number} has “{before[-1]}” where a number should be.")
    side, rows = without_numbering([x for x, _ in lines[body]], [x for _, x in lines[body]])
    C = whole_matrix(entry_values(rows, meanings, decimal), has_diagonal)
    refuse_asymmetric(C)

    m, heading = len(C), cells[filled[0] - 1] if filled[0] else []
    if len(heading) == m + 1:  # it has a corner, over the names down the side
        heading = heading[1:]
    return C, next((x for x in (side, heading) if len(x) == len(set(x) - {""}) == m), [])
