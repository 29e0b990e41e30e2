"""Findings about the rows: too few, some lost, some odd, or not rows at all."""

import numpy as np

from pcalearn.chapters import Chapter
from pcalearn.phrases import in_quotes, percent, with_and
from pcalearn.reporting.findings.entry import Analysis, Found, finding
from pcalearn.reporting.findings.limits import distances_of


@finding("The table may be on its side", Chapter.spread, "The data matrix")
def maybe_transposed(a: Analysis) -> Found | None:
    n, m = a.X.shape
    narrow, wide = np.percentile(a.X.std(axis=1), [10, 90])
    # Spectra and genes make wide tables too. But few people bring under 15 of those,
    # and their rows do not differ tenfold in spread, as rows in different units do.
    if m < max(2 * n, 10) or (n >= 15 and wide < 10 * narrow):
        return None
    return Found(
        f"The table has {n:,} rows and {len(a.table.columns):,} variables. PCA takes each row to "
        "be one person or sample, and each column to be something measured on all of them.",
        "If your people or samples are the columns, transpose the table. If not, all is well.",
    )


@finding("Rows to look up", Chapter.odd_rows_and_empty_cells, "Two ways to be odd")
def odd_rows(a: Analysis) -> Found | None:
    along, off = distances_of(a.model, a.k)
    oddness = np.maximum(along.oddness(), off.oddness())
    odd = np.argsort(-oddness, kind="stable")[: np.count_nonzero(oddness)]
    if not len(odd):
        return None
    i, every_name = odd[0], a.table.row_names
    names = with_and(x if x.isdigit() else f"“{x}”" for x in (every_name[i] for i in odd))
    names += " (counting from 0)" if a.table.index is None else ""
    if along.oddness()[i] == oddness[i]:
        where, distance, value = "out along", f"T² is {along.of_row(i)}", "its most extreme value"
        misses = a.standardized[i]
    else:
        where, distance, value = "off", f"residual is {off.of_row(i)}", "the value that fits worst"
        misses = a.model.eigenvectors[a.model.variances > 0, a.k :] @ a.model.scores[i, a.k :]
    j = int(np.abs(misses).argmax())
    lead = f"Rows {names} stand apart. The first" if len(odd) > 1 else f"Row {names}"
    return Found(
        f"{lead} lies far {where} the kept components: its {distance}, and {value} is "
        f"{a.X[i, j]:.7g} in {in_quotes([a.names[j]])}.",
        "Look up each such row, and correct it if it is a mistake. If it is real, do not delete "
        "it: run the analysis with and without it, and say whether that changes your conclusions.",
    )


@finding("Rows were left out", Chapter.your_own_data, "Step 2: deal with the gaps")
def rows_dropped(a: Analysis) -> Found | None:
    if not a.rows_dropped:
        return None
    total = len(a.X) + a.rows_dropped
    share = a.rows_dropped / total
    return Found(
        f"The analysis leaves out {a.rows_dropped:,} of the {total:,} rows "
        f"({percent(share)}) for a missing value.",
        "Say so when you report it."
        if share < 0.05  # so few can seldom move a result, even if they differ from the rest
        else "Check whether those rows differ from the rest, since the result describes only the "
        "complete ones. If one column has most of the gaps, leaving it out brings rows back.",
    )


@finding("Few rows", Chapter.how_sure, "How many rows are enough?")
def few_rows(a: Analysis) -> Found | None:
    n, m = a.X.shape
    # Under 20 rows, luck can give two columns a correlation of 0.45. Under two rows for each
    # column, it can give pure noise a first eigenvalue near 3.
    if n >= max(20, 2 * m):
        return None
    return Found(
        f"There are only {n:,} rows for {m:,} variable{'s' * (m > 1)}, so another sample could "
        "give different components, and the first ones tend to look larger than they are.",
        "Take the result as a description of these rows. To claim more, collect more rows: with "
        "so few, even bootstrap intervals miss the true eigenvalues too often.",
    )
