"""Arrows, shadows and rectangles: the drawings that explain the formulas."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.patches import Rectangle
from numpy.typing import ArrayLike

from pcalearn.drawing.colors import GRAY, NEGATIVE, PC1, PC2, POSITIVE
from pcalearn.inputs import as_matrix
from pcalearn.plots.clouds import crosshair, points
from pcalearn.plots.style import canvas, label_axes, write
from pcalearn.stages.directions import unit
from pcalearn.stages.projection import project, reconstruct


def plane(
    reach: float, axes: Sequence[str] = ("first entry", "second entry"), ax: Axes | None = None
) -> Axes:
    """An empty square from −reach to reach, for drawing vectors on."""
    ax = canvas(ax)
    ax.set(xlim=(-reach, reach), ylim=(-reach, reach), aspect="equal")
    ax.locator_params(nbins=5)
    crosshair(ax)
    label_axes(ax, axes)
    return ax


def arrow(
    ax: Axes,
    vector: ArrayLike,
    label: str = "",
    color: str = PC1,
    *,
    start: Any = (0, 0),
    toward: Any = None,
    width: float = 2,
) -> None:
    """An arrow with a label at its tip, straight ahead unless `toward` says where."""
    step = np.asarray(vector, dtype=float)
    tip = start + step
    shape = {"arrowstyle": "-|>", "color": color, "linewidth": width, "shrinkA": 0, "shrinkB": 0}
    ax.annotate("", tuple(tip), tuple(start), arrowprops=shape, zorder=5, annotation_clip=False)
    ax.update_datalim([start, tip])
    ax.autoscale_view()
    if label:
        write(ax, label, tip, step if toward is None else toward, color)


def line(ax: Axes, direction: ArrayLike, color: Any = PC1, through: Any = (0, 0)) -> None:
    """An endless line along a direction."""
    ahead = through + 1e-3 * unit(direction)
    ax.axline(tuple(through), tuple(ahead), color=color, linewidth=1.3, zorder=1)


def components(ax: Axes, model: Any, deviations: float = 2) -> None:
    """Arrows along a two-variable model's components, each so many standard deviations long."""
    for j, (loading, color) in enumerate(zip(model.loadings.T, (PC1, PC2))):
        arrow(ax, deviations * loading * model.scale, f"PC{j + 1}", color, start=model.mean)


def links(ax: Axes, starts: ArrayLike, ends: ArrayLike, color: str = PC1) -> None:
    """Join each start to its end by a dashed line, and ring the ends."""
    starts, ends = as_matrix(starts, "starts"), as_matrix(ends, "ends")
    segments = list(np.stack([starts, ends], axis=1))
    ax.add_collection(LineCollection(segments, colors=GRAY, linestyles="--", linewidths=1))
    ax.plot(*ends.T, "o", color=color, markerfacecolor="white", markersize=5.5, zorder=4)


def shadows(ax: Axes, Z: ArrayLike, direction: ArrayLike, color: str = PC1) -> None:
    """A line through the origin, and the shadow of each row of Z on it."""
    u = unit(direction)[:, np.newaxis]
    line(ax, u, color)
    links(ax, Z, reconstruct(project(Z, u), u), color)


def rectangles(
    X: ArrayLike, axes: Sequence[str], *, names: Iterable[object] = (), ax: Axes | None = None
) -> Axes:
    """A rectangle from the mean to each point: solid if its signed area is positive, or hatched."""
    table = as_matrix(X, "X")
    ax, mean = points(table, axes, ax=ax), table.mean(axis=0)
    crosshair(ax, mean)
    for width, height in table - mean:
        color, hatch = (POSITIVE, None) if width * height >= 0 else (NEGATIVE, "///")
        fill, edge = (color, 0.13), (color, 0.7)
        ax.add_patch(Rectangle(tuple(mean), width, height, fc=fill, ec=edge, hatch=hatch))
    for name, point in zip(names, table):
        write(ax, name, point, toward=(0, point[1] - mean[1]))
    return ax
