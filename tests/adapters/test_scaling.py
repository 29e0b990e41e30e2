"""The scaling that book/solve chooses by itself, and what it says about it."""

import numpy as np
import pytest

from book._adapters import default_scaling, solve
from pcalearn import datasets, fit
from pcalearn.model.table import Measurements
from pcalearn.tutor.thresholds import MOST_PENCIL_COLUMNS, MOST_PENCIL_ROWS
from tests.adapters.test_solve import PAGE, QUIZZES, choices, model_plotted
from tests.samples import ROOT

PENGUINS = (ROOT / "tests/files/tables/penguins_clean.csv").read_text("utf-8")
WINE = datasets.wine().select_dtypes("number")
PEOPLE = "\n170, 65\n165, 59\n180, 80\n173, 64"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (PENGUINS, "different units (mm, g)"),
        (PENGUINS.partition("\n")[2], "times as widely"),
        (WINE.to_csv(index=False), "“proline” spreads"),
        (WINE.iloc[:12, :4].to_csv(index=False), "“alcalinity_of_ash” spreads"),
        (datasets.iris().to_csv(index=False), "larger than a pencil problem"),
        ("Height (cm), Weight [kg]" + PEOPLE, "different units (cm, kg)"),
        ("age, income\n23, 21000\n41, 48500\n35, 39000\n58, 61000", "“income” spreads"),
    ],
    ids=["penguins", "unnamed", "wine", "few wines", "iris", "people", "incomes"],
)
def test_a_real_table_is_standardized_as_fit_does_whether_pasted_or_chosen(text, reason):
    for source, name in [(text, ""), (text.encode(), "table.csv")]:
        reply = solve.read(source, choices(name=name))
        assert reply["standardize"] and reason in reply["method"]
    model = fit(solve.as_read(text, choices()).table.X)
    assert model_plotted(text, choices()).eigenvalues[0] == pytest.approx(model.eigenvalues[0])


@pytest.mark.parametrize(
    "text",
    [
        QUIZZES,
        "4 11\n8 4\n13 5\n7 14",
        "Maths (X), Physics (Y)" + PEOPLE,
        "length (mm), depth (mm)\n181, 18.7\n210, 17.4\n195, 18.0\n230, 17.1",
        "x y z\n1 7 2\n5 7 10\n9 7 3\n2 7 2.5",  # a constant column has no spread to compare
        "x\n1\n5\n9.5",
    ],
)
def test_homework_in_one_unit_stays_centered(text):
    reply = solve.read(text, choices())
    assert not reply["standardize"] and "pencil problem in one unit" in reply["method"]


def test_chance_seldom_makes_one_unit_look_like_two():
    tables = np.random.default_rng(0).normal(size=(2000, 5, 2))
    misjudged = [
        bool(default_scaling.reason_to_standardize(Measurements(X, "xy", range(5)))) for X in tables
    ]
    assert 0.005 < np.mean(misjudged) < 0.015


@pytest.mark.parametrize("chosen", [{"standardize": False}, {"rule": "size"}])
def test_a_choice_or_an_old_link_stays_centered_with_a_caution(chosen):
    reply = solve.read(PENGUINS, choices(**chosen))
    assert not reply["standardize"] and "although the names give" in reply["method"]


def test_the_page_states_the_real_rule():
    assert f"{MOST_PENCIL_ROWS} rows and {MOST_PENCIL_COLUMNS} columns" in PAGE
    assert f"over {default_scaling.WIDEST_RATIO} times" in PAGE


def test_a_k_that_is_too_large_is_brought_down_in_so_many_words():
    assert "k = 5, but the most here is 2" in solve.read(QUIZZES, choices(k=5))["method"]
    assert "k =" not in solve.read(QUIZZES, choices(k=2))["method"]
