"""Hold an answer against a replay, allowing for what is a matter of choice.

The signs of the components are free, and so are the axes within a tie. An answer may also stop
after the leading components, or after the first rows.
"""

import math
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from pcalearn.inputs import Array
from pcalearn.tutor.answers import signs_toward
from pcalearn.tutor.replay import DoesNotApply, Freedom, Sheet, require
from pcalearn.tutor.steps import Step
from pcalearn.tutor.thresholds import MOST_TRIED_COLUMNS


@dataclass(frozen=True)
class Match:
    """A replay's result in the shape of the answer, and as close to it as choice allows."""

    expected: Array
    is_flipped: bool = False
    fitted: int = 0  # how many numbers were chosen to bring it close
    is_solved_for: bool = False  # whether they belong to a slip, and are not the learner's choice
    only_describes: bool = False  # whether it is told as a fact about the numbers, not the learner
    is_turned: Any = False  # the entries that such numbers move
    noise: float = 0  # how far the arithmetic itself may be off

    def solved_for(self) -> "Match":
        """This match, with one more number counted as chosen to make it fit."""
        return replace(self, fitted=self.fitted + 1, is_solved_for=True)

    def slack(self, allowance: Array) -> Array:
        """How much further off each entry may be: a fit to rounded numbers shares their error."""
        return self.noise + allowance * (self.is_turned | self.is_solved_for)


def attempt(given: Array, sheet: Sheet, step: Step) -> Match | None:
    """A replay's version of an answer; None if it has no such part, or could not be finished."""
    try:
        match = line_up(given, sheet, step)
    except DoesNotApply:
        return None
    if not np.isfinite(match.expected).all():
        return None
    if within := sum(slip.within for slip in sheet.slips):
        return replace(match, noise=match.noise + within * np.abs(match.expected).max())
    return match


def line_up(given: Array, sheet: Sheet, step: Step) -> Match:
    """The replay's result with the answer's shape and signs. It may raise DoesNotApply."""
    if any(slip.transposes == step.name for slip in sheet.slips):
        upright = tuple(slip for slip in sheet.slips if slip.transposes != step.name)
        match = line_up(given.T, replace(sheet, slips=upright), step)
        return replace(match, expected=match.expected.T, is_turned=np.transpose(match.is_turned))
    if any(slip.reads_rows for slip in sheet.slips):
        sheet = with_best_signs(given, sheet, step)
    elif step.depends_on_k and "rows" in step.axes:
        sheet = with_best_tied_axes(given, sheet)
    whole = step.result(sheet)
    require(step.is_part(given, whole.shape))
    # Unlike a matrix's variances, the entries of a vector share their arithmetic, and its error.
    share = 1e-9 * (whole.ndim == 2 and not step.is_symmetric)
    # Only the columns shown count: a slip can blow up a later one, which must excuse nothing.
    noise = share * float(np.abs(whole[..., : given.shape[-1]]).max())
    if not step.has_free_signs or sheet.basis is not None:
        return Match(corner(whole, given), is_turned=sheet.basis is not None, noise=noise)
    require(np.isfinite(whole[:, : given.shape[1]]).all() and np.isfinite(sheet.variances).all())
    freedom: Freedom = next((x.freedom for x in sheet.slips if x.freedom != "signs"), "signs")
    return turn_columns(given, whole[: len(given)], ties(sheet.variances), freedom, noise)


def corner(whole: Array, answer: Array) -> Array:
    """The top left of a result, in the shape of the answer."""
    return whole[tuple(map(slice, answer.shape))]


def ties(values: Array) -> list[list[int]]:
    """The positions of the eigenvalues, with equal ones grouped.

    >>> ties(np.array([4.0, 1.0, 1.0]))
    [[0], [1, 2]]
    """
    floor, groups = 1e-14 * float(abs(values).max()), dict[float, list[int]]()
    for j, value in enumerate(values.tolist()):
        equal = (x for x in groups if math.isclose(x, value, rel_tol=1e-9, abs_tol=floor))
        groups.setdefault(next(equal, value), []).append(j)
    return list(groups.values())


def turn_columns(
    given: Array, whole: Array, groups: list[list[int]], freedom: Freedom, noise: float
) -> Match:
    """The result with each column flipped, or each tied group turned, toward the answer."""
    leading = whole[:, : given.shape[1]]
    is_empty = np.abs(leading).max(axis=0) <= noise  # the scores on a component with no variance
    signs = np.where(is_empty, 1, signs_toward(given, leading))
    expected, is_turned, fitted = leading * signs, np.zeros(given.shape, bool), 0
    for group in groups:
        shown = [j for j in group if j < given.shape[1] and not is_empty[j]]
        if shown and (len(group) > 1 or freedom == "lengths"):
            require(np.isfinite(whole[:, group]).all())
            turn = best_turn(whole[:, group], given[:, shown], freedom)
            require(np.linalg.matrix_rank(turn, rtol=1e-3) == len(shown))  # none zero or repeated
            expected[:, shown], is_turned[:, shown] = whole[:, group] @ turn, True
            fitted += turn.size - (math.comb(len(shown) + 1, 2) if freedom == "signs" else 0)
            signs[shown] = signs[shown] if len(group) == 1 else 1  # a tie has no signs of its own
    return Match(expected, bool(np.any(signs < 0)), fitted, is_turned=is_turned, noise=noise)


def best_turn(columns: Array, target: Array, freedom: Freedom) -> Array:
    """The mixture of some columns that comes closest to the target, within what is free."""
    mixture = np.asarray(np.linalg.lstsq(columns, target)[0], dtype=float)
    if freedom == "lengths":
        return mixture
    if freedom == "angles":
        return np.asarray(mixture / np.maximum(np.linalg.norm(mixture, axis=0), 1e-300))
    left, _, right = np.linalg.svd(mixture, full_matrices=False)
    return np.asarray(left @ right)  # the nearest mixture with orthonormal columns


def misfit(given: Array, sheet: Sheet, step: Step) -> float:
    """The squared distance between an answer and the replay's result."""
    whole = step.result(sheet)
    if not step.is_part(given, whole.shape):
        return np.inf
    return float(np.sum((corner(whole, given) - given) ** 2))


def with_best_signs(given: Array, sheet: Sheet, step: Step) -> Sheet:
    """The sheet with the signs of E that bring it nearest to the answer.

    With E transposed, one sign changes every score, so they are flipped in turn while that helps.
    """
    m = len(sheet.order)
    best = replace(sheet, basis=np.eye(m))
    least, unhelpful = misfit(given, best, step), 0
    for j in [*range(m)] * (3 if m <= MOST_TRIED_COLUMNS else 1):
        flipped = replace(best, basis=best.turn() * np.where(np.arange(m) == j, -1, 1))
        if (found := misfit(given, flipped, step)) < least:
            best, least, unhelpful = flipped, found, 0
        if (unhelpful := unhelpful + 1) == m:
            break
    return best


def with_best_tied_axes(answer: Array, sheet: Sheet) -> Sheet:
    """The sheet with the tied axes that a reconstruction used, if k cuts through a tie."""
    require(np.isfinite(sheet.variances).all() and len(sheet.variances) == sheet.m)
    for group in ties(sheet.variances):
        if group[0] < sheet.k <= group[-1] and answer.shape[1:] == sheet.X.shape[1:]:
            scores = (answer - sheet.origin) / sheet.scale @ sheet.eigenvectors[:, group]
            require(np.isfinite(scores).all())
            basis = sheet.turn()
            basis[np.ix_(group, group)] = np.linalg.svd(scores.T @ scores).U
            return replace(sheet, basis=basis)
    return sheet
