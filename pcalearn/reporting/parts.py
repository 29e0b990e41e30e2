"""The seven parts of a report, as HTML. A notebook, a saved file and the page all show these."""

from importlib.resources import files

import numpy as np

from pcalearn.chapters import Chapter, Section
from pcalearn.drawing.figure import Figure
from pcalearn.model.names import component_names
from pcalearn.model.result import Model
from pcalearn.phrases import percent, typeset
from pcalearn.reporting import words
from pcalearn.reporting.adequacy import ADEQUACY, adequacy_text
from pcalearn.reporting.components import LARGE, Components
from pcalearn.reporting.findings import Finding
from pcalearn.reporting.fitted import Fitted
from pcalearn.reporting.markup import (
    Html,
    listed,
    number,
    paragraph,
    picture,
    table,
    tag,
)

MOST_VARIABLES, MOST_COMPONENTS = 200, 12  # in a table; the workbook has them all
LOADINGS = Section(Chapter.reading_the_result, "Loadings")
BIPLOT = Section(Chapter.reading_the_result, "The biplot")


def cut_short(count: int, most: int, things: str) -> str:
    return f" Of {count:,} {things}, this shows the first {most}." * (count > most)


def analyzed(fitted: Fitted) -> list[Html]:
    X, names = fitted.table.X[:, :MOST_VARIABLES], fitted.table.columns
    columns = X.mean(axis=0), X.std(axis=0, ddof=1), X.min(axis=0), X.max(axis=0)
    rows = [
        [name, number(mean), number(deviation), *(f"{x:z.6g}".replace("-", "−") for x in ends)]
        for name, mean, deviation, *ends in zip(names, *columns)
    ]
    caption = "The variables, as analyzed." + cut_short(len(names), MOST_VARIABLES, "variables")
    return [
        *map(paragraph, fitted.source.table.notes),
        paragraph(*words.what_was_analyzed(fitted)),
        table(caption, ["variable", "mean", "SD", "least", "most"], rows),
    ]


def worth_a_look(findings: list[Finding]) -> list[Html]:
    if not findings:
        return [paragraph("None of the usual checks found anything to remark on.")]
    return [
        tag(
            "div",
            tag("p", tag("strong", f"{finding.title}."), " ", finding.text),
            paragraph(finding.advice, see=finding.section),
            class_="finding",
            data_finding=finding.name,
        )
        for finding in findings
    ]


def worthwhile(fitted: Fitted) -> list[Html]:
    parts = [paragraph(adequacy_text(fitted.adequacy, fitted.table), see=ADEQUACY)]
    if fitted.adequacy:
        each, names = fitted.adequacy["kmo_each"], fitted.table.columns
        order = np.argsort(each, kind="stable")[: np.isfinite(each).sum()]
        caption = "Each variable’s KMO, lowest first."
        caption += cut_short(len(order), MOST_VARIABLES, "variables")
        items = (tag("span", names[j], " ", tag("b", typeset(each[j]))) for j in order)
        parts += [tag("p", caption, class_="caption"), listed([*items][:MOST_VARIABLES], "inline")]
    return parts


def how_many(fitted: Fitted, kept: Components, is_k_given: bool, scree: Figure) -> list[Html]:
    k = kept.model.k
    verdicts = [[x.rule, str(x.k)] for x in fitted.choice.verdicts]
    verdicts.append([f"Used here, {'as chosen' if is_k_given else 'by default'}", tag("b", str(k))])
    tables = tag(
        "div",
        table("What each rule would keep.", ["rule", "k"], verdicts),
        variances_table(fitted.whole, k, fitted.most),
    )
    return [
        paragraph(
            f"You chose k = {k}." if is_k_given else fitted.choice.text,
            words.what_is_kept(kept),
            see=fitted.choice.verdicts[0].section,
        ),
        tag("div", picture("scree", scree), tables, class_="beside"),
    ]


def variances_table(whole: Model, k: int, varying: int) -> Html:
    """The k kept components and a few more, of the first `varying`, which have any variance."""
    count = min(varying, max(k + 3, 6))
    columns = whole.eigenvalues, whole.explained, whole.explained.cumsum()
    rows = [
        [name, number(value), percent(share), percent(total)]
        for name, value, share, total in zip(component_names(count), *columns)
    ]
    caption = "The variance along each component." + cut_short(whole.k, count, "components")
    return table(caption, ["component", "eigenvalue", "share", "total"], rows)


