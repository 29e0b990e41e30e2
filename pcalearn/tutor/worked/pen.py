"""How numbers are written: in one notation to a line, and with = only where that is true."""

import re
from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal

import numpy as np

from pcalearn.inputs import Array
from pcalearn.tutor.worked.board import BREAK, Board, Math, bracketed, formula, matrix, over, root
from pcalearn.tutor.worked.precise import Precise, Surd, as_meant, closed_form, mp, same

MOST_TERMS = 8  # a longer sum is cut short
PLUS = f"{BREAK} + "


def rounded(x: Precise) -> str:
    """The number to four decimals, or to four significant digits if that shows more."""
    value = Decimal(mp.nstr(as_meant(x), 30))
    if value and not -5 < value.adjusted() < 12:
        return re.sub(r"\.?0*e", "e", f"{value:.3e}")
    return f"{value:.{max(4, 3 - value.adjusted())}f}".rstrip("0").rstrip(".")


def is_round(x: Precise) -> bool:
    """Do the decimals that are shown tell the whole truth?"""
    return same(as_meant(x), mp.mpf(rounded(x)))


def decimal(x: Precise) -> Math:
    """The rounded number, with a true minus sign."""
    text = rounded(x)
    return Math(text.replace("-", "−"), re.sub(r"e\+?(.*)", r" \\times 10^{\1}", text))


def enclosed(number: Math) -> Math:
    """The number in brackets, unless it is only digits."""
    return number if re.fullmatch(r"[\d.]+", number.text) else bracketed(number)


