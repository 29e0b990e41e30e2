"""A finding, in words."""

from collections.abc import Iterable
from html import escape

import numpy as np

from pcalearn.tutor.answers import entry_name
from pcalearn.tutor.judge import Finding
from pcalearn.tutor.replay import Sheet, Slip


def advice(slips: Iterable[Slip], in_code: bool = False) -> str:
    """What happened, and how to mend it."""
    return " ".join(
        f"{x.happened} {x.mend}" + (f" In Python: {x.code}." if in_code and x.code else "")
        for x in slips
    )


def in_full(slip: Slip) -> str:
    """That, and who else does it, and where to read about it."""
    tools = f" (Elsewhere: {slip.tools}.)" if slip.tools else ""
    return f"{advice([slip], in_code=True)}{tools} {reading([slip])}"


def reading(slips: Iterable[Slip]) -> str:
    """Where to read about them. The book's pages make a link of a section that is named so."""
    places = dict.fromkeys(str(x.section) for x in slips)
    return f"See {' and '.join(places)}."


def other_way(found: Finding) -> str:
    """Another explanation, or one that is too easily a coincidence to be called the cause."""
    alike = " Or: ".join(found.rivals)
    if found.verdict == "unknown":
        return alike and f"This would give your numbers, though it may be chance: {alike}"
    return alike and f"The same numbers could also come about another way. {alike}"


def clues(found: Finding) -> list[str]:
    """What can be said of an answer that nothing explains, without giving the right one away."""
    has_place = found.entry is not None and found.answer.values.size > 1
    where = f"The first difference is at {entry_name(found.entry or ())}." if has_place else ""
    return [where, found.remark, other_way(found)]


def missing_part(found: Finding, sheet: Sheet, of: str) -> str:
    """What a right answer has yet to give, if it is only the start of one."""
    wanted = list(np.shape(getattr(sheet, of)))
    if of in ("eigenvalues", "explained", "eigenvectors", "scores"):
        most = sheet.m if sheet.table is None else min(sheet.m, sheet.n - 1)
        wanted[-1] = sheet.k if of == "scores" else most
    nouns = ["rows", "components"][2 - len(wanted) :]
    counts = zip(found.answer.values.shape, wanted, nouns)
    return " and ".join(f"{has} of the {all} {noun}" for has, all, noun in counts if has < all)


def as_paragraphs(paragraphs: Iterable[str]) -> str:
    return "".join(f"<p>{escape(paragraph)}</p>" for paragraph in paragraphs)
