"""Pass over the seeds whose answers were just used. A seed itself always keeps its problem."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import count, islice

import numpy as np

from pcalearn.exercises.practice import Problem
from pcalearn.exercises.questions.question import Question
from pcalearn.inputs import InputError

Dealer = Callable[[int], Problem | Question]

JUST_USED = 5  # problems: as many as a reader remembers, or a pupil has neighbors
MOST_PASSED_OVER = 30  # seeds. If none of these has other answers, the kind has few to give
MOST_REPEATS = 1000  # seeds in a row that deal nothing new, before we give up


def answers_of(problem: Problem | Question) -> str:
    """Return what a reader would remember: the eigenvalues, or the words of the answers."""
    if isinstance(problem, Problem):
        return str(np.round(problem.key["eigenvalues"], 2))
    return str(
        [
            sorted(part.options[x] for x in part.key) if part.options else part.key_as_text
            for part in problem.parts
        ]
    )


def content_of(problem: Problem | Question) -> Hashable:
    """Return what a problem gives, leaving aside the order of a table's rows."""
    if isinstance(problem, Question):
        return problem._repr_html_()
    numbers = problem.covariance if problem.data is None else problem.data
    return tuple(sorted(map(tuple, np.asarray(numbers).tolist())))


def freshest(seeds: Iterable[int], deal: Dealer, used: Sequence[str]) -> int | None:
    """Return the first seed whose answers were not just `used`, or else were used longest ago."""
    recent = {answers: place for place, answers in enumerate(used[-JUST_USED:])}
    places = {}
    for seed in islice(seeds, MOST_PASSED_OVER):
        answers = answers_of(deal(seed))
        if answers not in recent:
            return seed
        places[seed] = recent[answers]
    return min(places, key=lambda seed: places[seed], default=None)


def varied_seeds(deal: Dealer, first: int, wanted: int) -> list[int]:
    """Return seeds from the first on, whose problems all differ and whose answers take turns."""
    seeds, used, seen = list[int](), list[str](), set[Hashable]()
    while len(seeds) < wanted:
        onward = islice(count(seeds[-1] + 1 if seeds else first), MOST_REPEATS)
        unseen = (seed for seed in onward if content_of(deal(seed)) not in seen)
        if (seed := freshest(unseen, deal, used)) is None:
            raise InputError(f"I found only {len(seeds)} different problems of this kind.")
        seeds.append(seed)
        used.append(answers_of(deal(seed)))
        seen.add(content_of(deal(seed)))
    return seeds
