"""`practice`: as many fresh pencil problems as you like."""

import textwrap
from collections.abc import Mapping
from dataclasses import dataclass, replace
from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pcalearn.exercises.dealing import DEALERS, MATRIX_KINDS
from pcalearn.exercises.kinds.result import NOT_ATTEMPTED, Result, is_blank, right, wrong
from pcalearn.exercises.questions.question import Question
from pcalearn.exercises.questions.writing import Block, Printout, table_of
from pcalearn.exercises.topics import KINDS
from pcalearn.inputs import InputError, require_one_of
from pcalearn.model.display import as_lines
from pcalearn.model.table import Measurements
from pcalearn.phrases import counted
from pcalearn.tutor import wording
from pcalearn.tutor.judge import examine, is_a_choice
from pcalearn.tutor.mark import mark_sheet
from pcalearn.tutor.marked import MarkedSheet
from pcalearn.tutor.problems import blank_sheet, require_step
from pcalearn.tutor.readings import workings
from pcalearn.tutor.replay import Sheet
from pcalearn.tutor.steps import STEPS
from pcalearn.tutor.worked.explain import Explanation, explain

NAMES = ("first", "second", "third")
LONGER_STEPS = ("covariance", "eigenvalues", "eigenvectors", "scores")
LONG_KINDS = {
    "table": "A whole PCA of five rows and two columns, where every step is tidy.",
    "matrix": "The components of a 2 × 2 covariance matrix with whole eigenvalues.",
    "three": "The components of a 3 × 3 covariance matrix with whole eigenvalues.",
    "standardized": "A whole PCA of three columns in different units.",
    "calculator": "A whole PCA of six rows of untidy numbers.",
}


