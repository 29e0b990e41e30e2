"""What a reader needs of every moving figure: it fits, it can be steered, and it can be read."""

from functools import cache

import numpy as np
import pytest

import pcalearn as pl
from pcalearn import explore
from pcalearn.chapters import Chapter
from pcalearn.stages.iteration import power_step
from tests.browser.gestures import drag, middle, press, swipe
from tests.browser.readout import assert_shows, numbers, readout
from tests.samples import QUIZZES

PHONE = {"width": 390, "has_touch": True, "is_mobile": True}
SCREEN, BAR = 664, 48  # what a phone's browser leaves of its height, and the book's own bar

# Take the first two sliders through their ranges. Gives what was spoiled, and the greatest height.
SWEEP = """(root) => {
  const faults = new Set(), heights = [];
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 4;  // a line's box exceeds its ink
  const look = () => {
    heights.push(root.offsetHeight);
    const picture = root.querySelector("svg"), layer = picture.querySelector("svg") ?? picture;
    const frame = (picture.querySelector("rect") ?? picture).getBoundingClientRect();
    const marks = [...layer.querySelectorAll("text, circle.ink, circle.pc2")]
      .map((mark) => [mark.textContent, mark.getBoundingClientRect()]);
    marks.forEach(([name, box], i) => {
      const beyond = Math.max(frame.left - box.left, box.right - frame.right,
        frame.top - box.top, box.bottom - frame.bottom);
      if (beyond > 2) faults.add(`${name || "a dot"} is clipped`);
      for (const [other, its] of marks.slice(0, i)) {
        if (name && other && overlap(box, its)) faults.add(`${name} covers ${other}`);
      }
    });
  };
  const sweep = ([slider, ...others]) => {
    if (!slider) return look();
    for (let i = 0; i <= 4; i++) {
      slider.value = Number(slider.min) + (slider.max - slider.min) * i / 4;
      slider.dispatchEvent(new Event("input"));
      sweep(others);
    }
  };
  sweep([...root.querySelectorAll("input")].slice(0, 2));
  return [[...faults], Math.max(...heights)];
}"""


@cache
def example(name):
    return getattr(explore, name)()


def place_in_frame(figure, across, down):
    box = figure.locator("rect").first.bounding_box()
    return np.array([box["x"] + across * box["width"], box["y"] + down * box["height"]])


def move_point(figure, row, to):
    start = middle(figure.locator(".draggable circle.ink").nth(row))
    drag(figure, start, by=to - start)


@pytest.mark.parametrize("options", [PHONE, {}], ids=["phone", "desktop"])
def test_every_figure_fits_and_keeps_its_labels_whole_and_apart(show, options):
    for name, figure in zip(explore.__all__, show(*map(example, explore.__all__), **options)):
        if name in ("covariance", "turn_the_axis"):
            figure.scroll_into_view_if_needed()
            for row, corner in enumerate([(0, 0), (1, 1), (0.1, 0)]):
                move_point(figure, row, place_in_frame(figure, *corner))
        faults, height = figure.evaluate(SWEEP)
        assert faults == [] and height <= SCREEN - BAR, name


@pytest.mark.parametrize(
    ("name", "settings"),
    [("flatten", {"Turn": 15, "Tilt": 30}), ("power_iteration", {"Start angle": 127})],
)
def test_labels_that_want_one_place_make_room(show, name, settings):
    (figure,) = show(example(name))
    for label, value in settings.items():
        figure.get_by_label(label).fill(str(value))
    figure.locator("input").evaluate_all("sliders => sliders.forEach((x) => x.remove())")
    assert figure.evaluate(SWEEP)[0] == []


def test_the_tallest_figure_fits_among_the_styles_and_bars_of_the_site(new_page, book):
    page = new_page(typeset=False, **PHONE)
    page.set_viewport_size({"width": 390, "height": SCREEN})
    page.goto(f"{book}/notebooks/{Chapter.projection.notebook}.html")
    page.get_by_label("Flatten").fill("100")
    figure, bar = (page.locator(x).bounding_box() for x in (".pca-figure", ".bd-header-article"))
    assert figure["height"] + bar["height"] <= SCREEN and figure["x"] + figure["width"] <= 390
    to_top = page.get_by_text("Back to top")
    to_top.evaluate("x => x.style.display = 'block'")  # as the theme does on the way up
    assert not to_top.is_visible()
    colors = "texts => new Set(texts.map((x) => getComputedStyle(x).fill)).size"
    assert page.locator(".pca-figure text:not(.strong)").evaluate_all(colors) == 1


