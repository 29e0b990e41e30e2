"""The rows of a table as points."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from pcalearn.drawing.colors import FAINT, GRAY, NEGATIVE, POSITIVE
from pcalearn.drawing.groups import matched
from pcalearn.inputs import Array, as_matrix, require_match
from pcalearn.plots import style
from pcalearn.plots.dots import dots
from pcalearn.plots.style import canvas, label_axes, plain, write
from pcalearn.stages.covariance import covariance
from pcalearn.stages.eigenpairs import eigenpairs


def points(
    X: ArrayLike,
    axes: Sequence[object] | None = None,
    *,
    names: Iterable[object] = (),
    groups: Any = None,
    key: bool = True,
    equal: bool = True,
    ax: Axes | None = None,
) -> Axes:
    """A scatter plot of two columns. `axes` names them, if a DataFrame does not."""
    ax, table = canvas(ax), as_matrix(X, "X")
    require_match(table.shape[1], 2, "columns", per="axis of the picture")
    dots(ax, table, matched(groups, X), key)
    for name, point in zip(names, table):
        write(ax, name, point, toward=away_from_trend(point, table))
    label_axes(ax, axes or list(getattr(X, "columns", ["first column", "second column"])))
    ax.margins(0.14 if len(table) < 20 else 0.05)
    if equal:
        ax.set_aspect("equal")
    return ax


def away_from_trend(point: Array, table: Array) -> Array:
    """The side of a point that is clear of a line drawn along the cloud."""
    if len(table) < 3:
        return np.array([-1.0, 1.0])
    across = eigenpairs(covariance(table)).vectors[:, 1]
    return across if (point - table.mean(axis=0)) @ across > 0 else -across


def crosshair(ax: Axes, at: Any = (0, 0)) -> None:
    """Faint lines through a point, usually the mean."""
    ax.axvline(at[0], color=FAINT, linewidth=1, zorder=0)
    ax.axhline(at[1], color=FAINT, linewidth=1, zorder=0)


def pairs(table: pd.DataFrame, groups: Any = None) -> list[Axes]:
    """A scatter plot for every pair of columns."""
    choices = list(combinations(table.columns, 2))
    axes = style.panels(*[""] * len(choices), columns=min(3, len(choices)), height=2.3)
    for ax, pair in zip(axes, choices):
        points(table[list(pair)], groups=groups, key=ax is axes[:3][-1], equal=False, ax=ax)
    return axes


def strips(
    X: ArrayLike, rows: Sequence[object], axis: str, *, groups: Any = None, ax: Axes | None = None
) -> Axes:
    """Each column of X as dots along a line of its own, all on one scale."""
    table = as_matrix(X, "X")
    n, m = table.shape
    ax = canvas(ax, height=1.1 + 0.55 * m)
    # Many dots would hide each other on a line, so they are shaken a little up and down.
    shake = np.random.default_rng(0).uniform(-0.25, 0.25, n) * (n > 20)
    for j in range(m):
        dots(ax, np.column_stack([table[:, j], j + shake]), matched(groups, X), key=j == 0)
        ax.axhline(j, color=FAINT, linewidth=1, zorder=0)
    ax.set_yticks(range(m), [plain(row) for row in rows])
    ax.set_ylim(m - 0.5, -0.5)
    label_axes(ax, (axis, ""))
    return ax


def deviations(x: ArrayLike, names: Sequence[object], axis: str, ax: Axes | None = None) -> Axes:
    """Each value on a line of its own, tied to the mean by its deviation."""
    ax, values = canvas(ax, height=2.6), np.asarray(x, dtype=float)
    mean = values.mean()
    for row, value in enumerate(values):
        color = POSITIVE if value > mean else NEGATIVE
        ax.plot([mean, value], [row, row], color=color, linewidth=3)
        text = f"{value - mean:+.3g}".replace("-", "−")
        write(ax, text, (value, row), toward=(value - mean, 0), color=color)
    dots(ax, np.column_stack([values, range(len(values))]))
    ax.axvline(mean, color=GRAY, linestyle="--", linewidth=1)
    write(ax, f"mean {mean:.3g}", (mean, -0.7), toward=(1, 0), color=GRAY)
    ax.set_yticks(range(len(values)), [plain(name) for name in names])
    ax.set_ylim(len(values) - 0.4, -1.1)
    ax.margins(x=0.12)
    label_axes(ax, (axis, ""))
    return ax


def points_3d(
    X: ArrayLike, axes: Sequence[object], *, groups: Any = None, view: Sequence[float] = (20, -60)
) -> Axes:
    """Three columns in perspective, on one scale. `view` is the eye's height and bearing."""
    table = as_matrix(X, "X")
    require_match(table.shape[1], 3, "columns", per="axis of the picture")
    ax: Any = style.new_figure(6.4, 4.4).add_subplot(projection="3d", elev=view[0], azim=view[1])
    dots(ax, table, matched(groups, X))
    ax.set(xlabel=plain(axes[0]), ylabel=plain(axes[1]), zlabel=plain(axes[2]))
    ax.locator_params(nbins=4)
    ax.tick_params(labelsize=9)
    ax.set_box_aspect(None, zoom=0.9)
    ax.set_aspect("equal", adjustable="datalim")
    figure_axes: Axes = ax
    return figure_axes
