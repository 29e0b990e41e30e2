import json
from collections import Counter
from functools import cache

import numpy as np
import pytest
from numpy.linalg import det, eigh, eigvalsh

from pcalearn import practice, practice_kinds
from pcalearn.exercises.kinds import AllThatApply, Choice, InOrder, Numbers
from pcalearn.exercises.questions.parts import numbers, percentage
from pcalearn.exercises.topics import KINDS
from pcalearn.exercises.topics.arguments import BY_LAGRANGE, PROOFS
from pcalearn.exercises.topics.claims import IN_THEORY
from pcalearn.exercises.topics.in_words import ESSAYS
from pcalearn.tutor.slips import CATALOGUE
from tests.exercises import rounders, solvers
from tests.samples import ROOT

SEEDS = 100
IN_WORDS = {"statements", "advice", "proof", "lagrange"}  # they have no numbers to solve from
every_kind = pytest.mark.parametrize("kind", KINDS)


@cache
def dealt(kind):
    return [practice(seed, kind) for seed in range(SEEDS)]


def parts_of(kind, sort):
    return [part for q in dealt(kind) for part in q.parts if isinstance(part.exercise, sort)]


def to_three_digits(values):
    return np.vectorize(lambda x: f"{round(x, 9):.3g}" if abs(x) < 1000 else f"{x:.0f}")(
        values
    ).tolist()


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind not in IN_WORDS])
def test_the_key_is_what_the_printed_question_leads_to(kind):
    for question in dealt(kind):
        answers = getattr(solvers, kind)(solvers.Printed(question))
        for part, answer in zip(question.parts, answers, strict=True):
            if not isinstance(part.exercise, Numbers):
                assert part.key == answer, question.seed
                continue
            factor = 1 if part.exercise.free == "nothing" else np.sign(np.dot(answer, part.key))
            assert np.allclose(factor * np.array(answer), part.key), question.seed
            assert part.check(to_three_digits(answer)), question.seed


@pytest.mark.parametrize("kind", practice_kinds())
def test_every_problem_takes_its_own_key_and_shows_itself(kind):
    for seed in range(3):
        problem = practice(seed, kind)
        key = json.loads(json.dumps(problem.key))
        assert list(key) == problem.steps and problem.score(key) == problem.marks
        assert not any(problem.score({}).values())
        for step in problem.steps:
            assert problem.check(step, key[step]) and not problem.check(step, ...).attempted
            assert not problem.check(step, "nonsense") and f'"{step}"' in repr(problem)
        assert "np." not in f"{problem} {problem.solution()}"


@every_kind
def test_the_printed_answer_is_right_and_each_foreseen_slip_is_told(kind):
    for part in parts_of(kind, object):
        assert part.check(part.key_as_text)
    for part in parts_of(kind, Numbers):
        one_entry = np.eye(1, np.size(part.key)).reshape(np.shape(part.key))
        assert not part.check(1.07 * np.array(part.key) + one_entry)
        for words, slipped in part.exercise.slips.items():
            result = part.check(slipped)
            assert not result and words in result.feedback
            assert not part.check(np.round(slipped, 2)) and not part.check(to_three_digits(slipped))
            assert not (part.unit and part.check(f"{slipped:.0f}%"))
            assert set(result.causes) <= set(CATALOGUE)


@every_kind
def test_the_answers_vary(kind):
    for parts in zip(*(question.parts for question in dealt(kind))):
        assert Counter(part.key_as_text for part in parts).most_common(1)[0][1] <= 0.65 * SEEDS
    assert len({repr(question) for question in dealt(kind)}) >= 0.9 * SEEDS


@every_kind
def test_neither_its_letter_nor_its_length_gives_an_option_away(kind):
    rules = [lambda options, x=x: x for x in "abcdefgh"]
    rules += [lambda options, f=f: f(options, key=lambda x: len(options[x])) for f in (max, min)]
    for parts in zip(*(question.parts for question in dealt(kind))):
        if not parts[0].options:
            continue
        is_order = isinstance(parts[0].exercise, InOrder)
        sought = [list(x.exercise.false) if is_order else x.key for x in parts]
        chance = np.mean([len(x) / len(part.options) for x, part in zip(sought, parts)])
        for rule in rules:
            hits = np.mean([rule(part.options) in x for x, part in zip(sought, parts)])
            assert hits < chance + 0.2  # four standard errors, with this many seeds


