"""What the cells of a measurement stand for: the decimal mark, stray words, codes for a gap."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from statistics import mode

import numpy as np

from pcalearn.files.columns import Column
from pcalearn.files.doubts import Doubt, Options, doubt
from pcalearn.files.grid import FORMATTED, GAP, TOP, WHOLE, WITH_COMMA, WITH_POINT, WORD, CellGrid
from pcalearn.files.limits import limits_in
from pcalearn.files.numerals import amount
from pcalearn.inputs import Mask, listing

EITHER_WAY = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")  # a thousand and more, or a decimal
THREE_DECIMALS = re.compile(r"\d\d?\.\d{3}")
MORE_THAN_A_NUMBER = re.compile(r"[^-−+\d.,'’\seE]")
GAP_CODES = {9, 99, 999, 9999, 99999, 999999, 99.9, 999.9, 9999.9, 99.99, 999.99, 888, 8888, 1e30}
GAP_CODES |= {-code for code in GAP_CODES} | {-1, -999.25, -32768}


def needs_reading(cells: CellGrid, mark: str | None) -> Mask:
    """Which cells hold anything more than digits and this decimal mark."""
    plain = WITH_COMMA if mark == "," else WITH_POINT
    return cells.is_word | ((cells.kinds > WHOLE) & (cells.kinds != plain))


def own_decimal_mark(cells: CellGrid) -> str | None:
    """The decimal mark that these cells show, as 1,5 does, or None if they are all like 1,500."""
    kinds = cells.kinds.tobytes()  # quicker to search than an array
    for mark, other in [(".", WITH_COMMA), (",", WITH_POINT)]:
        if other not in kinds and FORMATTED not in kinds:
            some = cells.texts(cells.kinds > WHOLE, most=TOP)
            return None if all(map(EITHER_WAY.fullmatch, some)) else mark
    readings = (amount(cell).values for cell in cells.texts(cells.kinds > WHOLE))
    marks = list(islice((mark for x in readings if len(x) == 1 for mark in x), TOP))
    return mode(marks) if marks else None


def settle_marks(columns: list[Column], given: str | None, separator: str) -> None:
    """Find each column's decimal mark, from its own cells or the others', and mend its values."""
    own = [own_decimal_mark(column.cells) for column in columns]
    shown = {
        mark
        for mark, column in zip(own, columns)
        if mark and column.cells.is_number.sum() > column.cells.is_word.sum()
    }
    # Whole columns of thousands would not all stay between 1.000 and 99.999.
    cells = (cell for c in columns[1:] for cell in c.cells.texts(c.cells.kinds >= WORD, most=TOP))
    is_large = sum(len(column.cells.rows) for column in columns[4:]) > 100
    if not shown and is_large and all(map(THREE_DECIMALS.fullmatch, cells)):
        shown = {"."}
    for column, mark in zip(columns, own):
        mark = (mark or given) if len(shown) == 2 else (given or mark or min(shown, default=None))
        if not mark and separator in (",", ""):
            others = column.cells.texts(column.cells.kinds > WITH_POINT)
            mark = None if "," in "".join(others) else "."
        column.mark = mark
        if mark and (where := column.cells.is_number & needs_reading(column.cells, mark)).any():
            amounts = map(amount, column.cells.texts(where))
            column.cells.values[where] = [x.values.get(mark, np.nan) for x in amounts]


def take_out_gaps(column: Column, gaps: Sequence[str]) -> list[str]:
    """Empty the cells that the user says are gaps, and give back what they held."""
    cells, is_gap = column.cells, np.zeros(len(column.cells.rows), bool)
    is_text = needs_reading(cells, column.mark)
    texts = cells.texts(is_text)
    for gap in gaps:
        for name in (column.name, column.heading, f"column {cells.columns}"):
            gap = gap.removeprefix(f"{name}=")
        is_gap[is_text] |= np.array([text == gap for text in texts], bool)
        if not amount(gap).unit and amount(gap).values:
            values = amount(gap).values
            is_gap |= cells.values == values.get(".", values.get(","))
    cells.kinds[is_gap], cells.values[is_gap] = GAP, np.nan
    return cells.texts(is_gap)


def unusual_cell(column: Column) -> tuple[str, float] | None:
    """An early cell that is more than a number, such as 12 cm, with its value. Or else None."""
    cells = zip(column.cells.texts(column.cells.is_number, most=TOP), column.numbers)
    return next(((cell, value) for cell, value in cells if MORE_THAN_A_NUMBER.search(cell)), None)


def decimal_doubts(columns: list[Column]) -> Iterator[Doubt]:
    """One question, if the value of some cell depends on a decimal mark that is not known."""
    for column in (column for column in columns if not column.mark):
        for cell in column.cells.texts(column.cells.kinds > WHOLE):
            if len(set(amount(cell).values.values())) == 2:
                point, comma = (f"{value:.12g}" for value in amount(cell).values.values())
                yield doubt(
                    f"{column.name_cell(cell)}, which could be {point} or {comma}. Which is it?",
                    {f"It is {point}": {"decimal": "."}, f"It is {comma}": {"decimal": ","}},
                )
                return


def stray_cells(column: Column) -> tuple[list[str], list[str]]:
    """The cells that are not numbers written as the others are, and the words among those."""
    cells, mark = column.cells, column.mark or "."
    where = needs_reading(cells, mark)
    if not where.any():
        return [], []
    words, limits = set(cells.texts(cells.is_word)), limits_in(column)
    strays = [
        cell
        for cell in dict.fromkeys(cells.texts(cells.kinds >= WORD if column.unit else where))
        if cell in words or mark not in amount(cell).values or amount(cell).unit != column.unit
        if cell not in limits  # which have a question of their own
    ]
    return strays, [cell for cell in strays if cell in words]


def stray_doubts(columns: list[Column]) -> Iterator[Doubt]:
    """A question for each column with a word, another unit or another decimal mark in it."""
    asked: set[str] = set()  # one answer makes a word a gap in every column
    for column in columns:
        strays, words = stray_cells(column)
        if not (odd := [cell for cell in strays if cell not in asked]):
            continue
        readings: dict[str, Options] = {}
        advice = "If that is a typing mistake, correct the cell."
        why = f"but the decimal mark of that column is {column.mark or '.'!r}"
        if odd[0] in words:
            why = "which is not a number"
            if len(words) <= 20:  # more are no codes for a gap
                readings["It marks a gap"] = {"gaps": words}
                asked.update(words)
                advice += (
                    " If it means “below a detection limit”, a gap would leave out the lowest "
                    "values and bias the result. In that case, write the limit in those cells, as "
                    "in <5, and you will be offered half of it."
                )
        elif amount(odd[0]).unit != column.unit:
            why = "which is not in the unit of the rest of that column"
        if not readings and len(odd) == 1:
            readings["Leave that row out"] = {"skip_rows": [column.row_of(odd[0])]}
        if not column.role_was_given:
            readings["The column holds labels"] = {"labels": [column.name]}
        yield doubt(f"{column.name_cell(odd[0])}, {why}.\n{advice}", readings)


def gap_codes(column: Column) -> list[float]:
    """The usual codes for a gap, such as −999, that lie far beyond all the other numbers."""
    ends = [column.numbers.min(), column.numbers.max()] if column.numbers.size else []
    if GAP_CODES.isdisjoint(ends):
        return []
    rest = [x for x in column.levels if x not in GAP_CODES]

    def is_far(code: float) -> bool:
        if abs(code) < 99:  # among whole numbers above zero, as in a questionnaire
            is_scale = (
                np.isin(column.numbers, rest).sum() >= 15 and column.is_whole and min(rest) >= 1
            )
            return bool(is_scale) and (code < 0 or max(rest) <= 5)
        # A long code that repeats need only be the extreme. Any other must lie twice as far out.
        times = 1 if abs(code) >= 999 and np.sum(column.numbers == code) > 1 else 2
        return code > times * max(rest, default=99) if code > 0 else code < times * min([0, *rest])

    return [code for code in column.levels if code in GAP_CODES and is_far(code)]


def off_the_scale(column: Column) -> list[float]:
    """The few numbers, such as 77 and 88, that lie far off a scale of 0 to 10 or shorter."""
    if not column.is_short_scale or column.on_scale.sum() < 10:  # too few to show a scale
        return []
    off = np.unique(column.numbers[~column.on_scale]).tolist()
    is_scale = len(column.levels) - len(off) > 2 and len(off) <= 5
    # A count that runs past 10 would pass through the teens.
    far = off if is_scale and all(x > 20 or x < -6 for x in off) else []
    # On a scale that stops at 5, an 8 or a 9 is far too, but a count gets there now and then.
    stops_at_five = is_scale and not {6, 7, 10} & set(column.levels) and far == off
    return [x for x in (8.0, 9.0) if stops_at_five and np.sum(column.numbers == x) > 2] + far


def gap_doubts(columns: list[Column], not_gaps: Sequence[str]) -> Iterator[Doubt]:
    """A question for each likely code for a gap. Numbers that are off a scale share one."""
    real = {value for text in not_gaps for value in amount(text).values.values()}
    off = {column: off_the_scale(column) for column in columns}
    times = Counter(
        x for c in columns if off[c] for x in c.numbers[np.isin(c.numbers, off[c])].tolist()
    )
    together = sorted(times) if max(times.values(), default=0) > 1 else []
    holders: dict[float, list[Column]] = {}
    for column in columns:
        for code in {*gap_codes(column), *(off[column] if together else [])} - real:
            holders.setdefault(code, []).append(column)

    def as_gaps(code: float) -> list[str]:
        if sum(code in column.numbers for column in columns) == len(holders[code]):
            return [f"{code:g}"]
        return [f"{column.name}={code:g}" for column in holders[code]]  # it is real elsewhere

    groups = [[x for x in together if x in holders], *([x] for x in holders if x not in together)]
    for codes in filter(None, groups):
        texts, gaps = [f"{x:g}" for x in codes], [gap for x in codes for gap in as_gaps(x)]
        others = (
            f" Your answer also holds for {listing(texts[1:], write=str)}." if codes[1:] else ""
        )
        first = holders[codes[0]][0]
        yield doubt(
            f"Column {first.name!r} has {texts[0]}, far from its other values. "
            f"Is that a code for a missing value?{others}",
            {"It marks a gap": {"gaps": gaps}, "A real value": {"not_gaps": texts}},
        )
