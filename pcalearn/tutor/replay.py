"""A PCA worked step by step, as a learner might work it, with slips switched on."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from itertools import product
from typing import Any, Literal

import numpy as np

from pcalearn.chapters import Chapter, Section
from pcalearn.inputs import Array
from pcalearn.stages.eigenpairs import Eigenpairs, fix_signs

Freedom = Literal["signs", "angles", "lengths"]
MOST_PENCIL_ROWS, MOST_PENCIL_COLUMNS = 15, 4
WHOLE_RECIPE = Section(Chapter.iris_from_scratch, "The whole recipe")


@dataclass(frozen=True, eq=False)
class Slip:
    """A small variation of one step, and what to tell a learner who made it."""

    name: str
    step: str
    change: Callable[[Any, Sheet], Any]  # from the step's right result to the learner's
    happened: str = ""
    mend: str = ""
    section: Section = WHOLE_RECIPE
    code: str = ""  # how to mend it in NumPy
    tools: str = ""  # the programs that do this
    convention_for: tuple[str, ...] = ()  # for any other result, it is a mistake
    only: tuple[str, ...] = ()  # the results that it can show in, if not all the later ones
    transposes: str = ""  # the result that it only lays on its side
    freedom: Freedom = "signs"  # what else about each component may differ
    is_common: bool = False  # so that it is named more readily, and tried beside others
    is_scaling: bool = False  # a common choice of scale or divisor, tried beside every other slip
    is_silent: bool = False  # common in code, where nothing looks wrong, so three can gather
    needs_machine: bool = False  # nobody does it with a pencil
    shows_scale: bool = False  # after it, a slip that only changes the scale makes a difference
    reads_rows: bool = False  # it uses the rows of E, so a sign does more than flip a column

    @property
    def chapter(self) -> Chapter:
        return self.section.chapter

    def can_show_in(self, of: str) -> bool:
        is_earlier = POSITION[self.step] <= POSITION[of] or self.transposes == of
        return of in self.only if self.only else is_earlier

    def __repr__(self) -> str:
        return f"<Slip {self.name}>"


def table(s: Sheet) -> Array:
    if s.table is None:
        raise ValueError("There is only a matrix, and this needs the table.")
    return s.table


def scale(s: Sheet) -> Array:
    """The standard deviations if the table is to be scaled, with 1 for a constant column."""
    if s.given is not None:
        return np.where(s.is_scaled, np.sqrt(s.given.diagonal()), 1)
    if not s.is_scaled:
        return np.ones(s.X.shape[1])
    return np.where(np.ptp(s.X, axis=0) > 0, s.X.std(axis=0, ddof=s.ddof), 1)


def covariance(s: Sheet) -> Array:
    if s.given is not None:
        return s.given / np.outer(s.scale, s.scale)
    return s.centered.T @ s.centered / s.divisor


def pairs(s: Sheet) -> Eigenpairs:
    """What `eigenpairs` gives, for a matrix that a slip may have spoiled."""
    values, vectors = np.linalg.eigh(s.covariance)
    values = np.where(np.abs(values) > 1e-14 * np.abs(values).max(), values, 0)
    return Eigenpairs(values[::-1], fix_signs(vectors[:, ::-1]))


def roots(s: Sheet) -> Array:
    if not any(slip.step == "polynomial" for slip in s.slips):
        return s.pairs.values
    found = np.roots(s.polynomial)
    if np.abs(found.imag).max() > 1e-6 * np.abs(found).max():
        raise ValueError("This polynomial would have stopped the learner.")
    return np.sort(found.real)[::-1]


def vectors(s: Sheet) -> Array:
    """If λ is not quite an eigenvalue, the equations (C − λI)x = 0 disagree: one goes unused."""
    values, E = s.pairs
    if s.roots is values:
        return E
    identity, found = np.eye(len(E)), E.copy()
    for j, root in enumerate(s.roots):
        is_exact = abs(root - values) <= 1e-9 * abs(values)
        if not is_exact.any():
            spare = s.spare[j % len(s.spare)] % len(E)
            spare = spare if abs(E[spare, j]) > 1e-6 else np.abs(E[:, j]).argmax()
            x = np.linalg.solve(s.covariance - root * identity, identity[spare])
            found[:, j] = x / np.copysign(np.linalg.norm(x), x @ E[:, j])
        elif not is_exact[j]:
            found[:, j] = E[:, is_exact.argmax()]
    return found


# The recipe in finer steps than the stages take it, so that a slip can come between any two.
STEPS: dict[str, Callable[[Sheet], Any]] = {
    "X": table,
    "mean": lambda s: s.X.mean(axis=0),
    "deviations": lambda s: s.X - s.mean,
    "is_scaled": lambda s: s.standardize,
    "scale": scale,
    "centered": lambda s: s.deviations / s.scale,  # Z
    "covariance": covariance,
    "correlation": lambda s: s.covariance,  # of the standardized table
    "pairs": pairs,
    "polynomial": lambda s: np.poly(s.pairs.values),
    "roots": roots,
    "order": lambda s: np.arange(len(s.covariance)),
    "variances": lambda s: s.roots[s.order],
    "eigenvalues": lambda s: s.variances,
    "explained": lambda s: s.eigenvalues / s.eigenvalues.sum(),
    "vectors": vectors,
    "eigenvectors": lambda s: s.vectors[:, s.order] @ s.turn(),
    "weights": lambda s: s.eigenvectors,
    "projected": lambda s: s.centered,
    "scores": lambda s: s.projected @ s.weights,
    "kept": lambda s: s.k,
    "rebuilt": lambda s: s.scores[:, : s.kept] @ s.weights[:, : s.kept].T,
    "rescaled": lambda s: s.rebuilt * s.scale,
    "reconstruction": lambda s: s.rescaled + s.mean,
}
POSITION = {step: position for position, step in enumerate(STEPS)}
SLOW_STEPS = ("mean", "scale", "covariance", "pairs", "order")


@dataclass(frozen=True)
class Sheet:
    """One learner's working. Each of the STEPS is an attribute, worked out when first asked for."""

    table: Array | None
    given: Array | None  # a covariance matrix, in place of the table
    standardize: bool
    k: int
    other_tables: Mapping[str, Array] = field(default_factory=dict)  # see `problems.py`
    ddof: int = 1  # the divisor is n − ddof
    slips: tuple[Slip, ...] = ()
    basis: Array | None = None  # the learner's own signs, and axes within a tie
    spare: tuple[int, ...] = (-1,)  # for each eigenvector, the equation that they leave unused
    last_right: str = ""  # the latest step that they wrote down whole, and got right
    trial: int = 0  # above 0, one of the ways in which their rounding might fall
    shared: dict[object, Any] = field(default_factory=dict)  # the slow steps, for every copy

    @property
    def n(self) -> int:
        return len(self.X)

    @property
    def divisor(self) -> int:
        return self.n - self.ddof

    @property
    def m(self) -> int:
        return self.X.shape[1] if self.given is None else len(self.given)

    @property
    def is_small(self) -> bool:
        """Could this be worked with a pencil and a calculator?"""
        is_short = self.table is None or len(self.table) <= MOST_PENCIL_ROWS
        return is_short and self.m <= MOST_PENCIL_COLUMNS

    def turn(self) -> Array:
        """The matrix that takes the book's eigenvectors to the learner's."""
        return np.eye(len(self.order)) if self.basis is None else self.basis

    def having(self, *slips: Slip) -> Sheet:
        """The same working, with these slips too."""
        return replace(self, slips=(*self.slips, *slips))

    def speaks_against(self, slips: tuple[Slip, ...]) -> bool:
        """Would one of these slips have shown in a step that the learner got right?"""
        return any(POSITION[x.step] <= POSITION.get(self.last_right, -1) for x in slips)

    @property
    def has_own_roots(self) -> bool:
        return any(slip.step in ("polynomial", "roots") for slip in self.slips)

    def with_each_equation(self, of: str) -> list[Sheet]:
        """With a wrong eigenvalue, it matters which equations gave its eigenvector."""
        if not (self.has_own_roots and self.is_small and POSITION[of] > POSITION["vectors"]):
            return [self]
        choices = product(range(self.m), repeat=2 if self.m == 2 else 1)
        return [replace(self, spare=spare) for spare in choices]

    def wobble(self, step: str, shape: tuple[int, ...]) -> Any:
        """Which way each number of a step is rounded in this trial: +1, −1, or 0 for not at all."""
        if not self.trial:
            return 0
        signs = np.sign(np.random.default_rng([self.trial, POSITION[step]]).normal(size=shape))
        return np.triu(signs) + np.triu(signs, 1).T if step == "covariance" else signs

    def __getattr__(self, step: str) -> Any:
        if step not in STEPS:
            raise AttributeError(step)
        key = None
        if step in SLOW_STEPS and not self.trial:
            earlier = (slip for slip in self.slips if POSITION[slip.step] <= POSITION[step])
            key = (step, self.standardize, *earlier)
        if key in self.shared:
            result = self.shared[key]
        else:
            result = STEPS[step](self)
            for slip in self.slips:
                if slip.step == step:
                    with np.errstate(all="ignore"):  # a slip may well divide by zero
                        result = slip.change(result, self)
            if key:
                self.shared[key] = result
        vars(self)[step] = result
        return result
