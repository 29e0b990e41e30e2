"""Numbers as people write them: 1,234.5 or 1.234,5 or 12 cm, and the spellings of "missing"."""

import math
import re
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

MISSING = {"", "-", "--", "–", "—", ".", "?", "na", "n/a", "n.a.", "#n/a", "#na", "<na>", "nan"}
MISSING |= {"null", "none", "missing", "k.a.", "#nv"}
# Any short unit with a symbol in it is one: %, °C, and the ¡C that a Mac's °C turns into.
UNIT = re.compile(
    r"|[µmck]?[mg]|m?[lLs]|h|min|lbs?|ft|in|Hz|pp[mb]|USD|EUR|GBP|CHF|Rs\.?"
    r"|[^\w\s]\w?|\w{1,4}/\w{1,3}"
)
AMOUNT = re.compile(
    r"(?P<sign>[-+−–]?)(?P<money>[$€£¥₹]|USD|EUR|GBP|CHF|Rs\.?|) ?"
    r"(?P<digits>-?[\d.,](?:[\d.,'’\s]*\d)?\.?(?:[eE][-+]?\d+)?)"
    r"\s*(?P<unit>(?:[^\W\d_]|[%‰$€£¥°\xa1])[^\d,;]{0,11}[23]?)?"
)


def numeral(decimal: str, thousands: str) -> re.Pattern[str]:
    whole = rf"[1-9]\d{{0,2}}(?:[{thousands}\s'’]\d{{3}})+|\d+"
    return re.compile(rf"-?(?:(?:{whole})(?:[{decimal}]\d*)?|[{decimal}]\d+)(?:[eE][-+]?\d+)?")


NUMERALS = {".": numeral(".", ","), ",": numeral(",", ".")}


class Amount(NamedTuple):
    """A cell's value under each decimal mark that it can be read with, and its unit."""

    values: dict[str, float]
    unit: str = ""

    @property
    def is_number(self) -> bool:
        """3 cm is a number, but 3B may be the name of a class."""
        return bool(self.values) and UNIT.fullmatch(self.unit) is not None


@lru_cache(maxsize=50_000)
def amount(cell: str) -> Amount:
    parts = AMOUNT.fullmatch(cell)
    if not parts:
        return Amount({})
    digits, sign = parts["digits"], 1 if parts["sign"] in ("", "+") else -1
    values = {
        mark: sign * float(re.sub(rf"[^-+\deE{mark}]", "", digits).replace(",", "."))
        for mark, form in NUMERALS.items()
        if form.fullmatch(digits)
    }
    if not all(map(math.isfinite, values.values())):
        return Amount({})  # 12E456 is a name
    return Amount(values, parts["money"] + (parts["unit"] or ""))


def are_years(numbers: NDArray[np.float64]) -> bool:
    return bool(np.all(abs(numbers - 1950) <= 150))


def plain_numbers(cells: NDArray[Any]) -> tuple[NDArray[np.float64], NDArray[np.bool]]:
    """The value of each cell like -12.5 (NaN for the others), and whether it has a point.

    Calling `float` on every cell would take most of the time, so this reads the first character
    of all the cells at once, then the second. Up to 15 digits, the result is the same.
    """
    lengths = np.strings.str_len(cells)
    width = int(np.clip(lengths.max(), 1, 20))
    try:
        codes = cells.astype(f"S{width}").view(np.uint8)
    except UnicodeEncodeError:  # beyond ASCII, a character needs four bytes
        codes = cells.astype(f"U{width}").view(np.uint32)
    characters = codes.reshape(-1, width).T.copy()
    whole = np.zeros(len(cells), np.int64)
    digits, points, decimals = np.zeros((3, len(cells)), np.int8)
    for character in characters:
        digit = character - ord("0")
        is_digit = digit < 10
        whole += is_digit * (9 * whole + digit)
        digits += is_digit
        decimals += is_digit & (points > 0)
        points += character == ord(".")
    is_negative = characters[0] == ord("-")
    is_plain = (is_negative + digits + points == lengths) & (points < 2) & (digits > 0)
    values = np.where(is_negative, -whole, whole) / (10.0 ** np.arange(21))[decimals]
    return np.where(is_plain & (digits < 19), values, np.nan), points > 0
