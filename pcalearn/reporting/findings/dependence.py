"""Find the columns that were worked out from other columns, such as a total."""

from typing import Literal, NamedTuple

import numpy as np

from pcalearn.inputs import Array
from pcalearn.stages.eigenpairs import eigenpairs
from pcalearn.stages.scaling import standardize

Relation = Literal["sum", "mean", "copy", "whole", "other"]

EXACT = 1e-12  # an eigenvalue of R this small is only the computer's rounding
# A total that was rounded leaves an eigenvalue below this. So do the channels of a spectrum, but
# their eigenvalues fade gradually, while a total's stands fiftyfold below all the others.
NEARLY, JUMP = 0.005, 50
SPARE_ROWS = 10  # with fewer rows to spare, luck alone can make such a jump


class Dependency(NamedTuple):
    """One column, the columns that it is made from, and how."""

    column: int
    parts: list[int]
    relation: Relation
    is_exact: bool


def dependencies(X: Array) -> list[Dependency]:
    """The fewest columns without which none could be worked out from the rest.

    With no more rows than columns every column can, so then only a grand total is looked for.
    """
    n, m = X.shape
    if n <= m:
        return grand_total(X)
    Z = standardize(X)
    R = Z.T @ Z / (n - 1)
    values, E = eigenpairs(R)
    values = np.maximum(values, 0)
    # Totals are a minority. Many tiny eigenvalues are just a table with little noise.
    is_among_few = np.arange(m - 1, 0, -1) <= max(m / 3, 1)
    is_empty = values[1:] < np.where(is_among_few & (n > m + SPARE_ROWS), NEARLY, EXACT)
    jumps = np.flatnonzero(is_empty & (values[:-1] > np.maximum(JUMP * values[1:], NEARLY)))
    if not len(jumps):
        return []
    made = made_columns(X, E[:, jumps[-1] + 1 :])
    rest = [j for j in range(m) if j not in made]
    weights = np.linalg.lstsq(R[np.ix_(rest, rest)], R[np.ix_(rest, made)])[0]
    found = []
    for column, each in zip(made, weights.T):
        miss = float(np.std(Z[:, column] - Z[:, rest] @ each))
        # A column that plays no part gets a weight of the order of miss / √n, by luck.
        parts = [j for j, weight in zip(rest, each) if abs(weight) > max(miss / 2, 1e-8)]
        relation = relation_of(X[:, column], X[:, parts], 2 * miss + 1e-8)
        found.append(Dependency(column, parts, relation, miss**2 < EXACT))
    return found


def grand_total(X: Array) -> list[Dependency]:
    """The column that is exactly the sum of all the others, if there is one."""
    misses = np.mean((2 * X - X.sum(axis=1, keepdims=True)) ** 2, axis=0) / X.var(axis=0)
    j = int(misses.argmin())
    others = [i for i in range(X.shape[1]) if i != j]
    return [Dependency(j, others, "sum", True)] if misses[j] < EXACT and others[1:] else []


def made_columns(X: Array, empty: Array) -> list[int]:
    """One column to blame for each direction without variance, in the order of the table."""
    sizes = np.sqrt(np.mean(X**2, axis=0)) / X.std(axis=0)
    projection, made = empty @ empty.T, []
    for _ in range(empty.shape[1]):
        weights = np.sqrt(np.abs(projection.diagonal()))
        # Of the terms of such an equation, a total is the largest. Of two alike, take the later.
        terms = weights * sizes * (weights > weights.max() / 3)
        j = int(np.flatnonzero(terms >= 0.999 * terms.max())[-1])
        # In "before, after, gain" the middle one is the sum, but it was the last that was made.
        members = np.flatnonzero(np.abs(projection[j]) > projection[j, j] / 10)
        if len(members) == 3 and j == members[1]:
            j = int(members[2])
        made.append(j)
        projection = projection - np.outer(projection[j], projection[j]) / projection[j, j]
    return sorted(made)


def relation_of(column: Array, parts: Array, tolerance: float) -> Relation:
    """How a column is made from its parts, to within this share of its standard deviation."""
    total = parts.sum(axis=1)
    misses: dict[Relation, Array] = {
        "sum" if parts.shape[1] > 1 else "copy": column - total,
        "mean": column - total / max(parts.shape[1], 1),
        "whole": column + total - np.mean(column + total),
    }
    allowed = tolerance * column.std()
    return next((name for name, x in misses.items() if np.mean(x**2) <= allowed**2), "other")
