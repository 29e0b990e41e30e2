"""A problem as a page poses it: a table or a matrix, and the choices that go with it."""

from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Any, Literal, get_args

from pcalearn.model.table import Measurements
from pcalearn.tutor.problems import Givens, blank_sheet
from pcalearn.tutor.replay import Convention, Sheet
from pcalearn.tutor.worked.explain import Explanation, explain

Divisor = Literal["n - 1", "n"]


@dataclass(frozen=True)
class PageProblem:
    table: Measurements  # or a matrix, with the names of its variables; or a list, in one row
    is_matrix: bool
    standardize: bool
    divisor: Divisor = "n - 1"
    k: int | None = None
    givens: Givens = field(default_factory=Givens)  # what else the question gives, if anything
    is_from_the_book: bool = False  # of a reader's own problem, we do not know what the task says

    @property
    def is_a_list(self) -> bool:
        return "eigenvalues" in self.givens or "singular_values" in self.givens

    @property
    def arguments(self) -> dict[str, Any]:
        """The problem as `blank_sheet` and `explain` take it."""
        given = {} if self.is_a_list else {"covariance" if self.is_matrix else "data": self.table}
        method = {"standardize": self.standardize, "divisor": self.divisor, "k": self.k}
        return {**given, **method, **self.givens}

    @property
    def fingerprint(self) -> str:
        """A name that depends on the numbers alone. The reader's work is stored under it."""
        numbers = self.table.X.astype("<f8").tobytes()
        return sha256(f"{self.table.X.shape}".encode() + numbers).hexdigest()[:12]

    def working(self) -> Sheet:
        """Return the tutor's blank sheet. A problem from the book names all its conventions."""
        named = frozenset(get_args(Convention) if self.is_from_the_book else ())
        return replace(blank_sheet(**self.arguments), named=named, by_hand=self.is_from_the_book)

    def explained(self) -> Explanation:
        """Return the worked solution, with the steps beyond the recipe."""
        return explain(**self.arguments, further=True)
