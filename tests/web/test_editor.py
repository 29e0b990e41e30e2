"""What an editor does with a learner's code. tests/browser runs the same in a page."""

import json

import numpy as np
import pytest

import pcalearn
from pcalearn import check
from pcalearn.web import editor
from pcalearn.web.given import given_by
from pcalearn.web.integers import widened

FIRST_CELL = """
import numpy as np
import pandas as pd
from pcalearn import check, datasets, plots
np.set_printoptions(precision=3, suppress=True)
marks = datasets.quizzes()
X, gaps, n = marks.to_numpy(), np.array([1 / 3, np.nan]), 5
def double(x):
    return 2 * np.asarray(x)
"""
GIVEN = json.loads(json.dumps(given_by(FIRST_CELL), allow_nan=False))
CENTERS = 'def f(X):\n    return X - X.mean(axis=0)\ncheck("write_standardize", f)'


def run(code, *above):
    cells = [{"title": f"Exercise {i}", "code": x} for i, x in enumerate([*above, code], start=1)]
    return editor.run("write_standardize", cells[-1], GIVEN, cells[:-1])


def test_the_first_cell_arrives_whole():
    shown = run("print(X.sum(axis=0), X.dtype, gaps, gaps[0] == 1 / 3)\ndouble(n)")["printed"]
    assert shown == "[60 50] int64 [0.333   nan] True\nnp.int64(10)\n"
    assert "marks is a DataFrame" in run("marks")["error"]


@pytest.mark.parametrize("code", [CENTERS, f"from pcalearn import check\n{CENTERS}\nx = 1"])
def test_the_feedback_is_that_of_check(code):
    expected = check("write_standardize", lambda X: X - X.mean(axis=0))
    assert run(code)["result"]["feedback"] == expected.feedback
    assert run(code)["printed"] == ""
    assert pcalearn.check is check


def test_another_exercise_does_not_pass_this_one():
    outcome = run('check("project_scaling", "c")')
    assert outcome["printed"].startswith("Right")
    assert not outcome["result"]["passed"] and not outcome["result"]["attempted"]
    assert 'end with check("write_standardize"' in outcome["result"]["feedback"]


def test_a_run_leaves_nothing_behind():
    code = "print(X[0], np.pi / 3, np.array([0.12345]))\nX -= 1\nnp.pi = 3\nleft = 1\n"
    code += "np.set_printoptions(precision=1)"
    assert run(code) == run(code)
    assert "NameError" in run("left")["error"]


def test_names_come_from_the_nearest_exercise_above_that_made_them():
    above = ["a = b = 1\nprint('hush')", "b = a + 1\nX = 0\n1 / 0\na = 9", "c = ("]
    assert run("print(a, b, X.shape)", *above)["printed"] == "1 2 (5, 2)\n"
    assert run("b = b * 2\nb", *above)["printed"] == "4\n"


def test_an_exercise_above_is_run_only_if_it_is_needed():
    assert run("b", "b = 2", "raise KeyboardInterrupt")["printed"] == "2\n"


def test_a_traceback_has_the_learners_lines_and_no_others():
    error = run("print(1)\nsolve(X)", "def solve(A):\n    return np.linalg.inv(A)")["error"]
    assert [line for line in error.splitlines() if line.strip(" ~^")] == [
        "  Exercise 2, line 2, in <module>",
        "    solve(X)",
        "  Exercise 1, line 2, in solve",
        "    return np.linalg.inv(A)",
        "numpy.linalg.LinAlgError: Last 2 dimensions of the array must be square",
    ]


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("def f(X):\nreturn X", "Exercise 1, line 2"),
        ('def f(X):\n    return X[9]\ncheck("write_standardize", f)', "return X[9]"),
        ("input()", "Put the value in the code"),
        ("import nowhere.part", "no module called nowhere"),
        ("import numpy.linalgg", "No module named 'numpy.linalgg'"),
        ("raise SystemExit", "SystemExit"),
    ],
)
def test_errors(code, words):
    outcome = run(code)
    assert words in outcome["error"] and not outcome["result"]["passed"]


def test_warnings_are_shown_and_printing_has_a_limit():
    assert run("np.ones(1) / 0")["printed"].startswith("RuntimeWarning: divide by zero")
    printed = run("for i in range(100_000): print(i)")["printed"]
    assert printed.startswith("0\n1\n") and printed.endswith("not shown.")
    assert len(printed) < editor.MOST_CHARACTERS + 100


def test_only_pythons_own_whole_numbers_are_widened():
    assert widened([[1, 2]]).dtype == np.int64
    for value in ([1.5, 2], [True], "12", [[1], [2, 3]], [np.ones(2, np.int8)], 10**30):
        assert widened(value) is value


def test_a_cast_to_int_asks_for_64_bits_here_and_in_an_exercise_above():
    # This NumPy has 64 bits anyway, so a stand-in for an array tells what it was asked for.
    above = "class Echo:\n    astype = lambda kind: kind\nasked = Echo.astype(int)"
    printed = run("print(asked, Echo.astype(int), Echo.astype(float))", above)["printed"]
    assert printed == "int64 int64 <class 'float'>\n"
