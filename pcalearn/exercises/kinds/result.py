"""What a check hands back."""

from dataclasses import dataclass
from html import escape
from typing import Any

from pcalearn.chapters import Section


@dataclass(frozen=True, repr=False)
class Result:
    """The outcome of a check.

    Fields:
        passed: Whether the answer is right.
        feedback: What to tell the learner.
        attempted: False while the starter is untouched.
        causes: The names of the slips that the feedback states as fact.
        reread: The sections of the book that teach what went wrong.
    """

    passed: bool
    feedback: str
    attempted: bool = True
    causes: tuple[str, ...] = ()
    reread: tuple[Section, ...] = ()

    def for_the_page(self) -> dict[str, Any]:
        """Return the fields, with each section as its address and its name."""
        links = {section.page: str(section) for section in self.reread}
        return vars(self) | {"reread": links}

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return self.feedback

    def _repr_html_(self) -> str:
        color = "#1B7837" if self.passed else "#C84B00" if self.attempted else "#6B7680"
        look = f"border-left: 4px solid {color}; padding: 0.3em 0.7em"
        return f'<div class="mathjax_ignore" style="{look}">{escape(self.feedback)}</div>'


NOT_ATTEMPTED = Result(False, "This exercise is not attempted yet.", attempted=False)


def right(remark: str = "") -> Result:
    """Return the result of a right answer."""
    return Result(True, f"Right. {remark}".strip())


class Remark(str):
    """Feedback that also names its slip, for the reader's progress, or a section to reread."""

    cause: str
    section: Section | None

    def __new__(cls, words: str, cause: str = "", section: Section | None = None) -> "Remark":
        remark = super().__new__(cls, words)
        remark.cause, remark.section = cause, section
        return remark


def wrong(*remarks: str, causes: tuple[str, ...] = ()) -> Result:
    """Return the result of a wrong answer, with the causes and sections that its remarks name."""
    noted = [x for x in remarks if isinstance(x, Remark)]
    causes += tuple(x.cause for x in noted if x.cause)
    reread = tuple(x.section for x in noted if x.section)
    return Result(False, " ".join(filter(None, ["Not yet.", *remarks])), True, causes, reread)


def is_blank(answer: object) -> bool:
    """Tell whether this is still the starter's `...`, or a list that has one."""
    if isinstance(answer, list | tuple):
        return any(map(is_blank, answer))
    return answer is ... or answer is None
