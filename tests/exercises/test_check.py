import re
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

from pcalearn import check, fit
from pcalearn.exercises.catalogue import catalogue
from pcalearn.exercises.kinds import Numbers
from pcalearn.stages.covariance import covariance
from tests.samples import as_answer, typed_cases


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("variance_of_a_mixture", Fraction(53, 9)),
        ("variance_of_a_mixture", "53/9"),
        ("variance_of_a_mixture", 5.9),
        ("variance_of_a_mixture", np.array([5.889])),
        ("shares_by_hand", "76%"),
        ("power_step_by_hand", [0.78, 0.63]),
        ("the_second_direction", (-0.92, 0.38)),
        ("the_second_direction", [[0.923], [-0.385]]),
        ("the_second_direction", pd.Series([12 / 13, -5 / 13])),
        ("eigenvectors_by_hand", np.float32([[-0.6, 0.8], [-0.8, -0.6]])),
        ("spot_the_eigenvector", " (B) "),
        ("mend_covariance", lambda X: np.cov(X.T).tolist()),
        ("power_step_by_hand", ["5/sqrt(41)", "4/sqrt(41)"]),
        ("shares_by_hand", 76),
        ("shares_by_hand", "76%"),
        ("shares_by_hand", 0.76),
    ],
)
def test_every_valid_form_passes(name, answer):
    assert check(name, answer).passed


@pytest.mark.parametrize(
    ("name", "answer", "feedback"),
    [
        ("variance_of_a_mixture", 6, "needs more digits"),
        ("variance_by_hand", 6.4, "Find the mean"),
        ("variance_by_hand", [6, 6], "expected one number, but got 2 numbers"),
        ("variance_by_hand", "six", "text 'six'"),
        ("covariance_by_hand", -9.6, "divided by n.*your way"),
        ("covariance_matrix_by_hand", [[72, -48], [-48, 40]], "not divided by anything"),
        ("eigenvalues_by_hand", [13, 20], "diagonal of C"),
        ("eigenvalues_by_hand", [4, 29], "ascending.*your way"),
        ("eigenvectors_by_hand", [[3, -4], [4, 3]], "length is not 1.*your way"),
        ("eigenvectors_by_hand", [[0, 0], [0, 0]], "Multiply C"),
        ("scores_by_hand", [[32, -4], [12, -4], [22, -9], [22, 1]], "raw data"),
        ("scores_by_hand", [[10, 0], [10, 0], [0, -5], [0, 5]], "a sign is wrong"),
        ("scores_by_hand", [[10, 0], [10], [0, -5]], "length. Row 1 has 2, and row 2 has 1.$"),
        ("eigenvectors_by_hand", [[-0.6, 0.8], [0.8, 0.6]], "sign is in the wrong place.* by C"),
        ("covariance_by_hand", 10, "the soup's variance"),
        ("write_standardize", lambda X: (X - X.mean()) / X.std(), "axis=0.*ddof=1"),
        ("write_standardize", lambda X: X - X.mean(axis=0) / X.std(axis=0, ddof=1), "brackets"),
        ("z_scores_by_hand", [-1, 1, 0, 1, 1], "a sign is wrong at entry 2"),
        ("write_covariance", lambda X: np.cov(X.T), "right, but your function uses np.cov"),
        ("write_covariance", covariance, "uses the package"),
        ("write_eigenvalues", lambda C, f=np.linalg.eigvalsh: f(C)[::-1], "uses np.linalg"),
        ("write_power_iteration", lambda A: max(np.linalg.eigvals(A).real), "ready-made"),
        ("mend_covariance", lambda X: -np.cov(X.T), "every sign is reversed"),
        ("three_by_three", [6, 1, 3], "not in the order"),
        ("three_rules", [3, 2, 3], "Only “broken stick” is off"),
        ("three_rules", [3, 2, (2, np.ones(5))], "Entry 3 holds 2 things"),
        (
            "covariance_matrix_by_hand",
            [[18, -17], [-17, 10]],
            "column 2 and row 2, column 1 are off",
        ),
        ("covariance_matrix_by_hand", [[18, -12], [-12, 11]], "Only row 2, column 2 is off"),
        ("project_outlier", 0.06, "needs more digits"),
        ("spot_the_eigenvector", 2, "one letter"),
        ("write_covariance", np.eye(2), "the function itself"),
        ("write_covariance", lambda X: X @ X, "Given X = .* stopped with ValueError"),
        ("write_covariance", lambda Z: Z.T * Z, "If you meant a matrix product, write @"),
        ("mend_filling", lambda a, gaps, k: a.__imul__(2), r"`a = a.copy\(\)`"),
        ("mend_filling", lambda a, gaps, k: 2 * a, r"a of shape \(6, 3\), .*, k = 1"),
        ("write_covariance", lambda X: None, "return"),
        ("write_covariance", lambda X: X / 0, "infinite"),
        ("write_covariance", lambda X: X, "expected a 2 × 2 matrix, but got a 3 × 2"),
        ("write_covariance", lambda X: covariance(X[:3]), "wrong result"),
        ("write_standardize", lambda X: X.__isub__(1), "changed its input"),
    ],
)
def test_wrong_answers_are_told_why(name, answer, feedback):
    result = check(name, answer)
    assert result.attempted and not result.passed and not result
    assert re.search(feedback, result.feedback)


