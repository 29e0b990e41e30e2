"""Exercises on one step of a PCA, with wrong answers drawn from the catalogue of slips."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from pcalearn.exercises.kinds.numbers import Candidate, Free, Numbers
from pcalearn.exercises.kinds.result import Remark, Result, wrong
from pcalearn.inputs import LARGEST, Array
from pcalearn.tutor.answers import as_written
from pcalearn.tutor.problems import blank_sheet
from pcalearn.tutor.replay import POSITION, DoesNotApply, Sheet, Slip
from pcalearn.tutor.slips import SLIPS, places
from pcalearn.tutor.slips.eigenpairs import NOT_UNIT_LENGTH
from pcalearn.tutor.steps import STEPS, Step
from pcalearn.tutor.thresholds import FEW_NUMBERS, MOST_PENCIL_COLUMNS
from pcalearn.tutor.wording import ONE_WAY, OTHER_CONVENTION, advice


def pca_step(
    data: ArrayLike | None,
    of: str,
    nudge: str,
    *,
    covariance: ArrayLike | None = None,
    standardize: bool = False,
    k: int | None = None,
    part: Any = ...,
    slips: Mapping[str, ArrayLike] | None = None,
    expects: Collection[str] = (),
) -> Numbers:
    """Return an exercise on a result that `diagnose` knows, or on the `part` that an index picks.

    A common slip is told as fact. One or two numbers say too little for that, so then only the
    slips that the exercise `expects` are. A small problem gets no advice about code.
    """
    sheet, step = blank_sheet(data, covariance, standardize, k), STEPS[of]
    sheet = replace(sheet, by_hand=sheet.is_small)
    free: Free = "signs" if step.has_free_signs else "nothing"
    answer = step.result(sheet)[part]

    def is_fact(slip: Slip) -> bool:
        is_usual = slip.is_common or of in slip.convention_for
        return slip.name in expects or (is_usual and answer.size > FEW_NUMBERS)

    def feedback(slip: Slip) -> Result:
        words = advice([slip], sheet, in_code=not sheet.by_hand)
        if not is_fact(slip):
            return wrong(ONE_WAY, words)
        is_valid = of in slip.convention_for and (slip.departs_from != "order" or part is ...)
        return wrong(Remark(words, slip.name), OTHER_CONVENTION if is_valid else "")

    # What is true of the numbers as they stand comes first, and guesses last.
    likely = likely_slips(sheet, step, is_whole=part is ...)
    likely.sort(key=lambda slip: (not slip.transposes, not is_fact(slip)))
    unit = 100 if step.is_shares else 1  # so they may be in percent
    exercise, replayed = Numbers(answer, nudge, slips or {}, free, other_unit=unit), []
    keys = (exercise.key, exercise.key.times(unit))
    for slip in likely:
        # The signs of a transposed E belong to its rows, and each choice is listed.
        its_free = "nothing" if slip.transposes == of else free
        roughest = LARGEST if is_fact(slip) else 0.1  # some guess is near any whole number
        for whole in slipped_results(sheet.having(slip), step):
            if not any(key.is_roughly(as_written(np.asarray(whole[part]))) for key in keys):
                replayed.append(Candidate(whole[part], feedback(slip), its_free, 0, roughest))
    if step.is_directions:
        replayed.append(Candidate(answer, feedback(NOT_UNIT_LENGTH), "lengths"))
    return replace(exercise, others=replayed, is_symmetric=step.is_symmetric and part is ...)


def likely_slips(sheet: Sheet, step: Step, is_whole: bool) -> list[Slip]:
    """Return the slips to look for: only the likeliest, since a short answer matches by chance."""
    slips = [x for x in SLIPS if x.is_common or x.convention_for]
    if sheet.by_hand:
        in_this_step = [*SLIPS, *places.product_signs(sheet)]
        slips += [x for x in in_this_step if x.step in (step.name, step.line) and x not in slips]
    if sheet.table is None:  # then C was given, and so was all that leads to it
        sheet = replace(sheet, written_up_to=POSITION["covariance"])
    possible = (x for x in slips if x.can_show_in(step.worked_in) and sheet.is_open_to(x))
    return [x for x in possible if is_whole or x.departs_from != "layout"]


def slipped_results(sheet: Sheet, step: Step) -> Iterator[Array]:
    """Yield what one slip gives, for each choice of signs if those do more than flip a column."""
    (slip,) = sheet.slips
    signs_matter = slip.reads_rows and sheet.m <= MOST_PENCIL_COLUMNS
    for signs in product([1.0, -1.0], repeat=sheet.m) if signs_matter else [None]:
        signed = replace(sheet, basis=None if signs is None else np.diag(signs))
        with suppress(DoesNotApply), np.errstate(all="ignore"):
            whole = step.result(signed).T if slip.transposes == step.name else step.result(signed)
            if np.isfinite(whole).all() and (whole.shape == step.shape(sheet) or whole.ndim == 1):
                yield whole
