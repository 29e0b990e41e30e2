"""Questions on scores, on rebuilding a row, and on what is lost."""

import numpy as np

from pcalearn.chapters import Chapter, Section
from pcalearn.exercises.kinds import Remark
from pcalearn.exercises.questions.dice import Dice
from pcalearn.exercises.questions.material import axes_in_a_plane, falling, study, two_components
from pcalearn.exercises.questions.parts import ROUNDING, numbers, percentage, rounding_error
from pcalearn.exercises.questions.question import Dealt, Topic
from pcalearn.exercises.questions.writing import (
    added,
    first_components,
    listed,
    num,
    operand,
    products,
    squares,
    table_of,
    vector,
)
from pcalearn.model.names import component_names

topic = Topic("Projecting and rebuilding")
NEW_ROWS = Section(Chapter.projection, "New rows")
ERROR = Section(Chapter.projection, "The error is what you dropped")
NOT_CENTERED = Remark("Subtract the means before you project.", "raw_data_projected")
NO_MEAN = Remark(
    "The means are missing. Add them back, to return to the original units.", "mean_not_restored"
)
NOT_SCALED = Remark(
    "The PCA was standardized, so divide by the standard deviations before you project.",
    "unscaled_data_projected",
)
NO_SCALE = Remark(
    "Multiply by the standard deviations before you add the means back.", "scale_not_restored"
)
# Columns that add up to zero and are orthogonal, as scores are.
SCORE_PATTERNS = [[-2, -1, 0, 1, 2], [2, -1, -2, -1, 2], [-1, 2, 0, -2, 1]]


@topic.kind("Project a new row onto given axes, and rebuild it.", NEW_ROWS)
def new_row(dice: Dice) -> Dealt:
    data, E, mean = study(dice, 2), axes_in_a_plane(dice), dice.wholes(12, 30, 2)
    z = np.zeros(2)
    while abs(z @ E).min() < 0.9:  # near an axis, a slip would hardly show
        z = dice.wholes(-9, 9, 2)
    t, e = z @ E, E[:, 0]
    return [
        f"{data.opening} A PCA of the covariance matrix gave these means and unit eigenvectors. "
        f"A new {data.row} has the values {vector(mean + z)}.",
        table_of("Results", ["mean", "PC1", "PC2"], data.variables, [mean, *E.T]),
    ], [
        numbers(
            "scores",
            "Find its scores on PC1 and PC2.",
            t,
            "Subtract the means, and take the dot product with each eigenvector.",
            f"Centered, it is {vector(z)}. The scores are {products(z, e)} = {num(t[0])} and "
            f"{products(z, E[:, 1])} = {num(t[1])}.",
            {NOT_CENTERED: (mean + z) @ E},
            marks=2,
            labels=component_names(2),
        ),
        numbers(
            "reconstruction",
            "Reconstruct it from PC1 alone, in the original units.",
            mean + t[0] * e,
            "Multiply the eigenvector of PC1 by the score on it, and add the means.",
            f"It is the means plus the score times PC1: {vector(mean)} + {operand(t[0])} × "
            f"{vector(e)} = {vector(mean + t[0] * e)}.",
            {
                NO_MEAN: t[0] * e,
                "That is the row itself, which takes both components. Use PC1 alone.": mean + z,
            },
            marks=2,
            labels=data.variables,
            formulas=[f"{a} + {b} * scores[0]" for a, b in zip(mean, e)],
        ),
    ]


@topic.kind("Project and rebuild a new row, when the PCA was standardized.", NEW_ROWS)
def standardized_row(dice: Dice) -> Dealt:
    data, z = study(dice, 4), np.zeros(4)
    mean, s = dice.wholes(30, 60, 4), np.array(dice.some([2.0, 4, 6, 8, 10], 4))
    e = two_components(dice, 4)[1][:, 0].round(2)
    while abs(t := z @ e) < 0.999:  # near the mean, a slip would hardly show
        z = dice.wholes(-4, 4, 4) / 2
    x, rebuilt = mean + s * z, mean + s * t * e
    slack = rounding_error(z * e).sum()  # each product may be rounded before they are added
    return [
        f"{data.opening} A PCA was done on the standardized variables. "
        f"A new {data.row} has the values {vector(x)}.",
        table_of("Results", ["mean", "standard deviation", "PC1"], data.variables, [mean, s, e]),
    ], [
        numbers(
            "score",
            "Find its score on PC1.",
            t,
            "Standardize it with the given means and standard deviations, and then project.",
            f"Standardized, it is {vector(z)}. Then {products(z, e)} = {num(t)}.",
            {NOT_CENTERED: x @ e, NOT_SCALED: (x - mean) @ e},
            marks=2,
            slack=slack,
        ),
        numbers(
            "reconstruction",
            "Reconstruct it from PC1 alone, in the original units.",
            rebuilt,
            "Multiply PC1 by the score, then by the standard deviations, and add the means.",
            f"The score times PC1 is {vector(t * e)}. Multiply by the standard deviations and "
            f"add the means, to get {vector(rebuilt, 2)}.",
            {NO_MEAN: s * t * e, NO_SCALE: mean + t * e},
            marks=2,
            labels=data.variables,
            slack=s * (slack * abs(e) + ROUNDING),  # the score is rounded, and the score times PC1
            formulas=[f"{a} + {b} * score[0]" for a, b in zip(mean, s * e)],
        ),
    ]


