"""Turn what a learner passes in into float64 arrays, or say what is wrong with it."""

import json
from collections.abc import Callable, Collection, Iterable, Sequence
from decimal import Decimal
from numbers import Integral, Real
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
Mask = NDArray[np.bool]

# Variance squares the data, and float64 holds only about 1e-308 to 1e308.
LARGEST, SMALLEST_SPREAD = 1e140, 1e-140


class Advice(NamedTuple):
    """Words that suggest an option. Python, the command and the page each spell it their way."""

    words: str  # with {} where the option goes
    option: str
    value: Any
    in_python: str = ""  # only where that is not option=value


Spelling = Callable[[Advice], str]  # gives "" for an option that is not on offer


def as_argument(advice: Advice) -> str:
    """The option as it is written in a call, with any text in double quotes."""
    is_bool = isinstance(advice.value, bool)
    value = advice.value if is_bool else json.dumps(advice.value, ensure_ascii=False)
    return advice.in_python or f"{advice.option}={value}"


def worded(parts: Iterable[str | Advice], spell: Spelling = as_argument) -> str:
    """A message in one piece. Advice whose option has no spelling is left out.

    >>> parts = ["Fill the gaps", Advice(", or pass {}", "missing", "drop"), "."]
    >>> worded(parts), worded(parts, spell=lambda advice: "")
    ('Fill the gaps, or pass missing="drop".', 'Fill the gaps.')
    """
    message = ""
    for part in parts:
        if isinstance(part, str):
            message += part
        elif option := spell(part):
            message += part.words.replace("{}", option)
    return message


class InputError(ValueError):
    """Bad input, as opposed to a bug. Its `args` are the parts of a message, for `worded`."""

    def __str__(self) -> str:
        return worded(self.args)


def listing(items: Sequence[Any], most: int = 15, write: Callable[[Any], str] = repr) -> str:
    """The items with commas between them, cut short if nobody would read so many."""
    more = f" and {len(items) - most:,} more" if len(items) > most else ""
    return ", ".join(map(write, items[:most])) + more


def column_name(values: Any, j: Any) -> str:
    """Column j in words: by its name if it has one, and otherwise by its position."""
    if hasattr(values, "columns"):
        return f"column {str(values.columns[j])!r}"
    return f"column {j} (counting from 0)"


def cell_name(values: Any, index: tuple[int, ...]) -> str:
    """The place of one entry in words, by the names of its row and column if they have any."""
    if len(index) != 2:
        return f"position {', '.join(map(str, index or [0]))} (counting from 0)"
    if not hasattr(values, "columns"):
        return f"row {index[0]}, {column_name(values, index[1])}"
    row = values.index[index[0]]
    counting = " (rows count from 0)" if row == index[0] else ""
    return f"row {row}, {column_name(values, index[1])}{counting}"


def is_real(values: NDArray[Any]) -> bool:
    """Are these complex numbers real but for rounding, as those from np.linalg.eig can be?"""
    largest = np.abs(values).max(initial=0, where=np.isfinite(values))
    return bool(np.all(np.abs(values.imag) <= 1e-12 * largest))  # rounding leaves about 1e-16


def as_floats(values: Any, name: str) -> Array:
    """The values as an array of float64, with NaN for each gap. Errors call them by this name."""
    if np.ma.isMaskedArray(values):
        values = np.where(np.ma.getmaskarray(values), np.nan, values)
    for j, dtype in enumerate(getattr(values, "dtypes", []) if hasattr(values, "columns") else []):
        if dtype == "category":
            raise InputError(f"{name} has labels in {column_name(values, j)}. Leave it out.")
    try:
        array = np.asarray(values)
    except ValueError:
        sizes = [np.asarray(row, dtype=object).size for row in values]
        odd = next((i for i, size in enumerate(sizes) if size != sizes[0]), None)
        found = f": row 0 has length {sizes[0]}, row {odd} has {sizes[odd]}" if odd else ""
        raise InputError(f"{name} must have rows of the same length{found}.") from None
    if array.dtype.kind == "c" and is_real(array):
        array = array.real
    if array.dtype.kind not in "biuf":  # the kinds for bool, int, unsigned int and float
        for index, cell in np.ndenumerate(np.asarray(values, dtype=object)):
            if cell is not None and not isinstance(cell, Real | Decimal):
                kind = "the complex number " if isinstance(cell, complex) else ""
                kind = "the text " if isinstance(cell, str) else kind
                place = f" at {cell_name(values, index)}" if index else ""
                raise InputError(
                    f"{name} must hold real numbers, but has {kind}{cell!r:.60}{place}. "
                    "Put a number there, or leave that column out."
                )
    return array.astype(np.float64, copy=False)


