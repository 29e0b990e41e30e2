"""The first and last steps of a problem that gives a matrix and no table."""

from collections.abc import Sequence

import numpy as np

from pcalearn.inputs import Array
from pcalearn.model.names import component_names
from pcalearn.tutor.worked.board import (
    COLUMNS_SHOWN,
    MOST_LISTED,
    Board,
    Math,
    formula,
    over,
    root,
    sub,
)
from pcalearn.tutor.worked.eigenvalues import BY_HAND
from pcalearn.tutor.worked.pen import MOST_TERMS, PLUS, Pen, cells, decimal, stated
from pcalearn.tutor.worked.precise import Precise, precise, sqrt

NO_SCORES = "Without the table that it came from, there are no scores to work out."


def write_matrix(board: Board, C: Precise, names: Sequence[str], symbol: str = "C") -> None:
    """Show a matrix, or its corner, with a row and a column for each name."""
    if len(names) in BY_HAND:
        board.show(stated(board, symbol, C))
    else:
        corner = cells(board, C[:COLUMNS_SHOWN, :COLUMNS_SHOWN])
        board.table(corner, names, names, (len(names), len(names)))


def write_given(board: Board, given: Array, names: Sequence[str], standardize: bool) -> Precise:
    """Open with the given matrix. Return the corner of the one to be analyzed."""
    C = precise(given[:MOST_LISTED, :MOST_LISTED])
    is_correlation = bool((given.diagonal() == 1).all())
    if is_correlation or not standardize:
        title = f"The {'correlation' if is_correlation else 'covariance'} matrix"
        board.step(title, f"We use this matrix as it is given, and call it C. {NO_SCORES}")
        return C
    board.step("The covariance matrix", f"Call the given matrix S. {NO_SCORES}")
    write_matrix(board, C, names, "S")
    board.step(
        "The correlation matrix",
        "Standardizing divides each covariance by the two standard deviations, which are the "
        "square roots of the variances on the diagonal. For example:",
    )
    s = sqrt(C.diagonal())
    R = C / np.outer(s, s)
    j = min(1, len(C) - 1)
    pen = Pen(board, C[:2, :2], R[0, j])
    below = formula(root(pen.number(C[0, 0])), " × ", root(pen.number(C[j, j])))
    board.show(formula(over(pen.number(C[0, j]), below), pen.result(R[0, j])))
    return R


def write_combinations(board: Board, E: Precise, names: Sequence[str], letter: str) -> None:
    """Write each kept component as a weighted sum of the variables."""
    symbols = [sub(letter, i + 1) for i in range(min(len(E), MOST_TERMS))]
    meanings = [f"{x} is {name}" for x, name in zip(symbols, names) if x != name]
    state = "standardized" if letter == "Z" else "measured from its mean"
    board.step(
        "The components",
        f"Each column of E holds the weights of one component. Every variable is {state}."
        + (f" Here {', '.join(meanings)}." if meanings else ""),
    )
    lines = []
    for j, e in enumerate(E[:MOST_TERMS, :COLUMNS_SHOWN].T):
        pen, name = Pen(board, e), Math(f"PC{j + 1}", rf"\mathrm{{PC{j + 1}}}")
        more = f"{PLUS}…" if len(E) > MOST_TERMS else ""
        lines.append(formula(name, pen.equals, pen.combination(e, symbols), more))
    board.show(*lines)


def write_correlations(
    board: Board, variances: Precise, values: Precise, E: Precise, names: Sequence[str]
) -> None:
    board.step(
        "Correlations with the variables",
        "Multiply a variable's weight by √λ, which gives its loading, and divide by its standard "
        "deviation. The result is its correlation with that component.",
    )
    corner, variances = precise(E[:MOST_LISTED, :COLUMNS_SHOWN]), precise(variances[:MOST_LISTED])
    loadings = corner * sqrt(values[: corner.shape[1]])
    for i in np.flatnonzero(variances)[:1]:
        board.say(f"For {names[i]} and PC1:")
        r = loadings[i, 0] / sqrt(variances[i])
        pen = Pen(board, corner[i, 0], values[0], variances[i], r, decimals=True)
        top = formula(pen.factor(corner[i, 0]), " × ", root(pen.number(values[0])))
        board.show(formula(over(top, root(pen.number(variances[i]))), pen.result(r)))
    rows: list[list[str | Math]] = [
        [decimal(x / s) if s and value else "undefined" for x, value in zip(row, values)]
        for row, s in zip(loadings, sqrt(variances))
    ]
    board.table(rows, names, component_names(COLUMNS_SHOWN), E.shape)
    if any("undefined" in row for row in rows):
        board.say("A correlation is undefined where the variable or the component does not vary.")
