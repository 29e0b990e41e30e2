"""From C and its eigenvalues to the eigenvectors, and the matrix E."""

from collections.abc import Sequence
from itertools import combinations

from pcalearn.model.names import component_names
from pcalearn.tutor.worked.board import COLUMNS_SHOWN, MOST_LISTED, Board, formula, over, root, sub
from pcalearn.tutor.worked.eigenvalues import BY_HAND
from pcalearn.tutor.worked.equations import common_denominator, write_solution
from pcalearn.tutor.worked.pen import MOST_TERMS, Pen, cells, joined, stated
from pcalearn.tutor.worked.precise import Precise, mp, same


def write_eigenvectors(
    board: Board, C: Precise, values: Precise, E: Precise, names: Sequence[str]
) -> None:
    board.step(
        "The eigenvectors",
        "The direction x of each new axis solves (C − λI)x = 0. Any multiple of a solution is a "
        "solution too, so we may set one entry to 1, and solve for the rest. Then we divide x by "
        "its length, so that scores are true distances. If you get the opposite of an "
        "eigenvector, with every sign changed, that is just as right.",
    )
    if len(E) in BY_HAND:
        for j, e in enumerate(E.T):
            is_tied = sum(same(values[j], other) for other in values) > 1
            x = write_solution(board, C, values[j], e, sub("λ", j + 1), is_tied)
            write_unit_vector(board, x, e, sub("e", j + 1))
        if E.shape[1] < len(E):
            board.say("The other eigenvectors have the eigenvalue zero, and are not needed.")
    else:
        board.say("Here we let the computer solve the equations. Each column is one eigenvector:")
        write_columns(board, E, names)
    if E.shape[1] > 1:
        write_orthogonality(board, E)


def write_unit_vector(board: Board, x: Precise, e: Precise, name: str) -> None:
    multiple = common_denominator(x)
    if multiple and multiple > 1:
        x = x * multiple
        board.say(f"Multiply by {multiple}, to have whole numbers:")
        board.show(stated(board, "x", x))
    length = mp.sqrt(x @ x)
    board.say("Divide x by its length, which gives the unit eigenvector:")
    pen, last = (Pen(board, length, vector, decimals=not multiple) for vector in (x, e))
    scaled = over(formula("x"), last.number(length))
    board.show(
        formula(root(joined(" + ", pen.squares(x))), pen.result(length)),
        formula(name, last.equals, scaled, last.result(e)),
    )


def write_orthogonality(board: Board, E: Precise) -> None:
    board.say(
        "As a check, the eigenvectors are orthogonal, because C is symmetric. So the dot product "
        "of any two is 0:"
    )
    lines = []
    for (i, a), (j, b) in combinations(enumerate(E[:MOST_TERMS, :3].T, start=1), 2):
        pen = Pen(board, a, b)
        name = f"{sub('e', i)} · {sub('e', j)}"
        lines.append(formula(name, pen.equals, pen.products(a, b, len(E)), pen.result(0)))
    board.show(*lines)


def write_kept(board: Board, E: Precise, names: Sequence[str]) -> None:
    board.step(
        "Build E",
        "The eigenvectors that we keep become the columns of E, largest eigenvalue first.",
    )
    if len(E) in BY_HAND:
        board.show(stated(board, "E", E))
    else:
        write_columns(board, E, names)


def write_columns(board: Board, E: Precise, names: Sequence[str]) -> None:
    corner = cells(board, E[:MOST_LISTED, :COLUMNS_SHOWN])
    board.table(corner, names, component_names(COLUMNS_SHOWN), E.shape)
