"""Is a PCA worthwhile? The Kaiser–Meyer–Olkin measure, and Bartlett's test of sphericity."""

import math
from typing import Any

import numpy as np

from pcalearn.chapters import Chapter, Section
from pcalearn.inputs import Array, rounding_noise, varies
from pcalearn.model.table import Measurements
from pcalearn.phrases import in_quotes
from pcalearn.stages.covariance import correlation

Adequacy = dict[str, Any]

ADEQUACY = Section(Chapter.rotation, "Is a PCA worthwhile?")
SINGULAR = 1e-13  # rounding leaves about 1e-15 of the largest eigenvalue in one that is really 0
USUAL_KMO = 0.6  # what textbooks of factor analysis ask for
LOWEST_KMO = 0.5  # below it, the partial correlations outweigh the correlations
# Kaiser's (1974) own words, each with the value at which it starts.
GRADES = {0.9: "marvelous", 0.8: "meritorious", 0.7: "middling", 0.6: "mediocre"}
GRADES |= {LOWEST_KMO: "miserable", 0: "unacceptable"}


def adequacy(X: Array) -> Adequacy | None:
    """`kmo`, `kmo_each`, and Bartlett's `chi_squared`, `df` and `p`. None if R has no inverse.

    A constant column is passed over, and has NaN in `kmo_each`. It takes two that vary.
    """
    is_varying = varies(X, rounding_noise(X))
    n, m = len(X), int(is_varying.sum())
    if not 2 <= m < n:
        return None
    R = correlation(X[:, is_varying])
    values = np.linalg.eigvalsh(R)
    if values[0] < SINGULAR * values[-1]:
        return None
    inverse = np.linalg.inv(R)
    partial = -inverse / np.sqrt(np.outer(inverse.diagonal(), inverse.diagonal()))
    plain, direct = (np.sum(A**2, axis=0, where=~np.eye(m, dtype=bool)) for A in (R, partial))
    kmo_each = np.full(len(is_varying), np.nan)
    kmo_each[is_varying] = list(map(kmo, plain, direct))
    chi_squared = max(-(n - 1 - (2 * m + 5) / 6) * float(np.log(values).sum()), 0.0)
    df = m * (m - 1) // 2
    return {
        "kmo": kmo(plain.sum(), direct.sum()),
        "kmo_each": kmo_each,
        "chi_squared": chi_squared,
        "df": df,
        "p": chi_squared_tail(chi_squared, df),
    }


def kmo(correlations: float, partials: float) -> float:
    """KMO from two sums of squares. As both shrink to nothing, it tends to a half."""
    is_uncorrelated = correlations < SINGULAR**2
    return 0.5 if is_uncorrelated else float(correlations / (correlations + partials))


def chi_squared_tail(x: float, df: int) -> float:
    """The chance that χ² exceeds x. For a whole number of degrees of freedom it is a finite sum.

    >>> round(chi_squared_tail(3.841, 1), 3), round(chi_squared_tail(18.307, 10), 3)
    (0.05, 0.05)
    """
    if x == 0:
        return 1.0
    powers = np.arange(df % 2 / 2, df / 2)
    terms = (math.exp(j * math.log(x / 2) - x / 2 - math.lgamma(j + 1)) for j in powers)
    return min(sum(terms) + df % 2 * math.erfc(math.sqrt(x / 2)), 1.0)


def adequacy_text(found: Adequacy | None, table: Measurements) -> str:
    """What the two measures say of this table, or why there are none."""
    n, m = len(table.X), int(varies(table.X, rounding_noise(table.X)).sum())
    if m < 2:
        return "KMO and Bartlett’s test need at least two variables that vary."
    if found is None:
        cause = (
            f"there are no more rows ({n:,}) than variables that vary ({m:,})"
            if n <= m
            else "some variables can be worked out from the others"
        )
        return (
            "KMO and Bartlett’s test need a correlation matrix with an inverse. This one has "
            f"none, because {cause}. The PCA itself needs no inverse."
        )
    return f"{kmo_text(found, table)} {bartlett_text(found)}"


def kmo_text(found: Adequacy, table: Measurements) -> str:
    """The overall KMO with its grade, and the variables that fall short."""
    overall, each = round(found["kmo"], 2), found["kmo_each"].round(2)  # graded as printed
    text = f"The Kaiser–Meyer–Olkin measure (KMO) is {overall:.2f}"
    if found["df"] == 1:
        return f"{text}, as it is for any two variables, so it says nothing here."
    grade = next(word for start, word in GRADES.items() if overall >= start)
    text += (
        f", which Kaiser called “{grade}”. It is near 1 when the correlations are shared among "
        f"many variables, and not confined to pairs. Textbooks ask for at least {USUAL_KMO}."
    )
    if overall < USUAL_KMO:
        text += " That advice is for finding hidden factors, and a PCA may still summarize well."
    if low := [table.columns[j] for j in np.flatnonzero(each < LOWEST_KMO)]:
        return f"{text} Taken variable by variable, KMO is below {LOWEST_KMO} for {in_quotes(low)}."
    return f"{text} The lowest KMO of a single variable is {np.nanmin(each):.2f}."


def bartlett_result(found: Adequacy) -> str:
    """The test's result as journals print it.

    >>> bartlett_result({"df": 1, "chi_squared": 4.49, "p": 0.0341})
    'χ²(1) = 4.5, p = .034'
    """
    p = "< .001" if found["p"] < 0.001 else f"= {found['p']:.3f}".replace("0.", ".")
    return f"χ²({found['df']}) = {found['chi_squared']:,.1f}, p {p}"


def bartlett_text(found: Adequacy) -> str:
    """The test's result, and what it means."""
    meaning = (
        "The correlations are larger than luck would give if the variables were unrelated."
        if found["p"] < 0.05  # the usual level of significance
        else "Unrelated variables could give such correlations by luck, so the components may "
        "mean nothing."
    )
    return f"Bartlett’s test of sphericity gives {bartlett_result(found)}. {meaning}"
