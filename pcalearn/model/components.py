"""How many components to keep, and whether the last of them can be trusted."""

from pcalearn.inputs import Advice, Array, InputError, as_count
from pcalearn.stages.selection import choose_k

# Forming C leaves an error of about 1e-15 of the largest eigenvalue in every eigenvalue.
# One below this share of the largest would keep fewer than ten good digits.
SMALLEST_TRUSTED = 1e-5


def how_many(eigenvalues: Array, k: int | None, keep: float | None) -> int:
    """The number of components asked for, by count or by share. By default, all."""
    if k is not None and keep is not None:
        raise InputError(
            "Give k (a number of components) or keep (a share of the variance), not both."
        )
    if k is None:
        return len(eigenvalues) if keep is None else choose_k(eigenvalues, keep)
    if isinstance(k, float) and 0 < k < 1:
        raise InputError(
            "k counts components.", Advice(" For a share of the variance, write {}.", "keep", k)
        )
    if as_count(k, "k") > len(eigenvalues):
        raise InputError(
            f"k is {k}, but it must be between 1 and {len(eigenvalues)}: there cannot be more "
            "components than columns that vary, or than rows minus one."
        )
    return int(k)


def is_tiny(eigenvalues: Array, k: int) -> bool:
    """Is the k-th eigenvalue so small that rounding in C has spoiled its digits?"""
    return eigenvalues[k - 1] < SMALLEST_TRUSTED * eigenvalues[0]
