"""Exercises on one step of a PCA, with wrong answers drawn from the catalogue of slips."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from pcalearn.exercises.kinds.numbers import Candidate, Free, Numbers
from pcalearn.exercises.kinds.result import Result, wrong
from pcalearn.inputs import Array
from pcalearn.tutor.problems import blank_sheet
from pcalearn.tutor.replay import Sheet, Slip
from pcalearn.tutor.rounding import carried
from pcalearn.tutor.slips import SLIPS, places
from pcalearn.tutor.slips.eigenpairs import NOT_UNIT_LENGTH
from pcalearn.tutor.wording import advice

KINDLY = "That follows another convention than the one that the task asks for. "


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
) -> Numbers:
    """Ask for a result that `diagnose` knows, or for the `part` of it that an index picks.

    A small problem is taken to be for a pencil: it may be rounded along the way, and gets no
    advice about code. A large one is taken to be for NumPy.
    """
    sheet = blank_sheet(data, covariance, standardize, k)
    free: Free = "signs" if of in ("eigenvectors", "scores") else "nothing"
    answer = getattr(sheet, of)[part]
    slack = carried(sheet, of, lambda s: getattr(s, of))[part] if sheet.is_small else 0

    def feedback(slip: Slip) -> Result:
        is_valid = of in slip.convention_for and (slip.step != "order" or part is ...)
        lead = KINDLY if is_valid else "" if slip.is_common else "Here is one way to get that. "
        words = lead + advice([slip], in_code=not sheet.is_small)
        return wrong(words, causes=(slip.name,))

    replayed: list[Candidate] = []
    for slip in likely_slips(sheet, of):
        for whole in slipped_results(sheet.having(slip), of):
            # The signs of a transposed E belong to its rows, and each choice is listed.
            candidate = Candidate(
                whole[part], feedback(slip), "nothing" if slip.transposes else free
            )
            if not candidate.is_near(answer, free):
                replayed.append(candidate)
    if of == "eigenvectors":
        replayed.append(Candidate(answer, feedback(NOT_UNIT_LENGTH), "lengths"))
    return Numbers(answer, nudge, slips or {}, free, replayed=replayed, slack=slack)


def likely_slips(sheet: Sheet, of: str) -> list[Slip]:
    """A short answer matches too much by chance, so only the likeliest slips are looked for."""
    slips = [x for x in SLIPS if x.can_show_in(of) and (x.is_common or x.convention_for)]
    if not sheet.is_small:
        return slips
    slips += [x for x in SLIPS if x.step == of and x not in slips]
    if of == "covariance":
        slips += [x for x in places.arithmetic(sheet) if x.name == places.PRODUCT_SIGN.name]
    # With a pencil, a slip of the pen is likelier than another program's convention.
    return sorted((x for x in slips if not x.needs_machine), key=lambda x: bool(x.transposes))


def slipped_results(sheet: Sheet, of: str) -> Iterator[Array]:
    """What one slip gives, for each choice of signs where those do more than flip a column."""
    (slip,) = sheet.slips
    shape = getattr(replace(sheet, slips=()), of).shape
    if slip.name == "rows_as_variables" and sheet.table is not None and sheet.n != sheet.m:
        return  # its result has another shape
    signs_matter = slip.reads_rows and sheet.m <= 4
    for signs in product([1.0, -1.0], repeat=sheet.m) if signs_matter else [None]:
        signed = replace(sheet, basis=None if signs is None else np.diag(signs))
        # What stops the replay would have stopped the learner too.
        with suppress(ValueError, IndexError), np.errstate(all="ignore"):
            whole = getattr(signed, of).T if slip.transposes == of else getattr(signed, of)
            if np.isfinite(whole).all() and (whole.shape == shape or whole.ndim == 1):
                yield whole
