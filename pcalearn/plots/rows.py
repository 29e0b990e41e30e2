"""What a plot of a model says about its rows: their groups, their names, and ellipses."""

from numbers import Real
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from pcalearn.drawing.colors import GROUP_COLORS, INK, MOST_GROUPS, SLATE
from pcalearn.drawing.groups import matched
from pcalearn.drawing.rows import (
    ELLIPSE_SHARE,
    MOST_NAMES,
    ellipses_of,
    rows_to_name,
)
from pcalearn.inputs import Array, InputError, listing
from pcalearn.model.result import Model
from pcalearn.phrases import counted
from pcalearn.plots.dots import is_measurement
from pcalearn.plots.lettering import name_points


def grouping(model: Model, color: Any) -> Any:
    """A value for each row to color it by, or None for no colors."""
    if color is None:
        columns = [] if model.labels is None else [x for _, x in model.labels.items()]
        return next((x for x in columns if 2 <= x.nunique(dropna=False) <= MOST_GROUPS), None)
    if isinstance(color, str):
        return label_column(model, color)
    return None if color is False else matched(color, model.labels)


def label_column(model: Model, name: str) -> Any:
    """One of the columns that were not analyzed."""
    labels = {} if model.labels is None else {str(key): x for key, x in model.labels.items()}
    if name not in labels:
        known = listing(list(labels)) or "none"
        raise InputError(f"The model has no label column {name!r}. Its label columns: {known}.")
    return labels[name]


def row_names(model: Model, names: Any) -> Any:
    """An array with what to write beside each row, or None where there is nothing to write."""
    index = model.table("scores").index
    if names is True or isinstance(names, str):
        return np.array(index if names is True else label_column(model, names), dtype=object)
    given = list(matched(names, model.labels)) if np.iterable(names) else [names]
    absent = [name for name in given if name not in index]
    if not absent:
        return np.where(index.isin(given), np.array(index, dtype=object), np.array(None))
    if len(given) == len(index):
        return np.fromiter(given, dtype=object)
    raise InputError(
        f"There is no row {listing(absent)}. Give a name for each of the {len(index)} rows, "
        f"or choose among: {listing(index.tolist())}."
    )


def name_rows(ax: Axes, T: Array, model: Model, names: Any) -> str:
    """Write names beside the rows of T. Gives a remark if there were too many to write."""
    if names is False:
        return ""
    texts = row_names(model, names)
    wanted = np.flatnonzero(~pd.isna(texts))
    rows = wanted[rows_to_name(T[wanted])]
    if len(rows):
        name_points(ax, T[rows], list(texts[rows]))
        ax.margins(0.08)
    remark = f"the {len(rows)} outermost of {len(wanted):,} rows are named"
    return remark if len(rows) < len(wanted) else ""


def ring_groups(ax: Axes, T: Array, groups: Any, ellipses: bool | float) -> str:
    """Draw an ellipse round each group's rows of T. Gives a remark on what the ellipses mean."""
    if ellipses is False or ellipses is None:
        return ""
    share = ELLIPSE_SHARE if ellipses is True else ellipses
    if not isinstance(share, Real) or not 0 < share < 1:
        raise InputError(f"ellipses must be True or a share such as 0.95, but it is {ellipses!r}.")
    if groups is not None and is_measurement(pd.Series(groups)):
        raise InputError("Ellipses need groups, and this color is a measurement. Choose another.")
    codes = pd.factorize(pd.Series([0] * len(T) if groups is None else groups), sort=True)[0]
    outlines = ellipses_of(T, codes, share)
    for code, outline in outlines.items():
        color = SLATE if groups is None else GROUP_COLORS[code]
        ax.plot(*outline.T, color=color, linewidth=1.5, zorder=4)
    whose = "the" if groups is None else "a group's"
    remark = f"ellipse: about {100 * share:g}% of {whose} rows, assuming a normal distribution"
    has_small_group = len(outlines) <= codes.max()
    return f"{remark}\na group of under three rows has none" if has_small_group else remark


def mark_new_rows(ax: Axes, T: Array, new: Any) -> str:
    """Draw new rows' scores as stars, with their names if they have some. Gives a remark."""
    look: dict[str, Any] = {"marker": "*", "s": 130 if len(T) <= MOST_NAMES else 45, "zorder": 5}
    ax.scatter(*T.T, color=INK, edgecolors="white", linewidths=0.5, **look)
    table = new.to_frame().T if isinstance(new, pd.Series) else new
    is_named = isinstance(table, pd.DataFrame) and table.index.inferred_type == "string"
    if is_named and len(T) <= MOST_NAMES:
        name_points(ax, T, list(table.index))
    return f"stars: {counted(len(T), 'new row')}, not in the fit"
