"""Findings about the components. None is a fault: each bears on how to read the result."""

import numpy as np

from pcalearn.chapters import Chapter
from pcalearn.inputs import Array
from pcalearn.phrases import percent, with_and
from pcalearn.reporting.analysis import Analysis
from pcalearn.reporting.components import LARGE, is_large
from pcalearn.reporting.findings.entry import Found, Remedy, finding
from pcalearn.reporting.findings.limits import NEGLIGIBLE
from pcalearn.reporting.rules import KAISER
from pcalearn.stages.varimax import varimax

MOST_ROTATED = 12  # nobody names more components than this


@finding("PC1 is an overall level", Chapter.how_many_components, "A large PC1 hides the rest")
def size_factor(a: Analysis) -> Found | None:
    share, weakest = a.whole.explained[0], a.correlations[:, 0].min()
    # With three quarters of the variance, PC1 hides the rest. Two columns have no rest to hide.
    if len(a.names) < 3 or share < 0.75 or weakest < LARGE:
        return None
    return Found(
        f"PC1 holds {percent(share)} of the variance, and every variable rises with it (the "
        f"weakest correlation is {weakest:.2f}). It measures overall size or level.",
        "If you care about shape or profile, look at the next components too. They can be real "
        "although they are small, and the rules for k tend to miss them beside so large a PC1.",
    )


@finding("The number of components is in doubt", Chapter.how_many_components, "Which to use")
def rules_disagree(a: Analysis) -> Found | None:
    # Kaiser's rule makes no allowance for luck, so its dissent alone is no news.
    if len({rule.k for rule in a.rules if rule.section != KAISER}) < 2:
        return None
    answers = "; ".join(f"{rule.name}: {rule.k}" for rule in a.rules)
    return Found(
        f"The rules disagree on how many to keep. {answers}.",
        "Each rule fails on some kinds of table. Look at the scree plot, check whether your "
        "conclusion depends on how many you keep, and report what each rule gave.",
    )


@finding(
    "Some eigenvalues are close", Chapter.when_pca_misleads, "Close eigenvalues make unsteady axes"
)
def close_eigenvalues(a: Analysis) -> Found | None:
    values = a.whole.eigenvalues[a.whole.explained > NEGLIGIBLE][: a.k + 1]
    upper, lower = values[:-1], values[1:]
    # From sample to sample, two axes turn by about √(λ₁λ₂/n) / (λ₁ − λ₂) radians.
    # A quarter of a radian, or 14°, can move a loading by 0.2.
    is_close = (upper - lower) / 4 < np.sqrt(upper / len(a.X)) * np.sqrt(lower)
    # A rotation turns the kept axes anyway, so then only the edge of the kept ones matters.
    close = [j for j in np.flatnonzero(is_close) if j == a.k - 1 or not a.rotate]
    if not close:
        return None
    pairs = with_and(f"PC{j + 1} ({upper[j]:.3g}) from PC{j + 2} ({lower[j]:.3g})" for j in close)
    advice = []
    if close[0] < a.k - 1:
        advice.append("Where both are kept, interpret the two together, and not one by one.")
    if close[-1] == a.k - 1:
        advice.append(
            f"PC{a.k} is kept and PC{a.k + 1} is not, although it could have been the other way "
            "round. So check whether your conclusions hold when you keep one more component."
        )
    return Found(
        f"With {len(a.X):,} rows, the eigenvalues are too close to separate {pairs}. "
        "In another sample, such neighbors could be mixed together, or change places.",
        " ".join(advice),
    )


def on_one_component(loadings: Array) -> int:
    """How many variables have exactly one loading that is large enough to read?"""
    return int(np.sum(np.sum(is_large(loadings), axis=1) == 1))


@finding("A rotation would be easier to read", Chapter.rotation, "The nine tests, rotated")
def try_rotating(a: Analysis) -> Found | None:
    if a.rotate or not a.whole.standardized or not 2 <= a.k <= MOST_ROTATED:
        return None
    m = len(a.names)
    before, after = on_one_component(a.correlations), on_one_component(varimax(a.correlations))
    # It is worth the trouble if it sorts out a fifth of the variables, and leaves most sorted.
    if after - before < max(2, m / 5) or after < 2 * m / 3:
        return None
    return Found(
        f"A variable is easiest to interpret when just one of its loadings is large ({LARGE} or "
        f"more in size). That holds for {before or 'none'} of the {m} variables now, and would "
        f"hold for {after} after a varimax rotation.",
        "Rotate if you want to name groups of variables. The variance kept stays the same, but "
        "the first component no longer holds as much of it as possible.",
        Remedy("rotate", "Rotate by varimax"),
    )
