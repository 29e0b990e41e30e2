import numpy as np
import pytest
from numpy.testing import assert_allclose

from pcalearn import cross_validated_k, datasets, fit, next_eigenvalue_test, parallel_analysis
from pcalearn.reporting.rules import by_normal_noise, rules_for_k
from pcalearn.reporting.words import methods
from tests.reporting.simulated import KINDS, analysis_of, blocks, factors, table_of


@pytest.mark.parametrize("name", ["iris", "wine", "state_crime", "tumors", "el_nino", "pupils"])
def test_the_rules_are_those_of_the_stages(name):
    analysis = analysis_of(getattr(datasets, name)())
    X, over_one = analysis.X, np.sum(analysis.whole.eigenvalues > 1)
    alone, shuffled, held_out = (
        rule(X)[0] for rule in (next_eigenvalue_test, parallel_analysis, cross_validated_k)
    )
    expected = [min(alone, over_one), shuffled, held_out, over_one]
    assert [rule.k for rule in analysis.rules] == expected
    assert analysis.k == expected[0]


@pytest.mark.parametrize("standardize", [True, False])
@pytest.mark.parametrize("kind", list(KINDS)[::3])
def test_each_k_can_be_read_from_its_thresholds(kind, standardize):
    analysis = analysis_of(table_of(kind, 0), standardize=standardize)
    for rule in analysis.rules:
        if rule.thresholds is not None:
            assert np.argmin(analysis.whole.eigenvalues > rule.thresholds) == rule.k


def test_a_real_component_below_one_is_mentioned_but_not_counted():
    rule = analysis_of(table_of("a size and two shapes", 0)).rules[0]
    assert rule.k < 3 and f"PC{rule.k + 1} is also larger than luck" in rule.note
    assert analysis_of(datasets.pupils()).rules[0].note == ""


def test_a_centered_fit_goes_by_parallel_analysis():
    analysis = analysis_of(datasets.el_nino(), standardize=False)
    assert analysis.k == parallel_analysis(datasets.el_nino(), standardize=False)[0]
    assert "chosen by parallel analysis" in methods(analysis)


def test_noise_keeps_one_component_and_says_that_none_passed():
    analysis = analysis_of(np.random.default_rng(0).normal(size=(100, 8)))
    assert (analysis.k, analysis.rules[0].k) == (1, 0)
    assert "No component passed" in methods(analysis)


def test_a_tiny_table_is_not_simulated():
    (rule,) = analysis_of([[1, 2], [3, 5], [4, 4]]).rules
    assert rule.k == 1 and "were not run" in rule.note


def test_a_large_table_says_what_was_cut_short_and_reports_progress():
    rng, steps = np.random.default_rng(0), []
    X = factors(rng, 3000, blocks(rng, [10] * 4), 0.5)
    rules = rules_for_k(X, fit(X), steps.append)
    assert [rule.k for rule in rules] == [4, 4, 4]
    assert "cross-validation was not run" in rules[1].note
    assert "Next eigenvalue test: 4 passed so far" in steps and steps[-1] == "Parallel analysis"


@pytest.mark.parametrize("standardize", [True, False])
def test_normal_noise_gives_the_thresholds_of_shuffles(standardize):
    X = datasets.pupils().drop(columns="school")
    thresholds = by_normal_noise(fit(X, standardize=standardize)).thresholds
    assert_allclose(thresholds, parallel_analysis(X, standardize=standardize)[1], rtol=0.03)
