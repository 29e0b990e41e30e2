"""The milestones of the final project."""

import numpy as np

from pcalearn.chapters import Chapter, Section
from pcalearn.datasets.arrays import tumor_diagnoses, tumor_measurements
from pcalearn.exercises.kinds import Choice, Function, Numbers, Remark
from pcalearn.exercises.replayed import pca_step
from pcalearn.exercises.trials import LARGE, TALL
from pcalearn.inputs import Array
from pcalearn.model.recipe import fit
from pcalearn.stages.selection import broken_stick, choose_k, kaiser, parallel_analysis


def project_scaling() -> Choice:
    return Choice(
        "c",
        {
            "a": "Look at the weights of that PC1. Which columns is its high share a share of?",
            "b": "The source is the same, but an area and a measure of symmetry share no unit.",
            "c": "Unstandardized, PC1 is the two largest area columns and almost nothing else.",
            "d": "Standardizing changes no correlation. It changes each column's say.",
        },
    )


def project_eigenvalues() -> Numbers:
    nudge = Remark(
        "Standardize, find C, and then its eigenvalues. All thirty should add up to 30.",
        section=Section(Chapter.iris_from_scratch, "The whole recipe"),
    )
    return pca_step(
        tumor_measurements(), "eigenvalues", nudge, standardize=True, k=3, part=slice(3)
    )


def project_rules() -> Numbers:
    def by_each_rule(standardize: bool) -> list[int]:
        values = fit(tumor_measurements(), standardize=standardize).all_eigenvalues
        shuffled, _ = parallel_analysis(tumor_measurements(), standardize=standardize)
        return [choose_k(values, 0.9), kaiser(values), broken_stick(values), shuffled]

    return Numbers(
        by_each_rule(standardize=True),
        "Give each rule all thirty eigenvalues, and keep to the order of the task.",
        {
            Remark("Those come from the unstandardized table.", "not_standardized"): by_each_rule(
                standardize=False
            )
        },
        labels=["keep 90%", "Kaiser", "broken stick", "parallel analysis"],
    )


def project_reading() -> Choice:
    return Choice(
        "b",
        {
            "a": "Size loads strongly, but check concavity and compactness, which measure shape.",
            "b": "Size and dented outlines rise together along PC1.",
            "c": "PCA never saw the diagnosis. The two groups overlap along PC1.",
            "d": "It has the largest loading, but a component combines columns. Count the others.",
        },
    )


def project_outlier() -> Numbers:
    T = fit(tumor_measurements(), k=3).scores
    shares = T**2 / np.sum(T**2, axis=0)
    return Numbers(
        shares.max(),
        "Square the scores, and divide each column by its own sum.",
        {
            "That is the largest for PC1. Look at all three components.": shares[:, 0].max(),
            "Divide each column by its own sum, not by the sum of all three.": np.max(
                T**2 / np.sum(T**2)
            ),
        },
        other_unit=100,
    )


def project_honest_scores() -> Function:
    return Function(
        lambda train, test: fit(train, k=1).transform(test)[:, 0],
        [(TALL[:4], TALL[4:]), (LARGE[::2], LARGE[1::2]), (LARGE[:9], LARGE[9:])],
        "Check each part: the means and standard deviations of `train`, its first eigenvector, and "
        "the rows of `test` standardized with those.",
        {
            "The test rows have leaked into the fit.": lambda train, test: fit(
                np.vstack([train, test]), k=1
            ).transform(test),
            Remark(
                "Your standard deviations use the divisor n. Pass ddof=1.", "sd_divisor_n"
            ): lambda train, test: (
                fit(train, k=1).transform(test) * np.sqrt(len(train) / (len(train) - 1))
            ),
            "That is a new PCA of the test rows.": lambda train, test: fit(test, k=1).scores,
            Remark("Standardize the columns.", "not_standardized"): lambda train, test: fit(
                train, k=1, standardize=False
            ).transform(test),
        },
        free="signs",
    )


def project_mistakes() -> Numbers:
    table, is_malignant = tumor_measurements(), tumor_diagnoses() == "malignant"
    known, unknown = is_malignant[::2], is_malignant[1::2]

    def mistakes(fitted: Array, standardize: bool = True) -> list[int]:
        scores = fit(fitted, k=1, standardize=standardize).transform(table)[:, 0]
        train, test = scores[::2], scores[1::2]
        flagged = abs(test - train[known].mean()) < abs(test - train[~known].mean())
        return [int(np.sum(unknown & ~flagged)), int(np.sum(~unknown & flagged))]

    return Numbers(
        mistakes(table[::2]),
        "Take both group means from the training rows, and count among the test rows.",
        {
            "Give the missed malignant tumors first.": mistakes(table[::2])[::-1],
            "The test rows have leaked into the fit.": mistakes(table),
            "Those come from an unstandardized PCA.": mistakes(table[::2], standardize=False),
        },
        labels=["malignant, called benign", "benign, called malignant"],
    )


def project_conclusion() -> Choice:
    return Choice(
        "d",
        {
            "a": "A share of the variance is not a share of the cases.",
            "b": "You tested one score only. A small component can matter too "
            f"(chapter {Chapter.when_pca_misleads}).",
            "c": "Look again at how many malignant tumors it missed.",
            "d": "It says what was measured, and no more.",
        },
    )
