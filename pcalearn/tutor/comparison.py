"""Is an answer right? It is held against the right working, and against that working rounded."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pcalearn.inputs import Array, Mask
from pcalearn.tutor import rounding, thresholds
from pcalearn.tutor.answers import Answer, digit_place, ends_by
from pcalearn.tutor.checks import Check
from pcalearn.tutor.matching import Match, attempt
from pcalearn.tutor.replay import Sheet
from pcalearn.tutor.steps import Step


@dataclass(frozen=True)
class Comparison:
    """One answer beside one working. All but `match` need the answer to have a shape that fits."""

    answer: Answer
    sheet: Sheet
    step: Step

    @cached_property
    def match(self) -> Match | None:
        """The right result in the answer's shape, or None if no part of it has that shape."""
        return attempt(self.answer.values, self.sheet, self.step)

    @property
    def right(self) -> Array:
        """The right numbers, with the answer's own shape and signs."""
        assert self.match is not None
        return self.match.expected

    def distance_to(self, match: Match) -> Array:
        """How far each entry is from a replay's, beyond what its own digits explain."""
        return self.answer.distance(match.expected) - match.slack(self.answer.allowance)

    @cached_property
    def distance(self) -> Array:
        """How far each entry is from the right one, beyond what its own digits explain."""
        assert self.match is not None
        return self.distance_to(self.match)

    @property
    def is_right_to_the_digit(self) -> bool:
        return self.match is not None and bool(np.all(self.distance <= 0))

    @cached_property
    def rounding_errors(self) -> Array:
        """For each trial of rounding along the way, the error that it leaves in each entry."""
        answer, sheet, step = self.answer, self.sheet, self.step
        errors = [np.zeros_like(self.right)]
        if answer.digits >= thresholds.MACHINE_DIGITS and not sheet.is_small:
            return np.array(errors)
        roughest = rounding.ordinary_place(step.line, self.right, sheet)
        is_tidy = ends_by(self.right, roughest).all() or ends_by(self.right, 1).all()
        # Three digits are always enough, so those after them may come from rounded terms.
        third_digit = 2 * digit_place(np.abs(self.right), 3)
        shown = np.minimum(roughest, thresholds.LAST_DIGIT_ERROR * answer.places.max())
        shown *= not step.is_shares
        last_digit = np.maximum(third_digit, shown)
        last_digit *= answer.places < 5 * roughest  # rougher digits have already lost more
        last_digit *= step.adds_rounded_terms and sheet.is_small and not is_tidy
        for trial in rounding.rounded_workings(sheet, step, answer.digits):
            if found := attempt(answer.values, trial, step):
                way = rounding.directions(trial.trial, step.line, self.right.shape)
                errors.append(found.expected - self.right + way * last_digit / 2)
        return np.array(errors)

    @cached_property
    def leeway(self) -> Array:
        """How far rounding along the way may have moved each entry."""
        return rounding.furthest(self.rounding_errors, self.right, self.step)

    @property
    def is_off(self) -> Mask:
        """The entries that no rounding explains."""
        return self.distance > self.leeway

    @property
    def count_off(self) -> int:
        """How many entries are off, with a covariance and its mirror image as one."""
        return int(self.step.once_each(self.is_off).sum())

    @cached_property
    def checks(self) -> dict[Check, Array]:
        """For each check that this much of the result allows, by how much the answer fails it."""
        given, whole = self.answer.values, self.step.result(self.sheet)
        sizes = zip(self.step.axes, given.shape, whole.shape)
        in_full: set[str] = {axis for axis, size, full in sizes if size == full}
        in_full |= {"centering"} if self.sheet.center else set()
        # Each trial's error, and the answer's own last digit: cut off, or one way or the other.
        shape, line = given.shape, self.step.line
        trials = range(thresholds.ROUNDING_TRIALS + 1, 2 * thresholds.ROUNDING_TRIALS)
        ways = [
            np.sign(given),
            np.ones(shape),
            *(rounding.directions(x, line, shape) for x in trials),
        ]
        own = self.answer.places + self.answer.noise
        errors = self.rounding_errors
        rounded = [self.right + errors[i % len(errors)] + way * own for i, way in enumerate(ways)]

        def failure(check: Check) -> Array:
            ours = check.measure(self.right, self.sheet)
            by_rounding = np.max(
                [abs(check.measure(x, self.sheet) - ours) for x in rounded], axis=0
            )
            gap = abs(check.measure(given, self.sheet) - ours)
            return np.asarray(gap - thresholds.ROUNDING_MARGIN * by_rounding - 1e-9 * np.abs(ours))

        failures = {x: failure(x) for x in self.step.checks if in_full.issuperset(x.needs)}
        return {check: failure for check, failure in failures.items() if failure.size}

    @property
    def failed_checks(self) -> list[Check]:
        return [check for check, failure in self.checks.items() if np.any(failure > 0)]

    @property
    def is_right_but_rounded(self) -> bool:
        """Could rounding along the way give each entry, and all of them together?"""
        return self.is_within(1) and not self.failed_checks

    def is_within(self, times: float) -> bool:
        """Is every entry at most so many times as far off as rounding along the way takes it?"""
        if self.match is None:
            return False
        is_worth_the_trials = np.all(
            self.distance <= times * rounding.limited(np.inf, self.right, self.step)
        )
        return bool(is_worth_the_trials and np.all(self.distance <= times * self.leeway))

    @property
    def is_near_miss(self) -> bool:
        """Is all that is wrong that some entries have too few digits?"""
        is_rough = self.answer.is_roughly(self.right)
        return bool(self.is_off.any() and is_rough[self.is_off].all())
