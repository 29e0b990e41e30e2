"""A judgment, in words. Nothing here gives a right number away."""

from collections.abc import Iterable
from html import escape

import numpy as np

from pcalearn.chapters import Section
from pcalearn.phrases import with_and
from pcalearn.tutor import thresholds
from pcalearn.tutor.answers import describe_shape, is_short
from pcalearn.tutor.comparison import Comparison
from pcalearn.tutor.judge import Judgment
from pcalearn.tutor.replay import Sheet, Slip

ONE_WAY = "Here is one way to get that, though it may not be yours."
OTHER_CONVENTION = "Some books and programs do it your way, but this task asks for ours."
NOT_TOGETHER = "Each entry is close to the right one, but together they fail a check."
ON_PURPOSE = "Some programs print their results that way on purpose."
MOST_LISTED = 4  # entries that are off. More would be a chore to read


def advice(slips: Iterable[Slip], sheet: Sheet, in_code: bool = False) -> str:
    """For each slip, a sentence on what happened and one on how to mend it."""
    divisor = "n − 1" if sheet.ddof else "n"
    return " ".join(
        f"{slip.happened} {slip.mend.format(divisor=divisor)}".strip()
        + (f" In Python: {slip.code}." if in_code and slip.code else "")
        for slip in slips
    )


def in_full(slip: Slip, sheet: Sheet) -> str:
    """The advice for one slip, with the code that mends it and the programs that make it."""
    elsewhere = slip.tools and f"You may have met this elsewhere: {slip.tools}."
    return joined([advice([slip], sheet, in_code=True), elsewhere])


def sections(slips: Iterable[Slip]) -> list[Section]:
    """The sections that teach what the slips get wrong, each once."""
    return list(dict.fromkeys(slip.section for slip in slips))


def reading(slips: Iterable[Slip], as_html: bool = False) -> str:
    """A sentence that names those sections, or nothing. The site makes a link of each <cite>."""
    places = [
        f'<cite data-page="{x.page}">{escape(str(x))}</cite>' if as_html else str(x)
        for x in sections(slips)
    ]
    return f"See {with_and(places)}." if places else ""


def near_miss(is_exact: bool, otherwise: str) -> str:
    """What to tell someone who may have the right value with too few digits, and may not."""
    wanted = "it needs more digits. Three significant digits are always enough"
    if is_exact:
        wanted = "the answer comes out exactly, so give its exact value"
    return f"That is close, but {wanted}. If you did not round it, there is a slip. {otherwise}"


def comment(found: Judgment, problem: Sheet) -> str:
    """What a teacher would write beside the step."""
    if found.faults:
        return joined([advice(found.faults, problem), *after_the_cause(found)])
    if found.is_right:
        return (part := missing_part(found, problem)) and f"So far you have given {part}."
    return joined(clues(found))


def one_way(found: Judgment) -> str:
    """A cause that is not stated as fact, or nothing."""
    if not found.guesses:
        return ""
    best, *others = found.guesses
    if mends := [slip.mend for slip in best.slips if slip.may_be_meant]:
        return joined([best.told, ON_PURPOSE, *mends])
    another = (f"Here is another. {x.told}" for x in others[:1])
    return joined([ONE_WAY, advice(best.slips, found.comparison.sheet), *another])


def after_the_cause(found: Judgment) -> list[str]:
    """What goes with a stated cause: a check that shows it, and other ways to the same numbers."""
    cause, compared = found.cause, found.comparison
    is_solved_for = cause and cause.match.is_solved_for and compared.match
    shown_by = [x.fails for x in compared.failed_checks[:1]] if is_solved_for else []
    # A pattern only describes the numbers, so it is no other way to get them.
    rivals = [x for x in found.rivals if not x.is_pattern]
    if cause and cause.is_pattern:  # which says all that a fitted number could
        rivals = [x for x in rivals if not x.is_fitted]
    if cause is None or not rivals:
        return [*shown_by, one_way(found)]
    lead = "I cannot be sure of that, because here is another way to get the same numbers."
    if cause.is_pattern:
        lead = ONE_WAY
    elif found.verdict == "convention":
        lead = "If you did not mean to do that, here is another way to get the same numbers."
    return [*shown_by, lead, rivals[0].told]


def clues(found: Judgment) -> list[str]:
    """What can be said of an answer with no known cause: where it is off, and what to do again."""
    compared, step = found.comparison, found.comparison.step
    if any(slip.may_be_meant for guess in found.guesses[:1] for slip in guess.slips):
        return [one_way(found)]
    if compared.match is None:
        wanted, given = np.empty(step.shape(compared.sheet)), compared.answer.values
        shapes = f"I expected {describe_shape(wanted)}, but got {describe_shape(given)}."
        return [shapes, one_way(found)]
    if found.is_near_miss:
        labels = with_and(step.labels(compared.is_off, compared.sheet))
        is_exact = is_short(compared.right[compared.is_off]).all()
        return [
            f"Look at {labels}." * (compared.right.size > 1),
            near_miss(is_exact, what_to_redo(compared)),
        ]
    may_be_rounding = compared.is_within(thresholds.ROUGH_ROUNDING) and compared.count_off > 1
    return [
        where_it_is_off(compared),
        *(check.fails for check in compared.failed_checks[:1]),
        what_to_redo(compared),
        "Rough rounding along the way could also do this, so keep more digits." * may_be_rounding,
        one_way(found),
    ]


def what_to_redo(compared: Comparison) -> str:
    """A sentence on how to work the step again."""
    if compared.step.is_a_count and (target := compared.sheet.keep) is not None:
        return f"Count how many shares you must add, from PC1 on, to reach {100 * target:g}%."
    return compared.step.again


def checks_that_hold(compared: Comparison) -> str:
    """A sentence that lists the checks which the answer passes, or nothing."""
    held = [check.holds for check in compared.checks if check not in compared.failed_checks]
    lead = "Your answer passes these checks" if held[1:] else "Your answer passes one check"
    return f"{lead}: {'; '.join(held)}." if held else ""


def where_it_is_off(compared: Comparison) -> str:
    """A sentence that says which entries are off, or nothing if there is only one."""
    off, size = int(compared.is_off.sum()), compared.answer.values.size
    if off == size:
        return "Every entry is off." if size > 1 else ""
    if off == 0:
        # A check that has a figure for each entry can point at the odd one.
        figures = (compared.checks[x] for x in compared.failed_checks)
        worst = [x == x.max() for x in figures if x.shape == compared.right.shape]
        first = compared.step.labels(worst[0], compared.sheet)[0] if worst else ""
        return joined([NOT_TOGETHER, first and f"Look first at {first}."])
    labels = compared.step.labels(compared.is_off, compared.sheet)
    if len(labels) > MOST_LISTED:
        return f"{off:,} of the {size:,} entries are off. The first is at {labels[0]}."
    return (
        f"These entries are off: {'; '.join(labels)}."
        if labels[1:]
        else f"Only {labels[0]} is off."
    )


def missing_part(found: Judgment, problem: Sheet) -> str:
    """What a right answer has yet to give, if it is only the start of one."""
    step, given = found.comparison.step, found.comparison.answer.values
    counts = zip(given.shape, step.shape_asked(problem), step.axes)
    return " and ".join(f"{has} of the {all} {axis}" for has, all, axis in counts if has < all)


def joined(sentences: Iterable[str]) -> str:
    return " ".join(filter(None, sentences))


def as_paragraphs(paragraphs: Iterable[str]) -> str:
    return "".join(f"<p>{escape(paragraph)}</p>" for paragraph in paragraphs)
