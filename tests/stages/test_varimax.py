import json
from itertools import combinations

import numpy as np
import pytest
from numpy.testing import assert_allclose

from pcalearn import datasets, fit, rotation, varimax
from tests.samples import ROOT, random_axes

PUPILS = fit(datasets.pupils(), 3)


def test_agrees_with_r():
    r = json.loads((ROOT / "tests/reference/pupils.json").read_bytes())
    turned, theirs = varimax(PUPILS.loadings), np.array(r["varimax"])
    assert_allclose(PUPILS.all_eigenvalues, r["eigenvalues"], rtol=1e-9)
    assert_allclose(turned, theirs * np.sign(theirs.sum(axis=0)), atol=1e-6)
    assert_allclose(np.sum(turned**2, axis=1), r["communalities"], rtol=1e-9)


def test_the_starting_axes_do_not_matter():
    start = PUPILS.loadings @ random_axes(np.random.default_rng(0), 3)
    assert_allclose(varimax(start), varimax(PUPILS.loadings), atol=1e-8)


@pytest.mark.parametrize("degrees", [0, 20, 45, 90, 180])
@pytest.mark.parametrize("unit", [1, 1e-9, 1e9])
def test_finds_a_simple_structure_and_leaves_a_constant_variable_at_zero(degrees, unit):
    simple = np.array([[0.9, 0], [0.8, 0], [0, 0], [0, 0.7], [0, -0.5]])
    assert_allclose(varimax(unit * simple @ rotation(degrees)) / unit, simple, atol=1e-9)


@pytest.mark.parametrize("shape", [(1, 1), (5, 1), (1, 3), (2, 4), (40, 6)])
def test_only_turns(shape):
    L = np.random.default_rng(0).normal(size=shape)
    L.setflags(write=False)
    turned = varimax(L)
    assert_allclose(turned @ turned.T, L @ L.T, atol=1e-10)
    assert np.all(np.diff(np.sum(turned**2, axis=0)) <= 0)


def test_communalities_are_not_turned_with_the_loadings():
    table = PUPILS.table("loadings")
    with pytest.raises(ValueError, match="communality"):
        varimax(table)
    assert_allclose(varimax(table.drop(columns="communality")), varimax(PUPILS.loadings))


@pytest.mark.parametrize("k", [2, 7, 12])
def test_no_pair_of_weak_components_can_be_turned_to_advantage(k):
    turned = varimax(fit(np.random.default_rng(k).normal(size=(200, 30)), k).loadings)
    rows = turned / np.linalg.norm(turned, axis=1, keepdims=True)
    for pair in combinations(range(k), 2):
        spreads = [
            np.var((rows[:, pair] @ rotation(x)) ** 2, axis=0).sum() for x in (0, -0.01, 0.01, 45)
        ]
        assert np.argmax(spreads) == 0
