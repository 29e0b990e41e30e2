"""Find the likeliest way to an answer, and name it only if chance would seldom do as well."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, groupby, product

import numpy as np

from pcalearn.inputs import Array
from pcalearn.tutor.answers import Answer
from pcalearn.tutor.evidence import Explanation, Scales
from pcalearn.tutor.matching import Match, attempt
from pcalearn.tutor.replay import POSITION, Sheet, Slip
from pcalearn.tutor.rounding import ROUNDINGS
from pcalearn.tutor.slips import SLIPS
from pcalearn.tutor.slips.eigenpairs import LAST_RESORTS
from pcalearn.tutor.slips.patterns import one_place, patterns
from pcalearn.tutor.slips.places import at_every_place
from pcalearn.tutor.slips.suspects import solve, suspects

RARE = 4  # bits to spare: a cause must be this much better than the best that chance would find
KNOWN = 4  # the whole cost of one common slip, which is likely before we look
MOST_REPLAYED_CELLS = 30_000  # in a larger table, fewer combinations are tried
RANK = {slip: position for position, slip in enumerate(SLIPS)}

Trials = Sequence[tuple[Slip, ...]]


@dataclass(frozen=True)
class Search:
    """One answer, held against every replay of one result."""

    answer: Answer
    sheet: Sheet
    of: str
    by_hand: bool = False  # leave out the slips that need a machine

    def replay(self, slips: Iterable[Slip]) -> Match | None:
        return attempt(self.answer.values, self.sheet.having(*slips), self.of)

    @cached_property
    def right(self) -> Match | None:
        return self.replay(())

    @cached_property
    def scales(self) -> Scales:
        return Scales(self.answer, self.right, self.sheet, self.of)

    def try_each(self, trials: Trials, cost: float | None = None) -> Iterator[Explanation]:
        cost = math.log2(len(trials) or 1) + RARE if cost is None else cost
        for slips in trials:
            for sheet in self.sheet.having(*slips).with_each_equation(self.of):
                match = attempt(self.answer.values, sheet, self.of)
                yield from self.scales.weigh(slips, match, cost)

    @cached_property
    def slips(self) -> list[Slip]:
        """The named slips that can change this result, perhaps only once it is standardized."""

        def changes(slip: Slip, sheet: Sheet) -> bool:
            try:
                with np.errstate(all="ignore"):
                    before, after = (getattr(x, slip.step) for x in (sheet, sheet.having(slip)))
            except (ValueError, IndexError):
                return False
            return bool(slip.transposes or not np.array_equal(before, after))

        sheets = (self.sheet, replace(self.sheet, standardize=True))
        possible = (
            x for x in SLIPS if x.can_show_in(self.of) and not (self.by_hand and x.needs_machine)
        )
        return [x for x in possible if any(changes(x, sheet) for sheet in sheets)]

    @cached_property
    def idle(self) -> set[Slip]:
        """The slips that change nothing here on their own, as a divisor changes no eigenvector."""

        def is_idle(match: Match | None) -> bool:
            return bool(
                match and self.right and np.allclose(match.expected, self.right.expected, 1e-9, 0)
            )

        return {x for x in self.slips if not x.transposes and is_idle(self.replay([x]))}

    def try_together(self, sets: Iterable[tuple[Slip, ...]]) -> Iterator[Explanation]:
        """The sets with no two slips in one step, and none that would make no difference."""

        def is_worth_trying(slips: tuple[Slip, ...]) -> bool:
            can_wake = any(x.shows_scale and x not in self.idle for x in slips)
            is_distinct = len({x.name if x.only else x.step for x in slips}) == len(slips)
            return is_distinct and (can_wake or self.idle.isdisjoint(slips))

        in_order = (
            sorted(x, key=lambda slip: RANK.get(slip, -1)) for x in sets if is_worth_trying(x)
        )
        return self.try_each([tuple(slips) for slips in in_order])

    def patterns(self, before: tuple[Slip, ...], cost: float) -> Iterator[Explanation]:
        """The ways in which the answer is a replay's result, changed as a whole."""
        if (base := self.replay(before)) is None or any(x.transposes for x in before):
            return
        with np.errstate(all="ignore"):
            found = list(patterns(self.answer, base.expected, self.sheet, self.of))
        if before:
            is_off = abs(self.answer.values - base.expected) > self.answer.allowance
            found += filter(None, [one_place(self.answer, base.expected, is_off, self.of)])
        for slip, expected, free, bits in found:
            yield from self.scales.weigh((*before, slip), Match(expected), cost + bits, free)

    def one_wrong_number(self, *steps: str) -> Iterator[Explanation]:
        """Let each number in the working be wrong in turn, and solve for what it would be."""

        def misfit(slip: Slip) -> Array | None:
            match = self.replay([slip])
            return None if match is None else (self.answer.values - match.expected) / weights

        allowance = self.answer.allowance
        weights = np.maximum(allowance, allowance.max() / 100)
        numbers = [x for x in suspects(self.sheet, self.of) if self.right and x.step in steps]
        for suspect, start in [(x, start) for x in numbers for start in x.starts]:
            with np.errstate(all="ignore"):
                value = solve(suspect, start, misfit)
            if value is None:
                continue
            # A slip in a late step is one among few; in the table, one among many.
            cost = math.log2(sum(x.step == suspect.step for x in numbers))
            slip = suspect.told(value, self.sheet.m)
            yield from self.scales.weigh((slip,), self.replay([slip]), cost, free=1)
            if suspect.grain and (grains := round((value - suspect.value) / suspect.grain)):
                slip = suspect.told(suspect.value + grains * suspect.grain, self.sheet.m)
                cost += math.log2(max(4 * abs(grains), 8)) + RARE + 1
                yield from self.scales.weigh((slip,), self.replay([slip]), cost)

    def prior_cost(self, slip: Slip) -> float:
        """What one named slip costs: less, the likelier it is before we look at the answer."""
        is_program = self.of in slip.convention_for and self.sheet.table is not None
        is_out_of_place = slip.needs_machine and self.sheet.is_small and not is_program
        return KNOWN + (0 if slip.is_common or is_program else 3) + 3 * is_out_of_place

    def rounds(self) -> Iterator[Iterable[Explanation]]:
        """Explanations, the simplest first."""
        common = [x for x in self.slips if x.is_common]
        lengths = LAST_RESORTS if self.of in ("eigenvectors", "scores") else []
        singles = [
            x for slip in self.slips for x in self.try_each([(slip,)], self.prior_cost(slip))
        ]
        yield [
            *singles,
            *self.try_each([(x,) for x in lengths], KNOWN),
            *self.patterns((), 1),
            *self.one_wrong_number("polynomial"),
        ]
        yield self.try_together(combinations(common, 2))
        if self.sheet.table is not None and self.sheet.table.size > MOST_REPLAYED_CELLS:
            return
        places = at_every_place(self.sheet, self.of)
        families = [[(x,) for x in family] for _, family in groupby(places, lambda x: x.name)]
        yield [x for family in families for x in self.try_each(family)]
        scalings = [x for x in common if x.is_scaling]
        others = [x for x in self.slips if not x.is_common]
        yield self.try_together(
            [
                *product(others, scalings),
                *product(common, [x for x in lengths if x.freedom == "lengths"]),
            ]
        )
        yield self.try_together(combinations([x for x in common if x.is_silent or x.is_scaling], 3))
        yield [
            x for slip in common if slip not in self.idle for x in self.patterns((slip,), KNOWN + 3)
        ]
        if self.sheet.is_small:
            yield self.try_together(product(places, [x for x in common if x.name == "divisor_n"]))
        yield self.one_wrong_number("covariance", "scale", "mean", "X")

    def explanations(self) -> list[Explanation]:
        """All that fit, the best first. A named slip that fits well ends the search."""
        found: list[Explanation] = []
        for explanations in self.rounds():
            found = sorted([*found, *explanations], key=Explanation.rank)
            best = found[0] if found else None
            if best and not best.is_fitted and best.merit >= (RARE if best.is_exact else 5 * RARE):
                break
        return found

    @cached_property
    def roundings(self) -> list[Explanation]:
        """The ways to the answer in which some step was cut to two digits, or to one decimal."""
        trials = [x for x in ROUNDINGS if POSITION[x[0].step] < POSITION[self.of]]
        return list(self.try_each(trials, RARE))
