import matplotlib
import numpy as np
import pytest
from numpy.testing import assert_allclose

from pcalearn import center, datasets, fit, plots
from pcalearn.drawing.rows import circle
from tests.samples import QUIZZES

AXES = ("across", "up")


def texts(ax):
    return [text.get_text() for text in ax.texts]


def test_points_are_named_and_to_scale():
    before = dict(matplotlib.rcParams)
    ax = plots.points(datasets.quizzes(), names="ABCDE")
    assert_allclose(ax.collections[0].get_offsets(), QUIZZES)
    assert (ax.get_xlabel(), ax.get_aspect(), texts(ax)) == ("quiz_1", 1, list("ABCDE"))
    assert dict(matplotlib.rcParams) == before


def test_pairs_draws_each_pair_once():
    iris = datasets.iris().iloc[:, :4]
    axes = plots.pairs(iris)
    assert len({frozenset([ax.get_xlabel(), ax.get_ylabel()]) for ax in axes}) == len(axes) == 6
    for ax in axes:
        assert_allclose(ax.collections[0].get_offsets(), iris[[ax.get_xlabel(), ax.get_ylabel()]])


def test_strips_and_deviations():
    strips = plots.strips(QUIZZES, AXES, "marks").collections
    assert_allclose([strip.get_offsets()[:, 0] for strip in strips], QUIZZES.T)
    ax = plots.deviations(QUIZZES[:, 0], "ABCDE", "marks")
    assert texts(ax) == ["−9", "−2", "+1", "+3", "+7", "mean 12"]


def test_points_3d():
    X = datasets.iris().iloc[:, :3]
    assert_allclose(np.transpose(plots.points_3d(X, "abc").collections[0]._offsets3d), X)


def test_signed_areas_add_up_to_the_covariance():
    X = np.array([[0, 0], [2, 5], [4, 1], [6, 6]])
    patches = plots.rectangles(X, AXES).patches
    areas = np.array([patch.get_width() * patch.get_height() for patch in patches])
    assert areas.sum() / 3 == pytest.approx(np.cov(X.T)[0, 1])
    assert [bool(patch.get_hatch()) for patch in patches] == list(areas < 0)


def test_shadows_fall_at_right_angles():
    ax = plots.plane(12)
    plots.shadows(ax, center(QUIZZES), [4, 3])
    assert_allclose(ax.lines[-1].get_xydata(), np.outer([-11.4, -2.8, 3.8, 3, 7.4], [0.8, 0.6]))
    assert_allclose([tie[0] for tie in ax.collections[0].get_segments()], center(QUIZZES))


def test_component_arrows_start_at_the_mean():
    ax = plots.points(QUIZZES)
    plots.components(ax, fit(QUIZZES, standardize=False), deviations=1)
    arrow, label = ax.texts[2:]
    assert_allclose([arrow.xyann, arrow.xy], [[12, 10], [10.8, 11.6]])
    assert (label.get_text(), label.get_color()) == ("PC2", plots.PC2)


def test_curves_bars_and_matrix_draw_their_numbers():
    ax = plots.curves([1, 2], {"a": [3, 4], "b": [5, 6]}, AXES, log=True)
    assert [list(line.get_ydata()) for line in ax.lines] == [[3, 4], [5, 6]]
    assert ax.get_yscale() == "log"
    assert [bar.get_width() for bar in plots.bars({"a": 2, "b": -1}, "x").patches] == [2, -1]
    assert texts(plots.matrix([[1, -1e-17], [-0.5, 2]])) == ["1.00", "0.00", "−0.50", "2.00"]
    assert_allclose(np.linalg.norm(circle(), axis=1), 1)


def test_images_share_one_scale():
    X = datasets.digits().iloc[:3, :64].to_numpy()
    grid = plots.images({"original": X, "faint": X / 2})
    assert_allclose(grid[1, 2].images[0].get_array(), X[2].reshape(8, 8) / 2)
    assert {ax.images[0].get_clim() for ax in grid.flat} == {(0, 16)}
    with pytest.raises(ValueError, match="20 pictures"):
        plots.images({"all": np.ones((21, 64))})
