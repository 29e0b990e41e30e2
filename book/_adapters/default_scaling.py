"""Whether the solve page standardizes a table when the reader has not said, and why.

It standardizes, as `fit` does, unless the table looks like a pencil problem in one unit.
"""

import re

import numpy as np

from pcalearn.model.table import Measurements
from pcalearn.tutor.thresholds import MOST_PENCIL_COLUMNS, MOST_PENCIL_ROWS

# Five rows in one unit pass this ratio of standard deviations by chance about once in 100 tables.
# At that ratio the wider column has 96% of the variance of the two, and is PC1 by itself.
WIDEST_RATIO = 5

# A name's last word may as well be the "X" of "Maths (X)", so only these count as units.
UNITS = (
    "mm cm m km in inch inches ft mi miles mg g kg lb lbs oz ml l ms s sec min h hr hrs hours "
    "days yr yrs years °c °f mph km/h m/s kcal mmhg bpm % $ € £ usd eur"
)


def unit_in(name: str) -> str:
    """Return the unit that ends a column's name, or "" if there is none.

    >>> [unit_in(name) for name in ("body_mass_g", "Height (cm)", "Maths (X)", "m")]
    ['g', 'cm', '', '']
    """
    words = re.findall(r"[^\s_,()\[\]]+", name.lower())
    return words[-1] if len(words) > 1 and words[-1] in UNITS.split() else ""


def is_pencil_sized(table: Measurements) -> bool:
    n, m = table.X.shape
    return n <= MOST_PENCIL_ROWS and m <= MOST_PENCIL_COLUMNS


def sign_of_mixed_units(table: Measurements) -> str:
    """Return why the columns seem to be in different units, as a clause, or else ""."""
    units = [unit_in(name) for name in table.columns]
    named = list(dict.fromkeys(filter(None, units)))
    if len(named) > 1:
        return f"the names give different units ({', '.join(named)})"
    spreads = [(x.std(), name) for name, x in zip(table.columns, table.X.T) if np.ptp(x)]
    if all(units) or not spreads:
        return ""
    (least, narrowest), (most, widest) = min(spreads), max(spreads)
    if most <= WIDEST_RATIO * least:
        return ""
    return f"“{widest}” spreads over {WIDEST_RATIO} times as widely as “{narrowest}”"


def reason_to_standardize(table: Measurements) -> str:
    """Return the reason as a clause, or "" for a table that is only to be centered."""
    too_large = "" if is_pencil_sized(table) else "the table is larger than a pencil problem"
    return sign_of_mixed_units(table) or too_large


def scaling_note(table: Measurements, standardize: bool, is_default: bool) -> str:
    """Return what the page says about the scaling that is in force."""
    if standardize:
        why = f"because {reason_to_standardize(table)}" if is_default else "as chosen"
        return f"The columns are standardized, {why}."
    if sign := sign_of_mixed_units(table):
        return (
            f"The columns are only centered, as chosen, although {sign}. Unless your task says "
            "so, standardize: otherwise the column with the largest spread takes over PC1."
        )
    why = "because this looks like a pencil problem in one unit" if is_default else "as chosen"
    return f"The columns are only centered, {why}."
