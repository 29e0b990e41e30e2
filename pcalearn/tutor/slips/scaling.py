"""Slips in centering and standardizing."""

from dataclasses import replace
from typing import Any

import numpy as np

from pcalearn.inputs import Array
from pcalearn.tutor import sections as at
from pcalearn.tutor.replay import Sheet, Slip
from pcalearn.tutor.slips.common import forms

AFTER_CENTERING = (
    "covariance",
    "correlation",
    "eigenvalues",
    "explained",
    "eigenvectors",
    "scores",
)


def scaled_by(name: str, divisor: Any, what: str, tools: str = "", is_common: bool = False) -> Slip:
    """Another measure of size in place of the standard deviation."""
    return Slip(
        name, "scale", lambda sd, s: divisor(sd, s) * np.ones_like(sd),
        f"Each column was divided by {what}.",
        "To standardize, divide each centered column by its own standard deviation.",
        at.STANDARDIZING, tools=tools, is_common=is_common,
    )  # fmt: skip


def wherever_used(slip: Slip, *other_forms: Slip) -> list[Slip]:
    """A slip in centering, and its forms if np.cov centers it again or only the scores use it."""

    def slipped(s: Sheet) -> Array:
        return replace(s, slips=(slip,), written=(), standardize=False).centered

    rare = replace(slip, is_common=False)
    in_scores = replace(rare, step="projected", change=lambda Z, s: slipped(s) / s.scale)
    centered_again = replace(rare, step="X", change=lambda X, s: slipped(s), only=AFTER_CENTERING)
    return [slip, *other_forms, in_scores, *([] if slip.step == "mean" else [centered_again])]


def raw_products(C: Array, s: Sheet) -> Array:
    """C from the values themselves, by someone who may have centered them and then not used it."""
    return s.X.T @ s.X / s.divisor / np.outer(s.scale, s.scale)


NOT_CENTERED = Slip(
    "not_centered", "mean", lambda mean, s: 0 * mean,
    "The data was not centered, so spread was measured from zero and not from the mean.",
    "Subtract each column's mean first.",
    at.CENTERING, tools="scikit-learn's TruncatedSVD does not center", is_common=True,
    goes_unnoticed=True,
)  # fmt: skip