def test_a_column_for_a_flat_array_is_right_but_is_pointed_out():
    column = check("project_honest_scores", lambda train, test: fit(train, 1).transform(test))
    flat = check("project_honest_scores", lambda train, test: fit(train).transform(test)[:, 0])
    assert column and "[:, 0]" in column.feedback
    assert flat and "[:, 0]" not in flat.feedback


def test_feedback_keeps_the_answer_to_itself_and_text_as_text():
    assert "900" not in check("variance_after_rescaling", 1).feedback
    assert "<b>" not in check("variance_by_hand", "<b>")._repr_html_()


def test_several_wrong_signs_are_named():
    feedback = Numbers([-0.8, -0.5, 0.1], "").check([0.8, 0.5, 0.1]).feedback
    assert "a sign is wrong at entry 1 and entry 2" in feedback


def test_a_rounded_answer_is_told_what_it_was_rounded_from():
    assert check("variance_of_a_mixture", 5.9).feedback == "Right. To four digits, it is 5.889."
    assert check("variance_by_hand", 6).feedback == "Right."


def test_a_function_is_shown_its_own_wrong_result():
    assert (
        "[[-1.0, -1.0], [-1.0, -1.0]," in check("write_standardize", lambda X: 0 * X - 1).feedback
    )


def test_a_mistyped_name():
    with pytest.raises(ValueError, match="Did you mean 'variance_by_hand'"):
        check("varience_by_hand", 6)


@pytest.mark.parametrize(("name", "boxes", "outcome"), list(typed_cases()))
def test_numbers_as_they_are_typed(name, boxes, outcome):
    result = check(name, as_answer(boxes))
    assert (result.passed, "cannot read" in result.feedback) == (
        outcome == "right",
        outcome == "unread",
    )


def test_pencil_exercises_give_no_advice_about_code():
    for name, make in catalogue().items():
        if isinstance(make(), Numbers) and not re.search("project_|scratch", name):
            for candidate in make().candidates:
                assert not re.search(r"np\.|NumPy|Python|\w=\w| @ ", candidate.result.feedback), (
                    name
                )


@pytest.mark.parametrize("shares", [[0.688, 0.193], [68.8, 19.3], ["68.8%", "19.3%"]])
def test_shares_may_be_in_percent(shares):
    assert check("penguins_from_scratch", shares).passed
    assert not check("penguins_from_scratch", shares[::-1]).passed
