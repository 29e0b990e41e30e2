"""An exercise whose answer is a number, a list or a matrix."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations, islice, permutations
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from pcalearn.exercises.kinds.result import Result, right, wrong
from pcalearn.inputs import Array
from pcalearn.tutor.answers import (
    Answer,
    as_written,
    describe_shape,
    digits_shown,
    entry_name,
    read_answer,
)

Free = Literal["nothing", "signs", "lengths"]  # what each column may choose for itself


@dataclass(frozen=True)
class Candidate:
    """An answer that we expect from some learner, and what to tell them."""

    values: Array
    result: Result
    free: Free = "nothing"
    slack: Any = 0  # how far rounding along the way may move each entry
    excused: tuple[int, ...] = ()  # the positions of the entries that may be anything
    exactly: bool = False  # whether the answer's own rounding is ruled out

    @cached_property
    def in_columns(self) -> tuple[Array, Array]:
        """The values and the slack as matrices, in which a list is one column."""
        rows = len(np.atleast_1d(self.values.squeeze()))
        slack = np.broadcast_to(self.slack, self.values.shape)
        return self.values.reshape(rows, -1), slack.reshape(rows, -1)

    def matches(self, answer: Answer) -> bool:
        """The same comparison as judging.js makes on the book's pages."""
        if answer.values.squeeze().shape != self.values.squeeze().shape:
            return False
        expected, slack = self.in_columns
        given, allowed = (x.reshape(expected.shape) for x in (answer.values, answer.allowance))
        if self.free == "signs":
            expected = expected * np.where((given * expected).sum(axis=0) < 0, -1, 1)
        if self.free == "lengths":
            if not (overlap := (given * expected).sum(axis=0)).all():
                return False
            expected = expected * overlap / (expected**2).sum(axis=0)
        agrees = abs(given - expected) <= (1e-9 * abs(given) if self.exactly else allowed) + slack
        agrees.put(self.excused, True)
        return bool(agrees.all())

    def is_near(self, values: Array, free: Free) -> bool:
        """Would these values, to their last digit, be taken for this answer?"""
        return replace(self, free=free).matches(as_written(values))


@dataclass(frozen=True)
class Numbers:
    """A number, a list or a matrix. `slips` maps feedback to the wrong answer that earns it."""

    answer: ArrayLike
    nudge: str  # for a wrong answer that we did not foresee
    slips: Mapping[str, ArrayLike] = field(default_factory=dict)
    free: Free = "nothing"
    within: float = 0.005  # the relative error that rounding along the way causes in untidy numbers
    replayed: Sequence[Candidate] = ()  # from the catalogue of slips
    labels: Sequence[str] = ()  # for a list of different things, what each entry is
    slack: Any = None  # in place of `within`, a bound for each entry

    @cached_property
    def candidates(self) -> list[Candidate]:
        """The answers to compare with, in order."""
        values = np.asarray(self.answer, dtype=float)
        slack = self.rounding(values) if self.slack is None else self.slack
        the_answer = Candidate(values, right(), self.free, slack + 1e-12 * abs(values).max())
        doubtful, slipped = [], []
        for feedback, numbers in self.slips.items():
            x = np.asarray(numbers, dtype=float)
            slipped.append(Candidate(x, wrong(feedback), self.free, self.rounding(x)))
            if the_answer.matches(as_written(x)):  # it is also the answer, rounded
                remark = f"That is, if you rounded. If you meant it exactly, look again: {feedback}"
                doubtful.append(Candidate(x, right(remark), self.free, exactly=True))
        return [
            *doubtful,
            the_answer,
            *slipped,
            *self.replayed,
            *self.near_misses(values.squeeze()),
        ]

    def rounding(self, values: Array) -> Array:
        """Nobody rounds on the way to a tidy answer."""
        return self.within * abs(values) * (digits_shown(values)[0].max() > 5)

    def near_misses(self, values: Array) -> Iterator[Candidate]:
        """Wrong answers that any exercise can expect: a sign, the order, one entry, too rough."""
        slack = self.rounding(values)
        places = list(np.ndindex(values.shape)) if values.size > 1 else []
        if self.free == "nothing":
            reversed_ = (
                "Every sign is reversed." if places else "The size is right, but not the sign."
            )
            yield Candidate(-values, wrong(reversed_), slack=slack)
        for index in places:
            flipped = values.copy()
            flipped[index] *= -1
            where = f"at {self.box_name(index)}" if self.free == "nothing" else "somewhere"
            sign = wrong(f"The sizes are right, but a sign is wrong {where}.", self.nudge)
            yield Candidate(flipped, sign, self.free, slack)
        if not np.allclose(values, values.round()):
            close = wrong("That is close. Check your arithmetic, and keep more digits.")
            yield Candidate(values, close, self.free, 0.07 * abs(values))
        if self.free != "nothing":
            return
        if values.ndim == 1 and len(set(values)) == len(values) <= 3:
            shuffled = wrong("Those are the right numbers, but not in the order asked for.")
            for order in islice(permutations(values), 1, None):
                yield Candidate(np.array(order), shuffled)
        for position, index in enumerate(places):
            one_off = wrong(f"Only {self.box_name(index)} is off.", self.nudge)
            yield Candidate(values, one_off, slack=slack, excused=(position,))
        if values.ndim == 2 and np.array_equal(values, values.T):
            for i, j in combinations(range(len(values)), 2):
                pair_off = wrong(f"Only {entry_name((i, j))} is off, and its mirror image with it.")
                pair = (places.index((i, j)), places.index((j, i)))
                yield Candidate(values, pair_off, slack=slack, excused=pair)

    def box_name(self, index: tuple[int, ...]) -> str:
        return f"“{self.labels[index[0]]}”" if self.labels else entry_name(index)

    def check(self, answer: Any) -> Result:
        try:
            readings = read_answer(answer, np.squeeze(self.answer).shape)
        except ValueError as error:
            return wrong(str(error))
        for candidate in self.candidates:
            if any(map(candidate.matches, readings)):
                return candidate.result
        return wrong(shape_remark(self.answer, readings[0].values) or self.nudge)


def shape_remark(wanted: ArrayLike, given: Array) -> str:
    """A sentence if the answer has the wrong shape, or else nothing."""
    if np.squeeze(wanted).shape == given.squeeze().shape:
        return ""
    return f"I expected {describe_shape(wanted)}, but got {describe_shape(given)}."
