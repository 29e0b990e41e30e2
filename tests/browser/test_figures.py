"""Drive each moving figure, and hold its read-out against the package."""

import re

import numpy as np
import pandas as pd
import pytest

import pcalearn as pl
from pcalearn import explore
from pcalearn.stages.iteration import power_step
from tests.browser.gestures import drag, middle, press, swipe
from tests.browser.readout import assert_shows, numbers, readout
from tests.samples import QUIZZES, W


def with_row(X, row, figure, name):
    """X, with one row moved to where the figure says that it now is."""
    moved = X.copy()
    moved[row] = numbers(readout(figure)[f"row {name}"])
    assert (moved[row] != X[row]).all()
    return moved


@pytest.mark.parametrize(
    ("gesture", "options"),
    [(drag, {}), (swipe, {"width": 375, "has_touch": True, "is_mobile": True})],
)
def test_covariance_follows_a_point_and_the_units(show, gesture, options):
    (figure,) = show(explore.covariance(units={"a": 5, "b": 0.3}), **options)
    gesture(figure, middle(figure.locator("circle.ink").nth(1)), by=(90, 70))
    X = with_row(QUIZZES, 1, figure, "B")
    assert X[1, 0] > 12 and X[1, 1] < 8
    assert figure.locator("polygon.negative.dashed").count() == np.sum(pl.center(X).prod(1) < 0) > 0
    tables = {"as given": X, "converted": X * [5, 0.3], "z-scores": pl.standardize(X)}
    for units, table in tables.items():
        figure.get_by_label("Units").select_option(label=units)
        expected = {"covariance": pl.covariance(table), "correlation r": pl.correlation(X)}
        assert_shows(figure, {name: matrix[0, 1] for name, matrix in expected.items()})


def assert_turned(figure, X, degrees):
    kept, error = (pl.variance_along(X, u) for u in pl.rotation(degrees).T)
    total = np.trace(pl.covariance(X))
    assert_shows(
        figure, {"angle": degrees, "variance kept": kept, "error left": error, "sum": total}
    )


def test_turn_the_axis_by_keyboard_with_own_data(show):
    (figure,) = show(explore.turn_the_axis(W))
    for key in ["Tab", "Space", "ArrowUp", "ArrowUp", "ArrowRight", "Tab", "Home", "ArrowRight"]:
        figure.page.keyboard.press(key)
    X = with_row(W, 1, figure, "1")
    assert_turned(figure, X, 1)
    figure.page.keyboard.press("Tab")
    figure.page.keyboard.press("Enter")  # Best angle
    x, y = pl.fit(X, standardize=False).eigenvectors[:, 0]
    assert_turned(figure, X, np.degrees(np.arctan2(y, x)))
    assert "This line is PC1" in figure.get_by_role("status").inner_text()


def test_two_on_a_page_move_separately(show):
    first, second = show(explore.turn_the_axis(), explore.turn_the_axis(W))
    first.get_by_label("Line’s angle").fill("90")
    drag(first, middle(first.locator("polyline.pc1").first) + np.array([0, -120]), by=(60, 0))
    (degrees,) = numbers(readout(first)["angle"])
    assert 55 < degrees < 75
    assert_turned(first, QUIZZES, degrees)
    assert_turned(second, W, 110)
    press(first, "Reset")
    assert_turned(first, QUIZZES, 110)


@pytest.mark.parametrize("A", [[[2, 1], [1, 2]], [[36, 24], [24, 22]], [[0.3, -1], [-1, -0.7]]])
def test_eigenvectors(show, A):
    (figure,) = show(explore.eigenvectors(A))
    figure.get_by_label("Angle of x").fill("200")
    x, (value,) = pl.rotation(200)[:, 0], numbers(readout(figure)["λ"])
    determinant = np.polyval(np.array(pl.characteristic_polynomial(A), float), value)
    assert_shows(figure, {"x": x, "Ax": A @ x, "det(A − λI)": determinant})
    assert "eigen" not in figure.get_by_role("status").inner_text()
    values, E = pl.eigenpairs(A)
    for value, e in zip(values, E.T):
        figure.get_by_label("Angle of x").fill(f"{np.degrees(np.arctan2(e[1], e[0])) % 360:.0f}")
        slide = "(slider, x) => { slider.value = x; slider.dispatchEvent(new Event('input')) }"
        figure.get_by_label("Trial value").evaluate(slide, value)
        assert_shows(figure, {"x": e, "Ax": value * e, "λ": value, "det(A − λI)": 0})
        remarks = figure.get_by_role("status").inner_text()
        assert "x is an eigenvector" in remarks and "is an eigenvalue" in remarks


