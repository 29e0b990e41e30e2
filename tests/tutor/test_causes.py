"""Slips made in plain NumPy, apart from the catalogue, and what the tutor says of them."""

import json

import numpy as np
import pandas as pd
import pytest

from pcalearn import datasets, diagnose, fit
from tests.samples import QUIZZES, ROOT

P = np.array([[14, 9], [10, 13], [9, 11], [12, 4], [1, 5]], dtype=float)
Z, C = P - P.mean(axis=0), np.cov(P.T)
(a, b), (_, d) = C
E = fit(P, standardize=False).eigenvectors
WINE = datasets.wine().iloc[:40, :4].to_numpy()
S = [[1, -2, 0], [-2, 5, 0], [0, 0, 2]]


def eigenvalues(A):
    return np.linalg.eigvalsh(A)[::-1]


def changed(A, index, value):
    A = np.array(A, dtype=float)
    A[index] = value
    return A


def products(Z):
    return Z.T @ Z / (len(Z) - 1)


def both(A, value):
    return changed(A, ([0, 1], [1, 0]), value)


PENCIL = [
    ("covariance", products(changed(Z, (4, 1), 3.4)), "[Rr]ow 5.* wrong sign"),
    ("covariance", both(C, b - Z[4].prod() / 4), "row 5, the product .* is missing"),
    ("covariance", products(P - P.mean(axis=0).round()), "means were rounded"),
    ("covariance", np.cov(changed(P, (0, 0), 41).T), "row 1, column 1 of the table to be 41"),
    ("covariance", both(C, 2.37), "Only row 1, column 2 is off"),
    ("covariance", products(P - [7.013, 11.57]), "some other point than the means"),
    ("correlation", both(np.eye(2), b / (a * d)).round(4), "product of the two variances"),
    ("eigenvalues", np.roots([1, -a - d, 120]), "trace is right.* determinant: yours is 120"),
    ("eigenvalues", eigenvalues(both(C, 13)), "or in the covariance b itself"),
    ("eigenvalues", -eigenvalues(C), "roots have the wrong sign"),
    ("eigenvalues", eigenvalues(C) + 7, "off by 7"),
    ("eigenvectors", E * [[1, 1], [1, -1]], "sign"),
    ("scores", (P - [9.2, 7]) @ E, "mean of column 2|plus an amount"),
    ("scores", changed(Z @ E, (2, 0), 5), "Only row 3, column 1 is off"),
    ("scores", Z @ [0.6, 0.8], "multiplied correctly, but not by the eigenvectors"),
    ("scores", (Z @ E)[[1, 0, 4, 2, 3]], "another order"),
    ("reconstruction", Z @ E[:, :1] @ E[:1] + P.mean(axis=0), "multiplied by rows of E"),
]


@pytest.mark.parametrize(("of", "answer", "words"), PENCIL)
def test_with_a_pencil(of, answer, words):
    written = answer.round(2) if of != "correlation" else answer
    found = diagnose(written, P, of, standardize=False, k=1)
    assert found.verdict == "mistake"
    assert pd.Series(found.paragraphs).str.contains(words).any(), found


@pytest.mark.parametrize(
    ("of", "answer", "words"),
    [
        ("eigenvalues", eigenvalues(both(C, 14)), "one way to get that"),
        ("covariance", 1.3 * C, "1.3 times the right one"),
        ("scores", Z @ E * np.arange(1, 6)[:, None], "Each row is the right one times"),
        ("scores", changed(Z @ E, ([0, 3], [0, 1]), 0), "row 1, column 1; row 4, column 2"),
    ],
)
def test_a_difference_that_is_described_with_no_cause(of, answer, words):
    found = diagnose(answer.round(2), P, of, standardize=False)
    assert (found.verdict, found.causes) == ("unknown", ()) and words in str(found)


def code_slips():
    X, n = WINE, len(WINE)
    Z, model = X - X.mean(axis=0), fit(WINE)
    vectors = np.linalg.eig(products(X))[1]
    in_order = np.all(np.diff(np.linalg.eig(products(X))[0]) < 0)
    three = {"not_centered", "components_in_rows"} | (set() if in_order else {"unsorted"})
    ascending = np.linalg.eigh(products(X))[1]
    unit_range = (X - X.min(axis=0)) / np.ptp(X, axis=0)
    return [
        ("covariance", False, Z.T @ Z / n - 1, {"divisor_brackets"}),
        ("eigenvalues", True, fit(X[1:]).eigenvalues, {"first_row_lost"}),
        ("eigenvalues", True, fit(np.delete(X, 17, 0)).eigenvalues, {"row_lost"}),
        ("eigenvalues", True, fit(X[:, [0, 1, 3]]).eigenvalues, {"column_lost"}),
        ("eigenvalues", True, fit(np.c_[X, X.sum(axis=1)]).all_eigenvalues, {"column_more"}),
        ("explained", True, fit(unit_range, standardize=False).explained, {"min_max_scaling"}),
        ("scores", True, Z @ model.eigenvectors, {"unscaled_data_projected"}),
        ("eigenvectors", True, model.eigenvectors.T[:, 0], {"row_for_component"}),
        ("scores", True, Z / X.std(axis=0, ddof=1) @ model.eigenvectors[0], {"components_in_rows"}),
        ("scores", False, X @ vectors.T, three),
        (
            "scores",
            False,
            X @ ascending.T,
            {"not_centered", "ascending_order", "components_in_rows"},
        ),
        ("eigenvalues", False, eigenvalues(both(np.cov(X.T), 0.3)), {"wrong_covariance_entry"}),
    ]


