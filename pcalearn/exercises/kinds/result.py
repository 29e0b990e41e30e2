"""What a check hands back."""

from dataclasses import dataclass
from html import escape


@dataclass(frozen=True, repr=False)
class Result:
    """The outcome of a check.

    Fields:
        passed: Whether the answer is right.
        feedback: What to tell the learner.
        attempted: False while the starter is untouched.
        causes: The names of the slips, if the catalogue has them.
    """

    passed: bool
    feedback: str
    attempted: bool = True
    causes: tuple[str, ...] = ()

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
    return Result(True, f"Right. {remark}".strip())


def wrong(*remarks: str, causes: tuple[str, ...] = ()) -> Result:
    return Result(False, " ".join(filter(None, ["Not yet.", *remarks])), causes=causes)


def is_blank(answer: object) -> bool:
    """Is this still the starter's `...`, or a list that has one?"""
    if isinstance(answer, list | tuple):
        return any(map(is_blank, answer))
    return answer is ... or answer is None
