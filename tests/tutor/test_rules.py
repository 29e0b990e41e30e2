"""The four rules of marking that book/accuracy.md states, on work as people really hand it in."""

import numpy as np
import pandas as pd
import pytest

from pcalearn import center, check, diagnose, fit, mark, practice
from pcalearn.exercises.catalogue import catalogue
from pcalearn.exercises.kinds import Function, Numbers
from pcalearn.tutor.slips import CATALOGUE
from tests.chapters import EXERCISES
from tests.samples import QUIZZES

A = np.array([[2, 1], [4, 5], [5, 4], [7, 8], [12, 7]])
B = np.array([[4, 11], [9, 14], [6, 19], [13, 22], [8, 12], [11, 25], [15, 21]])
Y = np.array([[1, 2], [3, 3], [4, 7], [6, 5], [9, 8]])
THREE = [[7, -2, 0], [-2, 6, -2], [0, -2, 5]]


def told(answer, data, of, standardize=False, **options):
    return diagnose(answer, data, of, standardize=standardize, **options)


def faults(found):
    return set(found.causes) - {"sign"}


# 1. What comes out exactly is asked for exactly.


def test_a_whole_number_beside_the_right_one_is_the_first_error_and_the_rest_follows():
    work = {"polynomial": [-1, 18, -100, 162], "eigenvalues": [8.33, 6.82, 2.85]}
    marked = mark(work, covariance=THREE)
    assert (marked.first_error, marked.verdicts["eigenvalues"]) == ("polynomial", "follows")
    assert "“λ”" in marked.lines[0].comment


@pytest.mark.parametrize(
    ("answer", "data", "of"),
    [([1, -58, 220], QUIZZES, "polynomial"), ([12, 10], QUIZZES + [0.2, 0], "mean")],
)
def test_a_near_miss_is_asked_for_the_exact_value_without_blame(answer, data, of):
    found, (line,) = told(answer, data, of), mark({of: answer}, data, standardize=False).lines
    assert (found.verdict, found.causes, line.standing, line.causes) == ("unknown", (), "close", ())
    assert "give its exact value" in str(found) and "give its exact value" in line.comment


def test_a_near_miss_that_is_also_a_slip_is_told_both_and_saved_as_neither():
    result = check("numbers_to_store", 14000)
    assert (result.passed, result.causes) == (False, ())
    assert "exact value" in result.feedback and "If you did not round" in result.feedback


@pytest.mark.parametrize("means", [[9.428, 17.714], [9.42, 17.71], [9.42, 17.7], [9.43, 17.7]])
def test_three_digits_are_enough_rounded_or_cut_off(means):
    assert told(means, B, "mean").verdict == "right"


@pytest.mark.parametrize("means", [[9.44, 17.71], [9.41, 17.71], [9, 18], [9.5, 17.7]])
def test_other_digits_are_not(means):
    assert told(means, B, "mean").verdict == "unknown"


def test_small_numbers_are_not_zero():
    C = np.diag([0.00027, 0.0002])
    assert diagnose([0, 0], covariance=C, of="eigenvalues").verdict == "unknown"
    assert told([0, 0], center(B), "mean").verdict == "right"


@pytest.mark.parametrize("shift", [0.1, 0.05, 0.02])
def test_entries_that_are_each_near_must_also_fit_together(shift):
    scores = (fit(Y, standardize=False).scores[:, 0] + shift).round(6)
    found = told(scores, Y, "scores")
    assert found.verdict == "mistake" and "should add up to zero" in str(found)


@pytest.mark.parametrize("name", EXERCISES)
def test_no_rough_number_round_an_answer_passes_unless_it_is_that_answer_rounded(name):
    exercise = catalogue()[name]()
    for index, value in (
        np.ndenumerate(exercise.key.values) if isinstance(exercise, Numbers) else []
    ):
        for typed in [*np.round(value) + np.arange(-2, 3), *np.round(value, 1) + [-0.1, 0.1]]:
            answer = exercise.key.values.copy()
            answer[index] = round(typed, 1)
            if check(name, answer):
                is_exact = value == pytest.approx(float(f"{value:.3g}"))
                within = 1e-9 if is_exact else 0.025
                assert abs(answer[index]) == pytest.approx(abs(value), within, 1e-9), answer


def test_a_lone_number_has_no_free_sign():
    assert not check("write_power_iteration", lambda C: -np.linalg.eigvalsh(C)[-1])


def test_a_shortcut_that_the_task_forbids():
    def double_center(A):
        return center(center(A).T).T

    assert "uses double_center" in check("write_gram", lambda D: double_center(D**2) / -2).feedback
    assert check("write_gram", lambda D: center(center(D**2).T) / -2)


