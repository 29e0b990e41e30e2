"""Eigenvalues as the roots of the characteristic polynomial.

The roots of a polynomial are very sensitive to rounding in its coefficients, so everything up
to the roots is done in Python's whole numbers, which never round.
"""

import math
from fractions import Fraction
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from pcalearn.inputs import Array, as_square, require_size
from pcalearn.stages.orthogonality import without

POLYNOMIAL_LIMIT = 30  # rows; beyond that, the whole numbers grow too long to be quick


def characteristic_polynomial(A: ArrayLike) -> list[Fraction]:
    """The exact coefficients of det(λI − A), highest power first.

    A is any square matrix up to 30 × 30. An entry 0.1 counts as exactly 1/10.

    >>> print(*characteristic_polynomial([[36, 24], [24, 22]]))
    1 -58 216
    """
    require_size(as_square(A), POLYNOMIAL_LIMIT, "polynomial")
    entries = 1 * np.asarray(A).real  # True becomes 1, and 2+0j becomes 2
    exact = [[Fraction(str(entry)) for entry in row] for row in entries]
    scale = math.lcm(*(entry.denominator for row in exact for entry in row))
    whole = [[int(entry * scale) for entry in row] for row in exact]
    return [Fraction(c, scale**k) for k, c in enumerate(faddeev_leverrier(whole))]


def faddeev_leverrier(whole: list[list[int]]) -> list[int]:
    """The characteristic polynomial of a matrix of whole numbers, one trace at a time."""
    A = np.array(whole, dtype=object)
    identity = np.eye(len(A), dtype=object)
    M, coefficients = 0 * identity, [1]
    for k in range(1, len(A) + 1):
        M = A @ (M + coefficients[-1] * identity)
        coefficients.append(-M.trace() // k)  # always divides exactly
    return coefficients


def count_roots_above(x: int, coefficients: list[int]) -> int:
    """How many roots are greater than x? All the roots must be real.

    >>> count_roots_above(10, [1, -58, 216])
    1
    """
    # Slide the graph left by x, so that the roots above x become the positive roots.
    shifted = list(coefficients)
    for end in range(len(shifted), 1, -1):
        for i in range(1, end):
            shifted[i] += x * shifted[i - 1]
    # Descartes' rule: there is one positive root for each change of sign.
    signs = [c > 0 for c in shifted if c != 0]
    return sum(left != right for left, right in pairwise(signs))


def bisect_root(rank: int, coefficients: list[int], bound: int) -> int:
    """The root between −bound and bound with `rank` roots above it, rounded up.

    >>> [bisect_root(rank, [1, -58, 216], bound=100) for rank in (0, 1)]
    [54, 4]
    """
    low, high = -bound, bound
    while high - low > 1:
        middle = (low + high) // 2
        if count_roots_above(middle, coefficients) > rank:
            low = middle
        else:
            high = middle
    return high


def null_vector(M: Array, space: Array) -> Array:
    """A unit vector x in the space with M @ x = 0: each row of M rules out one direction."""
    while space.shape[1] > 1:
        clearest_row = M[np.linalg.norm(M @ space, axis=1).argmax()]
        space = without(clearest_row, space)
    return space[:, 0]


def polynomial_method(A: Array) -> tuple[Array, Array]:
    """The roots of det(λI − A), and a solution of (A − λI)x = 0 for each. Entries are at most 1."""
    require_size(A, POLYNOMIAL_LIMIT, "polynomial")
    m = len(A)
    scale = 2**120  # so large that rounding to whole numbers loses nothing that matters
    coefficients = faddeev_leverrier([[int(entry * scale) for entry in row] for row in A.tolist()])
    values = [bisect_root(rank, coefficients, (m + 1) * scale) / scale for rank in range(m)]
    space, vectors = np.eye(m), []
    for value in values:
        vectors.append(null_vector(A - value * np.eye(m), space))
        space = without(vectors[-1], space)  # or a repeated root would repeat its vector
    return np.array(values), np.column_stack(vectors)
