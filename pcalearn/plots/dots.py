"""A dot for each row, colored by its group or shaded by a measurement."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from pcalearn.drawing.colors import GRAY, GROUP_COLORS, INK, MOST_GROUPS, SLATE
from pcalearn.drawing.groups import NOT_GIVEN, as_label, too_many_groups
from pcalearn.inputs import Array, require_match
from pcalearn.plots import style
from pcalearn.plots.style import plain


def dots(ax: Axes, X: Array, groups: Any = None, key: bool = True) -> None:
    """Draw the rows of X. Each group gets a color and a marker; a measurement gets a shade."""
    n = len(X)
    look: dict[str, Any] = {
        "s": float(np.clip(240 / np.sqrt(n), 1.5, 40)),
        "alpha": float(np.clip(3 / n**0.25, 0.15, 1)),
        "linewidths": 0,
        "rasterized": n > 5000,
        "zorder": 3,
    }
    if groups is None:
        ax.scatter(*X.T, color=INK if n < 20 else SLATE, **look)
        return
    # A color can be told only from a mark that is large and solid enough.
    look |= {"s": max(look["s"], min(10, 1000 / np.sqrt(n))), "alpha": max(look["alpha"], 0.7)}
    groups = pd.Series(groups)
    require_match(len(groups), n, "group labels", per="row")
    title = None if groups.name is None else plain(groups.name)
    if is_measurement(groups):
        shade(ax, X, groups.astype(float).to_numpy(), title, key, look)
        return
    codes, names = pd.factorize(groups, sort=True, use_na_sentinel=False)
    if len(names) > MOST_GROUPS:
        raise too_many_groups(len(names))
    # Many rows are dealt in rounds, or the last group would bury the others.
    order = np.random.default_rng(0).permutation(n) if n > 1000 else np.arange(n)
    for rows in np.array_split(order, 10 if n > 1000 else 1):
        handles = [
            ax.scatter(*X[rows][codes[rows] == code].T, color=color, marker=marker, **look)
            for code, color, marker in zip(range(len(names)), GROUP_COLORS, style.MARKERS)
        ]
    if key:
        shown = [NOT_GIVEN if pd.isna(name) else as_label(name) for name in names]
        place = {"loc": "upper left", "bbox_to_anchor": (1.01, 1), "frameon": False}
        style.legend(ax, handles, shown, title=title, markerscale=(36 / look["s"]) ** 0.5, **place)
        for handle in ax.get_legend().legend_handles:  # type: ignore[union-attr]
            handle.set_alpha(1)  # type: ignore[union-attr]


def is_measurement(values: pd.Series) -> bool:
    """Are these numbers, and too many different ones to be groups?"""
    kind = values.cat.categories.dtype if values.dtype == "category" else values.dtype
    return kind.kind in "iuf" and values.nunique() > MOST_GROUPS


def shade(
    ax: Axes, X: Array, values: Array, title: str | None, key: bool, look: dict[str, Any]
) -> None:
    """Draw the rows of X shaded by a measurement, and those that lack it as gray crosses."""
    is_given = np.isfinite(values)
    shaded = ax.scatter(X[is_given, 0], X[is_given, 1], c=values[is_given], cmap="viridis", **look)
    if key:
        ax.figure.colorbar(shaded, ax=ax, label=title, shrink=0.8)
    if not is_given.all():
        rest = ax.scatter(*X[~is_given].T, color=GRAY, marker="X", **look)
        if key:
            style.legend(ax, [rest], [NOT_GIVEN])
