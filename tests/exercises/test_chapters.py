"""Every exercise, as it is printed in its notebook."""

import re

import numpy as np
import pytest

from pcalearn import check
from pcalearn.chapters import Chapter
from pcalearn.exercises.catalogue import catalogue
from pcalearn.exercises.kinds import Choice, Function, Numbers
from tests.chapters import CHAPTERS, EXERCISES, every_chapter, text_of

every_exercise = pytest.mark.parametrize("name", EXERCISES)


def run(name, code):
    """The result of the `check` that ends some code, run after the imports and the starter."""
    printed, names = EXERCISES[name], {}
    with np.printoptions():
        for source in (CHAPTERS[printed.chapter][1].source, printed.starter.source, code):
            exec(source, names)
    return eval(code.splitlines()[-1], names)


def test_notebooks_and_checkers_match_one_to_one():
    sources = [cell.source for cells in CHAPTERS.values() for cell in cells]
    starters = [source for source in sources if re.search(r'^check\("\w+", \w+\)\Z', source, re.M)]
    assert len(starters) == len(EXERCISES)
    assert set(EXERCISES) == set(catalogue())
    for name, make in catalogue().items():
        assert Chapter[make.__module__.rpartition(".")[2]].notebook == EXERCISES[name].chapter


@every_chapter
def test_five_or_more_of_every_kind(chapter):
    kinds = [type(catalogue()[name]()) for name, x in EXERCISES.items() if x.chapter == chapter]
    assert len(kinds) >= 5
    assert set(kinds) == {Numbers, Choice, Function}


@every_exercise
def test_each_hint_and_the_solution_have_a_cell_of_their_own(name):
    """In JupyterLab, a double click shows the whole source of a cell."""
    folds = [*EXERCISES[name].hints, EXERCISES[name].solution]
    labels = [re.findall("<summary>(.*)</summary>", cell.source) for cell in folds]
    assert labels in ([["Hint"], ["Solution"]], [["Hint 1"], ["Hint 2"], ["Solution"]])


@every_exercise
def test_the_printed_solution_passes(name):
    (code,) = re.findall(r".*```python\n(.*?)\n```", EXERCISES[name].solution.source, re.S)
    assert code.splitlines()[-1].startswith(f'check("{name}"')
    result = run(name, code)
    assert result.passed, result.feedback


@every_exercise
def test_the_starter_is_not_attempted(name):
    starter = EXERCISES[name].starter
    result = run(name, starter.source)
    assert not result.passed and not result.attempted
    assert "not attempted" in text_of(starter.outputs[-1])


@every_exercise
def test_each_foreseen_mistake_fails_with_its_own_feedback(name):
    exercise = catalogue()[name]()
    if isinstance(exercise, Choice):
        printed = re.findall(r"^- \*\*(\w)\.\*\*", EXERCISES[name].task.source, re.M)
        assert printed == list(exercise.explanations)
        mistakes = {why: x for x, why in exercise.explanations.items() if x != exercise.answer}
        assert len(mistakes) == len(printed) - 1
    else:
        mistakes = exercise.slips
    for feedback, answer in mistakes.items():
        result = check(name, answer)
        assert not result.passed and feedback in result.feedback
    # A candidate that may have any length holds the right values, and is tested in test_check.
    replayed = [x for x in getattr(exercise, "others", []) if x.free != "lengths"]
    assert not any(exercise.check(candidate.values).passed for candidate in replayed)
    assert mistakes or replayed
