"""The groups that color the rows of a picture."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pcalearn.drawing.colors import GRAY, GROUP_COLORS, MOST_GROUPS, SHADES
from pcalearn.inputs import InputError

NOT_GIVEN = "(not given)"


class Groups(NamedTuple):
    """The groups of a picture's rows, with a name and a color for each."""

    title: str
    names: list[str]
    colors: Sequence[str]
    codes: NDArray[np.intp]  # for each row, the position of its group


def as_label(value: Any) -> str:
    """A value as the name of its group. A file's codes 1 and 2 arrive as floats."""
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def as_labels(column: Any) -> list[str]:
    """A pandas column as text, with "" for a gap."""
    gaps = column.isna().tolist()
    return ["" if is_gap else as_label(x) for x, is_gap in zip(column.tolist(), gaps)]


def matched(groups: Any, table: Any) -> Any:
    """A Series in the order of a DataFrame's rows. With no names in common, position decides."""
    if not (hasattr(groups, "iloc") and hasattr(table, "iloc")):
        return groups
    is_there = table.index.isin(groups.index)
    if groups.index.equals(table.index) or not is_there.any():
        return groups
    if is_there.all() and groups.index.is_unique:
        return groups.loc[table.index]
    fault = "repeats a row's name" if is_there.all() else f"has no row {table.index[~is_there][0]}"
    raise InputError(
        f"A Series of colors is matched to the rows by its index, and this one {fault}. "
        "If it is in the order of the rows already, pass its .to_numpy()."
    )


def makes_good_groups(cells: Sequence[str]) -> bool:
    """Has a column two values or more, few enough for a color each, and some of them repeated?"""
    return 2 <= len(set(cells)) <= min(MOST_GROUPS, len(cells) - 1)


def too_many_groups(count: int) -> InputError:
    """The error for more groups than there are colors."""
    return InputError(
        f"There are {count:,} groups, and colors can tell only {MOST_GROUPS} apart. "
        "Color by another column, or merge the small groups."
    )


def groups_of(title: str, cells: Sequence[str]) -> Groups:
    """A group for each value. Numbers that have too many are cut into ranges of equal counts.

    >>> groups_of("sex", ["m", "", "f"]).names, groups_of("age", [*map(str, range(11))]).names[0]
    (['f', 'm', '(not given)'], '0 to under 2')
    """
    # A gap comes last, and whole numbers are in the order of their size.
    values = sorted(set(cells), key=lambda cell: (not cell, len(cell) * cell.isdigit(), cell))
    if len(values) <= MOST_GROUPS:
        codes = np.array([values.index(cell) for cell in cells])
        return Groups(title, [value or NOT_GIVEN for value in values], GROUP_COLORS, codes)
    try:
        numbers = np.array([cell or "nan" for cell in cells], dtype=float)
    except ValueError:
        raise too_many_groups(len(values)) from None
    is_given = np.isfinite(numbers)
    shares = np.linspace(0, 1, len(SHADES) + 1)
    *starts, _ = np.unique(np.quantile(numbers[is_given], shares, method="lower"))
    names = [f"{a:.12g} to under {b:.12g}" for a, b in pairwise(starts)]
    names.append(f"{starts[-1]:.12g} or more")
    codes = np.where(is_given, np.searchsorted(starts, numbers, side="right") - 1, len(names))
    colors = [*SHADES[: len(names)], GRAY]
    return Groups(title, names if is_given.all() else [*names, NOT_GIVEN], colors, codes)
