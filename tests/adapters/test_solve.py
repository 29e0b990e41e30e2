"""The Python of book/solve, on what people paste and choose."""

import io
import re
from html import escape

import numpy as np
import pytest
from openpyxl import Workbook

from book._adapters import reading, results, solve
from pcalearn import datasets, fit
from pcalearn.tutor.steps import STEPS
from tests.samples import ROOT

PAGE = (ROOT / "book/solve.md").read_text("utf-8")
QUIZZES = re.search(r"(?s)<textarea.*?>\n(.*)</textarea>", PAGE)[1]
NAMES = ["=1+1", "+é", "007", "<b>$x$</b>", r"\(a|b\) **c** &amp;"]
ODD_NAMES = "name\t@größe\t$y_1$\tteam\n" + "\n".join(
    f"{name}\t{x}\t{y}\t{'=A' if x < 12 else 'Zoë'}"
    for name, (x, y) in zip(NAMES, datasets.quizzes().to_numpy())
)
R = [[1, 0.5, -0.3], [0.5, 1, 0.2], [-0.3, 0.2, 1]]


def choices(**changes):
    unchosen = {"name": "", "matrix": False, "answers": [], "standardize": None, "k": None}
    return unchosen | {"divisor": "n - 1"} | changes


def pressing(label, source, **chosen):
    """The choices after a press of that button."""
    doubts = solve.read(source, choices(**chosen))["doubts"]
    options = next(x["options"] for d in doubts for x in d["readings"] if x["label"] == label)
    return choices(**chosen, answers=[options])


def model_plotted(source, chosen):
    return results.model_of(solve.problem_from(solve.as_read(source, chosen), chosen))


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("x y\n2 1\n3 5\n7 3", "1 2 3"),
        ("2 1\n3 5\n7 3", "1 2 3"),
        ("name x y\nA 2 1\nB 3 5\nC 7 3", "A B C"),
        ("x,y\n2,1\n3,5\n7,3\n9,", "2 3 4"),
    ],
)
def test_a_whole_pencil_problem_counts_its_rows_from_one(text, names):
    assert solve.as_read(text, choices()).table.row_names == names.split()


def test_the_page_opens_with_the_quizzes_and_states_the_real_limits():
    assert solve.as_read(QUIZZES, choices()).table.X.tolist() == datasets.quizzes().values.tolist()
    assert model_plotted(QUIZZES, choices()).eigenvalues == pytest.approx([54, 4])
    limits = f"{reading.MOST_PAGE_BYTES / 1e6:g} MB, {reading.MOST_PAGE_ROWS:,} rows and"
    assert f"{limits} {reading.MOST_PAGE_COLUMNS} columns" in PAGE


@pytest.mark.parametrize(
    "text", ["3 3\n10 8\n13 15", "[[3, 3], [10, 8], [13, 15]]", "(3,3), (10,8), (13,15)"]
)
def test_a_table_as_typed(text):
    assert solve.as_read(text, choices()).table.X.tolist() == [[3, 3], [10, 8], [13, 15]]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("1 .5 -.3\n.5 1 .2\n-.3 .2 1", "Z₁ Z₂ Z₃"),
        ("1\n0.5, 1\n−0.3, 0.2, 1", "Z₁ Z₂ Z₃"),
        ("1\n0,5 1\n-0,3 0,2 1", "Z₁ Z₂ Z₃"),
        ("1\t1/2\t-0.3\n\t1\t1/5\n\t\t1", "Z₁ Z₂ Z₃"),
        ("[1 0.5 -0.3; 0.5 1 0.2; -0.3 0.2 1]", "Z₁ Z₂ Z₃"),
        ("C = np.array([[1., .5, -.3],\n  [.5, 1., .2],\n  [-.3, .2, 1.]])", "Z₁ Z₂ Z₃"),
        ("a\t—\nb\t.5\t—\nc\t-.3\t.2\t—", "a b c"),
        ("a b é\n1\n.5 1\n-.3 .2 1", "a b é"),
        ("Correlations\nr;a;b;c\na;1;0,5;-0,3\nb;;1;0,2\nc;;;1\nNote: n is small", "a b c"),
        ("     x1   x2   x3\nx1  1.0  0.5 -0.3\nx2  0.5  1.0  0.2\nx3 -0.3  0.2  1.0", "x1 x2 x3"),
        ("   0    1    2\n0  1.0  0.5 -0.3\n1  0.5  1.0  0.2\n2 -0.3  0.2  1.0", "0 1 2"),
        ("Measure\t1\t2\t3\nAge\t1\nIQ\t.50**\t1\nPay\t-.30*\t.20\t1", "Age IQ Pay"),
    ],
)
def test_a_matrix_as_pasted(text, names):
    table = solve.as_read(text, choices(matrix=True)).table
    assert (table.X.tolist(), " ".join(table.columns)) == (R, names)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (QUIZZES, "square, or one triangle"),
        ("4 1 2\n1 x 1\n2 1 9", "Row 2 has “x”"),
        ("4 1\n1 ?\n2 1", r"Row 2 has “\?”"),
        ("2 1\n1.5 2", "row 1, column 2 of this one is 1, and row 2, column 1 is 1.5"),
        ("a b\nc d", "no row that ends in a number"),
    ],
)
def test_what_is_no_matrix_is_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        solve.read(text, choices(matrix=True))


