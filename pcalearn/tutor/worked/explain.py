"""`explain`: every step of a PCA, written out as a teacher would on the board."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pcalearn.inputs import Advice, Array, InputError, Spelling, as_argument, require_one_of, worded
from pcalearn.model.components import how_many
from pcalearn.model.matrices import choose_variables
from pcalearn.model.recipe import fit
from pcalearn.model.result import NO_VARIANCE, Model
from pcalearn.model.table import Measurements, choose_measurements
from pcalearn.model.variants import turned_to, with_divisor
from pcalearn.phrases import counted
from pcalearn.stages.eigenpairs import eigenpairs
from pcalearn.tutor.given import as_covariance, second_thoughts
from pcalearn.tutor.problems import blank_sheet
from pcalearn.tutor.replay import Sheet
from pcalearn.tutor.worked import eigenvalues, eigenvectors, matrices, render
from pcalearn.tutor.worked.board import COLUMNS_SHOWN, Block, Board, sub
from pcalearn.tutor.worked.further import write_error, write_given_list, write_loadings
from pcalearn.tutor.worked.pen import suits_fractions
from pcalearn.tutor.worked.precise import (
    FLOAT_NOISE,
    Precise,
    cleared,
    precise,
    precise_eigenpairs,
    without_residue,
)
from pcalearn.tutor.worked.tables import TableSteps

WARNING = "Check this first."


@dataclass(frozen=True, eq=False, repr=False)
class Explanation:
    """A worked solution. A notebook typesets it, and `print` gives it as plain text.

    Fields:
        eigenvalues: The k that were kept.
        eigenvectors: Their directions, the matrix E.
        model: What `fit` gives, but with the solution's divisor, and its choice among tied
            eigenvectors; None if there was no table, or it was not centered.
        blocks: The steps, paragraphs, formulas and tables that `text` and `markdown` are made of.
        doubt: The parts of a warning, if the table may not be what was meant.
    """

    eigenvalues: Array
    eigenvectors: Array
    model: Model | None
    blocks: Sequence[Block]
    doubt: Sequence[str | Advice] = ()

    def as_text(self, spell: Spelling = as_argument) -> str:
        """The solution as aligned text. `spell` writes any option that the warning suggests."""
        warning = [f"{WARNING} {worded(self.doubt, spell)}"] if self.doubt else []
        return "\n\n".join(map(render.as_text, [*warning, *self.blocks]))

    @property
    def markdown(self) -> str:
        """The solution as Markdown with LaTeX."""
        warning = [f"**{WARNING}** {render.inert(worded(self.doubt))}"] if self.doubt else []
        return "\n\n".join([*warning, *map(render.as_markdown, self.blocks)])

    text = property(as_text, doc="The solution as aligned text.")

    def __repr__(self) -> str:
        return self.as_text()

    def _repr_markdown_(self) -> str:
        return self.markdown


class Request(NamedTuple):
    """What a solution is to find, whatever it starts from."""

    k: int | None
    keep: float | None
    goes_further: bool
    problem: Sheet | None  # has the new rows and n, checked as the tutor checks them

    @property
    def reason_for_k(self) -> str:
        """The start of a sentence that goes on with "k = 2"."""
        if self.keep is not None:
            return f"We want the fewest components that keep at least {100 * self.keep:g}%. So"
        if self.k is None:
            return "No k was given, so we drop none of the variance. That makes"
        return "We were asked for"


def explain(
    data: ArrayLike | None = None,
    k: int | None = None,
    *,
    keep: float | None = None,
    standardize: bool | None = None,
    columns: Iterable[Hashable] | None = None,
    missing: Literal["error", "drop"] = "error",
    covariance: ArrayLike | None = None,
    divisor: Literal["n - 1", "n"] = "n - 1",
    eigenvalues: ArrayLike | None = None,
    singular_values: ArrayLike | None = None,
    n: int | None = None,
    new: ArrayLike | None = None,
    center: bool = True,
    further: bool = False,
) -> Explanation:
    """Write out every step of a PCA. A table is treated as by `fit`, so standardized by default.

    Two or three variables are worked by hand: whole numbers in fractions and square roots where
    those are short, and decimals in decimals. Large tables are shown by their top left corner.
    With `divisor="n"`, the variances and covariances of a table are divided by n.

    To start from a covariance or correlation matrix, pass `covariance=C` in place of the data.
    It is used as given, unless you write `standardize=True`, or choose some of its `columns`.

    `eigenvalues`, `singular_values`, `n`, `new` and `center` are as in `diagnose`. With `new`, the
    solution projects and rebuilds the new rows, in place of the table's own. With
    `further=True`, it has both, and goes on to the loadings, the communalities and the error.

    >>> "λ² − 58λ + 216" in str(explain(covariance=[[36, 24], [24, 22]]))
    True
    """
    require_one_of(("n - 1", "n"), divisor, "divisor")
    columns = columns if columns is None or isinstance(columns, str) else list(columns)
    is_usual = eigenvalues is None and singular_values is None and center
    if is_usual and (data is None) == (covariance is None):
        raise InputError("Give either a table, explain(data), or a matrix, explain(covariance=C).")

    problem = None  # the plain recipe needs none, and takes wider tables than the tutor does
    if further or new is not None or n is not None or not is_usual:
        problem = blank_sheet(
            data, covariance, standardize, k, columns, missing, divisor,
            eigenvalues=eigenvalues, singular_values=singular_values,
            n=n, new=new, keep=keep, center=center,
        )  # fmt: skip
    request = Request(k, keep, further, problem)
    if problem and not is_usual:
        return from_list(problem, request) if center else from_uncentered(problem, request)
    if data is None:
        return from_matrix(choose_variables(covariance, columns), request, bool(standardize))
    table = choose_measurements(data, columns, missing)
    return from_table(table, request, standardize is None or bool(standardize), divisor == "n")


def from_table(table: Measurements, request: Request, standardize: bool, by_n: bool) -> Explanation:
    """The solution for a table that is centered. Its constant columns are passed over."""
    doubt = second_thoughts(table.X)
    try:
        model = fit(table, request.k, keep=request.keep, standardize=standardize)
    except InputError as error:  # the doubt may be the cause, as when k is too large
        raise InputError(*doubt, " " if doubt else "", *error.args) from None
    model, varying = with_divisor(model, by_n), np.flatnonzero(model.variances)
    board, names = Board(suits_fractions(table.X)), [model.variables[j] for j in varying]
    steps = TableSteps(
        board, table.X[:, varying], table.row_names, names,
        center=True, standardize=standardize, by_n=by_n,
    )  # fmt: skip
    if steps.m <= COLUMNS_SHOWN:
        values, E = precise_eigenpairs(steps.C, NO_VARIANCE if steps.is_precise else FLOAT_NOISE)
        E = E[:, : steps.n - 1]
        model = turned_to(model, table.X, E[:, : model.k].astype(float))
    else:
        whole = with_divisor(fit(table, standardize=standardize), by_n)  # for accurate small values
        deviations = np.sqrt(model.variances)
        values = without_residue(whole.eigenvalues, whole.eigenvectors, deviations, NO_VARIANCE)
        values = np.pad(values, (0, steps.m - whole.k))
        E = cleared(model.eigenvectors[varying], 1, FLOAT_NOISE)

    scaling = "standardized" if standardize else "centered but not standardized"
    size = f"{counted(steps.n, 'row')} and {counted(steps.m, 'variable')}"
    divisor = ", with the divisor n" if by_n else ""
    board.say(" ".join([f"This is a PCA of {size}, {scaling}{divisor}.", *model.notes]))
    steps.write_covariance()
    write_components(board, steps.C, values, E, names, model.k, request)
    write_results(steps, values, E[:, : model.k], request, varying)
    return Explanation(model.eigenvalues, model.eigenvectors, model, board.blocks, doubt)


def from_uncentered(problem: Sheet, request: Request) -> Explanation:
    """The solution for a table whose means are not subtracted."""
    board, k = Board(suits_fractions(problem.X)), problem.k
    rows = problem.names.get("rows") or [str(i) for i in range(problem.n)]
    names = problem.names.get("variables") or [sub("X", j + 1) for j in range(problem.m)]
    steps = TableSteps(
        board, problem.X, rows, names,
        center=False, standardize=problem.standardize, by_n=not problem.ddof,
    )  # fmt: skip
    values, E = eigenpairs_of(problem.covariance, steps.C)
    steps.write_covariance()
    write_components(board, steps.C, values, E, names, k, request)
    write_results(steps, values, E[:, :k], request, np.arange(problem.m))
    return Explanation(values[:k].astype(float), E[:, :k].astype(float), None, board.blocks)


def from_matrix(covariance: ArrayLike, request: Request, standardize: bool) -> Explanation:
    """The solution for a covariance or correlation matrix, which has no scores."""
    given, C = as_covariance(covariance, False), as_covariance(covariance, standardize)
    letter = "Z" if (C.diagonal() == 1).all() else "X"
    symbols = [sub(letter, j + 1) for j in range(len(C))]
    names = [str(name) for name in getattr(covariance, "columns", symbols)]
    board = Board(suits_fractions(given))
    corner = matrices.write_given(board, given, names, standardize)
    values, E = eigenpairs_of(C, corner)
    k = how_many(values.astype(float), request.k, request.keep)

    write_components(board, corner, values, E, names, k, request)
    E = E[:, :k]
    matrices.write_combinations(board, E, names, letter)
    if request.goes_further:
        write_loadings(board, values, E, names)
    matrices.write_correlations(board, C.diagonal(), values, E, names)
    if request.problem:
        write_error(board, request.problem, values[k:])
    return Explanation(values[:k].astype(float), E.astype(float), None, board.blocks)


def from_list(problem: Sheet, request: Request) -> Explanation:
    """The solution for a list of eigenvalues or singular values, which has no eigenvectors."""
    board, k = Board(suits_fractions(np.diag(problem.variances))), problem.k
    values = precise(problem.variances)
    write_given_list(board, problem, values)
    eigenvalues.write_choice(board, values, k, request.reason_for_k)
    write_error(board, problem, values[k:])
    return Explanation(problem.variances[:k], np.empty((0, k)), None, board.blocks)


def eigenpairs_of(C: Array, corner: Precise) -> tuple[Precise, Precise]:
    """The eigenpairs of C: to many digits if its precise corner is all of it, or else as floats."""
    if len(corner) == len(C):
        return precise_eigenpairs(corner, FLOAT_NOISE)
    values, E = eigenpairs(C)
    values = without_residue(values, E, np.sqrt(C.diagonal()), FLOAT_NOISE)
    return values, cleared(E, 1, FLOAT_NOISE)


def write_components(
    board: Board, C: Precise, values: Precise, E: Precise, names: Sequence[str], k: int,
    request: Request,
) -> None:  # fmt: skip
    """Write the steps from C to the matrix of the k kept eigenvectors."""
    matrices.write_matrix(board, C, names)
    eigenvalues.write_eigenvalues(board, C, values)
    eigenvectors.write_eigenvectors(board, C, values, E, names)
    eigenvalues.write_choice(board, values, k, request.reason_for_k)
    eigenvectors.write_kept(board, E[:, :k], names)


def write_results(
    steps: TableSteps, values: Precise, E: Precise, request: Request, columns: NDArray[np.intp]
) -> None:
    """Write the steps that use a table's kept eigenvectors. Any new rows come first."""
    board, problem, k = steps.board, request.problem, E.shape[1]
    if problem and problem.new is not None:
        steps.write_new_rows(problem.new[:, columns], E)
        if not request.goes_further:
            return
        board.say("If that is all that you were asked for, stop here. The rest is about the table.")
    steps.write_scores(values, E)
    if problem and request.goes_further:
        write_loadings(board, values, E, steps.names)
        write_error(board, problem, values[k:])
