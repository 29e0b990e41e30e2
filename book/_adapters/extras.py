"""What an exam question gives beside a table or a matrix, from the text in book/solve's boxes."""

from typing import Literal, TypedDict

import numpy as np

from book._adapters.reading import Reading
from pcalearn.inputs import Array, InputError
from pcalearn.model.names import component_names
from pcalearn.model.table import Measurements
from pcalearn.phrases import counted
from pcalearn.tutor.problems import Givens
from pcalearn.tutor.typed import read_number, split_list


class Extras(TypedDict, total=False):
    list: Literal["eigenvalues", "singular_values"]  # what the text holds, if it is only that
    uncentered: bool
    target: str  # in percent
    newRow: str
    rows: str  # n


def numbers_in(text: str, what: str) -> Array:
    """Return the numbers of a typed list. `what` names the list if it is refused."""
    meanings = [read_number(entry) for entry in split_list(text) or [text]]
    if not all(meanings):
        raise InputError(f"I cannot read {what}. Write its numbers with commas between them.")
    return np.array([first.value for first, *_ in meanings])


def read_list(source: bytes | str, kind: str) -> Reading:
    """Return a list of eigenvalues or singular values as a table of one row, largest first."""
    if isinstance(source, bytes):
        raise InputError("Type or paste a list in the box. A file is for a table or a matrix.")
    values, name = numbers_in(source, "the list"), kind.replace("_", " ").removesuffix("s")
    if values.min() < 0 or not values.any():
        raise InputError(f"In a PCA no {name} is negative, and they cannot all be zero.")
    table = Measurements(np.sort(values)[np.newaxis, ::-1], tuple(component_names(len(values))))
    listed = ", ".join(f"{x:g}" for x in table.X[0])
    return Reading(table, False, f"{counted(len(values), name)}, largest first: {listed}.", [], [])


def givens_from(found: Reading, extras: Extras) -> Givens:
    """Return the extras that are filled in and that this problem can use, for the tutor."""
    givens, kind = Givens(), extras.get("list")
    has_table = not found.is_matrix and kind is None
    if kind == "eigenvalues":
        givens["eigenvalues"] = found.table.X[0]
    if kind == "singular_values":
        givens["singular_values"] = found.table.X[0]
    if target := extras.get("target"):
        percent = numbers_in(target.replace("%", ""), "the target")
        if percent.shape != (1,) or not 1 < percent[0] <= 100:
            raise InputError("Give the target as one percentage, such as 90.")
        givens["keep"] = float(percent[0]) / 100
    if (rows := extras.get("rows", "").strip()) and not has_table:
        if not rows.isdecimal() or int(rows) < 2:
            raise InputError("The number of rows must be a whole number, 2 or more.")
        givens["n"] = int(rows)
    if (new_row := extras.get("newRow")) and has_table:
        givens["new"] = numbers_in(new_row, "the new row")
    if extras.get("uncentered") and has_table:
        givens["center"] = False
    return givens
