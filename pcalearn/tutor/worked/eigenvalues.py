"""From the matrix C to its eigenvalues, and the choice of k."""

from itertools import combinations, groupby
from math import prod

import numpy as np

from pcalearn.model.names import component_names
from pcalearn.phrases import with_and
from pcalearn.stages.selection import explained_variance
from pcalearn.tutor.worked.board import (
    BREAK,
    MOST_LISTED,
    Board,
    Math,
    bracketed,
    formula,
    over,
    root,
    sub,
)
from pcalearn.tutor.worked.pen import Pen, cells, decimal, is_round, quotient, share_of, stated
from pcalearn.tutor.worked.precise import Precise, as_meant, closed_form

POWERS = ["λ³", "λ²", "λ", ""]
EXPONENTS = {1: "", 2: "²", 3: "³"}
BY_HAND = (2, 3)  # the numbers of variables that a pencil can manage


def write_eigenvalues(board: Board, C: Precise, values: Precise) -> None:
    m = len(values)
    if m in BY_HAND:
        write_polynomial(board, C, values)
        write_roots(board, C, values)
    else:
        board.step(
            "The eigenvalues",
            "Each eigenvalue is the variance along one new axis. They are the roots of "
            f"det(C − λI), a polynomial of degree {m:,}, and here we let the computer find them.",
        )
        shown = cells(board, values[:MOST_LISTED, np.newaxis])
        board.table(shown, component_names(len(shown)), ["eigenvalue"], (m, 1))
    for size, group in groupby(range(m)[:MOST_LISTED], lambda j: float(f"{float(values[j]):.11e}")):
        tied = [f"PC{j + 1}" for j in group]
        if size and len(tied) > 1:
            board.say(
                f"{with_and(tied, MOST_LISTED)} are tied. The spread is the same along every "
                "mixture of them, so any orthonormal choice of their eigenvectors is right, and "
                "yours may differ from the one below."
            )
    if values[-1] == 0:
        board.say(
            "An eigenvalue is zero (or too small to tell from rounding). The rows have no "
            "spread in that direction: a column follows from the others, or there are too few "
            "rows to fill the space. Leaving that component out loses nothing."
        )


def coefficients(roots: Precise) -> Precise:
    """The coefficients of the polynomial with these roots, highest power first."""
    sums = [sum(map(prod, combinations(-roots, r))) for r in range(len(roots) + 1)]
    return np.array(sums, object)


def polynomial(pen: Pen, weights: Precise, gap: str = BREAK) -> Math:
    return pen.combination(weights, POWERS[-len(weights) :], gap)


def write_polynomial(board: Board, C: Precise, values: Precise) -> None:
    board.step(
        "The characteristic polynomial",
        "We want the directions x that C only stretches, so that Cx = λx. There is such an x, "
        "other than zero, exactly when det(C − λI) = 0.",
    )
    weights = (-1) ** len(C) * coefficients(values)
    pen = Pen(board, C, weights)

    def at(i: int, j: int) -> Math:
        return bracketed(formula(pen.number(C[i, j]), " − λ")) if i == j else pen.factor(C[i, j])

    def minor(top: int, left: int, right: int) -> Math:
        falling = formula(at(top, left), " × ", at(top + 1, right))
        return formula(falling, BREAK, " − ", at(top, right), " × ", at(top + 1, left))

    sign = pen.equals.removeprefix(BREAK)
    lines = [formula(sign, minor(0, 0, 1))]
    if len(C) == 3:  # along the top row
        terms = [(sign, 0, 1, 2), (" − ", 1, 0, 2), (" + ", 2, 0, 1)]
        lines = [
            formula(lead, at(0, j), BREAK, " × [", minor(1, a, b), "]") for lead, j, a, b in terms
        ]
    board.show(formula("det(C − λI)"), *lines, formula(sign, polynomial(pen, weights)))


