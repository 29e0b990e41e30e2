"""`diagnose`: why is my answer different?"""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace
from html import escape
from typing import Any, Literal, Unpack

import numpy as np
from numpy.typing import ArrayLike

from pcalearn.inputs import InputError, worded
from pcalearn.tutor import wording
from pcalearn.tutor.answers import Answer, entry_name
from pcalearn.tutor.given import second_thoughts
from pcalearn.tutor.judge import Judgment, Verdict, as_right, examine
from pcalearn.tutor.problems import Givens, blank_sheet, require_step
from pcalearn.tutor.readings import comparisons, workings
from pcalearn.tutor.replay import Sheet, Slip
from pcalearn.tutor.steps import STEPS, Step

HEADLINES = {
    "right": "Right.",
    "convention": "This is right under another convention, and a slip if you did not mean it.",
    "mistake": "There is a slip in this.",
    "unknown": "This differs from the book's answer.",
}


@dataclass(frozen=True, repr=False)
class Diagnosis:
    """What `diagnose` found.

    Fields:
        verdict: "right", "convention", "mistake" or "unknown".
        slips: The slips that reproduce the answer, if they can be stated as fact.
        paragraphs: The explanation, in plain words.
        entry: If the verdict is "unknown", the index of the first entry that differs.
        headline: The verdict, as a sentence.
    """

    verdict: Verdict
    slips: tuple[Slip, ...]
    paragraphs: tuple[str, ...]
    entry: tuple[int, ...] | None
    headline: str

    @property
    def causes(self) -> tuple[str, ...]:
        """The names of the slips."""
        return tuple(slip.name for slip in self.slips)

    def __repr__(self) -> str:
        return "\n".join(
            filter(None, [self.headline, *self.paragraphs, wording.reading(self.slips)])
        )

    def _repr_html_(self) -> str:
        headline = f"<p><strong>{escape(self.headline)}</strong></p>"
        reading = f"<p>{wording.reading(self.slips, as_html=True)}</p>" * bool(self.slips)
        paragraphs = wording.as_paragraphs(self.paragraphs)
        return f'<div class="mathjax_ignore">{headline}{paragraphs}{reading}</div>'


