"""A report's own sentences, as plain text: what was analyzed, what came of it, and the methods."""

from collections.abc import Iterable

import numpy as np

from pcalearn.inputs import Array
from pcalearn.phrases import counted, in_quotes, percent, typeset, with_and
from pcalearn.reporting.adequacy import bartlett_result
from pcalearn.reporting.analysis import Analysis
from pcalearn.reporting.components import ROTATIONS, Components, is_large
from pcalearn.reporting.script import VERSION

MOST_NAMED = 12  # in one list; the table beside it has them all

# Each work that a methods paragraph may cite, under the words that cite it.
WORKS = {
    "Achim, 2017": "Achim, A. (2017). Testing the number of required dimensions in exploratory "
    "factor analysis. The Quantitative Methods for Psychology, 13(1), 64–74.",
    "Bartlett, 1950": "Bartlett, M. S. (1950). Tests of significance in factor analysis. "
    "British Journal of Statistical Psychology, 3(2), 77–85.",
    "Buja and Eyuboglu, 1992": "Buja, A., and Eyuboglu, N. (1992). Remarks on parallel analysis. "
    "Multivariate Behavioral Research, 27(4), 509–540.",
    "Hendrickson and White, 1964": "Hendrickson, A. E., and White, P. O. (1964). Promax: a quick "
    "method for rotation to oblique simple structure. British Journal of Statistical Psychology, "
    "17(1), 65–70.",
    "Horn, 1965": "Horn, J. L. (1965). A rationale and test for the number of factors in factor "
    "analysis. Psychometrika, 30(2), 179–185.",
    "Jolliffe, 2002": "Jolliffe, I. T. (2002). Principal Component Analysis, 2nd edition. "
    "Springer.",
    "Kaiser, 1958": "Kaiser, H. F. (1958). The varimax criterion for analytic rotation in factor "
    "analysis. Psychometrika, 23(3), 187–200.",
    "Kaiser, 1960": "Kaiser, H. F. (1960). The application of electronic computers to factor "
    "analysis. Educational and Psychological Measurement, 20(1), 141–151.",
    "Kaiser, 1974": "Kaiser, H. F. (1974). An index of factorial simplicity. Psychometrika, "
    "39(1), 31–36.",
}


def named(names: Iterable[str]) -> str:
    """Variables for a sentence, each in quotation marks."""
    return in_quotes(names, MOST_NAMED)


def how_it_was_prepared(a: Analysis, rows: str) -> list[str]:
    """Sentences on the gaps, the logarithms and the scaling. `rows` is what to call the rows."""
    (n, m), columns, sentences = a.table.X.shape, a.table.columns, []
    if dropped := a.rows_dropped:
        verb = "was" if dropped == 1 else "were"
        sentences.append(
            f"Of the table’s {n + dropped:,} {rows}, {dropped:,} {verb} "
            "left out because of a missing value (listwise deletion)."
        )
    if constant := [columns[j] for j in np.flatnonzero(a.whole.variances == 0)]:
        sentences.append(f"{named(constant)} did not vary, and so had no weight in any component.")
    if a.logged:
        which = "every variable" if len(a.logged) == m else named(a.logged)
        sentences.append(f"The natural logarithm was taken of {which}.")
    scaling = "standardized" if a.whole.standardized else "centered but not standardized"
    matrix = "correlation" if a.whole.standardized else "covariance"
    sentences.append(
        f"The variables were {scaling}, so the components are those of the {matrix} matrix. "
        "Variances were computed with the divisor n − 1."
    )
    return sentences


def how_it_was_read(a: Analysis) -> list[str]:
    """Sentences on what was set aside, and on the answers about a file that change its numbers."""
    options, edits, sentences = a.original.options, a.original.edits, []
    if others := a.original.labels:
        verb = "column, {}, was" if len(others) == 1 else "columns, {}, were"
        sentences.append(f"The table’s other {verb.format(named(others))} not analyzed.")
    if skipped := edits.get("skipped"):
        rows = "Row {} of the {} was" if len(skipped) == 1 else "Rows {} of the {} were"
        source = "transposed table" if options.get("transpose") else "file"
        sentences.append(f"{rows.format(with_and(skipped, MOST_NAMED), source)} left out.")
    for scale in options.get("scales", []):
        sentences.append(f"Answers in words were scored 1, 2 and so on, in the order {scale}.")
    if halved := {x: count for x, count in edits.get("halved", {}).items() if x not in others}:
        each = with_and((f"{count:,} in “{x}”" for x, count in halved.items()), MOST_NAMED)
        sentences.append(
            f"Values below a detection limit were replaced by half that limit: {each}."
        )
    holders: dict[str, list[str]] = {}
    for column, marks in edits.get("gaps", {}).items():
        if a.rows_dropped and column not in others:
            holders.setdefault(named(sorted(marks)), []).append(column)
    if places := "; ".join(f"{marks} in {named(columns)}" for marks, columns in holders.items()):
        sentences.append(f"These entries were treated as missing values: {places}.")
    return sentences


