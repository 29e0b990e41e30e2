"""A short question, and the topics under which the kinds of question are kept."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pcalearn.chapters import Chapter, Section
from pcalearn.exercises.kinds.exercise import Tell
from pcalearn.exercises.kinds.numbers import Numbers
from pcalearn.exercises.kinds.result import Result
from pcalearn.exercises.questions import following
from pcalearn.exercises.questions.dice import Dice
from pcalearn.exercises.questions.parts import Part
from pcalearn.exercises.questions.writing import Block, Document, as_html
from pcalearn.inputs import require_one_of
from pcalearn.phrases import counted

Dealt = tuple[Sequence[Block], Sequence[Part]]  # what a question gives, and what it asks
Dealer = Callable[[Dice], Dealt]
PRECISION = "Give each number exactly, or to at least three significant digits."
HOW = "Check each part with .check(step, answer). Afterward, .solution() shows the working."
# The chapters that the book's front page gives to a reader who is studying for an exam.
PENCIL_COURSE = {
    *(chapter for chapter in Chapter if chapter <= Chapter.orthogonality),
    Chapter.how_many_components,
    Chapter.projection,
}


@dataclass(frozen=True, eq=False, repr=False)
class Question:
    """A short exam question. A notebook shows it, and `print` gives it as plain text.

    Fields:
        kind: The name of its kind.
        seed: The seed that deals it.
        given: Its paragraphs, tables and figures.
        parts: What it asks.
        section: The section of the book that teaches it. It needs no later chapter.
    """

    kind: str
    seed: int
    given: Sequence[Block]
    parts: Sequence[Part]
    section: Section

    @property
    def steps(self) -> list[str]:
        """The names of its parts, in order."""
        return [part.name for part in self.parts]

    @property
    def key(self) -> dict[str, Any]:
        """A right answer to each step."""
        return {part.name: part.key for part in self.parts}

    @property
    def marks(self) -> dict[str, int]:
        """What each step is worth in an exam."""
        return {part.name: part.marks for part in self.parts}

    @property
    def preamble(self) -> list[Block]:
        """What is given, after a notice if the pencil course does not teach this question."""
        chapter = self.section.chapter
        notice = f"(This question is on chapter {chapter}, which is beyond the pencil course.)"
        return [*self.given] if chapter in PENCIL_COURSE else [notice, *self.given]

    @property
    def precision(self) -> str:
        """A sentence on how many digits to give, if it asks for any number."""
        return PRECISION if any(isinstance(x.exercise, Numbers) for x in self.parts) else ""

    def part(self, name: str) -> Part:
        require_one_of(self.steps, name, "step")
        return self.parts[self.steps.index(name)]

    def check(self, of: str, answer: Any) -> Result:
        """Check one step. Give several letters as a list, or as text such as "a, c"."""
        return self.part(of).check(answer)

    def score(self, answers: Mapping[str, Any]) -> dict[str, int]:
        """Return the marks that each step earns.

        A step earns them all if it is right, or follows from a wrong answer to an earlier one.
        """
        earned = dict.fromkeys(self.steps, 0)
        for name, answer in answers.items():
            part = self.part(name)
            is_carried = following.follows(part, self.parts, answers)
            earned[name] = part.marks if is_carried else part.score(answer)
        return earned

    def statement(self) -> list[Block]:
        """Return the question as a paper prints it."""
        blocks = self.preamble
        for part in self.parts:
            task = f'"{part.name}": {part.task} [{counted(part.marks, "mark")}]'
            options = [f"({letter}) {text}" for letter, text in part.options.items()]
            blocks.append("\n".join([task, *options]))
        return blocks

    def marking_scheme(self) -> list[Block]:
        """Return each part's answer, its marks and its working."""
        return [
            f'"{part.name}": {part.key_as_text} [{counted(part.marks, "mark")}]\n{part.working}'
            for part in self.parts
        ]

    def solution(self) -> Document:
        """Return every part, worked out, and the section to reread."""
        return Document([*self.marking_scheme(), f"See {self.section}."])

    def for_the_page(self, tell: Tell) -> dict[str, Any]:
        """Return what a page needs to show and mark it with no Python. Only "given" is HTML."""
        parts = [
            {
                "name": part.name,
                "task": part.task,
                "options": dict(part.options),
                "marks": part.marks,
                "form": part.exercise.form(tell),
                "follows": following.for_the_page(part),
                "answer": part.key_as_text,
                "working": part.working.split("\n"),
            }
            for part in self.parts
        ]
        return {
            "kind": self.kind,
            "seed": self.seed,
            "given": "".join(map(as_html, self.preamble)),
            "parts": parts,
            "precision": self.precision,
            "reread": {self.section.page: str(self.section)},
        }

    def _shown(self) -> Document:
        return Document([*self.statement(), f"{self.precision} {HOW}".strip()])

    def __repr__(self) -> str:
        return repr(self._shown())

    def _repr_html_(self) -> str:
        return self._shown()._repr_html_()


@dataclass(frozen=True)
class Kind:
    """A kind of short question."""

    name: str
    about: str
    section: Section
    dealer: Dealer

    @property
    def is_in_pencil_course(self) -> bool:
        """Whether a reader of the pencil course has met all that it needs."""
        return self.section.chapter in PENCIL_COURSE

    def deal(self, seed: int) -> Question:
        """Return the question of this seed, with numbers on which every foreseen slip shows."""
        dice = Dice(f"{self.name} {seed}")  # with the name, two kinds do not share their numbers
        while True:
            given, parts = self.dealer(dice)
            if all(part.shows_slips for part in parts):
                return Question(self.name, seed, given, parts, self.section)


@dataclass(frozen=True)
class Topic:
    """Kinds of question that are revised together."""

    title: str
    kinds: dict[str, Kind] = field(default_factory=dict)

    def kind(self, about: str, section: Section) -> Callable[[Dealer], Dealer]:
        """Return a decorator that adds a function as a kind. Progress is stored under its name."""

        def add(dealer: Dealer) -> Dealer:
            self.kinds[dealer.__name__] = Kind(dealer.__name__, about, section, dealer)
            return dealer

        return add
