"""An exercise whose answer is a function."""

from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from inspect import unwrap
from typing import Any

import numpy as np

from pcalearn.exercises.borrowed import borrowed_arrays
from pcalearn.exercises.forbidden import shortcut_taken
from pcalearn.exercises.kinds.exercise import Exercise, Tell
from pcalearn.exercises.kinds.numbers import Candidate, Free, shape_remark
from pcalearn.exercises.kinds.result import NOT_ATTEMPTED, Remark, Result, is_blank, right, wrong
from pcalearn.inputs import Array, InputError
from pcalearn.tutor.answers import Answer, read_answer
from pcalearn.tutor.thresholds import FEW_NUMBERS

SAID = "said: "  # a slip that the catalogue lacks is saved as this, and then its feedback
RESIDUE = 1e-9  # how far two right programs may differ, as a share of the largest number
MOST_SHOWN = 12  # more numbers than this in a message would hide its point
BROADCASTING = (
    "Two arrays have shapes that do not fit entry by entry. Print both shapes, and see which is "
    "not the size that you meant. If you meant a matrix product, write @ and not *."
)
A_COLUMN = (
    "But it returns a column, of shape {}. Add [:, 0] before you use it: beside a flat array, "
    "NumPy would spread a column out into a square."
)


@dataclass(frozen=True)
class Function(Exercise):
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
        results, names = [], argument_names(answer, len(self.trials[0]))
        for trial in self.trials:
            arguments, yours = deepcopy(trial), given_trial(names, trial)
            try:
                with np.errstate(all="ignore"):
                    returned = answer(*arguments)
            except Exception as error:
                stop = f"{yours} stopped with {type(error).__name__}: {error}"
                hint = BROADCASTING if "be broadcast" in stop else ""
                return wrong(stop.strip(), borrowed_arrays(answer) or hint)
            if returned is None:
                return wrong(f"{yours} returned nothing. Does it end with `return`?")
            if is_blank(returned):
                return NOT_ATTEMPTED
            try:
                results.append(read_answer(returned)[0])
            except InputError as error:
                return wrong(f"{yours} returned something I cannot use. {error}")
            for name, now, before in zip(names, arguments, trial):
                if not np.array_equal(now, before, equal_nan=True):
                    return wrong(
                        f"Your function changed its input {name}, which would spoil the caller's "
                        f"data. Work on a copy: begin with `{name} = {name}.copy()`."
                    )
        result = self.judge(results, names)
        call = partial(answer, *deepcopy(self.trials[0]))
        if result and self.forbids and (used := shortcut_taken(call, self.forbids)):
            return wrong(f"The results are right, but your function uses {used}. Do without it.")
        if not result and result.attempted and (borrowed := borrowed_arrays(answer)):
            return wrong("Your function gave a wrong result.", borrowed)
        return result

    def form(self, tell: Tell) -> None:
        return None

    def judge(self, results: list[Answer], names: list[str]) -> Result:
        """Return the verdict, by comparing the results with ours, the starter's and each slip's."""

        def agreement(function: Callable[..., Any]) -> list[bool]:
            with np.errstate(all="ignore"):
                expected = [np.asarray(function(*deepcopy(trial)), float) for trial in self.trials]
            ours = (Candidate(x, right(), self.free, RESIDUE * abs(x).max()) for x in expected)
            return [x.matches(y) for x, y in zip(ours, results)]

        is_right = agreement(self.answer)
        if all(is_right):
            remark = f"It gave the right result on all {len(results)} test inputs."
            shape = results[0].values.shape
            if shape[1:] == (1,) and np.ndim(self.answer(*deepcopy(self.trials[0]))) == 1:
                remark += f" {A_COLUMN.format(shape)}"
            return right(remark)
        if self.starter and all(agreement(self.starter)):
            remark = "The bug is still there, so this counts as not attempted yet."
            return Result(False, remark, attempted=False)
        for feedback, slipped in self.slips.items():
            if all(agreement(slipped)):
                causes = () if isinstance(feedback, Remark) else (SAID + feedback,)
                return wrong(feedback, causes=causes)
        if all(agreement(lambda *trial: -np.asarray(self.answer(*trial), float))):
            return wrong("The sizes are right, but every sign is reversed.")
        trial, result = self.trials[is_right.index(False)], results[is_right.index(False)]
        shown = f": {as_list(result.values)}" if result.values.size <= MOST_SHOWN else ""
        expected = np.asarray(self.answer(*deepcopy(trial)), float)
        remark = shape_remark(expected, result.values)
        remark = remark or f"{rescaled(expected, result, self.free)} {self.nudge}".strip()
        return wrong(f"{given_trial(names, trial)} gave a wrong result{shown}.", remark)


def rescaled(expected: Array, result: Answer, free: Free) -> str:
    """Return a sentence if the result is the right one times a number, or else ""."""
    if expected.size <= FEW_NUMBERS or not expected.any() or not result.values.any():
        return ""
    factor = np.linalg.norm(result.values) / np.linalg.norm(expected)
    scaled = Candidate(factor * expected, right(), free, RESIDUE * abs(result.values).max())
    if not scaled.matches(result):
        return ""
    return f"Every number in it is {factor:.4g} times the right one."


def argument_names(function: Callable[..., Any], count: int) -> list[str]:
    """Return the names of a function's first arguments."""
    names = getattr(getattr(unwrap(function), "__code__", None), "co_varnames", ())
    return [*names[:count], *(f"x{i + 1}" for i in range(len(names), count))]


def as_list(values: Any) -> Any:
    """Return numbers as a message shows them: in plain lists, to three decimals."""
    return np.round(values, 3).tolist()


def given_trial(names: list[str], trial: tuple[Any, ...]) -> str:
    """Return the start of a sentence about one trial, such as "Given k = 2, your function"."""
    is_short = sum(map(np.size, trial)) <= MOST_SHOWN
    shown = [
        f"{name} = {as_list(x)}"
        if is_short or np.size(x) == 1
        else f"{name} of shape {np.shape(x)}"
        for name, x in zip(names, trial)
    ]
    return f"Given {', '.join(shown)}, your function"
