"""The seven parts of a report, as HTML. A notebook, a saved file and the page all show these."""

from collections.abc import Mapping

import numpy as np

from pcalearn.chapters import Chapter, Section
from pcalearn.drawing.figure import Figure
from pcalearn.inputs import Array
from pcalearn.model.names import component_names
from pcalearn.phrases import counted, percent, typeset
from pcalearn.reporting import words
from pcalearn.reporting.adequacy import ADEQUACY, adequacy_text
from pcalearn.reporting.analysis import Analysis
from pcalearn.reporting.components import LARGE, Components, is_large
from pcalearn.reporting.findings import Finding
from pcalearn.reporting.markup import Html, beside, caption, listed, paragraph, picture, table, tag

MOST_VARIABLES, MOST_COMPONENTS = 200, 12  # in a table; the workbook has them all
WHICH_RULE = Section(Chapter.how_many_components, "Which to use")
PROMAX = Section(Chapter.rotation, "Promax: let the axes lean")
LOADINGS = Section(Chapter.reading_the_result, "Loadings")
BIPLOT = Section(Chapter.reading_the_result, "The biplot")


def cut_short(count: int, most: int, things: str) -> str:
    """A sentence to add to a caption if not all of the things are shown, and otherwise nothing."""
    return f" This stops after {most} of the {count:,} {things}." if count > most else ""


def four_digits(x: float) -> str:
    """A number of any size, to four digits or as a whole number.

    >>> four_digits(-0.123456), four_digits(123456.7), four_digits(2)
    ('−0.1235', '123,457', '2.000')
    """
    return typeset(x, ",.0f" if 999.95 <= abs(x) < 1e9 else "#.4g")


def in_one_format(mean: float, deviation: float, low: float, high: float) -> list[str]:
    """A variable's four numbers, with the decimals for three digits of its SD and two of its ends.

    >>> in_one_format(6.5812, 2.71, 0.05, 12), in_one_format(9.84e7, 1.02e8, 9564849, 4e8)[2]
    (['6.581', '2.710', '0.050', '12.000'], '9,564,849')
    """
    deviation = deviation if high > low else 0  # rounding can give a constant a trace of one
    finest = min((abs(x) for x in (deviation / 100, low / 10, high / 10) if x), default=1)
    decimals = max(0, -int(np.floor(np.log10(finest))))
    is_short = decimals < 9 and max(-low, high) < 1e13  # a longer number would not fit its column
    return [
        typeset(x, f",.{decimals}f" if is_short else ".3e") for x in (mean, deviation, low, high)
    ]


def analyzed(a: Analysis) -> list[Html]:
    """Part 1: how the table was read and prepared, and each variable's mean, spread and range."""
    X, names = a.table.X[:, :MOST_VARIABLES], a.table.columns
    columns = X.mean(axis=0), X.std(axis=0, ddof=1), X.min(axis=0), X.max(axis=0)
    rows = [[name, *in_one_format(*numbers)] for name, *numbers in zip(names, *columns)]
    reading = [listed(a.original.table.notes)] if a.original.table.notes else []
    size = f"The PCA was run on {len(X):,} rows and {counted(len(names), 'variable')}."
    about = "The variables in the rows that were analyzed. SD is the standard deviation."
    about += cut_short(len(names), MOST_VARIABLES, "variables")
    return [
        *reading,
        paragraph(size, *words.how_it_was_prepared(a, "rows")),
        table(about, ["variable", "mean", "SD", "minimum", "maximum"], rows),
    ]


def worth_a_look(findings: list[Finding]) -> list[Html]:
    """Part 2: each finding with its advice, under a name by which a page adds its button."""
    if not findings:
        return [
            paragraph(
                "The checks for odd rows, skewed columns, columns that repeat the others, and "
                "other common troubles found nothing."
            )
        ]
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


def worthwhile(a: Analysis) -> list[Html]:
    """Part 3: KMO and Bartlett's test in words, and each variable's KMO."""
    text = paragraph(adequacy_text(a.adequacy, a.table), see=ADEQUACY)
    if not a.adequacy:
        return [text]
    each = a.adequacy["kmo_each"]
    order = np.argsort(each, kind="stable")[: len(a.names)]  # a constant column's NaN comes last
    about = "Each variable’s KMO, lowest first." + cut_short(
        len(order), MOST_VARIABLES, "variables"
    )
    items = [tag("span", a.table.columns[j], " ", tag("b", typeset(each[j]))) for j in order]
    return [text, caption(about), listed(items[:MOST_VARIABLES], "inline")]


def how_many(a: Analysis, scree: Figure) -> list[Html]:
    """Part 4: the k that is used and why, with the scree plot and what each rule would keep."""
    rules = [[rule.name, str(rule.k)] for rule in a.rules]
    rules.append([f"Used here, {'as chosen' if a.given_k else 'by default'}", tag("b", str(a.k))])
    tables = tag(
        "div",
        table("How many components, k, each rule would keep.", ["rule", "k"], rules),
        variances_table(a.whole.eigenvalues, a.k, a.rank),
    )
    why = f"You chose k = {a.k}." if a.given_k else words.how_k_was_chosen(a)
    section, notes = WHICH_RULE if a.given_k else a.rules[0].section, (x.note for x in a.rules)
    return [
        paragraph(why, words.what_is_kept(a.kept), *notes, see=section),
        beside(picture("scree", scree), tables),
    ]