# 2. A cause must give the learner's digits, and be possible in this task.


@pytest.mark.parametrize(
    ("name", "answer", "words", "causes"),
    [
        ("variance_by_hand", 2.5, "Square the deviations", ()),
        ("variance_by_hand", 2.45, "standard deviation", ()),
        ("variance_by_hand", 4.8, "divided by n", ("divisor_n",)),
        ("covariance_by_hand", 0, "one way to get that", ()),
        ("covariance_by_hand", 0, "wrong sign", ()),
        ("covariance_by_hand", -48, "Divide them by n − 1.", ("no_divisor",)),
        ("variance_along_by_hand", 22, "square", ()),
        ("eigenvectors_by_hand", [[0.6, 0.8], [-0.8, 0.6]], "rows", ("components_in_rows",)),
    ],
)
def test_what_an_exercise_says_and_saves(name, answer, words, causes):
    result = check(name, answer)
    assert (result.passed, result.causes) == (False, causes) and words in result.feedback


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("covariance_by_hand", -11),
        ("covariance_by_hand", -50),
        ("eigenvectors_by_hand", [[0.71, 0.71], [0.71, -0.71]]),
    ],
)
def test_with_no_cause_an_exercise_gives_its_nudge(name, answer):
    assert check(name, answer).feedback == f"Not yet. {catalogue()[name]().nudge}"


def test_the_slips_of_code_are_named_for_the_progress_page():
    def scores(train, test):
        return (test - train.mean(0)) / train.std(0) @ fit(train).eigenvectors[:, 0]

    result = check("project_honest_scores", scores)
    assert "ddof=1" in result.feedback and result.causes == ("sd_divisor_n",)
    for name, make in catalogue().items():
        for feedback, slipped in make().slips.items() if isinstance(make(), Function) else []:
            (cause,) = check(name, slipped).causes
            assert cause in CATALOGUE or cause == f"said: {feedback}"


def test_no_exercise_sends_its_reader_ahead():
    for make in catalogue().values():
        for candidate in make().candidates if isinstance(make(), Numbers) else []:
            assert set(candidate.result.causes) <= set(CATALOGUE)
    loadings = check("eigenvectors_by_hand", [[3.23, 1.6], [4.31, -1.2]])
    assert (loadings.causes, loadings.reread) == (("scaled_by_sqrt_eigenvalue",), ())
    assert [x.chapter for x in check("eigenvalues_by_hand", [4, 29]).reread] == [5]


@pytest.mark.parametrize(
    ("answer", "standardize"), [([[1, 0.68], [0.68, 1]], True), ([[14.5, 0], [0, 7.5]], False)]
)
def test_one_covariance_that_is_off(answer, standardize):
    found = told(answer, A, "covariance", standardize)
    assert found.causes == ("one_place",) and "Only row 1, column 2 is off" in str(found)


def test_a_zero_that_was_typed_is_a_number():
    found = diagnose(
        [1, -8, 13, 0], covariance=[[1, -2, 0], [-2, 5, 0], [0, 0, 2]], of="polynomial"
    )
    assert "Only “constant” is off" in str(found) and "blank" not in str(found)


@pytest.mark.parametrize("row", [0, 1, 3, 4, 5, 6])  # 8% of the other is only 0.06
def test_one_score_that_is_off_among_rounded_ones(row):
    scores = center(B) @ fit(B, standardize=False).eigenvectors[:, 0].round(2)
    scores[row] *= 1.08
    found = told(scores.round(2), B, "scores")
    assert found.verdict in ("mistake", "unknown") and "more digits" not in str(found)
    assert f"row {row + 1}, column 1" in " ".join(found.paragraphs[:1])


def test_a_flat_list_is_not_transposed():
    found = told([-1.86352, -1.03495, 0.46463, 0.36293, 2.07091], Y, "scores", True)
    assert (found.verdict, found.causes) == ("convention", ("sd_divisor_n",))


def test_a_component_with_no_variance_has_no_sign():
    X = np.arange(1, 6)[:, None] + [0, 10, 20]
    scores = np.c_[np.arange(-2, 3) * 1.5**0.5, np.zeros((5, 2))].round(4)
    found = told(scores, X, "scores", True)
    assert (found.verdict, found.causes) == ("convention", ("sd_divisor_n",))


def test_one_number_is_too_little():
    found = diagnose([[5.0]], [[16, 28], [4, 12], [6, 23], [14, 17]], "scores")
    assert (found.verdict, found.causes) == ("unknown", ())