def diagnose(
    answer: Any,
    data: ArrayLike | None = None,
    of: str | None = None,
    *,
    covariance: ArrayLike | None = None,
    standardize: bool | None = None,
    k: int | None = None,
    columns: Iterable[Hashable] | None = None,
    missing: Literal["error", "drop"] = "error",
    divisor: Literal["n - 1", "n"] | None = None,
    **question: Unpack[Givens],
) -> Diagnosis:
    """Say whether an answer is right, and if it is not, which slip or convention gives it.

    The answer may be rounded, along the way too. It may hold only the leading components, or
    only the first rows. To skip a component, put None in its place: `[None, 4]` gives only λ₂.

    Args:
        answer: Your numbers. As text, such as "21.60" or "3/√13", every digit that you type counts.
        data: The table that they came from, with up to 500 columns.
        of: "mean", "centered", "covariance", "correlation", "polynomial", "eigenvalues",
            "explained", "eigenvectors" (one in each column), "scores" or "reconstruction". Or,
            beyond the recipe: "cumulative" (the running shares), "k", "loadings",
            "communalities", "new_scores" or "error" (the sum of the squared residuals in Z).
        covariance: A covariance or correlation matrix, to start from in place of the data.
        standardize: Whether your task standardizes. By default, a table is standardized, as in
            `fit`, a matrix is used as given, and the other choice is only another convention.
        k: How many components are kept. By default, all, or else the k that fits.
        columns: As in `fit`.
        missing: As in `fit`.
        divisor: "n - 1" or "n", if your task names one. By default it is n − 1, and n is only
            another convention.
        question: What else an exam question may give. `eigenvalues` or `singular_values` take the
            place of the data, and `n` is the number of rows behind them. `new` holds rows to
            project. `keep` is the share of the variance that k is to reach; without it, the step
            "k" goes by Kaiser's rule. `center=False` is for a course that does not center.

    >>> marks = [[3, 3], [10, 8], [13, 15], [15, 11], [19, 13]]
    >>> diagnose([43.2, 3.2], marks, "eigenvalues", standardize=False).causes
    ('divisor_n',)
    """
    uses_k = isinstance(of, str) and of in STEPS and STEPS[of].depends_on_k
    k = k if uses_k else None  # elsewhere, the answer shows how many it has kept
    sheet = blank_sheet(data, covariance, standardize, k, columns, missing, divisor, **question)
    step, any_k = require_step(sheet, of), k is None and sheet.keep is None
    if step.is_symmetric and standardize is None:  # then it describes the data as it is
        sheet = replace(sheet, standardize=False, named=sheet.named | {"scaling"})
    answers = step.read(answer, bare_percent=False)  # here, that is a difference to explain
    doubt = "" if sheet.table is None else worded(second_thoughts(sheet.table))
    with np.errstate(all="ignore"):  # a slip may well divide by zero
        found = examine(answers, workings(answers, sheet, step, any_k), step)
        if doubt and not found.is_right and is_right_for_a_matrix(answers, sheet, step):
            headline = "Check how the problem was passed to me."
            return Diagnosis("unknown", (), (doubt,), None, headline)
        paragraphs = [doubt, *explanation(found, sheet)]
        entry = first_difference(found)

    if step.depends_on_k and any_k and found.verdict != "unknown":
        paragraphs.append(f"I took this to be for k = {found.comparison.sheet.k}.")
    if entry is not None:
        yours, ours = found.comparison.answer.values[entry], found.comparison.right
        ours = np.where(abs(ours) > 1e-14 * abs(ours).max(), ours, 0)  # no residue of a zero
        paragraphs.append(
            f"The first difference is at {entry_name(entry)}: yours is {yours:.6g}, and the "
            f"book's is {ours[entry]:z.6g}."
        )
    headline = HEADLINES["right" if found.is_right else found.verdict]
    return Diagnosis(found.verdict, found.slips, tuple(filter(None, paragraphs)), entry, headline)


def explanation(found: Judgment, problem: Sheet) -> list[str]:
    """The paragraphs that go with a verdict."""
    if found.verdict == "unknown":
        holding = wording.checks_that_hold(found.comparison) if found.comparison.match else ""
        return [wording.joined(wording.clues(found)), holding * (not found.is_near_miss)]
    slips = found.faults if found.verdict == "mistake" else found.slips
    paragraphs = [wording.in_full(slip, problem) for slip in slips]
    if found.verdict == "convention" and any(x.departs_from == "scaling" for x in slips):
        paragraphs.append(f"If you meant that, pass standardize={not problem.standardize}.")
    if not found.is_right:
        return [*paragraphs, wording.joined(wording.after_the_cause(found))]
    if not found.comparison.is_right_to_the_digit:
        paragraphs.append("Its last digits differ only through rounding along the way.")
    part = wording.missing_part(found, problem)
    return [*paragraphs, part and f"You gave {part}."]


def first_difference(found: Judgment) -> tuple[int, ...] | None:
    """For an answer with no known cause, the first entry that is off, or else the furthest."""
    compared = found.comparison
    if found.verdict != "unknown" or compared.match is None:
        return None
    first = compared.is_off.argmax() if compared.is_off.any() else compared.distance.argmax()
    return tuple(map(int, np.unravel_index(first, compared.right.shape)))


def is_right_for_a_matrix(answers: list[Answer], sheet: Sheet, step: Step) -> bool:
    """Would the answer be right if the table were a covariance matrix?"""
    try:
        as_matrix = blank_sheet(covariance=sheet.X)
        require_step(as_matrix, step.name)
    except InputError:
        return False
    return as_right(comparisons(answers, [as_matrix], step)) is not None
