"""What questions are made from: studies with named variables, and numbers that come out kindly."""

from typing import NamedTuple

import numpy as np

from pcalearn.exercises.questions.dice import Dice
from pcalearn.inputs import Array
from pcalearn.phrases import with_and
from pcalearn.stages.eigenpairs import eigenpairs
from pcalearn.stages.scaling import center, standardize


class Study(NamedTuple):
    """Someone's table. Its variables are all in one unit."""

    who: str
    row: str
    variables: list[str]

    @property
    def opening(self) -> str:
        """The sentence with which a question begins."""
        return f"{self.who} for each {self.row}: {with_and(self.variables, len(self.variables))}."


STUDIES = [
    ("A school records test marks", "student", "algebra geometry physics history French music"),
    ("A grocery chain records sales", "shop", "bread milk fruit coffee cheese eggs"),
    ("A survey records spending", "household", "food rent travel clothing heating leisure"),
    ("A lab records metal levels", "soil sample", "iron zinc copper lead nickel cobalt"),
    ("A panel records taste ratings", "cider", "sweetness acidity aroma body fizz bitterness"),
    ("A warden records bird counts", "lake", "ducks geese swans herons gulls coots"),
]


def study(dice: Dice, m: int) -> Study:
    """Return a study of m variables, six at the most."""
    who, row, variables = dice.pick(STUDIES)
    return Study(who, row, dice.some(variables.split(), m))


def falling(dice: Dice, count: int, total: int) -> Array:
    """Return `count` different positive whole numbers, largest first, that add up to the total."""
    while True:
        cuts = np.sort(dice.wholes(1, total - 1, count - 1))
        pieces = np.diff([0, *cuts, total])
        if pieces.min() > 0 and len(set(pieces)) == count:
            return np.sort(pieces)[::-1]


def axes_in_a_plane(dice: Dice) -> Array:
    """Return two orthonormal columns in tenths, from the 3-4-5 triangle."""
    a, b = dice.shuffled([0.6, 0.8])
    b *= dice.sign()
    return np.array([[a, -b], [b, a]])


def whole_axes(dice: Dice) -> Array:
    """Return three orthogonal columns of small whole numbers, not of unit length."""
    columns = dice.pick(
        [
            [[1, 2, 2], [2, 1, -2], [2, -2, 1]],
            [[1, 1, 1], [1, -1, 0], [1, 1, -2]],
            [[1, 2, 0], [2, -1, 1], [2, -1, -5]],
            [[1, 1, 0], [1, -1, 2], [-1, 1, 1]],
            [[1, 2, 3], [1, 1, -1], [5, -4, 1]],
        ]
    )
    signs = np.array([[dice.sign()] for _ in columns])
    return (signs * np.transpose(dice.shuffled(columns)))[dice.shuffled(range(3))].astype(float)


def covariance_of_two(dice: Dice) -> Array:
    """Return a covariance matrix of small whole numbers, whose two variables are correlated."""
    while True:
        (a, d), b = dice.wholes(2, 12, 2), dice.sign() * dice.whole(1, 7)
        if b**2 < 0.9 * a * d and a != d:
            return np.array([[a, b], [b, d]])


def eigenpairs_of_correlations(dice: Dice, factors: Array) -> tuple[Array, Array]:
    """Return the eigenpairs of variables with these loadings on common factors, in any signs."""
    R = factors @ factors.T
    np.fill_diagonal(R, 1)
    values, E = eigenpairs(R)
    return values, E * [dice.sign() for _ in values]


def two_components(dice: Dice, m: int) -> tuple[Array, Array]:
    """Return the first two eigenpairs of some correlation matrix, with no weight near zero."""
    while True:
        values, E = eigenpairs_of_correlations(dice, dice.normal(m, 2).clip(-1.4, 1.4) / 2.1)
        if values[0] - 0.2 > values[1] > 1.05 > values[2] and abs(E[:, :2]).min() > 0.1:
            return values[:2], E[:, :2]


def round_cloud(dice: Dice, n: int) -> Array:
    """Return two columns with mean 0 and variance 1, that are exactly uncorrelated."""
    x, y = center(dice.normal(n, 2)).T
    return standardize(np.column_stack([x, y - x * (x @ y) / (x @ x)]))
