import json

import numpy as np
from numpy.testing import assert_allclose

from pcalearn import datasets, fit
from pcalearn.datasets import arrays
from tests.samples import ROOT


def test_fit_takes_the_measurements_that_the_arrays_hold():
    for table, X in [
        (datasets.penguins().dropna(subset="body_mass_g"), arrays.penguin_measurements()),
        (datasets.tumors(), arrays.tumor_measurements()),
    ]:
        assert_allclose(table[list(fit(table, 1).variables)], X)
    assert list(datasets.tumors()["diagnosis"]) == list(arrays.tumor_diagnoses())


def test_fit_leaves_out_the_labels_of_the_pupils_and_the_meats():
    for table, m in [(datasets.pupils(), 9), (datasets.meats(), 100)]:
        assert fit(table, 1).variables == tuple(table.columns[:m])


def test_the_sources_count_the_repeated_meats():
    sources = (ROOT / "pcalearn/datasets/SOURCES.md").read_text(encoding="utf-8")
    assert f" {datasets.meats().duplicated().sum()} rows repeat an earlier row" in sources


def test_the_meats_predict_fat_as_they_do_in_r():
    expected = json.loads((ROOT / "tests/reference/meats.json").read_bytes())["test_rmse"]
    meats = datasets.meats()
    fat = meats["fat"].to_numpy(dtype=float)
    model, mean = fit(meats[:172], 30, standardize=False), fat[:172].mean()
    slopes = np.linalg.lstsq(model.scores, fat[:172] - mean)[0]
    predicted = mean + np.cumsum(model.transform(meats[172:]) * slopes, axis=1)
    assert_allclose(np.sqrt(np.mean((predicted.T - fat[172:]) ** 2, axis=1)), expected, rtol=1e-7)
