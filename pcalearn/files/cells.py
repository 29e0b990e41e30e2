"""Text, split into cells. They stay in one long string, since a string for each is slow."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pcalearn.files.doubts import SEPARATORS, UnclearTable, doubt
from pcalearn.files.numerals import amount
from pcalearn.inputs import Advice, InputError

MOST_BYTES = 50_000_000  # with the next, this keeps the memory under a gigabyte
MOST_FILE_CELLS = 10_000_000
BULLET = re.compile(r"(?m)^[^\S\n]*[-–−*•][^\S\n]+")
CELL_END, ROW_END = "\0", "\1"  # for cells that may hold any separator or a line break


class CellPlaces(NamedTuple):
    """Where each cell lies in a text. A blank row is left out, and a short one is filled up."""

    source: str
    codes: NDArray[np.uint8]  # one for each character, with "?" for those beyond ASCII
    starts: NDArray[np.int32]
    lengths: NDArray[np.int32]
    rows: NDArray[np.int_]  # numbered from 1, as in a spreadsheet


def refuse_large(size: int = 0, cells: int = 0) -> None:
    if size > MOST_BYTES or cells > MOST_FILE_CELLS:
        raise InputError(
            f"It is too large: the limit is {MOST_BYTES / 1e6:.0f} MB, and {MOST_FILE_CELLS:,} "
            "cells, counting the empty ones. Look for a stray cell far from the table",
            Advice(", or read it with {} and pass the DataFrame to fit", "data", None, "pandas"),
            ".",
        )


def locate(source: str, cell_end: str, row_end: str) -> CellPlaces:
    """The cells of a text in which these two characters do nothing but end cells and rows."""
    source = source.rstrip(cell_end + row_end) + row_end
    codes = np.frombuffer(source.encode("ascii", "replace"), np.uint8)
    is_end = codes == ord(cell_end)
    is_end |= codes == ord(row_end)
    refuse_large(cells=int(np.count_nonzero(is_end)))
    ends = np.flatnonzero(is_end).astype(np.int32)
    lengths = np.diff(ends, prepend=np.int32(-1)) - 1
    last_cells = np.flatnonzero(codes.take(ends) == ord(row_end))
    widths = np.diff(last_cells, prepend=-1)
    is_filled = np.diff(ends[last_cells], prepend=-1) > widths
    if not is_filled.any():
        raise InputError("It is empty.")
    shape = int(is_filled.sum()), int(widths[is_filled].max())
    refuse_large(cells=shape[0] * shape[1])

    def in_rows(numbers: NDArray[np.int32]) -> NDArray[np.int32]:
        if is_filled.all() and widths.min() == shape[1]:
            return numbers.reshape(shape)
        rectangle = np.zeros(shape, np.int32)
        is_inside = np.arange(shape[1]) < widths[is_filled, np.newaxis]
        rectangle[is_inside] = numbers[is_filled.repeat(widths)]
        return rectangle

    rows = np.flatnonzero(is_filled) + 1
    return CellPlaces(source, codes, in_rows(ends - lengths), in_rows(lengths), rows)


def from_rows(rows: Iterable[list[str]]) -> CellPlaces:
    """The cells of rows that are split already."""
    lines, count = [], 0
    for row in rows:
        lines.append(CELL_END.join(row) if any(row) else "")
        count += len(row) if lines[-1] else 1
        refuse_large(cells=count)
    return locate(ROW_END.join(lines), CELL_END, ROW_END)


def from_text(text: str, separator: str, quotes: bool | None) -> CellPlaces:
    """The cells of a text. Most need only be cut at each separator, without the csv module."""
    if not separator.startswith(" "):
        bare = text if quotes is False else without_idle_quotes(text, separator)
        if bare is not None:
            bare = bare.replace(separator + " ", separator) if " " in bare else bare
            return locate(bare, separator, "\n")
    if len(text) > MOST_FILE_CELLS:  # so many cells on one line could not even be split
        refuse_large(cells=max(line.count(separator[0]) for line in lines_of(text)))
    return from_rows(split(lines_of(text.replace(ROW_END, " ")), separator, quotes))


def without_idle_quotes(text: str, separator: str) -> str | None:
    """The text without its quotes, or None if any cell has need of them."""
    if '"' not in text:
        return text
    pieces = text.split('"')
    in_quotes = "".join(pieces[1::2])
    opened = text.count(separator + '"') + text.count('\n"') + text.startswith('"')
    are_needed = len(pieces) != 2 * opened + 1 or separator in in_quotes or "\n" in in_quotes
    return None if are_needed else "".join(pieces)


def lines_of(text: str) -> Iterator[str]:
    return (line[0] for line in re.finditer(r".*\n|.+", text))


def csv_rows(lines: Iterable[str], separator: str, **dialect: int) -> Iterator[list[str]]:
    """The cells of each line. A separator of spaces stands for a run of at least so many."""
    if separator.startswith(" "):  # there, a header is often written as a comment: # x y
        runs, comment = re.compile(rf"\s{{{len(separator)},}}"), re.compile(r"^\s*#+(?!\d)")
        lines = (comment.sub("", line).strip() for line in lines)
        lines = (runs.sub(" " if separator == " " else "\t", line) + "\n" for line in lines)
    else:  # the csv module allows spaces before a quote, but not after one
        after_quote = re.compile(rf'" +(?=[{separator}]|$)')
        lines = (after_quote.sub('"', x) if '" ' in x else x for x in lines)
    csv.field_size_limit(max(csv.field_size_limit(), MOST_BYTES))
    delimiter = "\t" if separator == "  " else separator
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, **dialect)  # type: ignore[arg-type]


def split(lines: Iterable[str], separator: str, quotes: bool | None) -> Iterator[list[str]]:
    """The cells of each row. It asks about a quote that is left open, or that swallows a row."""
    as_marks = {"A ditto mark, or part of the text": {"quotes": False}}
    quoting, number = csv.QUOTE_NONE if quotes is False else csv.QUOTE_MINIMAL, 0
    try:
        for number, row in enumerate(csv_rows(lines, separator, strict=True, quoting=quoting), 1):
            if quotes is None and "\n" in "".join(row) and swallows_a_row(row, separator):
                question = (
                    f'Row {number} has a quotation mark (") that would make one cell of several '
                    "rows. What does that mark stand for?"
                )
                readings = as_marks | {"The start of a cell": {"quotes": True}}
                raise UnclearTable([doubt(question, readings)])
            yield row
    except csv.Error:
        question = (
            f'Row {number + 1} has a quotation mark (") that is never closed.\n'
            "If that is a typing mistake, correct the cell."
        )
        raise UnclearTable([doubt(question, as_marks)]) from None


def swallows_a_row(row: list[str], separator: str) -> bool:
    """Does a cell of several lines hold as many cells as its row, with a number among them?"""
    inner = (re.split(f"[{separator}\t\n]", cell) for cell in row if "\n" in cell)
    return any(len(x) > len(row) and any(amount(y.strip()).is_number for y in x) for x in inner)


def find_separator(text: str) -> str:
    """The separator that gives the most rows the same number of cells."""
    sample = [line[:5000] for line in islice(lines_of(text), 100)]  # enough, and quick

    def agreement(separator: str) -> int:
        """How many rows have the commonest width. Lines are cut short, so all long ones agree."""
        widths = Counter(min(len(row), 30) for row in csv_rows(sample, separator))
        return max((count for width, count in widths.items() if width > 1), default=0)

    def share_of_numbers(separator: str) -> float:
        cells = [x.strip() for row in csv_rows(sample[:30], separator) for x in row[:10] if x]
        numbers = [x for x in cells if amount(x).is_number and not re.search(r"\d \d", x)]
        return len(numbers) / max(len(cells), 1)

    mark, spaces = max(SEPARATORS[:4], key=agreement), max(SEPARATORS[4:], key=agreement)
    if not agreement(mark):
        return spaces
    # Spaces also stand inside names, and commas inside numbers: see which cuts out the numbers.
    is_contested = agreement(spaces) >= agreement(mark) + (mark != ",")
    return spaces if is_contested and share_of_numbers(spaces) > share_of_numbers(mark) else mark
