"""Hold an answer against a replay, allowing for what is a matter of choice.

The signs of the components are free, and so are the axes within a tie. An answer may also stop
after the leading components, or after the first rows.
"""

import math
from dataclasses import dataclass, replace

import numpy as np

from pcalearn.inputs import Array
from pcalearn.tutor.replay import Freedom, Sheet


@dataclass(frozen=True)
class Match:
    """The replay's result in the shape of the answer, and as close to it as choice allows."""

    expected: Array
    is_flipped: bool = False
    slack: Array | float = 1  # fitting a tie's axes to rounded numbers spreads their error
    free: int = 0  # the numbers that were fitted to the answer in that way


def attempt(answer: Array, sheet: Sheet, of: str) -> Match | None:
    """The replay's version of an answer, or None if its slips would have stopped the learner."""
    try:
        if any(slip.name == "rows_as_variables" for slip in sheet.slips):
            could_be_n_by_n = len(answer) == sheet.n or sheet.n <= 60
            if not could_be_n_by_n or of in ("scores", "reconstruction"):
                return None  # spare the eigenpairs of a large matrix
        with np.errstate(all="ignore"):
            match = line_up(answer, sheet, of)
    except (ValueError, IndexError):
        return None
    return match if match and np.isfinite(match.expected).all() else None


def line_up(answer: Array, sheet: Sheet, of: str) -> Match | None:
    """The replay's version of an answer, or None if no part of it has that shape."""
    if any(slip.transposes == of for slip in sheet.slips):
        upright = tuple(slip for slip in sheet.slips if slip.transposes != of)
        match = line_up(answer.T, replace(sheet, slips=upright), of)
        if match is None:
            return None
        return replace(match, expected=match.expected.T, slack=np.transpose(match.slack))
    if any(slip.reads_rows for slip in sheet.slips):
        sheet = with_best_signs(answer, sheet, of)
    elif of == "reconstruction":
        sheet = with_best_tied_axes(answer, sheet)
    whole = getattr(sheet, of)
    if not can_be_part(answer, whole, of):
        return None
    if of in ("eigenvectors", "scores") and sheet.basis is None:
        freedom = next((s.freedom for s in sheet.slips if s.freedom != "signs"), None)
        return turn_columns(answer, whole[: len(answer)], ties(sheet.variances), freedom or "signs")
    return Match(corner(whole, answer), slack=1 if sheet.basis is None else 2)


def corner(whole: Array, answer: Array) -> Array:
    """The top left of a result, in the shape of the answer."""
    return whole[tuple(map(slice, answer.shape))]


def can_be_part(answer: Array, whole: Array, of: str) -> bool:
    """Is the answer the whole result, or its leading components, or its first rows?"""
    if answer.ndim != whole.ndim or any(a > b for a, b in zip(answer.shape, whole.shape)):
        return False
    full_axes = {"covariance": [0, 1], "correlation": [0, 1], "eigenvectors": [0]}
    full_axes |= {"mean": [0], "polynomial": [0], "centered": [1], "reconstruction": [1]}
    return all(answer.shape[axis] == whole.shape[axis] for axis in full_axes.get(of, []))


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
    answer: Array, whole: Array, groups: list[list[int]], freedom: Freedom
) -> Match | None:
    """Flip each column of the result, or turn each tied group, toward the answer."""
    if freedom != "lengths" and all(len(group) == 1 for group in groups):
        leading = whole[:, : answer.shape[1]]
        is_opposite = (leading * answer).sum(axis=0) < 0
        return Match(np.where(is_opposite, -leading, leading), bool(is_opposite.any()))
    expected, slack = np.empty_like(answer), np.ones_like(answer)
    is_flipped, free = False, 0
    for group in groups:
        given = [j for j in group if j < answer.shape[1]]
        if not given:
            continue
        if not np.isfinite(whole[:, group]).all():
            return None
        if len(group) == 1 and freedom != "lengths":
            turn = np.where(whole[:, group].T @ answer[:, given] < 0, -1.0, 1.0)
        else:
            turn = best_turn(whole[:, group], answer[:, given], freedom)
            if np.linalg.matrix_rank(turn, rtol=1e-3) < len(given):  # a zero or repeated vector
                return None
            slack[:, given] = 1.5
            free += turn.size - (math.comb(len(given) + 1, 2) if freedom == "signs" else 0)
        expected[:, given] = whole[:, group] @ turn
        is_flipped |= bool(len(group) == 1 and turn[0, 0] < 0 and answer[:, given].any())
    return Match(expected, is_flipped, slack, free)


def best_turn(columns: Array, target: Array, freedom: Freedom) -> Array:
    """The mixture of some columns that comes closest to the target, within what is free."""
    mixture = np.asarray(np.linalg.lstsq(columns, target)[0], dtype=float)
    if freedom == "lengths":
        return mixture
    if freedom == "angles":
        return np.asarray(mixture / np.maximum(np.linalg.norm(mixture, axis=0), 1e-300))
    left, _, right = np.linalg.svd(mixture, full_matrices=False)
    return np.asarray(left @ right)  # the nearest mixture with orthonormal columns


def misfit(answer: Array, sheet: Sheet, of: str) -> float:
    """The squared distance between an answer and the replay's result."""
    whole = getattr(sheet, of)
    if not can_be_part(answer, whole, of):
        return np.inf
    return float(np.sum((corner(whole, answer) - answer) ** 2))


def with_best_signs(answer: Array, sheet: Sheet, of: str) -> Sheet:
    """With E transposed, a sign changes every score. Flip one at a time while that helps."""
    m = len(sheet.order)
    best = replace(sheet, basis=np.eye(m))
    least, unhelpful = misfit(answer, best, of), 0
    for j in [*range(m)] * (3 if m <= 20 else 1):
        flipped = replace(best, basis=best.turn() * np.where(np.arange(m) == j, -1, 1))
        if (found := misfit(answer, flipped, of)) < least:
            best, least, unhelpful = flipped, found, 0
        if (unhelpful := unhelpful + 1) == m:
            break
    return best


def with_best_tied_axes(answer: Array, sheet: Sheet) -> Sheet:
    """If k cuts through a tie, keep the axes of the tie that the reconstruction used."""
    for group in ties(sheet.variances):
        if group[0] < sheet.k <= group[-1] and answer.shape[1:] == sheet.X.shape[1:]:
            scores = (answer - sheet.mean) / sheet.scale @ sheet.eigenvectors[:, group]
            basis = sheet.turn()
            basis[np.ix_(group, group)] = np.linalg.svd(scores.T @ scores).U
            return replace(sheet, basis=basis)
    return sheet
