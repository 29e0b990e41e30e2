"""A user's file as a table. Where the file settles a question, read it; where it does not, ask."""

from __future__ import annotations

import re
from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from pcalearn.files.doubts import UnclearTable
from pcalearn.files.table import Table, parse_table

if TYPE_CHECKING:
    import pandas as pd

__all__ = ["Table", "UnclearTable", "parse_table", "read_table"]


def read_table(
    path: str | PathLike[str],
    *,
    header: bool | None = None,
    transpose: bool = False,
    measurements: Sequence[str] = (),
    labels: Sequence[str] = (),
    index: Sequence[str] = (),
    columns: Sequence[str] = (),
    skip_rows: Sequence[int] = (),
    keep_rows: Sequence[int] = (),
    gaps: Sequence[str] = (),
    not_gaps: Sequence[str] = (),
    half_limits: bool = False,
    scales: Sequence[str | Sequence[str]] = (),
    decimal: str | None = None,
    separator: str | None = None,
    bullets: bool | None = None,
    quotes: bool | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    number_rows: bool = True,
) -> pd.DataFrame:
    """Read a text file or a workbook (xlsx, xls, ods) of up to 50 MB unpacked and 10 million cells.

    Measurements become floats, without a unit that the whole column shares: 12% and 12 cm are 12.
    (A workbook stores 12% as 0.12, and that is what is read.) Labels stay text. An identifier, or
    else a label that never repeats, becomes the index.

    The table's ``attrs["account"]`` says what was read, what was left out, and why. `fit` copies
    it into its notes.

    If the file can be read in two ways, a ValueError gives both, each with the option that
    chooses it. Rows are numbered as in a spreadsheet. A column goes by its name, or as "column 3".

    Args:
        path: The file.
        header: Whether the first row names the columns.
        transpose: Turn a table that has a row for each variable. Row and column numbers in
            messages and options are then those of the turned table.
        measurements: Columns to analyze, whatever they look like.
        labels: Columns to keep out of the analysis.
        index: The columns that name the rows.
        columns: The only columns to analyze. Nothing is asked about the others.
        skip_rows: The numbers of rows to leave out.
        keep_rows: The numbers of rows that are observations, whatever they look like.
        gaps: What stands for a missing value, as in ``["-999", "lost"]``. Write
            ``"age=99"`` for one column alone.
        not_gaps: Numbers such as -999 that are real values.
        half_limits: Read a value below a detection limit, such as <0.05, as half that limit.
        scales: The answers of a questionnaire from the lowest up, to be scored 1, 2, 3…, as in
            ``["Never < Sometimes < Always"]``. A scale may also be a list of its answers.
        decimal: The decimal mark, "." or ",".
        separator: What stands between the cells: a tab, ";", ",", "|" or a space. Give two spaces
            if single spaces occur inside the cells.
        bullets: Whether a dash, star or dot that starts a line, before a space, is a list's bullet.
        quotes: Whether a " opens a quoted cell. With False, it is a mark like any other.
        encoding: How the letters are stored, such as "cp1250". By default, it is whichever fits
            of UTF-8, UTF-16 and Windows-1252.
        sheet: The name of a sheet. By default, the only visible one that holds numbers.
        number_rows: Rows that have no names get the numbers that a spreadsheet gives them. With
            False, they count from 0.
    """
    table = parse_table(
        Path(path), header=header, transpose=transpose, measurements=measurements, labels=labels,
        index=index, columns=columns, skip_rows=skip_rows, keep_rows=keep_rows, gaps=gaps,
        not_gaps=not_gaps, decimal=decimal, separator=separator, encoding=encoding, sheet=sheet,
        bullets=bullets, quotes=quotes, scales=scales, half_limits=half_limits,
    )  # fmt: skip
    frame = as_frame(table, number_rows)
    frame.attrs |= {"path": str(path), "edits": table.edits}  # for a report's script and methods
    return frame


def as_frame(table: Table, number_rows: bool = True) -> pd.DataFrame:
    """The table as the DataFrame that `read_table` returns."""
    import pandas as pd

    columns = table.with_role("measurement")
    for name, cells in table.with_role("label").items():
        labels = pd.Series([cell or None for cell in cells])
        # `fit` would take 1, 2, "spare" for a measurement with a slip in it, but never a category.
        has_numbers = pd.to_numeric(pd.Series(list(set(cells))), errors="coerce").notna().any()
        columns[name] = labels.astype("category") if has_numbers else labels
    frame = pd.DataFrame({name: columns[name] for name in table.names if name in columns})
    if index := table.with_role("index"):
        levels = [pd.Index(as_index_values(x), name=name or None) for name, x in index.items()]
        frame.index = pd.MultiIndex.from_arrays(levels) if levels[1:] else levels[0]
    elif number_rows:
        frame.index = pd.Index(table.row_numbers)
    set_aside = [name for name, role in zip(table.names, table.roles) if role != "measurement"]
    frame.attrs = {"account": table.account, "set_aside": set_aside, "options": table.options}
    return frame


def as_index_values(cells: list[str]) -> list[str] | list[int]:
    """The cells as integers if they all are, so that `table.loc[101]` works. 007 stays text."""
    are_whole = all(re.fullmatch(r"0|[1-9][0-9]{0,17}", cell) for cell in cells)
    return [int(cell) for cell in cells] if are_whole else cells
