"""A marked sheet, and how it looks."""

from dataclasses import dataclass
from html import escape

from pcalearn.phrases import with_and
from pcalearn.tutor import wording
from pcalearn.tutor.replay import Slip
from pcalearn.tutor.slips.eigenpairs import SIGN
from pcalearn.tutor.steps import STEPS

# Each verdict's symbol, words and color.
LOOKS = {
    "right": ("✓", "Right", "#1B7837"),
    "convention": ("≈", "Another convention", "#0072B2"),
    "follows": ("→", "Follows from your numbers", "#0072B2"),
    "mistake": ("✗", "A slip", "#C84B00"),
    "unknown": ("✗", "Not right", "#C84B00"),
    "close": ("?", "Not exact enough", "#C84B00"),
}


@dataclass(frozen=True)
class Line:
    """The mark for one step. It gives none of the right numbers away."""

    step: str
    verdict: str
    comment: str
    slips: tuple[Slip, ...] = ()
    causes: tuple[str, ...] = ()  # the names of those that were told with no doubt
    is_near_miss: bool = False

    @property
    def title(self) -> str:
        return STEPS[self.step].title.capitalize()

    @property
    def faults(self) -> list[Slip]:
        """The slips, apart from the free choice of signs."""
        return [slip for slip in self.slips if slip is not SIGN]

    @property
    def is_error(self) -> bool:
        return self.verdict in ("mistake", "unknown")

    @property
    def standing(self) -> str:
        """The verdict, with the free choice of signs as "right", and a near miss as "close"."""
        if self.is_near_miss:
            return "close"
        return "right" if self.verdict == "convention" and not self.faults else self.verdict


@dataclass(frozen=True, repr=False)
class MarkedSheet:
    """What `mark` found. A notebook shows each step with its mark.

    Fields:
        lines: The mark and the comment for each step that was handed in, in order.
        caution: A sentence, if the table looks as though it was not passed as it was meant.
    """

    lines: tuple[Line, ...]
    caution: str = ""

    @property
    def verdicts(self) -> dict[str, str]:
        """For each step, a verdict of `diagnose`, or "follows"."""
        return {line.step: line.verdict for line in self.lines}

    @property
    def first_error(self) -> str | None:
        """The first step that goes wrong, or has too few digits; or None."""
        return next((x.step for x in self.lines if x.is_error), None)

    @property
    def summary(self) -> str:
        """The whole sheet in a sentence or two."""
        if not self.lines:
            return "No step is filled in yet."
        if self.first_error is None:
            if all(line.standing == "right" for line in self.lines):
                return "Everything that you handed in is right."
            return "There is no slip, but some of this uses a different convention from the book's."
        first, *later = self.lines[list(self.verdicts).index(self.first_error) :]
        title = STEPS[first.step].title
        summary = f"The work first goes wrong at {title}."
        if first.is_near_miss:
            summary = f"The first step that needs more digits is {title}."
        if following := [STEPS[x.step].title for x in later if x.verdict == "follows"]:
            steps = with_and(following, most=len(STEPS))
            summary += f" Going on from your own numbers, you worked out {steps} correctly."
        return summary

    def __repr__(self) -> str:
        rows = []
        for line in self.lines:
            symbol, words, _ = LOOKS[line.standing]
            heading = f"{symbol} {line.title}: {words}."
            rows.append(wording.joined([heading, line.comment, wording.reading(line.faults)]))
        return "\n".join(filter(None, [self.caution, self.summary, *rows]))

    def _repr_html_(self) -> str:
        rows = []
        for line in self.lines:
            symbol, words, color = LOOKS[line.standing]
            look = f"border-left: 4px solid {color}; padding: 0.3em 0.7em; margin: 0.3em 0"
            heading = f"<strong>{symbol} {line.title}: {words}.</strong>"
            parts = [heading, escape(line.comment), wording.reading(line.faults, as_html=True)]
            rows.append(f'<div style="{look}">{wording.joined(parts)}</div>')
        top = wording.as_paragraphs(filter(None, [self.caution, self.summary]))
        return f'<div class="mathjax_ignore">{top}{"".join(rows)}</div>'
