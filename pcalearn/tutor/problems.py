"""A problem as it was set, ready to be worked."""

from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypedDict

import numpy as np
from numpy.typing import ArrayLike

from pcalearn.inputs import (
    Array,
    InputError,
    as_count,
    as_numbers,
    as_varying_table,
    require_one_of,
)
from pcalearn.model.components import how_many
from pcalearn.model.matrices import choose_variables
from pcalearn.model.new_rows import as_rows, by_name, by_position
from pcalearn.model.table import Measurements, choose_measurements
from pcalearn.tutor.given import as_covariance
from pcalearn.tutor.replay import POSITION, Convention, Sheet
from pcalearn.tutor.steps import STEPS, Need, Step
from pcalearn.tutor.thresholds import MOST_TRIED_COLUMNS, MOST_TUTOR_COLUMNS

LACKING: dict[Need, str] = {
    "table": "To work that out, I need the table itself.",
    "matrix": "To work that out, I need the table or its covariance matrix.",
    "eigenvalues": "To work that out, I need the number of rows: pass it as n.",
    "n": "To work that out, I need the number of rows: pass it as n.",
    "new rows": "To work that out, I need the rows to project: pass them as new.",
}


class Givens(TypedDict, total=False):
    """What else an exam question may give. The docstring of `diagnose` says what each means."""

    eigenvalues: ArrayLike | None
    singular_values: ArrayLike | None
    n: int | None
    new: ArrayLike | None
    keep: float | None
    center: bool


def blank_sheet(
    data: ArrayLike | None = None,
    covariance: ArrayLike | None = None,
    standardize: bool | None = None,
    k: int | None = None,
    columns: Iterable[Hashable] | None = None,
    missing: str = "error",
    divisor: str | None = None,
    *,
    eigenvalues: ArrayLike | None = None,
    singular_values: ArrayLike | None = None,
    n: int | None = None,
    new: ArrayLike | None = None,
    keep: float | None = None,
    center: bool = True,
) -> Sheet:
    """The problem, with nothing written yet. A scaling or a divisor that is given is the task's.

    Otherwise a centered table is standardized, anything else is used as it is, and the divisor
    is n − 1.
    """
    if sum(x is not None for x in (data, covariance, eigenvalues, singular_values)) != 1:
        raise InputError(
            "Give either the table, as data, or one of covariance, eigenvalues and singular_values."
        )
    if divisor is not None:
        require_one_of(("n - 1", "n"), divisor, "divisor")
    if data is None and (new is not None or not center):
        raise InputError("new and center=False need the table's means, so pass the table as data.")
    if n is not None and (data is not None or as_count(n, "n") < 2):
        raise InputError(
            "n is the number of rows, which must be 2 or more. Pass it only if there is no table."
        )

    ddof = int(divisor != "n")
    if data is not None:
        scaled = center if standardize is None else bool(standardize)
        sheet = of_a_table(data, columns, missing, scaled, center, new)
    elif covariance is not None:
        sheet = of_a_matrix(choose_variables(covariance, columns), bool(standardize))
    elif eigenvalues is not None:
        sheet = of_a_spectrum(as_spectrum(eigenvalues, "eigenvalues"))
    else:
        squares = as_spectrum(singular_values, "singular_values") ** 2
        sheet = of_a_spectrum(squares / (n - ddof if n else 1))
        sheet = replace(sheet, is_singular=True)
    choices: dict[Convention, Any] = {"scaling": standardize, "divisor": divisor}
    named = frozenset(name for name, choice in choices.items() if choice is not None)
    sheet = replace(sheet, ddof=ddof, named=named, rows=n, keep=keep, shared={})
    # Only a target needs the eigenvalues themselves.
    values = np.ones(sheet.k) if keep is None else sheet.variances[: sheet.k]
    return replace(sheet, k=how_many(values, k, keep))


