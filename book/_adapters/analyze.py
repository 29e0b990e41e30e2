"""What book/analyze calls. Each call is given the table and every choice, as on book/solve."""

import base64
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, Literal, TypedDict

from book._adapters import reading
from book._adapters.bridge import tell_page
from pcalearn.drawing.groups import groups_of
from pcalearn.files.doubts import Options, UnclearTable
from pcalearn.inputs import InputError, worded
from pcalearn.reporting.analysis import Analysis, analyze, log_name
from pcalearn.reporting.figures import View, default_color
from pcalearn.reporting.findings import Remedy
from pcalearn.reporting.original import from_file
from pcalearn.reporting.result import Report

PASTED = "table.csv"  # what the script calls a pasted table, and the page saves it as


class Choices(TypedDict):
    """All that the reader has chosen. None stands for the default."""

    name: str  # of the file, if there is one
    answers: Sequence[Options]  # of the buttons and checkboxes, in the order pressed
    drop: bool  # whether the reader has agreed to leave out the rows with gaps
    standardize: bool
    log: list[str]
    k: int | None
    rotate: str | None
    color: str | Literal[False] | None
    components: list[int]
    ellipses: bool
    names: bool | None
    notes: bool


def as_read(source: bytes | str, choices: Choices) -> reading.Reading:
    """The pasted text or the file as a table, read with the reader's answers."""
    return reading.read(source, choices["name"], False, choices["answers"])


def read(source: bytes | str, choices: Choices) -> dict[str, Any]:
    """The "doubts", or else how it was read. The report has the notes, so they are left out."""
    try:
        found = as_read(source, choices)
    except UnclearTable as unclear:
        return {"doubts": unclear.doubts}
    assert found.file is not None
    gaps = len(found.file.row_numbers) - len(found.table.X)
    return found.shown | {"notes": [], "gaps": gaps}


@lru_cache(maxsize=2)  # so that a choice can be tried and taken back at once
def analyzed(
    found: reading.Reading, name: str, standardize: bool, log: tuple[str, ...]
) -> Analysis:
    """The slow part of a report. The page is told of its progress."""
    assert found.file is not None
    original = replace(from_file(found.file, name or PASTED), file_name=name)
    try:
        return analyze(original, standardize, "drop", log, lambda x: tell_page(progress=f"{x}… "))
    except InputError as error:  # the page has nowhere to type an option
        raise InputError(worded(error.args, spell=lambda advice: "")) from None


def can_color(a: Analysis, name: str) -> bool:
    """Does this label column make two groups or more, and no more than there are colors?"""
    try:
        return len(groups_of(name, a.cells(name)).names) > 1
    except InputError:
        return False


def as_chosen(source: bytes | str, choices: Choices) -> tuple[Report, dict[str, Any]]:
    """The report, and what the page's controls are to show.

    A choice that no longer fits the table, since a column was left out, goes back to its default.
    """
    found = as_read(source, choices)
    positive = [name for name, x in zip(found.table.columns, found.table.X.T) if (x > 0).all()]
    log = tuple(name for name in positive if name in choices["log"])
    a = analyzed(found, choices["name"], choices["standardize"], log)
    colors = [*(name for name in a.original.labels if can_color(a, name)), *found.table.columns]
    color, pair, k = choices["color"], choices["components"], choices["k"]
    if color is not False and color not in colors:
        color = default_color(a)
    pair = pair if max(pair) <= a.rank else [1, 2]
    a = a.keeping(k if k and k <= a.rank else None, choices["rotate"])
    result = Report(a, View(color, pair, choices["ellipses"], choices["names"], choices["notes"]))
    shown = {"k": a.k, "most": a.rank, "color": color, "components": pair, "log": log}
    return result, shown | {"colors": colors, "positive": positive}


def as_button(remedy: Remedy, logged: Sequence[str]) -> dict[str, Any]:
    """A remedy, with the columns under their own names."""
    own_names = {log_name(name): name for name in logged}
    return remedy._asdict() | {"columns": [own_names.get(x, x) for x in remedy.columns]}


def report(source: bytes | str, choices: Choices) -> dict[str, Any]:
    """The HTML of the seven parts, each finding's remedy, and what the controls are to show."""
    result, shown = as_chosen(source, choices)
    remedies = {x.name: as_button(x.remedy, shown["log"]) for x in result.findings if x.remedy}
    return shown | {"parts": list(result.parts().values()), "remedies": remedies}


def saved(source: bytes | str, choices: Choices, kind: Literal["html", "xlsx", "py"]) -> str:
    """A file to take away, in base 64."""
    result, _ = as_chosen(source, choices)
    if kind == "xlsx":
        return base64.b64encode(result.xlsx()).decode()
    return base64.b64encode((result.html() if kind == "html" else result.script).encode()).decode()
