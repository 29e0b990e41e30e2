"""`report`: from a table to a result that can be defended."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from pcalearn.drawing.figure import Figure
from pcalearn.inputs import Array, InputError, as_count, require_one_of
from pcalearn.model.result import Model
from pcalearn.model.variants import first_components
from pcalearn.phrases import counted
from pcalearn.reporting import parts, words
from pcalearn.reporting.adequacy import Adequacy
from pcalearn.reporting.components import ROTATIONS, Components, components_of
from pcalearn.reporting.figures import View, figures_of
from pcalearn.reporting.findings import Analysis, Finding, findings
from pcalearn.reporting.fitted import Fitted, fitted
from pcalearn.reporting.markup import Html, tag
from pcalearn.reporting.script import script_for
from pcalearn.reporting.source import as_list, from_data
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
    """Run a PCA, check it, and write it up. It changes nothing that it was not asked to.

    Args:
        data: A table, as for `fit`, or the path of a file that `read_table` reads unasked.
        k: How many components to keep. By default, as many as the next eigenvalue test finds
            above 1, or as parallel analysis finds if the columns are only centered; at least one.
        standardize: As for `fit`, and so are `columns` and `missing`.
        log: The columns to replace by their natural logarithms. "mass" becomes "log(mass)".
        rotate: "varimax" keeps the components uncorrelated, and "promax" lets them correlate.
        color: A column's name, or a value for each row, or False for none. By default, the first
            label column with two to ten groups.
    """
    found = fitted(from_data(data, columns), standardize, missing, as_list(log))
    return Report(found, k, rotate, View(color))


@dataclass(eq=False, repr=False)
class Report:
    """A PCA, written up in seven parts. `report` makes one, and a notebook shows it.

    Fields:
        model: The `Model`, with the k principal components that are kept. It is never rotated.
        figures: The "scree", "scores" and "biplot". Each has `save`, for .svg and .png.
    """

    _fitted: Fitted
    _given_k: int | None = None
    _rotate: str | None = None
    _view: View = field(default_factory=View)
    model: Model = field(init=False)
    figures: dict[str, Figure] = field(init=False)
    _kept: Components = field(init=False)

    def __post_init__(self) -> None:
        k = self._fitted.choice.k if self._given_k is None else as_count(self._given_k, "k")
        if k > self._fitted.most:
            most = counted(self._fitted.most, "component")
            raise InputError(f"k is {k}, but this table has only {most} with any variance.")
        if self._rotate is not None:
            require_one_of(ROTATIONS, self._rotate, "rotation")
        self.model = first_components(self._fitted.whole, k)
        self._kept = components_of(self.model, self._rotate)
        self.figures = figures_of(self._fitted, self._kept, self._view)

    @property
    def k(self) -> int:
        """The number of components kept."""
        return self.model.k

    @property
    def loadings(self) -> Array:
        """The model's loadings, m × k, rotated if that was asked. For promax, the pattern."""
        return self._kept.loadings

    @property
    def scores(self) -> Array:
        """The scores of the analyzed rows, n × k. Rotated ones have variance 1."""
        return self._kept.scores

    @property
    def correlations(self) -> Array:
        """The correlations of the components, k × k. Only promax gives any."""
        return self._kept.correlations

    @property
    def adequacy(self) -> Adequacy | None:
        """`kmo`, `kmo_each`, and Bartlett's `chi_squared`, `df` and `p`. None if R is singular."""
        return self._fitted.adequacy

    @cached_property
    def findings(self) -> list[Finding]:
        """What is worth a look. Each has a `name`, a `text`, and `advice` on what to do."""
        x = self._fitted
        return findings(Analysis(x.table, x.whole, self.k, x.choice, x.rows_dropped, self._rotate))

    @property
    def methods(self) -> str:
        """A paragraph for a methods section, on what was really done."""
        return words.methods(self._fitted, self._kept, is_k_given=self._given_k is not None)

    @property
    def sources(self) -> list[str]:
        """The works that `methods` cites."""
        return words.sources(self._fitted, self._kept)

    @property
    def script(self) -> str:
        """Python that repeats the analysis.

        It loads the table too, if that is still as `read_table` or `datasets` gave it. Otherwise
        it needs the table under the name `data`.
        """
        found, (color, pair, ellipses, names) = self._fitted, self._view
        choices = {
            "k": self.k,
            "standardize": bool(self.model.standardized),
            "columns": found.source.columns,
            "missing": "drop" if found.rows_dropped else None,
            "log": found.logged or None,
            "rotate": self._rotate,
            "color": color if isinstance(color, str | bool) else None,
        }
        components = None if list(pair) == [1, 2] else tuple(as_list(pair))
        view = {"components": components, "ellipses": ellipses or None, "names": names}
        return script_for(found.source.loader, choices, view)

    def showing(
        self, components: Sequence[int] = (1, 2), *, ellipses: bool = False,
        names: bool | None = None,
    ) -> "Report":  # fmt: skip
        """The same report, with another score plot and biplot.

        Args:
            components: Any two, kept or not, counted from 1.
            ellipses: Whether to draw one round about 95% of each group.
            names: Whether to name the rows; of more than 60, the 15 outermost. By default, the
                score plot names them if there are at most 30, with names that differ even when
                cut to fit.
        """
        return replace(self, _view=View(self._view.color, components, ellipses, names))

    def save(self, path: str | PathLike[str]) -> None:
        """Write the report as .html, or its numbers as .xlsx. Never over a file that is there."""
        path, writers = Path(path), {".html": lambda: self.html().encode(), ".xlsx": self.xlsx}
        require_one_of(writers, path.suffix.lower(), "kind of report")
        write_whole(path, writers[path.suffix.lower()]())

    def html(self) -> str:
        """A page that needs no other file, and prints well."""
        return parts.as_document(self._title, self.parts())

    def xlsx(self) -> bytes:
        """A workbook, with a row of scores for every row given: blank where one was dropped."""
        found, kept = self._fitted, self._kept
        choices: list[list[Any]] = [
            ["scaling", "standardized" if self.model.standardized else "centered only"],
            ["divisor", "n − 1"],
            ["rows analyzed", len(self.scores)],
            ["rows dropped", found.rows_dropped],
            ["logarithms of", *(found.logged or ["none"])],
            ["k", self.k],
            *([f"k by {x.rule}", x.k] for x in found.choice.verdicts),
            ["rotation", kept.rotation or "none"],
            *(["reading", note] for note in found.source.table.notes),
            ["methods", self.methods],
            *(["source", source] for source in self.sources),
        ]
        return as_xlsx(sheets_of(found, kept, choices))

    def parts(self) -> dict[str, Html]:
        """The HTML of each part, under its heading."""
        found, kept, is_k_given = self._fitted, self._kept, self._given_k is not None
        pieces = {
            "What was analyzed": parts.analyzed(found),
            "Worth a look": parts.worth_a_look(self.findings),
            "Is a PCA worthwhile?": parts.worthwhile(found),
            "How many components?": parts.how_many(found, kept, is_k_given, self.figures["scree"]),
            "What the components are": parts.what_they_are(kept, self._rotate),
            "Pictures": parts.pictures(self.figures),
            "To take away": parts.to_take_away(self.methods, self.sources, self.script),
        }
        return {heading: tag("div", *part) for heading, part in pieces.items()}

    @property
    def _title(self) -> str:
        name = self._fitted.source.file_name
        return f"Principal component analysis{name and f' of {name}'}"

    def _repr_html_(self) -> str:
        return parts.as_article(self._title, self.parts(), level=3)

    def __repr__(self) -> str:
        notices = [f"- {x.title}. {x.text} {x.advice}" for x in self.findings]
        together = words.what_goes_together(self._kept)
        return "\n".join(
            [self.methods, "", *together, *["", "Worth a look:"] * bool(notices), *notices]
        )
