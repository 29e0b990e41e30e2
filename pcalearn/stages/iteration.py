"""Eigenvalues by repeating one small step.

Each method comes in two parts: the step, which is the idea, and a loop with the safeguards that
make it work on every symmetric matrix. The loops expect entries of size at most 1.
"""

import math

import numpy as np

from pcalearn.inputs import Array, require_size
from pcalearn.stages.directions import rotation, unit
from pcalearn.stages.orthogonality import without

ITERATION_LIMIT = 100  # rows; these loops are written to be read, and are slow on more
TOLERANCE = 4e-15  # what counts as zero, as a share of the size of the matrix


def power_step(A: Array, x: Array) -> Array:
    """Multiply by A, and go back to length 1."""
    return unit(A @ x)


def jacobi_step(A: Array, i: int, j: int) -> tuple[Array, Array]:
    """Turn axes i and j until A[i, j] is zero. Gives the new A and the 2 × 2 turn."""
    angle = math.atan2(2 * A[i, j], A[i, i] - A[j, j]) / 2
    turn = rotation(math.degrees(angle))
    A = A.astype(float)
    A[:, [i, j]] = A[:, [i, j]] @ turn
    A[[i, j], :] = turn.T @ A[[i, j], :]
    A[i, j] = A[j, i] = 0  # it is, but for rounding
    return A, turn


def qr_step(A: Array, shift: float = 0) -> tuple[Array, Array]:
    """Take the columns of A − shift·I, made orthonormal, as new axes Q. Gives the new A and Q."""
    Q, _ = np.linalg.qr(A - shift * np.eye(len(A)))
    return Q.T @ A @ Q, Q


def power_method(A: Array) -> tuple[Array, Array]:
    """The eigenpairs: find the top eigenvector, then search again at right angles to it."""
    require_size(A, ITERATION_LIMIT, "power")
    rng = np.random.default_rng(0)
    size = float(np.linalg.norm(A))
    space, vectors = np.eye(len(A)), []
    while space.size:
        start = unit(rng.normal(size=space.shape[1]))
        vectors.append(space @ top_eigenvector(space.T @ A @ space, start, size))
        space = without(vectors[-1], space)
    E = np.column_stack(vectors)
    return np.diag(E.T @ A @ E), E


def top_eigenvector(A: Array, x: Array, size: float) -> Array:
    """The eigenvector that power steps from x lead to. No eigenvalue may exceed ±size."""
    M = A + 2 * size * np.eye(len(A))  # the same eigenvectors, with positive eigenvalues
    for _ in range(100):
        if np.linalg.norm(A @ x - (x @ A @ x) * x) <= TOLERANCE * size:
            return x
        x = power_step(M, x)
        M = M @ M / np.sum(M * M)  # each round takes twice the steps, for close eigenvalues
    raise not_converged("power")


def jacobi_method(A: Array) -> tuple[Array, Array]:
    """The eigenpairs: keep turning two axes so that the largest entry off the diagonal is 0."""
    require_size(A, ITERATION_LIMIT, "jacobi")
    m = len(A)
    E, negligible = np.eye(m), TOLERANCE * np.linalg.norm(A) / m
    above_diagonal = np.triu(np.ones((m, m)), 1)
    for _ in range(20 * m**2):
        sizes = np.abs(A) * above_diagonal
        i, j = divmod(int(sizes.argmax()), m)
        if sizes[i, j] <= negligible:
            return np.diag(A), E
        A, turn = jacobi_step(A, i, j)
        E[:, [i, j]] = E[:, [i, j]] @ turn
    raise not_converged("jacobi")


def qr_method(A: Array) -> tuple[Array, Array]:
    """The eigenpairs: take QR steps until the last row holds just an eigenvalue, and drop it."""
    require_size(A, ITERATION_LIMIT, "qr")
    m = len(A)
    E, values, negligible = np.eye(m), np.empty(m), TOLERANCE * np.linalg.norm(A)
    for _ in range(50 * m):
        last = len(A) - 1
        if np.linalg.norm(A[last, :last]) > negligible:
            A, Q = qr_step(A, wilkinson_shift(A))
            E[:, : last + 1] = E[:, : last + 1] @ Q
        else:
            values[last], A = A[last, last], A[:last, :last]
            if last == 0:
                return values, E
    raise not_converged("qr")


def wilkinson_shift(A: Array) -> float:
    """A guess at the eigenvalue that the last row is heading for, from its largest 2 × 2 block."""
    i = np.abs(A[-1, :-1]).argmax()
    half_gap, link = (A[i, i] - A[-1, -1]) / 2, A[-1, i]
    root = math.copysign(math.hypot(half_gap, link), half_gap)
    return float(A[-1, -1] - link**2 / (half_gap + root))


def not_converged(method: str) -> ValueError:
    """The error for a method that ran out of steps."""
    return ValueError(f'The {method} method did not converge. Use eigenpairs(A, method="lapack").')
