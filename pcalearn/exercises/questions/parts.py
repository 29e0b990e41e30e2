"""The parts of a question, and a function to write each sort of part."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from string import ascii_lowercase as LETTERS
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from pcalearn.exercises.kinds import AllThatApply, Choice, InOrder, Numbers, Written
from pcalearn.exercises.kinds.result import NOT_ATTEMPTED, Result, is_blank
from pcalearn.exercises.questions.dice import Dice
from pcalearn.exercises.questions.writing import by_rows, num
from pcalearn.inputs import Array

ROUNDING = 0.005  # the most that a number moves when it is rounded to two decimals
# Two answers this close, as a share of their size and in absolute terms, might be one answer
# that was rounded in two ways. The last digits keep tidy numbers off the limit itself.
ALIKE, NEARBY = 0.0201, 0.0101
SMALLEST_PERCENTAGE = 1.501  # a smaller one, once rounded, could be read as a fraction of 1


@dataclass(frozen=True)
class Part:
    """One thing to answer.

    Fields:
        name: The step, as `check` takes it.
        task: What is asked.
        exercise: What judges the answer.
        working: How the answer is found, with this problem's numbers.
        marks: What it is worth in an exam.
        options: The text under each letter, if the answer is made of letters.
        unit: What is written after the answer.
        formulas: How each entry follows from the earlier parts, as following.py describes.
        shows_slips: False if, with these numbers, a foreseen slip could be taken for the right
            answer or for another slip. The question is then dealt again.
    """

    name: str
    task: str
    exercise: Numbers | Choice | AllThatApply | InOrder | Written
    working: str
    marks: int
    options: Mapping[str, str] = field(default_factory=dict)
    unit: str = ""
    formulas: Sequence[str] = ()
    shows_slips: bool = True

    @property
    def key(self) -> Any:
        """A right answer, in plain numbers, letters and lists."""
        return np.asarray(self.exercise.answer).tolist()

    @property
    def key_as_text(self) -> str:
        """The right answer, as a marking scheme prints it."""
        if not isinstance(self.exercise, Numbers):
            return ", ".join(f"({letter})" for letter in self.key)
        if np.ndim(self.key) == 2:
            return by_rows(self.key)
        four_digits = (
            num(x, 4 if abs(x) < 1 else 3 if abs(x) < 10 else 2) for x in np.ravel(self.key)
        )
        return ", ".join(four_digits) + self.unit

    def check(self, answer: Any) -> Result:
        return NOT_ATTEMPTED if is_blank(answer) else self.exercise.check(answer)

    def score(self, answer: Any) -> int:
        """Return all its marks or none, or for a written answer one for each point that it made."""
        if isinstance(self.exercise, Written):
            return len(self.exercise.points_made(answer))
        return self.marks if self.check(answer) else 0


def rounding_error(values: ArrayLike, decimals: int = 2) -> Array:
    """Return how far each number moves when it is rounded.

    >>> rounding_error([0.25, 0.125, 0.333]).round(6).tolist()
    [0.0, 0.005, 0.003]
    """
    exact = np.asarray(values, dtype=float)
    return np.abs(exact.round(decimals) - exact)


def slips_stand_apart(exercise: Numbers, margin: Array | float) -> bool:
    """Tell whether every two of the answer and its slips differ by more than rounding explains."""
    answers = [np.asarray(x, dtype=float) for x in (exercise.answer, *exercise.slips.values())]
    signs = [1] if exercise.free == "nothing" else [1, -1]
    return not any(
        np.all(abs(sign * a - b) < ALIKE * abs(a) + NEARBY + margin)
        for a, b in combinations(answers, 2)
        for sign in signs
    )


def with_caveat(nudge: str, formulas: Sequence[str]) -> str:
    """Return a nudge that allows for a slip in an earlier part, if this part uses one."""
    caveat = "If you did that, check the numbers that you took from an earlier part."
    return f"{nudge} {caveat}" if formulas else nudge


def numbers(
    name: str, task: str, answer: ArrayLike, nudge: str, working: str,
    slips: Mapping[str, ArrayLike] | None = None, marks: int = 1, slack: Array | float = 0,
    formulas: Sequence[str] = (), **options: Any,
) -> Part:  # fmt: skip
    """Return a part that is answered in numbers. The options are those of `Numbers`.

    A learner may work to two decimals. `slack` is how far that can move the answer, before the
    answer itself is rounded.
    """
    key = np.asarray(answer).round(12) + 0  # adding zero turns −0.0 into 0.0
    slack = slack + rounding_error(key)
    exercise = Numbers(key, with_caveat(nudge, formulas), slips or {}, slack=slack, **options)
    is_clear = slips_stand_apart(exercise, slack)
    return Part(name, task, exercise, working, marks, formulas=formulas, shows_slips=is_clear)


def percentage(
    name: str, task: str, shares: ArrayLike, nudge: str, working: str,
    slips: Mapping[str, float], slack: float = 0, formulas: Sequence[str] = (),
) -> Part:  # fmt: skip
    """Return a part that asks for the sum of some shares, in percent.

    The shares, slips, slack and formulas are fractions of 1. An answer may be one too, since that
    is how "76%" is read. Whoever rounds each share to two decimals ends with a whole percentage,
    so those that can come about in that way are right as well.
    """
    percent = round(100 * float(np.asarray(shares, float).sum()), 10)
    slack_in_percent = 100 * (slack + rounding_error(shares, 3).sum())
    # A share that is a little off may be rounded the other way, so the slack counts twice.
    reach = 100 * (2 * slack + rounding_error(shares).sum()) + 1e-9
    in_percent = {words: 100 * x for words, x in slips.items()}
    nudge = with_caveat(nudge, formulas)
    exercise = Numbers(percent, nudge, in_percent, slack=slack_in_percent, other_unit=0.01)
    wholes = [
        replace(exercise.key, values=np.array(x), slack=0)
        for x in np.arange(101.0)
        if abs(x - percent) <= reach
    ]
    is_clear = slips_stand_apart(exercise, reach + 1)  # a slip may be a whole percentage too
    is_clear &= min(percent, *in_percent.values()) > SMALLEST_PERCENTAGE
    exercise = replace(exercise, others=wholes)
    return Part(name, task, exercise, working, 1, unit="%", formulas=formulas, shows_slips=is_clear)


def choice(name: str, task: str, answer: str, options: Mapping[str, str], marks: int = 1) -> Part:
    """Return a part with one right option. `options` has each one's feedback, in printed order."""
    texts = dict(zip(LETTERS, options))
    exercise = Choice(LETTERS[list(options).index(answer)], dict(zip(LETTERS, options.values())))
    return Part(name, task, exercise, options[answer], marks, texts)


