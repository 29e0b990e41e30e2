"""A learner's numbers, and how exact their digits say that they are."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

import numpy as np

from pcalearn.inputs import LARGEST, Array
from pcalearn.tutor.typed import Typed, read_number, split_list


@dataclass(frozen=True)
class Answer:
    """Numbers, and how far each may lie from the truth and still be the truth, rounded."""

    values: Array
    allowance: Array

    def arranged(self, arrange: Callable[[Array], Array]) -> "Answer":
        return Answer(arrange(self.values), arrange(self.allowance))


def read_answer(answer: Any, shape: tuple[int, ...] = (), blanks: bool = False) -> list[Answer]:
    """Lists, arrays, fractions, SymPy or typed text. A comma in the text may give two readings.

    One piece of text may hold a whole list, of the `shape` expected. With `blanks`, empty cells
    and the missing half of a triangle count as zeros.
    """
    if str(getattr(answer, "dtype", "")) in ("float32", "float64"):
        values = np.asarray(answer, dtype=float)
        if values.size and np.all(np.abs(values) <= LARGEST):
            return [as_written(values)]
    cells = as_cells(answer, shape, blanks)
    meanings = [read_cell(cell, index, cells.size, blanks) for index, cell in np.ndenumerate(cells)]
    readings = dict.fromkeys(tuple(x[choice] for x in meanings) for choice in (0, -1))
    return [as_written(*np.transpose(x).reshape(2, *cells.shape)) for x in readings]


def as_cells(answer: Any, shape: tuple[int, ...], blanks: bool) -> Any:
    """An array of whatever was given for each entry."""
    if isinstance(answer, str):
        count = math.prod(shape)
        entries = split_list(answer, count) if count > 1 else []
        if entries:
            return np.array(entries, dtype=object).reshape(shape)
        answer = answer if read_number(answer) else split_list(answer) or answer
    answer = answer.tolist() if hasattr(answer, "tolist") else answer
    cells = np.array(answer, dtype=object)
    if cells.size == 0 or cells.ndim > 2:
        raise ValueError("The answer should be a number, a list of numbers, or a list of rows.")
    if not any(isinstance(cell, list | tuple | np.ndarray) for cell in cells.flat):
        return cells
    rows = [np.array(row, dtype=object).ravel().tolist() for row in cells]
    sizes = [len(row) for row in rows]
    if blanks and sizes == list(range(1, len(rows) + 1)):
        return np.array([row + [0] * (len(rows) - len(row)) for row in rows], dtype=object)
    for i, (cell, size) in enumerate(zip(cells, sizes)):
        if sizes.count(1) == len(sizes) - 1 and size > 1 and isinstance(cell, tuple):
            raise ValueError(
                f"Entry {i + 1} holds {size} things, and not one number. "
                "If a function returned them all, pick the one that you want."
            )
    odd = next((i for i, size in enumerate(sizes) if size != sizes[0]), None)
    found = f" Row 1 has {sizes[0]}, and row {odd + 1} has {sizes[odd]}." if odd else ""
    raise ValueError(f"The rows of the answer should be lists of the same length.{found}")


def read_cell(cell: Any, index: tuple[int, ...], size: int, blanks: bool) -> list[Typed]:
    """What one entry may mean."""
    place = f" at {entry_name(index)}" if size > 1 else ""
    if isinstance(cell, str | Decimal) and str(cell).strip():
        if not (found := read_number(str(cell))):
            raise ValueError(
                f"I cannot read the text {str(cell)!r:.60}{place}. "
                "Write it like 0.6, -3/5 or 1/sqrt(2)."
            )
        return found
    try:  # np.linalg.eig can give real numbers a complex type
        number = complex(math.nan if cell is None or isinstance(cell, str) else cell)
    except (TypeError, ValueError, OverflowError):
        raise ValueError(f"The answer has {cell!r:.60}{place}, which is not a number.") from None
    if math.isnan(number.real):
        if blanks:
            return [Typed(0)]
        raise ValueError(f"The answer has a missing value (NaN){place}.")
    if abs(number) > LARGEST:
        raise ValueError(f"The answer has an infinite or enormous value{place}.")
    if abs(number.imag) > 1e-12 * (1 + abs(number)):
        raise ValueError(f"The answer has a complex number{place}, and should be real.")
    return [Typed(number.real)]


def as_written(values: Array, typed_places: Any = math.inf) -> Answer:
    """The one rule for rounding. The book's number forms follow it too, in judging.js.

    Each entry counts as rounded at its own last digit, and to two significant digits at the
    least: 0.9 will not do for 0.93. But where all are rounded to one place, as in 2.9 and 0.1,
    it is enough that the largest has two digits.
    """
    digits, places = digits_shown(values)
    places = np.minimum(places, typed_places)
    size, largest = np.abs(values), np.abs(values).max()
    shared = min(places.min(), second_place(largest) if largest else 0.001, 1)
    step = np.maximum(np.minimum(places, second_place(size)), shared)
    is_single = digits.max() > 8 and largest < 1e38 and (values == values.astype("float32")).all()
    arithmetic = 1e-5 * largest if is_single else 1e-14 * largest + 1e-7 * size
    return Answer(values, np.asarray(step / 2 + arithmetic))


def second_place(size: Any) -> Any:
    """The place value of the second significant digit; 0 for a zero."""
    with np.errstate(divide="ignore"):
        return 10 ** (np.floor(np.log10(size) + 1e-12) - 1)


def digits_shown(values: Any) -> tuple[Any, Any]:
    """How many significant digits each number has, up to 12, and the place value of its last.

    >>> [x.tolist() for x in digits_shown([66.7, 200])]
    [[3, 1], [0.1, 100.0]]
    """
    finest = second_place(np.abs(values)) / 1e10
    whole = np.round(np.abs(values) / np.where(finest > 0, finest, 1))
    zeros = sum(whole % 10**power == 0 for power in range(1, 13))
    return 12 - zeros, np.where(finest > 0, finest * 10.0**zeros, np.inf)


def entry_name(index: tuple[int, ...]) -> str:
    """A place in an answer, counted from 1 as on paper.

    >>> entry_name((0, 1)), entry_name((2,))
    ('row 1, column 2', 'entry 3')
    """
    words = ["entry"] if len(index) == 1 else ["row", "column"]
    return ", ".join(f"{word} {i + 1}" for word, i in zip(words, index))


def describe_shape(values: Any) -> str:
    size, shape = np.size(values), np.shape(values)
    if size > 1 and len(shape) > 1:
        return f"a {' × '.join(map(str, shape))} matrix"
    return f"{size} numbers" if size > 1 else "one number"