def as_numbers(values: ArrayLike, name: str, largest: float = LARGEST) -> Array:
    """The values as an array of float64, which is not empty and has no gap or huge number."""
    array = as_floats(values, name)
    if array.size == 0:
        raise InputError(f"{name} is empty. Pass some numbers, such as [[1, 2], [3, 5]].")
    usable = np.abs(array) <= largest
    if not usable.all():
        index = np.unravel_index(usable.argmin(), array.shape)
        place = cell_name(values, tuple(map(int, index)))
        if np.isnan(array[index]):
            raise InputError(f"{name} has a missing value (NaN) at {place}. Fill it or drop it.")
        if np.isinf(array[index]):
            raise InputError(f"{name} has an infinite value at {place}. Correct it or drop it.")
        raise InputError(
            f"{name} has {array[index]:g} at {place}, which is too large to square. "
            "Use a larger unit."
        )
    return array


def as_number(value: ArrayLike, name: str) -> float:
    """The value as one float."""
    array = as_numbers(value, name)
    if array.size != 1:
        raise InputError(f"{name} must be one number, but there are {array.size}.")
    return array.item()


def as_matrix(values: ArrayLike, name: str, largest: float = LARGEST) -> Array:
    """The values as a two-dimensional array of float64."""
    array = as_numbers(values, name, largest)
    if array.ndim != 2:
        raise InputError(
            f"{name} must be two-dimensional, with rows and columns, but its shape is "
            f"{array.shape}. Write one list for each row, such as [[1, 2], [3, 5]], "
            "or [[1], [3]] for a single column."
        )
    return array


def as_table(values: ArrayLike, name: str = "X") -> Array:
    """The values as a matrix of two rows or more, so that their spread can be measured."""
    X = as_matrix(values, name)
    if len(X) < 2:
        raise InputError(
            f"{name} has only one row, and it takes at least two rows to measure spread. "
            "Give each observation a row of its own."
        )
    for j, spread in enumerate(np.ptp(X, axis=0)):
        if 0 < spread < SMALLEST_SPREAD:
            raise InputError(
                f"{name} varies by only {spread:g} in {column_name(values, j)}, which is too small "
                "to square. Use a smaller unit."
            )
    return X


def rounding_noise(values: Any) -> Array:
    """How much rounding alone can make each column vary, as a share of its size.

    That is the last tenth of the digits that its type holds: 8e-15 for float64.
    """
    types = values.dtypes if hasattr(values, "dtypes") else [np.asarray(values).dtype]
    precisions = [np.float32 if str(x).lower() == "float32" else np.float64 for x in types]
    return np.array([np.finfo(x).eps for x in precisions], dtype=float) ** 0.9


def varies(X: Array, noise: Array) -> Mask:
    """Which columns vary by more than rounding? Shares that add up to 1 seldom do so exactly."""
    return np.ptp(X, axis=0) > noise * np.abs(X[0])


def require_variation(is_varying: Mask) -> None:
    """Refuse a table whose columns are all constant."""
    if not is_varying.any():
        raise InputError(
            "The data has no variation: every column is constant, so all the rows are the "
            "same point and there is no direction to find."
        )


def varying_columns(values: ArrayLike) -> Array:
    """The values as a table, without its constant columns."""
    X = as_table(values)
    is_varying = varies(X, rounding_noise(values))
    require_variation(is_varying)
    return X[:, is_varying]


def as_varying_table(values: ArrayLike) -> Array:
    """The values as a table, which is refused if any column is constant."""
    X = as_table(values)
    is_varying = varies(X, rounding_noise(values))
    if not is_varying.all():
        j = is_varying.argmin()
        raise InputError(
            f"In X, {column_name(values, j)} is constant: every value is {X[0, j]:g}, so there "
            "is no standard deviation to divide by. Leave that column out."
        )
    return X


