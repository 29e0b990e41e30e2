"""A report's own sentences, as plain text: what was analyzed, what came of it, and the methods."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from pcalearn.phrases import counted, in_quotes, percent, typeset, with_and
from pcalearn.reporting.adequacy import p_text
from pcalearn.reporting.components import LARGE, Components
from pcalearn.reporting.fitted import Fitted

MOST_NAMED = 12  # in one list; the table beside it has them all

SOURCES = {
    "PCA": "Jolliffe, I. T. (2002). Principal Component Analysis, 2nd edition. Springer.",
    "KMO": "Kaiser, H. F. (1974). An index of factorial simplicity. Psychometrika, 39(1), 31–36.",
    "Bartlett": "Bartlett, M. S. (1950). Tests of significance in factor analysis. "
    "British Journal of Statistical Psychology, 3(2), 77–85.",
    "varimax": "Kaiser, H. F. (1958). The varimax criterion for analytic rotation in factor "
    "analysis. Psychometrika, 23(3), 187–200.",
    "promax": "Hendrickson, A. E., and White, P. O. (1964). Promax: a quick method for rotation to "
    "oblique simple structure. British Journal of Statistical Psychology, 17(1), 65–70.",
}
ROTATED_BY = {
    "varimax": "varimax with Kaiser normalization (Kaiser, 1958)",
    "promax": "promax with power 4 (Hendrickson and White, 1964), starting from varimax with "
    "Kaiser normalization (Kaiser, 1958)",
}


def named(names: Iterable[str]) -> str:
    return in_quotes(names, MOST_NAMED)


def what_was_analyzed(fitted: Fitted) -> list[str]:
    """Sentences on the rows, the logarithms and the scaling."""
    model, (n, m) = fitted.whole, fitted.table.X.shape
    variables = counted(m, "variable") + f" ({named(model.variables)})" * (m <= MOST_NAMED)
    sentences = [
        f"A principal component analysis (Jolliffe, 2002) was run on {n:,} rows and {variables}."
    ]
    if dropped := fitted.rows_dropped:
        sentences.append(
            f"Of the table’s {n + dropped:,} rows, {dropped:,} {'was' if dropped == 1 else 'were'} "
            "left out for a missing value (listwise deletion)."
        )
    if constant := [x for x, spread in zip(model.variables, model.variances) if spread == 0]:
        sentences.append(f"There was no variation in {named(constant)}, which had no weight.")
    if fitted.logged:
        which = "every variable" if len(fitted.logged) == m else named(fitted.logged)
        sentences.append(f"The natural logarithm was taken of {which}.")
    scaling, matrix = (
        ("standardized", "correlation")
        if model.standardized
        else ("centered but not standardized", "covariance")
    )
    sentences.append(
        f"The variables were {scaling}, so the components are those of the {matrix} matrix "
        "(variances with the divisor n − 1)."
    )
    return sentences


def how_it_was_read(options: Mapping[str, Any]) -> list[str]:
    """Sentences on those answers about a file that change its numbers."""
    scales = [x if isinstance(x, str) else " < ".join(x) for x in options.get("scales", [])]
    sentences = [f"Answers in words were scored 1, 2 and so on, in the order {x}." for x in scales]
    if gaps := options.get("gaps"):
        sentences.append(f"A missing value was marked by {named(gaps)}.")
    if skipped := options.get("skip_rows"):
        sentences.append(f"The analyst set aside {counted(len(skipped), 'row')} of the file.")
    return sentences


def what_is_kept(kept: Components) -> str:
    k, shares = kept.model.k, kept.model.explained
    if k == 1:
        return f"One component was kept. It holds {percent(shares[0])} of the variance."
    each = f" ({with_and(map(percent, shares), MOST_NAMED)})" if k <= MOST_NAMED else ""
    total = percent(shares.sum())
    return f"The first {k} components were kept. They hold {total} of the variance{each}."


def methods(fitted: Fitted, kept: Components, is_k_given: bool) -> str:
    """A paragraph for a methods section. `sources` has the works that it cites."""
    (first, *rest), choice = what_was_analyzed(fitted), fitted.choice
    sentences = [first, *how_it_was_read(fitted.source.options), *rest]
    if found := fitted.adequacy:
        sentences.append(
            f"The Kaiser–Meyer–Olkin measure (Kaiser, 1974) was {found['kmo']:.2f}, and Bartlett’s "
            f"test of sphericity (Bartlett, 1950) gave χ²({found['df']}) = "
            f"{found['chi_squared']:,.1f}, {p_text(found['p'])}."
        )
    rule = choice.verdicts[0]
    sentences.append(
        f"The number of components was set by the analyst; by {rule.method}, it would be {rule.k}."
        if is_k_given
        else f"The number of components was chosen by {choice.method}."
    )
    sentences.append(what_is_kept(kept))
    if kept.rotation:
        sentences.append(f"They were rotated by {ROTATED_BY[kept.rotation]}.")
    if kept.rotation == "promax":
        between = kept.correlations[np.triu_indices(kept.model.k, 1)]
        ends = dict.fromkeys(typeset(r) for r in (min(between), max(between)))
        sentences.append(f"The rotated components correlate at {' to '.join(ends)}.")
    return " ".join([*sentences, "The calculations were made with the Python package pcalearn."])


def sources(fitted: Fitted, kept: Components) -> list[str]:
    """The works that `methods` cites, in alphabetical order."""
    used = ["PCA", *["KMO", "Bartlett"] * bool(fitted.adequacy)]
    used += ["varimax", kept.rotation] if kept.rotation else []
    return sorted({*(SOURCES[name] for name in used), *fitted.choice.sources})


def what_goes_together(kept: Components) -> list[str]:
    """A sentence for each component on its large loadings, and one on variables that have none."""
    L, variables = kept.standard_loadings.round(2), np.array(kept.model.variables, dtype=object)
    sentences = []
    for name, loadings in zip(kept.names, L.T):
        order = np.argsort(-abs(loadings), kind="stable")
        sides = {"high": loadings[order] >= LARGE, "low": loadings[order] <= -LARGE}
        found = [f"{side} {named(variables[order][x])}" for side, x in sides.items() if x.any()]
        sentences.append(
            f"A high score on {name} goes with {', and with '.join(found)}."
            if found
            else f"No variable has a large loading on {name}."
        )
    if apart := [*variables[(abs(L) < LARGE).all(axis=1)]]:
        sentences.append(f"No kept component has a large loading for {named(apart)}.")
    return sentences
