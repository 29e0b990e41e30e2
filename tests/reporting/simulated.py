"""Faultless tables whose true number of components is known, and the findings for any table."""

import numpy as np

from pcalearn import fit
from pcalearn.model.table import choose_measurements
from pcalearn.reporting.analysis import Analysis, analyze
from pcalearn.reporting.findings import findings
from pcalearn.reporting.original import from_data
from pcalearn.reporting.rules import by_kaiser

# The findings that say something may be wrong with the data. The others count or describe.
FAULTS = {"maybe_transposed", "counter", "dependent_columns", "one_column_dominates"}
FAULTS |= {"skewed", "odd_rows", "unrelated_columns"}


def blocks(rng, sizes, low=0.6, high=0.8):
    """Loadings that put each variable on one factor, with so many variables on each."""
    pattern = np.repeat(np.eye(len(sizes)), sizes, axis=0)
    return pattern * rng.uniform(low, high, size=(len(pattern), 1))


def factors(rng, n, loadings, r=0.0, draw=None):
    """Columns of variance 1, made of noise and of factors that all correlate at r."""
    draw = draw or (lambda shape: rng.normal(size=shape))
    m, k = loadings.shape
    L = loadings @ np.linalg.cholesky((1 - r) * np.eye(k) + r)
    return draw((n, k)) @ L.T + draw((n, m)) * np.sqrt(1 - np.sum(L**2, axis=1))


def cross_loadings(rng):
    L = blocks(rng, [5, 5, 5, 5], 0.5, 0.7)
    return factors(rng, 250, L + np.roll(L, 1, axis=1) * rng.uniform(0, 0.45, (20, 1)), r=0.2)


def reversed_ratings(rng):
    Z = factors(rng, 500, blocks(rng, [6] * 5) * rng.choice([-1, 1], (30, 1)), r=0.6)
    return np.clip(np.round(4 + 1.5 * Z), 1, 7)


def minor_factors(rng):
    """As in real questionnaires, many slight influences spoil the model."""
    X = factors(rng, 400, blocks(rng, [6, 6, 6]), r=0.3)
    return X + rng.normal(size=(400, 30)) @ rng.normal(scale=0.05, size=(30, 18))


def clusters(rng):
    return rng.normal(size=(4, 16))[rng.integers(4, size=160)] + rng.normal(size=(160, 16))


def curves(rng):
    waves = np.cos(np.outer(np.arange(4), np.linspace(0, np.pi, 40)))
    return rng.normal(size=(80, 4)) * [3, 1.5, 1, 0.7] @ waves + rng.normal(size=(80, 40))


def counts(rng):
    return rng.poisson(np.exp(3 + 0.25 * factors(rng, 200, blocks(rng, [5, 5, 5]), r=0.4)))


def body_parts(rng):
    """A size, two contrasts of shape, and columns in many units."""
    Z = factors(rng, 120, blocks(rng, [4, 4, 4], 0.9, 0.95), r=0.75)
    return (10 + Z) * 10.0 ** rng.integers(-1, 3, size=12)


def among_noise(rng):
    X = factors(rng, 200, blocks(rng, [4, 4]), r=0.3)
    return np.column_stack([X, rng.normal(size=(200, 12))])


def long_tails(rng):
    def laplace(shape):
        return rng.laplace(scale=0.5**0.5, size=shape)

    return factors(rng, 200, blocks(rng, [5, 5, 5]), r=0.4, draw=laplace)


# No threshold of the rule for k was tuned on these. Keep it so, or the benchmark will flatter it.
KINDS = {
    "factors of 10, 5 and 3 columns": (3, lambda g: factors(g, 200, blocks(g, [10, 5, 3]), 0.4)),
    "cross-loadings": (4, cross_loadings),
    "ratings, some reversed": (5, reversed_ratings),
    "right or wrong answers": (3, lambda g: 1 * (factors(g, 400, blocks(g, [8] * 3), 0.5) > -0.5)),
    "many minor factors": (3, minor_factors),
    "four clusters": (3, clusters),
    "curves": (4, curves),
    "counts": (3, counts),
    "a size and two shapes": (3, body_parts),
    "factors among idle columns": (2, among_noise),
    "long tails": (3, long_tails),
    "few rows": (3, lambda g: factors(g, 50, blocks(g, [4, 4, 4], 0.7, 0.85), 0.35)),
    "many small factors": (8, lambda g: factors(g, 300, blocks(g, [3] * 8), 0.25)),
    "more columns than rows": (5, lambda g: factors(g, 45, blocks(g, [14] * 5), 0.4)),
    "2,000 rows": (2, lambda g: factors(g, 2000, blocks(g, [4, 4], 0.4, 0.6), 0.3)),
    "dice": (0, lambda g: g.integers(1, 7, size=(60, 15))),
}


def table_of(kind, seed):
    return KINDS[kind][1](np.random.default_rng(seed)).astype(float)


def analysis_of(data, k=None, standardize=True, rotate=None):
    """With a k given, the slow rules are not run."""
    original = from_data(data, None)
    if k is None:
        return analyze(original, standardize, "drop", ()).keeping(k, rotate)
    table = choose_measurements(data, None, "drop")
    model = fit(table, standardize=standardize)
    return Analysis(original, [], table, model, [by_kaiser(model)], None, k, rotate)


def findings_of(data, **options):
    return {each.name: each for each in findings(analysis_of(data, **options))}