@pytest.mark.parametrize(("of", "standardize", "answer", "causes"), code_slips())
def test_in_code(of, standardize, answer, causes):
    found = diagnose(answer, WINE, of, standardize=standardize)
    assert (found.verdict, set(found.causes) - {"sign"}) == ("mistake", causes)


def printouts():
    tables = {"quizzes": QUIZZES, "iris": datasets.iris(), "wine": datasets.wine().iloc[:, :6]}
    for x in json.loads((ROOT / "tests/reference/programs.json").read_bytes()):
        # Shares of only the kept components are the bug of an exercise, whoever prints them.
        if "Proportion Explained" not in x["call"]:
            yield pytest.param(
                x, x.get("table") or tables[x["data"]], id=f"{x['data']}: {x['call']}"
            )


@pytest.mark.parametrize(("printed", "table"), list(printouts()))
def test_another_programs_output_is_never_a_mistake(printed, table):
    options = {"standardize": printed["standardize"], "missing": "drop"}
    found = diagnose(printed["values"], table, printed["of"], **options)
    assert found.verdict in ("right", "convention"), found
    if set(found.causes) - {"sign"}:
        program = {"cov": "R ", "cor": "R ", "eigen": "R "}.get(
            printed["program"], printed["program"]
        )
        assert program in str(found), found


def test_standard_deviations_beside_a_zero():
    X = [[477, 516, 756, 950, 44], [152, 823, 948, 256, 318], [869, 428, 280, 828, 264]]
    found = diagnose([608.457, 279.8323, 2.987065e-14], X, "eigenvalues", standardize=False)
    assert (found.verdict, found.causes) == ("convention", ("sd_for_variance",))


@pytest.mark.parametrize("blank", [[0], [None], [""], []])
def test_a_spreadsheets_triangle(blank):
    found = diagnose([[28.8, *blank], [19.2, 17.6]], QUIZZES, "covariance")
    assert (found.verdict, found.causes) == ("convention", ("divisor_n", "one_triangle"))
    assert "Excel" in str(found)


def test_a_given_matrix():
    plus = diagnose(
        np.roots([1, -22, 40 + 9]).round(2), covariance=[[20, 3], [3, 2]], of="eigenvalues"
    )
    assert "trace is right, so look at the determinant: yours is ad + b²" in str(plus)
    vectors = np.linalg.eigh(S)[1][:, ::-1].round(3)
    assert set(diagnose(vectors, covariance=S, of="eigenvectors").causes) <= {"sign"}
    mistaken = diagnose(vectors, S, "eigenvectors", standardize=False)
    assert mistaken.verdict == "unknown" and "covariance=C" in mistaken.paragraphs[0]
    given = {"covariance": [[1, 4], [4, 100]], "of": "eigenvalues"}
    assert diagnose([100.16, 0.84], **given).verdict == "right"
    assert diagnose([1.4, 0.6], **given).causes == ("standardized",)
    assert diagnose([1.4, 0.6], **given, standardize=True).verdict == "right"
    with pytest.raises(ValueError, match="does not give the scores"):
        diagnose([1, 2], covariance=S, of="scores")
    with pytest.raises(ValueError, match="either the table"):
        diagnose([1, 2], S, "eigenvalues", covariance=S)


def test_columns_and_gaps():
    birds, options = datasets.penguins(), {"of": "eigenvalues", "missing": "drop"}
    columns = ["bill_length_mm", "body_mass_g"]
    two = fit(birds, columns=columns, missing="drop").eigenvalues
    assert diagnose(two, birds, columns=columns, **options).verdict == "right"
    with_year = fit(birds.astype({"year": int}), missing="drop").eigenvalues
    assert "'year' was analyzed" in str(diagnose(with_year, birds, **options))


def test_what_is_unknown_says_which_checks_hold():
    found = diagnose([[0.28, 0.96], [0.96, -0.28]], QUIZZES, "eigenvectors", standardize=False)
    assert found.verdict == "unknown"
    assert "checks: each column has length 1; the columns are at right angles." in str(found)
    assert "that fails for one of your columns" in str(found)
