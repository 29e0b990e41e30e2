"""The scree plot, the score plot and the biplot, as a report and the book's pages show them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from pcalearn.drawing.biplot import longest_arrows, stretch_for
from pcalearn.drawing.chart import Chart, marker, plane
from pcalearn.drawing.colors import GRAY, LINE_COLORS, SLATE
from pcalearn.drawing.figure import Figure, Line, Marks
from pcalearn.drawing.groups import NOT_GIVEN, Groups
from pcalearn.drawing.labels import shortened
from pcalearn.drawing.rows import ELLIPSE_SHARE, FEWEST_IN_ELLIPSE, ellipses_of, rows_to_name
from pcalearn.inputs import Array

MOST_IN_SCREE = 25  # the rest are a flat tail, unless k is among them
MOST_ARROWS = 30  # a questionnaire's worth; more cannot be told apart even by numbers
MOST_LETTERS, MOST_LETTERS_IN_ALL = 24, 170  # past these, names would hide the arrows
MOST_MARKS = 5000  # a mark for each of more rows would make a file of megabytes
FEW_ROWS = 30  # so many names fit on a score plot without hiding it
MOST_LETTERS_IN_A_ROW_NAME = 20  # a longer name would cover its neighbors
DASHES = [(6, 3), (2, 2), (8, 3, 2, 3), (12, 4)]
ORIGIN, SAMPLE_LINE = np.zeros((1, 2)), np.array([[-10.0, 0], [10, 0]])


class Dots(NamedTuple):
    """How to show the rows. With no `names`, none is written."""

    groups: Groups | None = None
    names: Sequence[str] = ()
    has_ellipses: bool = False


def scree(eigenvalues: Array, k: int, thresholds: Mapping[str, Array]) -> Figure:
    """A figure of the eigenvalues, with the first k marked, and each rule's thresholds."""
    count = min(len(eigenvalues), max(MOST_IN_SCREE, k + 3))
    lines = {
        name: np.column_stack([np.arange(1, len(heights) + 1), heights])[:count]
        for name, heights in {"": eigenvalues, **thresholds}.items()
    }
    top = 1.06 * max(np.nanmax(points[:, 1]) for points in lines.values())
    description = f"Scree plot: the eigenvalues, largest first, with {k} kept."
    axes = "component", "eigenvalue (variance)"
    chart = Chart(description, axes, (0.5, 0), (count + 0.5, top), 240, counts_across=True)
    values = chart.pixels(lines.pop(""))
    entries: list[tuple[Line | Marks, str]] = [(Marks(ORIGIN, marker(0, 4)), "kept")]
    if k < count:
        entries.append((Marks(ORIGIN, marker(3, 2.8), GRAY), "not kept"))
    for (name, points), color, dashes in zip(lines.items(), LINE_COLORS, DASHES):
        chart.add(Line(chart.pixels(points[np.isfinite(points[:, 1])]), color, 1.4, dashes))
        entries.append((Line(SAMPLE_LINE, color, 1.4, dashes), name))
    chart.add(Line(values), Marks(values[:k], marker(0, 4)))
    chart.add(Marks(values[k:], marker(3, 2.8), GRAY))
    chart.legend(entries)
    if thresholds:
        chart.notes.append(
            "A rule keeps components from the left, for as long as they lie above its line."
        )
    if count < len(eigenvalues):
        chart.notes.append(f"These are the first {count} of {len(eigenvalues):,} components.")
    return chart.finished()


def score_plot(scores: Array, axes: Sequence[str], dots: Dots, remark: str = "") -> Figure:
    """A figure with each row as a point, on two components."""
    outlines = outlines_of(scores, dots)
    description = f"Score plot: {len(scores):,} rows on {axes[0]} and {axes[1]}."
    chart = plane(description, axes, np.vstack([scores, *outlines.values()]), margin=0.06)
    draw_rows(chart, scores, dots, outlines, opacity=0.8)
    name_rows(chart, scores, dots.names)
    chart.notes.append(f"Points: the rows’ scores, with both axes to one scale. {remark}")
    return chart.finished()


def biplot(
    points: Array, loadings: Array, variables: Sequence[str], axes: Sequence[str], dots: Dots,
    remark: str = "",
) -> Figure:  # fmt: skip
    """A figure with the variables as arrows, and any rows as points: scores of variance 1."""
    stretch = stretch_for(loadings) if len(points) else 1
    tips, outlines = stretch * loadings, outlines_of(points, dots)
    description = f"Biplot: each variable as an arrow, on {axes[0]} and {axes[1]}."
    room = tips * [1.2, 1]  # for a short name ahead of an arrow that points sideways
    chart = plane(description, axes, np.vstack([points, room, *outlines.values()]), margin=0.12)
    if len(points):
        draw_rows(chart, points, dots, outlines, opacity=0.5 if len(points) < 500 else 0.25)
        scales = f"Points: scores, scaled to variance 1. Arrows: loadings × {stretch:g}."
        chart.notes.append(f"{scales} {remark}")
    else:
        chart.notes.append("Arrows: loadings. A matrix has no rows, so there are no points.")
    draw_arrows(chart, tips, variables)
    name_rows(chart, points, dots.names)
    return chart.finished()


