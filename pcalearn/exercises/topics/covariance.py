"""Questions on the covariance matrix, on correlation, and on units."""

from typing import NamedTuple

import numpy as np

from pcalearn.chapters import Chapter, Section
from pcalearn.exercises.kinds import Remark
from pcalearn.exercises.questions.dice import Dice
from pcalearn.exercises.questions.material import covariance_of_two, study
from pcalearn.exercises.questions.parts import (
    ROUNDING,
    all_that_apply,
    choice,
    mixed,
    numbers,
    rounding_error,
)
from pcalearn.exercises.questions.question import Dealt, Topic
from pcalearn.exercises.questions.writing import (
    Block,
    by_rows,
    listed,
    num,
    products,
    squares,
    table_of,
    vector,
)
from pcalearn.exercises.topics.components import BY_EYE, TRACE
from pcalearn.inputs import Array
from pcalearn.tutor import sections as at

topic = Topic("Covariance, correlation and units")
BOUNDS = Section(Chapter.correlation, "Why r lies between −1 and 1")
UNITS = Section(Chapter.covariance, "The size of a covariance depends on the units")
ANY_DIRECTION = Section(Chapter.turning_the_axes, "The variance in any direction, from C")
# What is measured, its large unit, its small unit, their ratio, and a second variable.
CONVERSIONS = [
    ("seedling", "height", "centimeters", "millimeters", 10, "leaf count"),
    ("parcel", "length", "feet", "inches", 12, "postage"),
    ("patient", "stay", "weeks", "days", 7, "pain score"),
    ("carpet", "width", "yards", "feet", 3, "price"),
    ("firm", "age", "years", "quarters", 4, "staff count"),
]


@topic.kind("Say which matrices can be covariance matrices.", BOUNDS)
def possible_matrix(dice: Dice) -> Dealt:
    true, false = {}, {}
    for _ in range(4):
        (a, b), (_, d) = C = covariance_of_two(dice)
        true[by_rows(C)] = (
            "It is symmetric, its variances are positive, and its correlation, "
            f"{num(b / np.sqrt(a * d), 2)}, lies between −1 and 1."
        )
    (a, b), (_, d) = covariance_of_two(dice)
    false[by_rows([[a, b], [-b, d]])] = "Cov(X, Y) = Cov(Y, X), so the matrix must be symmetric."
    (a, b), (_, d) = covariance_of_two(dice)
    false[by_rows([[a, b], [b, -d]])] = "The diagonal holds variances, which cannot be negative."
    for sign in (1, -1):
        a, d = dice.wholes(1, 6, 2)
        b = sign * np.ceil(1.2 * np.sqrt(a * d))
        false[by_rows([[a, b], [b, d]])] = (
            f"Its correlation would be {num(b)} / √({num(a)} × {num(d)}) = "
            f"{num(b / np.sqrt(a * d), 2)}, and a correlation lies between −1 and 1."
        )
    return [f"{study(dice, 2).opening} Each matrix below is written row by row."], [
        all_that_apply(dice, "possible", "Which could be the covariance matrix?", true, false, 5)
    ]


