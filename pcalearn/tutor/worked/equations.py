"""From the equations (C − λI)x = 0 to one solution, by moves that a pencil can follow."""

import math

import numpy as np

from pcalearn.tutor.worked.board import Board, Math, formula, over
from pcalearn.tutor.worked.pen import Pen, joined, stated
from pcalearn.tutor.worked.precise import Precise, as_meant, cleared, closed_form, same

UNKNOWNS, ORDINALS = ("x₁", "x₂", "x₃"), ("first", "second", "third")


def common_denominator(values: Precise) -> int | None:
    """The least common denominator, or None unless the values are all short fractions."""
    forms = [closed_form(as_meant(x)) for x in np.ravel(values)]
    denominators = [form.denominator for form in forms if form and not form.multiple]
    return math.lcm(*denominators) if len(denominators) == len(forms) else None


def pen_for(board: Board, *values: Precise) -> Pen:
    """A pen that writes roots as decimals: nobody would divide by (9 + √565)/2 with a pencil."""
    return Pen(board, *values, decimals=not all(map(common_denominator, values)))


def equation(pen: Pen, row: Precise) -> Math:
    return formula(pen.combination(row, UNKNOWNS), pen.result(0))


def write_solution(
    board: Board, C: Precise, value: Precise, e: Precise, name: str, is_tied: bool
) -> Precise:
    """Reach the multiple of e whose largest entry is 1, and return it."""
    free = int(e.astype(float).argmax())
    x, opening = e / e[free], " ".join(f"For {stated(board, name, value).text},".split())
    rows = [row for row in cleared(C - np.eye(len(C)) * value, C) if np.count_nonzero(row)]
    if rows:
        pen = pen_for(board, rows)
        board.say(f"{opening} the equations are:")
        board.show(*(equation(pen, row) for row in rows))
        write_moves(board, rows, x, free, is_tied)
    else:
        board.say(f"{opening} C − λI is all zeros, so any x will do.")
    board.show(formula("x", pen_for(board, x).result(x)))
    return x


def write_moves(board: Board, rows: list[Precise], x: Precise, free: int, is_tied: bool) -> None:
    """Set x[free] to 1, and solve for the rest.

    The shortest equation, number a, gives x[i]. With three unknowns, x[j] is needed first.
    """
    others = [i for i in range(len(x)) if i != free]
    a = min(range(len(rows)), key=lambda a: np.count_nonzero(rows[a]))
    i = max(others, key=lambda i: (same(abs(rows[a][i]), 1), abs(rows[a][i])))  # a 1 is easiest
    j = others[0] if i == others[-1] else others[-1]
    choice = f"Choose {UNKNOWNS[free]} = 1"
    solve = f"the {ORDINALS[a]} equation for {UNKNOWNS[i]}:"
    if len(x) == 2:
        board.say(f"{choice}, and solve {solve}")
    elif is_tied:
        board.say(
            f"{choice}. With a tie, {UNKNOWNS[j]} is free too, as long as the eigenvectors end "
            f"up at right angles. Choose it, and solve {solve}"
        )
        board.show(formula(UNKNOWNS[j], pen_for(board, x[j]).result(x[j])))
    else:
        row, source = write_elimination(board, rows, a, i, j)
        board.say(f"{choice}, and solve {source} for {UNKNOWNS[j]}:")
        board.show(solved(board, row, x, j))
        board.say(f"Then solve {solve}")
    board.show(solved(board, rows[a], x, i))


def write_elimination(
    board: Board, rows: list[Precise], a: int, i: int, j: int
) -> tuple[Precise, str]:
    """Find or make an equation with x[j] but not x[i]. Gives its row, and what to call it."""
    for b, row in enumerate(rows):
        if row[j] and not row[i]:
            return row, f"the {ORDINALS[b]} equation"
    reduced = [cleared(row - row[i] / rows[a][i] * rows[a], row) for row in rows]
    # Take the one that cancels least, since rounded decimals then keep the most digits.
    b = max(range(len(rows)), key=lambda b: abs(reduced[b][j]) / (abs(rows[b][j]) or 1))
    ratio = rows[b][i] / rows[a][i]
    pen = pen_for(board, ratio)
    factor = f"{'' if pen.exact else 'about '}{pen.number(abs(ratio)).text}"
    times = "" if factor == "1" else f"{factor} times "
    board.say(
        f"To eliminate {UNKNOWNS[i]}, take the {ORDINALS[b]} equation "
        f"{'minus' if ratio > 0 else 'plus'} {times}the {ORDINALS[a]}:"
    )
    board.show(equation(pen_for(board, reduced[b]), reduced[b]))
    return reduced[b], "this equation"


def solved(board: Board, row: Precise, x: Precise, i: int) -> Math:
    """A line such as x₂ = 18 / 24 = 0.75, in which the other terms have changed sides."""
    known = [j for j in range(len(x)) if j != i and row[j] and x[j]]
    if not known:
        return formula(UNKNOWNS[i], " = 0")
    moved = row * (-1 if row[i] > 0 else 1)
    pen = pen_for(board, row[[i, *known]], x[[i, *known]])
    write = pen.number if len(known) == 1 else pen.factor
    terms = [write(moved[j]) if x[j] == 1 else pen.products([moved[j]], [x[j]], 1) for j in known]
    working = joined(" + ", terms)
    if not same(abs(row[i]), 1):
        working = over(working, pen.number(abs(row[i])))
    return formula(UNKNOWNS[i], pen.worked_out(working, x[i]))
