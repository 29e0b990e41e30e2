"""What book/exam calls: a paper, the marks of its long calculation, and variants for a class."""

from functools import cache
from typing import Any

from book._adapters import marking, practice, worksheet
from book._adapters.blocks import solution_blocks
from book._adapters.variety import varied_seeds
from pcalearn.exercises.exam import LONGEST, SCHEME, SHORTEST, Exam, exam, worth
from pcalearn.exercises.practice import Problem
from pcalearn.exercises.questions.question import Question
from pcalearn.exercises.topics import TOPICS

PENCIL = "pencil"  # among the topics, this word keeps a paper to the pencil course
MOST_PAPERS = 40  # each key has a whole worked solution to typeset


def dealt(seed: str, minutes: str, topics: str) -> Exam:
    """Return the paper of a link, whose topics have spaces between them."""
    time = practice.whole_number(minutes, "The time in minutes", SHORTEST, LONGEST)
    words = topics.split()
    chosen = [word for word in words if word != PENCIL]
    return exam(practice.as_seed(seed), time, chosen, pencil_course=PENCIL in words)


def calculation_in(paper: Exam) -> Problem:
    return next(x for x in paper.questions if isinstance(x, Problem))


def described(question: Question | Problem, is_last: bool) -> dict[str, Any]:
    """Return a question for the page, with its "sort": short, long or written."""
    if isinstance(question, Question):
        return {"sort": "written" if is_last else "short", **practice.short_question(question)}
    long = practice.long_question(question)
    for step in long["sheet"]["steps"]:
        step["marks"] = question.marks[step["name"]]
    return {"sort": "long", **long}


def paper(seed: str, minutes: str, topics: str) -> dict[str, Any]:
    """Return the questions, and the "name" under which a sitting is stored."""
    whole = dealt(seed, minutes, topics)
    chosen = " ".join(name for name in [*TOPICS, PENCIL] if name in topics.split())
    return {
        "name": f"exam/{whole.seed}/{whole.minutes}/{chosen}",
        "seed": whole.seed,
        "minutes": whole.minutes,
        "marks": whole.marks,
        "rules": whole.rules,
        "questions": [
            described(x, is_last=x is whole.questions[-1]) | {"worth": worth(x)}
            for x in whole.questions
        ],
    }


def mark(seed: str, minutes: str, topics: str, work: marking.Work) -> dict[str, Any]:
    """Return the "marks" of the long calculation's steps, what each "earned", and the "solution".

    If it was attempted, its "outcome" counts as a try at the practice problem of that "name".
    """
    whole = dealt(seed, minutes, topics)
    calculation = calculation_in(whole)
    problem = practice.posed(calculation)
    reply = marking.marked(problem, work)
    typed = {**work, **reply["spread"]}
    readable = [name for name, x in reply["marks"].items() if x["standing"] != "unmarked"]
    answers = {
        step.name: marking.handed_in(step, marking.boxes_of(step, typed[step.name]))
        for step in worksheet.steps_of(problem)
        if step.name in readable
    }
    kind = "matrix" if calculation.data is None else "table"
    return {
        "name": f"practice/{kind}/{whole.seed}",
        "outcome": {"passed": reply["passed"], "causes": reply["causes"]} if answers else None,
        "marks": reply["marks"],
        "earned": calculation.score(answers),
        "solution": solution_blocks(calculation.solution()),
    }


def with_its_key(seed: str, minutes: str, topics: str) -> dict[str, Any]:
    whole, shown = dealt(seed, minutes, topics), paper(seed, minutes, topics)
    calculation = calculation_in(whole)
    steps = zip(practice.answers(calculation), calculation.marks.values())
    shown["questions"][whole.questions.index(calculation)] |= {
        "steps": [step | {"marks": marks} for step, marks in steps],
        "solution": solution_blocks(calculation.solution()),
    }
    return shown | {"scheme": SCHEME}


def for_a_class(seed: str, minutes: str, topics: str, count: str) -> list[dict[str, Any]]:
    """Return papers whose long calculations all differ, each with what its key needs."""
    wanted = practice.whole_number(count, "The number of papers", 1, MOST_PAPERS)
    deal = cache(lambda each: calculation_in(dealt(str(each), minutes, topics)))
    seeds = varied_seeds(deal, practice.as_seed(seed), wanted)
    return [with_its_key(str(each), minutes, topics) for each in seeds]
