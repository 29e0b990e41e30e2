"""Working backward: let one number in the working be wrong, and solve for what it would be."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations_with_replacement

import numpy as np

from pcalearn.inputs import Array
from pcalearn.tutor import sections as at
from pcalearn.tutor.answers import digits_shown, entry_name
from pcalearn.tutor.replay import POSITION, Sheet, Slip
from pcalearn.tutor.slips.common import short, unchanged
from pcalearn.tutor.steps import Step
from pcalearn.tutor.thresholds import MOST_SUSPECT_CELLS, MOST_SUSPECT_COLUMNS

SLIPS = [
    Slip("cell_miscopied", "X", unchanged,
         "A cell was miscopied.", "Compare your copy with the table.", at.DATA),
    Slip("wrong_mean", "mean", unchanged,
         "A mean is wrong.", "Add up that column again.", at.MEANS),
    Slip("wrong_sd", "scale", unchanged,
         "A standard deviation is wrong.", "Work it out again.", at.STANDARDIZING),
    Slip("wrong_covariance_entry", "covariance", unchanged,
         "An entry of C is wrong.", "Work that entry out again.", at.MATRIX),
    Slip("wrong_coefficient", "polynomial", unchanged,
         "The polynomial is wrong.", "Work it out again from C.", at.EIGENVALUES),
]  # fmt: skip
IN_LINE = {slip.step: slip for slip in SLIPS}
FOLLOWS_IF = "You would get these numbers by taking {} to be {{}}."
DETERMINANT_IS = (
    "The trace is right, so look at the determinant: yours is {}. The slip is in ad − b², or in "
    "the covariance b itself."
)


@dataclass(frozen=True)
class Suspect:
    """One number in the working, which may be the only wrong one."""

    line: str
    index: tuple[int, ...]
    value: float
    size: float  # of a likely error in it
    words: str  # with {} for the learner's value
    last_place: float = 0  # a miscopied value would be a multiple of this, if it is not 0
    sign: int = 1  # with which it is told, as the trace is minus a coefficient

    @property
    def starts(self) -> list[float]:
        """Where to begin looking: near and far on each side, and with the point moved."""
        shifts = [0.3, -0.3] if self.last_place else [0.3, -0.3, 1, -1]
        return [self.value + x * self.size for x in shifts] + [10 * self.value] * bool(
            self.last_place
        )

    def as_if(self, value: float) -> Slip:
        """The slip that gives this number another value."""
        return replace(IN_LINE[self.line], change=partial(self.put, value))

    def put(self, value: float, A: Array, s: Sheet) -> Array:
        A = A.astype(float)
        A[self.index] = value
        if self.line == "covariance":
            A[self.index[::-1]] = value
        return A

    def told(self, value: float) -> Slip:
        """That slip, with the value in its words."""
        return replace(self.as_if(value), happened=self.words.format(short(self.sign * value)))


def in_the_table(s: Sheet) -> Iterator[Suspect]:
    if s.table is not None and s.X.size <= MOST_SUSPECT_CELLS:
        sizes, place = 3 * s.X.std(axis=0), last_digit(s.X)
        for index, value in np.ndenumerate(s.X):
            words = FOLLOWS_IF.format(f"the cell in {entry_name(index)} of the table")
            yield Suspect("X", index, value, float(sizes[index[1]]), words, place)


def in_the_means(s: Sheet) -> Iterator[Suspect]:
    for j in range(0 if s.table is None else s.m):
        words = FOLLOWS_IF.format(f"the mean of column {j + 1}")
        yield Suspect("mean", (j,), s.mean[j], s.X[:, j].std(), words, last_digit(s.X) / s.n)


def in_the_scale(s: Sheet) -> Iterator[Suspect]:
    for j in range(s.m if s.is_scaled else 0):
        words = FOLLOWS_IF.format(f"the standard deviation of column {j + 1}")
        yield Suspect("scale", (j,), s.scale[j], s.scale[j], words)


def in_the_matrix(s: Sheet) -> Iterator[Suspect]:
    for i, j in combinations_with_replacement(range(s.m), 2):
        words = FOLLOWS_IF.format(f"the entry in {entry_name((i, j))} of C")
        size = np.sqrt(abs(s.covariance[i, i] * s.covariance[j, j]))
        yield Suspect("covariance", (i, j), s.covariance[i, j], size, words)


def in_the_polynomial(s: Sheet) -> Iterator[Suspect]:
    trace, middle, determinant = map(
        FOLLOWS_IF.format, ["the trace", "the coefficient of λ", "the determinant"]
    )
    could_be_b = s.written_up_to < POSITION["covariance"] and s.table is not None
    quadratic = [trace, DETERMINANT_IS if could_be_b else determinant]
    each = {2: quadratic, 3: [trace, middle, determinant]}.get(s.m, []) if s.is_small else []
    for i, words in enumerate(each, start=1):
        value = s.polynomial[i]
        yield Suspect("polynomial", (i,), value, abs(value), words, sign=(-1) ** i)


FINDERS = {
    "X": in_the_table,
    "mean": in_the_means,
    "scale": in_the_scale,
    "covariance": in_the_matrix,
    "polynomial": in_the_polynomial,
}


def last_digit(X: Array) -> float:
    """The finest place to which a table is written, or 1 for whole numbers."""
    return min(digits_shown(X)[1].min(), 1)


def suspects(s: Sheet, step: Step, lines: Iterable[str]) -> Iterator[Suspect]:
    """Each number in those of the lines that come before a step."""
    for line in lines if s.m <= MOST_SUSPECT_COLUMNS else []:
        if POSITION[line] < POSITION[step.line]:
            yield from (x for x in FINDERS[line](s) if x.size)


def solve(suspect: Suspect, start: float, misfit: Callable[[Slip], Array | None]) -> float | None:
    """The value that brings the replay nearest to the answer, by the secant method."""
    x, y = start, start + suspect.size / 100
    first, before = misfit(suspect.as_if(suspect.value)), misfit(suspect.as_if(x))
    for attempt in range(25):
        after = misfit(suspect.as_if(y))
        if before is None or after is None or first is None:
            return None
        slope = (after - before) / (y - x)
        step = -np.sum(slope * after) / np.sum(slope**2)
        # After its first few steps, a search that is on to something halves the misfit at each.
        is_stuck = attempt > 2 and np.sum(after**2) > np.sum(first**2) / 2 ** (attempt - 2)
        if is_stuck or not np.isfinite(step):
            return None
        x, y, before = y, y + step, after
        if abs(step) < 1e-10 * suspect.size:
            break
    return y