def how_k_was_chosen(a: Analysis) -> str:
    """Who or what chose the number of components, and what the deciding rule says."""
    rule = a.rules[0]
    if a.given_k:
        return (
            "The number of components was set by the analyst. "
            f"For comparison, {rule.method} would keep {rule.k or 'none'}."
        )
    chosen = f"The number of components was chosen by {rule.method}."
    if rule.k == 0:
        return f"{chosen} No component passed, so the first serves only to describe these rows."
    return chosen


def shares_in_words(shares: Array) -> str:
    """Each component's share in brackets, to end a sentence, or nothing if there are too many."""
    return f" ({with_and(map(percent, shares), MOST_NAMED)})" if len(shares) <= MOST_NAMED else ""


def what_is_kept(kept: Components) -> str:
    """How many principal components were kept, and their shares of the variance."""
    k, shares = kept.model.k, kept.model.explained
    if k == 1:
        return f"One component was kept. It explains {percent(shares[0])} of the variance."
    they = "Before rotation, they" if kept.rotation else "They"
    return (
        f"The first {k} components were kept. {they} explain {percent(shares.sum())} of the "
        f"variance{shares_in_words(shares)}."
    )


def how_they_were_rotated(kept: Components) -> list[str]:
    """Sentences on the rotation and on what it changed, or none if there was none."""
    if not kept.rotation:
        return []
    sentences = [
        f"They were rotated by {ROTATIONS[kept.rotation]}.",
        f"The rotated components share out the same total{shares_in_words(kept.shares)}.",
    ]
    if kept.rotation == "promax":
        between = kept.correlations[np.triu_indices(kept.model.k, 1)]
        ends = dict.fromkeys(typeset(r) for r in (min(between), max(between)))
        sentences.append(f"They correlate at {' to '.join(ends)}.")
    return sentences


def methods(a: Analysis) -> str:
    """A paragraph for a methods section, on what was really done."""
    n, m = a.table.X.shape
    variables = counted(m, "variable") + (f" ({named(a.table.columns)})" if m <= MOST_NAMED else "")
    sentences = [
        f"A principal component analysis (Jolliffe, 2002) was run on {n:,} observations of "
        f"{variables}.",
        *how_it_was_read(a),
        *how_it_was_prepared(a, "observations"),
    ]
    if a.adequacy:
        sentences.append(
            f"The Kaiser–Meyer–Olkin measure (Kaiser, 1974) was {a.adequacy['kmo']:.2f}, and "
            f"Bartlett’s test of sphericity (Bartlett, 1950) gave {bartlett_result(a.adequacy)}."
        )
    sentences += [how_k_was_chosen(a), what_is_kept(a.kept), *how_they_were_rotated(a.kept)]
    sentences.append(f"The calculations were made with the Python package pcalearn {VERSION}.")
    return " ".join(sentences)


def works_cited(text: str) -> list[str]:
    """The full reference of each work that the text cites, in alphabetical order."""
    return [work for citation, work in WORKS.items() if citation in text]


def what_goes_together(kept: Components) -> list[str]:
    """A sentence for each component on its large loadings, and one on variables that have none."""
    L, variables = kept.standard_loadings, np.array(kept.model.variables, dtype=object)
    sentences = []
    for name, loadings in zip(kept.names, L.T):
        large = sorted(np.flatnonzero(is_large(loadings)), key=lambda j: -abs(loadings[j].round(2)))
        sides = {"high": [j for j in large if loadings[j] > 0]}
        sides["low"] = [j for j in large if loadings[j] < 0]
        found = [f"{side} values of {named(variables[x])}" for side, x in sides.items() if x]
        sentences.append(
            f"A high score on {name} goes with {', and with '.join(found)}."
            if found
            else f"No variable has a large loading on {name}."
        )
    if apart := [*variables[~is_large(L).any(axis=1) & (kept.model.variances > 0)]]:
        verb = "has" if len(apart) == 1 else "have"
        sentences.append(f"{named(apart)} {verb} no large loading on any kept component.")
    return sentences
