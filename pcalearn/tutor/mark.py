"""`mark`: a whole sheet of work, with the error carried forward."""

from collections.abc import Hashable, Iterable, Mapping
from typing import Any, Literal, Unpack

import numpy as np
from numpy.typing import ArrayLike

from pcalearn.inputs import InputError, worded
from pcalearn.tutor.given import second_thoughts
from pcalearn.tutor.marked import MarkedSheet
from pcalearn.tutor.marker import Marker
from pcalearn.tutor.problems import Givens, blank_sheet, require_step
from pcalearn.tutor.replay import Sheet
from pcalearn.tutor.steps import STEPS


def mark(
    steps: Mapping[str, Any],
    data: ArrayLike | None = None,
    *,
    covariance: ArrayLike | None = None,
    standardize: bool | None = None,
    k: int | None = None,
    columns: Iterable[Hashable] | None = None,
    missing: Literal["error", "drop"] = "error",
    divisor: Literal["n - 1", "n"] | None = None,
    **question: Unpack[Givens],
) -> MarkedSheet:
    """Mark a sheet of work. After a slip, each step is judged from your own earlier numbers.

    `steps` holds as many as you like of the steps that `diagnose` knows, by name. A polynomial is
    its coefficients, highest power first, and each eigenvector is a column. The other arguments
    are those of `diagnose`.

    >>> work = {"polynomial": [1, -9, 18], "eigenvalues": [6, 3]}
    >>> mark(work, covariance=[[7, 2], [2, 2]]).verdicts
    {'polynomial': 'mistake', 'eigenvalues': 'follows'}
    """
    book = blank_sheet(data, covariance, standardize, k, columns, missing, divisor, **question)
    return mark_sheet(steps, book, any_k=k is None and book.keep is None)


def mark_sheet(steps: Mapping[str, Any], book: Sheet, any_k: bool = False) -> MarkedSheet:
    """What `mark` gives, for a problem that is already set. With `any_k`, the work shows its k."""
    if not isinstance(steps, Mapping):
        raise InputError(
            'Give the steps by name, as in {"mean": [12, 10], "eigenvalues": [54, 4]}.'
        )
    for name in steps:
        require_step(book, name)
    answers = {}
    for step in STEPS.values():
        if (answer := steps.get(step.name)) is not None and answer is not ...:
            try:
                answers[step] = step.read(answer)
            except InputError as error:
                raise InputError(f"In {step.title}: {error}") from None
    if not steps:
        raise InputError('There is nothing to mark. Give a step, as in {"mean": [12, 10]}.')
    with np.errstate(all="ignore"):  # a slip may well divide by zero
        lines = Marker(answers, book, any_k).lines()
    return MarkedSheet(lines, "" if book.table is None else worded(second_thoughts(book.table)))
