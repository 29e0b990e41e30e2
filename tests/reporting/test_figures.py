"""A report's figures, read back from their SVG."""

import re
from itertools import combinations
from xml.etree import ElementTree

import matplotlib.image
import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

from pcalearn import datasets, fit, report
from pcalearn.drawing.chart import text_width
from pcalearn.drawing.colors import SLATE
from pcalearn.drawing.figure import WIDTH, Words
from pcalearn.drawing.labels import crossings, free_places

STATES, WINE = datasets.state_crime(), report(datasets.wine())


def parts(figure, name):
    return list(ElementTree.fromstring(figure.svg).iterfind(f"{{*}}{name}"))


def texts(figure):
    return [text.text for text in parts(figure, "text")]


def dots(figure):
    """The places of the rows, upward, in a figure that has no groups."""
    (path,) = (x.get("d") for x in parts(figure, "path") if x.get("fill") == SLATE)
    return np.array(re.findall(r"M([\d.]+),([\d.]+)", path), dtype=float) * [1, -1]


def survey(m, name):
    rng = np.random.default_rng(0)
    X = rng.normal(size=(80, 4)) @ rng.normal(size=(4, m)) + rng.normal(size=(80, m))
    return pd.DataFrame(X, columns=[name.format(j + 1) for j in range(m)])


def test_the_score_plot_shows_any_two_components_to_one_scale():
    figure = report(STATES, 1).showing((4, 1), names=True).figures["scores"]
    drawn, T = dots(figure), fit(STATES).scores[:, [3, 0]]
    drawn -= drawn.mean(axis=0)
    assert_allclose(drawn, T * drawn.std() / T.std(), atol=0.5)
    assert {*STATES.index, f"PC4 ({fit(STATES).explained[3]:.1%}, not kept)"} <= {*texts(figure)}


@pytest.mark.parametrize("rotate", [None, "promax"])
def test_a_biplot_s_points_times_its_arrows_rebuild_the_table(rotate):
    result = report(STATES, 2, rotate=rotate)
    figure = result.figures["biplot"]
    shafts = [x.get("points") for x in parts(figure, "polyline") if x.get("stroke-width") == "1.1"]
    starts, ends = (
        np.array([re.split("[ ,]", x) for x in shafts], float).reshape(-1, 2, 2).T.swapaxes(0, 1)
    )
    ways = (ends - starts).T * [1, -1]
    products = (dots(figure) - dots(figure).mean(axis=0)) @ ways.T
    rebuilt = result.model.scores @ result.model.eigenvectors.T
    assert min(np.corrcoef(a, b)[0, 1] for a, b in zip(products.T, rebuilt.T)) > 0.999


@pytest.mark.parametrize("seed", range(5))
def test_a_name_is_nearest_its_own_arrow_and_no_leaders_cross(seed):
    rng = np.random.default_rng(seed)
    # A fan, since a tip that others surround may have no such place.
    tips = np.column_stack([rng.uniform(330, 345, 4), 180 + 10 * rng.permutation(4)])
    sizes = np.tile([60, 11.5], (4, 1))
    frame, origin = np.array([[0, 0], [480, 400]]), np.array([200, 200])
    places, _ = free_places(tips, sizes, np.empty((0, 4)), frame, origin)
    low, high = places - sizes / 2, places + sizes / 2
    ends = tips.clip(low, high)
    for i, tip in enumerate(tips):
        assert np.linalg.norm(tips - tips.clip(low[i], high[i]), axis=1).argmin() == i
        assert not crossings(tip, ends[[i]], tips, ends).any()


def test_the_legend_and_the_key_are_inside_the_figure():
    written = " ".join(texts(WINE.showing(ellipses=True, names=True).figures["biplot"]))
    for words in ["cultivar A B C", "Ellipse: about 95%", "loadings × ", "15 outermost of 178"]:
        assert words in written
    assert {"Parallel analysis", "Kaiser’s rule", "kept"} <= {*texts(WINE.figures["scree"])}