@topic.kind("Turn a covariance matrix into correlations.", at.CORRELATION)
def to_correlation(dice: Dice) -> Dealt:
    data, upper = study(dice, 3), np.triu_indices(3, 1)
    while True:
        s = np.array(dice.some([2.0, 3, 4, 5, 6, 8, 10], 3))
        r = np.array([dice.sign() * size / 10 for size in dice.some(range(1, 10), 3)])
        R = np.array([[1, r[0], r[1]], [r[0], 1, r[2]], [r[1], r[2], 1]])
        C = (R * np.outer(s, s)).round(1)
        is_possible = np.linalg.det(R) > 0.051  # not every three correlations can occur together
        # The size of a covariance must not lead to the strongest pair.
        if is_possible and abs(C[upper])[np.argmax(abs(r))] < abs(C[upper]).max():
            break
    names = data.variables
    pairs = [f"{names[i]} and {names[j]}" for i, j in zip(*upper)]
    quotients = [f"{num(C[i, j])} / ({num(s[i])} × {num(s[j])})" for i, j in zip(*upper)]
    by_variances = Remark(
        "Divide by the two standard deviations, and not by the variances.",
        "correlation_by_variances",
    )
    squared = Remark("Those are the squares of the correlations.", "correlation_squared")
    strongest = pairs[np.argmax(abs(r))]
    reasons = dict.fromkeys(
        pairs,
        "Compare the correlations, and not the covariances. The strongest is the farthest from "
        "zero, whatever its sign.",
    )
    reasons[strongest] = "Their correlation is the farthest from zero."
    return [data.opening, table_of("The covariance matrix", names, names, C)], [
        numbers(
            "correlations",
            f"Find the correlation of each pair, in this order: {'; '.join(pairs)}.",
            r,
            "Divide each covariance by the product of the two standard deviations, and keep its "
            "sign.",
            f"The standard deviations are the square roots of the diagonal: {listed(s)}. "
            f"So the correlations are {'; '.join(quotients)}.",
            {by_variances: (C / np.outer(s, s) ** 2)[upper], squared: r**2},
            marks=2,
            labels=pairs,
        ),
        choice(
            "strongest", "Which pair has the strongest linear relationship?", strongest, reasons
        ),
    ]


class Conversion(NamedTuple):
    """A change in the unit of x, which is measured beside y."""

    given: list[Block]
    x: str
    y: str
    factor: float
    change: str  # such as "divided by 7"
    C: Array  # the covariance matrix before the change


def conversion(dice: Dice) -> Conversion:
    """Return a change of unit, either way, with whole covariances before it and after."""
    row, x, large, small, ratio, y = dice.pick(CONVERSIONS)
    C = covariance_of_two(dice)
    if dice.sign() > 0:
        old, new, factor, change = large, small, float(ratio), f"multiplied by {ratio}"
    else:
        old, new, factor, change = small, large, 1 / ratio, f"divided by {ratio}"
        C = C * np.outer([ratio, 1], [ratio, 1])
    given: list[Block] = [
        f"For each {row}, a table has the {x} in {old} and the {y}. Then the {x} is "
        f"converted to {new}, so that each value is {change}.",
        table_of("The covariance matrix before the change", [x, y], [x, y], C),
    ]
    return Conversion(given, x, y, factor, change, C)


@topic.kind("Find what a change of unit does to the covariance matrix.", UNITS)
def change_of_unit(dice: Dice) -> Dealt:
    given, x, y, c, change, C = conversion(dice)
    wrong_factors = {
        f"A variance is in squared units, so it is {change} twice.": [[c, c], [c, 1]],
        f"The covariance changes too, since it involves the {x}.": [[c**2, 1], [1, 1]],
        f"The covariance is {change} only once.": [[c**2, c**2], [c**2, 1]],
    }
    return given, [
        numbers(
            "covariance",
            "Find the new covariance matrix.",
            C * np.outer([c, 1], [c, 1]),
            f"Each entry is a mean of products of two deviations, and every deviation of the {x} "
            f"is {change}.",
            f"The variance of the {x} is {change}², and the covariance is {change}. "
            f"The variance of the {y} stays the same.",
            {words: C * np.array(factors) for words, factors in wrong_factors.items()},
            marks=2,
            is_symmetric=True,
        )
    ]


