"""The verdict on one answer. `diagnose`, `mark` and `practice` all get theirs here."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from pcalearn.inputs import Array
from pcalearn.tutor import thresholds
from pcalearn.tutor.answers import Answer
from pcalearn.tutor.comparison import Comparison
from pcalearn.tutor.evidence import Cause
from pcalearn.tutor.readings import comparisons
from pcalearn.tutor.replay import Sheet, Slip
from pcalearn.tutor.routes import PC2_FROM_PC1, with_likeliest_equations
from pcalearn.tutor.search import causes
from pcalearn.tutor.slips.eigenpairs import OTHER_CHOICES, SIGN
from pcalearn.tutor.slips.patterns import one_place
from pcalearn.tutor.steps import Step

Verdict = Literal["right", "convention", "mistake", "unknown"]


@dataclass(frozen=True)
class Judgment:
    """A verdict, with what it rests on."""

    verdict: Verdict
    comparison: Comparison  # of the reading of the answer that was judged
    slips: tuple[Slip, ...] = ()  # stated as fact
    cause: Cause | None = None  # behind them
    rivals: tuple[Cause, ...] = ()  # other ways to the same numbers
    guesses: tuple[Cause, ...] = ()  # that give the numbers too, but are not stated as fact
    is_near_miss: bool = False

    @property
    def faults(self) -> tuple[Slip, ...]:
        """The slips, apart from the choice of signs."""
        return tuple(slip for slip in self.slips if slip is not SIGN)

    @property
    def certain(self) -> tuple[Slip, ...]:
        """The faults to save: those that say what was done, and that every rival has too."""
        if self.cause and (self.cause.match.only_describes or self.cause.match.is_solved_for):
            return ()
        rivals = [{slip.name for slip in rival.slips} for rival in self.rivals]
        return tuple(slip for slip in self.faults if all(slip.name in x for x in rivals))

    @property
    def is_right(self) -> bool:
        return self.verdict != "unknown" and not self.faults


def examine(answers: list[Answer], sheets: list[Sheet], step: Step) -> Judgment:
    """The kindest verdict that any reading of an answer earns under any of the workings."""
    compared = comparisons(answers, sheets, step)
    return as_right(compared) or as_wrong(compared)


def as_right(compared: Sequence[Comparison]) -> Judgment | None:
    """The judgment if this is right work, however it was rounded."""
    for comparison in compared:
        if comparison.is_right_to_the_digit:
            return accepted(comparison)
    for comparison in compared:
        # In a long table, a divisor or a lost row changes less than rounding could.
        if comparison.is_right_but_rounded and (
            comparison.sheet.is_small or not is_overwhelming(causes(comparison))
        ):
            return accepted(comparison)
    return None


def accepted(comparison: Comparison) -> Judgment:
    """The judgment on right work, which notes any sign that is not the book's."""
    if comparison.match and comparison.match.is_flipped:
        return Judgment("convention", comparison, (SIGN,))
    return Judgment("right", comparison)


def as_wrong(compared: Sequence[Comparison]) -> Judgment:
    """The kindest of the judgments on work that is not right, and of equals the best founded."""

    def harshness(found: Judgment) -> tuple[bool, bool, bool, float]:
        merit = next((x.merit for x in (found.cause, *found.guesses) if x), 0)
        has_no_cause = found.verdict == "unknown"
        return not found.is_near_miss, has_no_cause, not found.comparison.match, -round(merit)

    return min(map(what_went_wrong, compared), key=harshness)


def what_went_wrong(comparison: Comparison) -> Judgment:
    """The first that holds: another choice, a near miss, a cause, one part off, or unknown."""
    other_choice = as_another_choice(comparison)
    if not other_choice and comparison.match and comparison.is_near_miss:
        return Judgment("unknown", comparison, is_near_miss=True)
    may_be_rounding = comparison.is_within(thresholds.ROUGH_ROUNDING)
    found = causes(comparison)
    if is_off_in_one_entry(comparison) and not may_be_rounding:
        found = [x for x in found if not x.is_fitted]  # any fit can reach one odd entry
    guesses = [] if may_be_rounding else [x for x in found[:1] if x.is_worth_a_mention]

    if found and found[0].is_convincing:
        finding = explained(found, comparison)
        is_harmless = found[0].is_exact and is_a_choice(finding)
        beats_rounding = not may_be_rounding or is_overwhelming(found)
        if is_harmless or (beats_rounding and not other_choice):
            if can_be_stated(finding):
                return finding
            guesses = [x for x in (finding.cause, *finding.rivals) if x and not x.names_one_number]
    if other_choice:
        return other_choice
    if comparison.match and not may_be_rounding and (part := one_place(comparison)):
        return Judgment("mistake", comparison, (part,), guesses=tuple(guesses))
    return Judgment("unknown", comparison, guesses=tuple(guesses))