def as_direction(values: ArrayLike) -> Array:
    """The values as a vector that is not all zeros."""
    u = np.atleast_1d(as_numbers(values, "direction", largest=1e300).squeeze())
    if u.ndim != 1 or not u.any():
        raise InputError("A direction is one list of numbers, not all zero, such as [4, 3].")
    return u


def as_square(values: ArrayLike, name: str = "A") -> Array:
    """The values as a matrix with as many rows as columns."""
    A = as_matrix(values, name, largest=1e300)
    if A.shape[0] != A.shape[1]:
        raise InputError(
            f"{name} must be square, but it is {A.shape[0]} × {A.shape[1]}. "
            "If this is your data, pass covariance(X) or correlation(X) instead."
        )
    return A


def as_symmetric(values: ArrayLike, name: str = "A") -> Array:
    """The values as a matrix that equals its transpose. Only rounding error is evened out."""
    A = as_square(values, name)
    # Hold each pair against its own variables, or a slip could hide beside a huge variance.
    sizes = np.sqrt(np.abs(A).max(axis=0))
    largest = np.abs(A).max()
    gap = np.abs(A - A.T) - np.clip(1e-3 * np.outer(sizes, sizes), 1e-14 * largest, 1e-10 * largest)
    if gap.max() > 0:
        i, j = divmod(int(gap.argmax()), len(A))
        raise InputError(
            f"{name} is not symmetric: entry [{i}, {j}] is {A[i, j]} but [{j}, {i}] is {A[j, i]}. "
            "A covariance matrix is always symmetric, so check those two entries. "
            "For other matrices, use np.linalg.eig."
        )
    return (A + A.T) / 2


def as_variances(values: ArrayLike) -> Array:
    """The values as the eigenvalues of a covariance matrix: none negative, and not all zero."""
    variances = as_numbers(values, "eigenvalues", largest=1e300)
    if variances.ndim != 1:
        raise InputError(
            f"eigenvalues must be a flat list such as [54, 4], but its shape is {variances.shape}. "
            "For a matrix C, pass eigenpairs(C).values."
        )
    if variances.min() < -1e-10 * variances.max():
        raise InputError(
            f"The eigenvalue {variances.min():g} is negative, and a variance cannot be. "
            "Check that these come from a covariance or correlation matrix."
        )
    if not variances.any():
        raise InputError("Every eigenvalue is zero: the data has no variation to share out.")
    return np.maximum(variances, 0)


def as_count(value: object, name: str) -> int:
    """The value as a whole number, 1 or more."""
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < 1:
        raise InputError(f"{name} must be a whole number, 1 or more, but it is {value!r}.")
    return int(value)


def as_share(keep: object) -> float:
    """The value as a share of the variance, above 0 and at most 1."""
    if isinstance(keep, bool) or not isinstance(keep, Real) or not 0 < float(keep) <= 1:
        raise InputError(
            f"keep must be a share above 0 and at most 1, but it is {keep!r}.",
            Advice(" For 95%, write {}.", "keep", 0.95),
        )
    return float(keep)


def require_one_of(choices: Collection[str], choice: object, what: str) -> None:
    """Refuse a name that is not on offer."""
    if not isinstance(choice, str) or choice not in choices:
        raise InputError(f"There is no {what} {choice!r}. Choose from {', '.join(choices)}.")


def require_size(A: Array, limit: int, method: str) -> None:
    """Refuse a matrix that a teaching method would take too long over."""
    if len(A) > limit:
        raise InputError(
            f"The {method} method takes matrices up to {limit} × {limit}, and this one is "
            f'{len(A)} × {len(A)}. Use eigenpairs(A, method="lapack").'
        )


def require_match(found: int, needed: int, what: str, per: str) -> None:
    """Refuse two shapes that do not fit together."""
    if found != needed:
        raise InputError(
            f"The shapes do not match: the number of {what} is {found}, but it must be {needed}, "
            f"one for each {per}."
        )
