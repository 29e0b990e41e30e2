"""Keep a learner's whole numbers from overflowing.

In the page, NumPy keeps them in 32 bits, so np.array([50000]) ** 2 comes out negative. Where a
learner names no size, they get 64 bits, as on their own computer. Any other call is left alone.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

# Like the ufuncs, these would overflow before their result could be widened.
SUMS_AND_PRODUCTS = {"sum", "prod", "cumsum", "cumprod", "trace", "dot", "inner", "outer"}


def is_whole(value: Any) -> bool:
    """Return whether this is one of Python's own whole numbers, or a list of nothing else."""
    if isinstance(value, list | tuple):
        return all(map(is_whole, value))
    return isinstance(value, int | range)


def widened(value: Any) -> Any:
    """Return the value in 64 bits if it has NumPy's default integer type, or else as it is."""
    is_default = isinstance(value, np.ndarray | np.generic) and value.dtype == np.int_
    return value.astype(np.int64) if is_default else value


def with_wide_integers(function: Any) -> Callable[..., Any]:
    """Return what to call in place of `function`: itself, unless it is NumPy's."""
    owner = getattr(function, "__self__", None)
    is_array_method = isinstance(owner, np.ndarray | np.generic)
    is_ufunc = isinstance(function, np.ufunc) or isinstance(owner, np.ufunc)
    is_in_numpy = str(getattr(function, "__module__", "")).partition(".")[0] == "numpy"
    if isinstance(function, type) or not (is_array_method or is_ufunc or is_in_numpy):
        return function

    def call(*arguments: Any, **options: Any) -> Any:
        values = [np.int64 if x is int else x for x in arguments]  # as in astype(int)
        options = {name: np.int64 if x is int else x for name, x in options.items()}
        if is_array_method or not is_whole([*values, *options.values()]):
            return function(*values, **options)  # an array or a dtype decides the type
        if values and (is_ufunc or getattr(function, "__name__", "") in SUMS_AND_PRODUCTS):
            values[0] = widened(np.asarray(values[0]))
        return widened(function(*values, **options))

    return call
