"""How far rounding along the way can move a result, found by replaying it with rounded numbers."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from typing import Any

import numpy as np

from pcalearn.inputs import Array
from pcalearn.tutor import thresholds
from pcalearn.tutor.answers import digit_place, ends_by
from pcalearn.tutor.replay import POSITION, Sheet, Slip
from pcalearn.tutor.steps import Step


def sizes_of_covariances(C: Array, s: Sheet) -> Array:
    """The products of the standard deviations. A small one is rounded as its neighbors are."""
    sizes = np.sqrt(np.abs(np.outer(C.diagonal(), C.diagonal())))
    return np.maximum(sizes, np.minimum(10 * sizes, min(sizes.max(), 0.1)))


# For each line that people round, the size whose third digit they keep.
SIZES: dict[str, Callable[[Any, Sheet], Any]] = {
    "mean": lambda mean, s: 2.5 * s.X.std(axis=0, ddof=1),  # that of the largest deviation
    "scale": lambda sd, s: sd * s.is_small,
    "centered": lambda Z, s: float(s.is_scaled),  # plain deviations come out exactly
    "covariance": sizes_of_covariances,
    "polynomial": lambda p, s: np.abs(p),
    "roots": lambda values, s: np.maximum(np.abs(values), np.abs(values).max() / 20),
    "eigenvectors": lambda E, s: np.abs(E).max(axis=0),
    "projected": lambda Z, s: float(s.is_scaled and not s.is_small),  # copied from a printout
    "scores": lambda T, s: np.abs(T).max(),
}


def ordinary_place(line: str, x: Array, s: Sheet) -> Array:
    """The roughest place at which people round each number of a line.

    That is the third digit, or one decimal from 5 on, or two decimals if that leaves two digits.
    """
    size = SIZES[line](x, s) if line in SIZES else np.abs(x)
    decimal = np.where(size >= 5, 0.1, np.minimum(0.01, digit_place(size, 2)))
    return np.maximum(digit_place(size, 3), decimal) + np.zeros_like(x)


@cache
def directions(trial: int, line: str, shape: tuple[int, ...]) -> Array:
    """Whether each number of a line goes up or down in a trial. In trial 0, none moves."""
    signs = np.sign(np.random.default_rng([trial, POSITION[line]]).normal(size=shape))
    is_symmetric = line == "covariance"
    return (np.triu(signs) + np.triu(signs, 1).T if is_symmetric else signs) * (trial > 0)


def rounded(line: str, x: Array, s: Sheet) -> Array:
    """A line's numbers, each off by about as much as rounding can make it. Tidy ones stay."""
    place = ordinary_place(line, x, s)
    error = np.where(ends_by(x, place), 0, thresholds.ROUNDING_ERROR * place)
    return x + error * directions(s.trial, line, x.shape)


def from_a_good_equation(E: Array, s: Sheet) -> Array:
    """The eigenvectors from a rounded λ, held near the true ones as a sensible equation does."""
    turn = thresholds.FURTHEST_TURN * s.is_small
    return np.clip(E, s.pairs.vectors - turn, s.pairs.vectors + turn)


ROUNDINGS = [Slip("rounding", line, partial(rounded, line)) for line in SIZES]
GOOD_EQUATION = Slip("rounding", "vectors", from_a_good_equation)


def rounded_workings(sheet: Sheet, step: Step, digits: int) -> list[Sheet]:
    """The same working, with the lines before a step rounded in many ways.

    `digits` is how many the answer shows.
    """
    if sheet.m > thresholds.MOST_ROUNDED_COLUMNS:
        return []
    trials = range(1, thresholds.ROUNDING_TRIALS + 1)
    skipped = [step.line]
    if sheet.is_spectrum or not sheet.is_small or digits > thresholds.SIDE_WORK_DIGITS:
        skipped.append("polynomial")
    if not sheet.standardize:  # what was given is only copied
        skipped += sheet.given_lines
    rounding = sheet.having(*(x for x in ROUNDINGS if x.step not in skipped))
    if sheet.has_own_roots:
        return [replace(rounding, trial=trial) for trial in trials]
    return [replace(rounding.having(GOOD_EQUATION), trial=x, spare=(x,)) for x in trials]


def limited(leeway: Any, result: Array, step: Step) -> Array:
    """The leeway for each entry, cut down to the most that rounding is ever allowed."""
    share = thresholds.FURTHEST_NEAR_A_TIE if step.is_directions else thresholds.FURTHEST_ROUNDING
    limit = np.full_like(result, share * np.abs(result).max())
    if step.is_variances:  # a small one must not hide beside a large one
        limit = np.minimum(limit, thresholds.FURTHEST_SMALL_VARIANCE * np.abs(result))
    return np.minimum(leeway, limit)


def furthest(errors: Array, right: Array, step: Step) -> Array:
    """How far off each entry may be, given its error in each trial."""
    return limited(thresholds.ROUNDING_MARGIN * np.abs(errors).max(axis=0), right, step)
