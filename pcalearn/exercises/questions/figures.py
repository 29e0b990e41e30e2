"""The figures of questions. Each description gives what is drawn, and leaves the reading of it."""

from collections.abc import Iterable, Sequence

import numpy as np

from pcalearn.drawing import pictures
from pcalearn.drawing.biplot import stretch_for
from pcalearn.drawing.chart import Chart, marker, plane
from pcalearn.drawing.colors import FAINT
from pcalearn.drawing.figure import Figure, Line, Marks
from pcalearn.drawing.groups import groups_of
from pcalearn.exercises.questions.writing import listed, vector
from pcalearn.inputs import Array


def coordinates(points: Array, names: Iterable[str] = ()) -> str:
    """Return where the points are, in words, each after its name if it has one."""
    spots = [vector(point, 1) for point in points]
    return ", ".join([f"{name} {spot}" for name, spot in zip(names, spots)] or spots)


def scree(values: Array) -> Figure:
    """Return a scree plot with grid lines to read it by, and no sign of what to keep."""
    m, top = len(values), values[0] + 0.5
    description = f"Scree plot. From the left, the eigenvalues are {listed(values)}."
    axes = "component", "eigenvalue (variance)"
    chart = Chart(description, axes, (0.5, 0), (m + 0.5, top), 240, counts_across=True)
    for height in np.arange(1, top):
        chart.add(Line(chart.pixels([[0.5, height], [m + 0.5, height]]), FAINT))
    points = chart.pixels(np.column_stack([np.arange(1, m + 1), values]))
    chart.add(Line(points), Marks(points, marker(0, 4)))
    return chart.figure


def scatter(points: Array, axes: Sequence[str], classes: Sequence[str] = ()) -> Figure:
    """Return a scatter plot with one scale on both axes, so that directions are true."""
    description = f"Scatter plot, with {axes[0]} across and {axes[1]} up."
    if not classes:
        description += f" The points are {coordinates(points)}."
    for name in sorted(set(classes)):
        description += f" Class {name}: {coordinates(points[np.equal(classes, name)])}."
    chart = plane(description, axes, points, margin=0.08)
    rows = pictures.Dots(groups_of("class", classes) if classes else None)
    pictures.draw_rows(chart, points, rows, outlines={}, opacity=0.9)
    return chart.figure


def score_plot(scores: Array, names: Sequence[str]) -> Figure:
    figure = pictures.score_plot(scores, ["PC1", "PC2"], pictures.Dots(names=names))
    figure.description = f"Score plot, with PC1 across and PC2 up: {coordinates(scores, names)}."
    return figure


def biplot(points: Array, names: Sequence[str], loadings: Array, variables: list[str]) -> Figure:
    rows, tips = pictures.Dots(names=names), stretch_for(loadings) * loadings
    figure = pictures.biplot(points, loadings, variables, ["PC1", "PC2"], rows)
    figure.description = (
        f"Biplot, with PC1 across and PC2 up. The arrows end at: {coordinates(tips, variables)}. "
        f"The points are: {coordinates(points, names)}."
    )
    return figure
