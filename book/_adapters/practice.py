"""What book/practice calls: a problem, its marks and its solution, and a set for a class."""

import itertools
from functools import cache, partial
from typing import Any

import numpy as np

from book._adapters import marking, variety, worksheet
from book._adapters.blocks import Block, solution_blocks, table_block
from book._adapters.page_problem import PageProblem
from pcalearn.exercises.kinds import Result
from pcalearn.exercises.practice import NAMES, Problem, long_problem, practice, practice_kinds
from pcalearn.exercises.questions.question import Question
from pcalearn.inputs import InputError
from pcalearn.model.table import Measurements

MOST_PROBLEMS = 500  # a large lecture hall


def whole_number(text: str, what: str, least: int, most: int) -> int:
    """Return the number that some text holds. `what` names it if it is refused."""
    if not (text.isdecimal() and len(text) < 20 and least <= int(text) <= most):
        raise InputError(f"{what} must be a whole number from {least} to {most:,}.")
    return int(text)


def as_seed(text: str) -> int:
    return whole_number(text, "The seed", 0, 10**12)


def dealt(kind: str, seed: int) -> Problem | Question:
    if kind not in practice_kinds():
        raise InputError(f"There is no kind of problem called “{kind}”. Choose one from the list.")
    return practice(seed, kind)


def posed(problem: Problem) -> PageProblem:
    """Return a long calculation as the page poses it, with one component to keep."""
    if problem.data is None:
        C = np.asarray(problem.covariance, dtype=float)
        names = ("X₁", "X₂", "X₃")[: len(C)]
        table = Measurements(C, names, names)
    else:
        n, m = problem.data.shape
        table = Measurements(problem.data.astype(float), NAMES[:m], range(1, n + 1))
    return PageProblem(table, problem.data is None, problem.standardize, k=1, is_from_the_book=True)


def long_question(problem: Problem) -> dict[str, Any]:
    """Return the "statement" of a long calculation, and the "sheet" to answer it on."""
    table = posed(problem).table
    keep = "" if problem.data is None else " Keep one component."
    numbers = table_block(table.row_names, table.columns, table.X)
    return {
        "statement": [{"text": problem.task + keep}, numbers],
        "sheet": worksheet.blank(posed(problem)),
    }


def short_question(question: Question) -> dict[str, Any]:
    return question.for_the_page(Result.for_the_page)


def deal(kind: str, seed: str) -> dict[str, Any]:
    """Return the problem of a link. Short questions come here only if not dealt ahead."""
    problem = dealt(kind, as_seed(seed))
    if isinstance(problem, Question):
        return short_question(problem)
    # The "numbers" tell if a later NumPy has dealt the seed otherwise.
    stored = {"name": f"practice/{kind}/{as_seed(seed)}", "numbers": posed(problem).fingerprint}
    return stored | long_question(problem)


def fresh_seed(kind: str, start: str, used: list[str]) -> str:
    """Return a seed from `start` on whose answers are not those of the last few seeds `used`."""
    answers = [variety.answers_of(dealt(kind, as_seed(x))) for x in used[-variety.JUST_USED :]]
    return str(variety.freshest(itertools.count(as_seed(start)), partial(dealt, kind), answers))


def mark(kind: str, seed: str, work: marking.Work) -> dict[str, Any]:
    return marking.marked(posed(long_problem(as_seed(seed), kind)), work)


def solution(kind: str, seed: str) -> list[Block]:
    return solution_blocks(long_problem(as_seed(seed), kind).solution())


def answers(problem: Problem) -> list[dict[str, Any]]:
    """Return each step's title and numbers, to three decimals."""
    working, found = posed(problem).working(), []
    for step in worksheet.steps_of(posed(problem)):
        numbers = np.round(getattr(working, step.name), 3)[..., : len(step.columns)]
        found.append({"title": step.title, **table_block(step.rows, step.columns, numbers)})
    return found


def with_its_key(problem: Problem | Question) -> dict[str, Any]:
    if isinstance(problem, Question):
        return short_question(problem)
    return long_question(problem) | {"steps": answers(problem)}


def for_a_class(kind: str, seed: str, count: str) -> list[dict[str, Any]]:
    """Return problems that all differ, each with its answers."""
    wanted = whole_number(count, "The number of problems", 1, MOST_PROBLEMS)
    problem = cache(partial(dealt, kind))
    return [
        with_its_key(problem(each)) | {"kind": kind, "seed": str(each)}
        for each in variety.varied_seeds(problem, as_seed(seed), wanted)
    ]
