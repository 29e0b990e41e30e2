"""Other right ways to work a step.

From exact numbers they all agree. After a step that is rounded or wrong, each gives its own result.
"""

from dataclasses import replace

import numpy as np

from pcalearn.inputs import Array
from pcalearn.tutor.comparison import Comparison
from pcalearn.tutor.matching import attempt
from pcalearn.tutor.replay import POSITION, Sheet, Slip, require
from pcalearn.tutor.slips.covariance import with_diagonal
from pcalearn.tutor.slips.eigenpairs import NOT_UNIT_LENGTH
from pcalearn.tutor.steps import Step


def at_right_angles(E: Array, s: Sheet) -> Array:
    """E, with PC2 found by turning PC1 through a right angle."""
    require(len(E) == 2)
    return np.c_[E[:, 0], [-E[1, 0], E[0, 0]]]


def over_the_trace(shares: Array, s: Sheet) -> Array:
    return s.variances / s.covariance.trace()


def ones_on_the_diagonal(C: Array, s: Sheet) -> Array:
    require(s.is_scaled)
    return with_diagonal(C, 1)


def from_own_deviations(sd: Array, s: Sheet) -> Array:
    require(s.is_scaled and s.table is not None)
    return np.sqrt(np.sum(s.deviations**2, axis=0) / s.divisor)


def by_the_shortcut(C: Array, s: Sheet) -> Array:
    """C from Σxy − n·x̄·ȳ, in which a rounded mean matters far more than in deviations."""
    require(any(x.step == "mean" for x in s.written))
    products = s.X.T @ s.X - s.n * np.outer(s.origin, s.origin)
    return products / s.divisor / np.outer(s.scale, s.scale)


def last_by_subtraction(given: Array, step: Step) -> Slip:
    """The last variance as the total, less the others as they were written."""

    def change(values: Array, s: Sheet) -> Array:
        require(given.shape == values.shape and len(given) > 1)
        return np.r_[values[:-1], values.sum() - given[:-1].sum()]

    return Slip("what is left", step.name, change)


PC2_FROM_PC1 = Slip("PC2 from PC1", "vectors", at_right_angles)
OTHER_WAYS = [
    Slip("shortcut", "covariance", by_the_shortcut),
    Slip("s by hand", "scale", from_own_deviations),
    Slip("r is 1", "covariance", ones_on_the_diagonal, only=("covariance", "correlation")),
    Slip("over the trace", "explained", over_the_trace, only=("explained", "cumulative")),
    PC2_FROM_PC1,
]


def with_likeliest_equations(given: Array, sheet: Sheet, step: Step) -> Sheet:
    """The sheet that solves for each eigenvector from the equations that the learner used.

    With a rounded or wrong eigenvalue the equations disagree, so the choice matters.
    """
    is_to_be_solved = sheet.written_up_to < POSITION["vectors"] < step.position
    if not (sheet.has_own_roots and sheet.is_small and is_to_be_solved):
        return sheet

    def misfit(spare: tuple[int, ...]) -> float:
        match = attempt(given, replace(sheet, spare=spare).having(NOT_UNIT_LENGTH), step)
        return np.inf if match is None else float(np.sum((match.expected - given) ** 2))

    spare = (0,) * sheet.m
    for j in range(sheet.m):
        spare = min(((*spare[:j], i, *spare[j + 1 :]) for i in range(sheet.m)), key=misfit)
    return replace(sheet, spare=spare)


def by_each_route(compared: Comparison) -> list[Comparison]:
    """The comparison for each right way to go on from the learner's numbers."""
    sheet, step = compared.sheet, compared.step
    by_pencil = with_likeliest_equations(compared.answer.values, sheet, step)
    overwritten = {x.step for x in sheet.written}
    ways = (x for x in OTHER_WAYS if x.can_show_in(step.worked_in) and x.step not in overwritten)
    routes = [by_pencil, *(by_pencil.having(way) for way in ways if sheet.written)]
    # If an earlier one is wrong, the last is wrong too, and must be reported so.
    if step.is_variances and compared.match and not compared.is_off[:-1].any():
        routes.append(sheet.having(last_by_subtraction(compared.answer.values, step)))
    if sheet.has_own_roots and sheet.written_up_to < POSITION["vectors"]:
        from_C = tuple(x for x in sheet.written if x.step not in ("polynomial", "roots"))
        routes.append(replace(sheet, written=from_C))  # as a program goes, with no polynomial
    return [replace(compared, sheet=route) for route in routes]


def likeliest(compared: list[Comparison]) -> list[Comparison]:
    """Of the comparisons that differ only in their route, the one with the fewest entries off."""
    kinds: dict[object, list[Comparison]] = {}
    for x in compared:
        kinds.setdefault(
            (x.answer.values.shape, x.answer.values.tobytes(), x.sheet.k, x.sheet.is_scaled), []
        ).append(x)
    return [min(x, key=lambda y: y.is_off.sum() if y.match else np.inf) for x in kinds.values()]
