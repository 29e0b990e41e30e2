"""The figure that shows the variables of a table at their loadings."""

import numpy as np
from numpy.typing import ArrayLike

from pcalearn import datasets, plots
from pcalearn.explore.figure import Figure, take_still
from pcalearn.explore.inputs import measurements, steady
from pcalearn.inputs import InputError, listing
from pcalearn.model.recipe import fit
from pcalearn.stages.directions import rotation
from pcalearn.stages.varimax import best_angle

MOST_VARIABLES = 12  # with more, their numbers would crowd the picture


def rotate_loadings(data: ArrayLike | None = None) -> Figure:
    """Turn the first two components in their plane, until each variable loads on only one.

    `data` has 2 to 12 numeric columns, which are standardized; by default, the pupils' six tests
    of words and speed.
    """
    table = measurements(datasets.pupils().iloc[:, 3:] if data is None else data)
    is_varying = table.varying()
    names = [name for name, varies in zip(table.columns, is_varying) if varies]
    if not 2 <= len(names) <= MOST_VARIABLES:
        raise InputError(
            f"This figure shows 2 to {MOST_VARIABLES} numeric columns that vary, and the data has "
            f"{len(names)}."
        )
    if len(table.X) < 3:
        raise InputError(f"Two components need 3 rows or more, and the data has {len(table.X)}.")
    L = steady(fit(table.X[:, is_varying], k=2, standardize=True).loadings)
    lengths = np.linalg.norm(L, axis=1, keepdims=True)
    best = float(np.degrees(best_angle(*(L / np.where(lengths > 0, lengths, 1)).T)))

    ax = plots.points(L, ax=plots.plane(1.4), axes=("loading on PC1", "loading on PC2"))
    for number, axis, color in zip("12", rotation(best).T, (plots.PC1, plots.PC2)):
        plots.arrow(ax, axis, f"axis {number}", color)
    description = "Each variable is a point at its loadings. Varimax turns the axes toward them."
    start = {"loadings": L, "names": names, "best": round(best, 6) + 0.0}
    constant = listing([name for name in table.columns if name not in names])
    notes = [f"Constant, so left out: {constant}."] if constant else []
    return Figure("rotate", start, description, take_still(), (*table.notes, *notes))
