import re
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from markdown_it import MarkdownIt
from numpy.testing import assert_allclose, assert_array_equal

from pcalearn import datasets, explain, fit, practice
from pcalearn.model.table import Measurements
from pcalearn.tutor.matching import ties
from tests.samples import QUIZZES, W, tables

S = [[1, -2, 0], [-2, 5, 0], [0, 0, 2]]
ROOTED = [[4, 11], [8, 4], [13, 5], [7, 14]]
MIXED = np.transpose([[0.21, 0.35, 0.18, 0.41, 0.3], [2.1e7, 3.3e8, 6.7e7, 1.4e9, 8.3e7]])


def squeezed(solution):
    return " ".join(str(solution).split())


def last_table(solution):
    """The decimals in the table of scores."""
    block = [x for x in str(solution).split("\n\n") if x.lstrip().startswith("PC1")][-1]
    rows = [re.split(r"\s{2,}", line.strip())[1:] for line in block.splitlines()[1:]]
    cells = [[re.split("[=≈]", x)[-1].replace("−", "-") for x in row if x != "…"] for row in rows]
    return np.array([row for row in cells if row], dtype=float)


def test_the_quizzes_step_by_step():
    text, position = squeezed(explain(QUIZZES, 1, standardize=False)), 0
    for line in [
        "3 + 10 + 13 + 15 + 19 = 60 60 / 5 = 12",
        "0 −9 −7",
        "(−9)² + (−2)² + 1² + 3² + 7² = 144 s² = 144 / 4 = 36",
        "(−9) × (−7) + (−2) × (−2) + 1 × 5 + 3 × 1 + 7 × 3 = 96 96 / 4 = 24",
        "C = [ 36 24 ] [ 24 22 ]",
        "(36 − λ) × (22 − λ) − 24 × 24 = λ² − 58λ + 216",
        "λ₁ = 54 λ₂ = 4",
        "54 + 4 = 58 36 + 22 = 58",
        "−18x₁ + 24x₂ = 0",
        "Choose x₁ = 1, and solve the first equation for x₂: x₂ = 18 / 24 = 0.75 x = (1, 0.75)",
        "Multiply by 4, to have whole numbers: x = (4, 3)",
        "e₂ = x / 5 = (−0.6, 0.8)",
        "0.8 × (−0.6) + 0.6 × 0.8 = 0",
        "k = 1, which keeps 93.1%",
        "E = [ 0.8 ] [ 0.6 ]",
        "(−9) × 0.8 + (−7) × 0.6 = −11.4",
    ]:
        position = text.index(line, position)
    assert position > 0