def surd(form: Surd) -> Math:
    """A closed form written out, as in −2/3, √2 − 1, 1 + √3/2 or (3 + √5)/2."""
    whole, below, multiple, radicand = form

    def fraction(top: Math) -> Math:
        text = f"({top.text})" if " " in top.text else top.text
        return top if below == 1 else Math(f"{text}/{below}", rf"\frac{{{top.latex}}}{{{below}}}")

    def total(*terms: tuple[int, Math]) -> Math:
        positive_first = sorted(terms, key=lambda term: term[0] < 0)
        return signed_sum([(sign < 0, size, "") for sign, size in positive_first if sign], gap="")

    roots = signed_sum([(False, decimal(abs(multiple)), root(formula(str(radicand))))])
    if not multiple:
        return total((whole, fraction(decimal(abs(whole)))))
    if whole % below == 0:
        return total((whole, decimal(abs(whole) // below)), (multiple, fraction(roots)))
    return fraction(total((whole, decimal(abs(whole))), (multiple, roots)))


def signed_sum(terms: Sequence[tuple[bool, Math, str | Math]], gap: str = BREAK) -> Math:
    """A sum of terms, each given as whether it is negative, its size, and what that multiplies."""
    pieces: list[str | Math] = []
    for is_negative, size, symbol in terms:
        sign = " − " if is_negative else " + "
        pieces += [gap + sign if pieces else sign.strip(" +")]
        pieces += [symbol] if size.text == "1" and formula(symbol).text else [size, symbol]
    return formula(*pieces or "0")


def joined(separator: str, pieces: Iterable[str | Math]) -> Math:
    return formula(*[x for piece in pieces for x in (separator, piece)][1:])


def long_sum(terms: Sequence[Math], count: int) -> Math:
    """A sum of so many terms. If they are not all here, only the first three are written."""
    return joined(PLUS, terms if count == len(terms) else [*terms[:3], "…"])


def share_of(part: float, rest: float) -> str:
    """A share as a percentage. The rest of the whole tells 100% from a hair below it."""
    if 0 < min(part, rest) < 0.001:
        return "under 0.1%" if part < rest else "over 99.9%"
    return f"{part:.1%}"


def suits_fractions(given: Array) -> bool:
    """Is the problem given in whole numbers, or in fractions such as 1/3, and not in decimals?"""
    corner = [as_meant(x) for x in given[:MOST_TERMS, :MOST_TERMS].flat]
    has_fractions = not all(map(is_round, corner)) and all(map(closed_form, corner))
    return has_fractions or bool((given == given.round()).all())


class Pen:
    """Writes one calculation, and must be shown every number in it beforehand.

    It writes decimals if they are exact, or else fractions and roots if every number has a short
    form, or else rounded decimals with ≈.
    """

    def __init__(self, board: Board, *values: Precise, decimals: bool = False) -> None:
        flat = [as_meant(x) for group in values for x in np.ravel(group).tolist()]
        is_decimal = all(map(is_round, flat))
        wants_fractions = board.fractions and not decimals and not is_decimal
        self.closed = wants_fractions and all(map(closed_form, flat))
        self.exact = is_decimal or self.closed
        self.equals = f"{BREAK} = " if self.exact else f"{BREAK} ≈ "

    def number(self, x: Precise) -> Math:
        """The number in this calculation's notation."""
        form = self.closed and closed_form(as_meant(x))
        return surd(form) if form else decimal(x)

    def factor(self, x: Precise) -> Math:
        """The number, in brackets if it needs them to be multiplied or subtracted."""
        written = self.number(x)
        is_one_piece = re.fullmatch(r"[\d.√/]+", written.text)  # once it is typeset
        return Math(enclosed(written).text, (written if is_one_piece else enclosed(written)).latex)

    def products(self, left: Precise, right: Precise, count: int) -> Math:
        """A sum such as 4 × 0.8 + 3 × 0.6, which has `count` terms in all."""
        terms = [formula(self.factor(a), " × ", self.factor(b)) for a, b in zip(left, right)]
        return long_sum(terms, count)

    def added(self, terms: Precise, total: Precise, count: int) -> Math:
        """A line such as 54 + 4 = 58."""
        return formula(long_sum([self.factor(x) for x in terms], count), self.result(total))

    def squares(self, values: Precise) -> list[Math]:
        return [formula(enclosed(self.number(x)), "²") for x in values]

    def combination(self, weights: Precise, symbols: Sequence[str], gap: str = BREAK) -> Math:
        """A sum such as λ² − 58λ + 216."""
        terms = []
        for weight, symbol in zip(weights, symbols):
            is_bare = not symbol and " " not in self.number(abs(weight)).text
            size = self.number(abs(weight)) if is_bare else self.factor(abs(weight))
            terms += [(weight < 0, size, symbol)] if weight else []
        return signed_sum(terms, gap)

    def result(self, value: Precise) -> Math:
        """A line's end: = or ≈, and a number, vector or matrix. A fraction gets decimals too."""

        def shown(form: Callable[[Precise], Math]) -> Math:
            if np.ndim(value) == 2:
                return matrix([[form(x) for x in row] for row in value])
            return bracketed(joined(", ", map(form, value))) if np.ndim(value) else form(value)

        written, decimals = shown(self.number), shown(decimal)
        if written == decimals:
            return formula(self.equals, written)
        sign = " = " if all(map(is_round, np.ravel(value))) else " ≈ "
        return formula(self.equals, written, BREAK, sign, decimals)

    def worked_out(self, working: Math, value: Precise) -> Math:
        """The end of a line such as s = √36 = 6. Working that is the result already comes once."""
        is_result = working == self.number(value)
        return formula("" if is_result else formula(self.equals, working), self.result(value))

    def cell(self, x: Precise) -> Math:
        """An entry of a table."""
        if self.number(x) == decimal(x):
            return decimal(x)
        return formula(self.number(x), " = " if is_round(x) else " ≈ ", decimal(x))


def cells(board: Board, values: Precise, decimals: bool = False) -> list[list[Math]]:
    """The entries of a table, all in one notation."""
    pen = Pen(board, values, decimals=decimals)
    return [[pen.cell(x) for x in row] for row in values]


def stated(board: Board, name: str, value: Precise) -> Math:
    """A line such as λ₁ = 54."""
    return formula(name, Pen(board, value).result(value))


def quotient(board: Board, top: Precise, bottom: Precise, name: str = "") -> Math:
    """A line such as 96 / 4 = 24, or with a name, s² = 96 / 4 = 24."""
    pen = Pen(board, top, bottom, top / bottom)
    fraction = over(pen.number(top), pen.number(bottom))
    return formula(name and name + pen.equals, fraction, pen.result(top / bottom))
