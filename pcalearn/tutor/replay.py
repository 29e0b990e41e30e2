"""A PCA worked line by line, as a learner might work it, with slips switched on."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Literal, TypeVar

import numpy as np
from numpy.typing import NDArray

from pcalearn.chapters import Chapter, Section
from pcalearn.inputs import Array
from pcalearn.stages.eigenpairs import Eigenpairs, fix_signs
from pcalearn.stages.selection import choose_k, kaiser
from pcalearn.tutor.thresholds import MOST_PENCIL_COLUMNS, MOST_PENCIL_ROWS

T = TypeVar("T")
Freedom = Literal["signs", "angles", "lengths"]
Convention = Literal["scaling", "divisor", "order", "length", "layout"]  # what a task may name
WHOLE_RECIPE = Section(Chapter.iris_from_scratch, "The whole recipe")
POSITION: dict[str, int] = {}  # of each line of a Sheet, in the order in which they are worked
# These are small, and slow to work, so replays share them.
SLOW_LINES = ("mean", "scale", "covariance", "pairs", "polynomial", "roots", "order")


class DoesNotApply(Exception):
    """Nobody makes this slip in this problem, or it would have brought their work to a stop."""


def require(condition: Any) -> None:
    """End the replay unless the condition holds."""
    if not condition:
        raise DoesNotApply


@dataclass(frozen=True, eq=False)
class Slip:
    """A small variation of one line of the working, and what to tell a learner who made it."""

    name: str
    step: str  # the line of a Sheet that it changes
    change: Callable[[Any, Sheet], Any]  # from that line's right result to the learner's
    happened: str = ""
    mend: str = ""  # {divisor} stands for the problem's own
    section: Section = WHOLE_RECIPE
    code: str = ""  # how to mend it in NumPy
    tools: str = ""  # the programs that do this
    convention_for: tuple[str, ...] = ()  # for any other result, it is a mistake
    departs_from: Convention | None = None  # and so it is if the task names this
    only: tuple[str, ...] = ()  # the results that it can show in, if not all the later ones
    transposes: str = ""  # the result that it only lays on its side
    freedom: Freedom = "signs"  # what else about each component may differ
    within: float = 0  # the share of its size by which different programs' results differ
    is_common: bool = False  # so that it is named more readily, and tried beside others
    goes_unnoticed: bool = False  # in code, where nothing looks wrong, so it is tried in threes
    needs_machine: bool = False  # nobody does it with a pencil
    shows_scale: bool = False  # after it, a slip that only changes the scale makes a difference
    reads_rows: bool = False  # it uses the rows of E, so a sign does more than flip a column
    may_be_meant: bool = False  # a program may do it on purpose, so we cannot call it a slip

    @property
    def chapter(self) -> Chapter:
        return self.section.chapter

    def can_show_in(self, of: str) -> bool:
        """Could it change the line of that name?"""
        is_earlier = POSITION[self.step] <= POSITION[of] or self.transposes == of
        return of in self.only if self.only else is_earlier

    def __repr__(self) -> str:
        return f"<Slip {self.name}>"


class line(Generic[T]):
    """Like `cached_property`, but the sheet's slips and written numbers change the result."""

    def __init__(self, work: Callable[[Sheet], T]) -> None:
        self.work, self.name = work, work.__name__
        POSITION[self.name] = len(POSITION)

    def __get__(self, sheet: Sheet, owner: type | None = None) -> T:
        changes = (*sheet.slips, *sheet.written)
        if self.name in SLOW_LINES:
            earlier = (x for x in changes if POSITION[x.step] <= POSITION[self.name])
            key = (self.name, sheet.standardize, sheet.trial, *earlier)
            if key not in sheet.shared:
                sheet.shared[key] = self.changed(sheet, changes)
            result = sheet.shared[key]
        else:
            result = self.changed(sheet, changes)
        vars(sheet)[self.name] = result
        return result

    def changed(self, sheet: Sheet, changes: tuple[Slip, ...]) -> T:
        result = self.work(sheet)
        for slip in changes:
            if slip.step == self.name:
                result = slip.change(result, sheet)
        return result


