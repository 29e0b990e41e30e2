"""What is worth a second look in an analysis. Each finding is one entry in a file beside this."""

from pcalearn.reporting.analysis import Analysis
from pcalearn.reporting.findings import columns, components, rows
from pcalearn.reporting.findings.entry import Finding, Remedy

__all__ = ["ENTRIES", "Finding", "Remedy", "findings"]

# In the order in which to deal with them, since mending one often clears those below it.
ENTRIES = (
    rows.maybe_transposed,
    columns.counter,
    columns.dependent_columns,
    columns.one_column_dominates,
    columns.below_limits,
    columns.skewed,
    columns.unrelated_columns,
    rows.odd_rows,
    rows.rows_dropped,
    rows.few_rows,
    components.size_factor,
    components.rules_disagree,
    components.close_eigenvalues,
    components.try_rotating,
)


def findings(analysis: Analysis) -> list[Finding]:
    """The findings that are true of this analysis."""
    return [
        Finding(entry.name, entry.title, x.section or entry.section, x.text, x.advice, x.remedy)
        for entry in ENTRIES
        if (x := entry.test(analysis))
    ]
