"""A finished PCA, as numbers to plot and as a workbook. Both come from the worked solution."""

import base64
import io
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from pcalearn.inputs import Array
from pcalearn.web import findings
from pcalearn.web.blocks import written
from pcalearn.web.problem import Posed
from pcalearn.web.reading import Reading
from pcalearn.web.worksheet import components

MOST_GROUPS, MOST_AXES, MOST_IN_SCREE = 10, 10, 20
NO_VARIANCE = 1e-14  # along a component with a smaller share, a plot would show only rounding


@dataclass(frozen=True)
class Result:
    """Every component, kept or not."""

    eigenvalues: Array
    eigenvectors: Array
    scores: Array  # with no rows, if there was only a matrix

    @property
    def shares(self) -> Array:
        return np.asarray(self.eigenvalues / self.eigenvalues.sum())

    @property
    def loadings(self) -> Array:
        return np.asarray(self.eigenvectors * np.sqrt(self.eigenvalues))

    @property
    def variances(self) -> Array:
        """A row for each component: its eigenvalue, its share, and the running total."""
        return np.column_stack([self.eigenvalues, self.shares, self.shares.cumsum()])


def result_of(posed: Posed) -> Result:
    whole = replace(posed, k=None).explained()
    values = whole.eigenvalues
    scores = np.empty((0, len(values))) if whole.model is None else whole.model.scores
    return Result(np.maximum(values, 0), whole.eigenvectors, scores)


def groups_in(labels: dict[str, list[str]]) -> list[dict[str, Any]]:
    """The label columns that have few enough values to give each a color."""
    levels = {name: list(dict.fromkeys(cells)) for name, cells in labels.items()}
    return [
        {
            "name": name,
            "levels": [level or "(missing)" for level in levels[name]],
            "codes": [levels[name].index(cell) for cell in cells],
        }
        for name, cells in labels.items()
        if 1 < len(levels[name]) <= MOST_GROUPS
    ]


def to_plot(posed: Posed, reading: Reading) -> dict[str, Any]:
    """A plot needs two axes, so PC2 is there even if only PC1 is kept."""
    result = result_of(posed)
    k = posed.k or len(result.eigenvalues)
    axes = min(max(k, 2), MOST_AXES, int(np.sum(result.shares > NO_VARIANCE)))
    names = components(min(len(result.eigenvalues), MOST_IN_SCREE))
    rows = [
        [name, written(value if share > NO_VARIANCE else 0, 4), f"{share:.1%}", f"{total:.1%}"]
        for name, (value, share, total) in zip(names[:MOST_AXES], result.variances)
    ]
    tables = [findings.loadings_table(posed, result.loadings[:, : min(k, MOST_AXES)])]
    if not posed.is_matrix:
        scores = result.scores * (result.shares > NO_VARIANCE)
        tables.append(findings.oddest_rows(posed, scores[:, k:]))
    return {
        "k": k,
        "all": len(result.eigenvalues),
        "kept": f"With k = {k}, you keep {result.shares[:k].sum():.1%} of the variance.",
        "variances": {"cells": [["", "eigenvalue", "share", "total"], *rows]},
        "eigenvalues": result.eigenvalues[: len(names)],
        "axes": [f"{name} ({share:.1%})" for name, share in zip(names[:axes], result.shares)],
        "scores": result.scores[:, :axes],
        "standard": result.scores[:, :axes] / np.sqrt(result.eigenvalues[:axes]),
        "loadings": result.loadings[:, :axes],
        "rows": [] if posed.is_matrix else posed.table.row_names,
        "variables": posed.table.columns,
        "groups": groups_in(reading.labels),
        "rules": findings.rules_if_quick(posed),
        "about": findings.about_maps(posed),
        "tables": tables,
    }


def sheets_of(posed: Posed, reading: Reading) -> dict[str, list[list[Any]]]:
    result, k, table = result_of(posed), posed.k, posed.table
    every = components(len(result.eigenvalues))

    def sheet(names: dict[str, Any], columns: list[str], numbers: Array) -> list[list[Any]]:
        rows = zip(zip(*names.values()), numbers[:, : len(columns)].tolist())
        return [[*names, *columns], *([*texts, *row] for texts, row in rows)]

    scaling = "standardized" if posed.standardize else "not standardized"
    sheets: dict[str, list[list[Any]]] = {
        "loadings": sheet({"variable": table.columns}, every[:k], result.loadings),
        "eigenvectors": sheet({"variable": table.columns}, every[:k], result.eigenvectors),
        "eigenvalues": sheet(
            {"component": every}, ["eigenvalue", "share", "running total"], result.variances
        ),
        "choices": [["scaling", scaling], ["k", k], ["loadings", "eigenvectors × √eigenvalue"]],
    }
    if posed.is_matrix:
        return sheets
    sheets["choices"].append(["divisor", posed.divisor])
    corner = reading.index_name or ("" if "row" in reading.labels else "row")
    labels = {corner: table.row_names} | reading.labels
    return {"scores": sheet(labels, every[:k], result.scores)} | sheets


def workbook(posed: Posed, reading: Reading) -> str:
    """An xlsx file in base 64. A CSV file has no way to say that =A1 or 007 is text."""
    from openpyxl import Workbook  # type: ignore[import-untyped]
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE  # type: ignore[import-untyped]

    book, file = Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets_of(posed, reading).items():
        sheet = book.create_sheet(title)
        sheet.column_dimensions["A"].width = 22
        for i, row in enumerate(rows, start=1):
            for j, value in enumerate(row, start=1):
                if isinstance(value, str):
                    cell = sheet.cell(i, j, ILLEGAL_CHARACTERS_RE.sub(" ", value))
                    cell.data_type, cell.number_format = "s", "@"
                else:
                    sheet.cell(i, j, value)
    book.save(file)
    return base64.b64encode(file.getvalue()).decode()
