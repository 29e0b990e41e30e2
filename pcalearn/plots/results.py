"""The standard pictures of a fitted model."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import LogLocator, MaxNLocator, NullFormatter, PercentFormatter
from numpy.typing import ArrayLike

from pcalearn.drawing.biplot import in_deviations, stretch_for
from pcalearn.drawing.colors import GRAY, INK
from pcalearn.drawing.rows import circle
from pcalearn.inputs import Array, InputError, as_numbers
from pcalearn.model.names import component_names
from pcalearn.model.result import NO_VARIANCE, Model
from pcalearn.plots import style
from pcalearn.plots.arrows import named_arrows
from pcalearn.plots.charts import curves, mark, matrix
from pcalearn.plots.clouds import crosshair, points
from pcalearn.plots.geometry import plane
from pcalearn.plots.rows import grouping, mark_new_rows, name_rows, ring_groups
from pcalearn.plots.style import canvas
from pcalearn.stages.selection import choose_k, explained_variance

MOST_ARROWS = 16  # with more, their names cannot be told apart
ROOM_FOR_NAMES = 5.2, 8.4  # height and width, in inches


def scree(
    model: Model, ax: Axes | None = None, *, threshold: ArrayLike | None = None, log: bool = False
) -> Axes:
    """A plot of every eigenvalue in order. `threshold` adds the one from `parallel_analysis`.

    `log` makes the scale logarithmic, to show what lies behind a large PC1. Eigenvalues of zero
    have no place on that scale, and are left out.
    """
    values = possible_eigenvalues(model)
    if log:
        # Those that were not kept carry the rounding error of the largest.
        noise = np.where(np.arange(len(values)) < model.k, NO_VARIANCE, 1e-14) * values.sum()
        values = values[values > noise]
    heights = {"eigenvalue": values}
    if threshold is not None:
        chance = as_numbers(threshold, "threshold")
        if chance.ndim != 1 or len(chance) < len(values):
            raise InputError("threshold needs a number for each eigenvalue of the same data.")
        heights["shuffled data, 95th percentile"] = chance[: len(values)]
    numbers = np.arange(1, len(values) + 1)
    axes = ("component", "eigenvalue (variance)")
    ax = curves(numbers, heights, axes, log=log, colors=(INK, GRAY), ax=ax)
    total = model.all_eigenvalues.sum()
    to_share_and_back = (lambda y: np.divide(y, total), lambda y: np.multiply(y, total))
    shares = ax.secondary_yaxis("right", functions=to_share_and_back)
    if log:
        steps = (1, 2, 5) if values[0] < 300 * values[-1] else (1,)
        for axis in (ax.yaxis, shares.yaxis):
            axis.set(major_locator=LogLocator(subs=steps), minor_formatter=NullFormatter())
        ax.yaxis.set_major_formatter("{x:g}")
    else:
        ax.set_ylim(bottom=0)
        shares.yaxis.set_major_locator(MaxNLocator("auto", steps=[1, 2, 5, 10]))
    shares.yaxis.set_major_formatter(lambda share, _: f"{100 * share:g}%")
    shares.set_ylabel("share of the variance", color=INK)
    shares.tick_params(labelsize=9)
    return ax


def cumulative(model: Model, ax: Axes | None = None, *, keep: float | None = None) -> Axes:
    """A plot of the share of the variance that the first k keep. `keep` marks a target."""
    kept = explained_variance(possible_eigenvalues(model)).cumsum()
    axes = ("components kept, k", "share of the variance kept")
    ax = curves(np.arange(1, len(kept) + 1), {"kept": kept}, axes, colors=(INK,), ax=ax)
    ax.set_ylim(0, 1.04)
    ax.yaxis.set_major_formatter(PercentFormatter(1))
    if keep is not None:
        k = choose_k(model.all_eigenvalues, keep)
        ax.axhline(keep, color=GRAY, linestyle="--", linewidth=1)
        mark(ax, (k, kept[k - 1]), f"k = {k}", toward=(1, -1))
    return ax


def scores(
    model: Model,
    ax: Axes | None = None,
    *,
    color: Any = None,
    components: Sequence[int] = (1, 2),
    key: bool = True,
    names: Any = None,
    ellipses: bool | float = False,
    new: ArrayLike | None = None,
) -> Axes:
    """A plot of the rows on two components, both to one scale.

    `color` is the name of a label column, or a value for each row, or False for none. A Series
    is matched by its index. By default it is the first label column with two to ten groups.

    `names` writes beside the points: True for the index, or the name of a label column, or a
    list of the rows to name, by their index, or a text for every row. Of more than 60, only the
    15 outermost are named. By default, an index of text names them; False is for none.

    `ellipses` is True for 0.95, or another share. Each group gets the ellipse that would hold
    that share of a normal cloud with the group's mean and covariance. It shows how the rows
    spread. It is not a confidence region for their mean, and overlap is no test of a difference.

    `new` is one row or more that were not in the fit, as `Model.transform` takes them. They are
    drawn as stars, and change neither the axes' directions nor the ellipses.
    """
    pair, axes = chosen_pair(model, components)
    names = has_names(model) if names is None else names
    ax = canvas(ax) if names is False else canvas(ax, *ROOM_FOR_NAMES)
    rows, groups = model.scores[:, pair], grouping(model, color)
    ax = points(rows, axes, groups=groups, key=key, ax=ax)
    ax.set_adjustable("box" if ax.get_shared_x_axes().get_siblings(ax)[1:] else "datalim")
    crosshair(ax)
    say_above(
        ax,
        ring_groups(ax, rows, groups, ellipses),
        name_rows(ax, rows, model, names),
        "" if new is None else mark_new_rows(ax, new_scores(model, new, pair), new),
    )
    return ax


def biplot(
    model: Model,
    ax: Axes | None = None,
    *,
    color: Any = None,
    components: Sequence[int] = (1, 2),
    arrows: int | Sequence[str] = MOST_ARROWS,
    names: Any = None,
    ellipses: bool | float = False,
    new: ArrayLike | None = None,
) -> Axes:
    """A plot of the rows as points and the variables as arrows, with the scaling written above.

    The arrows are loadings, so their angles reflect correlations. To match, each component's
    scores are divided by their standard deviation. `color`, `names`, `ellipses` and `new` are as in
    `scores`.

    `arrows` is how many of the longest arrows to draw, or a list of variables. If their names
    are long, the arrows are numbered and the names listed below.
    """
    pair, axes = chosen_pair(model, components)
    if model.explained[pair].min() <= NO_VARIANCE:
        raise InputError("One of these components has no variance, so there is no biplot to draw.")
    names = has_names(model) if names is None else names
    is_ours, ax = ax is None, canvas(ax, *ROOM_FOR_NAMES)
    deviations, stretch = np.sqrt(model.eigenvalues[pair]), stretch_for(model.loadings[:, pair])
    rows, tips = model.scores[:, pair] / deviations, stretch * model.loadings[:, pair]
    groups = grouping(model, color)
    points(rows, axes, groups=groups, ax=ax)
    for cloud in ax.collections:  # paler, so that the arrows stand out
        cloud.set_alpha((0.6 if groups is None else 0.85) * float(cloud.get_alpha() or 1))
    crosshair(ax)
    say_above(
        ax,
        f"points: scores ÷ √λ     arrows: loadings × {stretch:g}",
        named_arrows(ax, tips, model.variables, arrows, ring=2.9, may_grow=is_ours),
        ring_groups(ax, rows, groups, ellipses),
        name_rows(ax, rows, model, names),
        "" if new is None else mark_new_rows(ax, new_scores(model, new, pair) / deviations, new),
    )
    return ax


def correlation_circle(
    model: Model,
    ax: Axes | None = None,
    *,
    components: Sequence[int] = (1, 2),
    arrows: int | Sequence[str] = MOST_ARROWS,
) -> Axes:
    """An arrow for each variable, at its correlations with two components.

    An arrow reaches the circle if these two keep all of its variable's variance.
    `arrows` is as in `biplot`.
    """
    pair, axes = chosen_pair(model, components)
    is_ours = ax is None
    ax = plane(
        1.25,
        [f"correlation with {axis}" for axis in axes],
        canvas(ax, height=4.6, width=style.WIDTH),
    )
    ax.set_autoscale_on(True)
    ax.plot(*circle().T, color=GRAY, linewidth=1)
    tips = in_deviations(model.loadings[:, pair], model)
    say_above(ax, named_arrows(ax, tips, model.variables, arrows, ring=1.08, may_grow=is_ours))
    ax.set(xticks=[-1, 0, 1], yticks=[-1, 0, 1])
    return ax


def loadings(model: Model, ax: Axes | None = None) -> Axes:
    """A heat map of the loadings: a row for each variable, a column for each component."""
    names = component_names(require_model(model).k)
    columns = [f"{name}\n{share:.1%}" for name, share in zip(names, model.explained)]
    limit = 1 if model.standardized else None
    return matrix(model.loadings, model.variables, columns, limit=limit, key="loading", ax=ax)


def has_names(model: Model) -> bool:
    """Do the rows have names, and not only numbers?"""
    return model.labels is not None and model.labels.index.inferred_type == "string"


def require_model(model: object) -> Model:
    """The model itself. Anything else gets an error that says how to make one."""
    if not isinstance(model, Model):
        raise TypeError("This plot takes a model, not a table. Make one with model = fit(data).")
    return model


def possible_eigenvalues(model: Model) -> Array:
    """The eigenvalues that can be above zero: n rows allow at most n − 1."""
    n = len(require_model(model).scores)
    return model.all_eigenvalues[: n - 1] if n else model.all_eigenvalues


def chosen_pair(model: Model, components: Sequence[int]) -> tuple[list[int], list[str]]:
    """The positions of two components, and axis labels that give their shares."""
    k = require_model(model).k
    if len(components) != 2 or not all(1 <= number <= k for number in components):
        raise InputError(
            f"This plot needs two components, counted from 1, and was asked for {components} of a "
            f"model with k = {k}. Fit with a larger k, or choose other components."
        )
    labels = [f"PC{number} ({model.explained[number - 1]:.1%})" for number in components]
    return [number - 1 for number in components], labels


def new_scores(model: Model, new: ArrayLike, pair: list[int]) -> Array:
    """The scores of one new row or of several, on two components: a row for each."""
    return np.atleast_2d(model.transform(new))[:, pair]


def say_above(ax: Axes, *lines: str) -> None:
    """Say above the picture how to read it, under any title that it has."""
    if any(lines):
        ax.set_title("\n".join(filter(None, [ax.get_title(), *lines])), fontsize=10)