def what_they_are(kept: Components, rotate: str | None) -> list[Html]:
    meaning = "A loading here is the correlation of a variable with a component."
    if kept.rotation == "promax":
        meaning = (
            "A loading here is from the pattern matrix: how many standard deviations a variable "
            "rises with one of a component, the others held fixed. Read “goes with” in that way."
        )
    parts = [
        paragraph(
            f"The components are rotated by {kept.rotation}, and so are called RC."
            if kept.rotation
            else "One component alone cannot be rotated." * bool(rotate),
            meaning,
            "" if kept.model.standardized else "The workbook also has them in the data’s units.",
            f"One of {LARGE} or more in size counts as large, and the others are faint.",
            "A communality is the share of a variable’s variance that is kept.",
            see=LOADINGS,
        ),
        loadings_table(kept),
        listed(words.what_goes_together(kept)),
        paragraph(
            "To name a component, ask what its variables have in common. Its sign is arbitrary: "
            "high and low could change places throughout."
        ),
    ]
    if kept.rotation == "promax":
        rows = [
            [name, *(typeset(r) for r in row)] for name, row in zip(kept.names, kept.correlations)
        ]
        parts.append(table("The correlations of the components.", ["component", *kept.names], rows))
    return parts


def loadings_table(kept: Components) -> Html:
    def shown(x: float) -> Html:
        return tag("b", typeset(x)) if abs(x) >= LARGE else tag("span", typeset(x), class_="faint")

    L, communalities = kept.standard_loadings.round(2), kept.communalities
    variables, shares = kept.model.variables, kept.shares
    rows = [
        [variables[j], *map(shown, L[j, :MOST_COMPONENTS]), typeset(communalities[j])]
        for j in kept.order[:MOST_VARIABLES]
    ]
    rows.append(["share of all variance", *map(percent, [*shares[:MOST_COMPONENTS], sum(shares)])])
    caption = "The loadings, sorted by component."
    caption += cut_short(len(variables), MOST_VARIABLES, "variables")
    caption += cut_short(len(shares), MOST_COMPONENTS, "components")
    return table(caption, ["variable", *kept.names[:MOST_COMPONENTS], "communality"], rows)


def pictures(figures: dict[str, Figure]) -> list[Html]:
    if "biplot" not in figures:
        return [paragraph("The rows lie on one line, so there is no second component to plot.")]
    return [
        paragraph(
            "The score plot shows the rows. In the biplot, an arrow points the way that its "
            "variable grows, as far as these two components can show it.",
            see=BIPLOT,
        ),
        tag("div", *(picture(x, figures[x]) for x in ("scores", "biplot")), class_="beside"),
    ]


def to_take_away(methods: str, sources: list[str], script: str) -> list[Html]:
    return [
        tag("p", tag("strong", "Methods."), " ", methods),
        tag("p", "Sources.", class_="caption"),
        listed(sources, "sources"),
        tag("p", "A Python script that repeats the analysis.", class_="caption"),
        tag("pre", script),
    ]


def stylesheet() -> str:
    return files("pcalearn.reporting").joinpath("report.css").read_text(encoding="utf-8")


def as_article(title: str, parts: dict[str, Html], level: int) -> Html:
    """The whole report, with its title as a heading of this level, and its own styles."""
    sections = (
        tag("div", tag(f"h{level + 1}", f"{i}. {heading}"), part)
        for i, (heading, part) in enumerate(parts.items(), start=1)
    )
    # The last two classes keep MathJax from reading a $ in a name as mathematics.
    classes = "pca-report mathjax_ignore tex2jax_ignore"
    return tag(
        "div", tag("style", Html(stylesheet())), tag(f"h{level}", title), *sections, class_=classes
    )


def as_document(title: str, parts: dict[str, Html]) -> str:
    """A file that needs nothing else."""
    return f"""\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
{tag("title", title)}
<body class="pca-document">
{tag("main", as_article(title, parts, level=1))}
"""
