"""How much it means that a replay with slips gives a learner's numbers.

Everything is weighed in bits. An entry that lies 1 from the right value, and within 0.01 of a
replay, is about 7 bits of evidence for that replay. Against that stands the cost of the search:
a bit for each doubling of the number of replays tried, and the bits of any number that was fitted.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pcalearn.inputs import Array
from pcalearn.tutor import rounding, thresholds
from pcalearn.tutor.comparison import Comparison
from pcalearn.tutor.matching import Match
from pcalearn.tutor.replay import Slip
from pcalearn.tutor.slips import suspects


@dataclass(frozen=True)
class Cause:
    """Some slips that give the answer."""

    slips: tuple[Slip, ...]
    merit: float  # the evidence for them, less the cost of finding them
    match: Match
    is_exact: bool  # whether they give every digit with no rounding along the way

    @property
    def merit_needed(self) -> float:
        """The least merit at which it may be stated as fact."""
        return thresholds.FITTED_TO_ANSWER if self.match.is_solved_for else 0

    @property
    def is_convincing(self) -> bool:
        return self.merit >= self.merit_needed

    @property
    def is_worth_a_mention(self) -> bool:
        """May it be offered as one way to get the answer, even if it is not convincing?"""
        return self.is_exact and not self.is_fitted and self.merit > -thresholds.WORTH_A_MENTION

    @property
    def is_fitted(self) -> bool:
        """Was any of its numbers chosen to bring it close to the answer?"""
        return self.match.fitted > 0

    @property
    def names_one_number(self) -> bool:
        """Was it found by letting one number of the working be wrong, and solving for it?"""
        return any(slip.name == x.name for slip in self.slips for x in suspects.SLIPS)

    @property
    def is_pattern(self) -> bool:
        """Does it only say how the numbers differ from the right ones, and not what was done?"""
        return self.match.only_describes and not self.names_one_number

    @property
    def told(self) -> str:
        """What happened, in the words of the slips."""
        return " ".join(slip.happened for slip in self.slips)


@dataclass(frozen=True)
class Evidence:
    """What one answer can tell about its cause."""

    comparison: Comparison

    @cached_property
    def gaps(self) -> Array:
        """How far each entry is from the right one. A symmetric matrix counts once."""
        compared, given = self.comparison, self.comparison.answer.values
        gaps = np.abs(given - compared.right) if compared.match else np.abs(given)
        counts_twice = compared.step.is_symmetric and np.array_equal(given, given.T)
        return np.minimum(np.triu(gaps) if counts_twice else gaps, np.abs(given).max())

    @cached_property
    def independent_share(self) -> float:
        """The share of the entries that do not follow from the others, as a last share does."""
        compared = self.comparison
        checks = compared.checks if compared.match else {}
        held = (
            np.sum(x <= 0) for check, x in checks.items() if check.survives_slips(compared.sheet)
        )
        return 1 - sum(held) / compared.answer.values.size

    def bits(self, sharpness: Array, fitted: int) -> float:
        """The bits of evidence in a replay that is `sharpness` times nearer than the right result.

        Each number that was `fitted` could be made to hit one entry, so that many do not count.
        """
        each = np.sort(np.log2(np.maximum(2 * sharpness, 1)), axis=None)[::-1]
        each = np.where(each > 1, each, 0)  # the right answer gives those entries too
        return float(each.sum() * self.independent_share - each[:fitted].sum())

    def leeway(self, expected: Array) -> Array:
        """How far rounding may move a slip's result: as far, for its size, as the right one."""
        compared = self.comparison
        if compared.match is None or not compared.right.any():
            return np.zeros_like(expected)
        share = compared.leeway.max() / np.abs(compared.right).max()
        return rounding.limited(share * np.abs(expected).max(), expected, compared.step)

    def weigh(self, slips: tuple[Slip, ...], match: Match | None, cost: float) -> list[Cause]:
        """The slips as a cause, if their replay gives the answer; or else nothing."""
        if match is None:
            return []
        answer, distance = self.comparison.answer, self.comparison.distance_to(match)
        is_exact = bool(np.all(distance <= 0))
        if not is_exact and np.any(distance > self.leeway(match.expected)):
            return []
        missed_by = np.maximum(answer.allowance, np.abs(answer.values - match.expected))
        missed_by = missed_by + 2 * max(distance.max(), 0) + 1e-300  # a miss could go either way
        evidence = self.bits(self.gaps / missed_by, match.fitted)
        merit = evidence - cost - (0 if is_exact else thresholds.ROUNDED_TOO)
        return [Cause(slips, merit, match, is_exact)]
