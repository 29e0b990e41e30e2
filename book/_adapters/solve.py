"""What book/solve calls. Each call is given the whole problem, so none depends on the last."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal, NotRequired, TypedDict

import numpy as np

from book._adapters import default_scaling, marking, reading, results, worksheet
from book._adapters.blocks import Block, solution_blocks
from book._adapters.extras import Extras, givens_from, read_list
from book._adapters.page_problem import Divisor, PageProblem
from pcalearn.files.doubts import Options, UnclearTable
from pcalearn.inputs import InputError


class Choices(TypedDict):
    name: str  # of the file, if there is one
    matrix: bool
    answers: Sequence[Options]  # of the buttons and checkboxes, in the order pressed
    standardize: bool | None  # None until the reader has chosen, as is k
    divisor: Divisor
    k: int | None
    # Links and stored problems from the first release were centered by their size alone.
    rule: NotRequired[Literal["units", "size"]]
    extras: NotRequired[Extras]


def as_read(source: bytes | str, choices: Choices) -> reading.Reading:
    """Return the table, matrix or list that the reader gave."""
    if kind := choices.get("extras", {}).get("list"):
        return read_list(source, kind)
    found = reading.read(source, choices["name"], choices["matrix"], choices["answers"])
    return counted_from_one(found)


def counted_from_one(found: reading.Reading) -> reading.Reading:
    """Return a pencil problem with its unnamed rows counted from 1, as its question counts them.

    A larger table, or one that lost a row, keeps the numbers that its spreadsheet shows.
    """
    table, file = found.table, found.file
    if not file or file.with_role("index") or not default_scaling.is_pencil_sized(table):
        return found
    if table.row_names != [str(i + 2) for i in range(len(file.row_numbers))]:
        return found
    names = [str(i + 1) for i in range(len(table.X))]
    renamed = replace(table, index=np.array(names, dtype=object))
    note = f"On this page, those rows are numbered 1 to {len(names)}."
    noted = replace(file, account=[file.account[0], note, *file.account[1:]])
    return replace(found, table=renamed, rows=names[: reading.ROWS_SHOWN], file=noted)


def most_components(problem: PageProblem) -> int:
    """Return the largest k that the problem allows."""
    return replace(problem, k=None, givens={**problem.givens, "keep": None}).working().k


def is_standardized(found: reading.Reading, choices: Choices) -> bool:
    """Return the reader's choice of scaling, or else the default for these numbers."""
    if choices["standardize"] is not None:
        return choices["standardize"]
    if found.is_matrix:
        return False
    if choices.get("rule") == "size":
        return not default_scaling.is_pencil_sized(found.table)
    return bool(default_scaling.reason_to_standardize(found.table))


def problem_from(found: reading.Reading, choices: Choices) -> PageProblem:
    """Return the problem, with a default for each choice that was left open.

    A k that was chosen for a wider table comes down to what this one has.
    """
    givens = givens_from(found, choices.get("extras", {}))
    problem = PageProblem(found.table, found.is_matrix, False, choices["divisor"], None, givens)
    if len(found.table.X) < 2 and not found.is_matrix and not problem.is_a_list:
        raise InputError("A PCA needs two complete rows. Untick the columns that have the gaps.")
    if not problem.is_a_list and "center" not in givens:
        problem = replace(problem, standardize=is_standardized(found, choices))
    most = most_components(problem)
    k = min(choices["k"] or (2 if most > 2 else 1), most)
    return problem if "keep" in givens else replace(problem, k=k)


def method_note(problem: PageProblem, choices: Choices) -> str:
    """Return a note on the scaling and its reason, and on what became of k."""
    notes = []
    if "center" in problem.givens:
        notes.append("The columns are used as they are: neither centered nor scaled.")
    elif not problem.is_matrix and not problem.is_a_list:
        is_default = choices["standardize"] is None
        notes.append(default_scaling.scaling_note(problem.table, problem.standardize, is_default))
    if problem.k is None:
        target = f"{100 * (problem.givens['keep'] or 1):g}%"
        notes.append(f"Your target decides k: the fewest components that keep {target} or more.")
    elif choices["k"] not in (None, problem.k):
        notes.append(f"You chose k = {choices['k']}, but the most here is {problem.k}.")
    return " ".join(notes)


def read(source: bytes | str, choices: Choices) -> dict[str, Any]:
    """Return the "doubts", or else how it was read, with its "sheet" or its "trouble"."""
    try:
        found = as_read(source, choices)
    except UnclearTable as unclear:
        return {"doubts": unclear.doubts}
    shown = found.shown
    try:
        problem = problem_from(found, choices)
        if problem.standardize and choices["standardize"] is None:
            shown["account"] = f"{found.account} The columns will be standardized: see below."
        return shown | {
            "name": f"solve/{problem.fingerprint}",
            "standardize": problem.standardize,
            "method": method_note(problem, choices),
            "k": problem.k,
            "most": most_components(problem),
            "sheet": worksheet.blank(problem),
        }
    except InputError as error:
        return shown | {"trouble": str(error)}


def mark(source: bytes | str, choices: Choices, work: marking.Work) -> dict[str, Any]:
    return marking.marked(problem_from(as_read(source, choices), choices), work)


def solution(source: bytes | str, choices: Choices) -> list[Block]:
    return solution_blocks(problem_from(as_read(source, choices), choices).explained())


def result(source: bytes | str, choices: Choices) -> str:
    """Return the plots, as HTML."""
    found = as_read(source, choices)
    return results.plotted(problem_from(found, choices), found.labels)
