"""Find the rows that sum up others: totals, averages and the like."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import NDArray

from pcalearn.files.cells import CELL_END
from pcalearn.files.columns import Column, words_of
from pcalearn.files.grid import TOP, CellGrid
from pcalearn.inputs import Array, Mask

TOTAL = r"(.* )?((sub)?totals?|totale|summe|gesamt)( .*)?|sum( of .*)?|all( .*)?|overall|world"
MEAN = r"(.* )?(means?|averages?|avg|median|mittelwert|moyenne)( .*)?|all( .*)?|overall|world"
SPREAD = r"sem|std|st(d|andard)? ?(dev|err)\w*|variance|range|count|minimum|maximum"
LABELS = re.compile(f"{TOTAL}|{MEAN}|{SPREAD}|s ?d|min|max( .*)?")
# Every label holds one of these, and they are far quicker to search for.
KEYWORD = re.compile(
    r"total|sum|gesamt|all|world|mean|average|avg|median|mittelwert|moyenne"
    r"|sem|std|dev|err|s\W?d|variance|range|count|min|max"
)
ALSO_A_NAME = re.compile("all|overall|world|average|mean|min(imum)?|max(imum)?|range|count|sd")
MOST_TIMES = 3  # a word that comes more often is judged once for all its rows
DECIMALS = re.compile(r"[.,](\d*[1-9])0*\D*$")


@dataclass
class Candidate:
    """A row that may be a summary, beside the group of rows that it might sum up."""

    label: str
    values: Array
    step: Array  # what the last digit of each is worth
    table: Array  # the rows round it, with zero in the gaps
    is_number: NDArray[np.float32]  # as 1 and 0, for quick counting
    group: Mask
    i: int  # its own position among them
    is_last: bool
    is_at_an_end: bool  # first, or among the last three
    is_set_off: bool  # by a blank row, or by having no name

    def __post_init__(self) -> None:
        self.sum = self.group.astype(float) @ self.table
        self.mean = self.sum / np.maximum(self.group.astype(np.float32) @ self.is_number, 1)

    @property
    def others(self) -> np.ma.MaskedArray:
        """The numbers of the group, with their gaps masked."""
        return np.ma.masked_array(self.table, self.is_number == 0)[self.group]

    def says(self, words: str) -> bool:
        return re.fullmatch(words, self.label) is not None

    def equals(self, summary: Array) -> Mask:
        """In which columns this row equals the summary, but for rounding."""
        return np.ma.filled(abs(summary - self.values) <= 0.501 * self.step, False)

    def is_sum(self) -> bool:
        """Is it the sum of the group? Small numbers add up by chance, so many digits must agree."""
        is_close = np.isclose(self.values, self.sum, rtol=0.002)  # the parts may be rounded
        agrees = (self.equals(self.sum) | is_close) & (self.values != 0)
        digits = np.log10(abs(self.values / self.step)[agrees].clip(max=250)).sum()
        # Luck seldom matches more than three digits, in more than one column.
        is_unlikely = self.group.sum() > 2 and agrees.sum() > 1 and digits > 3.5
        return self.mostly(agrees) and bool(self.is_set_off or is_unlikely)

    def is_mean(self) -> bool:
        """Is it the mean of the group? Whole numbers prove less, since ratings often average 3."""
        agrees, has = self.equals(self.mean), ~np.isnan(self.values)
        if self.is_set_off or not agrees[has].all():
            return self.is_set_off and self.mostly(agrees)
        digits = np.log10(1 + np.ma.ptp(self.others, axis=0).filled(0) / self.step)[has].sum()
        return bool(digits > (4 if any(self.values % 1 > 0) else 4 + 0.7 * has.sum()))

    def mostly(self, holds: Mask) -> bool:
        """Does this hold for more than half of its numbers?"""
        return bool(holds.sum() > np.sum(~np.isnan(self.values)) / 2)

    def could_be_total(self) -> bool:
        """Is it last, or the sum in some column, or at least larger than the row beside it?"""
        if self.is_last or self.equals(self.sum).any():
            return True
        neighbor = self.others[max(int(self.group[: self.i].sum()) - 1, 0)].filled(0)
        return self.mostly(abs(self.values) >= abs(neighbor))

    def could_be_mean(self) -> bool:
        """Is it the mean of the group or, at an end of the table, at least within its range?"""
        if self.mostly(self.equals(self.mean)):
            return True
        low, high = self.others.min(axis=0), self.others.max(axis=0)
        is_extreme = ((self.values < low) | (self.values > high)).any()
        return not is_extreme and self.is_at_an_end


# A label alone is not enough: Total is a firm, and Max is a boy.
SUMMARIES: list[tuple[str, Callable[[Candidate], object]]] = [
    ("a total", Candidate.is_sum),
    ("a total", lambda r: r.says(TOTAL) and r.could_be_total()),
    ("an average", Candidate.is_mean),
    ("an average", lambda r: r.says(MEAN) and r.could_be_mean()),
    ("a summary", lambda r: r.says(SPREAD)),
    ("a summary", lambda r: r.says("s ?d") and r.mostly(r.equals(r.others.std(axis=0, ddof=1)))),
    ("a summary", lambda r: r.says("min") and not (r.others < r.values).any()),
    ("a summary", lambda r: r.says("max( .*)?") and not (r.others > r.values).any()),
]


def last_digit(cell: str) -> float:
    """What the last digit is worth: 0.01 in 2.75."""
    decimals = DECIMALS.search(cell)
    return 0.1 ** min(len(decimals[1]) if decimals else 0, 9)


def with_a_keyword(words: list[str]) -> list[str]:
    """The words that hold a keyword. One search through all is quicker than one in each."""
    text = CELL_END.join(words).lower()
    hits = [hit.start() for hit in KEYWORD.finditer(text)]
    passed = (text.count(CELL_END, start, stop) for start, stop in pairwise([0, *hits]))
    return [words[i] for i in accumulate(passed)]


def summary_labels(columns: list[Column]) -> dict[str, dict[int, str]]:
    """For each word such as "total", the positions of the rows that have it, with their labels."""
    labels: dict[str, dict[int, str]] = {}
    for column in (column for column in columns if column.words):
        words = set(column.words) if column.numbers.size else column.distinct
        found = {word: words_of(word) for word in with_a_keyword(list(words))}
        found = {word: label for word, label in found.items() if LABELS.fullmatch(label)}
        keys = {x: next(filter(LABELS.fullmatch, x.split()), x) for x in found.values()}
        for i, cell in enumerate(column.text if found else []):
            if label := found.get(cell):
                labels.setdefault(keys[label], {})[i] = label
    return labels


def lacks_a_name(body: CellGrid) -> Mask:
    """Which rows start with an empty cell, unless that is only a gap in a measurement."""
    side = body[:, 0]
    numbers = side.values[side.is_number]
    # The numbers of rows never repeat, and those of groups come in order.
    is_measured = (np.diff(numbers) < 0).any() and len(np.unique(numbers)) < len(numbers)
    return ~side.is_filled & (not (body.numeric_columns[0] and is_measured))


class SummarySearch:
    """The search for rows that sum up others."""

    def __init__(self, body: CellGrid, is_text: Mask, skip_rows: Sequence[int]) -> None:
        is_number = body.is_number & body.numeric_columns
        self.body, self.table = body, np.where(is_number, body.values, 0)
        self.ones = is_number.astype(np.float32)
        self.has_numbers = ~is_text & is_number.any(axis=1)
        self.is_plain = ~is_text  # so far, taken for an observation
        follows_blank = body.follows_blank & ~np.isin(body.rows - 1, skip_rows)
        self.is_apart = lacks_a_name(body) | follows_blank
        self.is_apart &= self.is_apart.mean() < 0.35  # or it is how all the rows are laid out

    def candidate(self, i: int, label: str, start: int, stop: int) -> Candidate | None:
        """Row i beside the observations from start to stop, or None if there are not two."""
        part = slice(start, stop)
        group = self.is_plain[part] & (np.arange(start, stop) != i)
        if group.sum() < 2:
            return None
        values = np.where(self.ones[i], self.table[i], np.nan)
        step = np.array([last_digit(cell) for cell in self.body.texts(i)])
        below = len(self.table) - 1 - i
        return Candidate(
            label, values, step, self.table[part], self.ones[part], group, i - start,
            is_last=below == 0, is_at_an_end=i == 0 or below < 3, is_set_off=self.is_apart[i],
        )  # fmt: skip

    def sum_up_groups(self, key: str, rows: list[int]) -> bool:
        """Does each of these rows sum up a group? If not, their label is a grade, like Average."""

        def sums_up(i: int, start: int, stop: int) -> bool:
            row = self.candidate(i, key, start, stop)
            return bool(row and (row.mostly(row.equals(row.mean)) or row.is_sum()))

        pairs = list(pairwise(rows[:10]))  # enough to rule out chance
        from_below = all(sums_up(b, a, b + 1) for a, b in pairs)
        from_above = all(sums_up(a, a, b) for a, b in pairs)
        return from_below or from_above or not ALSO_A_NAME.fullmatch(key)

    def find(self, labeled: dict[str, dict[int, str]]) -> Iterator[tuple[int, str]]:
        """The position of each row that may sum up others, and which kind of summary it is."""
        n, previous = len(self.table), -1
        # A word in most of the rows, as in "Population, total", is part of what was measured.
        labeled = {key: x for key, x in labeled.items() if len(x) <= max(MOST_TIMES, n / 2)}
        frequent = {key: sorted(x) for key, x in labeled.items() if len(x) > MOST_TIMES}
        labels = {i: x[i] for key, x in labeled.items() if key not in frequent for i in x}
        is_plain = self.is_plain.copy()
        self.is_plain[[i for rows in labeled.values() for i in rows]] = False
        if any(self.sum_up_groups(key, rows) for key, rows in frequent.items()):
            for key, rows in frequent.items():
                yield from ((i, "a total" if "total" in key else "a summary") for i in rows)
        else:
            is_plain[list(labels)] = False
            self.is_plain = is_plain

        apart = np.flatnonzero(self.is_apart & self.is_plain)[:TOP].tolist()
        ends = {i for i in (0, n - 3, n - 2, n - 1, *apart[-3:]) if self.is_plain[i]}
        for i in sorted(i for i in {*ends, *labels, *apart} if self.has_numbers[i]):
            # It may sum up the rows since the last summary, all those above, or all the others.
            spans = {(previous + 1, i + 1)}
            spans |= {(0, i + 1), (0, n)} if i in ends or i in labels else set()
            views = [x for span in spans if (x := self.candidate(i, labels.get(i, ""), *span))]
            what = next((what for what, test in SUMMARIES if any(map(test, views))), None)
            if not what and 0 < previous == i - 1 and (i in labels or i == n - 1):
                what = "a summary"  # it stands under one
            if what:
                self.is_plain[i], previous = False, i
                yield i, what
