"""Put the numbers that a learner wrote into their working, so that later steps go on from them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from pcalearn.inputs import Array
from pcalearn.tutor.answers import Answer, signs_toward
from pcalearn.tutor.judge import Judgment
from pcalearn.tutor.matching import attempt, corner
from pcalearn.tutor.readings import NOT_SCALED_YET
from pcalearn.tutor.replay import POSITION, Sheet, Slip, require
from pcalearn.tutor.rounding import directions


@dataclass(frozen=True)
class OwnNumbers:
    """One step of a learner's own numbers."""

    changes: tuple[Slip, ...]
    up_to: int = -1  # the position of the line before which no slip can now be made


def with_written(sheet: Sheet, steps: Sequence[OwnNumbers]) -> Sheet:
    """The working that goes on from these steps."""
    changes = tuple(change for step in steps for change in step.changes)
    return replace(
        sheet, written=changes, written_up_to=max([sheet.written_up_to, *(x.up_to for x in steps)])
    )


def is_unscaled(found: Judgment) -> bool:
    """Was this step of a standardized PCA written down before it was scaled?"""
    compared = found.comparison
    return bool(compared.step.unscaled_in) and NOT_SCALED_YET in compared.sheet.written


def written(found: Judgment, book: Sheet, literally: bool = False) -> OwnNumbers:
    """The step as it was meant, upright and scaled; or else as it stands, with its cause."""
    answer, step = found.comparison.answer, found.comparison.step
    if not literally and any(slip.transposes == step.name for slip in found.slips):
        answer = answer.arranged(np.transpose)
    shape = step.shape(book)
    if (step.is_always_scaled and not book.standardize) or not step.is_part(answer.values, shape):
        return OwnNumbers(())

    given, hidden = answer.values, hidden_digits(answer, found, book)
    if step.is_symmetric and not (np.triu(given, 1).any() and np.tril(given, -1).any()):
        given = np.where(given == 0, given.T, given)  # one triangle stands for both
    line = step.unscaled_in if is_unscaled(found) else step.line
    if step.is_directions and not found.is_right and not literally:
        lengths = np.where(given.any(axis=0), np.linalg.norm(given, axis=0), 1)
        given, hidden, line = given / lengths, hidden / lengths, "vectors"

    def put(ours: Array, s: Sheet) -> Array:
        require(ours.shape == shape)
        theirs = ours.astype(float)
        corner(theirs, given)[...] = given + hidden * directions(s.trial, line, given.shape)
        if step.has_free_signs and "rows" in step.axes and not (literally and s.has_own_vectors):
            theirs *= signs_toward(theirs, ours)  # to go with the E that we have
        if step.is_symmetric and is_unscaled(found) and s.is_scaled:
            theirs /= np.sqrt(np.outer(theirs.diagonal(), theirs.diagonal()))
        return theirs

    # A slip in an earlier line that they did not write down, such as a mean, may be used again.
    earlier = [x for x in found.faults if POSITION[x.step] < POSITION[step.line]]
    earlier += [NOT_SCALED_YET] * is_unscaled(found)
    is_whole = all(a >= b for a, b in zip(given.shape, step.shape_asked(book)))
    up_to = POSITION["deviations"] if is_unscaled(found) else POSITION[step.line]
    return OwnNumbers(
        (*(earlier if literally else []), Slip("written", line, put)),
        up_to if is_whole and not step.is_side_branch else -1,
    )


def hidden_digits(answer: Answer, found: Judgment, book: Sheet) -> Array:
    """How far the numbers in the learner's calculator may be from those that they wrote."""
    compared = found.comparison
    matches = [attempt(answer.values, x, compared.step) for x in (compared.sheet, book)]
    gaps = [np.abs(answer.values - match.expected) for match in matches if match]
    return np.minimum(answer.places, np.max(gaps, axis=0)) if gaps else answer.allowance