def outlines_of(points: Array, dots: Dots) -> dict[int, Array]:
    """The outline of each group that is to have one, under the group's position."""
    if not dots.has_ellipses:
        return {}
    codes = dots.groups.codes if dots.groups else np.zeros(len(points), dtype=int)
    outlines = ellipses_of(points, codes, ELLIPSE_SHARE)
    names = dots.groups.names if dots.groups else [""]
    return {code: outline for code, outline in outlines.items() if names[code] != NOT_GIVEN}


def draw_rows(
    chart: Chart, points: Array, dots: Dots, outlines: Mapping[int, Array], opacity: float
) -> None:
    """Draw a mark for each row, and the ellipses, and explain them under the chart."""
    n, groups = len(points), dots.groups
    codes, colors = (groups.codes, groups.colors) if groups else (np.zeros(n, dtype=int), [SLATE])
    size = float(np.clip(9 / n**0.22, 1.3, 4))  # the more rows, the smaller their marks
    # Rows of one group that fall on the same spot are drawn once. Spots are so many pixels wide.
    grain = 0.1 if n <= MOST_MARKS else 2
    spots = np.column_stack([np.round(chart.pixels(points) / grain), codes]).astype(np.int64)
    _, firsts = np.unique(spots @ [2**40, 2**20, 1], return_index=True)  # quicker than axis=0
    spots = spots[np.sort(firsts)]
    rounds = 1 + min(n // 200, 7)  # the groups take turns, or the last would bury the others
    for dealt in (spots[start::rounds] for start in range(rounds)):
        for code in np.unique(dealt[:, 2]):
            centers = grain * dealt[dealt[:, 2] == code, :2].astype(float)
            chart.add(Marks(centers, marker(code, size), colors[code], opacity))
    chart.add(*(Line(chart.pixels(x), colors[code], 1.5) for code, x in outlines.items()))
    if groups:
        chart.key(f"Color and shape: {shortened(groups.title, 120)}")
        samples = [Marks(ORIGIN, marker(i, 4), colors[i]) for i in range(len(groups.names))]
        chart.legend([(x, shortened(name, 50)) for x, name in zip(samples, groups.names)])
    if n > MOST_MARKS:
        chart.notes.append(f"Of the {n:,} rows, those that would overlap are drawn as one.")
    if dots.has_ellipses:
        whose = "a group’s" if groups else "the"
        chart.notes.append(
            f"Ellipse: about {ELLIPSE_SHARE:.0%} of {whose} rows, if they are normally distributed."
        )
        if np.bincount(codes).min() < FEWEST_IN_ELLIPSE:
            chart.notes.append(f"A group of under {FEWEST_IN_ELLIPSE} rows has no ellipse.")


def are_worth_writing(names: Sequence[str]) -> bool:
    """Are the rows' names few, and still as distinct when cut to fit? Timestamps are not."""
    written = {shortened(name, MOST_LETTERS_IN_A_ROW_NAME) for name in names}
    return len(names) <= FEW_ROWS and len(written) == len(set(names))


def name_rows(chart: Chart, points: Array, names: Sequence[str]) -> None:
    """Write the rows' names, if any are given, and say so if there is room for only some."""
    if not names:
        return
    named = rows_to_name(points)
    chart.name(points[named], [shortened(names[i], MOST_LETTERS_IN_A_ROW_NAME) for i in named])
    if len(named) < len(names):
        chart.notes.append(f"The {len(named)} outermost of {len(names):,} rows are named.")


def draw_arrows(chart: Chart, tips: Array, variables: Sequence[str]) -> None:
    """Draw the arrows with their names, or else with their columns' numbers and a key."""
    drawn = longest_arrows(tips, MOST_ARROWS)
    names = [variables[j] for j in drawn]
    for j in drawn:
        chart.arrow(tips[j])
    if max(map(len, names)) > MOST_LETTERS or sum(map(len, names)) > MOST_LETTERS_IN_ALL:
        listed = [f"{j + 1}:\xa0{shortened(name, 120)}" for j, name in zip(drawn, names)]
        chart.key(f"Arrows {'; '.join(listed)}")
        names = [str(j + 1) for j in drawn]
    chart.name(tips[drawn], names, are_tips=True)
    if len(drawn) == MOST_ARROWS < len(variables):
        chart.notes.append(
            f"Only the {MOST_ARROWS} longest of {len(variables):,} arrows are drawn."
        )
    elif rest := [shortened(x, 40) for j, x in enumerate(variables) if j not in drawn]:
        chart.notes.append(f"No arrow, since both loadings are 0: {'; '.join(rest)}.")