@pytest.mark.parametrize(
    ("options", "shown"),
    [
        ({"data": W, "standardize": False}, "λ₁ = 200/3 ≈ 66.6667"),
        ({"data": QUIZZES}, "(√2/2, −√2/2) ≈ (0.7071, −0.7071)"),
        ({"covariance": [[2, 1], [1, 1]]}, "λ₂ = (3 − √5)/2 ≈ 0.382"),
        ({"covariance": [[Fraction(1, 3), 0], [0, 2]]}, "λ₂ = 1/3 ≈ 0.3333"),
        ({"covariance": [[3, 1, 1], [1, 3, 1], [1, 1, 5]]}, "= −λ³ + 11λ² − 36λ + 36"),
        ({"covariance": [[3, 1, 1], [1, 3, 1], [1, 1, 5]]}, "x = (1, 1, 2)"),
        ({"covariance": [[5, 1, 1], [1, 3, 1], [1, 1, 2]]}, "found numerically"),
        ({"covariance": [[2, 1, 1], [1, 2, 1], [1, 1, 2]]}, "PC2 and PC3 are tied"),
        ({"covariance": [[2, 1, 1], [1, 2, 1], [1, 1, 2]]}, "x = (1, −1, 0)"),
        ({"covariance": S}, "With λ = 2, the terms add up to zero: −8 + 32 − 26 + 2 = 0"),
        ({"covariance": [[1, 1, 0], [1, 1, 0], [0, 0, 3]]}, "no constant term, so λ = 0 is a root"),
        ({"covariance": np.ones((3, 3))}, "det(C − λI) = −λ²(λ − 3)"),
        ({"covariance": np.eye(3) + 1}, "det(C − λI) = −(λ − 4)(λ − 1)²"),
        ({"data": [[1], [3], [8]]}, "26 / 2 = 13 s = √13 ≈ 3.6056"),
        ({"covariance": S}, "x ≈ (−0.4142, 1, 0)"),
        ({"data": ROOTED, "standardize": False}, "−16.3849x₁ − 11x₂ ≈ 0"),
        ({"data": ROOTED, "standardize": False}, "x₁ ≈ −11 / 16.3849 ≈ −0.6714 x ≈ (−0.6714, 1)"),
        (
            {"covariance": [[3, 1, 1], [1, 3, 1], [1, 1, 5]]},
            "take the second equation plus 3 times the first: −8x₁ + 4x₃ = 0",
        ),
        (
            {"data": Measurements(QUIZZES, ("first", "second"))},
            "Add up the column “first”, and divide",
        ),
        ({"covariance": S}, "det(C − λI) = −(λ − 2)(λ² − 6λ + 1)"),
        ({"covariance": S}, "PC1 ≈ −0.3827X₁ + 0.9239X₂ PC2 = X₃"),
        ({"covariance": [[3.6, 2.4], [2.4, 2.2]]}, "x = (4, 3)"),
        ({"covariance": [[1, 4], [4, 100]], "standardize": True}, "λ₁ = 1.4 λ₂ = 0.6"),
        ({"covariance": [[1, 4], [4, 100]]}, "λ² − 101λ + 84"),
        ({"covariance": [[1, None], [0.4, 1]]}, "The correlation matrix"),
        ({"covariance": [[2, 0], [0, 0]]}, "X₂ undefined undefined"),
        ({"covariance": [[4]], "standardize": True}, "PC1 = Z₁"),
        ({"covariance": pd.DataFrame(QUIZZES, columns=["a", "b"]).cov()}, "X₁ is a, X₂ is b"),
        ({"data": MIXED, "standardize": False}, "C ≈ [ 0.00915 44895000 ]"),
        ({"data": MIXED, "standardize": False}, "PC2 0.003213 under 0.1% 100.0%"),
        ({"data": QUIZZES, "standardize": False, "divisor": "n"}, "λ₁ = 43.2 λ₂ = 3.2"),
        ({"data": QUIZZES, "divisor": "n"}, "s² = 144 / 5 = 28.8"),
        ({"data": QUIZZES, "divisor": "n"}, "C = [ 1 2√22/11 ]"),
        ({"data": Measurements(QUIZZES, ("oral", "written"))}, "the columns “oral” and “written”"),
        ({"covariance": np.eye(2)}, "PC1 and PC2 are tied"),
        ({"covariance": np.diag([1, 3, 2])}, "C is diagonal"),
        ({"covariance": [[1, 2], [2, 4]]}, "An eigenvalue is zero"),
        ({"covariance": np.diag([5, 4, 3, 2, 1, 1, 1]), "keep": 0.5}, "So k = 2"),
        ({"data": [[1, 2, 0.1], [2, 1, 0.1], [3, 4, 0.1]]}, "Constant"),
        ({"data": [[1], [3], [8]], "standardize": False}, "PC1 13"),
        ({"data": W * 1e100, "standardize": False}, "6.667e+201"),
        ({"data": W * 1e-12, "standardize": False}, "λ₁ ≈ 6.667e−23"),
        ({"data": W + 1e9, "standardize": False}, "mean 1000000010 1000000020"),
        ({"data": datasets.penguins(), "missing": "drop"}, "Dropped 2 of 344"),
    ],
)
def test_exact_forms_and_special_cases(options, shown):
    assert shown in squeezed(explain(**options))


@pytest.mark.parametrize("standardize", [True, False])
@given(X=tables)
def test_what_is_written_equals_fit(standardize, X):
    solution, model = explain(X, standardize=standardize), fit(X, standardize=standardize)
    assert_array_equal(solution.eigenvalues, model.eigenvalues)
    for group in ties(model.all_eigenvalues):
        if len(group) == 1 and group[0] < model.k:  # in a tie, the solution chooses its own
            assert_allclose(
                solution.eigenvectors[:, group], model.eigenvectors[:, group], atol=1e-8
            )
    scores = (X - model.mean) / model.scale @ solution.eigenvectors
    assert_allclose(scores.var(axis=0, ddof=1), model.eigenvalues, atol=1e-9)
    assert_allclose(solution.model.scores, scores, atol=1e-9)
    assert_allclose(last_table(solution), scores, atol=1e-4)
    assert not re.search(r"nan|\binf\b|−0\b(?!\.)|sqrt\(|e−1\d", str(solution))


