import json

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

from pcalearn import datasets, fit
from tests.samples import QUIZZES, ROOT

R = json.loads((ROOT / "tests/reference/distances.json").read_bytes())
WINE = fit(datasets.wine(), 3)


def test_tables_agree_with_factominer():
    loadings, theirs = WINE.table("loadings"), np.array(R["loadings"])
    assert list(loadings) == ["PC1", "PC2", "PC3", "communality"]
    assert tuple(loadings.index) == WINE.variables
    assert_allclose(loadings.iloc[:, :3] * np.sign(loadings.iloc[0, :3] * theirs[0]), theirs)
    assert_allclose(loadings["communality"], R["communality"])
    assert_allclose(WINE.table("contributions"), R["contributions"], atol=1e-11)
    assert_allclose(WINE.table("weights"), WINE.eigenvectors)


@pytest.mark.parametrize("name", ["t_squared", "residual", "cos2"])
def test_distances_agree_with_r(name):
    assert_allclose(WINE.distances(datasets.wine())[name][R["rows"]], R[name])


def test_scores_stay_beside_their_labels_when_rows_are_dropped_or_share_a_name():
    birds = datasets.penguins().set_index("island").rename(columns={"sex": "PC1"})
    model, kept = fit(birds, 2, missing="drop"), birds.dropna(subset="body_mass_g")
    table = model.table("scores")
    assert list(table) == ["species", "PC1 (label)", "year", "PC1", "PC2"]
    assert table["species"].equals(kept["species"])
    assert_allclose(table[["PC1", "PC2"]], model.transform(kept))


def test_an_arrays_rows_keep_their_positions_and_a_table_is_a_copy():
    model = fit([[1, 2], [None, 3], [4, 1], [5, 7]], missing="drop")
    table = model.table("scores")
    assert list(table.index) == [0, 2, 3]
    table.iloc[0, 0] = 99
    assert model.scores[0, 0] != 99
    with pytest.raises(ValueError, match="weights, loadings, contributions, scores"):
        model.table("eigenvectors")


def test_distances_by_hand():
    model = fit(QUIZZES, 1, standardize=False)
    expected = [11.4**2 / 54, 0.2**2, 11.4**2 / 130]
    for row in (QUIZZES[0], QUIZZES[:1], pd.Series([3, 3])):
        assert_allclose(model.distances(row), [expected])
    assert_allclose(model.distances([12, 10]), [[0, 0, np.nan]])


@pytest.mark.parametrize("convert", [lambda x: x, pd.DataFrame.convert_dtypes])
def test_a_row_with_a_gap_keeps_its_place(convert):
    birds = convert(datasets.penguins().iloc[::-1, ::-1])
    model = fit(datasets.penguins(), 2, missing="drop")
    found = model.distances(birds)
    assert found.isna().all(axis=1).equals(birds["body_mass_g"].isna())
    assert found["t_squared"].sum() == pytest.approx(2 * 341)
    assert_allclose(model.distances(birds.loc[7]), found.loc[[7]])


def test_a_component_without_variance_counts_toward_the_residual():
    X = np.column_stack([QUIZZES, QUIZZES.sum(axis=1), [7] * 5])
    model = fit(X, standardize=False)
    assert model.distances(X)["t_squared"].sum() == pytest.approx(2 * 4)
    assert not model.distances(X)["residual"].any()
    strays = model.mean + np.array([[1, 1, -1, 0], [0, 0, 0, 2]])
    assert_allclose(model.distances(strays), [[0, 3, 0], [0, 4, 0]], atol=1e-12)


def test_distances_in_a_wide_table_with_chosen_columns():
    X = np.random.default_rng(0).normal(size=(6, 40))
    model = fit(X, columns=range(39, 9, -1))
    assert_allclose(model.distances(X), [[25 / 6, 0, 1]] * 6)  # a full fit makes all rows alike
    with pytest.raises(ValueError, match="must be 30"):
        model.distances(X[:, :5])
    with pytest.raises(ValueError, match="infinite"):
        model.distances(X * np.inf)


def test_a_long_summary_loses_its_middle():
    lines = repr(fit(datasets.tumors())).splitlines()[2:19]
    ends = [f"PC{j}" for j in (*range(1, 9), *range(23, 31))]
    assert [line.split()[0] for line in lines] == [*ends[:8], "...", *ends[8:]]