def of_a_table(
    data: ArrayLike,
    columns: Iterable[Hashable] | None,
    missing: str,
    standardize: bool,
    center: bool,
    new: ArrayLike | None,
) -> Sheet:
    """The problem for a table, with every component kept."""
    columns = columns if columns is None or isinstance(columns, str) else list(columns)
    table = choose_measurements(data, columns, missing)
    n, m = table.X.shape
    if m > MOST_TUTOR_COLUMNS:
        raise InputError(f"The tutor takes up to {MOST_TUTOR_COLUMNS} columns, and this has {m}.")
    is_varying = table.varying()
    whole = choose_measurements(data, columns, "error").X if missing == "drop" else table.X
    has_names = hasattr(data, "columns")
    return Sheet(
        np.where(is_varying, table.X, table.X[0]),  # without the rounding in a constant column
        None,
        standardize,
        int(min(n - 1, is_varying.sum()) if center else min(n, m)),
        center,
        new=None if new is None else new_rows(new, table.columns, table.chosen, table.width),
        names={"rows": table.row_names, "variables": list(table.columns)} if has_names else {},
        with_gaps=whole if len(whole) > n else None,
        set_aside=set_aside(data, table),
    )


def of_a_matrix(covariance: ArrayLike, standardize: bool) -> Sheet:
    """The problem for a covariance or correlation matrix, with every component kept."""
    as_covariance(covariance, standardize)  # only to refuse a matrix that cannot be standardized
    C = as_covariance(covariance, standardize=False)
    variables = list(map(str, getattr(covariance, "columns", [])))
    return Sheet(None, C, standardize, len(C), names={"variables": variables} if variables else {})


def of_a_spectrum(values: Array) -> Sheet:
    """The problem for a list of eigenvalues, as the diagonal matrix that has them."""
    given = POSITION["roots"]  # so nothing before them can have gone wrong
    return Sheet(None, np.diag(values), False, len(values), is_spectrum=True, written_up_to=given)


def as_spectrum(values: Any, name: str) -> Array:
    """The eigenvalues or singular values, largest first."""
    found = as_numbers(values, name).squeeze()
    if found.ndim > 1 or found.min() < 0 or not found.any() or found.size > MOST_TUTOR_COLUMNS:
        raise InputError(
            f"{name} must be one list of up to {MOST_TUTOR_COLUMNS} numbers, with none negative "
            "and not all zero."
        )
    return np.sort(found, axis=None)[::-1]


def new_rows(new: ArrayLike, columns: Sequence[str], chosen: Sequence[int], width: int) -> Array:
    """The rows to project, with the table's columns."""
    rows, _ = as_rows(by_position(by_name(new, columns), chosen, width), "new")
    if rows.shape[1] != len(columns):
        raise InputError(
            f"A new row needs {len(columns)} numbers, one for each column, but has {rows.shape[1]}."
        )
    return rows


def set_aside(data: Any, table: Measurements) -> dict[str, Array]:
    """The first few columns that are not measurements, as numbers or as codes from 0."""
    found = {}
    if table.labels is not None:
        found = {str(name): np.asarray(x) for name, x in table.labels.items()}
        found |= {str(table.labels.index.name or "the index"): np.asarray(table.labels.index)}
    elif table.chosen and len(data := np.asarray(data)) == len(table.X):
        found = {f"x{j}": data[:, j] for j in range(table.width) if j not in table.chosen}
    numbers = {}
    for name, column in list(found.items())[:MOST_TRIED_COLUMNS]:
        numbers[name] = np.unique(column.astype(str), return_inverse=True)[1].astype(float)
        with suppress(ValueError, TypeError):  # text stays as its codes
            numbers[name] = column.astype(float)
    return numbers


def require_step(sheet: Sheet, of: object) -> Step:
    """The step of that name, if this problem has it."""
    if not isinstance(of, str) or of not in STEPS:
        raise InputError(f"There is no step {of!r}: of must be one of {', '.join(STEPS)}.")
    step = STEPS[of]
    if lacking := step.lacks(sheet):
        raise InputError(f"This problem does not give {step.title}. {LACKING[lacking[0]]}")
    if step.is_always_scaled and sheet.matrix is not None:
        as_covariance(sheet.matrix, standardize=True)
    elif step.is_always_scaled:
        as_varying_table(sheet.X)
    return step