def mixed(dice: Dice, options: Mapping[str, str]) -> dict[str, str]:
    """Return the same options in a random order."""
    return dict(dice.shuffled(options.items()))


def all_that_apply(
    dice: Dice, name: str, task: str, true: Mapping[str, str], false: Mapping[str, str], count: int
) -> Part:
    """Return a part with `count` of these options, of which some are true and some false."""
    trues = dice.whole(max(1, count - len(false)), min(count - 1, len(true)))
    dealt = dice.shuffled(dice.some(true.items(), trues) + dice.some(false.items(), count - trues))
    texts, reasons = (dict(zip(LETTERS, column)) for column in zip(*dealt))
    exercise = AllThatApply([x for x in texts if texts[x] in true], reasons)
    working = "\n".join(f"({x}) {'Yes' if texts[x] in true else 'No'}. {reasons[x]}" for x in texts)
    return Part(name, f"{task} Choose all that apply.", exercise, working, 2, texts)


def in_order(dice: Dice, lines: Sequence[str], false: Mapping[str, str]) -> Part:
    """Return a part in which the lines of an argument are shuffled with one of the false ones."""
    task = "One line is false. Leave it out, and order the rest so that each uses the one before."
    nudge = "Start from what is given, and ask what each line needs."
    intruder, why = dice.pick(false.items())
    letters = dict(zip(dice.shuffled([*lines, intruder]), LETTERS))
    exercise = InOrder([letters[line] for line in lines], {letters[intruder]: why}, nudge)
    steps = [f"({letters[line]}) {line}" for line in lines]
    working = "\n".join([*steps, f"Line ({letters[intruder]}) is false. {why}"])
    return Part("order", task, exercise, working, 3, {x: line for line, x in letters.items()})


def written(task: str, model_answer: str, points: Sequence[str]) -> Part:
    """Return a part to answer in a few sentences, with a mark for each point on its checklist."""
    checklist = dict(zip(LETTERS, points))
    lines = [f"({letter}) {point}" for letter, point in checklist.items()]
    working = "\n".join([model_answer, "Each of these points earns a mark:", *lines])
    return Part("points", task, Written(model_answer, checklist), working, len(points))
