"""The look that every figure shares. Nothing here changes matplotlib's own settings."""

import math
from collections.abc import Sequence
from typing import Any

import matplotlib.pyplot as plt
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from pcalearn.drawing.colors import FAINT, GRAY, INK

LINE_STYLES = ("-", "--", "-.", ":", "-")
MARKERS = "os^DvP*X<>"
WIDTH, DPI = 7.4, 130
BACKING = {"facecolor": "white", "edgecolor": "none", "alpha": 0.75, "pad": 0.8}


def plain(text: object) -> str:
    """Text that matplotlib will not read as mathematics."""
    return str(text).replace("$", r"\$")


def new_figure(width: float, height: float) -> Figure:
    """An empty figure, sized in inches."""
    return plt.figure(figsize=(width, height), dpi=DPI, layout="constrained", facecolor="white")


def panels(*titles: str, columns: int = 0, height: float = 3.3, share: bool = False) -> list[Axes]:
    """A figure with one titled panel for each title, in one row unless `columns` is given.

    `height` is that of a row, in inches. With `share`, all the panels have the same limits.
    """
    columns = columns or len(titles)
    rows = math.ceil(len(titles) / columns)
    figure = new_figure(WIDTH if columns > 1 else 6, height * rows)
    axes = list(figure.subplots(rows, columns, squeeze=False, sharex=share, sharey=share).flat)
    for ax, title in zip(axes, titles):
        ax.set_title(plain(title), fontsize=11, color=INK)
        ax.spines[["top", "right"]].set_visible(False)
        ax.spines[["left", "bottom"]].set_color(GRAY)
        ax.tick_params(colors=GRAY, labelcolor=INK, labelsize=9)
        ax.locator_params(steps=[1, 2, 5, 10])
    for unused in axes[len(titles) :]:
        unused.remove()
    return axes[: len(titles)]


def show() -> None:
    """Show the figures drawn so far."""
    plt.show()


def canvas(ax: Axes | None, height: float = 3.8, width: float = 6) -> Axes:
    """The axes to draw on: those given, or a new figure's."""
    if ax is None:
        ax = panels("", height=height)[0]
        plt.gcf().set_figwidth(width)
    return ax


def label_axes(ax: Axes, axes: Sequence[object]) -> None:
    """Name the horizontal and the vertical axis."""
    ax.set_xlabel(plain(axes[0]), color=INK)
    ax.set_ylabel(plain(axes[1]), color=INK)


def legend(ax: Axes, handles: Sequence[Any], names: Sequence[object], **options: Any) -> None:
    """Add a legend. The names are passed, or matplotlib would skip those that start with _."""
    options = {"fontsize": 9, "title_fontsize": 9, "edgecolor": FAINT, **options}
    ax.legend(handles, [plain(name) for name in names], **options)


def write(
    ax: Axes, text: object, at: Any, toward: Any = (1, 1), color: str = INK, size: float = 10
) -> None:
    """Write beside a point, on the side that `toward` points to."""
    length = math.hypot(*toward) or 1
    dx, dy = toward[0] / length, toward[1] / length
    ax.annotate(
        plain(text),
        (at[0], at[1]),
        (5 * dx, 5 * dy),
        textcoords="offset points",
        ha="left" if dx > 0.3 else "right" if dx < -0.3 else "center",
        va="bottom" if dy > 0.3 else "top" if dy < -0.3 else "center",
        color=color,
        fontsize=size,
        bbox=BACKING,
        zorder=6,
    )
