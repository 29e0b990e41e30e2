"""Exercises that are answered in letters: one, several, an order, or a learner's own ticks."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pcalearn.exercises.kinds.exercise import Exercise, Tell
from pcalearn.exercises.kinds.result import Result, right, wrong


def read_letters(answer: Any, options: Collection[str]) -> list[str]:
    """Return the letters in a list or in text, in order, or no letters if one is not an option.

    >>> read_letters("C, a and (b)", "abc"), read_letters("ab", "abc"), read_letters("ax", "abc")
    (['c', 'a', 'b'], ['a', 'b'], [])
    """
    letters = re.findall(r"\w", re.sub(r"\band\b", "", str(answer).lower()))
    return letters if set(letters) <= set(options) else []


def ask_for_letters(options: Collection[str]) -> Result:
    return wrong(f'Answer with letters from {min(options)} to {max(options)}, such as "a, c".')


@dataclass(frozen=True)
class Choice(Exercise):
    """One letter out of several. Every option has an explanation of its own."""

    answer: str
    explanations: Mapping[str, str]

    def check(self, answer: Any) -> Result:
        match read_letters(answer, self.explanations):
            case [letter]:
                return (right if letter == self.answer else wrong)(self.explanations[letter])
        letters = ", ".join(f'"{option}"' for option in self.explanations)
        return wrong(f"Answer with one letter, in quotes: {letters}.")

    def form(self, tell: Tell) -> dict[str, Any]:
        return {"widget": "choice", "options": {x: tell(self.check(x)) for x in self.explanations}}


@dataclass(frozen=True)
class AllThatApply(Exercise):
    """Every true option, and no other. The first that is misjudged gets its explanation."""

    answer: Sequence[str]
    explanations: Mapping[str, str]

    def misjudged(self, letter: str) -> Result:
        verdict = "is one to choose" if letter in self.answer else "is not one to choose"
        return wrong(f"Option ({letter}) {verdict}.", self.explanations[letter])

    def check(self, answer: Any) -> Result:
        if not (chosen := read_letters(answer, self.explanations)):
            return ask_for_letters(self.explanations)
        misjudged = set(chosen) ^ set(self.answer)
        return self.misjudged(min(misjudged)) if misjudged else right()

    def form(self, tell: Tell) -> dict[str, Any]:
        return {
            "widget": "several",
            "answer": list(self.answer),
            "right": tell(right()),
            "misjudged": {x: tell(self.misjudged(x)) for x in self.explanations},
        }


@dataclass(frozen=True)
class InOrder(Exercise):
    """The true lines of an argument, in order. `false` says what is wrong with each other line."""

    answer: Sequence[str]
    false: Mapping[str, str]
    nudge: str

    def false_line(self, letter: str) -> Result:
        return wrong(f"Line ({letter}) is false.", self.false[letter])

    @property
    def incomplete(self) -> Result:
        return wrong(f"There are {len(self.answer)} true lines. Use each of them exactly once.")

    @property
    def out_of_order(self) -> Result:
        return wrong("Those are the true lines, but not in the right order.", self.nudge)

    def check(self, answer: Any) -> Result:
        options = [*self.answer, *self.false]
        if not (chosen := read_letters(answer, options)):
            return ask_for_letters(options)
        if false := [letter for letter in chosen if letter in self.false]:
            return self.false_line(false[0])
        if sorted(chosen) != sorted(self.answer):
            return self.incomplete
        return right() if chosen == list(self.answer) else self.out_of_order

    def form(self, tell: Tell) -> dict[str, Any]:
        return {
            "widget": "order",
            "answer": list(self.answer),
            "right": tell(right()),
            "false": {x: tell(self.false_line(x)) for x in self.false},
            "incomplete": tell(self.incomplete),
            "otherwise": tell(self.out_of_order),
        }


@dataclass(frozen=True)
class Written(Exercise):
    """A few sentences, which no program here can judge. The learner ticks the points they made."""

    model_answer: str
    points: Mapping[str, str]

    @property
    def answer(self) -> list[str]:
        return list(self.points)

    def points_made(self, answer: Any) -> set[str]:
        return set(read_letters(answer, self.points))

    def check(self, answer: Any) -> Result:
        if not (made := self.points_made(answer)):
            how = (
                "Mark this yourself: read .solution(), and give the letters of the points you made."
            )
            return Result(False, how, attempted=False)
        missed = [point for letter, point in self.points.items() if letter not in made]
        return wrong("A full answer also says:", *missed) if missed else right()

    def form(self, tell: Tell) -> dict[str, Any]:
        return {"widget": "written", "model": self.model_answer, "points": dict(self.points)}
