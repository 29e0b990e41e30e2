"""From bytes to a plain table, with no need of pandas: the book's pages read files with this."""

from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path
from textwrap import shorten
from typing import Any

import numpy as np

from pcalearn.files import limits, questionnaires, values
from pcalearn.files.account import Account, Edits
from pcalearn.files.columns import Column, make_columns, refuse_nameless_end
from pcalearn.files.doubts import Doubt, Options, Settings, UnclearTable
from pcalearn.files.grid import CellGrid
from pcalearn.files.header import split_header
from pcalearn.files.layout import cut_out_table
from pcalearn.files.roles import choose_roles, give_roles
from pcalearn.files.rows import row_doubts
from pcalearn.files.sources import FileOrText, ask_about_bullets, load
from pcalearn.inputs import Advice, InputError, listing
from pcalearn.phrases import counted


@dataclass(frozen=True)
class Table:
    """A file's columns. Each role is "measurement", "label" or "index".

    `account` says in sentences which sheet and rows were read, what was left out and why, and
    which cells were not taken as they stand. `options` holds those that it was read with, and
    `edits` what they changed.
    """

    names: list[str]
    roles: list[str]
    columns: list[Any]  # a measurement is an array with NaN for a gap; the others, lists of text
    row_numbers: Any  # as a spreadsheet numbers them
    account: list[str] = field(default_factory=list)
    options: Options = field(default_factory=dict)
    edits: Edits = field(default_factory=Edits)

    def with_role(self, role: str) -> dict[str, Any]:
        """The columns that have this role, by their names."""
        return {x: c for x, r, c in zip(self.names, self.roles, self.columns) if r == role}

    @property
    def row_names(self) -> list[str]:
        """What each row is called: its name, or else its number."""
        index = self.with_role("index").values() or [map(str, self.row_numbers)]
        return [" ".join(parts) for parts in zip(*index)]

    def to_dict(self) -> dict[str, list[Any]]:
        """Plain lists, ready for JSON. `values` has a row of measurements for each row."""
        X = np.column_stack([*self.with_role("measurement").values()])
        return {
            "names": self.names,
            "roles": self.roles,
            "values": np.where(np.isnan(X), np.array(None), X).tolist(),
            "labels": list(self.with_role("label").values()),
            "row_names": self.row_names,
            "row_numbers": self.row_numbers.tolist(),
        }


def parse_table(source: FileOrText, name: str = "", **options: Any) -> Table:
    """Read a file's bytes, pasted text or a `Path`, with the options of `read_table`."""
    settings, account = Settings(**options), Account()
    name = name or (Path(source).name if isinstance(source, PathLike) else "")
    try:
        grid, separator = load(source, name, settings, account)
        if separator and settings.bullets is None:
            ask_about_bullets(grid, separator)
        grid = cut_out_table(grid, separator, settings, account)
        columns = read_columns(grid, separator, settings, account)
    except UnclearTable as unclear:
        raise UnclearTable(unclear.doubts, name or "The table") from None
    except InputError as error:
        raise InputError(f"{name or 'The table'}: ", *error.args) from None
    rows = columns[0].cells.rows
    return Table(
        ["" if c.heading == "" and c.role == "index" else c.name for c in columns],
        [c.role for c in columns],
        [c.cells.values if c.role == "measurement" else c.text for c in columns],
        rows,
        account.sentences(name, rows),
        settings.given(),
        account.edits,
    )


