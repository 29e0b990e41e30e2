"""A report as an xlsx workbook. A CSV file has no way to say that =A1 or 007 is text."""

import io
import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from pcalearn.drawing.figure import NOT_IN_XML
from pcalearn.inputs import Array, InputError
from pcalearn.model.names import component_names
from pcalearn.reporting import words
from pcalearn.reporting.analysis import Analysis
from pcalearn.reporting.figures import chosen_pair
from pcalearn.stages.covariance import correlation

Cells = list[list[Any]]  # of a sheet, row by row
MOST_ROWS, MOST_COLUMNS = 1_048_576, 16_384  # Excel's limits for a sheet
MOST_CORRELATED = 200  # variables; a larger matrix would take longer to write than all the rest


def named_rows(corner: str, names: Sequence[str], columns: dict[str, Array]) -> Cells:
    """A sheet with a row for each name, under the headings of the columns."""
    numbers = np.column_stack(list(columns.values())).tolist()
    return [[corner, *columns], *([name, *row] for name, row in zip(names, numbers))]


def scores_sheet(a: Analysis, unkept: dict[str, int]) -> Cells:
    """A sheet with a row for each row of the original, so that it can be pasted beside that."""
    original, kept = a.original, a.kept
    components, numbers = kept.names, kept.scores
    if kept.rotation:
        components = [*components, *component_names(a.k)]
        numbers = np.hstack([numbers, kept.model.scores])
    components = [*components, *unkept]
    numbers = np.hstack([numbers, a.whole.scores[:, [*unkept.values()]]])
    labels: list[tuple[str, Sequence[Any]]] = [*original.labels.items()]
    if original.index_name:
        labels.insert(0, (original.index_name, original.table.row_names))
    elif not original.row_numbers:
        labels.insert(0, ("row", [*map(int, original.table.row_names)]))
    headings = [*(f"{x} (label)" if x in components else x for x, _ in labels), *components]
    scores = iter(numbers.tolist())
    rows = [
        [*(cells[i] for _, cells in labels), *(next(scores) if is_analyzed else [])]
        for i, is_analyzed in enumerate(original.is_complete)
    ]
    if not original.row_numbers:
        return [headings, *rows]
    by_number = dict(zip(original.row_numbers, rows))
    every = range(min(by_number), max(by_number) + 1)  # a skipped row keeps its place
    return [["row of the file", *headings], *([i, *by_number.get(i, [])] for i in every)]


def choices_sheet(a: Analysis) -> Cells:
    """A sheet that records how the analysis was made."""
    methods = words.methods(a)
    return [
        ["scaling", "standardized" if a.whole.standardized else "centered only"],
        ["divisor", "n − 1"],
        ["rows analyzed", len(a.table.X)],
        ["rows dropped", a.rows_dropped],
        ["logarithms of", *(a.logged or ["none"])],
        ["k", a.k],
        *([f"k by {rule.name}", rule.k] for rule in a.rules),
        ["rotation", a.kept.rotation or "none"],
        *(["reading", note] for note in a.original.table.notes),
        ["methods", methods],
        *(["source", work] for work in words.works_cited(methods)),
    ]


def sheets_of(a: Analysis, plotted: Sequence[int]) -> dict[str, Cells]:
    """Every sheet under its title, with the kept components and any others that are plotted."""
    whole, kept = a.whole, a.kept
    pair = sorted(chosen_pair(plotted, a.rank)) if a.rank > 1 else []
    unkept = {f"PC{j + 1} (not kept)": j for j in pair if j >= a.k}

    def by_component(numbers: Array, names: list[str], **more: Array) -> Cells:
        return named_rows("variable", whole.variables, dict(zip(names, numbers.T)) | more)

    principal = component_names(whole.k)
    variables = {"mean": whole.mean, "standard deviation": a.table.X.std(axis=0, ddof=1)}
    variables |= {"KMO": a.adequacy["kmo_each"]} if a.adequacy else {}
    variances = {"eigenvalue": whole.eigenvalues, "share": whole.explained}
    variances["running total"] = whole.explained.cumsum()
    more = {name: whole.loadings[:, j] for name, j in unkept.items()}
    loadings = by_component(kept.loadings, kept.names, communality=kept.communalities, **more)
    shares = [*kept.shares, kept.shares.sum(), *whole.explained[[*unkept.values()]]]
    axes = {name: whole.eigenvectors[:, j] for name, j in unkept.items()}
    sheets = {
        "scores": scores_sheet(a, unkept),
        "loadings": [*loadings, ["share of the variance", *shares]],
        "eigenvectors": by_component(kept.model.eigenvectors, principal, **axes),
        "eigenvalues": named_rows("component", principal, variances),
        "variables": named_rows("variable", whole.variables, variables),
    }
    if len(a.names) <= MOST_CORRELATED:
        columns = dict(zip(a.names, correlation(a.X)))
        sheets["correlation matrix"] = named_rows("variable", a.names, columns)
    if not whole.standardized:
        sheets["standardized loadings"] = by_component(kept.standard_loadings, kept.names)
    if kept.rotation == "promax":
        correlations = dict(zip(kept.names, kept.correlations))
        sheets["correlations"] = named_rows("component", kept.names, correlations)
    return sheets | {"choices": choices_sheet(a)}


def as_xlsx(sheets: dict[str, Cells]) -> bytes:
    """The file of a workbook with these sheets, in which text stays text and NaN is blank."""
    from openpyxl import Workbook  # type: ignore[import-untyped]
    from openpyxl.cell import WriteOnlyCell  # type: ignore[import-untyped]

    def as_cell(tab: Any, value: Any) -> Any:
        if not isinstance(value, str):
            return None if math.isnan(value) else value
        cell = WriteOnlyCell(tab, NOT_IN_XML.sub(" ", value))
        cell.data_type, cell.number_format = "s", "@"
        return cell if value else None

    if any(len(rows) > MOST_ROWS or len(rows[0]) > MOST_COLUMNS for rows in sheets.values()):
        raise InputError(
            f"A sheet of a workbook holds {MOST_ROWS:,} rows and {MOST_COLUMNS:,} columns at most. "
            "The report’s .scores and .loadings have the numbers."
        )
    book, file = Workbook(write_only=True), io.BytesIO()
    for title, rows in sheets.items():
        tab = book.create_sheet(title)
        tab.column_dimensions["A"].width = 22
        for row in rows:
            tab.append([as_cell(tab, value) for value in row])
    book.save(file)
    return file.getvalue()