@pytest.mark.parametrize(
    ("name", "label", "remark", "count"),
    [
        ("eigenvectors", "Angle of x", "is an eigenvector", 4),
        ("eigenvectors", "Trial value", "is an eigenvalue", 2),
        ("turn_the_axis", "Line’s angle", "This line is PC1", 1),
        ("rotate_loadings", "Angle", "This is varimax", 4),
    ],
)
def test_a_dragged_slider_stops_at_every_value_that_matters(show, name, label, remark, count):
    (figure,) = show(example(name), width=390)
    box, mouse = (
        figure.get_by_label(label, exact=label == "Angle").bounding_box(),
        figure.page.mouse,
    )
    figure.evaluate("""(root) => {
      window.said = [];
      root.addEventListener("input", () => said.push(root.lastChild.textContent));
    }""")
    mouse.move(box["x"] + 1, box["y"] + 15)
    mouse.down()
    mouse.move(box["x"] + box["width"], box["y"] + 15, steps=int(box["width"] / 3))
    is_found = [remark in text for text in figure.page.evaluate("said")]
    assert np.sum(np.diff([0, *is_found]) == 1) == count


def test_a_finger_or_a_key_takes_one_step_and_can_leave_a_stop(show):
    digit, turn = show(example("rebuild_digit"), example("turn_the_axis"), **PHONE)
    for name, k in [("Decrease", 1), ("Decrease", 0), ("Decrease", 0), ("Increase", 1)]:
        digit.get_by_role("button", name=name).tap()
        assert_shows(digit, {"k": k})
    press(turn, "Best angle")
    for key, angle in [("Left", 36), ("Right", np.degrees(np.arctan(3 / 4))), ("Right", 38)]:
        turn.get_by_label("Line’s angle").press(f"Arrow{key}")
        assert_shows(turn, {"angle": angle})


def test_a_finger_turns_x_from_where_it_hides_nothing(show):
    (figure,) = show(example("eigenvectors"), **PHONE)
    origin, handle = (middle(figure.locator(x).first) for x in ("svg", "circle.gray"))
    assert origin[0] - handle[0] > 100 and middle(figure.locator("circle.ring"))[0] > origin[0]
    swipe(figure, handle, by=(0, origin[0] - handle[0]))
    assert_shows(figure, {"x": [0.5**0.5] * 2, "Ax": [3 * 0.5**0.5] * 2})


def test_points_at_one_height_have_no_covariance_in_any_units(show):
    (figure,) = show(explore.covariance([[1, 1.55], [2, 1.72], [4, 1.9]]))
    for row in range(3):
        move_point(figure, row, place_in_frame(figure, 0.2 + 0.3 * row, 0.55))
    for key in ["ArrowUp"] * 3 + ["ArrowDown"] * 3:
        figure.page.keyboard.press(key)
    for units in ("as given", "converted", "z-scores"):
        figure.get_by_label("Units").select_option(label=units)
        assert [readout(figure)[x] for x in ("covariance", "correlation r")] == ["0.000", "none"]
        assert max(map(len, figure.locator(".tick").all_text_contents())) <= 5


def test_the_line_can_be_grabbed_beside_a_point_and_the_point_on_the_line(show):
    (figure,) = show(example("turn_the_axis"))
    press(figure, "Best angle")  # which passes through A
    a = middle(figure.locator("circle.ink").first)
    drag(figure, a + np.array([12, -9]), by=(0, -40))
    assert numbers(readout(figure)["row A"]) == [3, 3] and numbers(readout(figure)["angle"])[0] < 30
    press(figure, "Best angle")
    drag(figure, a + np.array([4, -3]), by=(0, -40))
    assert numbers(readout(figure)["row A"])[1] > 5


def test_a_new_eigenvalue_leaves_x_in_place_and_the_steps_go_on(show):
    (figure,) = show(example("power_iteration"))
    C = pl.covariance(QUIZZES)
    E, x = pl.eigenpairs(C).vectors, power_step(C, np.array([0.0, 1.0]))
    press(figure, "Step")
    figure.get_by_label("Eigenvalue").fill("52")
    assert_shows(figure, {"step": 1, "x": x})
    step = figure.get_by_role("button", name="Step", exact=True)
    step.evaluate("button => { for (let i = 0; i < 40; i++) button.click() }")
    x = np.linalg.matrix_power(E * [54, 52] @ E.T, 40) @ x
    assert_shows(figure, {"step": 41, "x": x / np.linalg.norm(x)})
    figure.get_by_label("Start angle").fill("0")
    assert_shows(figure, {"step": 0, "x": [1, 0]})
