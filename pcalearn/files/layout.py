"""Where the table lies among titles and footnotes."""

import re
from collections.abc import Sequence
from textwrap import shorten

import numpy as np

from pcalearn.files.account import Account
from pcalearn.files.affixes import count_as_numbers
from pcalearn.files.doubts import Settings, UnclearTable
from pcalearn.files.grid import TOP, CellGrid
from pcalearn.files.header import names_in_two_rows, starts_with_names
from pcalearn.files.roles import names_rows
from pcalearn.files.rows import row_doubt
from pcalearn.inputs import InputError, listing
from pcalearn.phrases import counted

NOTE = re.compile(r"(?i)[#*]|(sources?|notes?|quelle)\b")


def cut_out_table(grid: CellGrid, separator: str, settings: Settings, account: Account) -> CellGrid:
    """The table without its titles and footnotes, and with a row for each observation."""

    def without_skipped(grid: CellGrid) -> CellGrid:
        account.skipped = grid[np.isin(grid.rows, settings.skip_rows), :]
        skipped = account.skipped[:, 0]
        labels = listing(list(dict.fromkeys(skipped.texts(skipped.is_word))), most=5)
        account.leave_out(skipped.rows, f"as you asked: {labels}" if labels else "as you asked")
        return grid.without(settings.skip_rows)

    grid = grid if settings.transpose else without_skipped(grid)
    count_as_numbers(grid)
    if len(grid.rows) > 1:
        end = end_of_table(grid, settings.keep_rows)
        start = start_of_table(grid[:end, :], settings)
        account.leave_out(grid.rows[:start], "above the table")
        account.leave_out(grid.rows[end:], "below the table")
        used = np.flatnonzero(grid[start:end, :].is_filled.any(axis=0))
        grid = grid[start:end, used[0] : used[-1] + 1]
        if separator and settings.header is not False and not names_in_two_rows(grid):
            line_up_header(grid, separator)
        if separator == " ":
            refuse_ragged(grid)
    if settings.transpose:
        grid = without_skipped(grid[:, grid.is_filled.any(axis=0)].transposed())
        count_as_numbers(grid)
        account.remarks.append("The table was transposed, so those rows are columns in the file.")
    if len(grid.rows) < 2:
        raise InputError("It has no rows of data, or only one, and a PCA needs at least two.")
    return grid


def end_of_table(grid: CellGrid, keep_rows: Sequence[int]) -> int:
    """The position of the first footnote: a row below all the numbers, set off or marked as one."""
    # In a table of nothing but words, it is the number of cells that tells.
    has_numbers = grid.numeric_columns.any()
    is_data = grid.is_number.any(axis=1) if has_numbers else grid.is_filled.sum(axis=1) > 1
    last = np.flatnonzero(is_data | np.isin(grid.rows, keep_rows)).max(initial=1)
    is_set_off, n = grid.follows_blank, len(grid.rows)
    starts = (i for i in range(last + 1, n) if is_set_off[i] or NOTE.match(grid.texts(i)[0]))
    return next(starts, n)


def start_of_table(grid: CellGrid, settings: Settings) -> int:
    """The position of the row that names the columns or, with no names, of the first full row."""
    top, numeric, header = grid[:TOP, :], grid.numeric_columns, settings.header
    filled, half = top.is_filled.sum(axis=1), numeric.sum() / 2
    width = np.median(filled[len(filled) // 2 :])
    words, numbers = top.is_word[:, numeric].sum(axis=1), top.is_number[:, numeric].sum(axis=1)
    is_title = (filled < width) & top.is_word.any(axis=1) & ((numbers < max(half, 1)) | (words > 0))

    def fitness(i: int) -> tuple[float, ...]:
        """A key that ranks rows as headers: by different words, then width, then nearness."""
        different = len(set(top.texts((i, numeric & top.is_word[i]))))
        return different, -abs(filled[i] - width), int(top.follows_blank[: i + 1].sum())

    above_numbers = range(np.argmax((numbers > half) & ~is_title))
    names = [i for i in above_numbers if words[i] >= half and header is not False]
    start = max(names, key=fitness) if names else int(np.argmin(is_title))
    if (is_kept := np.isin(top.rows[:start], settings.keep_rows)).any() and not names:
        return int(is_kept.argmax())
    if header is not False and start and names_in_two_rows(grid[start - 1 :, :]):
        return start - 1
    # Above the names, a number is in no measurement's column. With no names, it may be.
    with_numbers = np.flatnonzero(numbers[:start]).tolist()
    if with_numbers and not names and (header is False or not starts_with_names(grid[start:, :])):
        raise UnclearTable([row_doubt(grid, with_numbers, "a title")])
    return start


def line_up_header(grid: CellGrid, separator: str) -> None:
    """Move the header one cell to the right if, as R does, it has no name over the row names."""
    first, side, filled = grid[0, :-1], grid[1:, 0], grid.is_filled
    is_short = len(first.columns) > 1 and first.is_filled.all() and not filled[0, -1]
    if not (is_short and filled[1:, -1].all()) or len(set(side.texts())) < len(side.rows):
        return
    is_names = first.is_word.all() or (first.is_number[0] and side.is_word.all())
    is_count = np.array_equal(side.values, np.arange(len(side.rows)) + 1)
    # Between commas, one cell too many is more often a comma inside a number or a remark.
    is_from_r = (is_count or side.is_word.all()) and not names_rows(first.texts()[0])
    if is_names and (separator != "," or is_from_r):
        for layer in grid.layers:
            layer[0] = np.roll(layer[0], 1)


def refuse_ragged(grid: CellGrid) -> None:
    """Refuse rows of unequal length, since between spaces an empty cell leaves no trace."""
    widths = grid.is_filled.sum(axis=1)
    widths[0] += not grid.is_filled[0, 0]
    if not np.ptp(widths):
        return
    usual = np.bincount(widths[1:]).argmax()
    i = np.argmax(widths != usual)
    line = shorten(" ".join(grid.texts(i)), 60, placeholder=" …")
    advice = ["Write NA in each gap."] if widths[i] < usual else ["Look for a stray space."]
    if grid.is_word[1:].any() or grid.is_word[i].any():
        advice.append('Put quotes round a name that has a space in it, such as "New York".')
    raise InputError(
        f"Row {grid.rows[i]} ({line!r}) has {counted(widths[i], 'cell')}, but "
        f"row {grid.rows[1 + np.argmax(widths[1:] == usual)]} has {usual}. With only spaces "
        f"between the cells, it is not clear which column each belongs to. {' '.join(advice)}"
    )
