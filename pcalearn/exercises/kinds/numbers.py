"""An exercise whose answer is a number, a list or a matrix. judging.js is the page's copy."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations, islice, permutations
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from pcalearn.exercises.kinds.exercise import Exercise, Tell
from pcalearn.exercises.kinds.result import Result, right, wrong
from pcalearn.inputs import LARGEST, Array, InputError, Mask
from pcalearn.phrases import typeset, with_and
from pcalearn.tutor import wording
from pcalearn.tutor.answers import (
    Answer,
    as_written,
    describe_shape,
    entry_name,
    is_short,
    read_answer,
    signs_toward,
)

Free = Literal["nothing", "signs", "lengths"]  # what may differ from the key, in each column
MOST_SIGNS = 4  # in an answer with more entries than this, only one wrong sign is looked for


@dataclass(frozen=True)
class Candidate:
    """An answer that we expect from some learner, and what to tell them."""

    values: Array
    result: Result
    free: Free = "nothing"
    slack: Any = 0  # how far rounding along the way may move each entry
    roughest: float = LARGEST  # the coarsest place at which an answer may be rounded

    def times(self, factor: float) -> "Candidate":
        """Return the same answer in another unit."""
        return replace(self, values=factor * self.values, slack=factor * self.slack)

    def has_shape_of(self, answer: Answer) -> bool:
        return answer.values.squeeze().shape == self.values.squeeze().shape

    def lined_up(self, answer: Answer) -> Array:
        """Return the values in the answer's shape, with its choice of signs or lengths."""
        if self.free == "nothing" or self.values.size == 1:  # one number is not a direction
            return self.values.reshape(answer.values.shape)
        rows = len(self.values.squeeze())
        given, ours = answer.values.reshape(rows, -1), self.values.reshape(rows, -1)
        factor = signs_toward(given, ours)
        if self.free == "lengths":
            overlap = np.sum(given * ours, axis=0)
            factor = np.where(overlap, overlap / np.sum(ours**2, axis=0), 1)
        return (ours * factor).reshape(answer.values.shape)

    def is_off(self, answer: Answer) -> Mask:
        """Return which entries of an answer, of the right shape, are not these values."""
        slack = np.broadcast_to(self.slack, self.values.shape).reshape(answer.values.shape)
        answer = replace(answer, places=np.minimum(answer.places, self.roughest))
        return answer.distance(self.lined_up(answer)) > slack

    def matches(self, answer: Answer) -> bool:
        return self.has_shape_of(answer) and not self.is_off(answer).any()

    def is_roughly(self, answer: Answer) -> bool:
        """Tell whether the answer is these values, though perhaps with too few digits."""
        return self.has_shape_of(answer) and bool(
            np.all(answer.is_roughly(self.lined_up(answer)) | ~self.is_off(answer))
        )


