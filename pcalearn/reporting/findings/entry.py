"""What a finding is."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from pcalearn.chapters import Chapter, Section
from pcalearn.reporting.analysis import Analysis


class Remedy(NamedTuple):
    """A change to the analysis that can be offered as a button. To rotate is to use varimax."""

    action: Literal["standardize", "log", "leave_out", "skip_rows", "rotate"]
    label: str
    columns: tuple[str, ...] = ()
    rows: tuple[int, ...] = ()  # as a spreadsheet numbers the file's


class Found(NamedTuple):
    """What a test says when it finds something."""

    text: str
    advice: str
    remedy: Remedy | None = None
    section: Section | None = None  # if this advice is not taught in the entry's own


class Finding(NamedTuple):
    """One thing that is worth a look: what was found, what to do, and where that is taught."""

    name: str
    title: str
    section: Section
    text: str
    advice: str
    remedy: Remedy | None


Test = Callable[[Analysis], Found | None]


class Entry(NamedTuple):
    """A finding that may or may not be true of a table."""

    name: str
    title: str
    section: Section
    test: Test


def finding(title: str, chapter: Chapter, heading: str) -> Callable[[Test], Entry]:
    """Make a test into an entry, which is named after it."""
    return lambda test: Entry(test.__name__, title, Section(chapter, heading), test)
