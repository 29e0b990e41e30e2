import json

import mpmath
import numpy as np
import pytest
from numpy.testing import assert_allclose

from pcalearn import datasets
from pcalearn.model.table import choose_measurements
from pcalearn.reporting.adequacy import adequacy, adequacy_text, chi_squared_tail
from tests.samples import QUIZZES, ROOT

FROM_R = json.loads((ROOT / "tests/reference/pupils_adequacy.json").read_bytes())
PUPILS = datasets.pupils().drop(columns="school").to_numpy()


def text_for(data):
    table = choose_measurements(data, None, "error")
    return adequacy_text(adequacy(table.X), table)


def test_agrees_with_r():
    found = adequacy(PUPILS)
    for name, value in ({x: FROM_R[x] for x in ("kmo", "kmo_each")} | FROM_R["bartlett"]).items():
        assert_allclose(found[name], value, rtol=1e-6)
    assert "is 0.75, which Kaiser called “middling”" in text_for(PUPILS)
    assert "χ²(36) = 904.1, p < .001" in text_for(PUPILS)


@pytest.mark.parametrize("df", [1, 2, 3, 36, 45, 19_900])
@pytest.mark.parametrize("ratio", [0, 0.01, 0.98, 1.02, 3])
def test_the_tail_of_chi_squared(df, ratio):
    expected = mpmath.gammainc(df / 2, df * ratio / 2, regularized=True)
    assert chi_squared_tail(df * ratio, df) == pytest.approx(float(expected), rel=1e-8)


def test_a_constant_column_keeps_its_place():
    found = adequacy(np.column_stack([np.ones(301), PUPILS]))
    assert_allclose(found["kmo_each"], [np.nan, *FROM_R["kmo_each"]], rtol=1e-6)


@pytest.mark.parametrize(
    ("X", "reason"),
    [
        (np.column_stack([PUPILS, PUPILS.sum(axis=1)]), "worked out from the others"),
        (PUPILS[:9], "no more rows (9) than variables that vary (9)"),
        (PUPILS[:, :1], "at least two variables"),
    ],
)
def test_says_why_there_is_none(X, reason):
    assert adequacy(X) is None
    assert reason in text_for(X)


def test_words_for_weak_tables():
    assert "below 0.5 for “sepal_width_cm”" in text_for(datasets.iris())
    assert "says nothing here" in text_for(QUIZZES)
    design = [[a, b, c] for a in (0, 1) for b in (0, 1) for c in (0, 1)]
    assert "p = 1.000. Unrelated variables could give such correlations" in text_for(design)