def is_off_in_one_entry(comparison: Comparison) -> bool:
    """Is one entry off, beside enough right ones to show that the method is sound?"""
    if comparison.match is None:
        return False
    return comparison.count_off == 1 and comparison.right.size - 1 > thresholds.FEW_NUMBERS


def can_be_stated(found: Judgment) -> bool:
    """May the cause be told as a fact?

    It may not if a program could mean it, or if it is several slips on thin evidence, or a wrong
    number that could as well be elsewhere, or a rare slip that rests on a number or two.
    """
    compared, cause = found.comparison, found.cause
    if any(slip.may_be_meant for slip in found.faults):
        return False
    is_one_slip = len(found.faults) == 1 or is_a_choice(found)
    if cause and not is_one_slip and cause.merit < thresholds.OVERWHELMING:
        return False
    if cause and cause.names_one_number:
        other_places = [x for x in found.rivals if x.slips[0].name == cause.slips[0].name]
        if len(other_places) >= thresholds.TOO_MANY_PLACES:
            return False
    count = compared.count_off if compared.match else compared.answer.values.size
    is_description = cause is not None and (cause.match.only_describes or cause.is_fitted)
    is_usual = all(x.is_common or are_choices([x], compared) for x in found.faults)
    return count > thresholds.FEW_NUMBERS or is_usual or is_description


def as_another_choice(comparison: Comparison) -> Judgment | None:
    """The judgment if the directions are right but for their lengths, order or layout."""
    answer, sheet, step = comparison.answer, comparison.sheet, comparison.step
    for slips in OTHER_CHOICES if step.is_directions else []:
        is_in_rows = any(slip.transposes for slip in slips)
        upright = answer.arranged(np.transpose) if is_in_rows else answer
        free = sheet.having(*(slip for slip in slips if not slip.transposes))
        free = with_likeliest_equations(upright.values, free, step)
        workings = [free, free.having(PC2_FROM_PC1)] if sheet.written else [free]
        is_possible = answer.may_be_transposed or not is_in_rows
        if is_possible and (found := as_right([Comparison(upright, x, step) for x in workings])):
            is_valid = is_convention(slips, answer.values, sheet, step)
            return Judgment(
                "convention" if is_valid else "mistake", comparison, slips + found.slips
            )
    return None


def is_a_choice(found: Judgment) -> bool:
    """Is it another convention, whether or not the task allows it?"""
    return are_choices(found.faults, found.comparison)


def are_choices(slips: Iterable[Slip], compared: Comparison) -> bool:
    return all(compared.step.is_other_convention(slip, compared.sheet) for slip in slips)


def is_overwhelming(found: list[Cause]) -> bool:
    """Does the best cause give every digit, and far better than chance or any other fit does?"""
    if not found or not found[0].is_exact:
        return False
    best, *others = found
    fitted = [x.merit for x in others if x.match.is_solved_for and not best.match.is_solved_for]
    return best.merit - max([best.merit_needed, *fitted]) >= thresholds.OVERWHELMING


def explained(found: list[Cause], comparison: Comparison) -> Judgment:
    """The judgment for the best cause.

    Among equals a convention is first, then a named slip, a pattern, and a number that was fitted.
    """
    step, top = comparison.step, found[0]
    equals = [x for x in found if x.is_convincing and x.merit > top.merit - thresholds.AS_GOOD]
    equals = [x for x in equals if x.is_exact] or equals
    if top.is_fitted:  # it fits the learner's rounding too, which a named slip cannot
        common = [x for x in found if len(x.slips) == 1 and x.slips[0].is_common]
        equals = [x for x in common if x.merit > 2 * thresholds.OVERWHELMING][:1] or equals

    def unkindness(cause: Cause) -> tuple[bool, bool, bool]:
        is_choice = are_choices(cause.slips, comparison)
        return not is_choice, cause.names_one_number, cause.match.only_describes

    best = min(equals, key=unkindness)
    is_valid = is_convention(best.slips, comparison.answer.values, comparison.sheet, step)
    close = [x for x in found if x.merit > best.merit - thresholds.RIVAL]
    close = [x for x in close if x.is_convincing or not x.is_fitted]
    rivals = {x.told: x for x in close if len(x.slips) <= len(best.slips) and x.told != best.told}
    slips = (*best.slips, SIGN) if best.match.is_flipped else best.slips
    verdict: Verdict = "convention" if is_valid else "mistake"
    return Judgment(verdict, comparison, slips, best, tuple(rivals.values()))


def is_convention(slips: Iterable[Slip], given: Array, sheet: Sheet, step: Step) -> bool:
    """Are these only other choices, which the task leaves open and which spoil nothing?"""
    upright = given.T if any(x.transposes == step.name for x in slips) else given
    may_reorder = upright.shape[-1] >= sheet.m  # or the leading components would be left out
    return all(
        step.is_other_convention(slip, sheet)
        and slip.departs_from not in sheet.named
        and (slip.departs_from != "order" or may_reorder)
        for slip in slips
    )
