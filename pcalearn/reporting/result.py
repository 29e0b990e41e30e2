"""`report`: from a table to a result that can be defended."""

from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from pcalearn.inputs import require_one_of
from pcalearn.reporting import parts, words
from pcalearn.reporting.analysis import Analysis, analyze
from pcalearn.reporting.figures import View, figures_of
from pcalearn.reporting.findings import Finding, findings
from pcalearn.reporting.markup import Html, as_article, as_document, tag
from pcalearn.reporting.original import as_list, from_data
from pcalearn.reporting.script import script_for
from pcalearn.reporting.workbook import as_xlsx, sheets_of
from pcalearn.saving import write_whole


def report(
    data: Any,
    k: int | None = None,
    *,
    standardize: bool = True,
    columns: Iterable[Hashable] | None = None,
    missing: Literal["error", "drop"] = "error",
    log: Iterable[Hashable] = (),
    rotate: Literal["varimax", "promax"] | None = None,
    color: Any = None,
) -> "Report":
    """A PCA of the data, checked and written up. Nothing is changed unless you ask for it.

    Args:
        data: A table, as for `fit`, or the path of a file that `read_table` needs no options for.
        k: How many components to keep. By default, as many as the next eigenvalue test finds
            above 1, or as parallel analysis finds if the columns are only centered; at least one.
        standardize: As for `fit`, and so are `columns` and `missing`.
        log: The columns to replace by their natural logarithms. "mass" becomes "log(mass)".
        rotate: "varimax" keeps the components uncorrelated, and "promax" lets them correlate.
        color: A column's name, or a value for each row, or False for none. By default, the first
            label column with two to ten groups.
    """
    analysis = analyze(from_data(data, columns), standardize, missing, as_list(log))
    return Report(analysis.keeping(k, rotate), View(color))


class Report:
    """A PCA, written up in seven parts. `report` makes one, and a notebook shows it.

    Fields:
        k: The number of components kept.
        model: The `Model`, with the k principal components that are kept. It is never rotated.
        components: Their names, such as PC1, or after a rotation RC1.
        loadings: The model's loadings, m × k, rotated if that was asked. For promax, the pattern.
        scores: The scores of the analyzed rows, n × k. Rotated ones have variance 1.
        correlations: The correlations of the components, k × k. Only promax gives any.
        adequacy: A dict of `kmo`, `kmo_each`, and Bartlett's `chi_squared`, `df` and `p`. It is
            None if the correlation matrix has no inverse.
        methods: A paragraph for a methods section, on what was really done.
        sources: The works that `methods` cites.
        figures: The "scree", "scores" and "biplot". Each has `save`, for .svg and .png.
    """

    def __init__(self, analysis: Analysis, view: View) -> None:
        self._analysis, self._view, kept = analysis, view, analysis.kept
        self.k, self.model, self.adequacy = analysis.k, kept.model, analysis.adequacy
        self.loadings, self.scores = kept.loadings, kept.scores
        self.components, self.correlations = kept.names, kept.correlations
        self.methods = words.methods(analysis)
        self.sources = words.works_cited(self.methods)
        self.figures = figures_of(analysis, view)

    @cached_property
    def findings(self) -> list[Finding]:
        """What is worth a look. Each has a `name`, a `text`, and `advice` on what to do."""
        return findings(self._analysis)

    @property
    def script(self) -> str:
        """Python that repeats the analysis.

        It loads the table too, if that is still as `read_table` or `datasets` gave it. Otherwise
        it needs the table under the name `data`.
        """
        a, (color, pair, ellipses, names, notes) = self._analysis, self._view
        choices = {
            "k": a.given_k,  # the rules are seeded, so without it they give the same k again
            "standardize": bool(a.whole.standardized),
            "columns": a.original.columns,
            "missing": "drop" if a.rows_dropped else None,
            "log": a.logged or None,
            "rotate": a.rotate,
            "color": color if isinstance(color, str | bool) else None,
        }
        components = None if list(pair) == [1, 2] else tuple(as_list(pair))
        view = {"components": components, "ellipses": ellipses or None, "names": names}
        view["notes"] = None if notes else False
        return script_for(a.original.loader, choices, view)

    def showing(
        self, components: Sequence[int] = (1, 2), *, ellipses: bool = False,
        names: bool | None = None, notes: bool = True,
    ) -> "Report":  # fmt: skip
        """The same report, with other figures.

        Args:
            components: Any two, kept or not, counted from 1.
            ellipses: Whether to draw an ellipse that holds about 95% of each group.
            names: Whether to name the rows; of more than 60, the 15 outermost. By default, the
                score plot names them if there are at most 30, with names that differ even when
                cut to fit.
            notes: Whether the notes on how to read a figure are drawn in it. If not, they are
                in its `description`, which the report prints under it as the caption.
        """
        return Report(self._analysis, View(self._view.color, components, ellipses, names, notes))

    def save(self, path: str | PathLike[str]) -> None:
        """Write the report as .html, or its numbers as .xlsx. Never over a file that is there."""
        path, writers = Path(path), {".html": lambda: self.html().encode(), ".xlsx": self.xlsx}
        require_one_of(writers, path.suffix.lower(), "kind of report")
        write_whole(path, writers[path.suffix.lower()]())

    def html(self) -> str:
        """A page that needs no other file, and prints well."""
        return as_document(self._title, self.parts())

    def xlsx(self) -> bytes:
        """A workbook, with a row of scores for every row given: blank where one was dropped."""
        return as_xlsx(sheets_of(self._analysis, self._view.components))

    def parts(self) -> dict[str, Html]:
        """The HTML of each part, under its heading."""
        a = self._analysis
        pieces = {
            "What was analyzed": parts.analyzed(a),
            "Worth a look": parts.worth_a_look(self.findings),
            "Is a PCA worthwhile?": parts.worthwhile(a),
            "How many components?": parts.how_many(a, self.figures["scree"]),
            "What the components are": parts.what_they_are(a, self.findings),
            "Pictures": parts.pictures(a, self.figures),
            "To take away": parts.to_take_away(self.methods, self.script),
        }
        return {heading: tag("div", *part) for heading, part in pieces.items()}

    @property
    def _title(self) -> str:
        name = self._analysis.original.file_name
        return f"Principal component analysis of {name}" if name else "Principal component analysis"

    def _repr_html_(self) -> str:
        return as_article(self._title, self.parts(), level=3)

    def __repr__(self) -> str:
        lines = [self.methods, "", *words.what_goes_together(self._analysis.kept)]
        if self.findings:
            lines += ["", "Worth a look:"]
            lines += [f"- {x.title}. {x.text} {x.advice}" for x in self.findings]
        return "\n".join(lines)
