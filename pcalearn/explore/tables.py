"""The figures that show the rows of a table."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import ArrayLike

from pcalearn import datasets, plots
from pcalearn.explore.figure import Figure, take_still
from pcalearn.explore.inputs import cloud, measurements, movable_points, steady
from pcalearn.inputs import InputError, as_numbers, require_match
from pcalearn.model.recipe import fit
from pcalearn.stages import covariance as stage
from pcalearn.stages.eigenpairs import eigenpairs
from pcalearn.stages.scaling import center

START_DEGREES = 110  # far from the quizzes' best line, so that there is something to find
# More of any of these would make the figure slow to draw, and its notebook large.
MOST_PIXELS, MOST_COMPONENTS, PICTURES_OFFERED = 1600, 64, 10


def covariance(
    data: ArrayLike | None = None, *, units: Mapping[str, float] | None = None
) -> Figure:
    """Drag points, and watch their signed rectangles, the covariance and r.

    `data` has two numeric columns; by default, the quizzes. `units` gives each column a new name
    and a factor to convert it by, as in {"height (in)": 39.37, "weight (lb)": 2.205}.
    """
    table = cloud(datasets.quizzes() if data is None else data, dimensions=2)
    units = units or {f"{name} × 10": 10 for name in table.columns}
    factors = as_numbers(list(units.values()), "units")
    require_match(len(units), 2, "units", per="column")
    if factors.min() <= 0:
        raise InputError(f"A factor between units is above zero, and {factors.min():g} is not.")
    plots.rectangles(table.X, table.columns).set_aspect("auto")  # the units may differ
    description = (
        "A signed rectangle joins the mean to each point. Their areas make the covariance."
    )
    start = movable_points(table, equal_scales=False)
    start |= {"converted": list(map(str, units)), "factors": factors}
    return Figure("covariance", start, description, take_still(), table.notes)


def turn_the_axis(data: ArrayLike | None = None) -> Figure:
    """Turn a line through the mean, and watch the variance it keeps and the error it leaves.

    `data` has two numeric columns, on a common scale; by default, the quizzes.
    """
    table = cloud(datasets.quizzes() if data is None else data, dimensions=2)
    Z = center(table.X)
    ax = plots.points(Z, [f"{name}, centered" for name in table.columns])
    plots.shadows(ax, Z, eigenpairs(stage.covariance(Z)).vectors[:, 0])
    description = "Each point is joined to its shadow on the line along which they spread most."
    start = movable_points(table, equal_scales=True) | {"angle": START_DEGREES}
    return Figure("turn", start, description, take_still(), table.notes)


def flatten(data: ArrayLike | None = None, *, standardize: bool = True) -> Figure:
    """Turn a cloud in three dimensions, and flatten it onto the plane of PC1 and PC2.

    `data` has three numeric columns; by default, the first three of the irises.
    """
    table = cloud(datasets.iris().iloc[:, :3] if data is None else data, dimensions=3)
    model = fit(table.X, standardize=standardize)
    Z = (table.X - model.mean) / model.scale
    values, E = eigenpairs(stage.covariance(Z))  # all three, even if the cloud is flat already
    plots.points_3d(Z @ E, ["PC1", "PC2", "PC3"], view=(15, -70))
    description = "A cloud in three dimensions that lies closest to the plane of PC1 and PC2."
    start = {
        "Z": steady(Z, digits=7),
        "columns": table.columns,
        "values": steady(values.clip(0)),
        "vectors": steady(E.T),
    }
    return Figure("flatten", start, description, take_still(), table.notes)


def rebuild_digit(data: ArrayLike | None = None, *, shape: tuple[int, int] = (8, 8)) -> Figure:
    """Slide k, and watch one of the first ten pictures of a table come back from its scores.

    `data` has a picture of this shape, up to 1,600 pixels, in each of any number of rows; by
    default, the digits. It is not standardized, and k goes up to 64.
    """
    table = measurements(datasets.digits() if data is None else data)
    pixels = table.X.shape[1]
    require_match(pixels, shape[0] * shape[1], "numeric columns", per=f"pixel of shape={shape}")
    if pixels > MOST_PIXELS:
        raise InputError(f"This figure takes up to {MOST_PIXELS:,} pixels. Shrink the pictures.")
    model = fit(table.X, standardize=False)
    ks = np.unique(np.minimum([2, 5, 10, 20], model.k))
    first = [fit(table.X, k, standardize=False) for k in ks.tolist()]
    rebuilt = [part.inverse_transform(part.scores[0]) for part in first]
    plots.images(
        {"": [table.X[0], *rebuilt]}, shape, titles=["original", *(f"k = {k}" for k in ks)]
    )
    description = "A picture and its reconstructions, which sharpen as more components are kept."
    start = {
        "pictures": table.X[:PICTURES_OFFERED],
        "rows": table.row_names[:PICTURES_OFFERED],
        "shape": shape,
        "mean": steady(model.mean, digits=6),
        "vectors": steady(model.eigenvectors.T[:MOST_COMPONENTS], digits=5),
        "kept": steady(model.explained.cumsum()[:MOST_COMPONENTS], digits=6),
    }
    return Figure("digit", start, description, take_still(), table.notes)
