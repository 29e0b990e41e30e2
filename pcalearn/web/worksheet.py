"""The boxes in which a reader writes each step of a problem."""

from dataclasses import asdict, dataclass
from typing import Any

from pcalearn.tutor.problems import TITLES
from pcalearn.tutor.replay import MOST_PENCIL_COLUMNS, MOST_PENCIL_ROWS
from pcalearn.web.problem import Posed

MOST_ACROSS = 6
POWERS = ("λ⁴", "λ³", "λ²", "λ", "constant")
EXAMPLES = {  # of a characteristic polynomial of each degree
    2: "For λ² − 7λ + 6 they would be 1, −7 and 6.",
    3: "For −λ³ + 8λ² − 17λ + 10 they would be −1, 8, −17 and 10. You may reverse all the signs.",
    4: "For λ⁴ − 11λ³ + 41λ² − 61λ + 30 they would be 1, −11, 41, −61 and 30.",
}


@dataclass(frozen=True)
class Step:
    name: str
    title: str
    hint: str
    rows: list[str]  # one empty name for a plain list
    columns: list[str]


def components(count: int) -> list[str]:
    return [f"PC{j + 1}" for j in range(count)]


def steps_of(posed: Posed) -> list[Step]:
    """The steps that the problem has, apart from those with too many boxes to type."""
    sheet, names = posed.working(), list(posed.table.columns)
    m, k, rows = sheet.m, sheet.k, posed.table.row_names[:MOST_PENCIL_ROWS]
    every = components(min(m if posed.is_matrix else min(m, sheet.n - 1), MOST_ACROSS))
    has_table, is_narrow = not posed.is_matrix, m <= MOST_ACROSS
    divisor = posed.divisor.replace("-", "−")
    centering, of_z = "Z: each entry minus its column’s mean.", ""
    if posed.standardize:
        centering = f"{centering[:-1]}, divided by its standard deviation (divisor {divisor})."
        of_z = " Since Z is standardized, these are the correlations."
    triangle = "One triangle is enough."
    first = "PC1" if k == 1 else f"the first {k} components"
    # For each step: whether it is on the sheet, its hint, and the names of its rows and columns.
    plans: dict[str, tuple[bool, str, list[str], list[str]]] = {
        "mean": (has_table and is_narrow, "One for each column.", [""], names),
        "centered": (has_table and is_narrow, centering, rows, names),
        "covariance": (
            has_table and is_narrow, f"C, with the divisor {divisor}.{of_z} {triangle}",
            names, names,
        ),
        "correlation": (
            posed.is_matrix and posed.standardize and is_narrow,
            f"From here on, this is C. {triangle}", names, names,
        ),
        "polynomial": (
            1 < m <= MOST_PENCIL_COLUMNS,
            f"The coefficients of det(C − λI), each with its sign. {EXAMPLES.get(m)}",
            [""], list(POWERS[-m - 1 :]),
        ),
        "eigenvalues": (True, "Largest first.", [""], every),
        "explained": (True, "Each as a part of the total, such as 0.25 or 25%.", [""], every),
        "eigenvectors": (
            m <= MOST_PENCIL_ROWS, "One down each column, of length 1. Either sign will do.",
            names, every,
        ),
        "scores": (has_table, f"T = Z E, for {first}.", rows, every[:k]),
        "reconstruction": (
            has_table and is_narrow and k < m,
            f"The table rebuilt from {first}, in its own units.", rows, names,
        ),
    }  # fmt: skip
    return [Step(name, title_of(name, posed), *plan[1:]) for name, plan in plans.items() if plan[0]]


def title_of(step: str, posed: Posed) -> str:
    return TITLES[step].capitalize() + ", standardized" * (step == "centered" and posed.standardize)


def blank(posed: Posed) -> dict[str, Any]:
    """The sheet to draw. Marks hold only for the `setting` in which they were given."""
    n, m = posed.table.X.shape
    notes = []
    if n > MOST_PENCIL_ROWS and not posed.is_matrix:
        notes.append(f"The sheet has boxes for the first {MOST_PENCIL_ROWS} of the {n:,} rows.")
    if m > MOST_ACROSS:
        notes.append(f"With {m} variables, the steps that have a column for each are left out.")
    return {
        "steps": [asdict(step) for step in steps_of(posed)],
        "note": " ".join(notes),
        "setting": f"{posed.is_matrix} {posed.standardize} {posed.divisor} {posed.k}",
    }
