"""The verdict on one answer. `diagnose`, `mark` and `practice` all get theirs here."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from pcalearn.inputs import Array
from pcalearn.tutor.answers import Answer, describe_shape, digits_shown
from pcalearn.tutor.checks import run_checks
from pcalearn.tutor.evidence import Explanation
from pcalearn.tutor.matching import attempt, misfit
from pcalearn.tutor.replay import Sheet, Slip
from pcalearn.tutor.rounding import FURTHEST, carried
from pcalearn.tutor.search import Search
from pcalearn.tutor.slips.eigenpairs import SIGN
from pcalearn.tutor.slips.patterns import TABLES, one_place

Verdict = Literal["right", "convention", "mistake", "unknown"]
CLOSE = 3  # times as far as rounding goes. Nearer than this, blame needs overwhelming evidence:
OVERWHELMING = 8  # so many bits more than any other explanation has


@dataclass(frozen=True)
class Finding:
    """A verdict, with what it rests on."""

    verdict: Verdict
    answer: Answer  # the reading that was judged
    slips: tuple[Slip, ...] = ()
    rivals: tuple[str, ...] = ()  # other ways to the same numbers; if unknown, mere possibilities
    remark: str = ""  # gives none of the right numbers away
    entry: tuple[int, ...] | None = None  # if unknown, the first that is off
    right: float = np.nan  # and its right value
    merit: float = 0  # of the explanation

    @property
    def faults(self) -> tuple[Slip, ...]:
        """The slips, apart from the choice of signs."""
        return tuple(slip for slip in self.slips if slip is not SIGN)

    @property
    def is_right(self) -> bool:
        return self.verdict != "unknown" and not self.faults


def examine(
    answers: list[Answer], sheets: list[Sheet], of: str, by_hand: bool = False
) -> tuple[Finding, Sheet]:
    """The kindest verdict that any reading of an answer earns, and the working that it is for."""
    for sheet in sheets:
        if found := as_right(answers, sheet, of, by_hand):
            return found, sheet
    findings = [(as_wrong(x), s) for s in sheets for x in searches(answers, s, of, by_hand)]

    def harshness(found: Finding) -> tuple[bool, bool, float]:
        return found.verdict == "unknown", found.entry is None, -round(found.merit)

    return min(findings, key=lambda x: harshness(x[0]))


def workings(answers: list[Answer], sheet: Sheet, of: str, any_k: bool) -> list[Sheet]:
    """What a step can fairly mean, the likeliest first."""
    if of in ("covariance", "correlation"):
        return [replace(sheet, standardize=of == "correlation")]
    if of == "centered" and sheet.standardize:
        return scaled_or_not(answers, sheet, of)
    if of == "reconstruction" and any_k:
        given = read_as(answers[0], sheet, of)[0].values
        fewer = [replace(sheet, k=k) for k in range(sheet.k, 0, -1)]
        # A slip in a later step can hide which k it is, so the usual ones are tried too.
        nearest = min(fewer, key=lambda trial: misfit(given, trial, of))
        return list({trial.k: trial for trial in [nearest, *fewer[:-3:-1], sheet]}.values())
    return [sheet]


def scaled_or_not(answers: list[Answer], sheet: Sheet, of: str) -> list[Sheet]:
    """On the way to a standardized PCA, a step may be written down before it is scaled."""
    given = read_as(answers[0], sheet, of)[0].values
    return sorted([sheet, replace(sheet, standardize=False)], key=lambda s: misfit(given, s, of))


def searches(answers: list[Answer], sheet: Sheet, of: str, by_hand: bool) -> Iterator[Search]:
    for answer in answers:
        for reading in read_as(answer, sheet, of):
            k = sheet.k if of == "reconstruction" else reading.values.shape[-1]
            yield Search(reading, replace(sheet, k=k), of, by_hand)


def read_as(answer: Answer, sheet: Sheet, of: str) -> list[Answer]:
    """The shapes that an answer may stand for. A flat list of scores is a column, or a row."""
    given = answer.values
    if of in ("mean", "polynomial", "eigenvalues", "explained"):
        if given.ndim == 2 and len(given) > 1 and np.array_equal(given, np.diag(np.diag(given))):
            answer = answer.arranged(np.diag)
        flat = answer.arranged(lambda x: np.atleast_1d(x.squeeze()))
        return [monic(flat, sheet.m) if of == "polynomial" else flat]
    if given.ndim == 2:
        return [answer]
    column = answer.arranged(lambda x: x.reshape(-1, 1))
    row = column.arranged(np.transpose)
    return {"scores": [column, row], "centered": [row], "reconstruction": [row]}.get(of, [column])


def monic(answer: Answer, degree: int) -> Answer:
    """Any multiple of the polynomial has the same roots, and the leading 1 may go unwritten."""
    p, allowed = answer.values, answer.allowance
    if p.shape == (degree,) and abs(p[0]) != 1:
        return Answer(np.r_[1, p], np.r_[1e-9, allowed])
    return Answer(p / p[0], allowed / abs(p[0])) if p.ndim == 1 and p[0] else answer


def leeway(search: Search) -> Array:
    """How far rounding along the way may have carried each entry."""
    given, sheet, of = search.answer.values, search.sheet, search.of
    if not sheet.is_small and digits_shown(given)[0].max() >= 8:
        return np.zeros_like(given)  # a machine did this

    def result(working: Sheet) -> Array | None:
        match = attempt(given, working, of)
        return None if match is None else match.expected

    return carried(sheet, of, result)


def excess(search: Search) -> Array:
    """How far each entry is from the right one, beyond what its own digits allow."""
    assert search.right is not None
    expected = search.right.expected
    # Unlike an eigenvalue, a vector's entries share their arithmetic, and so its error.
    noise = 1e-9 * np.abs(expected).max() * (search.of in (*TABLES, "eigenvectors"))
    allowed = search.answer.allowance * search.right.slack + noise
    return np.abs(search.answer.values - expected) - allowed


def as_right(answers: list[Answer], sheet: Sheet, of: str, by_hand: bool = False) -> Finding | None:
    """The finding if this is right work, however it was rounded."""
    fitting = [x for x in searches(answers, sheet, of, by_hand) if x.right is not None]
    for search in fitting:
        if np.all(excess(search) <= 0):
            return accepted(search)
    for search in filter(is_within_reach, fitting):
        # In a long table, a divisor or a lost row changes less than rounding could.
        is_near = bool(np.all(excess(search) <= leeway(search)))
        is_near = is_near or any(x.is_exact or x.merit > 0 for x in search.roundings)
        if is_near and (sheet.is_small or not overwhelming(search.explanations())):
            return accepted(search, "Its last digits differ only through rounding along the way.")
    for search in fitting:  # near a tie, a little rounding can move a result a long way
        if sheet.is_small and any(x.is_exact and x.merit > OVERWHELMING for x in search.roundings):
            return accepted(search, "Rounding along the way has moved it far. Keep more digits.")
    return None


def is_within_reach(search: Search) -> bool:
    """Is it near enough to be right that rounding is worth looking into?"""
    largest = np.abs(search.answer.values).max()
    return search.right is not None and excess(search).max() <= CLOSE * FURTHEST * largest


def accepted(search: Search, remark: str = "") -> Finding:
    is_flipped = search.right is not None and search.right.is_flipped
    verdict: Verdict = "convention" if is_flipped else "right"
    return Finding(verdict, search.answer, (SIGN,) * is_flipped, remark=remark)


def overwhelming(found: list[Explanation]) -> bool:
    """Does a named slip give every digit, far better than any fitted pattern does?"""
    if not found or found[0].needs or not found[0].is_exact:
        return False
    return found[0].merit - max([0, *(x.merit for x in found if x.needs)]) >= OVERWHELMING


def as_wrong(search: Search) -> Finding:
    answer, sheet, of = search.answer, search.sheet, search.of
    found = search.explanations()
    is_close = is_within_reach(search) and np.all(excess(search) <= CLOSE * leeway(search))
    if found and found[0].is_rare:
        finding = explained(found, search)
        if (
            not is_close
            or overwhelming(found)
            or (finding.verdict == "convention" and found[0].is_exact)
        ):
            return finding
    if search.right is None:
        wanted, given = describe_shape(getattr(sheet, of)), describe_shape(answer.values)
        return Finding("unknown", answer, remark=f"I expected {wanted}, but got {given}.")
    right, room = search.right.expected, leeway(search)
    is_off = excess(search) > room
    lone = one_place(answer, right, is_off, of)
    if lone and not is_close and np.any(excess(search) > 3 * answer.allowance):  # not a last digit
        return Finding("mistake", answer, (lone.slip,))
    entry = tuple(np.argwhere(is_off)[0].tolist()) if is_off.any() else (0,) * right.ndim
    remark = run_checks(answer.values, right, answer.allowance + room, sheet, of)
    if is_close:
        remark = "It is close: if you rounded along the way, keep more digits."
    possible = [
        x for x in found[:1] if x.is_exact and not x.needs and x.merit > -6 and not is_close
    ]
    return Finding("unknown", answer, (), tuple(map(told, possible)), remark, entry, right[entry])


def explained(found: list[Explanation], search: Search) -> Finding:
    """The best explanation. Of those that are as good, a convention comes before a mistake."""

    def is_valid(slips: Iterable[Slip]) -> bool:
        return all(is_convention(slip, slips, search) for slip in slips)

    equals = [x for x in found if x.is_rare and x.merit > found[0].merit - 1.5]
    if found[0].needs > 0:  # a pattern also fits the learner's rounding, which a common slip cannot
        named = [x for x in found if x.slips[0].is_common and not x.slips[1:]]
        equals = [x for x in named if x.merit > 2 * OVERWHELMING][:1] or equals
    best = min(equals, key=lambda x: (not is_valid(x.slips), search.sheet.speaks_against(x.slips)))
    others = (x for x in found if x.merit > best.merit - 4 and len(x.slips) <= len(best.slips))
    others = (x for x in others if not search.sheet.speaks_against(x.slips))
    rivals = dict.fromkeys(map(told, [best, *others]))
    verdict: Verdict = "convention" if is_valid(best.slips) else "mistake"
    slips = (*best.slips, SIGN) if best.is_flipped else best.slips
    return Finding(verdict, search.answer, slips, tuple(rivals)[1:3], merit=best.merit)


def told(explanation: Explanation) -> str:
    return " ".join(slip.happened for slip in explanation.slips)


def is_convention(slip: Slip, slips: Iterable[Slip], search: Search) -> bool:
    """Another order is harmless only if it has not left the leading components out."""
    given = search.answer.values
    upright = given.T if any(x.transposes == search.of for x in slips) else given
    if slip.step == "order" and upright.shape[-1] < search.sheet.m:
        return False
    return search.of in slip.convention_for
