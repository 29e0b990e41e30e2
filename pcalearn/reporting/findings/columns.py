"""Findings about the columns: one that does not belong, or that is on the wrong scale."""

import numpy as np

from pcalearn.chapters import Chapter
from pcalearn.inputs import Array
from pcalearn.phrases import in_quotes, percent, typeset, with_and
from pcalearn.reporting.analysis import Analysis
from pcalearn.reporting.findings.dependence import dependencies
from pcalearn.reporting.findings.entry import Found, Remedy, finding
from pcalearn.stages.covariance import correlation

MOST_COMPARED = 500  # with more columns, nobody chooses them one by one


def leave_out(names: list[str]) -> Remedy:
    """The button that takes these columns out of the analysis."""
    return Remedy("leave_out", f"Leave out {in_quotes(names)}", tuple(names))


@finding("A column may only count the rows", Chapter.your_own_data, "Step 1: read it")
def counter(a: Analysis) -> Found | None:
    n, m = a.X.shape
    # Measurements repeat or leave gaps. A count does neither, but for a few rows taken out.
    is_dense = np.ptp(a.X, axis=0) < 1.2 * (n + a.rows_dropped)
    counters = [
        j for j in np.flatnonzero(is_dense) if not np.any(a.X[:, j] % 1) and len({*a.X[:, j]}) == n
    ]
    # Under ten rows, marks can look so by chance. If most columns do, the table holds ranks.
    if n < 10 or not 0 < len(counters) <= m / 2:
        return None
    names, columns = [a.names[j] for j in counters], a.X[:, counters].T
    each = with_and(f"“{name}” ({x.min():.0f} to {x.max():.0f})" for name, x in zip(names, columns))
    return Found(
        f"Every row has a different whole number in {each}, as it would for a row number, an ID "
        "or a year.",
        "Leave out a column that only labels the rows, or the PCA will treat it as a measurement.",
        leave_out(names),
    )


@finding("Some columns repeat the others", Chapter.rotation, "A column made from the others")
def dependent_columns(a: Analysis) -> Found | None:
    found = dependencies(a.X)
    if not found:
        return None
    column, parts, relation, is_exact = found[0]
    names = [a.names[each.column] for each in found]
    name, others = in_quotes(names[:1]), in_quotes(a.names[j] for j in parts)
    nearly = "" if is_exact else "very nearly "
    text = {
        "sum": f"{name} is {nearly}the sum of {others}.",
        "mean": f"{name} is {nearly}the mean of {others}.",
        "copy": f"{name} is {nearly}a copy of {others}.",
        "whole": f"{in_quotes(a.names[j] for j in sorted([column, *parts]))} add up to "
        f"{nearly}the same amount in every row.",
        "other": f"{name} can {nearly}be worked out from {others}.",
    }[relation]
    if names[1:]:
        text += f" The other columns also {nearly}determine {in_quotes(names[1:])}."
    if relation == "whole" and len(found) == 1:
        return Found(
            text,
            "When one part of a whole rises, others must fall, so do not read their negative "
            "correlations as a discovery. That is also why one eigenvalue is about 0.",
        )
    return Found(
        text,
        "A column that is made from others adds nothing new, and makes the PCA count them twice. "
        "Leave it out, or else leave out the columns that it was made from.",
        leave_out(names),
    )


@finding("One column outweighs the rest", Chapter.reading_the_result, "To scale or not")
def one_column_dominates(a: Analysis) -> Found | None:
    variances = a.whole.variances[a.whole.variances > 0]
    j = int(variances.argmax())
    share, others = variances[j] / variances.sum(), np.delete(variances, j)
    # Columns in one unit seldom differ fivefold in spread, which is 25-fold in variance.
    if not len(others) or share < 0.5 or variances[j] < 25 * np.median(others):
        return None
    return Found(
        f"“{a.names[j]}” alone has {percent(share)} of the total variance, and its "
        f"correlation with PC1 is {typeset(a.correlations[j, 0])}.",
        "If the columns are in different units, that comes from the choice of units: standardize "
        "them. If they share a unit, and the larger spread matters to you, leave them as they are.",
        Remedy("standardize", "Standardize"),
    )


