"""Curves, bars, matrices and images."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import FuncFormatter, MaxNLocator
from numpy.typing import ArrayLike

from pcalearn.drawing.colors import FAINT, INK, LINE_COLORS, SLATE
from pcalearn.drawing.labels import shortened
from pcalearn.inputs import InputError, as_matrix, require_match
from pcalearn.phrases import typeset
from pcalearn.plots import style
from pcalearn.plots.lettering import (
    LETTER_WIDTH,
    AsManyAsFit,
    BeforeDrawing,
    fit_to_cells,
)
from pcalearn.plots.style import canvas, label_axes, plain, write

MOST_NUMBERS = 1500  # in a heat map; more would not be legible on any page


def curves(
    x: ArrayLike,
    heights: Mapping[str, ArrayLike],
    axes: Sequence[str],
    *,
    log: bool = False,
    colors: Sequence[str] = LINE_COLORS,
    ax: Axes | None = None,
) -> Axes:
    """A line for each named list of heights, with a dot at each x if there are few."""
    ax, across = canvas(ax, height=3.2), np.asarray(x)
    handles = []
    for y, color, dashes, marker in zip(
        heights.values(), cycle(colors), cycle(style.LINE_STYLES), cycle(style.MARKERS)
    ):
        dot = marker if len(across) <= 30 else ""
        handles += ax.plot(across, y, color=color, linestyle=dashes, marker=dot, markersize=4)
    if len(heights) > 1:
        style.legend(ax, handles, list(heights))
    if across.dtype.kind in "iu":
        ax.xaxis.set_major_locator(MaxNLocator("auto", integer=True, steps=[1, 2, 3, 5, 10]))
    ax.set_yscale("log" if log else "linear")
    ax.grid(axis="y", color=FAINT, linewidth=0.6)
    ax.set_axisbelow(True)
    label_axes(ax, axes)
    return ax


def mark(ax: Axes, at: Any, text: str = "", toward: Any = (1, 1), color: str = INK) -> None:
    """Ring one point and write beside it."""
    ax.plot(*at, "o", markerfacecolor="white", color=color, markeredgewidth=1.5, zorder=5)
    write(ax, text, at, toward, color)


def bars(
    lengths: Mapping[Any, float], axis: str, *, digits: str = ".2f", ax: Axes | None = None
) -> Axes:
    """A horizontal bar for each name, with its value written at the end."""
    ax = canvas(ax, height=0.9 + 0.28 * len(lengths))
    drawn = ax.barh(range(len(lengths)), list(lengths.values()), color=SLATE, height=0.65)
    ax.bar_label(drawn, [typeset(x, digits) for x in lengths.values()], padding=3, fontsize=9)
    ax.set_yticks(range(len(lengths)), [plain(name) for name in lengths])
    ax.set_ylim(len(lengths) - 0.4, -0.6)
    ax.margins(x=0.28)
    label_axes(ax, (axis, ""))
    return ax


def matrix(
    M: ArrayLike,
    rows: Sequence[object] = (),
    columns: Sequence[object] | None = None,
    *,
    limit: float | None = None,
    key: str = "",
    ax: Axes | None = None,
) -> Axes:
    """A heat map from −limit (purple) to limit (green), with the numbers written in if they fit.

    The columns are named like the rows unless `columns` is given. `key` labels a color bar.
    """
    table = as_matrix(M, "M")
    n, m = table.shape
    down = [shortened(name, 60 if ax is None else 24) for name in rows]
    across = [shortened(name, 24) for name in (rows if columns is None else columns)]
    margin = 0.07 * max(map(len, down), default=0) + 1.3
    height = min(1.9 + 0.3 * n, 3.5 + 0.17 * n, 14) if n <= 80 else 7
    ax = canvas(ax, height, width=max(6, margin + min(0.55 * m, 9 if m <= 30 else 6)))
    limit = limit or np.abs(table).max() or 1
    image = ax.imshow(table, cmap="PRGn", vmin=-1.15 * limit, vmax=1.15 * limit, aspect="auto")
    image.set_interpolation("nearest")  # or a tall matrix blurs each column into the next
    if table.size <= MOST_NUMBERS:
        numbers = []
        for (i, j), entry in np.ndenumerate(table):
            color = "white" if abs(entry) > 0.72 * limit else "black"
            text = typeset(entry, ".0f" if abs(entry) >= 100 else ".2f" if limit >= 0.1 else ".2g")
            numbers.append(
                ax.text(j, i, text, ha="center", va="center", color=color, in_layout=False)
            )
        ax.add_artist(BeforeDrawing(fit_to_cells, numbers, table.shape))
    letters = max((len(line) for name in across for line in name.splitlines()), default=0)
    name_ticks(
        ax.xaxis, across, points=20 if columns is None else 9 * LETTER_WIDTH * (letters + 1.3)
    )
    name_ticks(ax.yaxis, down, points=11)
    if columns is None:
        for label in ax.get_xticklabels():
            label.set(rotation=35, ha="right", rotation_mode="anchor")
    ax.spines[:].set_visible(False)
    ax.tick_params(length=0)
    if key:
        ax.figure.colorbar(image, ax=ax, label=plain(key)).ax.set_ylim(-limit, limit)
    return ax


def name_ticks(axis: Any, names: Sequence[str], points: float) -> None:
    """Name the rows or the columns of a heat map, as many as can have so many points each."""
    axis.set_major_locator(AsManyAsFit(len(names), points, side="xy".index(axis.axis_name)))
    axis.set_major_formatter(
        FuncFormatter(lambda x, _: plain(names[round(x)]) if 0 <= round(x) < len(names) else "")
    )


def images(
    rows: Mapping[str, ArrayLike], shape: tuple[int, int] = (8, 8), *, titles: Sequence[object] = ()
) -> Any:
    """A grid of pictures: one named row for each table, one picture for each of its rows.

    All share one gray scale, set by the first table. If that table is mostly signed, as
    components are, the scale runs from purple (negative) to green instead.
    """
    tables = [as_matrix(table, name or "the table") for name, table in rows.items()]
    count, first = max(map(len, tables)), tables[0]
    if count > 20:
        raise InputError(f"A row has room for 20 pictures, not {count}. Pass a slice, as X[:10].")
    top = np.abs(first).max()
    signed = first.min() < -0.5 * top
    look = {"cmap": "PRGn" if signed else "Greys", "vmin": -top * signed, "vmax": top}
    side = min(1.1, (style.WIDTH - 0.9) / count)
    figure = style.new_figure(0.9 + side * count, 0.35 + side * len(rows) * shape[0] / shape[1])
    grid = figure.subplots(len(rows), count, squeeze=False)
    for axes, name, table in zip(grid, rows, tables):
        require_match(table.shape[1], shape[0] * shape[1], "columns", per="pixel")
        for ax, picture in zip(axes, table):
            ax.imshow(picture.reshape(shape), **look)
            ax.set(xticks=[], yticks=[])
            ax.spines[:].set_color(FAINT)
        for ax in axes[len(table) :]:
            ax.set_visible(False)
        axes[0].set_ylabel(plain(name), rotation=0, ha="right", va="center")
    for ax, title in zip(grid[0], titles):
        ax.set_title(plain(title), fontsize=10)
    return grid