def read_columns(
    grid: CellGrid, separator: str, settings: Settings, account: Account
) -> list[Column]:
    """The columns, with their roles and values. It raises all the open questions at once."""
    header, body, doubts = split_header(grid, settings, account)
    columns = make_columns(header, body)
    account.remarks += questionnaires.shorten_names(columns)
    give_roles(columns, settings)
    questionnaires.score_scales(columns, settings.scales, settings.gaps)
    questionnaires.score_numbered(columns)
    values.settle_marks(columns, settings.decimal, separator)
    gaps = {c.name: values.take_out_gaps(c, settings.gaps) for c in columns if settings.gaps}

    if about_rows := list(row_doubts(body, columns, settings.keep_rows, settings.skip_rows)):
        doubts += about_rows
        columns = without_rows_in_doubt(columns, body, about_rows)
    refuse_nameless_end(columns)
    doubts += choose_roles(columns, settings)
    measured = [column for column in columns if column.role == "measurement"]
    doubts += values.decimal_doubts(measured)
    doubts += values.stray_doubts(measured)
    doubts += [] if settings.half_limits else limits.limit_doubts(measured)
    doubts += values.gap_doubts(measured, settings.not_gaps)
    if doubts:
        raise UnclearTable(doubts)
    if not measured:
        advice = " To turn answers in words into scores, give their order, as in {}."
        raise InputError(
            "It has no column of numbers to analyze.", Advice(advice, "scales", ["No < Yes"])
        )

    empty = [name for j, name in enumerate(header or []) if name and not body.kinds[:, j].any()]
    account_for(columns, empty, gaps, account)
    limits.take_half_limits(measured, account)
    account.remarks += questionnaires.remarks_on_other_columns(measured)
    return columns


def without_rows_in_doubt(
    columns: list[Column], body: CellGrid, doubts: list[Doubt]
) -> list[Column]:
    """The columns without the rows that are asked about, so that those raise no more questions."""
    leaving_out = (doubt["readings"][0]["options"] for doubt in doubts)
    rest = body.without(row for options in leaving_out for row in options["skip_rows"])
    shorter = [
        replace(c, cells=rest[:, body.columns.searchsorted(c.cells.columns)]) for c in columns
    ]
    return [column for column in shorter if column.cells.is_filled.any()] or columns


def numbers_and_names(skipped: CellGrid, columns: list[Column]) -> list[str]:
    """Each row's number, with its cells in the index or else the word that it starts with."""
    in_index = np.isin(skipped.columns, [c.cells.columns for c in columns if c.role == "index"])
    rows = []
    for i, number in enumerate(skipped.rows):
        row = skipped[i, :]
        first = row.texts(row.is_word & (row.is_filled.cumsum() == 1))
        name = " ".join(row.texts(in_index & row.is_filled) or first)
        rows.append(f"{number} (“{shorten(name, 60, placeholder=' …')}”)" if name else f"{number}")
    return rows


def account_for(
    columns: list[Column], empty: list[str], gaps: dict[str, list[str]], account: Account
) -> None:
    """Add to the account which columns are not analyzed, and which cells were converted."""
    scored: dict[str, list[str]] = {}
    converted, emptied = [], []
    for column in columns:
        if column.role != "measurement":
            why = "the names of the rows" if column.role == "index" else column.reason
            account.columns_left_out.setdefault(why, []).append(column.name)
            continue
        if column.scale:
            scored.setdefault(column.scale, []).append(column.name)
        elif not column.is_plain and (example := values.unusual_cell(column)):
            converted.append(f"{column.name!r} ({example[0]!r} is {example[1]:.12g})")
        if taken := gaps.get(column.name):
            codes = account.edits.setdefault("gaps", {})[column.name] = list(dict.fromkeys(taken))
            emptied.append(f"{listing(codes)} in {column.name!r} ({counted(len(taken), 'cell')})")
    if account.skipped is not None:
        account.edits["skipped"] = numbers_and_names(account.skipped, columns)
    if empty:
        account.columns_left_out["empty"] = empty
    for scale, names in scored.items():
        account.remarks.append(
            f"The answers in {listing(names)} were scored 1, 2, 3… in this order: {scale}."
        )
    lists = {"Read as numbers": converted, "Taken as missing values": emptied}
    account.remarks += [f"{title}: {listing(x, write=str)}." for title, x in lists.items() if x]