def variances_table(eigenvalues: Array, k: int, rank: int) -> Html:
    """A table of the k kept components and a few more. Only the first `rank` have any variance."""
    count, shares = min(rank, max(k + 3, 6)), eigenvalues / eigenvalues.sum()
    columns = component_names(count), eigenvalues, shares, shares.cumsum()
    rows = [
        [pc, four_digits(x), percent(share), percent(total)]
        for pc, x, share, total in zip(*columns)
    ]
    about = "The variance along each component." + cut_short(len(shares), count, "components")
    return table(about, ["component", "eigenvalue", "% of variance", "cumulative %"], rows)


def what_they_are(a: Analysis, findings: list[Finding]) -> list[Html]:
    """Part 5: the loadings, which variables go together, and after promax the correlations."""
    kept = a.kept
    is_unsteady = not kept.rotation and any(x.name == "close_eigenvalues" for x in findings)
    caution = (
        "But a component whose eigenvalue is close to its neighbor’s, as “Worth a look” describes, "
        "could come out differently in another sample, so it may not deserve a name of its own."
    )
    section = PROMAX if kept.rotation == "promax" else LOADINGS
    parts = [
        paragraph(*how_to_read_loadings(a), see=section),
        loadings_table(kept),
        listed(words.what_goes_together(kept)),
        paragraph(
            "To name a component, ask what its variables have in common.",
            caution if is_unsteady else "",
            "The sign of a component is arbitrary, so another program may swap high and low for "
            "all of its variables.",
        ),
    ]
    if kept.rotation == "promax":
        rows = [[name, *map(typeset, row)] for name, row in zip(kept.names, kept.correlations)]
        parts.append(table("The correlations of the components.", ["component", *kept.names], rows))
    return parts


def how_to_read_loadings(a: Analysis) -> list[str]:
    """Sentences on what the numbers in the table of loadings are."""
    rotation, sentences = a.kept.rotation, []
    if rotation:
        sentences.append(f"The components are rotated by {rotation}, so they are named RC, not PC.")
    elif a.rotate:
        sentences.append("A rotation needs two components or more, so none was made.")
    if rotation == "promax":
        sentences.append(
            "These are pattern loadings, and not correlations. Each says by how many standard "
            "deviations a variable rises when its component rises by one and the other components "
            "stay fixed. The sentences under the table also hold the other components fixed. "
            "Correlated components overlap, so the last row splits the variance that they have in "
            "common between them."
        )
    else:
        sentences.append("A loading here is the correlation of a variable with a component.")
    if not a.whole.standardized:
        sentences.append("The workbook also has the loadings in the data’s own units.")
    return [
        *sentences,
        f"A loading of {LARGE} or more in size counts as large, and is printed in bold.",
        "A variable’s communality is the share of its variance that the components keep.",
    ]


def loadings_table(kept: Components) -> Html:
    """A table of the loadings and communalities, with the small loadings faint."""

    def shown(x: Array) -> Html:
        text = typeset(float(x.round(2)))
        return tag("b", text) if is_large(x) else tag("span", text, class_="faint")

    L, communalities = kept.standard_loadings[:, :MOST_COMPONENTS], kept.communalities
    order, shares = kept.order, kept.shares
    rows = [
        [kept.model.variables[j], *map(shown, L[j]), typeset(communalities[j])]
        for j in order[:MOST_VARIABLES]
    ]
    rows.append(["% of variance", *map(percent, [*shares[:MOST_COMPONENTS], sum(shares)])])
    about = "The loadings, with the variables grouped by the component that they load on most."
    about += cut_short(len(order), MOST_VARIABLES, "variables")
    about += cut_short(len(shares), MOST_COMPONENTS, "components")
    return table(about, ["variable", *kept.names[:MOST_COMPONENTS], "communality"], rows)


def pictures(a: Analysis, figures: Mapping[str, Figure]) -> list[Html]:
    """Part 6: the score plot and the biplot."""
    if "biplot" not in figures:
        return [paragraph("The rows lie on one line, so there is no second component to plot.")]
    units = (
        "Unlike the table above, the arrows show the loadings in the data’s own units. So a "
        "variable with little spread has a short arrow, however strong its correlations."
    )
    return [
        paragraph(
            "The score plot shows each row as a point. The biplot adds an arrow for each variable, "
            "which points the way that the variable grows, as far as two components can show it.",
            "" if a.whole.standardized else units,
            see=BIPLOT,
        ),
        beside(*(picture(name, figures[name]) for name in ("scores", "biplot"))),
    ]


def to_take_away(methods: str, script: str) -> list[Html]:
    """Part 7: the methods paragraph, the works that it cites, and the script."""
    return [
        caption("A paragraph for your methods section."),
        tag("div", paragraph(methods), class_="methods"),
        caption("The works that it cites."),
        listed(words.works_cited(methods), "sources"),
        caption("A Python script that repeats the analysis."),
        tag("pre", script),
    ]
