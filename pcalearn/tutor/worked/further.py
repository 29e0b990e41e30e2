"""What an exam question may give or ask beyond the recipe: a list, the loadings, the error."""

from collections.abc import Sequence

import numpy as np

from pcalearn.model.names import component_names
from pcalearn.tutor.replay import Sheet
from pcalearn.tutor.steps import STEPS
from pcalearn.tutor.worked.board import COLUMNS_SHOWN, MOST_LISTED, Board, formula
from pcalearn.tutor.worked.pen import MOST_TERMS, Pen, cells, quotient
from pcalearn.tutor.worked.precise import Precise, precise, sqrt


def divisor_name(problem: Sheet) -> str:
    return "n − 1" if problem.ddof else "n"


def write_given_list(board: Board, problem: Sheet, values: Precise) -> None:
    """Open with the eigenvalues or the singular values that were given, and add them up."""
    if not problem.is_singular:
        board.step("The eigenvalues", "They are given, and their sum is the total variance:")
    elif problem.has_eigenvalues:
        board.step(
            "The eigenvalues",
            f"Square each singular value, and divide by {divisor_name(problem)}. For the first:",
        )
        board.show(quotient(board, values[0] * problem.divisor, problem.divisor, "λ₁"))
        board.say("The sum of the eigenvalues is the total variance:")
    else:
        board.step(
            "The squared singular values",
            f"Each eigenvalue is a squared singular value, σ², divided by {divisor_name(problem)}. "
            "We are not told n, but it cancels in every share, so below we use σ² in place of the "
            "eigenvalue. The squares add up to:",
        )
    first, total = values[:MOST_TERMS], values.sum()
    board.show(Pen(board, first, total).added(first, total, len(values)))


def write_loadings(board: Board, values: Precise, E: Precise, names: Sequence[str]) -> None:
    board.step(
        "Loadings and communalities",
        "Multiply each column of E by the square root of its eigenvalue, to get the loadings. The "
        "squares of a variable's loadings add up to its communality, which is the part of its "
        "variance that these components keep.",
    )
    loadings = precise(E[:MOST_LISTED]) * sqrt(precise(values[: E.shape[1]]))
    shown = loadings[:, : COLUMNS_SHOWN - 1]
    table = np.column_stack([shown, np.sum(loadings**2, axis=1)])
    columns = [*component_names(shown.shape[1]), "communality"]
    board.table(cells(board, table, decimals=True), names, columns, (len(E), len(columns)))
    if shown.shape[1] < E.shape[1]:
        board.say(f"The communalities count all {E.shape[1]} components, also those not shown.")


def write_error(board: Board, problem: Sheet, dropped: Precise) -> None:
    """Write the sum of the squared residuals, if any eigenvalue is dropped and n is known."""
    if not len(dropped) or STEPS["error"].lacks(problem):
        return
    how = "add up the squares of the singular values that were dropped"
    if problem.has_eigenvalues:
        how = f"add up the eigenvalues that were dropped, and multiply by {divisor_name(problem)}"
    board.step(
        "The reconstruction error",
        "A residual is an entry of Z minus its reconstruction. To get the sum of the squared "
        f"residuals, {how}:",
    )
    first, total = dropped[:MOST_TERMS], dropped.sum()
    error = total * problem.divisor
    pen = Pen(board, first, total, error)
    if len(dropped) > 1:
        board.show(pen.added(first, total, len(dropped)))
    if problem.has_eigenvalues:
        board.show(formula(pen.factor(total), f" × {problem.divisor}", pen.result(error)))
    elif len(dropped) == 1:
        board.show(formula("σ²", pen.result(total)))
