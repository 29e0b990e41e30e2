"""What an editor does with a learner's code. tests/browser runs the same in a page."""

import json

import numpy as np
import pytest

import pcalearn
from book._adapters import bridge, editor
from book._adapters.given import given_by
from pcalearn import check
from pcalearn.chapters import Chapter
from tests.chapters import CHAPTERS
from tests.numpy_calls import AS_IN_NUMPY, shown_by_numpy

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
GIVEN = json.loads(json.dumps(given_by(FIRST_CELL, "x = Z = X"), allow_nan=False))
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


def test_an_editor_sees_what_those_above_left():
    above = ["a = b = 1\nprint('hush')", "b = a + 1\nX = X - X.mean(axis=0)\ngaps[1] = 7"]
    assert run("print(a, b, X[0], gaps[1])", *above)["printed"] == "1 2 [-9. -7.] 7.0\n"
    assert run("b = b * 2\nb", *above)["printed"] == "4\n"
    assert run("rate = 3\nf()", "rate = 2\nf = lambda: rate")["printed"] == "3\n"


def test_milestone_5_uses_the_table_that_milestone_2_standardized():
    given = given_by(CHAPTERS[Chapter.final_project.notebook][1].source)
    second = """X = (X - X.mean(axis=0)) / X.std(axis=0, ddof=1)
values, vectors = np.linalg.eigh(np.cov(X.T))
check("project_eigenvalues", values[::-1][:3])"""
    fifth = 'T = X @ vectors[:, -3:]\ncheck("project_outlier", np.max(T**2 / np.sum(T**2, axis=0)))'
    above = [{"title": "Milestone 2", "code": second}]
    outcome = editor.run("project_outlier", {"title": "Milestone 5", "code": fifth}, given, above)
    assert outcome["result"]["passed"] and not outcome["error"]


def test_an_array_that_a_starter_loads_is_fresh_in_its_own_editor():
    cell = {"title": "Exercise 2", "code": "X.shape", "loads": ["X"]}
    above = [{"title": "Exercise 1", "code": "X = 0"}]
    assert editor.run("write_standardize", cell, GIVEN, above)["printed"] == "(5, 2)\n"


@pytest.mark.parametrize(
    ("broken", "cause"), [("Z = (X", "SyntaxError"), ("1 / 0\nZ = X", "ZeroDivisionError")]
)
def test_an_error_above_is_named_with_its_editor(broken, cause):
    own, earlier = run("Z", "a = 1", broken)["error"].split("\n\n")
    assert "Exercise 3, line 1" in own and "NameError" in own
    assert earlier.startswith("Exercise 2 runs before this editor")
    assert "Exercise 2, line 1" in earlier and cause in earlier


def test_an_error_above_is_told_beside_a_wrong_answer_and_not_beside_a_right_one():
    above = "ddof = 1\n1 / 0"
    assert "Exercise 1, line 2" in run(CENTERS, above)["error"]
    right = run(
        'check("write_standardize", lambda X: (X - X.mean(0)) / X.std(0, ddof=ddof))', above
    )
    assert right["result"]["passed"] and not right["error"]


def test_a_check_above_does_not_pass_this_exercise():
    above = 'check("write_standardize", lambda X: (X - X.mean(0)) / X.std(0, ddof=1))'
    assert run(above)["result"]["passed"]
    assert not run("1", above)["result"]["attempted"]


def test_the_page_is_told_all_that_it_needs_after_a_stop(monkeypatch):
    news = []
    monkeypatch.setattr(bridge, "listeners", [lambda text: news.append(json.loads(text))])
    monkeypatch.setattr(editor, "SECONDS_BETWEEN_REPORTS", -1)
    run("print('so far', end='')\nwait()", "def wait():\n    for i in [1]:\n        pass\nprint(0)")
    *first, last = news
    assert first == [{"editor": "Exercise 1"}, {"editor": "Exercise 2"}, {"printed": "so far"}]
    assert last["loop"].splitlines() == [
        "  Exercise 2, line 2, in <module>",
        "    wait()",
        "  Exercise 1, line 2, in wait",
        "    for i in [1]:",
    ]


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


def in_a_function(line):
    return run(f'def f(X):\n    return {line}\ncheck("write_standardize", f)')


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("(x - x.mean(axis=0)) / x.std(axis=0, ddof=1)", "If you mean X, write X"),
        ("Z / 2", "If you mean the Z of the chapter's text"),
        ("X / sqrt(2)", "write np.sqrt."),
        ("X / norm(X)", "write np.linalg.norm."),
        ("X - X.mean", "call the function with brackets"),
        ("X / np.std[0]", "call the function with brackets"),
        ("X.mean.round(2)", "call the function with brackets"),
        ("4X", "If you mean to multiply"),
        ("4(X - 1)", "If you mean to multiply"),
        ("(X / 2)^2", "Line 2 uses ^"),
        ("X.astype(int)^2", "Line 2 uses ^"),  # which raises no error
    ],
)
def test_a_slip_in_typing_gets_one_piece_of_advice_and_its_error_once(line, advice):
    outcome = in_a_function(line)
    assert advice in outcome["error"] and outcome["error"].count("If you mean") <= 1
    assert "Error" not in outcome["result"]["feedback"]


@pytest.mark.parametrize("line", ["zebra", "X.function", "X.mean(function=1)", "X + '^'"])
def test_an_error_with_no_known_cause_gets_no_advice(line):
    assert "Error: " in in_a_function(line)["error"].splitlines()[-1]


def test_a_caret_in_right_work_is_not_remarked_on():
    outcome = in_a_function("(X - X.mean(0)) / X.std(0, ddof=True ^ False)")
    assert outcome["result"]["passed"] and not outcome["error"]


def test_warnings_are_shown_and_printing_has_a_limit():
    assert run("np.ones(1) / 0")["printed"].startswith("RuntimeWarning: divide by zero")
    printed = run("for i in range(100_000): print(i)")["printed"]
    assert printed.startswith("0\n1\n") and printed.endswith("not shown.")
    assert len(printed) < editor.MOST_CHARACTERS + 100


@pytest.mark.parametrize("code", AS_IN_NUMPY)
def test_numpy_behaves_as_itself(code):
    outcome = run(f"print(repr({code}))")
    assert outcome["printed"].strip() + outcome["error"].rpartition("\n")[2] == shown_by_numpy(code)


def test_numpys_functions_are_the_real_ones_and_pythons_see_their_caller():
    assert run("print(np.sum, np.array)")["printed"] == f"{np.sum} {np.array}\n"
    code = (
        "class A(list):\n    def f(self, y):\n        return super().__len__(), eval('y')\nA().f(2)"
    )
    assert run(code)["printed"] == "(0, 2)\n"
