"""How often a report's k is right, and how often it alleges a fault in a faultless table.

Run it with `make benchmark`. It is not a test.
"""

import numpy as np

from pcalearn import next_eigenvalue_test
from pcalearn.reporting.findings import findings
from tests.benchmark import print_table
from tests.reporting.simulated import FAULTS, KINDS, analysis_of, findings_of, table_of

TABLES = 30  # of each kind
HEADINGS = ["wrong k: report", "parallel analysis", "cross-validation", "Kaiser", "the test alone"]
HEADINGS += ["false alarms", "Total missed", "row × 10 missed"]


def errors(kind, seed):
    """A yes or no for each of the headings."""
    X = table_of(kind, seed)
    analysis = analysis_of(X)
    wrong_k = [rule.k != KINDS[kind][0] for rule in analysis.rules]
    wrong_k.append(next_eigenvalue_test(X)[0] != KINDS[kind][0])
    has_alarm = any(each.name in FAULTS for each in findings(analysis))
    with_total = findings_of(np.column_stack([X, X.sum(axis=1)]), k=analysis.k)
    X[0] *= 10
    odd = findings_of(X).get("odd_rows")
    is_named = odd and odd.text.split()[1] in ("0", "0,")
    return [*wrong_k, has_alarm, "dependent_columns" not in with_total, not is_named]


if __name__ == "__main__":
    counts = {kind: np.sum([errors(kind, s) for s in range(TABLES)], axis=0) for kind in KINDS}
    counts[f"all {TABLES * len(KINDS)}"] = sum(counts.values())
    rows = [[kind, *map(str, row)] for kind, row in counts.items()]
    print_table([f"{TABLES} tables of", *HEADINGS], rows)
