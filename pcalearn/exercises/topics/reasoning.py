"""Questions on why PCA works: statements, proofs, and another student's working."""

import numpy as np

from pcalearn.chapters import Chapter, Section
from pcalearn.exercises.questions.dice import Dice
from pcalearn.exercises.questions.material import study
from pcalearn.exercises.questions.parts import all_that_apply, choice, in_order
from pcalearn.exercises.questions.question import Dealt, Topic
from pcalearn.exercises.questions.writing import by_rows, num, table_of, vector
from pcalearn.exercises.topics.arguments import BY_LAGRANGE, PROOFS, Proof
from pcalearn.exercises.topics.claims import IN_PRACTICE, IN_THEORY
from pcalearn.inputs import Array

topic = Topic("Reasoning and proofs")
THEORY = Section(Chapter.orthogonality, "What to remember")
PRACTICE = Section(Chapter.when_pca_misleads, "What to remember")
LAGRANGE = Section(Chapter.other_roads, "The first road: a Lagrange multiplier")
BY_HAND = Section(Chapter.projection, "What to remember")
PLAIN = 0.25  # an error that no rounding to two decimals could explain
# Each step of a student's working, and the slip that may be made in it.
SLIPS = {
    "The means are": "The sums were divided by n − 1, and a mean divides by n.",
    "The centered rows are": "A sign was lost in the first row.",
    "The covariance matrix is": "The sums of products were divided by n, and not n − 1.",
    "The eigenvalues are": "In the determinant, the size of the covariance stands for its square.",
    "PC1, as a unit vector, is": "The two entries are swapped.",
    "The score of row 1 on PC1 is": "The row was projected without being centered.",
}


@topic.kind("Say which statements about the mathematics of PCA are true.", THEORY)
def statements(dice: Dice) -> Dealt:
    return [f"{study(dice, dice.whole(4, 6)).opening} A PCA is done on the covariance matrix C."], [
        all_that_apply(dice, "true", "Which must be true?", *IN_THEORY, 5)
    ]


@topic.kind("Say which statements about the use of PCA are true.", PRACTICE)
def advice(dice: Dice) -> Dealt:
    return [
        f"{study(dice, dice.whole(4, 6)).opening} A colleague who plans a PCA makes these claims."
    ], [all_that_apply(dice, "true", "Which are true?", *IN_PRACTICE, 5)]


def shuffled_proof(dice: Dice, proof: Proof) -> Dealt:
    return [proof.claim], [in_order(dice, proof.lines, proof.false)]


@topic.kind("Put the lines of a short proof in order, and leave out the false one.", THEORY)
def proof(dice: Dice) -> Dealt:
    return shuffled_proof(dice, dice.pick(PROOFS))


@topic.kind("Put in order the derivation of a component by Lagrange multipliers.", LAGRANGE)
def lagrange(dice: Dice) -> Dealt:
    return shuffled_proof(dice, dice.pick(BY_LAGRANGE))


def working(X: Array, slip_at: int | None) -> list[Array]:
    """Return the result of each step of SLIPS, counted from 1, with one slip carried forward."""
    n = len(X)
    mean = X.sum(axis=0) / (n - 1 if slip_at == 1 else n)
    Z = X - mean
    Z[0, 0] *= -1 if slip_at == 2 else 1
    (a, b), (_, d) = C = Z.T @ Z / (n if slip_at == 3 else n - 1)
    gap = np.sqrt((a - d) ** 2 + 4 * (abs(b) if slip_at == 4 else b**2))
    values = (a + d + np.array([gap, -gap])) / 2
    v = np.array([values[0] - a, b] if slip_at == 5 else [b, values[0] - a])
    u = v / np.hypot(*v)
    return [mean, Z, C, values, u, np.array([(X if slip_at == 6 else Z)[0] @ u])]


def table_that_shows_slips(dice: Dice) -> Array:
    """Return three rows with whole means, on which each slip plainly changes its own step."""
    while True:
        Z = dice.wholes(-4, 4, 2, 2) * [1, 2]
        Z = np.vstack([Z, -Z.sum(axis=0)])[:, dice.shuffled([0, 1])]
        X, ((a, b), (_, d)) = Z + dice.wholes(16, 24, 2), Z.T @ Z / 2
        is_slanted = 3 <= abs(b) < 0.95 * np.sqrt(a * d) and abs(a - d) >= abs(b)
        if is_slanted and Z[0].prod() != b:  # or the lost sign would leave no covariance
            changes = (working(X, i + 1)[i] - x for i, x in enumerate(working(X, None)))
            if all(abs(change).max() > PLAIN for change in changes):
                return X


@topic.kind("Find the first wrong step in another student's working.", BY_HAND)
def first_wrong_step(dice: Dice) -> Dealt:
    data, slip_at = study(dice, 2), dice.pick([1, 2, 3, 4, 5, 6, None])
    X = table_that_shows_slips(dice)
    right = working(X, None)

    def shown(result: Array) -> str:
        if result.size == 1:
            return num(result[0], 2)
        return by_rows(result.round(2)) if result.ndim == 2 else vector(result, 2)

    lines = [f"{words} {shown(x)}." for words, x in zip(SLIPS, working(X, slip_at))]
    options = dict.fromkeys(lines, "That step is right.")
    options["None is wrong."] = "One of them is wrong. Work each step yourself, and compare."
    if slip_at is None:
        first = "None is wrong."
        options[first] = "Each step follows from the table and the steps before it."
    else:
        first, slip = lines[slip_at - 1], list(SLIPS.values())[slip_at - 1]
        options[first] = f"{slip} It should be {shown(right[slip_at - 1])}."
        options |= dict.fromkeys(lines[slip_at:], "An earlier step is already wrong.")
    return [
        f"{data.opening} A student does a PCA of this table, without standardizing. The divisor "
        "is to be n − 1. The student keeps more digits than the two decimals shown. "
        "Matrices are written row by row.",
        table_of("The table", range(1, 4), data.variables, X),
    ], [choice("first", "Which is the first step that is wrong?", first, options, marks=3)]