@pytest.mark.parametrize("shape", [(100_000, 50), (20, 5000)])
def test_large_tables_are_abridged(shape):
    X = np.random.default_rng(0).normal(size=shape)
    solution = explain(X, 8)
    assert len(str(solution)) < 12_000
    assert f"The whole table is {shape[0]:,} × {shape[1]:,}" in str(solution)
    assert_allclose(last_table(solution), fit(X, 8).scores[:5, :6], atol=1e-4)


@pytest.mark.parametrize("standardize", [True, False])
@pytest.mark.parametrize("shape", [(5, 2), (9, 3), (12, 8), (1500, 2)])
def test_the_fields_follow_the_divisor(shape, standardize):
    X = np.random.default_rng(0).normal(size=shape).round(1)
    solution = explain(X, 2, standardize=standardize, divisor="n")
    Z = (X - X.mean(axis=0)) / (X.std(axis=0) if standardize else 1)
    assert_allclose(solution.eigenvalues, np.linalg.eigvalsh(Z.T @ Z / len(X))[::-1][:2])
    assert_allclose(solution.model.variances, Z.var(axis=0))
    T, shown = Z @ solution.eigenvectors, last_table(solution)
    assert_allclose(solution.model.scores, T, atol=1e-12)
    assert_allclose(solution.model.transform(X), T, atol=1e-12)
    assert_allclose(shown, T[: len(shown)], atol=1e-4)
    assert f"{solution.eigenvalues[0]:.4f}".rstrip("0") in str(solution)


@pytest.mark.parametrize("standardize", [True, False])
@pytest.mark.parametrize("m", [2, 3, 5, 9])
def test_correlations_are_those_of_the_scores_with_the_columns(m, standardize):
    X = np.random.default_rng(m).normal(size=(30, m)) * np.arange(1, m + 1)
    solution = explain(covariance=np.cov(X.T), k=2, standardize=standardize)
    T = fit(X, 2, standardize=standardize).scores
    assert_allclose(last_table(solution), np.corrcoef(X.T, T.T)[:m, m:], atol=1e-4)


@pytest.mark.parametrize(("data", "advice"), [(S, "covariance=C"), (QUIZZES.T, "np.transpose")])
def test_a_doubt_comes_first(data, advice):
    solution = explain(data)
    assert advice in solution.text.split("\n\n")[0]
    assert solution.markdown.startswith("**Check this first.**")
    assert "Check this first" not in str(explain(QUIZZES))


def test_names_stay_text():
    names = ["<b>a|b</b> *c* `d`", r"$x_1$ 5% \(y\) _z_ [e](f) &amp;"]
    solution = explain(pd.DataFrame(QUIZZES, columns=names, index=[*names, 1, 2, 3]))
    markdown = solution._repr_markdown_()
    assert not any("x_1$" in math or "<b>" in math for math in markdown.split("$$")[1::2])
    html = MarkdownIt().enable("table").render(markdown)
    assert not re.search("<(b|em|code|a)[ >]", html)
    assert "&lt;b&gt;a|b&lt;/b&gt; *c* `d`</th>" in html
    assert r'<span class="mathjax_ignore">$x_1$ 5% \(y\) _z_ [e](f) &amp;amp;</span>' in html
    assert all(name in str(solution) for name in names)


def test_practice_problems_have_solutions():
    problem = practice(5)
    model = fit(problem.data, 1, standardize=False)
    assert_allclose(last_table(problem.solution()), model.scores)
    rows = str(problem.solution()).splitlines()[-5:]
    rebuilt = [[float(x) for x in row.split()[1:]] for row in rows]
    assert_allclose(rebuilt, model.inverse_transform(model.scores))


def test_the_way_back_undoes_the_scaling_too():
    assert "The reconstruction" not in str(explain(QUIZZES))
    # Row A has the z-scores −9/6 and −7/√22, so its score is their sum over √2.
    assert "(−2.1159) × 0.7071 × 6 + 12 ≈ 3.0228" in str(explain(QUIZZES, 1))


