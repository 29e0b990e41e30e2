"""The three kinds of exercise, and how each judges an answer."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import cached_property
from html import escape
from itertools import combinations, islice, permutations
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from pcalearn.exercises.forbidden import shortcut_taken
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


@dataclass(frozen=True, repr=False)
class Result:
    """The outcome of a check.

    Fields:
        passed: Whether the answer is right.
        feedback: What to tell the learner.
        attempted: False while the starter is untouched.
        causes: The names of the slips, if the catalogue has them.
    """

    passed: bool
    feedback: str
    attempted: bool = True
    causes: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return self.feedback

    def _repr_html_(self) -> str:
        color = "#1B7837" if self.passed else "#C84B00" if self.attempted else "#6B7680"
        look = f"border-left: 4px solid {color}; padding: 0.3em 0.7em"
        return f'<div class="mathjax_ignore" style="{look}">{escape(self.feedback)}</div>'


NOT_ATTEMPTED = Result(False, "This exercise is not attempted yet.", attempted=False)


def right(remark: str = "") -> Result:
    return Result(True, f"Right. {remark}".strip())


def wrong(*remarks: str, causes: tuple[str, ...] = ()) -> Result:
    return Result(False, " ".join(filter(None, ["Not yet.", *remarks])), causes=causes)


def is_blank(answer: object) -> bool:
    """Is this still the starter's `...`, or a list that has one?"""
    if isinstance(answer, list | tuple):
        return any(map(is_blank, answer))
    return answer is ... or answer is None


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


@dataclass(frozen=True)
class Choice:
    """One letter out of several. Every option has an explanation of its own."""

    answer: str
    explanations: Mapping[str, str]

    def check(self, answer: Any) -> Result:
        letter = str(answer).strip(" ().").lower()
        if letter not in self.explanations:
            letters = ", ".join(f'"{option}"' for option in self.explanations)
            return wrong(f"Answer with one letter, in quotes: {letters}.")
        return (right if letter == self.answer else wrong)(self.explanations[letter])


@dataclass(frozen=True)
class Function:
    """A function, tried on several inputs. `slips` maps feedback to a function that earns it."""

    answer: Callable[..., Any]
    trials: Sequence[tuple[Any, ...]]
    nudge: str
    slips: Mapping[str, Callable[..., Any]]
    free: Free = "nothing"
    starter: Callable[..., Any] | None = None  # what the function does before its bug is found
    forbids: Sequence[str] = ()  # keys of forbidden.SHORTCUTS

    def check(self, answer: Any) -> Result:
        if not callable(answer):
            return wrong("Pass the function itself: its name, with no brackets after it.")
        results = []
        for trial in self.trials:
            arguments = deepcopy(trial)
            try:
                with np.errstate(all="ignore"):
                    returned = answer(*arguments)
            except Exception as error:
                return wrong(f"{called(trial)} stopped with {type(error).__name__}: {error}")
            if returned is None:
                return wrong(f"{called(trial)} returned nothing. Does it end with `return`?")
            if is_blank(returned):
                return NOT_ATTEMPTED
            try:
                results.append(read_answer(returned)[0])
            except ValueError as error:
                return wrong(f"{called(trial)} returned something I cannot use. {error}")
            if not all(np.array_equal(*pair, equal_nan=True) for pair in zip(arguments, trial)):
                return wrong(
                    f"{called(trial)} changed its input, which would spoil the caller's data. "
                    "Work on a copy: for an argument called X, begin with `X = X.copy()`."
                )
        result = self.judge(results)
        first = deepcopy(self.trials[0])
        if (
            result
            and self.forbids
            and (used := shortcut_taken(lambda: answer(*first), self.forbids))
        ):
            return wrong(f"The results are right, but your function uses {used}. Do without it.")
        return result

    def judge(self, results: list[Answer]) -> Result:
        """Name the function that the results came from: ours, the starter, or a known slip."""

        def agreement(function: Callable[..., Any]) -> list[bool]:
            with np.errstate(all="ignore"):
                expected = [np.asarray(function(*deepcopy(trial)), float) for trial in self.trials]
            ours = (Candidate(x, right(), self.free, 1e-9 * abs(x).max()) for x in expected)
            return [x.matches(y) for x, y in zip(ours, results)]

        is_right = agreement(self.answer)
        if all(is_right):
            return right(f"It gave the right result on all {len(results)} test inputs.")
        if self.starter and all(agreement(self.starter)):
            remark = "The bug is still there, so this counts as not attempted yet."
            return Result(False, remark, attempted=False)
        for feedback, slipped in self.slips.items():
            if all(agreement(slipped)):
                return wrong(feedback)
        if all(agreement(lambda *trial: -np.asarray(self.answer(*trial), float))):
            return wrong("The sizes are right, but every sign is reversed.")
        trial, result = self.trials[is_right.index(False)], results[is_right.index(False)]
        remark = shape_remark(self.answer(*deepcopy(trial)), result.values) or self.nudge
        return wrong(f"{called(trial)} gave a wrong result. {remark}")


def called(trial: tuple[Any, ...]) -> str:
    """The start of a sentence about one trial."""
    shown = [str(np.round(x, 3).tolist()) if np.size(x) <= 12 else describe_shape(x) for x in trial]
    return f"Given {' and '.join(shown)}, your function"


Exercise = Numbers | Choice | Function
