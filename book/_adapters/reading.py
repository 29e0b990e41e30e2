"""What a reader typed or chose, as a table, with an account of how it was read."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import numpy as np

from book._adapters.blocks import written
from pcalearn import files
from pcalearn.chapters import Chapter
from pcalearn.files.account import Account
from pcalearn.files.doubts import BELOW, Options, Settings, UnclearTable, doubt, joined_options
from pcalearn.files.grid import CellGrid
from pcalearn.files.matrices import find_matrix
from pcalearn.files.numerals import amount
from pcalearn.files.sources import load
from pcalearn.inputs import InputError, Mask, worded
from pcalearn.model.table import Measurements
from pcalearn.phrases import counted, with_and
from pcalearn.tutor.given import second_thoughts
from pcalearn.tutor.typed import read_number
from pcalearn.tutor.worked.board import sub

MOST_PAGE_BYTES, MOST_PAGE_ROWS, MOST_PAGE_COLUMNS = 10_000_000, 5000, 200
ROWS_SHOWN = 8


@dataclass(frozen=True, eq=False)
class Reading:
    """A table or a matrix as it was read, with all that the page shows of it."""

    table: Measurements  # the complete rows of the chosen columns, or the matrix
    is_matrix: bool
    account: str
    columns: list[dict[str, Any]]  # each with its name, whether it is used, and its first cells
    rows: list[str]  # the headings of those cells
    labels: dict[str, list[str]] = field(default_factory=dict)  # for the rows of `table`
    file: files.Table | None = None  # with all its rows, unless it is a matrix

    @property
    def shown(self) -> dict[str, Any]:
        """What reading.js draws."""
        notes = self.file.account if self.file else []
        return {"account": self.account, "notes": notes, "columns": self.columns, "rows": self.rows}


def refuse_beyond_page(n: int, m: int) -> None:
    if n > MOST_PAGE_ROWS or m > MOST_PAGE_COLUMNS:
        raise InputError(
            f"It has {counted(n, 'row')} and {counted(m, 'column')}, and this page takes "
            f"{MOST_PAGE_ROWS:,} rows and {MOST_PAGE_COLUMNS} columns at most. "
            f"Chapter {Chapter.your_own_data} shows how to analyze a larger table in a notebook."
        )


def ask_for_shape(X: Any, options: Options) -> None:
    """Raise a question if the table may be a covariance matrix, or have its variables in rows."""
    if "transpose" in options or not second_thoughts(X):
        return
    n, m = X.shape
    if n == m:
        question = "This table is square and symmetric, as a covariance matrix is. Which is it?"
        choices = {"A matrix": {"matrix": True}, "A table of observations": {"transpose": False}}
    else:
        question = f"This table has only {n} rows, and {m} columns. What is each row?"
        choices = {"A variable": {"transpose": True}, "An observation": {"transpose": False}}
    raise UnclearTable([doubt(question, choices)])


def column_shown(name: str, role: str, cells: Any, answers: Collection[str] = ()) -> dict[str, Any]:
    """What the page needs to draw a column. `answers` are the words that have a score."""
    is_used = role == "measurement"
    has_numbers = is_used or any(
        amount(cell).values or cell.lower() in answers for cell in cells[:100]
    )
    return {
        "name": name,
        "role": {"measurement": "analyzed", "label": "label", "index": "row names"}[role],
        "used": is_used,
        "usable": bool(name) and has_numbers,
        "cells": [written(x) if is_used else x for x in cells[:ROWS_SHOWN]],
    }


def about_gaps(is_gap: Mask, rows: Any, columns: Sequence[str]) -> str:
    """Sentences on the rows with gaps. Columns with the most come first, as the ones to untick."""
    dropped, gaps = rows[is_gap.any(axis=1)].tolist(), is_gap.sum(axis=0)
    worst = [j for j in np.argsort(-gaps, kind="stable") if gaps[j]]
    places = [f"“{columns[j]}” ({counted(int(gaps[j]), 'cell')})" for j in worst]
    return (
        f" The PCA uses n = {counted(len(rows) - len(dropped), 'row')}, and leaves out "
        f"{len(dropped):,} with a missing value ({'rows' if dropped[1:] else 'row'} "
        f"{with_and(dropped)}). The gaps are in {with_and(places)}."
    )


def from_table(parsed: files.Table, options: Options) -> Reading:
    refuse_beyond_page(len(parsed.row_numbers), len(parsed.names))
    measured, index = parsed.with_role("measurement"), parsed.with_role("index")
    X = np.column_stack(list(measured.values()))
    if not options.get("labels"):  # or unticking a column could raise the question
        ask_for_shape(X, options)
    names = np.array(parsed.row_names, dtype=object)
    is_complete = ~np.isnan(X).any(axis=1)
    account = f"{counted(len(X), 'row')}, with {counted(X.shape[1], 'column')} to analyze."
    if not is_complete.all():
        account += about_gaps(np.isnan(X), names, list(measured))
    answers = [x for scale in parsed.options.get("scales", []) for x in scale.lower().split(BELOW)]
    return Reading(
        Measurements(X[is_complete], tuple(measured), names[is_complete]),
        is_matrix=False,
        account=account + f" Here are the first {ROWS_SHOWN} rows." * (len(X) > ROWS_SHOWN),
        columns=[
            column_shown(*x, answers) for x in zip(parsed.names, parsed.roles, parsed.columns)
        ],
        rows=[] if index else parsed.row_names[:ROWS_SHOWN],
        labels={
            name: np.array(cells, dtype=object)[is_complete].tolist()
            for name, cells in parsed.with_role("label").items()
        },
        file=parsed,
    )


def read_matrix(grid: CellGrid, options: Options) -> Measurements:
    """The matrix in these cells. The option "diagonal" says whether a triangle has its own."""
    if len(grid.rows) > 2 * MOST_PAGE_COLUMNS:  # twice, to leave room for titles and notes
        raise InputError(
            f"It has {len(grid.rows):,} rows, and a matrix here has {MOST_PAGE_COLUMNS} at most."
        )

    def meanings(cell: str) -> list[float]:
        return [typed.value for typed in read_number(cell)]

    C, names = find_matrix(grid, meanings, options.get("decimal"), options.get("diagonal"))
    letter = "Z" if (C.diagonal() == 1).all() else "X"
    variables = tuple(names or (sub(letter, j + 1) for j in range(len(C))))
    return Measurements(C, variables, variables)


def from_matrix(whole: Measurements, options: Options) -> Reading:
    refuse_beyond_page(*whole.X.shape)
    used = [j for j, name in enumerate(whole.columns) if name not in options.get("labels", [])]
    if not used:
        raise InputError("Keep at least one variable.")
    C, names = whole.X[np.ix_(used, used)], tuple(whole.columns[j] for j in used)
    kind = "correlation" if (C.diagonal() == 1).all() else "covariance"
    columns = [column_shown(x, "measurement", cells) for x, cells in zip(whole.columns, whole.X.T)]
    for column in columns:
        if column["name"] not in names:
            column.update(role="left out", used=False)
    account = f"A {kind} matrix of {counted(len(C), 'variable')}."
    return Reading(
        Measurements(C, names, names), True, account, columns, [*whole.columns[:ROWS_SHOWN]]
    )


@lru_cache(maxsize=1)  # every button on the page hands over the same file again
def read_once(source: bytes | str, name: str, is_matrix: bool, options_text: str) -> Reading:
    options = json.loads(options_text)
    if len(source if isinstance(source, bytes) else source.encode()) > MOST_PAGE_BYTES:
        raise InputError(f"It is too large: this page takes {MOST_PAGE_BYTES / 1e6:g} MB at most.")
    known = {key: x for key, x in options.items() if key in Settings.__annotations__}
    if is_matrix:
        grid, _ = load(source, name, Settings(**known), Account())
        return from_matrix(read_matrix(grid, options), options)
    return from_table(files.parse_table(source, name, **known), options)


def read(source: bytes | str, name: str, is_matrix: bool, answers: Sequence[Options]) -> Reading:
    """The reading, after the answers to earlier questions. It raises UnclearTable for more."""
    try:
        return read_once(source, name, is_matrix, json.dumps(joined_options(answers)))
    except UnclearTable:
        raise
    except InputError as error:  # the page has nowhere to type an option
        raise InputError(worded(error.args, spell=lambda advice: "")) from None