@topic.kind("From eigenvalues, find the error of keeping k components.", ERROR)
def error_from_eigenvalues(dice: Dice) -> Dealt:
    m, n = dice.whole(4, 6), dice.pick([11, 16, 21, 26, 31])
    values, k = falling(dice, m, dice.pick([50, 100])), dice.whole(1, m - 2)
    lost, total = values[k:].sum(), values.sum()
    return [
        f"{study(dice, m).opening} There are {n} rows. The covariance matrix, with the divisor "
        f"n − 1, has the eigenvalues {listed(values)}. Each row is reconstructed from "
        f"{first_components(k)}."
    ], [
        percentage(
            "lost",
            "What percentage of the total variance is lost?",
            lost / total,
            "Add the eigenvalues of the components that are dropped, and divide by the total.",
            f"Divide the dropped eigenvalues by the total: ({added(values[k:])}) / {num(total)} = "
            f"{num(100 * lost / total)}%.",
            {"That is the share that is kept. Take it away from the whole.": 1 - lost / total},
        ),
        numbers(
            "error",
            "Find the sum of the squared residuals, over all rows and variables.",
            (n - 1) * lost,
            "The squared residuals add up to the squared scores that are dropped, and each "
            "eigenvalue is a sum of squared scores divided by n − 1.",
            f"It is n − 1 times the dropped eigenvalues: {n - 1} × {num(lost)} = "
            f"{num((n - 1) * lost)}.",
            {
                "That is the variance that is lost. Multiply it by n − 1 to get the sum.": lost,
                "The variances were divided by n − 1, so multiply by that, and not by n.": n * lost,
                "Use the dropped eigenvalues, and not the kept ones.": (n - 1) * (total - lost),
            },
            marks=2,
        ),
    ]


@topic.kind("From a table of scores, find an eigenvalue and the error of keeping k.", ERROR)
def error_from_scores(dice: Dice) -> Dealt:
    sizes = [dice.whole(5, 9), dice.whole(2, 4), dice.pick([0.5, 1])]
    columns = np.transpose(dice.shuffled(SCORE_PATTERNS)) * sizes * [dice.sign() for _ in sizes]
    T, j = np.array(dice.shuffled(columns)), dice.whole(0, 1)
    sums, i, k = np.sum(T**2, axis=0), dice.whole(0, 4), dice.whole(1, 2)
    return [
        f"{study(dice, 3).opening} Here are the scores of all five rows, from a PCA of the "
        "covariance matrix.",
        table_of("Scores", range(1, 6), component_names(3), T),
    ], [
        numbers(
            "eigenvalue",
            f"Find the eigenvalue of PC{j + 1}. Divide by n − 1.",
            sums[j] / 4,
            "An eigenvalue is the variance of the scores, whose mean is zero.",
            f"It is the variance of the scores: ({squares(T[:, j])}) / 4 = {num(sums[j] / 4)}.",
            {
                Remark("You divided by n. Divide by n − 1.", "divisor_n"): sums[j] / 5,
                Remark("That is the sum of squares. Divide by n − 1.", "no_divisor"): sums[j],
            },
        ),
        numbers(
            "row_error",
            f"Find the squared distance from row {i + 1} to its reconstruction from PC1 alone.",
            T[i, 1:] @ T[i, 1:],
            "The axes are orthonormal, so by Pythagoras it is the sum of the squares of the "
            "scores that are dropped from this row.",
            f"Add the squares of the scores that are dropped: {squares(T[i, 1:])}.",
            {"That is the distance. Square it.": np.linalg.norm(T[i, 1:])},
        ),
        numbers(
            "error",
            f"Now every row is reconstructed from {first_components(k)}. Find the sum of all "
            "the squared residuals.",
            sums[k:].sum(),
            "Add the squares of all the scores that are dropped.",
            f"The columns' sums of squares are {listed(sums)}. Add those after PC{k}, which are "
            "the ones that are dropped.",
            {"That is the lost variance. Do not divide the sum by n − 1.": sums[k:].sum() / 4},
        ),
    ]
