"""From C and its eigenvalues to the eigenvectors, and the matrix E."""

import math
from collections.abc import Sequence
from itertools import combinations
from typing import Any

import numpy as np

from pcalearn.model.names import component_names
from pcalearn.tutor.worked.board import Board, formula, joined, over, root, sub
from pcalearn.tutor.worked.eigenvalues import BY_HAND, MOST_LISTED
from pcalearn.tutor.worked.pen import MOST_TERMS, Pen, cells, stated, surd
from pcalearn.tutor.worked.precise import as_meant, cleared, closed_form, mp
from pcalearn.tutor.worked.tables import MOST_COLUMNS


def write_eigenvectors(board: Board, C: Any, values: Any, E: Any, names: Sequence[str]) -> None:
    board.step(
        "The eigenvectors",
        "Each new axis solves (C − λI)x = 0. Divide a solution by its length, so that scores "
        "are true distances. The opposite sign would do as well.",
    )
    if len(E) not in BY_HAND:
        write_columns(board, E, names)
        return
    for j, e in enumerate(E.T):
        write_equations(board, C, values[j], sub("λ", j + 1))
        write_solution(board, e, sub("e", j + 1))
    if E.shape[1] < len(E):
        board.say("The rest have the eigenvalue zero, and are not needed.")


def write_equations(board: Board, C: Any, value: Any, name: str) -> None:
    opening = " ".join(f"For {stated(board, name, value).text},".split())
    rows = [row for row in cleared(C - np.eye(len(C)) * value, C) if np.count_nonzero(row)]
    if not rows:
        board.say(f"{opening} C − λI is all zeros, so any x will do.")
        return
    pen, unknowns = Pen(board, rows), [sub("x", i + 1) for i in range(len(C))]
    board.say(f"{opening} the equations are:")
    board.show(*(formula(pen.combination(row, unknowns), pen.result(0)) for row in rows))


def write_solution(board: Board, e: Any, name: str) -> None:
    x = simplest(e, board.fractions)
    length = mp.sqrt(x @ x)
    board.say("One solution, its length, and the unit eigenvector:")
    pen, last = Pen(board, x, length), Pen(board, length, e)
    scaled = over(formula("x"), last.number(length))
    board.show(
        stated(board, "x", x),
        formula(root(joined(" + ", pen.squares(x))), pen.result(length)),
        formula(name, last.equals, scaled, last.result(e)),
    )


def simplest(e: Any, with_roots: bool) -> Any:
    """The multiple of e that is shortest to write. Failing that, its largest entry is 1."""
    candidates = []
    for pivot in sorted(abs(e[e != 0]), reverse=True):
        forms = [form for x in e / pivot if (form := closed_form(as_meant(x)))]
        if len(forms) == len(e) and (with_roots or not any(form.multiple for form in forms)):
            candidates.append(e / pivot * math.lcm(*(form.denominator for form in forms)))

    def ink(x: Any) -> float:
        forms = [closed_form(as_meant(entry)) for entry in x]
        return sum(len(surd(form).text.lstrip("−")) if form else math.inf for form in forms)

    return min(candidates, key=ink, default=e / abs(e).max())


def write_orthogonality(board: Board, E: Any) -> None:
    board.step(
        "Check the right angles",
        "C is symmetric, so its eigenvectors are orthogonal: each two have a dot product of 0.",
    )
    if E.shape[1] == 1:
        board.say("There is only one here, so there is no pair to check.")
        return
    lines = []
    for (i, a), (j, b) in combinations(enumerate(E[:MOST_TERMS, :3].T, start=1), 2):
        pen = Pen(board, a, b)
        name = f"{sub('e', i)} · {sub('e', j)}"
        lines.append(formula(name, pen.equals, pen.products(a, b, len(E)), pen.result(0)))
    board.show(*lines)


def write_kept(board: Board, E: Any, names: Sequence[str]) -> None:
    board.step("Build E", "The eigenvectors that we keep become its columns, in order.")
    if len(E) in BY_HAND:
        board.show(stated(board, "E", E))
    else:
        write_columns(board, E, names)


def write_columns(board: Board, E: Any, names: Sequence[str]) -> None:
    corner = cells(board, E[:MOST_LISTED, :MOST_COLUMNS])
    board.table(corner, names, component_names(MOST_COLUMNS), E.shape)
