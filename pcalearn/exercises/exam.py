"""`exam`: a mixed paper, and its worked key."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest
from numbers import Real
from typing import Any

from pcalearn.chapters import Chapter
from pcalearn.exercises.practice import Problem, long_problem, require_seed
from pcalearn.exercises.questions.dice import Dice
from pcalearn.exercises.questions.question import PENCIL_COURSE, PRECISION, Kind, Question
from pcalearn.exercises.questions.writing import Block, Document, Heading
from pcalearn.exercises.topics import TOPICS
from pcalearn.exercises.topics.in_words import ESSAYS, in_words
from pcalearn.inputs import InputError, require_one_of
from pcalearn.phrases import counted

MINUTES_PER_MARK = 1.5
SHORTEST, LONGEST = 20, 180  # in minutes; a shorter paper has no room for a short question
WHOLE_TABLE_FROM = 45  # in fewer minutes, a whole PCA would be half of the paper
VARIANTS = 50  # a paper takes its short questions from the first seeds, which the book holds ready
SCHEME = (
    "A part earns all its marks or none. One that follows rightly from an earlier slip earns them "
    "too. The written answer has a mark for each point."
)


@dataclass(frozen=True, eq=False, repr=False)
class Exam:
    """A paper. A notebook shows it, and `print` gives it as plain text.

    Fields:
        seed: The number of this variant.
        minutes: The time allowed.
        questions: Problems like those of `practice`: the short questions, then one long
            calculation, and last one to answer in words.
    """

    seed: int
    minutes: float
    questions: Sequence[Question | Problem]

    @property
    def marks(self) -> int:
        """What the whole paper is worth."""
        return sum(map(worth, self.questions))

    @property
    def rules(self) -> str:
        """What stands at the head of the paper."""
        return (
            f"You have {self.minutes:g} minutes for {self.marks} marks, and may use a calculator. "
            f"{PRECISION}"
        )

    def score(self, answers: Sequence[Mapping[str, Any]]) -> list[dict[str, int]]:
        """Return the marks that each step earns, given a dict of answers for each question."""
        if len(answers) != len(self.questions):
            raise InputError(
                f"Give a dict of answers for each of the {len(self.questions)} questions, "
                "with {} for one that you left out."
            )
        return [question.score(given) for question, given in zip(self.questions, answers)]

    def solution(self) -> Document:
        """Return the worked key, with its marking scheme."""
        keys = [question.marking_scheme() for question in self.questions]
        return Document([Heading(f"Key to paper {self.seed}"), SCHEME, *self.numbered(keys)])

    def numbered(self, bodies: Iterable[Sequence[Block]]) -> Iterator[Block]:
        """Yield each question's heading, and then its blocks from `bodies`."""
        for number, (question, body) in enumerate(zip(self.questions, bodies), start=1):
            yield Heading(f"Question {number} ({counted(worth(question), 'mark')})")
            yield from body

    def paper(self) -> Document:
        """Return the questions, with no answers."""
        statements = [question.statement() for question in self.questions]
        return Document([Heading(f"Paper {self.seed}"), self.rules, *self.numbered(statements)])

    def __repr__(self) -> str:
        return repr(self.paper())

    def _repr_html_(self) -> str:
        return self.paper()._repr_html_()


def worth(question: Question | Problem) -> int:
    """Return the marks of a whole question."""
    return sum(question.marks.values())


def short_questions(dice: Dice, topics: Iterable[Sequence[Kind]]) -> Iterator[Question]:
    """Yield questions from each topic in turn, with no kind again until all have come."""
    hands = [dice.shuffled(kinds) for kinds in dice.shuffled(topics)]
    kinds = [kind for kind in chain(*zip_longest(*hands)) if kind]
    seeds = {kind.name: dice.shuffled(range(VARIANTS)) for kind in kinds}
    for turn in range(VARIANTS):
        yield from (kind.deal(seeds[kind.name][turn]) for kind in kinds)


def exam(
    seed: int,
    minutes: float = 60,
    topics: Iterable[str] | None = None,
    *,
    pencil_course: bool = False,
) -> Exam:
    """Deal a mock paper. The same arguments always give the same one.

    Args:
        seed: Any whole number, 0 or more.
        minutes: From 20 to 180. A mark takes about a minute and a half.
        topics: Any of "covariance", "components", "how_many", "projection", "reading" and
            "reasoning", or all by default. There is one long calculation whatever they are.
        pencil_course: Whether to ask only what the pencil course teaches. That leaves out
            all of "reading".

    >>> first = exam(1).questions[0]
    >>> first.score(first.key) == first.marks
    True
    """
    require_seed(seed)
    if not isinstance(minutes, Real) or not SHORTEST <= minutes <= LONGEST:
        raise InputError(f"The minutes must be from {SHORTEST} to {LONGEST}, not {minutes!r}.")
    asked = list(TOPICS if topics is None else [topics] if isinstance(topics, str) else topics)
    if not asked:
        raise InputError(f"Choose at least one topic of: {', '.join(TOPICS)}.")
    for name in asked:
        require_one_of(TOPICS, name, "topic")
    chapters = PENCIL_COURSE if pencil_course else set(Chapter)
    chosen = {
        name: [kind for kind in topic.kinds.values() if kind.section.chapter in chapters]
        for name, topic in TOPICS.items()
        if name in asked
    }
    if not any(chosen.values()):
        raise InputError("The pencil course has no questions on that topic. Choose another too.")
    taught = [i for i, essay in enumerate(ESSAYS) if essay.section.chapter in chapters]
    dice = Dice(f"exam {seed}")
    calculation = long_problem(seed, "table" if minutes >= WHOLE_TABLE_FROM else "matrix")
    essay = in_words(dice.pick(i for i in taught if ESSAYS[i].topic in chosen))
    room, short = minutes / MINUTES_PER_MARK - worth(calculation) - worth(essay), []
    for question in short_questions(dice, chosen.values()):
        if short and worth(question) > 2 * room:  # the paper is nearer its length without it
            break
        short.append(question)
        room -= worth(question)
    return Exam(seed, minutes, [*short, calculation, essay])