def test_roots_that_no_pencil_would_write_become_decimals():
    text = str(explain([[2.5, 2.4], [0.5, 0.7], [2.2, 2.9], [1.9, 2.2], [3.1, 3.0]]))
    assert not re.search(r"√\d+/\d{3}", text)
    assert max(map(len, text.splitlines())) <= 120


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "either a table"),
        ({"data": W, "covariance": np.eye(2)}, "either a table"),
        ({"covariance": [[1, 2], [3, 4]]}, "not symmetric"),
        ({"covariance": [[1, 2], [2, 1]]}, "negative"),
        ({"covariance": [[1, 0.9, 0.9], [0.9, 1, 0.6], [0.9, 0.6, 1]]}, "rounding.*pairwise"),
        ({"covariance": [[1e20, 0, 0], [0, 1, 2], [0, 2, 1]]}, "negative eigenvalue"),
        ({"covariance": [[-1, 0], [0, 1]]}, "negative variance"),
        ({"covariance": [[0, 0], [0, 1]], "standardize": True}, "variance of 0"),
        ({"covariance": [[1, 0], [0.5, 1]]}, "not symmetric"),
        ({"data": QUIZZES.T, "k": 2}, "^This table has only 2 rows.*k is 2"),
        ({"data": QUIZZES, "divisor": "N"}, "Choose from n - 1, n"),
        ({"covariance": np.eye(2), "k": 3}, "between 1 and 2"),
    ],
)
def test_bad_requests(options, message):
    with pytest.raises(ValueError, match=message):
        explain(**options)


def test_a_matrix_too_large_to_be_worked_to_many_digits():
    C = np.cov(np.random.default_rng(0).normal(size=(18, 20)), rowvar=False)
    solution = explain(covariance=C)
    assert_allclose(solution.eigenvalues[:17], np.linalg.eigvalsh(C)[:2:-1])
    assert not solution.eigenvalues[17:].any()


def test_columns_chooses_among_the_variables_of_a_matrix():
    C = pd.DataFrame([[9, None, None], [1, 22, None], [2, 24, 36]], columns=list("cba"))
    named = explain(covariance=C, columns=["a", "b"])
    assert "X₁ is a, X₂ is b" in squeezed(named)
    for solution in (named, explain(covariance=C.to_numpy(), columns=[2, 1])):
        assert "C = [ 36 24 ] [ 24 22 ]" in squeezed(solution)
    with pytest.raises(ValueError, match=r"no column 'a', 'b'\. The columns are 0, 1, 2"):
        explain(covariance=S, columns=["a", "b"])
    with pytest.raises(ValueError, match="must be square"):
        explain(covariance=QUIZZES, columns=[0, 1])


def test_a_new_row_comes_straight_after_the_eigenvectors():
    short, long = (
        re.findall(r"^\d+\. (.*)", str(explain(QUIZZES, 1, new=[16, 13], further=further)), re.M)
        for further in (False, True)
    )
    assert short[7:] == ["Build E", "The new row", "The reconstruction of the new row"]
    assert long[:11] == [*short, "The scores"] and long[-1] == "The reconstruction error"
    # Its score is 0.8 × 0 + 0.6 × 5, and 3 steps along PC1 from the means lead to (14.4, 11.8).
    assert squeezed(explain(QUIZZES, 1, standardize=False, new=[12, 15])).endswith("new 14.4 11.8")


@pytest.mark.parametrize("center", [True, False])
@pytest.mark.parametrize("standardize", [True, False])
@pytest.mark.parametrize("m", [3, 9])
def test_the_scores_of_new_rows_and_of_the_table_s_own(m, standardize, center):
    X, new = np.split(np.random.default_rng(m).normal(5, size=(10, m)).round(1), [8])
    options = {"standardize": standardize, "center": center}
    scale = X.std(axis=0, ddof=1) if standardize else 1
    for rows, solution in [(X, explain(X, 3, **options)), (new, explain(X, 3, new=new, **options))]:
        expected = (rows - center * X.mean(axis=0)) / scale @ solution.eigenvectors
        assert_allclose(last_table(solution), expected, atol=1e-4)


def test_a_constant_column_stays_out_of_every_step():
    solution = explain([[7, 1, 2], [7, 2, 1], [7, 3, 4]], 1, new=[9, 1, 2], further=True)
    opening, *steps = solution.text.split("\n\n")
    assert "x0" in opening and not re.search("x0|X₁", " ".join(steps))
    assert "new −0.8614" in squeezed(solution) and " 0 −0.8614" in squeezed(solution)