@dataclass(frozen=True)
class Numbers(Exercise):
    """A number, a list or a matrix. `slips` maps feedback to the wrong answer that earns it."""

    answer: ArrayLike
    nudge: str  # for a wrong answer that we did not foresee
    slips: Mapping[str, ArrayLike] = field(default_factory=dict)
    free: Free = "nothing"
    within: float = 0  # the relative error that rounding along the way can cause, if there is any
    slack: Array | float = 0  # the same in absolute terms, for each entry or for all
    others: Sequence[Candidate] = ()  # more answers to expect, whether right or wrong
    other_unit: float = 1  # the answers times this are read too: 100 takes a share in percent
    is_symmetric: bool = False  # then either triangle of the matrix is enough
    labels: Sequence[str] = ()  # for a list of different things, what each entry is

    @cached_property
    def key(self) -> Candidate:
        """The right answer."""
        values = np.asarray(self.answer, dtype=float)
        residue = 1e-12 * np.abs(values).max()  # of our own arithmetic, where a zero is meant
        slack = self.within * np.abs(values) + self.slack + residue
        # A rounded answer passes, so it is told what it was rounded from.
        is_rounded = values.size == 1 and values.round(3) != values.round(9)
        remark = f"To four digits, it is {four_digits(values.item())}." if is_rounded else ""
        return Candidate(values, right(remark), self.free, slack)

    def near_miss(self, otherwise: str) -> str:
        """Return the feedback on an answer that may be the right one with too few digits."""
        return wording.near_miss(is_short(self.key.values.round(12)).all(), otherwise)

    @cached_property
    def candidates(self) -> list[Candidate]:
        """The answers to compare with, in order. The right ones come first."""
        foreseen = []
        for feedback, numbers in self.slips.items():
            values = np.asarray(numbers, dtype=float)
            result = wrong(feedback)
            if self.key.is_roughly(as_written(values)):  # so we cannot tell which it was
                result = wrong(self.near_miss(feedback))
            foreseen.append(Candidate(values, result, self.free))
        expected = [self.key, *foreseen, *self.others, *self.rearranged(self.key.values.squeeze())]
        if self.other_unit != 1:
            expected += [x.times(self.other_unit) for x in expected]
        return sorted(expected, key=lambda x: not x.result.passed)

    def rearranged(self, values: Array) -> Iterator[Candidate]:
        """Yield the wrong answers that have the right sizes, in other signs or another order."""
        slack = np.reshape(self.key.slack, values.shape)
        if values.size == 1:
            yield Candidate(-values, wrong("The size is right, but not the sign."), slack=slack)
            return
        if self.free == "nothing":
            yield Candidate(-values, wrong("Every sign is reversed."), slack=slack)
        for count in range(1, values.size if values.size <= MOST_SIGNS else 2):
            for places in combinations(range(values.size), count):
                flipped = values.copy()
                flipped.flat[list(places)] *= -1
                names = with_and(self.box_names[i] for i in places)
                where = f"at {names}" if self.free == "nothing" else "somewhere"
                sign = wrong(f"The sizes are right, but a sign is wrong {where}.", self.nudge)
                yield Candidate(flipped, sign, self.free, slack)
        if self.free == "nothing" and values.ndim == 1 and len(set(values)) == len(values) <= 3:
            shuffled = wrong("Those are the right numbers, but not in the order asked for.")
            for order in islice(permutations(values), 1, None):
                yield Candidate(np.array(order), shuffled)

    @cached_property
    def box_names(self) -> list[str]:
        names = map(entry_name, np.ndindex(self.key.values.squeeze().shape))
        return [f"“{label}”" for label in self.labels] or list(names)

    def readings(self, answer: Any) -> list[Answer]:
        """Return what an answer may mean, or raise `InputError` if it cannot be read."""
        shape = self.key.values.squeeze().shape
        return read_answer(mirrored(answer, shape[0]) if self.is_symmetric else answer, shape)

    def check(self, answer: Any) -> Result:
        try:
            readings = self.readings(answer)
        except InputError as error:
            return wrong(str(error))
        if any(map(self.key.matches, readings)):
            return self.key.result
        if len({x.values.size for x in readings}) > 1:  # 0,78 is a list only if that is right
            readings = [x for x in readings if x.values.size == 1]
        for candidate in self.candidates:
            if any(map(candidate.matches, readings)):
                return candidate.result
        if not self.key.has_shape_of(readings[0]):
            return wrong(shape_remark(self.answer, readings[0].values))
        return self.unforeseen(next(filter(self.key.is_roughly, readings), readings[0]))

    def unforeseen(self, answer: Answer) -> Result:
        """Return the result of a wrong answer with no known cause, naming the wrong entries."""
        off = [name for name, is_off in zip(self.box_names, self.key.is_off(answer).flat) if is_off]
        where = ""
        if len(off) < answer.values.size and len(off) <= wording.MOST_LISTED:
            where = f"Only {with_and(off)} {'are' if off[1:] else 'is'} off."
        return wrong(
            where, self.near_miss(self.nudge) if self.key.is_roughly(answer) else self.nudge
        )

    def form(self, tell: Tell) -> dict[str, Any]:
        shape = self.key.values.squeeze().shape
        candidates = [
            {
                "values": x.values.ravel().tolist(),
                "free": x.free,
                "roughest": x.roughest,
                "slack": np.broadcast_to(x.slack, x.values.shape).ravel().tolist(),
                **tell(x.result),
            }
            for x in self.candidates
            if x.values.squeeze().shape == shape
        ]
        return {
            "widget": "numbers",
            "shape": shape,
            "isSymmetric": self.is_symmetric,
            "labels": self.labels,
            "names": self.box_names,
            "candidates": candidates,
            "nearMiss": self.near_miss(self.nudge),
            "nudge": self.nudge,
            "otherwise": tell(wrong(self.nudge)),
        }


def four_digits(x: float) -> str:
    """Return a number to four significant digits, with no exponent.

    >>> four_digits(53 / 9), four_digits(-22096.7)
    ('5.889', '−22100')
    """
    return typeset(float(f"{x:.4g}"), ".12g")


def mirrored(answer: Any, m: int) -> Any:
    """Return a matrix of which one triangle was given, whole. Anything else comes back as it is.

    >>> mirrored([[4], [1, 9]], 2), mirrored([[4, 1], [9]], 2)
    ([[4, 1], [1, 9]], [[4, 1], [1, 9]])
    """
    if not isinstance(answer, list | tuple) or not all(isinstance(x, list | tuple) for x in answer):
        return answer
    sizes = [len(row) for row in answer]
    if sizes == list(range(1, m + 1)):  # the lower triangle
        return [[answer[max(i, j)][min(i, j)] for j in range(m)] for i in range(m)]
    if sizes == list(range(m, 0, -1)):  # the upper one, whose rows begin on the diagonal
        return [[answer[min(i, j)][abs(i - j)] for j in range(m)] for i in range(m)]
    return answer


def shape_remark(wanted: ArrayLike, given: Array) -> str:
    """Return a sentence if the answer has the wrong shape, or else ""."""
    if np.squeeze(wanted).shape == given.squeeze().shape:
        return ""
    return f"I expected {describe_shape(wanted)}, but got {describe_shape(given)}."