def test_an_impossible_matrix_is_shown_with_its_trouble():
    reply = solve.read("1 5\n5 1", choices(matrix=True))
    assert "negative eigenvalue" in reply["trouble"] and len(reply["columns"]) == 2


@pytest.mark.parametrize(
    ("label", "text", "matrix", "X"),
    [
        ("Correlations, without the 1s", ".5\n-.3 .2", True, R),
        ("It is 2210", "2,210\t5\n5\t9", True, [[2210, 5], [5, 9]]),
        ("A variable", "x: 2.5, 9, 4\ny: 7, 1, 8", False, [[2.5, 7], [9, 1], [4, 8]]),
        ("A bullet", "- 2.5, 3\n- 9, 7\n- 4, 1", False, [[2.5, 3], [9, 7], [4, 1]]),
        ("A variable", "x 2 9 4\ny 7 1 8", False, [[2, 7], [9, 1], [4, 8]]),
    ],
)
def test_a_doubt_is_settled_by_its_button(label, text, matrix, X):
    assert solve.as_read(text, pressing(label, text, matrix=matrix)).table.X.tolist() == X


def test_a_matrix_given_as_a_table_is_asked_about():
    assert pressing("A matrix", "36 24\n24 22")["answers"] == [{"matrix": True}]
    blocks = solve.solution("36 24\n24 22", pressing("A table of observations", "36 24\n24 22"))
    assert "covariance=" not in str(blocks)


def test_a_workbook_asks_which_sheet():
    book, file = Workbook(), io.BytesIO()
    for row in [["Pilot"], [1], [2]]:
        book.active.append(row)
    sheet = book.create_sheet("Données")
    for row in [["a", "b"], [1.5, 7], [2.5, 3], [9.5, 4]]:
        sheet.append(row)
    book.save(file)
    chosen = pressing("Données", file.getvalue(), name="a.xlsx")
    assert solve.as_read(file.getvalue(), chosen).table.columns == ("a", "b")


@pytest.mark.parametrize(
    ("text", "names", "X"),
    [
        ("A(2,1), B(3,5), C(4,3)", "A B C", [[2, 1], [3, 5], [4, 3]]),
        ("(2,1), (3,5) and (5,6).", "1 2 3", [[2, 1], [3, 5], [5, 6]]),
        ("X = [2 1; 3 5; 5 6]", "1 2 3", [[2, 1], [3, 5], [5, 6]]),
        ("Points:\n(2,1), (3,5), (5,6)", "1 2 3", [[2, 1], [3, 5], [5, 6]]),
        ("x, y\n(2,1)\n(3,5)\n(5,6)", "1 2 3", [[2, 1], [3, 5], [5, 6]]),
        (
            "Height (cm): 170, 165, 180\nWeight (kg): 65, 59, 80",
            "1 2 3",
            [[170, 65], [165, 59], [180, 80]],
        ),
    ],
)
def test_points_and_lists_as_homework_gives_them(text, names, X):
    table = solve.as_read(text, choices()).table
    assert (" ".join(table.row_names), table.X.tolist()) == (names, X)


