"""What an exam question gives and asks, beyond a table and the recipe."""

import numpy as np
import pytest

from pcalearn import diagnose, explain, mark
from tests.samples import QUIZZES

# The quizzes have the means 12 and 10, the eigenvalues 54 and 4, and PC1 = (0.8, 0.6).
TABLE = {"data": QUIZZES, "standardize": False}
UNCENTERED = {"data": [[3, 1], [1, 3], [2, 2]], "center": False}  # XᵀX / 2 = [[7, 5], [5, 7]]
DIAGONAL = {"covariance": np.diag([6, 3, 1])}
LIST = {"eigenvalues": [1.3, 10, 5.2, 3, 0.5]}


@pytest.mark.parametrize(
    ("problem", "of", "right", "wrong"),
    [
        (DIAGONAL | {"k": 2}, "cumulative", "90%", "60%"),
        (DIAGONAL, "cumulative", "90%", "80%"),
        (LIST, "cumulative", [0.5, 0.76, 0.91], [0.5, 0.76, 0.93]),
        (LIST, "explained", [None, "26%"], [None, "50%"]),
        (LIST | {"keep": 0.9}, "k", 3, 2),
        (LIST, "k", 2, 4),
        (LIST | {"n": 11, "k": 3}, "error", 18, 48),
        ({"singular_values": [12, 6, 3]}, "explained", [0.762, 0.19], [0.571, 0.286]),
        ({"singular_values": [12, 6, 3], "k": 1}, "error", 45, 9),
        ({"singular_values": [12, 6], "n": 10}, "eigenvalues", [16, 4], [14.4, 3.6]),
        (TABLE | {"k": 1}, "error", 16, 216),
        (TABLE, "loadings", [5.88, 4.41], [43.2, 32.4]),
        (TABLE | {"k": 1}, "communalities", [34.56, 19.44], [36, 22]),
        (TABLE | {"new": [16, 13]}, "new_scores", 5, 20.6),
        (TABLE | {"new": [[16, 13], [12, 15]]}, "new_scores", [[5, 0], [3, 4]], [[5, 0], [4, 3]]),
        (TABLE, "eigenvalues", [None, 4], [None, 54]),
        (TABLE, "eigenvectors", [[None, -0.6], [None, 0.8]], [[None, 0.6], [None, 0.8]]),
        (UNCENTERED, "covariance", [[7, 5], [5, 7]], [[1, -1], [-1, 1]]),
        (UNCENTERED, "eigenvalues", [12, 2], [2, 0]),
        (UNCENTERED, "scores", [2.83, 2.83, 2.83], [1.41, -1.41, 0]),
        (UNCENTERED | {"k": 1}, "reconstruction", [[2, 2]] * 3, [[4, 4]] * 3),
    ],
)
def test_a_right_and_a_wrong_answer(problem, of, right, wrong):
    assert diagnose(right, of=of, **problem).headline == "Right."
    assert mark({of: right}, **problem).lines[0].standing == "right"
    assert diagnose(wrong, of=of, **problem).verdict in ("mistake", "unknown")
    assert mark({of: wrong}, **problem).first_error == of


@pytest.mark.parametrize(
    ("problem", "of", "answer", "verdict", "causes"),
    [
        (DIAGONAL, "explained", "90%", "convention", ("cumulative",)),
        (TABLE, "loadings", [[0.8, -0.6], [0.6, 0.8]], "convention", ("weights_for_loadings",)),
        (TABLE | {"k": 1}, "error", 4, "convention", ("error_as_a_mean",)),
        (TABLE | {"new": [16, 13]}, "new_scores", 20.6, "mistake", ("not_centered",)),
        (UNCENTERED, "covariance", [[1, -1], [-1, 1]], "mistake", ("centered_unasked",)),
        (TABLE, "scores", 5, "unknown", ()),  # a new row's score, handed in as the table's
        (LIST, "k", 4, "unknown", ()),
    ],
)
def test_causes(problem, of, answer, verdict, causes):
    found = diagnose(answer, of=of, **problem)
    assert (found.verdict, found.causes) == (verdict, causes)


def test_an_error_is_carried_into_the_further_steps():
    work = {"explained": [0.5, 0.3], "cumulative": [0.5, 0.8], "k": 2, "error": 48}
    marked = mark(work, **LIST, keep=0.9, n=11)
    assert list(marked.verdicts.values()) == ["unknown", "follows", "unknown", "follows"]
    work = {"eigenvalues": [49, 9], "eigenvectors": [0.8, 0.6], "loadings": [5.6, 4.2], "error": 36}
    marked = mark(work | {"communalities": [31.36, 17.64]}, **TABLE, k=1)
    assert list(marked.verdicts.values())[1:] == ["right", "follows", "follows", "follows"]


@pytest.mark.parametrize(
    ("problem", "of", "words"),
    [
        (LIST, "eigenvectors", "need the table or its covariance matrix"),
        (LIST, "error", "pass it as n"),
        ({"singular_values": [3, 1]}, "eigenvalues", "pass it as n"),
        (TABLE, "new_scores", "pass them as new"),
        (TABLE | {"new": [1, 2, 3]}, "new_scores", "needs 2 numbers"),
        (DIAGONAL | {"new": [1, 2, 3]}, "new_scores", "pass the table as data"),
        ({"eigenvalues": [3, -1]}, "k", "none negative"),
        (TABLE | LIST, "k", "either the table"),
    ],
)
def test_what_a_problem_does_not_give(problem, of, words):
    with pytest.raises(ValueError, match=words):
        diagnose(1, of=of, **problem)


@pytest.mark.parametrize(
    ("problem", "lines"),
    [
        (LIST | {"keep": 0.9, "n": 11}, ["So k = 3", "1.8 × 10 = 18"]),
        ({"singular_values": [12, 6], "n": 10}, ["λ₁ = 144 / 9 = 16"]),
        ({"singular_values": [12, 6, 3], "k": 1}, ["76.2%", "36 + 9 = 45"]),
        (TABLE | {"new": [16, 13], "k": 1}, ["4 × 0.8 + 3 × 0.6 = 5"]),
        (TABLE | {"further": True, "k": 1}, ["34.56", "4 × 4 = 16"]),
        (UNCENTERED, ["14 / 2 = 7", "λ² − 14λ + 24", "2.8284"]),
        (UNCENTERED | {"new": [1, 1]}, ["1 × (√2/2) + 1 × (√2/2) = √2 ≈ 1.4142"]),
    ],
)
def test_the_worked_solution(problem, lines):
    solution = explain(**problem)
    assert [line for line in lines if line not in solution.text] == [], solution
    assert solution.markdown
