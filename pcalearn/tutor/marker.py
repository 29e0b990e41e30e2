"""Go through a sheet from the top, and judge each step from the learner's own numbers."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from pcalearn.tutor import wording
from pcalearn.tutor.answers import Answer, signs_toward
from pcalearn.tutor.carrying import OwnNumbers, is_unscaled, with_written, written
from pcalearn.tutor.comparison import Comparison
from pcalearn.tutor.judge import Judgment, accepted, as_right, as_wrong, is_convention
from pcalearn.tutor.marked import Line
from pcalearn.tutor.matching import corner
from pcalearn.tutor.readings import NOT_SCALED_YET, comparisons, workings
from pcalearn.tutor.replay import Sheet
from pcalearn.tutor.rounding import ordinary_place
from pcalearn.tutor.routes import by_each_route, likeliest
from pcalearn.tutor.slips.eigenpairs import NOT_UNIT_LENGTH
from pcalearn.tutor.slips.patterns import SIGNS_DISAGREE
from pcalearn.tutor.slips.programs import IN_ROWS
from pcalearn.tutor.steps import Step

FROM_OWN = "I judged this step from your own numbers above."
SPOILS = "That does no harm by itself, but you used these numbers as they stand for {}."


def gap(found: Judgment) -> float:
    """How far the furthest entry is from its working, beyond what its own digits explain."""
    return max(float(found.comparison.distance.max()), 0)


@dataclass
class MarkedStep:
    """A step that has its mark."""

    line: Line
    found: Judgment
    as_meant: OwnNumbers
    as_it_stands: OwnNumbers
    is_after_error: bool  # whether it was judged from wrong numbers

    @property
    def is_a_choice(self) -> bool:
        """Is it harmless so far, though a later step cannot take it as it stands?"""
        return self.line.standing == "convention" or (
            is_unscaled(self.found) and not self.line.is_error
        )

    @property
    def can_be_mended(self) -> bool:
        """Would these be the book's numbers, once they are stood upright and given length 1?"""
        return all(slip in (IN_ROWS, NOT_UNIT_LENGTH) for slip in self.found.faults)

    @property
    def is_sound(self) -> bool:
        """Is it right by the book, at least once it is mended?"""
        return self.line.verdict in ("right", "convention") and not self.is_after_error

    @property
    def is_written_roughly(self) -> bool:
        """Is it right, but further off than people let a number be that they go on from?"""
        compared = self.found.comparison
        if not self.found.is_right:
            return False
        place = ordinary_place(compared.step.line, compared.right, compared.sheet)
        is_rough = compared.answer.places > 2 * place  # both are powers of ten
        return bool(np.any(is_rough & (np.abs(compared.answer.values - compared.right) > place)))

    @property
    def fixes_the_signs(self) -> bool:
        """Are these the right eigenvectors in the book's layout, whatever their lengths?"""
        return self.is_sound and all(slip is NOT_UNIT_LENGTH for slip in self.found.faults)

    @property
    def can_be_reread(self) -> bool:
        """Was it taken as not yet scaled, or as transposed, which it need not be?"""
        return is_unscaled(self.found) or any(slip.transposes for slip in self.found.slips)


