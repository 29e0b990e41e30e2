"""The exercises of “From distances to curves”."""

import numpy as np

from pcalearn.exercises.kinds import Choice, Function, Numbers
from pcalearn.exercises.trials import LARGE, SMALL, TABLES, TALL
from pcalearn.inputs import Array
from pcalearn.stages.eigenpairs import eigenpairs
from pcalearn.stages.scaling import center


def dot_product_from_distances() -> Numbers:
    a, b, apart = 3, 4, 6
    twice = a**2 + b**2 - apart**2
    return Numbers(
        twice / 2,
        "Put the three squared distances into d² = a · a + b · b − 2 a · b.",
        {
            "A sign slipped: the dot product is subtracted in the formula for d².": -twice / 2,
            "That is twice the dot product.": twice,
            "That is −2 times the dot product. Divide by −2.": -twice,
            "Square the distances first.": (a + b - apart) / 2,
            "That would hold only if the rows pointed the same way.": a * b,
        },
    )


def _both_ways(A: Array) -> Array:
    return center(center(A).T)


def write_gram() -> Function:
    return Function(
        lambda D: _both_ways(D**2) / -2,
        [(np.linalg.norm(X[:, None] - X, axis=2),) for (X,) in TABLES],
        "Every row and every column of the result should add up to zero.",
        {
            "Square the distances first.": lambda D: _both_ways(D) / -2,
            "The sign is reversed. Divide by −2.": lambda D: _both_ways(D**2) / 2,
            "That is double centered. Now divide by −2.": lambda D: _both_ways(D**2),
            "The columns are centered. Center the rows too.": lambda D: center(D**2) / -2,
            "The rows are centered. Center the columns too.": lambda D: center(D**2).T / -2,
            "The overall mean was taken away twice. Add it back once.": lambda D: (
                (_both_ways(D**2) - np.mean(D**2)) / -2
            ),
        },
        forbids=["double_center"],
    )


def _stretched(G: Array, k: int, power: float) -> Array:
    values, U = eigenpairs(G)
    return U[:, :k] * values[:k] ** power


def mend_map() -> Function:
    return Function(
        lambda G, k: _stretched(G, k, 0.5),
        [(center(X) @ center(X).T, k) for X, k in [(SMALL, 1), (TALL, 2), (LARGE, 3)]],
        "The squares in a column of scores should add up to its eigenvalue.",
        {
            "Every column has length 1 now. Multiply it by √λ.": lambda G, k: _stretched(G, k, 0),
            "Multiply each column by its √λ; do not divide.": lambda G, k: _stretched(G, k, -0.5),
        },
        free="signs",
        starter=lambda G, k: _stretched(G, k, 1),
    )


def kernel_by_hand() -> Numbers:
    d, width = np.hypot(4 - 1, 6 - 2), 2.5
    exponent = -(d**2) / (2 * width**2)
    return Numbers(
        np.exp(exponent),
        "Divide the squared distance by 2w², and raise e to minus that.",
        {
            "A sign slipped: the exponent is negative, so K is at most 1.": np.exp(-exponent),
            "That is the exponent. Raise e to it.": exponent,
            "Square the distance.": np.exp(exponent / d),
            "Square the width.": np.exp(exponent * width),
            "Divide by 2w², not by w².": np.exp(2 * exponent),
        },
        within=0.007,  # e may be cut to 2.71
    )


def path_by_hand() -> Numbers:
    hook = np.array([[0, 0], [0, 4], [3, 8], [6, 4], [6, 0]])
    hops, across = np.linalg.norm(np.diff(hook, axis=0), axis=1), np.linalg.norm(hook[-1])
    around, cut = hops.sum(), hops[0] + across + hops[-1]
    return Numbers(
        [around, across],
        "Use only hops that are within reach, and add up their lengths.",
        {
            "With the longer reach, new hops are allowed. Look for them.": [around, around],
            "With the longer reach, one hop joins the first point to the last.": [around, cut],
            "A hop of 6 is beyond a reach of 5.5.": [across, across],
            "The hop from (0, 4) to (6, 4) is beyond a reach of 5.5.": [cut, across],
            "Those count the hops. Add up their lengths.": [len(hops), 1],
        },
        labels=["reach 5.5", "reach 6.5"],
    )


def reading_tsne() -> Choice:
    return Choice(
        "c",
        {
            "a": "Our loose group came out about as wide as the tight ones. Widths are not kept.",
            "b": "It may be so, but the picture cannot say. Long distances are not kept.",
            "c": "Keeping neighbors together is what the method tries to do.",
            "d": "That is true of a score plot. These axes are not components.",
        },
    )
