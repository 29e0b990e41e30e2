"""The methods that the last three chapters build, held against SciPy and scikit-learn."""

from functools import cache
from types import SimpleNamespace

import numpy as np
import pytest
from scipy import optimize, stats
from sklearn.decomposition import PCA, KernelPCA
from sklearn.manifold import TSNE, Isomap, trustworthiness

from pcalearn.chapters import Chapter
from tests.chapters import lesson


@cache
def after(chapter):
    """The names that a lesson leaves behind, and its prose. The figures are not drawn."""
    cells, names = lesson(chapter.notebook), {}
    with np.printoptions():
        for cell in cells:
            if cell.cell_type == "code" and "image" not in cell.metadata.get("mystnb", {}):
                exec(cell.source, names)
    prose = " ".join(cell.source for cell in cells if cell.cell_type == "markdown")
    return SimpleNamespace(**names, prose=prose)


@pytest.fixture
def gaps():
    return after(Chapter.odd_rows_and_empty_cells)


@pytest.fixture
def roads():
    return after(Chapter.other_roads)


@pytest.fixture
def curves():
    return after(Chapter.distances_to_curves)


def assert_same_but_for_signs(ours, theirs, atol=1e-8):
    np.testing.assert_allclose(ours * np.sign(np.sum(ours * theirs, axis=0)), theirs, atol=atol)


def test_the_limits_are_those_of_chi_squared(gaps):
    all_but_one = gaps.fit(gaps.sea, k=11, standardize=False)
    exact = stats.chi2.ppf(0.99, [11, 1]) * [1, all_but_one.all_eigenvalues[-1]]
    np.testing.assert_allclose(gaps.limits(all_but_one), exact, rtol=0.02)


def test_the_years_beyond_the_limits_are_those_that_the_figure_names(gaps):
    beyond = gaps.years > gaps.limits(gaps.of_typo)
    assert list(beyond.index[beyond["t_squared"]]) == [1983, 1997, 1998]
    assert list(beyond.index[beyond["residual"]]) == [1990]


@pytest.mark.parametrize("standardize", [False, True])
def test_filling_restores_a_table_that_lies_in_a_plane(gaps, standardize):
    rng = np.random.default_rng(0)
    flat = rng.normal(size=(40, 2)) @ rng.normal(size=(2, 8)) + np.arange(8)
    is_gap = rng.random(flat.shape) < 0.1
    result = gaps.filled(np.where(is_gap, np.nan, flat), 2, 300, standardize)
    np.testing.assert_allclose(result, flat, atol=1e-4)
    assert np.array_equal(result[~is_gap], flat[~is_gap])


@pytest.mark.parametrize("k", [1, 2, 5])
def test_probabilistic_pca_is_scikit_learns(roads, k):
    theirs, (W, noise) = PCA(k).fit(roads.wine), roads.probabilistic_pca(roads.R, k)
    assert noise == pytest.approx(theirs.noise_variance_)
    np.testing.assert_allclose(roads.implied_covariance(W, noise), theirs.get_covariance())


def test_the_quoted_noise_is_scikit_learns(roads):
    assert f"their mean, {PCA(2).fit(roads.wine).noise_variance_:.3f}." in roads.prose


def test_the_negative_log_likelihood_is_scipys_rescaled(roads):
    W, (n, m) = np.random.default_rng(0).normal(size=(13, 2)), roads.wine.shape
    bell = stats.multivariate_normal(cov=roads.implied_covariance(W, 0.7))
    expected = -2 * bell.logpdf(roads.wine).mean() - m * np.log(2 * np.pi)
    assert roads.negative_log_likelihood(W, 0.7, roads.R * (n - 1) / n) == pytest.approx(expected)


def test_training_steps_against_the_true_gradient(roads):
    def weights(steps):
        return np.concatenate([x.ravel() for x in roads.train(roads.wine, 2, 1, steps=steps)[:2]])

    def loss(both):
        A, B = both[:26].reshape(13, 2), both[26:].reshape(2, 13)
        return np.sum((roads.wine @ A @ B - roads.wine) ** 2) / 177

    slopes = optimize.approx_fprime(weights(0), loss)
    np.testing.assert_allclose(weights(0) - weights(1), slopes, atol=1e-5)


def test_classical_scaling_of_straight_lines_is_pca(curves):
    ours = curves.classical_scaling(curves.distances(curves.wine), 5)
    assert_same_but_for_signs(ours, PCA(5).fit_transform(curves.wine))


@pytest.mark.parametrize("width", [1, 2, 5, 10, 100])
def test_kernel_pca_is_scikit_learns(curves, width):
    theirs = KernelPCA(3, kernel="rbf", gamma=1 / (2 * width**2), eigen_solver="dense")
    ours = curves.kernel_pca(curves.spiral, 3, width)
    assert_same_but_for_signs(ours, theirs.fit_transform(curves.spiral))


def test_the_quoted_eigenvalues_are_scikit_learns(curves):
    values = KernelPCA(3, kernel="rbf", gamma=1 / 50).fit(curves.spiral).eigenvalues_
    assert "{:.2f}, {:.2f} and {:.2f}".format(*values) in curves.prose


def test_a_very_wide_kernel_gives_pca_on_a_smaller_scale(curves):
    ours = 1000 * curves.kernel_pca(curves.spiral, 2, width=1000)
    assert_same_but_for_signs(ours, PCA(2).fit_transform(curves.spiral), atol=0.01)


def test_the_unrolled_spiral_is_scikit_learns_isomap(curves):
    theirs = Isomap(n_neighbors=None, radius=2, eigen_solver="dense")
    assert_same_but_for_signs(curves.unrolled, theirs.fit_transform(curves.spiral))


def test_the_bare_tsne_keeps_neighbors_about_as_well_as_the_real_one(curves):
    pages = curves.by_pca, curves.by_tsne, TSNE(random_state=0).fit_transform(curves.pixels)
    by_pca, bare, real = (trustworthiness(curves.pixels, page) for page in pages)
    assert by_pca + 0.1 < bare == pytest.approx(real, abs=0.02)


def test_both_tsnes_lose_the_sizes_and_the_gaps(curves):
    def width_and_gap(page):
        """The loose group's, as multiples of the tight ones'."""
        groups = page.reshape(3, -1, 2)
        widths = np.linalg.norm(groups.std(axis=1), axis=1)
        apart = curves.distances(groups.mean(axis=1))
        return np.array([widths[2] / widths[:2].mean(), apart[2, :2].min() / apart[0, 1]])

    assert all(width_and_gap(curves.three) > 5)
    assert all(width_and_gap(curves.bare_tsne(curves.three)) < 1.5)
    assert all(width_and_gap(TSNE(random_state=0).fit_transform(curves.three)) < 2)
