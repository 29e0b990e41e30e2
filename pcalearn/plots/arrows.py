"""An arrow for each variable, with names that keep out of each other's way."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from pcalearn.drawing.biplot import longest_arrows
from pcalearn.drawing.colors import GRAY, INK
from pcalearn.drawing.labels import shortened
from pcalearn.inputs import Array, as_count
from pcalearn.model.names import positions
from pcalearn.plots import style
from pcalearn.plots.geometry import arrow
from pcalearn.plots.style import plain

MOST_LETTERS, MOST_LETTERS_ACROSS = 30, 48  # in one name, and in the longest on both sides


def chosen_arrows(tips: Array, names: Sequence[str], arrows: Any) -> tuple[list[int], str]:
    """The variables to draw, by name or by number, and a remark if some are left out."""
    if np.iterable(arrows):
        wanted = [arrows] if isinstance(arrows, str) else [str(name) for name in arrows]
        chosen = [j for j in positions(wanted, names) if tips[j].any()] if wanted else []
        which = f"{len(chosen)} chosen"
    else:
        chosen = longest_arrows(tips, as_count(arrows, "arrows") if arrows else 0)
        which = f"the {len(chosen)} longest"
    is_partial = 0 < len(chosen) < len(tips)
    return chosen, f"{which} of {len(tips)} arrows" if is_partial else ""


def named_arrows(
    ax: Axes, tips: Array, names: Sequence[str], arrows: Any, ring: float, may_grow: bool
) -> str:
    """Draw the chosen arrows, named round a ring. Gives a remark if some were left out.

    Names that would crowd out the picture go in a list below it, and numbers stand for them.
    """
    chosen, remark = chosen_arrows(tips, names, arrows)
    sides = {side: [j for j in chosen if (tips[j, 0] < 0) == (side < 0)] for side in (-1, 1)}
    letters = [max((len(names[j]) for j in here), default=0) for here in sides.values()]
    if max(letters) > MOST_LETTERS or sum(letters) > MOST_LETTERS_ACROSS:
        list_below(ax, [f"{j + 1}: {names[j]}" for j in chosen], may_grow)
        names = [str(j + 1) for j in range(len(names))]
    leader = {"arrowstyle": "-", "color": GRAY, "linewidth": 0.6, "linestyle": ":"}
    for side, here in sides.items():
        ahead = {j: ring * tips[j] / np.linalg.norm(tips[j]) for j in here}
        here.sort(key=lambda j: ahead[j][1])
        gap = min(0.135, 2.4 / max(len(here), 1)) * ring
        for j, y in zip(here, spread_out(np.array([ahead[j][1] for j in here]), gap)):
            # A name stays straight ahead of its own arrow, or as nearly so as the ring allows.
            x = side * max(abs(ahead[j][0]), np.sqrt(max(ring**2 - y**2, 0)), 0.03 * ring)
            arrow(ax, tips[j], color=INK, width=1.2)
            ax.annotate(
                plain(names[j]),
                tuple(tips[j]),
                (x, y),
                ha="left" if side > 0 else "right",
                va="center",
                fontsize=8.5 * min(1, gap / (0.115 * ring)),
                bbox=style.BACKING,
                arrowprops={**leader, "relpos": (0 if side > 0 else 1, 0.5)},
                zorder=6,
            )
            ax.update_datalim([(x + side * 0.045 * ring * len(names[j]), y)])
    ax.autoscale_view()
    return remark


def list_below(ax: Axes, entries: Sequence[str], may_grow: bool) -> None:
    """Write a list under the axes, in two columns if there is room."""
    figure: Any = ax.get_figure(root=True)
    inches = ax.get_position(original=True).width * figure.get_figwidth()
    count = 2 if inches > 5 else 1
    lines = [plain(shortened(entry, max(20, int(18 * inches / count)))) for entry in entries]
    columns = np.array_split(lines, count)
    for column, side, shift in zip(columns, ("right", "left"), (-6, 6)):
        place: dict[str, Any] = {"xycoords": ax.xaxis.label, "textcoords": "offset points"}
        look: dict[str, Any] = {"va": "top", "multialignment": "left", "fontsize": 8, "color": INK}
        align = side if count == 2 else "center"
        ax.annotate("\n".join(column), (0.5, 0), (shift, -6), ha=align, **place, **look)
    if may_grow:
        figure.set_figheight(figure.get_figheight() + 0.14 * len(columns[0]))


def spread_out(heights: Array, gap: float) -> Array:
    """The ascending heights, nudged until neighbors are at least `gap` apart."""
    steps = gap * np.arange(len(heights))
    pushed_up = np.maximum.accumulate(heights - steps)
    pushed_down = np.minimum.accumulate((heights - steps)[::-1])[::-1]
    spaced: Array = (pushed_up + pushed_down) / 2 + steps
    return spaced