@dataclass(frozen=True, eq=False, repr=False)
class Problem:
    """A PCA to do with a pencil.

    Fields:
        data: The table, or None if a matrix is given.
        covariance: The given matrix, or None.
        standardize: Whether the table is to be standardized.
    """

    data: NDArray[Any] | None
    covariance: NDArray[Any] | None = None
    standardize: bool = False

    @property
    def task(self) -> str:
        """What to do, in a sentence."""
        if self.data is None:
            return "Find the principal components of this covariance matrix."
        scaling = "after" if self.standardize else "without"
        return f"Do a PCA of this table, {scaling} standardizing. Divide by n − 1."

    @property
    def steps(self) -> list[str]:
        """The steps that it has, in order."""
        of_a_table = [
            step for step in STEPS.values() if not step.is_always_scaled and not step.is_further
        ]
        if self.data is not None:
            return [step.name for step in of_a_table]
        return [
            step.name for step in of_a_table if "table" not in step.needs and not step.is_symmetric
        ]

    @property
    def key(self) -> dict[str, Any]:
        """A right answer to each step, for k = 1."""
        sheet, key = self._sheet(1), {}
        for name in self.steps:
            asked = tuple(map(slice, STEPS[name].shape_asked(sheet)))
            key[name] = (STEPS[name].result(sheet)[asked].round(12) + 0).tolist()
        return key

    @property
    def marks(self) -> dict[str, int]:
        """What each step is worth in an exam."""
        return {name: 2 if name in LONGER_STEPS else 1 for name in self.steps}

    def score(self, answers: Mapping[str, Any]) -> dict[str, int]:
        """Return the marks that each step earns.

        A step earns them all if it is complete, and is right or follows from an earlier slip.
        """
        given = {name: answer for name, answer in answers.items() if not is_blank(answer)}
        lines = self.mark(given).lines if given else ()
        sound = [line.step for line in lines if line.standing in ("right", "follows")]
        earned = [name for name in sound if self._is_whole(name, given[name])]
        return {name: marks * (name in earned) for name, marks in self.marks.items()}

    def _is_whole(self, of: str, answer: Any) -> bool:
        sheet, step = self._sheet(1), STEPS[of]
        answers = step.read(answer, step.shape(sheet))
        with np.errstate(all="ignore"):
            found = examine(answers, workings(answers, sheet, step), step)
        return not wording.missing_part(found, sheet)

    def _sheet(self, k: int) -> Sheet:
        sheet = blank_sheet(self.data, self.covariance, self.standardize, k, divisor="n - 1")
        return replace(sheet, by_hand=True)

    def check(self, of: str, answer: Any, *, k: int = 1) -> Result:
        """Check one step. The scores and the reconstruction are for the first `k` components."""
        sheet = self._sheet(k)
        step = require_step(sheet, of)
        if is_blank(answer):
            return NOT_ATTEMPTED
        try:
            answers = step.read(answer, step.shape(sheet))
        except InputError as error:
            return wrong(str(error))
        with np.errstate(all="ignore"):  # a slip may well divide by zero
            found = examine(answers, workings(answers, sheet, step), step)
            comment = wording.comment(found, sheet)
        if found.is_right:
            part = wording.missing_part(found, sheet)
            so_far = Result(False, f"Right so far, but that is {part}. Give the rest.")
            return so_far if part else right()
        closing = wording.OTHER_CONVENTION if found.faults and is_a_choice(found) else ""
        return wrong(comment, closing, causes=tuple(slip.name for slip in found.certain))

    def mark(self, steps: Mapping[str, Any], *, k: int = 1) -> MarkedSheet:
        """Mark several steps at once, carrying a slip forward as `mark` does."""
        return mark_sheet(steps, self._sheet(k))

    def solution(self, k: int = 1) -> Explanation:
        """Return every step, worked out. With k=2, that includes the scores on two components."""
        if self.data is None:
            return explain(k=k, covariance=self.covariance)
        n, m = self.data.shape
        table = Measurements(self.data.astype(float), NAMES[:m], range(1, n + 1))
        return explain(table, k, standardize=self.standardize)

    def statement(self) -> list[Block]:
        """Return the problem as a paper prints it."""
        if self.data is None:
            C = np.asarray(self.covariance)
            given: list[Block] = [
                self.task,
                table_of("The matrix", NAMES[: len(C)], NAMES[: len(C)], C),
            ]
        else:
            n, m = self.data.shape
            table = table_of("The table", range(1, n + 1), NAMES[:m], self.data)
            given = [f"{self.task} Keep one component.", table]
        asked = (f'"{x}": {STEPS[x].title} [{counted(n, "mark")}]' for x, n in self.marks.items())
        return [*given, "\n".join(["Write down each of these.", *asked])]

    def marking_scheme(self) -> list[Block]:
        """Return each step's marks, and the whole working."""
        scheme = (f"{STEPS[name].title}, {marks}" for name, marks in self.marks.items())
        return [f"Marks: {'; '.join(scheme)}.", Printout(self.solution().text)]

    def __repr__(self) -> str:
        if self.data is None:
            rows = [["", *map(str, row)] for row in np.asarray(self.covariance)]
        else:
            rows = [["", *NAMES[: self.data.shape[1]]]]
            rows += [[str(i), *map(str, row)] for i, row in enumerate(self.data, start=1)]
        steps = ", ".join(f'"{step}"' for step in self.steps)
        last = "" if self.data is None else " (k = 1)"
        how = f"Check each step with .check(step, answer): {steps}{last}."
        return (
            f"{self.task}\n\n" + "\n".join(as_lines(rows)) + f"\n\n{textwrap.fill(how, 80)}\n"
            "When you have finished, .solution() shows the working."
        )


def practice_kinds() -> dict[str, str]:
    """Return the name of each kind of problem that `practice` deals, with a line about it."""
    return LONG_KINDS | {name: kind.about for name, kind in KINDS.items()}


def require_seed(seed: int) -> None:
    if not isinstance(seed, Integral) or int(seed) < 0:
        raise InputError(f"The seed must be a whole number, 0 or more, but it is {seed!r}.")


def long_problem(seed: int, kind: str) -> Problem:
    dealt = DEALERS[kind](np.random.default_rng(seed))
    if kind in MATRIX_KINDS:
        return Problem(None, dealt)
    return Problem(dealt, standardize=kind == "standardized")


def practice(seed: int, kind: str = "table") -> Problem | Question:
    """Deal a pencil problem. The same seed and kind always give the same one.

    Every problem has `.steps`, `.check(step, answer)`, `.solution()`, and a `.key` with a right
    answer to each step.

    Args:
        seed: Any whole number, 0 or more.
        kind: One of `practice_kinds()`. The first five are long calculations, and the others
            are short exam questions.

    >>> problem = practice(1)
    >>> problem.check("mean", problem.data.mean(axis=0))
    Right.
    >>> practice(1, "shares").steps
    ['share', 'cumulative', 'k']
    """
    require_seed(seed)
    require_one_of(practice_kinds(), kind, "kind")
    return KINDS[kind].deal(int(seed)) if kind in KINDS else long_problem(seed, kind)
