"""Findings about the rows: too few, some lost, some odd, or not rows at all."""

import numpy as np

from pcalearn.chapters import Chapter, Section
from pcalearn.phrases import percent, typeset, with_and
from pcalearn.reporting.analysis import Analysis
from pcalearn.reporting.findings.entry import Found, Remedy, finding
from pcalearn.reporting.findings.limits import distances_of
from pcalearn.stages.scaling import standardize

FILLING = Section(Chapter.odd_rows_and_empty_cells, "Filling a gap")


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
        "If your people or samples are the columns, transpose the table, which swaps its rows and "
        "columns. If they are the rows, nothing needs to change.",
    )


@finding("Some rows are unusual", Chapter.odd_rows_and_empty_cells, "Two ways to be odd")
def odd_rows(a: Analysis) -> Found | None:
    along, off = distances_of(a.whole, a.k)
    oddness = np.maximum(along.oddness(), off.oddness())
    odd = np.argsort(-oddness, kind="stable")[: np.count_nonzero(oddness)]
    if not len(odd):
        return None
    i, every_name = odd[0], a.table.row_names
    names = with_and(x if x.isdigit() else f"“{x}”" for x in (every_name[i] for i in odd))
    names += " (counting from 0)" if a.original.table.index is None else ""
    if along.oddness()[i] == oddness[i]:
        where, distances = "out along the kept components", along
        measure, value = "squared distance from the center (T²)", "Its most extreme value"
        misses = standardize(a.X)[i]
    else:
        where, distances = "off the kept components", off
        measure, value = "squared distance from them (the residual)", "The value that fits worst"
        misses = a.whole.eigenvectors[a.whole.variances > 0, a.k :] @ a.whole.scores[i, a.k :]
    j = int(np.abs(misses).argmax())
    lead = f"Rows {names} stand apart. The first" if len(odd) > 1 else f"Row {names}"
    remedy = None
    if a.original.row_numbers:
        numbers = np.array(a.original.row_numbers)[a.original.is_complete][odd].tolist()
        label = f"Leave out {'rows' if len(odd) > 1 else 'row'} {names}"
        remedy = Remedy("skip_rows", label, rows=tuple(sorted(numbers)))
    return Found(
        f"{lead} lies far {where}. Its {measure} is {distances.each[i]:.4g}, and an ordinary row "
        f"of such a table stays below {distances.limit:.4g}. "
        f"{value} is {typeset(a.X[i, j], '.7g')} in “{a.names[j]}”.",
        "Look up each such row. Correct it if it is a mistake, and leave it out if it is not an "
        "observation. If it is real, do not delete it: run the analysis with and without it, and "
        "say whether that changes your conclusions.",
        remedy,
    )


@finding("Rows were left out", Chapter.your_own_data, "Step 2: deal with the gaps")
def rows_dropped(a: Analysis) -> Found | None:
    if not a.rows_dropped:
        return None
    total = len(a.X) + a.rows_dropped
    share, is_gap = a.rows_dropped / total, np.isnan(a.original.table.X)
    text = (
        f"The analysis leaves out {a.rows_dropped:,} of the {total:,} rows ({percent(share)}) "
        "because of a missing value."
    )
    if share < 0.05:  # the usual bound for a loss that hardly matters
        return Found(text, "So few rows seldom change a result, but say so when you report it.")
    regained = is_gap[is_gap.sum(axis=1) == 1].sum(axis=0)  # the rows that only this column costs
    ways = "fill in the gaps (imputation)"
    if regained.max() > a.rows_dropped / 2:
        worst = a.table.columns[regained.argmax()]
        text += f" In {regained.max():,} of them, only “{worst}” is missing."
        ways = f"leave out that column, or {ways}"
    return Found(
        text,
        "The result describes only the complete rows. To see whether the others differ, compare "
        f"the two groups’ means in the columns that they both have. To keep more rows, {ways}. "
        "But if a gap stands for a value below a detection limit, neither dropping its row nor "
        "imputation is safe: a common stand-in is half the limit.",
        section=FILLING,
    )


@finding("The sample is small", Chapter.how_sure, "How many rows are enough?")
def few_rows(a: Analysis) -> Found | None:
    n, m = a.X.shape
    # Under 20 rows, luck can give two columns a correlation of 0.45. Under two rows for each
    # column, it can give pure noise a first eigenvalue near 3.
    if m < 2 or n >= max(20, 2 * m):
        return None
    return Found(
        f"There are only {n:,} rows for {m:,} variables, so another sample could "
        "give different components, and the first eigenvalues tend to come out too large.",
        "Take the result as a description of these rows. To claim more, collect more rows: with "
        "so few, even bootstrap intervals miss the true eigenvalues too often.",
    )
