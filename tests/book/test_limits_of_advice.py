"""Where a chapter says in words that its advice stops holding, a simulation shows that it does."""

import numpy as np
import pytest
from scipy import stats

import pcalearn as pl
from pcalearn.chapters import Chapter
from tests.chapters import functions_of

SEEDS = range(10)


def with_extreme_rows(seed):
    """Uncorrelated columns with long tails: each row has a scale of its own."""
    rng = np.random.default_rng(seed)
    return rng.normal(size=(300, 12)) / np.sqrt(rng.chisquare(5, size=(300, 1)))


@pytest.mark.parametrize("rule", [pl.parallel_analysis, pl.cross_validated_k])
def test_unrelated_columns_that_drift_fool_the_rules(rule):
    walks = [np.random.default_rng(seed).normal(size=(100, 12)).cumsum(axis=0) for seed in range(3)]
    assert all(rule(walk)[0] > 0 for walk in walks)


@pytest.mark.parametrize("rule", [pl.parallel_analysis, pl.next_eigenvalue_test])
def test_rows_that_are_extreme_in_every_column_fool_the_tests(rule):
    assert sum(rule(with_extreme_rows(seed), rounds=50)[0] > 0 for seed in SEEDS) > 5


def test_long_tails_fool_bartletts_test():
    chi_squared = functions_of(Chapter.rotation)["chi_squared"]
    limit = stats.chi2.ppf(0.95, 12 * 11 / 2)
    assert sum(chi_squared(with_extreme_rows(seed)) > limit for seed in SEEDS) > 5


def test_in_unrelated_columns_the_means_fill_gaps_best():
    filled, rng = functions_of(Chapter.odd_rows_and_empty_cells)["filled"], np.random.default_rng(0)
    truth = rng.normal(size=(60, 12))
    gappy = np.where(rng.random(truth.shape) < 0.1, np.nan, truth)
    by_means, by_pca = (np.sum((filled(gappy, 2, rounds) - truth) ** 2) for rounds in (0, 50))
    assert by_means < by_pca


def test_with_few_columns_the_score_plot_shows_more_typos_than_the_residual():
    iris, caught = pl.datasets.iris().drop(columns="species").to_numpy(), np.zeros(2)
    for row, column in np.random.default_rng(0).integers(iris.shape, size=(60, 2)):
        typo = iris.copy()
        typo[row, column] *= 10
        model = pl.fit(typo, k=2, standardize=True)
        distances = np.sum(model.scores**2, axis=1), model.distances(typo)["residual"].to_numpy()
        caught += [row in np.argsort(each)[-5:] for each in distances]
    assert caught[0] > caught[1]


def test_a_moderate_error_seldom_makes_one_residual_several_times_the_next():
    birds = pl.datasets.penguins().query("species == 'Chinstrap'")
    X, stands_out = birds.select_dtypes("number").to_numpy(float)[:, :4], []
    for row, column in np.random.default_rng(0).integers(X.shape, size=(40, 2)):
        typo = X.copy()
        typo[row, column] += 3 * X[:, column].std()
        residuals = np.sort(pl.fit(typo, k=2, standardize=True).distances(typo)["residual"])
        stands_out.append(residuals[-1] > 3 * residuals[-2])
    assert np.mean(stands_out) < 0.25


def first_direction(X):
    return pl.fit(X, k=1, standardize=False).eigenvectors[:, 0]


def test_unrelated_columns_that_drift_correlate_however_many_rows_there_are():
    walks = np.random.default_rng(0).normal(size=(20, 5000, 2)).cumsum(axis=1)
    assert np.median([abs(pl.correlation(walk)[0, 1]) for walk in walks]) > 0.3


def test_kaisers_rule_adds_to_a_strong_signal_when_the_columns_are_many():
    rng = np.random.default_rng(0)
    X = 1.5 * np.repeat(rng.normal(size=(30, 3)), 30, axis=1) + rng.normal(size=(30, 90))
    assert pl.kaiser(pl.fit(X).all_eigenvalues) > 6


