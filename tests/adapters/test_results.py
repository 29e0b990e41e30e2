"""The solve page plots the same `Model` that a notebook has."""

import re
import subprocess
import sys

import numpy as np
import pytest
from numpy.testing import assert_allclose

from book._adapters import analyze, solve
from pcalearn import datasets, explain, fit, read_table
from pcalearn.model.matrices import fit_matrix
from tests.adapters import test_analyze
from tests.adapters.test_solve import choices, model_plotted


@pytest.mark.parametrize("standardize", [False, True])
def test_a_matrix_gives_the_model_of_its_table(standardize):
    iris = datasets.iris().iloc[:, :4]
    of_table = fit(iris, standardize=standardize)
    of_matrix = fit_matrix(iris.cov().to_numpy(), tuple(iris), standardize)
    assert_allclose(of_matrix.table("loadings"), of_table.table("loadings"))
    assert_allclose(of_matrix.transform(iris - iris.mean()), of_table.scores, atol=1e-12)
    assert "a matrix of 4 variables" in repr(of_matrix)


def test_in_a_tie_the_plots_show_the_eigenvectors_of_the_solution():
    model = model_plotted("2 1 1\n1 2 1\n1 1 2", choices(matrix=True, k=2))
    solution = explain(covariance=np.eye(3) + 1, k=2)
    expected = solution.eigenvectors * np.sqrt(solution.eigenvalues)
    assert_allclose(model.loadings[:, :2], expected, atol=1e-12)


@pytest.mark.parametrize(("heading", "oddest"), [("", "8"), ("who,", "Gus")])
def test_the_oddest_row_has_one_name_in_python_on_the_page_and_from_the_command(
    tmp_path, heading, oddest
):
    """It is on the spreadsheet's row 8, below a title, the headings and a row with a gap."""
    rows = ["1.5,3.1", "2.5,", "4.5,8.9", "3.5,7.2", "7.5,15.1", "5.5,2.5", "9.5,19.2", "6.5,12.8"]
    names = ["Al,", "Bo,", "Cy,", "Di,", "Ed,", "Gus,", "Hal,", "Ida,"] if heading else [""] * 8
    file = tmp_path / "plants.csv"
    lines = [name + row for name, row in zip(names, rows)]
    file.write_text("\n".join(["Plants", f"{heading}stem,leaf", *lines]))
    table = read_table(file)
    assert str(fit(table, 1, missing="drop").distances(table)["residual"].idxmax()) == oddest
    result, _ = analyze.as_chosen(file.read_bytes(), test_analyze.choices(k=1, names=True))
    on_the_page = result.model.table("scores").loc[oddest, "PC1"]
    assert on_the_page == pytest.approx(fit(table, missing="drop").scores[4, 0])
    solution = subprocess.check_output(
        [sys.executable, "-m", "pcalearn", "explain", file, "--missing", "drop"], encoding="utf-8"
    )
    assert re.search(rf"\n +{oddest} +5\.5 +2\.5\n", solution)


def test_a_table_that_is_not_centered_has_its_own_shares_and_scores_but_no_biplot():
    html = solve.result("x y\n3 1\n1 3\n2 2", choices(extras={"uncentered": True}))
    assert re.findall(r'data-figure="(\w+)"', html) == ["scree", "scores"]
    # XᵀX / 2 has the eigenvalues 12 and 2. Centered, the rows would lie on one line.
    assert "PC1 (85.7%)" in html and "spread about the origin" in html
