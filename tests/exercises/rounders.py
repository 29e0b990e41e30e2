"""The usual routes through each kind of question, with every result on the way rounded by `r`.

A function is named after its kind, and yields a step and an answer for each route.
"""

from itertools import product

import numpy as np
from numpy.linalg import norm

from tests.exercises import solvers
from tests.exercises.solvers import read


def in_percent(terms, total, r):
    """The share of some variances: all at once or one by one, as a fraction or in percent."""
    for shares in (np.atleast_1d(terms) / total, np.sum(terms) / total):
        yield r(100 * r(shares).sum())
        yield r(r(100 * shares).sum())
        yield r(r(shares).sum())


def of_eigenvalues(q, values, r):
    """The shares that are asked of a whole list of eigenvalues."""
    values = r(values)
    for part, name in enumerate(q.names):
        if name == "share":
            terms = values[q.component(part)]
        elif name == "cumulative":
            terms = values[: int(read(q.tasks[part])[0])]
        else:
            continue
        yield from product([name], in_percent(terms, values.sum(), r))
    if "at least" in q.tasks[-1]:
        running = r(100 * r(values / values.sum()).cumsum())
        yield "k", 1 + np.sum(running < read(q.tasks[-1])[0])


def unit_vectors(v, r):
    """From the whole numbers, and from the same direction with a 1 in its largest place."""
    return [r(x / r(norm(x))) for x in (v, r(v / abs(v).max()))]


def weighted_sum(q, r):
    a, C = q.numbers, q.table
    u = unit_vectors(a, r)[0]
    yield "along", r(a @ C @ a / (a @ a))
    yield "along", r(u @ C @ u)
    yield "along", r(r(u * r(C @ u)).sum())
    yield "along", r(r(r(np.outer(u, u)) * C).sum())


def equal_correlations(q, r):
    yield from product(["pc1"], unit_vectors(np.ones(q.m), r))
    yield "rho", r(solvers.equal_correlations(q)[2])


def correlated_pair(q, r):
    yield from product(["pc1"], unit_vectors(np.sign(solvers.correlated_pair(q)[1].round(9)), r))


def uncentered(q, r):
    M, values, *_ = solvers.uncentered(q)
    v = np.round([M[0, 1], values[0] - M[0, 0]])
    yield "scores", r(q.table @ v / r(norm(v)))
    for u in unit_vectors(v, r):
        yield "pc1", u
        yield "scores", r(q.table @ u)


def shares(q, r):
    yield from of_eigenvalues(q, -np.sort(-q.numbers), r)


def kaiser_rule(q, r):
    yield from of_eigenvalues(q, -np.sort(-np.append(q.table, q.m - q.table.sum())), r)


def singular_values(q, r):
    values = solvers.singular_values(q)[0]
    yield "eigenvalues", r(values)
    yield from of_eigenvalues(q, values, r)


def scree_plot(q, r):
    yield from of_eigenvalues(q, read(q.shown), r)


def r_printout(q, r):
    values = read(q.shown) ** 2
    yield "eigenvalue", r(values[q.component(0)])
    yield from of_eigenvalues(q, values, r)


def standardized_row(q, r):
    mean, s, e = q.table
    z = (q.numbers - mean) / s
    for score in (r(z @ e), r(r(z * e).sum())):
        yield "score", score
        yield "reconstruction", r(mean + s * score * e)
        yield "reconstruction", r(mean + s * r(score * e))


def error_from_eigenvalues(q, r):
    values = q.numbers[1 : q.m + 1]
    yield from product(["lost"], in_percent(values[q.kept(q.text) :], values.sum(), r))


def loadings(q, r):
    values, weights = q.numbers, q.table[q.variable(0)]
    yield "communality", r(r(r(weights**2) * values).sum())
    for row in (r(weights * np.sqrt(values)), r(weights * r(np.sqrt(values)))):
        yield "correlations", row
        yield "communality", r(row @ row)
        yield "communality", r(r(row**2).sum())


def unscaled_loading(q, r):
    variance = solvers.unscaled_loading(q)[0]
    yield "variance", r(variance)
    yield "correlation", r(q.table[q.variable(0), 0] * np.sqrt(q.numbers[0]) / r(np.sqrt(variance)))


def component_matrix(q, r):
    for squares in (q.table**2, r(q.table**2)):
        value = r(squares[:, q.component(1)].sum())
        yield "communality", r(squares[q.variable(0)].sum())
        yield "eigenvalue", value
        yield from product(["share"], in_percent(value, q.m, r))