def test_the_notes_can_move_from_the_figure_to_its_caption():
    result = WINE.showing(ellipses=True, notes=False)
    written = " ".join(texts(result.figures["biplot"]))
    assert "cultivar A B C" in written and not re.search("Ellipse|loadings", written)
    assert re.search("<figcaption>Biplot[^<]*Ellipse: about 95%[^<]*loadings × ", result.html())


@pytest.mark.parametrize(
    ("table", "said"),
    [
        (survey(25, "Q{}"), [f" Q{j} " for j in range(1, 26)]),
        (survey(8, "How often do you feel that item {} fits?"), ["8:\xa0How often do you feel"]),
        (survey(50, "Q{}"), ["30 longest of 50 arrows"]),
        (survey(4, "Q{}").assign(flat=1), ["No arrow, since both loadings are 0: flat."]),
    ],
)
def test_every_arrow_is_named_or_said_to_be_missing(table, said):
    figure = report(table).figures["biplot"]
    assert all(words in f"{' '.join(texts(figure))} " for words in said)
    boxes = []
    for x in (x for x in figure.shapes if isinstance(x, Words) and not x.is_upward):
        width = text_width(x.text.strip(), x.size)
        left = x.x - width * {"start": 0, "middle": 0.5, "end": 1}[x.anchor]
        assert 0 <= left <= WIDTH - width and 0 < x.y < figure.height
        boxes.append((np.array([left + width / 2, x.y]), np.array([width, x.size]) / 2))
    assert all((abs(a - b) >= p + q - 1).any() for (a, p), (b, q) in combinations(boxes, 2))


@pytest.mark.parametrize(
    ("name", "is_written"),
    [("2024/03/01 1:{:02}:07 PM GMT+1", False), ("a rather long name for pupil {}", True)],
)
def test_rows_are_named_by_default_only_if_the_cut_names_tell_them_apart(name, is_written):
    result = report(survey(4, "q{}")[:12].rename(index=name.format))
    assert any("…" in x for x in texts(result.figures["scores"])) == is_written
    assert any("…" in x for x in texts(result.showing(names=True).figures["scores"]))


def test_colors_follow_their_rows_past_the_dropped_ones():
    penguins = datasets.penguins()
    by_name = report(penguins, missing="drop", color="sex").figures["scores"]
    by_values = report(penguins, missing="drop", color=penguins["sex"][::-1]).figures["scores"]
    assert by_name.svg == by_values.svg and "(not given)" in texts(by_name)
    by_mass = report(penguins, missing="drop", color="body_mass_g").figures["scores"]
    assert "2700 to under 3475" in texts(by_mass)


@pytest.mark.parametrize("pair", [(1, 1), (0, 1), (1, 14), (1, 2, 3), (1.5, 2)])
def test_a_pair_that_is_not_there_is_refused(pair):
    with pytest.raises(ValueError, match="component"):
        WINE.showing(pair)


def test_a_figure_saves_as_svg_and_as_png_but_never_over_a_file(tmp_path):
    figure = WINE.figures["biplot"]
    for name in ("a.svg", "a.png"):
        figure.save(tmp_path / name)
        with pytest.raises(FileExistsError):
            WINE.figures["scree"].save(tmp_path / name)
    assert (tmp_path / "a.svg").read_text(encoding="utf-8") == figure.svg
    pixels = matplotlib.image.imread(tmp_path / "a.png")
    assert pixels.shape[1] == 2200 and pixels[-300:, :, :3].min() < 0.3  # the key's ink
    with pytest.raises(ValueError, match=r"\.svg, \.png"):
        figure.save(tmp_path / "a.gif")


def test_a_long_table_makes_no_long_figure_and_says_why():
    figure = report(np.random.default_rng(0).normal(size=(100_000, 3))).figures["scores"]
    assert len(figure.svg) < 1_500_000 and "would overlap" in " ".join(texts(figure))