SLIPS = [
    # Centering
    NOT_CENTERED,
    Slip(
        "centered_unasked", "deviations", lambda Z, s: s.X - s.mean,
        "The means were subtracted, where the task says not to center.",
        "Work with the table as it is.",
        at.CENTERING, is_common=True,
    ),
    replace(NOT_CENTERED, step="deviations", change=lambda Z, s: s.X, goes_unnoticed=False),
    replace(NOT_CENTERED, step="covariance", change=raw_products, goes_unnoticed=False),
    Slip(
        "overall_mean", "mean", lambda mean, s: np.full_like(mean, mean.mean()),
        "One mean, that of the whole table, was subtracted from every column.",
        "Give each column its own mean.",
        at.CENTERING, code="X.mean(axis=0)", is_common=True,
    ),
    *wherever_used(*forms(
        Slip(
            "rounded_means", "mean", lambda mean, s: np.floor(mean + 0.5),
            "The means were rounded too roughly, so the deviations do not add up to zero.",
            "Keep a decimal or two more of each mean.",
            at.CENTERING, is_common=True,
        ),
        lambda mean, s: np.trunc(mean),
        lambda mean, s: np.array([float(f"{x:.2g}") for x in mean]),
        lambda mean, s: np.array([float(f"{x:.3g}") for x in mean]),
    )),
    Slip(
        "mean_divisor", "mean", lambda mean, s: mean * s.n / (s.n - 1),
        "The totals were divided by n − 1 to get the means.",
        "A mean divides by n. Only variances and covariances divide by n − 1.",
        at.MEANS,
    ),
    Slip(
        "median_for_mean", "mean", lambda mean, s: np.median(s.X, axis=0),
        "The medians were used in place of the means.",
        "Add up each column, and divide by n.",
        at.MEANS,
    ),
    Slip(
        "means_swapped", "mean", lambda mean, s: mean[::-1],
        "Each column was given another column's mean.",
        "Check that each column of deviations adds up to zero.",
        at.CENTERING,
    ),
    *wherever_used(Slip(
        "row_means", "deviations", lambda Z, s: s.X - s.X.mean(axis=1, keepdims=True),
        "The mean of each row was subtracted.",
        "Subtract the mean of each column.",
        at.CENTERING, code="X.mean(axis=0)",
    )),
    *wherever_used(Slip(
        "means_recycled", "deviations", lambda Z, s: s.X - np.resize(s.mean, (s.m, s.n)).T,
        "The means were subtracted in turn down each column, but a column needs only its own.",
        "Check that each column of deviations adds up to zero.",
        at.CENTERING, tools="X - colMeans(X) does this in R; use scale(X, scale = FALSE)",
        needs_machine=True,
    )),
    *wherever_used(Slip(
        "range_not_anchored", "deviations",
        lambda Z, s: s.X - (s.X[::-1].cumsum(axis=0).T / np.arange(1, s.n + 1)).T[::-1],
        "The mean that was subtracted from each row covers only that row and those below it.",
        "In a spreadsheet, fix the range with $ signs before you fill the formula down.",
        at.CENTERING, needs_machine=True,
    )),
    *wherever_used(Slip(
        "stored_as_integers", "centered", lambda Z, s: np.trunc(Z),
        "Z lost its decimals, as happens when it is stored in an array of whole numbers.",
        "Convert the table to decimals first.",
        at.CENTERING, code="X = X.astype(float)", needs_machine=True,
    )),
    Slip(
        "mean_minus_value", "deviations", lambda Z, s: -Z,
        "Every sign is reversed: each value was subtracted from the mean.",
        "A deviation is the value minus the mean.",
        at.CENTERING, only=("centered",),
    ),
    Slip(
        "deviations_unsigned", "deviations", lambda Z, s: abs(Z),
        "The deviations lost their minus signs.",
        "A value below the mean has a negative deviation.",
        at.PRODUCTS,
    ),
    # Scaling
    scaled_by("divided_by_variance", lambda sd, s: sd**2, "its variance", is_common=True),
    scaled_by(
        "min_max_scaling", lambda sd, s: np.ptp(s.X, axis=0), "its range, as in min-max scaling",
        "scikit-learn's MinMaxScaler does this", is_common=True,
    ),
    scaled_by("divided_by_largest", lambda sd, s: abs(s.X).max(axis=0), "its largest value"),
    scaled_by("divided_by_mean", lambda sd, s: s.X.mean(axis=0), "its mean"),
    scaled_by(
        "divided_by_quartiles", lambda sd, s: np.ptp(np.percentile(s.X, [25, 75], axis=0), axis=0),
        "the distance between its quartiles", "scikit-learn's RobustScaler does this",
    ),
    scaled_by(
        "sd_without_divisor", lambda sd, s: sd * np.sqrt(s.divisor) ** s.is_scaled,
        "the root of its sum of squares, with no division by n − 1",
    ),
    scaled_by("deviations_swapped", lambda sd, s: sd[::-1], "another column's standard deviation"),
    *forms(
        scaled_by("overall_sd", lambda sd, s: s.X.std(ddof=1), "one overall standard deviation"),
        lambda sd, s: np.full_like(sd, s.X.std()),
        lambda sd, s: np.full_like(sd, s.deviations.std(ddof=1)),
    ),
    Slip(
        "standardizing_brackets", "centered", lambda Z, s: s.X - s.mean / s.scale,
        "Only the mean was divided by the standard deviation.",
        "Put brackets round the subtraction: (x − mean) / s.",
        at.STANDARDIZING,
    ),
]  # fmt: skip