@dataclass(frozen=True)
class Sheet:
    """A problem, and one learner's working of it. Each line is worked when first asked for."""

    table: Array | None
    matrix: Array | None  # a covariance matrix, in place of the table
    standardize: bool
    k: int
    center: bool = True
    keep: float | None = None  # the share of the variance that k is to reach
    new: Array | None = None  # rows to project
    is_spectrum: bool = (
        False  # whether only the eigenvalues were given, on the diagonal of `matrix`
    )
    is_singular: bool = False  # whether those came from singular values
    rows: int | None = None  # n, if it is known but there is no table
    ddof: int = 1  # the divisor is n − ddof
    named: frozenset[Convention] = frozenset()  # the conventions that the task names
    by_hand: bool = False  # whether the task rules out a machine
    names: Mapping[str, list[str]] = field(default_factory=dict)  # of "rows" and "variables"
    with_gaps: Array | None = None  # the table before its incomplete rows were dropped
    set_aside: Mapping[str, Array] = field(default_factory=dict)  # columns that are not analyzed

    slips: tuple[Slip, ...] = ()
    written: tuple[Slip, ...] = ()  # each puts the learner's own numbers into a line
    written_up_to: int = -1  # the position of the last line that they wrote down whole
    basis: Array | None = None  # their own signs, and axes within a tie
    spare: tuple[int, ...] = (-1,)  # for each eigenvector, the equation that they leave unused
    trial: int = 0  # above 0, one of the ways in which their rounding might fall
    shared: dict[object, Any] = field(default_factory=dict)  # the slow lines, for every copy

    @property
    def n(self) -> int:
        return self.rows or len(self.X)

    @property
    def divisor(self) -> int:
        return self.n - self.ddof if self.has_eigenvalues else 1

    @property
    def m(self) -> int:
        return self.X.shape[1] if self.matrix is None else len(self.matrix)

    @property
    def is_small(self) -> bool:
        """Could this be worked with a pencil and a calculator?"""
        is_short = self.table is None or len(self.table) <= MOST_PENCIL_ROWS
        return self.is_spectrum or (is_short and self.m <= MOST_PENCIL_COLUMNS)

    @property
    def has_own_roots(self) -> bool:
        """Do the eigenvalues come from the learner, and so perhaps not belong to C?"""
        return any(x.step in ("polynomial", "roots") for x in (*self.slips, *self.written))

    @property
    def given_lines(self) -> list[str]:
        """The lines that the problem states, or leaves as they are."""
        if self.is_spectrum:
            return ["covariance"] + ["roots"] * (not self.is_singular)
        if self.table is None:
            return ["covariance"]
        return [] if self.center else ["mean", "centered"]

    @property
    def has_eigenvalues(self) -> bool:
        """Singular values give only their ratios, unless n is known."""
        return not self.is_singular or self.rows is not None

    @property
    def has_own_vectors(self) -> bool:
        return any(x.step in ("vectors", "eigenvectors") for x in self.written)

    @property
    def origin(self) -> Array:
        """The point from which the rows are measured."""
        return self.mean * self.center

    def turn(self) -> Array:
        """The matrix that takes the book's eigenvectors to the learner's."""
        return np.eye(len(self.order)) if self.basis is None else self.basis

    def having(self, *slips: Slip) -> Sheet:
        """The same working, with these slips too."""
        return replace(self, slips=(*self.slips, *slips))

    def is_open_to(self, slip: Slip) -> bool:
        """Could the slip be made in this task, and after the lines that are given or written?"""
        is_too_late = POSITION[slip.step] <= self.written_up_to
        return not is_too_late and not (self.by_hand and slip.needs_machine)

    # The recipe, in finer lines than the stages take it, so that a slip can come between any two.

    @line
    def X(self) -> Array:
        if self.table is None:
            raise DoesNotApply
        return self.table

    @line
    def mean(self) -> Array:
        mean = self.X.mean(axis=0)
        return np.where(np.abs(mean) > 1e-15 * np.abs(self.X).max(axis=0), mean, 0)  # no residue

    @line
    def deviations(self) -> Array:
        return self.X - self.origin

    @line
    def is_scaled(self) -> bool:
        return self.standardize

    @line
    def scale(self) -> Array:
        """The standard deviations if the table is to be scaled, with 1 for a constant column."""
        require(self.matrix is not None or self.n > 1)
        if not self.is_scaled:
            return np.ones(self.m)
        if self.matrix is not None:
            return np.sqrt(self.matrix.diagonal())
        return np.where(np.ptp(self.X, axis=0) > 0, self.X.std(axis=0, ddof=self.ddof), 1)

    @line
    def centered(self) -> Array:
        return self.deviations / self.scale

    @line
    def covariance(self) -> Array:
        if self.matrix is not None:
            return self.matrix / np.outer(self.scale, self.scale)
        return self.centered.T @ self.centered / self.divisor

    @line
    def correlation(self) -> Array:
        return self.covariance  # it is asked only of a sheet that standardizes

    @line
    def pairs(self) -> Eigenpairs:
        """What `eigenpairs` gives, for a matrix that a slip may have spoiled."""
        require(self.covariance.size and np.isfinite(self.covariance).all())
        values, vectors = np.linalg.eigh(self.covariance)
        values = np.where(np.abs(values) > 1e-14 * np.abs(values).max(), values, 0)
        return Eigenpairs(values[::-1], fix_signs(vectors[:, ::-1]))

    @line
    def polynomial(self) -> Array:
        return np.asarray(np.poly(self.pairs.values), float)

    @line
    def roots(self) -> Array:
        if not any(x.step == "polynomial" for x in (*self.slips, *self.written)):
            return self.pairs.values
        require(np.isfinite(self.polynomial).all() and self.polynomial[0])
        found = np.roots(self.polynomial)
        # Rounding gives a double root a small imaginary part. A large one stops the learner.
        can_go_on = np.abs(found.imag).max() <= 1e-3 * np.abs(found).max()
        require(can_go_on or any(x.step == "roots" for x in self.written))
        return np.sort(found.real)[::-1]

    @line
    def order(self) -> NDArray[np.intp]:
        return np.arange(len(self.covariance))

    @line
    def variances(self) -> Array:
        return self.roots[self.order]

    @line
    def eigenvalues(self) -> Array:
        return self.variances

    @line
    def explained(self) -> Array:
        return self.eigenvalues / self.eigenvalues.sum()

    @line
    def cumulative(self) -> Array:
        return self.explained.cumsum()

    @line
    def chosen(self) -> Array:
        """k, by the target if there is one, and otherwise by Kaiser's rule."""
        require(np.isfinite(self.variances).all() and self.variances.min() >= 0)
        require(self.variances.any())
        k = kaiser(self.variances) if self.keep is None else choose_k(self.variances, self.keep)
        return np.array([k], float)

    @line
    def vectors(self) -> Array:
        """The unit solution of (C − λI)x = 0 for each root.

        If λ is not quite an eigenvalue the equations disagree, so the `spare` one is left unused.
        """
        values, E = self.pairs
        if np.array_equal(self.roots, values):
            return E
        require(np.isfinite(self.roots).all())
        found = E.copy()
        for j, root in enumerate(self.roots):
            is_exact = abs(root - values) <= 1e-9 * abs(values)
            if not is_exact.any():
                spare = self.spare[j % len(self.spare)] % len(E)
                spare = spare if abs(E[spare, j]) > 1e-6 else int(np.abs(E[:, j]).argmax())
                x = E @ (E[spare] / (values - root))  # (C − λI)x is 0 but in the spare equation
                found[:, j] = x / np.copysign(np.linalg.norm(x), x @ E[:, j])
            elif not is_exact[j]:
                found[:, j] = E[:, is_exact.argmax()]
        return found

    @line
    def eigenvectors(self) -> Array:
        return self.vectors[:, self.order] @ self.turn()

    @line
    def weights(self) -> Array:
        return self.eigenvectors

    @line
    def projected(self) -> Array:
        return self.centered

    @line
    def scores(self) -> Array:
        require(self.projected.shape[1] == len(self.weights))
        return self.projected @ self.weights

    @line
    def kept(self) -> int:
        has_own_k = any(x.step == "chosen" for x in self.written)
        return int(np.clip(self.chosen[0], 0, self.m)) if has_own_k else self.k

    @line
    def rebuilt(self) -> Array:
        return self.scores[:, : self.kept] @ self.weights[:, : self.kept].T

    @line
    def rescaled(self) -> Array:
        return self.rebuilt * self.scale

    @line
    def reconstruction(self) -> Array:
        return self.rescaled + self.origin

    @line
    def loadings(self) -> Array:
        return self.eigenvectors * np.sqrt(self.variances)

    @line
    def communalities(self) -> Array:
        return np.sum(self.loadings[:, : self.kept] ** 2, axis=1)

    @line
    def new_deviations(self) -> Array:
        if self.new is None or self.new.shape[1] != len(self.origin):
            raise DoesNotApply
        return self.new - self.origin

    @line
    def new_scores(self) -> Array:
        require(self.m == len(self.weights))
        return self.new_deviations / self.scale @ self.weights

    @line
    def error(self) -> Array:
        """The sum of the squares of Z − Ẑ."""
        return np.array([self.divisor * self.variances[self.kept :].sum()])