def test_power_iteration(show):
    (figure,) = show(explore.power_iteration())
    E = pl.eigenpairs(pl.covariance(QUIZZES)).vectors
    for second in (4, 45):
        figure.get_by_label("Eigenvalue").fill(str(second))
        press(figure, "Back to step 0")
        C, x = E * [54, second] @ E.T, np.array([0.0, 1.0])
        for step in (1, 2, 3):
            press(figure, "Step")
            x = power_step(C, x)
            gap = np.degrees(np.arccos(x @ E[:, 0]))
            length = np.linalg.norm(C @ x)
            assert_shows(
                figure, {"step": step, "x": x, "length of Cx": length, "angle from e₁": gap}
            )
    drag(figure, middle(figure.locator("circle.hollow")), by=(-90, 90))
    assert 150 < int(figure.get_by_label("Start angle").input_value()) < 200


@pytest.mark.parametrize("standardize", [True, False])
def test_flatten(show, standardize):
    table = pl.datasets.penguins()[["bill_length_mm", "bill_depth_mm", "flipper_length_mm"]]
    (figure,) = show(explore.flatten(table, standardize=standardize))
    Z = (pl.standardize if standardize else pl.center)(table.dropna())
    values = pl.fit(Z, standardize=False).eigenvalues
    figure.get_by_label("Turn").fill("100")
    figure.get_by_label("Tilt").fill("10")
    drag(figure, middle(figure.locator("svg").first), by=(40, 30))
    turn, tilt = np.radians(numbers(readout(figure)["turn, tilt"]))
    assert turn < np.radians(100) and tilt > np.radians(10)
    eye = [np.cos(tilt) * np.cos(turn), np.cos(tilt) * np.sin(turn), np.sin(tilt)]
    assert_shows(figure, {"seen from here": values.sum() - pl.variance_along(Z, eye)})
    press(figure, "Face the plane")
    assert_shows(figure, {"seen from here": values[:2].sum(), "squared error ÷ (n − 1)": 0})
    press(figure, "Edge on")
    figure.get_by_label("Flatten").fill("100")
    assert_shows(figure, {"seen from here": values[0], "squared error ÷ (n − 1)": values[2]})


def test_rebuild_digit(show):
    (figure,) = show(explore.rebuild_digit())
    X = pl.datasets.digits().drop(columns="digit").to_numpy()
    figure.get_by_label("Picture").select_option(label="row 7")
    for k in (1, 12, 61):
        figure.get_by_label("Components, k").fill(str(k))
        model = pl.fit(X, k, standardize=False)
        missing = X[7] - model.inverse_transform(model.scores[7])
        expected = {
            "score on the newest PC": model.scores[7, -1],
            "typical error in a pixel": np.sqrt(np.mean(missing**2)),
            "kept in the whole table": 100 * model.explained.sum(),
        }
        assert_shows(figure, expected)


def test_a_still_picture_stands_in_without_scripts(show):
    figures = [getattr(explore, name)() for name in explore.__all__]
    for place, figure in zip(show(*figures, java_script_enabled=False), figures, strict=True):
        assert place.get_by_alt_text(figure.description).bounding_box()["height"] > 50
        assert place.locator("svg, input, button").count() == 0


def test_names_stay_text(show):
    names = ['<b>"$x$"</b>', "</script><img src=x>"]
    (figure,) = show(explore.covariance(pd.DataFrame(W, columns=names, index=[*names, "&", "'"])))
    assert set(names) <= set(figure.locator("text").all_text_contents())
    assert figure.page.locator("b, img").count() == 0


@pytest.mark.parametrize(
    "make",
    [
        lambda: explore.covariance([[1, 5], [2, 5]]),
        lambda: explore.covariance(W * 1e-12),
        lambda: explore.turn_the_axis([[1, 1], [1, 1]]),
        lambda: explore.turn_the_axis(W + 1e9),
        lambda: explore.eigenvectors(np.zeros((2, 2))),
        lambda: explore.power_iteration([[1, 0], [0, 0]]),
        lambda: explore.power_iteration(np.eye(2)),
        lambda: explore.flatten(np.outer([1, 2, 4], [1, 2, 0])),
        lambda: explore.rebuild_digit(np.eye(2, 6), shape=(2, 3)),
    ],
)
def test_awkward_data_draws_only_real_numbers(show, make):
    (figure,) = show(make())
    for button in figure.get_by_role("button").all():
        button.click()
        assert not {"NaN", "Infinity", "undefined"} & set(re.findall(r"\w+", figure.inner_html()))