@dataclass
class Marker:
    """One sheet, and the marks that it has so far."""

    answers: dict[Step, list[Answer]]
    book: Sheet
    any_k: bool
    taken_literally: frozenset[Step] = frozenset()  # not as transposed, nor as not yet scaled
    done: list[MarkedStep] = field(default_factory=list)

    def lines(self) -> tuple[Line, ...]:
        """The mark for each step. A later step can change that of a choice which spoils it."""
        for step in self.answers:
            found, follows = self.judge(step)
            if found.is_right and self.has_other_signs_than_own_vectors(found):
                found, follows = Judgment("mistake", found.comparison, (SIGNS_DISAGREE,)), False
            spoiled = self.spoiled_by(found) if follows else []
            if misread := {x.found.comparison.step for x in spoiled if x.can_be_reread}:
                literal = self.taken_literally | misread
                return Marker(self.answers, self.book, self.any_k, literal).lines()
            for choice in spoiled:
                comment = wording.joined([choice.line.comment, SPOILS.format(step.title)])
                choice.line = replace(choice.line, verdict="mistake", comment=comment)
            line = Line(step.name, "follows", "") if follows else self.line_for(found)
            as_meant, as_it_stands = (written(found, self.book, x) for x in (False, True))
            self.done.append(
                MarkedStep(line, found, as_meant, as_it_stands, self.is_after_error(found))
            )
        return tuple(x.line for x in self.done)

    def judge(self, step: Step) -> tuple[Judgment, bool]:
        """The judgment, and whether the step is right only by the learner's own numbers."""
        mended = [x for x in self.done if x.can_be_mended or x.line.standing != "convention"]
        sound_steps = [x for x in mended if x.is_sound]
        sound = self.compared(step, [x.as_meant for x in sound_steps])
        exact = (x for x in self.compared(step, []) if x.is_right_to_the_digit)
        if found := next(map(accepted, exact), None):
            return found, False
        by_rounding = as_right(sound)
        # Where they wrote few digits, their calculator may have kept more.
        precise = [x.as_meant for x in sound_steps if not x.is_written_roughly]
        if not by_rounding and len(precise) < len(sound_steps):
            by_rounding = as_right(self.compared(step, precise))
        has_error = any(x.line.is_error for x in self.done)
        if by_rounding and not has_error:
            return by_rounding, False

        own = [x for track in self.own_tracks(mended) for x in self.compared(step, track)]
        following = as_right(own)
        # A small slip can leave a step within rounding of the right one, so the nearer counts.
        if by_rounding and not (following and gap(following) < gap(by_rounding) / 2):
            return by_rounding, False
        if following:
            return following, True

        by_book = as_wrong(likeliest(sound))
        if not any(x.match for x in own) or by_book.verdict == "convention":
            return by_book, False
        return as_wrong(likeliest(own) if has_error else likeliest(sound) + likeliest(own)), False

    def own_tracks(self, mended: list[MarkedStep]) -> list[tuple[OwnNumbers, ...]]:
        """Each set of earlier numbers, not all the book's, that the learner may have gone on from.

        That is their wrong numbers, those with the slip behind them, or every step as it stands.
        """
        tracks = []
        if any(x.line.is_error for x in self.done):
            tracks.append([x.as_meant for x in mended])
            tracks.append([x.as_it_stands if x.line.is_error else x.as_meant for x in mended])
        if any(x.is_a_choice for x in self.done):
            tracks.append([x.as_it_stands for x in self.done])
        return list(dict.fromkeys(map(tuple, tracks)))

    def compared(self, step: Step, before: Sequence[OwnNumbers]) -> list[Comparison]:
        """The answer beside each working that goes on from these earlier steps."""
        answers, sheet = self.answers[step], with_written(self.book, before)
        sheets = workings(answers, sheet, step, self.any_k)
        if step in self.taken_literally:
            answers = [replace(x, may_be_transposed=False) for x in answers]
            sheets = [x for x in sheets if NOT_SCALED_YET not in x.written]
        return [y for x in comparisons(answers, sheets, step) for y in by_each_route(x)]

    def has_other_signs_than_own_vectors(self, found: Judgment) -> bool:
        """An eigenvector may point either way, but once it is written, its scores go with it."""
        compared, step = found.comparison, found.comparison.step
        vectors = next((x for x in self.done if x.found.comparison.step.is_directions), None)
        if vectors is None or not step.has_free_signs or not vectors.fixes_the_signs:
            return False
        of_vectors = vectors.found.comparison
        if np.isnan(self.answers[of_vectors.step][0].values).any():  # a skipped one has no sign
            return False
        own = step.result(with_written(self.book, [vectors.as_meant]))
        signs = signs_toward(compared.right, corner(own, compared.right))
        return bool(np.any(signs[: of_vectors.answer.values.shape[1]] < 0))

    def spoiled_by(self, found: Judgment) -> list[MarkedStep]:
        """The earlier choices that this step goes on from, and is wrong for."""
        compared = found.comparison
        given, step = compared.answer.values, compared.step
        return [
            x
            for x in self.done
            if x.is_a_choice
            and x.as_it_stands.changes
            and set(x.as_it_stands.changes) <= set(compared.sheet.written)
            and (x.can_be_reread or not is_convention(x.found.faults, given, self.book, step))
        ]

    def is_after_error(self, found: Judgment) -> bool:
        """Was the step judged from numbers that are wrong?"""
        errors = (x.as_meant.changes + x.as_it_stands.changes for x in self.done if x.line.is_error)
        return any(set(changes) & set(found.comparison.sheet.written) for changes in errors)

    def line_for(self, found: Judgment) -> Line:
        comment = wording.comment(found, self.book)
        comment = wording.joined([FROM_OWN * self.is_after_error(found), comment])
        causes = tuple(slip.name for slip in found.certain)
        step = found.comparison.step
        return Line(step.name, found.verdict, comment, found.slips, causes, found.is_near_miss)
