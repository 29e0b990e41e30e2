"""What the entries share: some ways to make a slip."""

from dataclasses import replace
from typing import Any

from pcalearn.inputs import Array
from pcalearn.phrases import typeset
from pcalearn.tutor.replay import DoesNotApply, Sheet, Slip

PCA_RESULTS: tuple[str, ...] = (
    "eigenvalues", "explained", "cumulative", "eigenvectors", "scores", "reconstruction",
    "loadings", "communalities", "new_scores",
)  # fmt: skip


def forms(slip: Slip, *changes: Any) -> list[Slip]:
    """A slip, and the other ways of making it."""
    return [slip, *(replace(slip, change=change, is_common=False) for change in changes)]


def unchanged(result: Any, s: Sheet) -> Any:
    return result


def with_gaps(s: Sheet) -> Array:
    """The table before its incomplete rows were dropped, if it had any."""
    if s.with_gaps is None:
        raise DoesNotApply
    return s.with_gaps


def short(x: float) -> str:
    """A number in a message, to four digits: enough to know it again in one's own working."""
    return typeset(x, ".4g")