def write_roots(board: Board, C: Precise, values: Precise) -> None:
    board.step(
        "The eigenvalues",
        "They are the roots of that polynomial. Each is the variance along one new axis.",
    )
    unsolved = list(range(len(C)))
    if np.count_nonzero(C) == np.count_nonzero(C.diagonal()):
        board.say(
            "C is diagonal: the columns are uncorrelated already. So the eigenvalues are "
            "their variances, and the old axes will serve as the new ones."
        )
        unsolved = []
    elif len(C) == 3:
        unsolved = write_factors(board, values)
    if len(unsolved) == 2:
        write_quadratic(board, values, *unsolved)
    board.show(*(stated(board, sub("λ", j + 1), value) for j, value in enumerate(values)))
    board.say("As a check, they add up to the trace of C, which is the sum of its diagonal:")
    board.show(*(Pen(board, x, x.sum()).added(x, x.sum(), len(C)) for x in (values, C.diagonal())))


def write_factors(board: Board, values: Precise) -> list[int]:
    """Factor the rational roots out of a cubic. Gives the positions of the roots that are left."""

    def is_tidy(value: Precise) -> bool:
        form = board.fractions and closed_form(as_meant(value))
        return is_round(value) or bool(form and not form.multiple)

    unsolved = [j for j, value in enumerate(values) if not is_tidy(value)]
    if len(unsolved) == 3:
        board.say(
            "No root of this cubic is a whole number or a short fraction, so its roots are found "
            "numerically: try values of λ until the cubic changes sign between two of them, then "
            "keep halving that gap."
        )
        return unsolved
    tidy = [j for j in range(3) if j not in unsolved]
    write_trial(board, -coefficients(values), values[tidy[-1]])
    factors = [coefficients(values[group]) for group in [*([j] for j in tidy), unsolved] if group]
    factors.sort(key=lambda weights: weights[-1] != 0)  # a bare λ goes first
    pen = Pen(board, *factors)
    written = [polynomial(pen, weights, gap="") for weights in factors]
    first, *rest = [
        formula(x if x.text == "λ" else bracketed(x), EXPONENTS[len(list(repeats))])
        for x, repeats in groupby(written)
    ]
    board.say("That root gives one factor. Divide the cubic by it, to find the others:")
    product = [piece for factor in rest for piece in (BREAK, factor)]
    board.show(formula("det(C − λI)", pen.equals, "−", first, *product))
    return unsolved


def write_trial(board: Board, weights: Precise, x: Precise) -> None:
    """Show how the root x of a cubic can be found with a pencil."""
    if not x:
        board.say("There is no constant term, so λ = 0 is a root.")
        return
    terms = weights * x ** np.arange(3, -1, -1)
    pen = Pen(board, x, terms)
    board.say(
        "Find one root by trial. If the coefficients are whole, try the numbers that divide the "
        f"constant term. With λ = {pen.number(x).text}, the terms add up to zero:"
    )
    board.show(formula(pen.combination(terms, [""] * 4), pen.result(0)))


def write_quadratic(board: Board, values: Precise, i: int, j: int) -> None:
    """Write the quadratic formula for the two roots at these positions."""
    total, product = values[i] + values[j], values[i] * values[j]
    pen = Pen(board, total, product)
    board.say(
        f"The quadratic formula gives {'the other two' if len(values) == 3 else 'both'} roots:"
    )
    inside = formula(*pen.squares([total]), " − 4 × ", pen.factor(product))
    top = formula(pen.number(total), " ± ", root(inside))
    board.show(formula("λ", pen.equals, over(top, formula("2"))))
    if 0 < values[j] < values[i] / 1000 and not pen.exact:
        board.say(
            "With the minus sign, most of the digits cancel. The smaller root is better found as "
            "the constant term, which is the product of the two, divided by the larger root:"
        )
        board.show(quotient(board, product, values[i]))


def write_choice(board: Board, values: Precise, k: int, reason: str) -> None:
    board.step(
        "Choose k",
        "A component's share of the variance is its eigenvalue divided by the total.",
    )
    shares = explained_variance(values.astype(float))

    def kept(count: int) -> str:
        return share_of(shares[:count].sum(), shares[count:].sum())

    rows: list[list[str | Math]] = [
        [decimal(value), share_of(shares[j], np.delete(shares, j).sum()), kept(j + 1)]
        for j, value in enumerate(values[:MOST_LISTED])
    ]
    columns = ["eigenvalue", "share", "running total"]
    board.table(rows, component_names(len(rows)), columns, (len(values), 3))
    board.say(f"{reason} k = {k}, which keeps {kept(k)} of the variance.")
