"""A report's three figures, with the components, groups and names that were asked for."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from pcalearn.drawing import pictures
from pcalearn.drawing.figure import Figure
from pcalearn.drawing.groups import Groups, groups_of, natural_groups
from pcalearn.inputs import Array, InputError, as_count, require_match
from pcalearn.phrases import typeset
from pcalearn.reporting.components import Components
from pcalearn.reporting.fitted import Fitted
from pcalearn.reporting.source import as_cells


class View(NamedTuple):
    """What the score plot and the biplot show. `Report.showing` describes each."""

    color: Any = None
    components: Sequence[int] = (1, 2)
    ellipses: bool = False
    names: bool | None = None


class Axis(NamedTuple):
    name: str
    scores: Array
    loadings: Array


def figures_of(fitted: Fitted, kept: Components, view: View) -> dict[str, Figure]:
    """The "scree", "scores" and "biplot". Rows that lie on one line have only the first."""
    verdicts = fitted.choice.verdicts
    lines = {x.rule: x.thresholds for x in verdicts if x.thresholds is not None}
    figures = {"scree": pictures.scree(fitted.whole.eigenvalues, kept.model.k, lines)}
    groups = groups_for(fitted, view.color)
    if fitted.most < 2:
        return figures
    pair = chosen_pair(view.components, fitted.most)
    names, scores, loadings = zip(*(axis(fitted, kept, j) for j in pair))
    T, L, remark = np.column_stack(scores), np.column_stack(loadings), remark_on(kept, pair)
    unnamed = pictures.Rows(groups, (), view.ellipses)
    named = unnamed._replace(names=fitted.table.row_names)
    has_good_names = bool(fitted.source.index_name) and pictures.are_worth_writing(named.names)
    in_scores = named if view.names or (view.names is None and has_good_names) else unnamed
    points, in_biplot = T / T.std(axis=0, ddof=1), named if view.names else unnamed
    return figures | {
        "scores": pictures.score_plot(T, names, in_scores, remark),
        "biplot": pictures.biplot(points, L, kept.model.variables, names, in_biplot, remark),
    }


def chosen_pair(components: Sequence[int], most: int) -> list[int]:
    """The positions of two components that are counted from 1."""
    pair = [as_count(number, "A component") - 1 for number in np.ravel(components).tolist()]
    if len(pair) != 2 or pair[0] == pair[1] or max(pair) >= most:
        raise InputError(
            f"A plot needs two different components from 1 to {most}, and was given {components}."
        )
    return pair


def axis(fitted: Fitted, kept: Components, j: int) -> Axis:
    """A kept component, or else a later one, on the same footing as those."""
    if j < kept.model.k:
        name = f"{kept.names[j]} ({kept.shares[j]:.1%})"
        return Axis(name, kept.scores[:, j], kept.loadings[:, j])
    whole = fitted.whole
    scores = whole.scores[:, j] / (np.sqrt(whole.eigenvalues[j]) if kept.rotation else 1)
    return Axis(f"PC{j + 1} ({whole.explained[j]:.1%}, not kept)", scores, whole.loadings[:, j])


def remark_on(kept: Components, pair: list[int]) -> str:
    """What a rotation means for the picture."""
    if not kept.rotation:
        return ""
    remark = f"After the {kept.rotation} rotation, each component has variance 1."
    if kept.rotation == "promax" and max(pair) < kept.model.k:
        r = typeset(kept.correlations[*pair])
        remark += f" These two are drawn at right angles, and correlate at {r}."
    return remark


def color_columns(fitted: Fitted) -> list[str]:
    """The label columns that make good groups. The first colors the rows by default."""
    return natural_groups({name: fitted.cells(name) for name in fitted.source.labels})


def groups_for(fitted: Fitted, color: Any) -> Groups | None:
    """The groups of the analyzed rows: by a column's name, or by a value for each given row."""
    color = next(iter(color_columns(fitted)), False) if color is None else color
    if color is False:
        return None
    if isinstance(color, str) or not np.iterable(color):
        return groups_of(str(color), fitted.cells(str(color)))
    import pandas as pd

    from pcalearn.plots.dots import matched

    values = pd.Series(matched(color, fitted.source.table.labels))
    require_match(len(values), len(fitted.is_used), "colors", per="row of the data")
    title = "group" if values.name is None else str(values.name)
    return groups_of(title, as_cells(values[fitted.is_used]))
