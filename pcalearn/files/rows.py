"""Rows that may not be observations: units, totals, averages."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from pcalearn.files.doubts import Doubt, Options, doubt
from pcalearn.files.grid import TOP, Grid, Mask
from pcalearn.files.header import starts_with_names

TOTAL = r"(.* )?((sub)?totals?|totale|summe|gesamt)( .*)?|sum( of .*)?|all( .*)?|overall|world"
MEAN = r"(.* )?(means?|averages?|avg|median|mittelwert|moyenne)( .*)?|all( .*)?|overall|world"
SPREAD = r"sem|std|st(d|andard)? ?(dev|err)\w*|variance|range|count|minimum|maximum"
LABELS = re.compile(f"{TOTAL}|{MEAN}|{SPREAD}|s ?d|min|max( .*)?")
DECIMALS = re.compile(r"[.,](\d*[1-9])0*\D*$")
Numbers = NDArray[np.float64]


@dataclass
class Row:
    """One row's numbers, beside those of a group of rows that it might sum up."""

    label: str
    values: Numbers
    step: Numbers  # what the last digit of each is worth
    table: Numbers  # all the rows, with zero in the gaps
    is_number: NDArray[np.float32]  # as 1 and 0, for quick counting
    group: Mask
    i: int
    is_set_off: bool  # by a blank row, or by having no name

    def __post_init__(self) -> None:
        self.sum = self.group @ self.table
        self.mean = self.sum / np.maximum(self.group @ self.is_number, 1)

    @property
    def others(self) -> np.ma.MaskedArray:
        return np.ma.masked_array(self.table, self.is_number == 0)[self.group]

    def says(self, words: str) -> bool:
        return re.fullmatch(words, self.label) is not None

    def equals(self, summary: Numbers) -> Mask:
        """Where is this row the summary, but for rounding?"""
        return np.ma.filled(abs(summary - self.values) <= 0.501 * self.step, False)

    def is_sum(self) -> bool:
        """Small whole numbers often add up by chance, so count the digits that agree."""
        is_close = np.isclose(self.values, self.sum, rtol=0.002)  # the parts may be rounded
        agrees = (self.equals(self.sum) | is_close) & (self.values != 0)
        digits = np.log10(abs(self.values / self.step)[agrees].clip(max=250)).sum()
        is_unlikely = self.group.sum() > 2 and agrees.sum() > 1 and digits > 3.5
        return self.mostly(agrees) and bool(self.is_set_off or is_unlikely)

    def is_mean(self) -> bool:
        """Any row of 3s is the rounded mean of a questionnaire, so whole numbers prove less."""
        agrees, has = self.equals(self.mean), ~np.isnan(self.values)
        if self.is_set_off or not agrees[has].all():
            return self.is_set_off and self.mostly(agrees)
        digits = np.log10(1 + np.ma.ptp(self.others, axis=0).filled(0) / self.step)[has].sum()
        return bool(digits > (4 if any(self.values % 1 > 0) else 4 + 0.7 * has.sum()))

    def mostly(self, holds: Mask) -> bool:
        return bool(holds.sum() > np.sum(~np.isnan(self.values)) / 2)

    def could_be_total(self) -> bool:
        """It is last, or adds up somewhere, or at least outgrows the row beside it."""
        if self.i == len(self.table) - 1 or self.equals(self.sum).any():
            return True
        neighbor = self.others[max(int(self.group[: self.i].sum()) - 1, 0)].filled(0)
        return self.mostly(abs(self.values) >= abs(neighbor))

    def could_be_mean(self) -> bool:
        """It is the mean of these rows or, at an end of the table, could be that of some others."""
        if self.mostly(self.equals(self.mean)):
            return True
        low, high = self.others.min(axis=0), self.others.max(axis=0)
        is_extreme = ((self.values < low) | (self.values > high)).any()
        return not is_extreme and self.i not in range(1, len(self.table) - 3)


# A label alone is not enough: Total is a firm, and Max is a boy.
SUMMARIES: list[tuple[str, Callable[[Row], object]]] = [
    ("a total", Row.is_sum),
    ("a total", lambda r: r.says(TOTAL) and r.could_be_total()),
    ("an average", Row.is_mean),
    ("an average", lambda r: r.says(MEAN) and r.could_be_mean()),
    ("a summary", lambda r: r.says(SPREAD)),
    ("a summary", lambda r: r.says("s ?d") and r.mostly(r.equals(r.others.std(axis=0, ddof=1)))),
    ("a summary", lambda r: r.says("min") and not (r.others < r.values).any()),
    ("a summary", lambda r: r.says("max( .*)?") and not (r.others > r.values).any()),
]