@topic.kind("Predict what a change of unit does to PC1.", BY_EYE)
def unit_and_pc1(dice: Dice) -> Dealt:
    given, x, y, factor, change, _ = conversion(dice)
    matrix = dice.pick(["covariance", "covariance", "correlation"])  # so each outcome is as likely
    toward_x, toward_y = (f"It turns toward the axis of the {name}." for name in (x, y))
    same = "It keeps the same weights."
    if matrix == "correlation":
        outcome, why = same, "A correlation has no unit, so the matrix does not change."
        hint = "Ask whether a correlation depends on the unit."
    else:
        outcome = toward_x if factor > 1 else toward_y
        why = f"The variance of the {x} is {change}², and PC1 turns toward the variable whose "
        why += "share of the variance grew."
        hint = "PC1 leans toward a variable of large variance. Whose share of the variance grew?"
    options = dict.fromkeys([toward_x, toward_y, same], hint) | {outcome: why}
    task = f"What happens to PC1 of the {matrix} matrix?"
    return given, [choice("pc1", task, outcome, mixed(dice, options))]


@topic.kind("Predict what standardizing changes.", TRACE)
def choice_of_scaling(dice: Dice) -> Dealt:
    m = dice.whole(3, 5)
    data, s, j = study(dice, m), dice.wholes(1, 4, m), dice.whole(0, m - 1)
    s[j] = dice.whole(14, 20)
    names, total = data.variables, s @ s
    reasons = dict.fromkeys(
        names,
        "PC1 follows the variance, so compare the standard deviations. The means play no part.",
    )
    reasons[names[j]] = "Its variance is far more than that of all the others together."
    not_squared = Remark("Square each standard deviation before you add.", "sd_for_variance")
    summary = [dice.wholes(40, 70, m), s]
    return [data.opening, table_of("Summary", ["mean", "standard deviation"], names, summary)], [
        choice(
            "largest_weight",
            "In a PCA of the covariance matrix, which variable has the largest weight in PC1, "
            "ignoring its sign?",
            names[j],
            reasons,
        ),
        numbers(
            "totals",
            "Find the sum of the eigenvalues, first of the covariance matrix and then of the "
            "correlation matrix.",
            np.array([total, m]),
            "The eigenvalues add up to the sum of the variances, and a standardized variable has "
            "variance 1.",
            f"For the covariance matrix, it is the sum of the variances: {squares(s)} = "
            f"{num(total)}. In the correlation matrix, each of the {m} variances is 1.",
            {not_squared: [s.sum(), m]},
            marks=2,
            labels=["covariance matrix", "correlation matrix"],
        ),
    ]


@topic.kind("Find the variance of a weighted sum, as aᵀΣa.", ANY_DIRECTION)
def weighted_sum(dice: Dice) -> Dealt:
    data, C = study(dice, 2), covariance_of_two(dice)
    a = np.array(dice.some([1.0, 2, 3, 4], 2)) * [1, dice.sign()]
    variance, alone = a @ C @ a, a**2 @ C.diagonal()
    u = (a / np.linalg.norm(a)).round(2)  # a learner may round this, and then its products
    slack = abs(u @ C @ u - variance / (a @ a)) + np.sum(rounding_error(np.outer(u, u)) * abs(C))
    return [
        f"{data.opening} Call them X = (X₁, X₂), and let a = {vector(a)}.",
        table_of("The covariance matrix Σ", data.variables, data.variables, C),
    ], [
        numbers(
            "variance",
            "Find Var(aᵀX).",
            variance,
            "The variance of a weighted sum is aᵀΣa. Find Σa, and take its dot product with a.",
            f"Σa = {vector(C @ a)}, so aᵀΣa = {products(a, C @ a)} = {num(variance)}.",
            {
                "That leaves out the covariance. Add 2a₁a₂ times the covariance.": alone,
                "The covariance is in Σ twice, so it counts twice.": (alone + variance) / 2,
            },
            marks=2,
        ),
        numbers(
            "along",
            "Find the variance along the unit vector in the direction of a.",
            variance / (a @ a),
            "Dividing a by its length divides the variance by the square of that length.",
            f"aᵀa = {num(a @ a)}, and {num(variance)} / {num(a @ a)} = {num(variance / (a @ a))}.",
            {"Divide by the squared length of a, not by its length.": variance / np.linalg.norm(a)},
            slack=slack + 3 * ROUNDING,
            formulas=[f"variance[0] / {a @ a}"],
        ),
    ]
