"""The exercises of “PCA from scratch on iris”."""

import numpy as np

from pcalearn.datasets.arrays import iris_measurements, penguin_measurements
from pcalearn.exercises.kinds import Choice, Function, Numbers, Remark
from pcalearn.exercises.replayed import pca_step
from pcalearn.exercises.trials import LARGE, MATRICES, SMALL, TALL
from pcalearn.model.recipe import fit
from pcalearn.stages.eigenpairs import eigenpairs
from pcalearn.stages.scaling import standardize


def score_a_flower() -> Numbers:
    z, weights = np.array([1, -1, 1, 2]), np.array([0.52, -0.27, 0.58, 0.56])
    return Numbers(
        z @ weights,
        "Multiply each z-score by its weight, and add.",
        {"For sepal width, a negative times a negative is positive.": abs(z) @ weights},
    )


def predict_a_copied_column() -> Choice:
    return Choice(
        "b",
        {
            "a": "Every column gets an equal say, so a measurement entered twice gets two.",
            "b": "Five columns now fill only four dimensions, and petal length counts twice.",
            "c": "Standardizing removes the unit. The two columns become exactly the same.",
            "d": "Nothing divides by an eigenvalue, so a zero does no harm.",
        },
    )


def penguins_from_scratch() -> Numbers:
    table = penguin_measurements()
    nudge = "Follow steps 2 to 5, and run the check that goes with each."
    slips = {
        "Those are eigenvalues. Divide by the sum of all four.": fit(table, 2).eigenvalues,
        "Those are the shares of the irises. The chapter's own Z, C and values are still there, "
        "so make each of yours from P.": fit(iris_measurements(), 2).explained,
    }
    usual = ["not_standardized", "share_of_kept", "ascending_order", "cumulative"]
    return pca_step(
        table, "explained", nudge, standardize=True, k=2, part=slice(2), slips=slips, expects=usual
    )


def mend_sorting() -> Function:
    return Function(
        lambda C: eigenpairs(C).vectors,
        MATRICES,
        "Test your result: is C @ E equal to E * values?",
        {
            Remark("Now the smallest comes first.", "ascending_order"): lambda C: eigenpairs(
                C
            ).vectors[:, ::-1]
        },
        free="signs",
        starter=lambda C: eigenpairs(C).vectors[::-1, ::-1],
    )


def write_pca() -> Function:
    return Function(
        lambda X, keep: fit(X, keep=keep).scores,
        [(TALL, 0.9), (SMALL, 0.95), (LARGE, 0.7)],
        "Run this chapter's check after each step. `diagnose` can look at your scores, too.",
        {
            Remark("Standardize the columns.", "not_standardized"): lambda X, keep: (
                fit(X, keep=keep, standardize=False).scores
            ),
            Remark("Project Z, not X.", "raw_data_projected"): lambda X, keep: (
                X @ fit(X, keep=keep).eigenvectors
            ),
            "Keep only as many components as the target needs.": lambda X, keep: fit(X).scores,
            "That is one component short. Positions count from 0, but k from 1.": lambda X, keep: (
                fit(X, _k(X, keep) - 1).scores
            ),
            Remark(
                "Your standard deviations use the divisor n. Pass ddof=1.", "sd_divisor_n"
            ): lambda X, keep: fit(X, keep=keep).scores * np.sqrt(len(X) / (len(X) - 1)),
            Remark(
                "Those are the smallest components. Reverse the order that eigh gives.",
                "ascending_order",
            ): (lambda X, keep: standardize(X) @ fit(X).eigenvectors[:, ::-1][:, : _k(X, keep)]),
        },
        free="signs",
    )


def _k(X: np.ndarray, keep: float) -> int:
    return fit(X, keep=keep).k


def mirror_image() -> Choice:
    return Choice(
        "d",
        {
            "a": "That would stretch the picture very slightly. It could not mirror it.",
            "b": "That would change the shape of the cloud and the shares of the variance.",
            "c": "That would exchange the axes, so that the cloud stood upright.",
            "d": "If e is a unit eigenvector then so is −e. Both pictures are right.",
        },
    )
