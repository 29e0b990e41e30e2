import re

import numpy as np
import pytest

from pcalearn import datasets, fit, mark
from tests.samples import QUIZZES

P = np.array([[14, 9], [10, 13], [9, 11], [12, 4], [1, 5]], dtype=float)
STEPS = ["mean", "centered", "covariance", "polynomial", "eigenvalues", "explained"]
STEPS += ["eigenvectors", "scores", "reconstruction"]
SPOILERS = {
    "mean": lambda x: x + [1.5, 0],
    "centered": lambda Z: Z * np.where(np.arange(10).reshape(5, 2) == 8, -1, 1),
    "covariance": lambda C: C + [[0, 5], [5, 0]],
    "polynomial": lambda p: p - [0, 0, 100],
    "eigenvalues": lambda x: x + [3, -3],
    "eigenvectors": lambda E: E[::-1],
    "scores": lambda T: T + [[2], [0], [0], [0], [0]],
}


def sheet_of(X, spoiled=None, standardize=False):
    """Each step is worked from the rounded ones before it, and one of them is spoiled."""
    steps = {}

    def write(step, x):
        steps[step] = np.round(SPOILERS[step](x) if step == spoiled else x, 3)
        return steps[step]

    mean, scale = write("mean", X.mean(axis=0)), X.std(axis=0, ddof=1) ** standardize
    Z = write("centered", (X - mean) / scale)
    (a, b), (_, d) = write("covariance", Z.T @ Z / (len(X) - 1))
    values = write(
        "eigenvalues", np.roots(write("polynomial", np.array([1, -a - d, a * d - b * b])))
    )
    write("explained", values / values.sum())
    E = np.array([[b, b], values - a])
    E = write("eigenvectors", E / np.linalg.norm(E, axis=0))
    T = write("scores", Z @ E[:, :1])
    write("reconstruction", T @ E[:, :1].T * scale + mean)
    return steps


@pytest.mark.parametrize("spoiled", SPOILERS)
def test_the_first_error_is_found_and_carried_forward(spoiled):
    marked = mark(sheet_of(P, spoiled), P, standardize=False, k=1)
    assert marked.first_error == spoiled
    assert list(marked.verdicts) == STEPS
    at = STEPS.index(spoiled)
    assert {line.standing for line in marked.lines[:at]} <= {"right"}
    later = [line.standing for line in marked.lines[at + 1 :]]
    assert set(later) <= {"follows", "right"} and later[-1] == "follows", marked


def test_steps_may_be_skipped_and_come_in_any_order():
    steps = sheet_of(P, "covariance")
    marked = mark(
        {x: steps[x] for x in ("scores", "covariance")} | {"mean": None}, P, standardize=False
    )
    assert list(marked.verdicts) == ["covariance", "scores"]
    assert (marked.first_error, marked.verdicts["scores"]) == ("covariance", "follows")


def test_a_sheet_that_is_still_blank_is_no_error():
    assert repr(mark({"mean": ..., "scores": None}, P)) == "No step is filled in yet."


def test_a_second_error_is_judged_from_the_learners_own_numbers():
    steps = sheet_of(P, "covariance")
    steps = {"covariance": steps["covariance"], "eigenvalues": -steps["eigenvalues"]}
    assert "roots have the wrong sign" in mark(steps, P, standardize=False).lines[1].comment


def test_a_convention_is_no_error_but_what_it_spoils_is():
    steps = {"covariance": [[28.8, 19.2], [19.2, 17.6]], "eigenvalues": [43.2, 3.2]}
    marked = mark(steps, QUIZZES, standardize=False)
    assert (marked.first_error, list(marked.verdicts.values())) == (None, ["convention", "follows"])
    by_n = mark(steps, QUIZZES, standardize=False, divisor="n")
    assert set(by_n.verdicts.values()) == {"right"}
    as_the_book = mark({"eigenvalues": [54, 4]}, QUIZZES, standardize=False, divisor="n")
    assert "asks for the divisor n" in as_the_book.lines[0].comment
    steps = {"eigenvectors": [4, 3], "scores": (QUIZZES - [12, 10]) @ [4, 3]}
    assert mark(steps, QUIZZES, standardize=False).first_error == "eigenvectors"


def test_a_convention_after_an_error_is_still_only_a_convention():
    marked = mark({"mean": [15, 10], "explained": [0.931, 1]}, QUIZZES, standardize=False)
    assert marked.verdicts["explained"] == "convention"