def holds_for(X):
    """Whether each statement of theory holds for a table, under words that only it contains."""
    C, m = np.cov(X.T), X.shape[1]
    (values, E), Z, same = eigh(C), X - X.mean(axis=0), np.allclose
    T, doubled = Z @ E, eigvalsh(np.cov(2 * X.T))
    with_n = eigvalsh(np.cov(X.T, ddof=0))
    lengths, turn = np.sum(Z**2, axis=1), np.linalg.qr(X[:m])[0]

    def is_diagonal(matrix):
        return same(matrix, np.diag(matrix.diagonal()))

    return {
        "different components are uncorrelated": is_diagonal(np.cov(T.T)),
        "components are independent": is_diagonal(np.cov(T.T**2)),
        "sum of the variables' variances": same(values.sum(), X.var(axis=0, ddof=1).sum()),
        "up to the number": same(values.sum(), m),
        "No eigenvalue": values.min() >= 0,
        "No entry": C.min() >= 0,
        "any single variable": values.max() >= C.diagonal().max(),
        "sign of an eigenvector": same((Z @ -E).var(axis=0, ddof=1), values),
        "Adding 10": same(np.cov((X + 10 * np.eye(m)[0]).T), C),
        "Keeping all": same(np.sum(T**2, axis=1), lengths),
        "Keeping two": same(np.sum(T[:, -2:] ** 2, axis=1), lengths),
        "eigenvalue by 4": same(doubled, 4 * values),
        "doubles each": same(doubled, 2 * values),
        "mean zero": same(T.mean(axis=0), 0),
        "sum of two others": same(eigvalsh(np.cov([*X.T, X[:, 0] + X[:, 1]]))[0], 0),
        "The determinant": same(det(C), values.prod()),
        "standard deviation": same(T.std(axis=0, ddof=1), values),
        "The weights": same(abs(E.sum(axis=0)), 1),
        "variable by 10": same(abs(eigh(np.cov((X * (1 + 9 * np.eye(m)[0])).T))[1]), abs(E)),
        "at least half": values.max() >= values.sum() / 2,
        "Any orthonormal": is_diagonal(np.cov((Z @ turn).T)),
        "its diagonal": same(values, np.sort(C.diagonal())),
        "squared weights": same(np.sum(E**2, axis=0), 1),
        "another order": same(np.cov(X[::-1].T), C),
        "shares of variance": same(with_n / with_n.sum(), values / values.sum()),
        "− 1 leaves the eigenvalues": same(with_n, values),
        "sign of one variable": same(eigvalsh(np.cov((X * (1 - 2 * np.eye(m)[0])).T)), values),
        "last component": values.min() <= C.diagonal().min(),
        "different eigenvalues": is_diagonal(np.linalg.eig(C)[1].T @ np.linalg.eig(C)[1]),
        "values by 3": same(abs(eigh(np.cov(3 * X.T))[1]), abs(E)),
        "1/m": values.max() >= values.sum() / m,
        "The trace": same(C.trace(), values.prod()),
        "between −1 and 1": abs(C).max() <= 1,
        "same sign": len(set(np.sign(E[:, -1]))) == 1,
        "variance 1": same(T.var(axis=0, ddof=1), 1),
        "correlation matrix": same(abs(eigh(np.corrcoef(X.T))[1]), abs(E)),
        "original variables": same(T[:, -1] @ Z, 0),
        "along the axis": same(abs(E[np.argmax(C.diagonal()), -1]), 1),
    }


def test_the_true_statements_always_hold_and_the_false_ones_do_not():
    trials = [holds_for(X) for X in np.random.default_rng(0).normal(size=(20, 30, 5))]
    for statement in IN_THEORY.true | IN_THEORY.false:
        (words,) = (words for words in trials[0] if words in statement)
        assert all(trial[words] for trial in trials) == (statement in IN_THEORY.true), statement


def test_choosing_all_that_apply():
    exercise = AllThatApply(["a", "c"], {"a": "Ay.", "b": "Bee.", "c": "Sea."})
    assert all(map(exercise.check, ["a, c", "CA", "(c) and (a)", ["a", "c"], {"c", "a"}]))
    assert "Bee." in exercise.check("abc").feedback and "Sea." in exercise.check("a").feedback
    assert not any(map(exercise.check, ["", [], "a, c, x", 3, "b"]))