def test_a_table_that_looks_like_a_matrix_still_gets_its_verdict():
    found = told([[4, -4], [-4, 4]], [[5, 1], [1, 5]], "covariance")
    assert found.causes == ("divisor_n",) and "covariance=C" in found.paragraphs[0]


@pytest.mark.parametrize("factor", [1.7, np.arange(2, 9)[:, None] / 3])
def test_a_rescaled_result_is_described_and_not_blamed(factor):
    found = told((fit(B, standardize=False).scores * factor).round(3), B, "scores")
    assert (found.verdict, found.causes) == ("unknown", ())
    assert "times" in str(found) and "on purpose" in str(found)


@pytest.mark.parametrize("E", [[[-0.837, -0.5472], [0.5474, -0.8369]], [[8, 5.23], [8, -12.23]]])
def test_eigenvectors_in_rows(E):
    found = told(E, A, "eigenvectors")
    assert found.verdict == "convention" and "components_in_rows" in found.causes
    assert "Or:" not in str(found)


def test_a_function_that_returns_two_things():
    result = check("write_pca", lambda X, keep: (fit(X, keep=keep).scores, 2))
    assert "2 separate things" in result.feedback


# 3. Where the task names a convention, another one is the slip.


def test_a_divisor_is_a_choice_until_it_is_named():
    by_n = [43.2, 3.2]
    verdicts = [told(by_n, QUIZZES, "eigenvalues", divisor=x).verdict for x in (None, "n - 1", "n")]
    assert verdicts == ["convention", "mistake", "right"]
    assert "Divide them by n." in str(told([216, 16], QUIZZES, "eigenvalues", divisor="n"))


def test_a_practice_problem_names_its_divisor():
    problem = practice(1)
    marked = problem.mark({"covariance": [[15.2, 9.6], [9.6, 20.8]], "eigenvalues": [28, 8]})
    assert "n − 1" in problem.task and marked.lines[0].causes == ("divisor_n",)
    assert marked.verdicts == {"covariance": "mistake", "eigenvalues": "follows"}


@pytest.mark.parametrize(
    ("X", "E"),
    [
        (A, [[0.6, 0.4], [0.4, -0.6]]),
        (QUIZZES, [[4, -3], [3, 4]]),
        (QUIZZES, [[-0.6, 0.8], [0.8, 0.6]]),
        (QUIZZES, [[0.8, 0.6], [-0.6, 0.8]]),
    ],
    ids=["adds up to 1", "not scaled", "swapped", "in rows"],
)
def test_a_choice_that_spoils_the_next_step_is_blamed_where_it_was_made(X, E):
    work = {"eigenvectors": E, "scores": center(X) @ np.array(E)[:, 0]}
    marked = mark(work, X, standardize=False, k=1)
    assert marked.verdicts == {"eigenvectors": "mistake", "scores": "follows"}
    work["scores"] = fit(X, 1, standardize=False).scores.round(2)
    assert mark(work, X, standardize=False, k=1).first_error is None


def test_a_table_that_is_never_standardized():
    work = {"centered": center(A), "covariance": np.cov(A.T), "eigenvalues": [19.73, 2.27]}
    assert list(mark(work, A, standardize=True).verdicts.values()) == ["mistake"] + ["follows"] * 2
    assert list(mark(work, A).verdicts.values()) == ["convention"] + ["follows"] * 2


# 4. With no cause, still help.


def test_entries_are_named_by_their_labels():
    frame = pd.DataFrame(A, columns=["u", "v"])
    (line,) = mark({"mean": [6.7, 5]}, frame, standardize=False).lines
    assert line.comment.startswith("Only “u” is off.") and "again" in line.comment
    shown = str(mark({"eigenvalues": [59, -1.3]}, QUIZZES, standardize=False))
    assert "One is negative" in shown and "cannot tell why" not in shown


@pytest.mark.parametrize("shape", [(40, 3), (60, 8), (12, 5)])
def test_random_scores_on_the_leading_components_get_no_cause(shape):
    rng = np.random.default_rng(0)
    X = rng.normal(size=shape)
    scores = fit(X, 2).scores * rng.uniform(0.5, 2, (len(X), 2))
    found = diagnose(scores.round(2), X, "scores")
    assert (found.verdict, found.causes) == ("unknown", ()) and "one way" not in str(found)


def test_random_directions_in_a_table_of_large_units_are_no_convention():
    rng = np.random.default_rng(0)
    X = 1000 * rng.normal(size=(20, 6))
    E = fit(X, 2, standardize=False).eigenvectors * rng.uniform(0.3, 2, (6, 2))
    assert told(E.round(3), X, "eigenvectors").verdict == "unknown"