@pytest.mark.parametrize("shares", [[0.931, 0.069], ["93.1%", "6.9%"], ["93.1", "6.9"], [93, 7]])
def test_shares_may_be_in_percent_with_or_without_the_sign(shares):
    assert mark({"explained": shares}, eigenvalues=[54, 4]).verdicts == {"explained": "right"}


@pytest.mark.parametrize(
    "steps",
    [
        {"explained": [1, 0]},
        {"explained": ["93.1%", "9%"]},
        {"explained": [93, 7], "cumulative": [93, 98]},
    ],
)
def test_shares_that_are_a_percent_or_two_off_do_not_pass(steps):
    assert mark(steps, eigenvalues=[54, 4]).first_error == list(steps)[-1]


def test_a_programs_shares_do_not_excuse_ones_that_ignore_the_learners_own_eigenvalues():
    steps = {"eigenvalues": [8.5, 6], "explained": [0.5, 0.5]}
    marked = mark(steps, [[9, 6], [2, 6], [3, 8], [5, 9], [7, 5], [9, 4], [6, 3], [9, 4], [4, 0]],
                  standardize=False)  # fmt: skip
    assert marked.first_error == "explained"
    assert "The diagonal of C" in marked.lines[1].comment


@pytest.mark.parametrize("way", [1, -1])
@pytest.mark.parametrize("length", [1, 5])
def test_scores_must_keep_to_the_signs_of_the_learners_own_eigenvector(way, length):
    e = way * np.array([[0.8], [0.6]])
    T = (QUIZZES - [12, 10]) @ e

    def verdicts(scores):
        steps = {"eigenvectors": length * e, "scores": scores}
        steps["reconstruction"] = scores @ e.T + [12, 10]
        return [x.standing for x in mark(steps, QUIZZES, standardize=False, k=1).lines[1:]]

    assert verdicts(T) == ["right", "right"]
    assert verdicts(-T)[0] == "mistake"
    assert verdicts(-T)[1] != "right"


def test_two_eigenvalues_with_the_right_sum_are_both_called_off():
    (line,) = mark({"eigenvalues": [52.7, 5.3]}, covariance=[[36, 24], [24, 22]]).lines
    assert "Only" not in line.comment
    assert "determinant" in line.comment
    assert "add up to the trace" not in line.comment


def test_a_wrong_mean_is_not_put_down_to_one_cell_when_any_cell_would_do():
    table = [[2, 1], [9, 0], [6, 5], [6, 5], [5, 7], [1, 8], [6, 2]]
    (line,) = mark({"mean": ["26/7", "4"]}, table).lines
    assert line.is_error
    assert "the cell in" not in line.comment


def test_a_calculator_may_keep_more_of_a_mean_than_was_written():
    X = np.array([[6.6, 5.5, 6, 4.6, 6.1, 5.1, 7.8], [142, 138, 95, 106, 165, 156, 167]]).T
    X = X / [1, 1000]
    Z = ((X - X.mean(axis=0).round(3)) / X.std(axis=0, ddof=1).round(3)).round(2)
    assert mark({"mean": [5.96, 0.14], "centered": Z}, X, standardize=True).first_error is None


def test_eigenvectors_found_by_a_right_angle_may_be_listed_smallest_first():
    steps = {"eigenvalues": ["4.22", "0.470"]}
    steps["eigenvectors"] = [["0.2374", "-0.9713"], ["0.9713", "0.2374"]]
    assert mark(steps, covariance=[[4, -0.9], [-0.9, 0.7]]).first_error is None


def test_work_that_leads_nowhere_is_still_marked():
    steps = {"polynomial": [1, -58, 1368], "eigenvalues": [50, 8], "eigenvectors": [0.8, 0.6]}
    marked = mark(steps, QUIZZES, standardize=False)
    assert (marked.first_error, marked.verdicts["eigenvectors"]) == ("polynomial", "right")


def test_any_numbers_at_all_get_a_mark():
    rng, right = np.random.default_rng(0), sheet_of(P)
    for scale in (0, 1, 1e9):
        steps = {step: scale * rng.integers(-9, 9, np.shape(x)) for step, x in right.items()}
        assert mark(steps, P, standardize=scale == 1, k=1).first_error == "mean"


def test_standardizing_by_way_of_the_covariance_matrix():
    steps = sheet_of(P, standardize=True)
    assert mark(steps, P, k=1).first_error is None
    steps |= {"centered": P - P.mean(axis=0), "covariance": np.cov(P.T)}
    assert {line.standing for line in mark(steps, P, k=1).lines} == {"right"}
    wrong = mark({"covariance": [[36, 12], [12, 25]], "eigenvalues": [1.4, 0.6]}, QUIZZES)
    assert wrong.verdicts["eigenvalues"] == "follows"


