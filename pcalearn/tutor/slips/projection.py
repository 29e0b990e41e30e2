"""Slips on the way to the scores, and on the way back."""

from dataclasses import replace

import numpy as np

from pcalearn.tutor import sections as at
from pcalearn.tutor.replay import Slip
from pcalearn.tutor.slips.common import forms

RAW_DATA = Slip(
    "raw_data_projected", "projected", lambda Z, s: s.X,
    "The raw data X was multiplied by E.",
    "Project Z, the same centered (and perhaps scaled) table that gave the covariance matrix.",
    at.Z_NOT_X, is_common=True, goes_unnoticed=True,
)  # fmt: skip

SLIPS = [
    RAW_DATA,
    Slip(
        "unscaled_data_projected", "projected", lambda Z, s: s.deviations,
        "The eigenvectors of the correlation matrix were applied to data that was only centered.",
        "Project the standardized table, the one that gave the matrix.",
        at.Z_NOT_X, is_common=True,
    ),
    Slip(
        "scaled_data_projected", "projected", lambda Z, s: s.deviations / s.X.std(axis=0, ddof=1),
        "The eigenvectors of the covariance matrix were applied to standardized data.",
        "Project the centered table, the one that gave the matrix.",
        at.Z_NOT_X,
    ),
    *forms(
        Slip(
            "scores_times_eigenvalue", "scores", lambda T, s: T * s.variances,
            "Each column of scores was multiplied or divided by its eigenvalue.",
            "A score is only the dot product of a row with a unit eigenvector.",
            at.SCORES,
        ),
        lambda T, s: T / s.variances,
    ),
    *forms(
        Slip(
            "other_k", "kept", lambda k, s: k + 1,
            "The table was rebuilt from more components, or fewer, than the task asks for.",
            "Keep exactly k columns of E, and k of the scores.",
            at.WAY_BACK, is_common=True, goes_unnoticed=True,
        ),
        lambda k, s: k - 1,
        lambda k, s: s.m,
    ),
    Slip(
        "way_back_not_transposed", "rebuilt", lambda Z, s: s.scores[:, : s.k] @ s.weights[: s.k],
        "On the way back, the scores were multiplied by rows of E.",
        "Multiply each score by its own eigenvector, a column of E: that is T Eᵀ.",
        at.WAY_BACK, reads_rows=True,
    ),
    Slip(
        "dropped_part_rebuilt", "rebuilt", lambda Z, s: s.centered - Z,
        "This was rebuilt from the components that were to be dropped.",
        "Use the first k components, which have the largest eigenvalues.",
        at.WAY_BACK,
    ),
    Slip(
        "way_back_reversed", "rebuilt", lambda Z, s: -Z,
        "Each rebuilt row lies on the wrong side of the mean.",
        "If you reverse an eigenvector, reverse its scores too.",
        at.WAY_BACK,
    ),
    Slip(
        "scale_not_restored", "rescaled", lambda Z, s: Z / s.scale,
        "The standard deviations were not multiplied back in.",
        "Multiply each column by its standard deviation before you add the mean.",
        at.WAY_BACK, is_common=True, goes_unnoticed=True,
    ),
    *forms(
        Slip(
            "scale_restored_wrongly", "rescaled", lambda Z, s: Z * s.scale,
            "The columns were multiplied by the variances, or divided by the standard deviations.",
            "Multiply each column by its standard deviation.",
            at.WAY_BACK,
        ),
        lambda Z, s: Z / s.scale**2,
    ),
    Slip(
        "mean_not_restored", "reconstruction", lambda X, s: X - s.mean,
        "The means were not added back, so these are still deviations.",
        "As the last step, add each column's mean.",
        at.WAY_BACK, is_common=True, goes_unnoticed=True,
    ),
    *forms(
        Slip(
            "mean_restored_wrongly", "reconstruction", lambda X, s: X + s.mean,
            "The means were added back twice, or subtracted.",
            "Add each column's mean once.",
            at.WAY_BACK,
        ),
        lambda X, s: X - 2 * s.mean,
    ),
    Slip(
        "mean_before_scale", "reconstruction", lambda X, s: X - s.mean + s.mean * s.scale,
        "The means were added back before the scale was restored.",
        "Undo the steps in reverse order: multiply by the standard deviations, then add the means.",
        at.WAY_BACK,
    ),
    # Beyond the recipe
    replace(
        RAW_DATA, step="new_deviations", change=lambda Z, s: Z + s.origin,
        happened="The new row was not centered.", mend="Subtract the table's means from it first.",
    ),
    Slip(
        "weights_for_loadings", "loadings", lambda L, s: s.eigenvectors,
        "These are the unit eigenvectors, with no factor of √λ.",
        "This book's loadings are each eigenvector times the square root of its eigenvalue.",
        at.LOADINGS, tools="R's princomp, and many books, call the unit eigenvectors loadings",
        convention_for=("loadings",), is_common=True,
    ),
    Slip(
        "loadings_as_correlations", "loadings",
        lambda L, s: L / np.sqrt(s.covariance.diagonal())[:, np.newaxis],
        "The loadings are divided by each variable's standard deviation, as for correlations.",
        "Leave that division out.",
        at.LOADINGS, tools="SPSS calls these rescaled",
        convention_for=("loadings", "communalities"), is_common=True,
    ),
    *forms(
        Slip(
            "error_as_a_mean", "error", lambda total, s: total / s.divisor,
            "This is the error for each row, and not its sum over the rows.",
            "The sum is the dropped eigenvalues times {divisor}.",
            at.WAY_BACK, convention_for=("error",), is_common=True,
        ),
        lambda total, s: total / s.n,
    ),
]  # fmt: skip
