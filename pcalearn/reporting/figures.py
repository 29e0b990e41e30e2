"""A report's three figures, with the components, groups and names that were asked for."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import numpy as np

from pcalearn.drawing import pictures
from pcalearn.drawing.figure import Figure
from pcalearn.drawing.groups import Groups, as_labels, groups_of, makes_good_groups, matched
from pcalearn.inputs import Array, InputError, as_count, require_match
from pcalearn.phrases import percent, typeset
from pcalearn.reporting.analysis import Analysis
from pcalearn.reporting.components import Components


class View(NamedTuple):
    """What the figures show. `Report.showing` describes each."""

    color: Any = None
    components: Sequence[int] = (1, 2)
    ellipses: bool = False
    names: bool | None = None
    notes: bool = True


def figures_of(a: Analysis, view: View) -> dict[str, Figure]:
    """The "scree", "scores" and "biplot". Rows that lie on one line have only the first."""
    lines = {rule.name: rule.thresholds for rule in a.rules if rule.thresholds is not None}
    figures = {"scree": pictures.scree(a.whole.eigenvalues, a.k, lines)}
    groups = groups_for(a, view.color)
    if a.rank > 1:
        figures |= maps_of(a, view, groups)
    return {name: x if view.notes else x.without_notes or x for name, x in figures.items()}


def maps_of(a: Analysis, view: View, groups: Groups | None) -> dict[str, Figure]:
    """The score plot and the biplot."""
    pair = chosen_pair(view.components, a.rank)
    axes, scores, loadings = zip(*(axis(a, j) for j in pair))
    T, L, remark = np.column_stack(scores), np.column_stack(loadings), remark_on(a.kept, pair)
    unnamed = pictures.Dots(groups, (), view.ellipses)
    named = unnamed._replace(names=a.table.row_names)
    has_good_names = bool(a.original.index_name) and pictures.are_worth_writing(named.names)
    in_scores = named if view.names or (view.names is None and has_good_names) else unnamed
    points, in_biplot = T / T.std(axis=0, ddof=1), named if view.names else unnamed
    units = "" if a.whole.standardized else "The loadings are in the data’s units. "
    return {
        "scores": pictures.score_plot(T, axes, in_scores, remark),
        "biplot": pictures.biplot(points, L, a.table.columns, axes, in_biplot, units + remark),
    }


def chosen_pair(components: Sequence[int], most: int) -> list[int]:
    """The positions of two components that are counted from 1."""
    pair = [as_count(number, "A component") - 1 for number in np.ravel(components).tolist()]
    if len(pair) != 2 or pair[0] == pair[1] or max(pair) >= most:
        raise InputError(
            f"A plot needs two different components from 1 to {most}, and was given {components}."
        )
    return pair


def axis(a: Analysis, j: int) -> tuple[str, Array, Array]:
    """A component's label, scores and loadings. One that is not kept is scaled as the kept are."""
    kept, whole = a.kept, a.whole
    if j < a.k:
        label = f"{kept.names[j]} ({percent(kept.shares[j])})"
        return label, kept.scores[:, j], kept.loadings[:, j]
    scores = whole.scores[:, j] / (np.sqrt(whole.eigenvalues[j]) if kept.rotation else 1)
    return f"PC{j + 1} ({percent(whole.explained[j])}, not kept)", scores, whole.loadings[:, j]


def remark_on(kept: Components, pair: list[int]) -> str:
    """A sentence or two on what a rotation means for the picture."""
    if not kept.rotation:
        return ""
    remark = f"After {kept.rotation}, the scores on each axis have variance 1."
    if kept.rotation == "promax" and max(pair) < kept.model.k:
        r = typeset(kept.correlations[*pair])
        remark += f" The two components are drawn at right angles, but correlate at {r}."
    return remark


def default_color(a: Analysis) -> str | Literal[False]:
    """The first label column that makes good groups, or False if none does."""
    return next((name for name in a.original.labels if makes_good_groups(a.cells(name))), False)


def groups_for(a: Analysis, color: Any) -> Groups | None:
    """The groups of the analyzed rows: by a column's name, or by a value for each given row."""
    color = default_color(a) if color is None else color
    if color is False:
        return None
    if isinstance(color, str) or not np.iterable(color):
        return groups_of(str(color), a.cells(str(color)))
    import pandas as pd

    values, is_analyzed = pd.Series(matched(color, a.original.table.labels)), a.original.is_complete
    require_match(len(values), len(is_analyzed), "colors", per="row of the data")
    title = "group" if values.name is None else str(values.name)
    return groups_of(title, as_labels(values[is_analyzed]))