def spelled(label: str) -> str:
    """In lower case, without punctuation."""
    return label.lower() if label.isalnum() else " ".join(re.findall(r"[^\W_]+", label.lower()))


def last_digit(cell: str) -> float:
    """What the last digit is worth: 0.01 in 2.75."""
    decimals = DECIMALS.search(cell)
    return 0.1 ** min(len(decimals[1]) if decimals else 0, 9)


def text_rows(body: Grid) -> Mask:
    """Rows with words where the numbers should be, or with a second row of names."""
    numeric = body.numeric_columns
    words = (body.is_word & numeric).sum(axis=1)
    is_text = (words >= min(2, int(numeric.sum()))) & ~body.is_number.any(axis=1)
    if body[0, :].is_number.any():
        is_text[0] = starts_with_names(body) is True
    else:
        is_text[0] = words[0] or "-" in body.text[0]  # a dash is "no unit"
    return np.asarray(is_text)


def summary_rows(body: Grid, is_text: Mask, skip_rows: Sequence[int]) -> Iterator[tuple[int, str]]:
    """The position of each row that may sum up others, and what it would be."""
    n, is_number = len(body.rows), body.is_number & body.numeric_columns
    table, ones = np.where(is_number, body.values, 0), is_number.astype(np.float32)
    words = body.text[body.is_word].tolist()
    found = {word: label for word in set(words) if LABELS.fullmatch(label := spelled(word))}
    cells = zip(np.nonzero(body.is_word)[0].tolist(), words)
    labels = {i: found[word] for i, word in cells if word in found}
    is_apart = ~body[:, 0].is_filled | (body.follows_blank & ~np.isin(body.rows - 1, skip_rows))
    is_apart &= is_apart.mean() < 0.35
    position, previous = np.arange(n), -1
    is_plain = ~is_text & ~np.isin(position, list(labels))

    suspects = {0, n - 3, n - 2, n - 1, *labels, *np.flatnonzero(is_apart)[:TOP].tolist()}
    for i in sorted(i for i in suspects if is_number[i].any() and not is_text[i]):
        values = np.where(is_number[i], table[i], np.nan)
        step = np.array([last_digit(cell) for cell in body.text[i].tolist()])
        # It may sum up all the other rows, those above it, or those since the last summary.
        above = is_plain & (position < i)
        groups = [is_plain & (position != i), above, above & (position > previous)]
        facts = labels.get(i, ""), values, step, table, ones
        rows = [Row(*facts, group, i, is_apart[i]) for group in groups if group.sum() > 1]
        what = next((what for what, test in SUMMARIES if any(map(test, rows))), None)
        if not what and 0 < previous == i - 1 and (i in labels or i == n - 1):
            what = "a summary"  # it stands under one
        if what:
            is_plain[i], previous = False, i
            yield i, what


def row_doubts(body: Grid, keep_rows: Sequence[int], skip_rows: Sequence[int]) -> Iterator[Doubt]:
    """One question for all the rows of a kind."""
    if len(body.rows) < 3 or not body.numeric_columns.any():
        return
    is_text, kinds = text_rows(body), dict[str, list[int]]()
    headings = [(i, "units or a heading") for i in np.flatnonzero(is_text).tolist()]
    for i, what in [*headings, *summary_rows(body, is_text, skip_rows)]:
        if body.rows[i] not in keep_rows:
            kinds.setdefault(what, []).append(i)
    for what, found in kinds.items():
        rows = body.rows[found].tolist()
        more = f" So could {len(rows) - 1} more." if len(rows) > 1 else ""
        yield doubt(
            f"{body.quote(found[0])} could be {what}, or an observation.{more}",
            {
                "Leave it out": {"skip_rows": rows},
                "An observation": {"keep_rows": rows} | words_as_gaps(body, found),
            },
        )


def words_as_gaps(grid: Grid, rows: list[int]) -> Options:
    """If these rows are data, then any words that they have in place of numbers mark gaps."""
    words = grid.text[rows][grid.is_word[rows] & grid.numeric_columns].tolist()
    return {"gaps": list(dict.fromkeys(words))} if words else {}
