"""Ask about rows that may not be observations: titles, units, totals, averages."""

from collections.abc import Iterator, Sequence

import numpy as np

from pcalearn.files.columns import Column
from pcalearn.files.doubts import Doubt, doubt
from pcalearn.files.grid import CellGrid
from pcalearn.files.header import starts_with_names, words_as_gaps
from pcalearn.files.summaries import SummarySearch, summary_labels
from pcalearn.inputs import Mask, listing


def text_rows(body: CellGrid) -> Mask:
    """Which rows have words where the numbers should be, or are a second row of names."""
    numeric = body.numeric_columns
    words = (body.is_word & numeric).sum(axis=1)
    is_text = (words >= min(2, int(numeric.sum()))) & ~body.is_number.any(axis=1)
    if body[0, :].is_number.any():
        is_text[0] = starts_with_names(body) is True
    else:
        is_text[0] = words[0] or "-" in body.texts(0)  # a dash is "no unit"
    if is_text.any():  # words that also stand in ordinary rows are answers, or mark gaps
        is_stray = body.is_word & numeric
        ordinary = set(body.texts(is_stray & ~is_text[:, np.newaxis]))
        for i in np.flatnonzero(is_text & (words > 0)):
            is_text[i] = not ordinary.issuperset(body.texts((i, is_stray[i])))
    return np.asarray(is_text)


def row_doubts(
    body: CellGrid, columns: list[Column], keep_rows: Sequence[int], skip_rows: Sequence[int]
) -> Iterator[Doubt]:
    """One question for each kind of row that may not be an observation."""
    if len(body.rows) < 3 or not body.numeric_columns.any():
        return
    is_text, kinds = text_rows(body), dict[str, list[int]]()
    headings = dict.fromkeys(np.flatnonzero(is_text).tolist(), "a row of units or headings")
    labels = summary_labels(columns)
    summaries = dict(SummarySearch(body, is_text, skip_rows).find(labels))
    labeled = summaries.keys() & {i for rows in labels.values() for i in rows}
    for i in sorted(i for i in labeled if i - 1 in labeled):
        summaries[i] = summaries[i - 1]  # so that Mean, with SD below it, takes only one question
    kept = set(keep_rows)
    for i, what in sorted((summaries | headings).items()):
        if body.rows[i] not in kept:
            kinds.setdefault(what, []).append(i)
    yield from (row_doubt(body, found, what) for what, found in kinds.items())


def row_doubt(grid: CellGrid, positions: list[int], what: str) -> Doubt:
    """The question whether to leave out the rows at these positions, which is its first answer."""
    rows = grid.rows[positions].tolist()
    others = listing(positions[1:], 5, write=lambda i: f"row {grid.name_row(i, most=1)}")
    more = f" Your answer also holds for {others}." if others else ""
    as_data = {"keep_rows": rows} | words_as_gaps(grid, positions)
    return doubt(
        f"Row {grid.name_row(positions[0])} could be {what}, or an observation. Which is it?{more}",
        {"Leave it out": {"skip_rows": rows}, "An observation": as_data},
    )
