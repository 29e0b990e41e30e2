"""The boxes in which a reader writes each step of a problem."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from book._adapters.page_problem import PageProblem
from pcalearn.tutor.replay import Sheet
from pcalearn.tutor.steps import STEPS, Step
from pcalearn.tutor.thresholds import MOST_PENCIL_COLUMNS, MOST_PENCIL_ROWS

MOST_ACROSS = 6  # boxes in a row: as many as fit on a desktop
UNCENTERED_HINT = "C is ZᵀZ over {divisor}, where Z is the table itself. One triangle is enough."
EXAMPLES = {  # of a polynomial of each degree. Each has a negative root, so it is nobody's answer
    2: "For λ² − 5λ − 6 they would be 1, −5 and −6.",
    3: "For −λ³ + 6λ² − 3λ − 10 they would be −1, 6, −3 and −10. You may reverse all the signs.",
    4: "For λ⁴ − 9λ³ + 21λ² + λ − 30 they would be 1, −9, 21, 1 and −30.",
}


@dataclass(frozen=True)
class StepBoxes:
    """The boxes of one step."""

    name: str
    title: str
    hint: str
    rows: list[str]  # one empty name for a plain list
    columns: list[str]
    is_further: bool  # so it stands apart, and the sheet is complete without it


def steps_of(problem: PageProblem) -> list[StepBoxes]:
    """Return the steps that the problem has, apart from those with too many boxes to type."""
    sheet = problem.working()
    steps = [x for x in STEPS.values() if is_asked(x, sheet) and has_room(x, sheet)]
    if problem.is_from_the_book:
        steps = [step for step in steps if not step.is_further]
    return [boxes_for(step, sheet) for step in steps]


def is_asked(step: Step, sheet: Sheet) -> bool:
    """Return whether the problem leaves anything to work out in this step."""
    if step.lacks(sheet) or (step.depends_on_k and sheet.k == sheet.m and not step.is_further):
        return False
    if step.is_always_scaled:  # for a table, the covariance matrix is the place for it
        return sheet.table is None and sheet.standardize
    is_given = step.line in sheet.given_lines
    return not is_given and (sheet.m > 1 or "powers" not in step.axes)


def has_room(step: Step, sheet: Sheet) -> bool:
    """Return whether it is small enough to type. Only rows and components can stop early."""
    *down, across = step.axes
    most = {"variables": MOST_ACROSS, "powers": MOST_PENCIL_COLUMNS}.get(across, sheet.m)
    return sheet.m <= (min(most, MOST_PENCIL_ROWS) if down == ["variables"] else most)


def is_the_point(step: Step, sheet: Sheet) -> bool:
    """Return whether the reader gave something for the sake of this step beyond the recipe."""
    is_for_target = sheet.keep is not None and step.name in ("cumulative", "k")
    return sheet.is_spectrum or is_for_target or "new rows" in step.needs


def boxes_for(step: Step, sheet: Sheet) -> StepBoxes:
    """Return the boxes of a step, with its title and hint worded for this problem."""
    if step.is_symmetric and not sheet.center:
        step = replace(step, title="the matrix of products", hint=UNCENTERED_HINT)
    kept = "PC1" if sheet.k == 1 else f"the first {sheet.k} components"
    rule = "by Kaiser’s rule"
    if sheet.keep is not None:  # then k is an answer, which the boxes must not give away
        kept, rule = "the components that you keep", f"to reach {100 * sheet.keep:g}%"
        sheet = replace(sheet, k=sheet.m)
    divisor = "n − 1" if sheet.ddof else "n"
    hint = step.scaled_hint if sheet.standardize and step.scaled_hint else step.hint
    hint = hint.format(divisor=divisor, kept=kept, rule=rule, example=EXAMPLES.get(sheet.m))
    is_z = sheet.standardize and step.unscaled_in and not step.is_symmetric
    title = step.title.capitalize() + ", standardized" * bool(is_z)
    sizes = zip(step.axes, step.shape_asked(sheet))
    *down, across = (step.names_along(axis, sheet)[:size] for axis, size in sizes)
    rows = down[0][:MOST_PENCIL_ROWS] if down else [""]
    is_further = step.is_further and not is_the_point(step, sheet)
    return StepBoxes(step.name, title, hint, rows, across[:MOST_ACROSS], is_further)


def blank(problem: PageProblem) -> dict[str, Any]:
    """Return the sheet to draw. Marks hold only for the `setting` in which they were given."""
    n, m = problem.table.X.shape
    notes = []
    if n > MOST_PENCIL_ROWS and not problem.is_matrix:
        notes.append(f"The sheet has boxes for the first {MOST_PENCIL_ROWS} of the {n:,} rows.")
    if m > MOST_ACROSS and problem.is_a_list:
        notes.append(f"The sheet has boxes for the first {MOST_ACROSS} of the {m} components.")
    elif m > MOST_ACROSS:
        notes.append(f"With {m} variables, the steps that have a column for each are left out.")
    if problem.is_a_list and STEPS["error"].lacks(problem.working()):
        notes.append("For the sum of squared residuals, give the number of rows above.")
    setting = f"{problem.is_matrix} {problem.standardize} {problem.divisor} {problem.k}"
    return {
        "steps": [asdict(step) for step in steps_of(problem)],
        "note": " ".join(notes),
        "setting": setting + "".join(f" {name}={x}" for name, x in problem.givens.items()),
    }