@finding("Some columns have little to do with the rest", Chapter.rotation, "Is a PCA worthwhile?")
def unrelated_columns(a: Analysis) -> Found | None:
    m, communalities = len(a.names), np.sum(a.correlations**2, axis=1)
    if m > MOST_COMPARED:
        return None
    strongest = np.abs(correlation(a.X) - np.eye(m)).max(axis=0)
    is_alone = strongest < 0.3  # textbooks look for at least one correlation of this size
    apart = np.flatnonzero(is_alone & (communalities < 0.1))  # a weak item is still kept in part
    if not len(apart) or is_alone.mean() > 1 / 3:  # then the trouble is the table, not a column
        return None
    names = [a.names[j] for j in apart]
    return Found(
        f"The correlations of {in_quotes(names)} with the other variables reach only "
        f"{strongest[apart].max():.2f} in size, and the kept components explain less than a tenth "
        f"of {'its' if len(names) == 1 else 'each one’s'} variance.",
        "Leave out a column that measures another kind of thing, such as age beside the items of "
        "a questionnaire: you can still color the plots by it. If it belongs with the others, "
        "keep it, and report that the components do not describe it.",
        leave_out(names),
    )


@finding(
    "Many values are below a detection limit", Chapter.odd_rows_and_empty_cells, "Filling a gap"
)
def below_limits(a: Analysis) -> Found | None:
    table, halved = a.original.table, a.original.edits.get("halved", {})
    # A few stand-ins barely move a correlation, and the methods paragraph counts them anyway.
    many = [x for x in table.columns if halved.get(x, 0) > 0.15 * len(table.X)]
    if not many:
        return None
    each = with_and(f"{halved[name]:,} values of “{name}”" for name in many)
    return Found(
        f"Half the limit stands in for {each} in the file.",
        "A few such values do little harm, but many weaken a column’s correlations, and so its "
        "loadings. Run the analysis with and without such a column, and say whether that changes "
        "your conclusions.",
        leave_out(many),
    )


def skewness(X: Array) -> Array:
    """The mean cube of each column, in standard deviations. A constant column gets 0."""
    Z = X - X.mean(axis=0)
    Z = Z / np.where(np.ptp(X, axis=0) > 0, Z.std(axis=0), np.inf)
    return np.mean(Z * Z * Z, axis=0)


def has_long_tail(x: Array, limit: float) -> bool:
    """Is a skewed column more than a yes or no, and nearly as skewed without its wildest value?"""
    rest = np.delete(x, np.abs(x - x.mean()).argmax())
    return len(np.unique(rest)) > 2 and bool(abs(skewness(rest)) > 0.9 * limit)


@finding("Some columns have long tails", Chapter.odd_rows_and_empty_cells, "Skewed columns")
def skewed(a: Analysis) -> Found | None:
    skews = skewness(a.X)
    # Beyond 1.5, a few rows start to decide the correlations. Ordinary counts can pass 1.
    # Luck gives a bell curve's skewness a standard error of √(6/n), and seldom goes to four.
    limit = max(1.5, 4 * np.sqrt(6 / len(a.X)))
    worst_first = np.argsort(-np.abs(skews), kind="stable")
    tailed = [j for j in worst_first if abs(skews[j]) > limit and has_long_tail(a.X[:, j], limit)]
    if not tailed:
        return None
    each = with_and(f"“{a.names[j]}” ({typeset(skews[j], '.1f')})" for j in tailed)
    text = (
        f"The skewness, which is 0 for a bell curve, is large in {each}. "
        "The few rows in a column’s long tail have a large effect on its correlations."
    )
    helped = [
        a.names[j]
        for j in tailed
        if a.X[:, j].min() > 0
        and not a.names[j].startswith("log(")
        and abs(skewness(np.log(a.X[:, j]))) < abs(skews[j]) / 2
    ]
    if not helped:
        return Found(
            text,
            "Logarithms will not help here: they need values above 0, and shorten only some "
            "tails. Try ranks, or log(x + c) for a small c if there are zeros, and compare the "
            "results.",
        )
    return Found(
        text,
        "First make sure that the extreme values are not mistakes, or codes for a gap. "
        f"Logarithms remove more than half of the skewness of {in_quotes(helped)}. Take them if "
        "ratios, such as “twice as much”, mean more to you than differences, such as “ten more”.",
        Remedy("log", f"Take logarithms of {in_quotes(helped)}", tuple(helped)),
    )
