"""Working backward: a whole answer may be the right one, changed in a simple way.

A pattern bends the right answer toward the learner's, and says how many numbers it was free to
choose. The search counts those against it, since enough freedom fits anything.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from pcalearn.chapters import Section
from pcalearn.inputs import Array, Mask
from pcalearn.tutor import sections as at
from pcalearn.tutor import thresholds
from pcalearn.tutor.answers import signs_toward
from pcalearn.tutor.comparison import Comparison
from pcalearn.tutor.replay import POSITION, WHOLE_RECIPE, Sheet, Slip
from pcalearn.tutor.slips.common import short, unchanged
from pcalearn.tutor.steps import Step


def pattern(name: str, happened: str, mend: str, section: Section = WHOLE_RECIPE) -> Slip:
    """A slip that is known by what it leaves in an answer. It may have been made in any line."""
    return Slip(name, list(POSITION)[-1], unchanged, happened, mend, section)


def rescaling(name: str, happened: str, mend: str) -> Slip:
    return replace(
        pattern(name, happened, f"If yours does not, {mend}", at.STANDARDIZING), may_be_meant=True
    )


TIMES = rescaling(
    "times_a_constant", "Every number is off by the same factor.",
    "look for a divisor, a unit or a length that is not as it should be.",
)  # fmt: skip
COLUMNS_SCALED = rescaling(
    "columns_scaled", "Each column is the right one times a factor of its own.",
    "look at what each column was divided by.",
)  # fmt: skip
ROWS_SCALED = rescaling(
    "rows_scaled", "Each row is the right one times a factor of its own.",
    "look for a division that went along the rows.",
)  # fmt: skip
PLUS = pattern(
    "plus_a_constant", "Every number is off by the same amount.",
    "Look for something that was added or subtracted once too often, or outside a bracket.",
)  # fmt: skip
COLUMNS_SHIFTED = pattern(
    "columns_shifted", "Each column is the right one plus an amount of its own.",
    "Look at the means that you used.", at.CENTERING,
)  # fmt: skip
OTHER_MEANS = Slip(
    "other_means", "mean", unchanged,
    "The products are those of deviations from some other point than the means.",
    "Check that each column of deviations adds up to zero.", at.CENTERING,
)  # fmt: skip
ROTATED = Slip(
    "rotated", "eigenvectors", unchanged,
    "These are the right components, turned together into other axes.",
    "Use the eigenvectors as they come, with no rotation.", at.LOADINGS,
    tools="psych, SPSS and R's varimax rotate them", convention_for=("eigenvectors", "scores"),
    needs_machine=True,
)  # fmt: skip
OTHER_DIRECTIONS = Slip(
    "other_directions", "weights", unchanged,
    "The table was centered and multiplied correctly, but not by the eigenvectors.",
    "Look at the eigenvectors that you used, and at the steps before them.", at.EIGENVECTORS,
)  # fmt: skip
SIGNS = pattern(
    "signs", "The sizes are all right, but not all of the signs are.", "Go through the signs again."
)
SIGNS_DISAGREE = pattern(
    "signs", "The sizes are right, but a column has the opposite signs to those that your own "
    "eigenvector gives.",
    "An eigenvector may point either way, but once you have chosen a way you must keep to it.",
    at.SCORES,
)  # fmt: skip
SHUFFLED = pattern(
    "shuffled", "These are the right numbers in another order.",
    "Keep the order of the table's rows and columns.",
)  # fmt: skip
ONE_PLACE = pattern("one_place", "Only one part is off.", "Work that part again.")
SLIPS = [TIMES, PLUS, COLUMNS_SCALED, ROWS_SCALED, COLUMNS_SHIFTED, ROTATED, OTHER_DIRECTIONS]
SLIPS += [OTHER_MEANS, SIGNS, SHUFFLED, ONE_PLACE]


class Pattern(NamedTuple):
    slip: Slip
    expected: Array
    fitted: int = 0  # the numbers that were chosen
    bits: float = 0  # and the yes-or-no choices that were made


def patterns(compared: Comparison) -> Iterator[Pattern]:
    """The ways in which a whole answer may be the right one, changed."""
    answer, right, sheet, step = compared.answer, compared.right, compared.sheet, compared.step
    given = answer.values
    weight = np.maximum(answer.allowance / answer.allowance.max(), 1e-3) ** -2  # none takes over

    def factor(axis: int | None) -> Any:
        products, squares = weight * given * right, weight * right**2
        return products.sum(axis, keepdims=True) / squares.sum(axis, keepdims=True)

    has_rows = "rows" in step.axes
    times, plus = factor(None).item(), np.sum(weight * (given - right)) / weight.sum()
    if not step.is_directions:  # for those, it is only another length
        happened = f"Every number is {short(times)} times the right one."
        yield Pattern(replace(TIMES, happened=happened), right * times, 1)
    yield Pattern(replace(PLUS, happened=f"Every number is off by {short(plus)}."), right + plus, 1)
    signs = SIGNS
    if (has_rows or not step.has_free_signs) and (is_opposite := given * right < 0).sum() in (1, 2):
        where = " and at ".join(step.labels(is_opposite, sheet))
        signs = replace(
            SIGNS, happened=f"The sizes are all right, but the sign is wrong at {where}."
        )
    yield Pattern(signs, np.copysign(right, given), bits=min(given.size, thresholds.MOST_SIGNS))
    ranks = given.argsort(0).argsort(0)
    ours, turned = (np.take_along_axis(np.sort(x, 0), ranks, 0) for x in (right, -right))
    is_turned = step.has_free_signs & (abs(turned - given).sum(0) < abs(ours - given).sum(0))
    orders = math.lgamma(len(given) + 1) / math.log(2) * (given.size // len(given))
    yield Pattern(SHUFFLED, np.where(is_turned, turned, ours), bits=orders + thresholds.ONE_OF_MANY)
    if given.ndim < 2:
        return
    rows, columns = given.shape
    if not step.has_free_signs:  # there, it is the length of the eigenvectors
        yield Pattern(COLUMNS_SCALED, right * factor(0), columns)
    yield Pattern(ROWS_SCALED, right * factor(1), rows, bits=thresholds.ONE_OF_MANY)
    if step.unscaled_in and step.is_symmetric and sheet.table is not None:
        values, vectors = np.linalg.eigh(given - right)  # wrong means add one δδᵀ to C
        shifted = right + max(values[-1], 0) * np.outer(vectors[:, -1], vectors[:, -1])
        yield Pattern(OTHER_MEANS, shifted, rows)
    if has_rows:
        deviations = right - right.mean(axis=0)
        sign = signs_toward(given, deviations) if step.has_free_signs else 1
        yield Pattern(COLUMNS_SHIFTED, given.mean(axis=0) + sign * deviations, columns)
    # Scores on all the components of any orthonormal axes are a turn of ours, which says nothing.
    if step.has_free_signs and 1 < columns < sheet.m + (not has_rows):
        left, _, turn = np.linalg.svd(right.T @ given)
        yield Pattern(ROTATED, right @ left @ turn, math.comb(columns, 2))
    if has_rows and OTHER_DIRECTIONS.can_show_in(step.worked_in) and sheet.m + 1 < rows <= sheet.n:
        yield from with_other_directions(given, sheet, step)


def with_other_directions(given: Array, sheet: Sheet, step: Step) -> Iterator[Pattern]:
    """The answer as Z times whichever matrix fits it best."""
    Z, origin = sheet.centered[: len(given)], sheet.origin if step.depends_on_k else 0
    if np.isfinite(Z).all():
        weights = np.linalg.lstsq(Z, given - origin)[0]
        # Directions that are orthonormal, like the right ones, have less freedom.
        is_turn = np.allclose(
            weights.T @ weights @ weights.T, weights.T, atol=thresholds.FURTHEST_TURN
        )
        fitted = sheet.m * sheet.k - math.comb(sheet.k + 1, 2) if is_turn else weights.size
        yield Pattern(OTHER_DIRECTIONS, origin + Z @ weights, max(fitted, 1))


def parts(compared: Comparison, first: tuple[int, ...]) -> Iterator[tuple[str, Mask]]:
    """The parts of an answer that hold its first wrong entry, smallest first, with their names."""
    step, sheet = compared.step, compared.sheet
    here = np.zeros(compared.right.shape, bool)
    here[first] = True
    yield step.label(first, sheet), here | here.T if step.is_symmetric else here
    if here.ndim < 2:
        return
    row, column = np.indices(here.shape)
    if step.is_symmetric:
        for x in first:
            yield (
                f"what involves {step.part_name(1, x, sheet)} of the table",
                (row == x) | (column == x),
            )
        yield "the diagonal, which holds the variances,", row == column
        yield "what is off the diagonal, where the deviations are paired,", row != column
    else:
        yield step.part_name(0, first[0], sheet), row == first[0]
        yield step.part_name(1, first[1], sheet), column == first[1]


def one_place(compared: Comparison) -> Slip | None:
    """The slip if all is right but one part, and enough is right to show that the method is."""
    step, is_off = compared.step, compared.is_off
    if not np.any(compared.distance[is_off] > compared.answer.places[is_off]):
        return None  # it is only a last digit
    for where, part in parts(compared, tuple(np.argwhere(is_off)[0])):
        # A diagonal of ones proves nothing, and a pair of covariances proves it once.
        proof = np.triu(~part, step.is_always_scaled) if step.is_symmetric else ~part
        if not is_off[~part].any() and proof.sum() >= (2 if step.is_symmetric else 3):
            return replace(
                ONE_PLACE, happened=f"Only {where} is off.", mend=step.again, section=step.section
            )
    return None