def test_the_page_gives_the_account_of_the_file():
    notes = solve.read("My marks\n\n" + QUIZZES, choices())["notes"]
    assert notes[:2] == [
        "Read 5 rows of data. The columns are named in row 3, and the data runs from row 4 to "
        "row 8.",
        "Left out: row 1 (above the table).",
    ]


def test_a_real_file_is_fitted_as_in_a_notebook():
    data = (ROOT / "pcalearn/datasets/penguins.csv").read_bytes()
    reply, model = solve.read(data, choices()), fit(datasets.penguins(), 2, missing="drop")
    assert (reply["standardize"], reply["k"]) == (True, 2)
    assert "342 rows, and leaves out 2 with a missing value (rows 5 and 273)" in reply["account"]
    assert model_plotted(data, choices()).scores[:, :2] == pytest.approx(model.scores)
    assert "Color and shape: species" in solve.result(data, choices())
    work = {"scores": model.scores[:3].round(2).astype(str).tolist()}
    assert solve.mark(data, choices(), work)["marks"]["scores"]["standing"] == "right"


def test_a_gap_is_told_plainly():
    account = solve.read("who,a,b\nAl,1.5,7\nBo,5,\nCy,2,9\nDi,4,4", choices())["account"]
    assert account.endswith(
        "n = 3 rows, and leaves out 1 with a missing value (row Bo). The gaps are in “b” (1 cell)."
    )


@pytest.mark.parametrize("m", [2, 3, 4])
def test_the_example_of_a_polynomial_has_a_number_for_each_box(m):
    text = "\n".join(" ".join(map(str, row)) for row in np.eye(m) + 2)
    steps = solve.read(text, choices(matrix=True))["sheet"]["steps"]
    step = next(x for x in steps if x["name"] == "polynomial")
    assert len(re.findall(r"\d+", step["hint"].split("would be")[1])) == len(step["columns"])


def test_a_column_can_be_unticked_and_ticked_again():
    text, off = "a,b,c\n1,7,2.5\n5,3,1.5\n2,9,8.5\n4,4,4.5", {"labels": ["b"]}
    assert solve.read(text, choices(answers=[off], k=3))["k"] == 2
    again = solve.read(text, choices(answers=[off, {"measurements": ["b"]}], k=3))
    assert (again["k"], [x["used"] for x in again["columns"]]) == (3, [True] * 3)


@pytest.mark.parametrize(
    "text", ["1" * 10_000_001, "a,b\n" + "1.5,2\n2.5,7\n" * 2501], ids=["bytes", "rows"]
)
def test_too_much_is_refused(text):
    with pytest.raises(ValueError, match="this page takes"):
        solve.read(text, choices())


@pytest.mark.parametrize("standardize", [False, True])
def test_with_divisor_n_the_marks_solution_and_plots_agree(standardize):
    chosen = choices(divisor="n", standardize=standardize, k=2)
    X = datasets.quizzes().to_numpy()
    Z = (X - X.mean(axis=0)) / (X.std(axis=0) if standardize else 1)
    values, E = np.linalg.eigh(Z.T @ Z / 5)
    model = model_plotted(QUIZZES, chosen)
    scores, loadings = model.scores, model.loadings
    assert model.eigenvalues == pytest.approx(values[::-1])
    assert abs(scores) == pytest.approx(abs(Z @ E[:, ::-1]))
    assert abs(loadings) == pytest.approx(abs(E * np.sqrt(values))[:, ::-1])
    shown = [x["cells"] for x in solve.solution(QUIZZES, chosen) if "cells" in x][
        -2
    ]  # then come the loadings
    assert float(shown[1][1].replace("−", "-")) == pytest.approx(scores[0, 0], abs=0.005)
    reply = solve.mark(QUIZZES, chosen, {"scores": [row[1:] for row in shown[1:]]})
    assert reply["marks"]["scores"]["standing"] == "right"