@pytest.mark.parametrize("rule", [pl.parallel_analysis, pl.cross_validated_k])
def test_the_rules_count_components_that_an_outlier_a_curve_or_a_fixed_total_makes(rule):
    rng = np.random.default_rng(0)
    with_outlier = [np.vstack([rng.normal(size=(100, 12)), np.full(12, 10)]) for _ in range(20)]
    assert any(rule(X)[0] > 0 for X in with_outlier)
    one_moving_peak = np.exp(-25 * (rng.random((200, 1)) - np.linspace(0, 1, 12)) ** 2)
    assert rule(one_moving_peak + rng.normal(scale=0.1, size=(200, 12)))[0] > 1
    amounts = rng.gamma(5, size=(200, 6))
    assert rule(100 * amounts / amounts.sum(axis=1, keepdims=True))[0] > 0


def test_without_standardizing_a_short_arrow_can_be_shown_well():
    wine = pl.datasets.wine().drop(columns="cultivar")
    squared_lengths = np.sum(pl.fit(wine, k=2, standardize=False).loadings ** 2, axis=1)
    magnesium = wine.columns.get_loc("magnesium")
    assert squared_lengths[magnesium] < 0.01 * squared_lengths.max()
    assert squared_lengths[magnesium] > 0.99 * wine["magnesium"].var()


def test_in_a_wide_table_every_row_has_the_same_mahalanobis_distance():
    X = np.random.default_rng(0).normal(size=(10, 20))
    X[0] *= 50
    model = pl.fit(X, standardize=False)
    assert np.ptp(np.sum(model.scores**2 / model.eigenvalues, axis=1)) < 1e-6


def test_denoising_keeps_noise_that_moves_all_the_pixels_together():
    rebuilt = functions_of(Chapter.pictures_and_curves)["rebuilt"]
    clean = pl.datasets.digits().drop(columns="digit").to_numpy()
    noisy = clean + np.random.default_rng(0).normal(scale=4, size=(len(clean), 1))
    assert np.sum((rebuilt(noisy, 14) - clean) ** 2) > np.sum((noisy - clean) ** 2)


def test_outliers_that_lie_together_mask_each_other():
    angle, rng = functions_of(Chapter.when_pca_misleads)["angle"], np.random.default_rng(0)
    X = np.vstack([rng.normal([0, 30], size=(3, 2)), rng.normal(scale=[3, 1], size=(50, 2))])
    assert angle(first_direction(X), first_direction(X[1:])) < 5
    assert angle(first_direction(X), first_direction(X[3:])) > 70


def test_a_leak_makes_predictions_look_too_good_in_a_very_wide_table():
    rng, y = np.random.default_rng(0), np.tile([-1, 1], 20)

    def error_on_test_rows(X, fitted):
        T = pl.fit(fitted, k=2, standardize=False).transform(X)
        predictors = np.column_stack([np.ones(len(X)), T])
        slopes = np.linalg.lstsq(predictors[:20], y[:20])[0]
        return np.mean((predictors[20:] @ slopes - y[20:]) ** 2)

    tables = rng.normal(0.1 * y[:, None], size=(5, 40, 1000))
    honest, leaky = np.mean(
        [[error_on_test_rows(X, X[:20]), error_on_test_rows(X, X)] for X in tables], axis=0
    )
    assert leaky < 0.6 * honest


def test_with_few_columns_the_largest_contribution_is_often_a_sound_column():
    iris, is_misled = pl.datasets.iris().drop(columns="species").to_numpy(), []
    for row, column in np.random.default_rng(0).integers(iris.shape, size=(40, 2)):
        typo = iris.copy()
        typo[row, column] += 5 * iris[:, column].std()
        z, E = pl.standardize(typo)[row], pl.fit(typo, k=2, standardize=True).eigenvectors
        is_misled.append(np.argmax((z - z @ E @ E.T) ** 2) != column)
    assert np.mean(is_misled) > 0.15