@pytest.mark.parametrize("polynomial", [[1, -8, 13, -2], [-1, 8, -13, 2], [-8, 13, -2]])
def test_a_given_matrix_and_the_ways_to_write_its_polynomial(polynomial):
    steps = {"polynomial": polynomial, "eigenvalues": ["3 + 2√2", 2, "3 − 2√2"]}
    marked = mark(steps, covariance=[[1, -2, 0], [-2, 5, 0], [0, 0, 2]])
    assert set(marked.verdicts.values()) == {"right"}


def test_work_in_code_on_a_real_table():
    X = datasets.iris().iloc[:, :4].to_numpy()
    C = X.T @ X / 149
    values, E = (x[..., ::-1] for x in np.linalg.eigh(C))
    steps = {"covariance": C, "eigenvalues": values, "eigenvectors": E[:, :2]}
    marked = mark(steps | {"scores": (X - X.mean(axis=0)) @ E[:, :2]}, X, standardize=False)
    assert list(marked.verdicts.values()) == ["mistake", "follows", "follows", "follows"]
    assert (
        mark({"scores": fit(X).scores[:3]}, X).lines[0].comment
        == "So far you have given 3 of the 150 rows."
    )


def test_the_display_is_a_marked_sheet_that_keeps_the_answers_to_itself():
    marked = mark(
        {"covariance": [[36, 20], [20, 22]], "eigenvalues": [50.19, 7.81]},
        QUIZZES,
        standardize=False,
    )
    for shown in (repr(marked), marked._repr_html_()):
        assert "first goes wrong at the covariance matrix" in shown
        assert "you worked out the eigenvalues correctly" in shown
        assert not re.search(r"\b(24|54)\b", shown)


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ({}, "nothing to mark"),
        ([1, 2], "by name"),
        ({"weights": 1}, "no step 'weights'"),
        ({"scores": [[1, 2], [3]]}, "In the scores: .* Row 1 has 2, and row 2 has 1"),
    ],
)
def test_bad_input_is_explained(steps, message):
    with pytest.raises(ValueError, match=message):
        mark(steps, P)


def test_a_step_that_was_right_is_not_offered_as_the_cause():
    Z = P - P.mean(axis=0)
    C = np.cov(P.T) - 2 * Z[4].prod() / 4 * (1 - np.eye(2))  # one product has the wrong sign
    alone = mark({"covariance": C}, P, standardize=False).lines[-1].comment
    after = mark({"centered": Z, "covariance": C}, P, standardize=False).lines[-1].comment
    assert "The deviation in row 5" in alone
    assert "row 5, the product" in after and "The deviation in row 5" not in after


def test_eigenvalues_that_are_not_tied_are_not_said_to_be():
    steps = {"eigenvalues": [6.24, 1.76], "eigenvectors": [[0.87, -0.5], [0.5, 0.87]]}
    line = mark(steps, covariance=[[5, 2], [2, 3]]).lines[1]
    assert not line.faults


def test_whole_numbers_must_be_the_roots_rounded():
    steps = {"polynomial": [1, -37, 201], "eigenvalues": [31, 6]}
    marked = mark(steps, [[4, 11], [8, 4], [13, 5], [7, 14]], standardize=False)
    assert marked.first_error == "eigenvalues"


def test_a_step_that_carries_a_small_slip_follows_and_is_not_called_right():
    C, theirs = [[7.3, -3.94], [-3.94, 7.96]], np.array([[7.3, -4.24], [-4.24, 7.96]])
    steps = {"covariance": theirs, "eigenvalues": np.linalg.eigvalsh(theirs)[::-1].round(2)}
    steps["explained"] = (steps["eigenvalues"] / theirs.trace()).round(2)
    Z = np.array([[1, 1], [1, -1], [-1, 1], [-1, -1]]) * np.sqrt(3) / 2
    marked = mark(steps, Z @ np.linalg.cholesky(C).T, standardize=False)
    assert [marked.verdicts[x] for x in ("eigenvalues", "explained")] == ["follows", "follows"]


def test_a_wrong_k_is_told_the_rule_of_its_own_question():
    values = [2.9, 1.2, 0.5, 0.3, 0.1]
    assert "reach 90%" in mark({"k": 2}, eigenvalues=values, keep=0.9).lines[0].comment
    assert "Kaiser" in mark({"k": 4}, eigenvalues=values).lines[0].comment
