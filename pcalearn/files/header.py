"""Whether the first row names the columns, even if it holds years or wavelengths."""

from collections.abc import Callable

import numpy as np

from pcalearn.files.grid import TOP, Grid, Mask
from pcalearn.files.numerals import amount, are_years
from pcalearn.files.roles import names_rows


class FirstRow:
    """The numbers in the first row, beside the numbers below them."""

    def __init__(self, grid: Grid, over: Mask) -> None:
        first, rest = grid[0, :], grid[1:TOP, :]
        self.corner, self.side = first.text[0], rest[:, 0]
        self.has_labels = not over[0] and self.side.is_word.mean() > 0.5
        self.numbers, self.m = first.values[over], int(over.sum())
        self.below = np.ma.masked_array(rest.values, ~rest.is_number)[:, over]
        self.first_column = grid.text[:4, over.argmax()]
        steps = np.diff(self.numbers)
        self.in_order = self.m > 1 and (all(steps > 0) or all(steps < 0))
        self.is_even = self.in_order and self.m > 2 and np.allclose(steps, steps[0])
        self.is_whole = not any(self.numbers % 1)
        self.is_years = self.in_order and self.is_whole and are_years(self.numbers)

    def is_far(self) -> bool:
        low, high = self.below.min(axis=0), self.below.max(axis=0)
        spread = high - low + (1e-9 if np.any(self.below % 1) else 1)
        distance = np.maximum(self.numbers - high, low - self.numbers) / spread
        return self.m > 2 and len(self.below) > 1 and bool(np.median(distance.filled(0)) > 3)

    def is_a_scale(self) -> bool:
        """In order like 0, 6, 12, 24. It takes a long run to rule out chance, or a heading."""
        if not self.in_order:
            return False
        is_round = self.is_even or np.mean(self.numbers % 1 == 0) > 0.5
        if self.has_labels:
            is_odd = self.corner.islower() != self.side.text[0].islower()  # gene, over A and B
            return is_odd or self.is_even or (is_round and self.m > 3)
        steps = np.diff(self.below)
        others_in_order = ((steps > 0).all(axis=1) | (steps < 0).all(axis=1)).mean()
        return is_round and self.m >= (4 if self.is_even else 7) and bool(others_in_order < 0.2)

    def has_own_unit(self) -> bool:
        """As 5% has over 0.3."""
        first, *below = (amount(cell).unit for cell in self.first_column)
        return first not in ("", *below)


# Signs that numbers are names, each with its weight.
SIGNS: list[tuple[int, Callable[[FirstRow], object]]] = [
    (2, lambda row: names_rows(row.corner) and row.corner not in row.side.text),  # sample, 450
    (2, FirstRow.has_own_unit),
    (1, lambda row: not row.corner and (row.has_labels or all(np.diff(row.side.values) > 0))),
    (1, lambda row: row.is_years),
    (1, lambda row: row.is_years and (abs(row.below - 1950) > 250).mean() > 0.5),
    (1, lambda row: row.in_order and row.is_whole and (row.below % 1 > 0).mean() > 0.8),
    (1, FirstRow.is_far),
    (1, FirstRow.is_a_scale),
]


def starts_with_names(grid: Grid) -> bool | None:
    """Words over numbers are names. With numbers there, one sign leaves it open (None)."""
    first, numeric = grid[0, :], grid.numeric_columns
    words = int((first.is_word & numeric).sum())
    over = first.is_number & numeric & grid[1:TOP, :].is_number.any(axis=0)
    if not over.any():
        return bool(words or (first.is_word.any() and not numeric.any()))
    row = FirstRow(grid, over)
    weight = min(words, 2) + sum(weight for weight, sign in SIGNS if sign(row))
    if np.array_equal(row.numbers, range(row.m)) and (weight or row.m > 2):
        weight += not row.is_a_scale()  # pandas calls its columns 0, 1, 2; count that only once
    if weight >= 2 and (row.in_order or words >= row.m):
        return True
    return None if weight else False
