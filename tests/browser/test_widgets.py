"""The page's verdict on a short question is Python's. It needs no browser, so Deno runs it."""

from itertools import combinations, permutations

import numpy as np

from pcalearn.exercises.kinds import AllThatApply, InOrder, Numbers, Result
from pcalearn.exercises.questions.following import follows
from pcalearn.exercises.topics import KINDS
from tests.browser.scripts import evaluate
from tests.exercises.test_following import carried_attempts, shaped

SCRIPTS = ["exercises/judging.js", "exercises/widgets.js"]
VERDICTS = """(parts) => parts.map(([spec, attempts]) =>
    attempts.map((typed) => WIDGETS[spec.widget].verdict(spec, typed)))"""


def attempts(part):
    """Pairs of an answer as Python takes it, and as the page's fields hold it."""
    exercise, letters = part.exercise, list(part.options)
    if isinstance(exercise, Numbers):
        foreseen = [x.values for x in exercise.candidates if x.values.size == np.size(part.key)]
        for values in [*foreseen, np.add(part.key, 7.7)]:
            typed = [f"{x:.4g}" for x in np.ravel(values)]
            yield np.reshape(typed, np.shape(part.key)).tolist(), typed
    elif isinstance(exercise, InOrder):
        for order in [part.key[:-1], *permutations(letters, len(part.key))]:
            yield list(order), [str(order.index(x) + 1) if x in order else "" for x in letters]
    elif isinstance(exercise, AllThatApply):
        for count in range(1, len(letters) + 1):
            yield from ((list(chosen), chosen) for chosen in combinations(letters, count))
    else:
        yield from ((letter, [letter]) for letter in letters)


def test_every_kind_is_judged_as_in_python():
    parts = [part for kind in KINDS.values() for seed in range(2) for part in kind.deal(seed).parts]
    tried = [list(attempts(part)) for part in parts]
    forms = [part.exercise.form(Result.for_the_page) for part in parts]
    asked = [[form, [typed for _, typed in pairs]] for form, pairs in zip(forms, tried)]
    for part, pairs, verdicts in zip(parts, tried, evaluate(SCRIPTS, VERDICTS, asked), strict=True):
        expected = [part.check(answer) for answer, _ in pairs]
        assert {x.passed for x in expected} == {True, False}
        told = [(x["passed"], x["feedback"]) for x in verdicts]
        assert told == [(x.passed, x.feedback) for x in expected], part.task


def test_an_error_is_carried_forward_as_in_python():
    asked, expected = [], []
    for question in (kind.deal(seed) for kind in KINDS.values() for seed in range(2)):
        page = {x["name"]: x for x in question.for_the_page(Result.for_the_page)["parts"]}
        for part in (x for x in question.parts if x.formulas):
            for answers in carried_attempts(question, part):
                boxes = {
                    name: [page[name]["form"], list(map(str, x))] for name, x in answers.items()
                }
                asked.append([*boxes.pop(part.name), page[part.name]["follows"], boxes])
                expected.append(follows(part, question.parts, shaped(question, answers)))
    verdicts = evaluate(SCRIPTS, "(asked) => asked.map((x) => Boolean(judgeCarried(...x)))", asked)
    assert verdicts == expected and set(expected) == {True, False}


def test_one_triangle_of_a_symmetric_matrix_is_enough():
    matrix = Numbers([[4, 1], [1, 9]], "", is_symmetric=True)
    tried = [["4", "1", "", "9"], ["4", "", "1", "9"], ["4", "2", "", "9"], ["4", "", "", "9"]]
    (verdicts,) = evaluate(SCRIPTS, VERDICTS, [[matrix.form(Result.for_the_page), tried]])
    assert [x.get("passed") for x in verdicts] == [True, True, False, None]
    assert matrix.check([[4], [1, 9]]) and matrix.check([[4, 1], [9]])
    assert not matrix.check([[4], [2, 9]]) and not Numbers(matrix.answer, "").check([[4], [1, 9]])


def test_no_ticks_no_numbers_or_one_number_twice_is_not_an_attempt():
    order = InOrder(["b", "a"], {"c": "No."}, "").form(Result.for_the_page)
    several = AllThatApply(["a"], {"a": "Yes.", "b": "No."}).form(Result.for_the_page)
    asked = [[order, [["", "", ""], ["1", "1", ""]]], [several, [[]]]]
    verdicts = [x for each in evaluate(SCRIPTS, VERDICTS, asked) for x in each]
    assert [list(x) for x in verdicts] == [["feedback"]] * 3
