"""Find the ways to a wrong answer, by replaying the working with slips."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, groupby, product

import numpy as np

from pcalearn.inputs import Array
from pcalearn.tutor import thresholds
from pcalearn.tutor.comparison import Comparison
from pcalearn.tutor.evidence import Cause, Evidence
from pcalearn.tutor.matching import Match, attempt
from pcalearn.tutor.replay import POSITION, WHOLE_RECIPE, DoesNotApply, Sheet, Slip
from pcalearn.tutor.routes import with_likeliest_equations
from pcalearn.tutor.slips import SLIPS
from pcalearn.tutor.slips.eigenpairs import FREE_CHOICES
from pcalearn.tutor.slips.patterns import patterns
from pcalearn.tutor.slips.places import at_every_place
from pcalearn.tutor.slips.suspects import solve, suspects
from pcalearn.tutor.steps import Step

RANK = {slip: position for position, slip in enumerate(SLIPS)}


def causes(comparison: Comparison) -> list[Cause]:
    """The causes that give the answer, best first. The search ends once a good one is found."""
    found: list[Cause] = []
    if comparison.step.is_a_count:  # a great many slips give each small whole number
        return found
    for more in Search(comparison).rounds():
        # Rounded, so that equals stay in the catalogue's order, with the book's own signs first.
        found = sorted([*found, *more], key=lambda x: (-round(x.merit, 3), x.match.is_flipped))
        if found and not (best := found[0]).is_fitted:
            needed = thresholds.ONE_OF_MANY if best.is_exact else 2 * thresholds.OVERWHELMING
            if best.merit >= needed:
                break
    return found


@dataclass(frozen=True)
class Search:
    """One answer, held against many replays of one step."""

    comparison: Comparison

    @property
    def sheet(self) -> Sheet:
        return self.comparison.sheet

    @property
    def step(self) -> Step:
        return self.comparison.step

    @cached_property
    def evidence(self) -> Evidence:
        return Evidence(self.comparison)

    def rounds(self) -> Iterator[Iterable[Cause]]:
        """The causes, the simplest first."""
        common = [x for x in self.slips if x.is_common]
        choices = [x for x in FREE_CHOICES if self.step.has_free_signs and self.is_possible(x)]
        yield [
            *(x for slip in self.slips for x in self.try_each([(slip,)], self.cost_of(slip))),
            *self.try_each([(x,) for x in choices], thresholds.COMMON_SLIP),
            *self.patterns(),
            *self.one_wrong_number("polynomial"),
        ]
        yield self.try_together(combinations(common, 2))
        if self.sheet.table is not None and self.sheet.table.size > thresholds.MOST_COMBINED_CELLS:
            return
        places = filter(self.is_possible, at_every_place(self.sheet))
        families = [[(x,) for x in family] for _, family in groupby(places, lambda x: x.name)]
        yield [x for family in families for x in self.try_each(family)]
        scalings = [x for x in common if x.departs_from in ("scaling", "divisor")]
        yield self.try_together(product([x for x in self.slips if not x.is_common], scalings))
        yield self.try_together(product(common, [x for x in choices if x.freedom == "lengths"]))
        yield self.try_together(
            combinations([x for x in common if x.goes_unnoticed or x in scalings], 3)
        )
        yield self.one_wrong_number("covariance", "scale", "mean", "X")

    def replay(self, *slips: Slip) -> Match | None:
        return attempt(self.comparison.answer.values, self.sheet.having(*slips), self.step)

    def is_possible(self, slip: Slip) -> bool:
        """Could it be made in this task, and show in this answer?"""
        if slip.transposes == self.step.name and not self.comparison.answer.may_be_transposed:
            return False
        return slip.can_show_in(self.step.worked_in) and self.sheet.is_open_to(slip)

    @cached_property
    def slips(self) -> list[Slip]:
        """The named slips that are possible and change something, if only once it is scaled."""

        def changes(slip: Slip, sheet: Sheet) -> bool:
            try:
                before, after = (getattr(x, slip.step) for x in (sheet, sheet.having(slip)))
            except DoesNotApply:
                return False
            return bool(slip.transposes or not np.array_equal(before, after))

        sheets = (self.sheet, replace(self.sheet, standardize=True))
        return [x for x in SLIPS if self.is_possible(x) and any(changes(x, s) for s in sheets)]

    @cached_property
    def without_effect(self) -> set[Slip]:
        """The slips that change nothing here on their own, as a divisor changes no eigenvector."""
        right = self.comparison.match

        def has_no_effect(match: Match | None) -> bool:
            return bool(match and right and np.allclose(match.expected, right.expected, 1e-9, 0))

        return {x for x in self.slips if not x.transposes and has_no_effect(self.replay(x))}

    def cost_of(self, slip: Slip) -> float:
        """The bits that one named slip costs: fewer, the likelier it is before we look."""
        has_table = self.sheet.table is not None
        is_a_programs = has_table and self.step.is_other_convention(slip, self.sheet)
        cost = thresholds.COMMON_SLIP
        if not is_a_programs and not slip.is_common:
            cost += thresholds.UNCOMMON_SLIP
        if not is_a_programs and slip.needs_machine and self.sheet.is_small:
            cost += thresholds.OUT_OF_PLACE
        return cost

    def try_each(self, sets: Sequence[tuple[Slip, ...]], cost: float = 0) -> Iterator[Cause]:
        """The sets of slips that give the answer. By default, each costs as one among so many."""
        cost = (
            cost
            or max(math.log2(len(sets) or 1), thresholds.UNCOMMON_SLIP) + thresholds.ONE_OF_MANY
        )
        given = self.comparison.answer.values
        for slips in sets:
            sheet = self.sheet.having(*slips)
            if not self.sheet.has_own_roots:  # or else they are chosen already
                sheet = with_likeliest_equations(given, sheet, self.step)
            yield from self.evidence.weigh(slips, attempt(given, sheet, self.step), cost)

    def try_together(self, sets: Iterable[tuple[Slip, ...]]) -> Iterator[Cause]:
        """As `try_each`, but not for sets with two slips in one line, or one that does nothing."""

        def is_worth_trying(slips: tuple[Slip, ...]) -> bool:
            reveals_others = any(x.shows_scale and x not in self.without_effect for x in slips)
            is_distinct = len({x.name if x.only else x.step for x in slips}) == len(slips)
            return is_distinct and (reveals_others or self.without_effect.isdisjoint(slips))

        in_order = (sorted(x, key=lambda y: RANK.get(y, -1)) for x in sets if is_worth_trying(x))
        return self.try_each([tuple(slips) for slips in in_order])

    def patterns(self) -> Iterator[Cause]:
        """The ways in which the answer is the right one, changed as a whole."""
        compared = self.comparison
        if compared.match is None:
            return
        for slip, expected, fitted, bits in patterns(compared):
            if np.isfinite(expected).all() and self.sheet.is_open_to(slip):
                if slip.section is WHOLE_RECIPE:  # it could be in any step, and is in this one
                    slip = replace(slip, section=self.step.section)
                match = Match(expected, False, fitted, fitted > 0, only_describes=True)
                yield from self.evidence.weigh((slip,), match, thresholds.PATTERN + bits)

    def one_wrong_number(self, *lines: str) -> Iterator[Cause]:
        """The causes in which a single number of these lines is wrong, found by solving for it."""
        answer = self.comparison.answer
        weights = np.maximum(answer.allowance, answer.allowance.max() / 100)  # none takes over

        def misfit(slip: Slip) -> Array | None:
            match = self.replay(slip)
            return None if match is None else (answer.values - match.expected) / weights

        open_lines = [x for x in lines if POSITION[x] > self.sheet.written_up_to]
        numbers = list(suspects(self.sheet, self.step, open_lines)) if self.comparison.match else []
        for suspect, start in [(x, start) for x in numbers for start in x.starts]:
            if (value := solve(suspect, start, misfit)) is None:
                continue
            cost = math.log2(sum(x.line == suspect.line for x in numbers))
            if match := self.replay(slip := suspect.told(value)):
                yield from self.evidence.weigh((slip,), match.solved_for(), cost)
            # A miscopied number is off by whole units of its last digit, so it was not fitted.
            if suspect.last_place and (
                units := round((value - suspect.value) / suspect.last_place)
            ):
                slip = suspect.told(suspect.value + units * suspect.last_place)
                cost += math.log2(thresholds.MISCOPYINGS * max(abs(units), 2))
                if match := self.replay(slip):
                    match = replace(match, only_describes=True)
                    yield from self.evidence.weigh((slip,), match, cost + thresholds.ONE_OF_MANY)