def test_choosing_one():
    exercise = Choice("b", {"a": "Ay.", "b": "Bee."})
    assert all(map(exercise.check, ["b", " (B) ", "b.", ["b"]]))
    assert not any(map(exercise.check, ["a", "a, b", "", "c", 2]))


def test_putting_in_order():
    exercise = InOrder(["c", "a", "d"], {"b": "Bee."}, "Nudge.")
    assert all(map(exercise.check, ["c, a, d", "cad", "c → a → d", ("c", "a", "d")]))
    for answer, words in [("cabd", "Bee."), ("ca", "once"), ("caad", "once"), ("acd", "Nudge.")]:
        assert not exercise.check(answer) and words in exercise.check(answer).feedback


@every_kind
def test_only_the_right_letter_passes_and_the_page_is_given_plain_data(kind):
    for part in parts_of(kind, Choice):
        assert [x for x in part.options if part.check(x)] == [part.key]
    page = json.loads(json.dumps(dealt(kind)[0].for_the_page(lambda x: x.for_the_page())))
    assert [part["name"] for part in page["parts"]] == dealt(kind)[0].steps


def test_each_section_to_reread_is_in_the_book():
    for section in {x.section for x in [*KINDS.values(), *ESSAYS]}:
        notebook = ROOT / "notebooks" / f"{section.chapter.notebook}.ipynb"
        cells = json.loads(notebook.read_text("utf-8"))["cells"]
        headings = {x.strip("# \n") for cell in cells for x in cell["source"] if x.startswith("##")}
        assert section.heading in headings


def test_an_unknown_step_is_refused():
    with pytest.raises(ValueError, match="no step 'mean'"):
        practice(1, "shares").check("mean", 1)


@pytest.mark.parametrize("kind", [kind for kind in KINDS if hasattr(rounders, kind)])
@pytest.mark.parametrize("decimals", [2, 3])
def test_rounding_along_the_way_is_not_blamed(kind, decimals):
    def rounded(x):
        return np.round(np.multiply(x, 1 + 1e-9), decimals)  # people round a half upward

    for question in dealt(kind):
        for step, answer in getattr(rounders, kind)(solvers.Printed(question), rounded):
            assert question.check(step, answer), (question.seed, step, answer)


def test_a_percentage_is_read_however_it_is_written():
    part = percentage("share", "", 41 / 80, "Nudge.", "", {"Lost.": 39 / 80})
    right = [51.25, 51.3, 51, "51.25%", "51.3 %", "51,3%", "51 percent", 0.5125, 0.51, "41/80"]
    assert all(map(part.check, right)) and part.key_as_text == "51.25%"
    assert not any(map(part.check, [52, "52%", 51.6, "51.6%", 0.5, "0.5125%", 5.125]))
    assert all("Lost." in part.check(x).feedback for x in (48.75, "48.75%", 0.4875))


def test_a_slip_that_rounding_could_hide_is_noticed():
    def shows(slips, slack=0):
        return numbers("x", "", 10, "", "", slips, slack=slack).shows_slips

    assert shows({"a": 11, "b": 12})
    assert not (shows({"a": 10.1}) or shows({"a": 11, "b": 11}) or shows({"a": 11}, slack=1))


def test_a_question_beyond_the_pencil_course_says_so_and_its_feedback_gives_the_fact():
    beyond, within = practice(1, "singular_values"), practice(1, "shares")
    for shown in (repr, lambda x: x.for_the_page(lambda result: {})["given"]):
        assert "chapter 12, which is beyond the pencil course" in shown(beyond)
        assert "pencil course" not in shown(within)
    for answer in [*beyond.parts[0].exercise.slips.values(), np.add(beyond.key["eigenvalues"], 77)]:
        assert "square of a singular value" in beyond.check("eigenvalues", answer).feedback


@pytest.mark.parametrize(("kind", "proofs"), [("proof", PROOFS), ("lagrange", BY_LAGRANGE)])
def test_every_proof_comes_up(kind, proofs):
    assert {question.given[0] for question in dealt(kind)} == {proof.claim for proof in proofs}