def test_names_stay_text():
    blocks = solve.solution(ODD_NAMES, choices())
    table = next(x["cells"] for x in blocks if "cells" in x)
    assert (table[0][1:], [row[0] for row in table[1:]]) == (["@größe", "$y_1$"], NAMES)
    assert any("“@größe” and “$y_1$”" in x.get("text", "") for x in blocks)
    assert not any("größe" in x.get("tex", "") for x in blocks)
    plots = solve.result(ODD_NAMES, choices())
    assert all(f">{escape(name)}<" in plots for name in NAMES) and "<b>" not in plots


@pytest.mark.parametrize(
    ("text", "matrix", "axes"),
    [
        ("x\n1\n5\n9.5", False, 1),
        ("x y\n1 2\n5 10\n9 18", False, 1),
        ("x y z\n1 7 2\n5 7 10\n9 7 3\n2 7 2.5", False, 2),
        ("2 0\n0 2", True, 2),
        ("a 4 2\nb 2 1", True, 1),
    ],
)
@pytest.mark.parametrize("standardize", [False, True])
def test_flat_tied_and_constant_problems_go_all_the_way(text, matrix, axes, standardize):
    chosen = choices(matrix=matrix, standardize=standardize)
    assert solve.read(text, chosen)["sheet"]["steps"] and solve.solution(text, chosen)
    plots = solve.result(text, chosen)
    assert plots.count("<svg") == (1 if axes == 1 else 2 if matrix else 3) and "nan" not in plots
    work = {"eigenvalues": [[f"{model_plotted(text, chosen).eigenvalues[0]:.4g}"]]}
    assert solve.mark(text, chosen, work)["marks"]["eigenvalues"]["standing"] == "right"


@pytest.mark.parametrize(
    ("text", "extras", "work"),
    [
        (
            "10, 5.2, 3, 1.3, 0.5",
            {"list": "eigenvalues", "target": "90%", "rows": "11"},
            {"cumulative": [["", "76%"]], "k": [["3"]], "error": [["18"]]},
        ),
        ("12 6", {"list": "singular_values", "rows": "10"}, {"eigenvalues": [["16", "4"]]}),
        (QUIZZES, {"newRow": "16, 13"}, {"new_scores": [["5"]], "cumulative": [["0.931", ""]]}),
        ("x y\n3 1\n1 3\n2 2", {"uncentered": True}, {"covariance": [["7", "5"], ["", "7"]]}),
    ],
)
def test_what_an_exam_question_gives_goes_all_the_way(text, extras, work):
    chosen = choices(extras=extras)
    steps = [step["name"] for step in solve.read(text, chosen)["sheet"]["steps"]]
    marks = solve.mark(text, chosen, work)["marks"]
    assert set(work) <= set(steps) and [marks[x]["standing"] for x in work] == ["right"] * len(work)
    assert ("mean" in steps) == ("newRow" in extras)
    assert solve.solution(text, chosen) and solve.result(text, chosen)


@pytest.mark.parametrize(
    ("extras", "unfolded"),
    [({}, []), ({"newRow": "16, 13"}, ["new_scores"]), ({"target": "90"}, ["cumulative", "k"])],
)
def test_the_steps_that_an_extra_asks_for_are_not_folded_away(extras, unfolded):
    steps = solve.read(QUIZZES, choices(extras=extras))["sheet"]["steps"]
    shown = [x["name"] for x in steps if not x["is_further"]]
    assert [name for name in shown if STEPS[name].is_further] == unfolded


def test_an_uncentered_table_is_not_asked_for_its_covariance_matrix():
    first, *_ = solve.read(QUIZZES, choices(extras={"uncentered": True}))["sheet"]["steps"]
    assert (first["name"], first["title"]) == ("covariance", "The matrix of products")


def test_a_target_keeps_k_to_itself():
    reply = solve.read(
        "6, 3, 1", choices(extras={"list": "eigenvalues", "target": "90", "rows": "9"})
    )
    assert reply["k"] is None and "first 2" not in str(reply)


@pytest.mark.parametrize(
    ("extras", "words"),
    [({"target": "0.9"}, "one percentage"), ({"newRow": "1, 2, 3"}, "needs 2 numbers")],
)
def test_an_extra_that_does_not_fit_is_named(extras, words):
    assert words in solve.read(QUIZZES, choices(extras=extras))["trouble"]
