"""Numbers as people write them: 1,234.5 or 1.234,5 or 12 cm, and the spellings of "missing"."""

import math
import re
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

MISSING = {"", "-", "--", "–", "—", ".", "?", "na", "n/a", "n.a.", "#n/a", "#na", "<na>", "nan"}
MISSING |= {"null", "none", "missing", "k.a.", "#nv"}
UNCALCULATED = "(never calculated)"  # stands for a workbook's formula that has no value
MONEY = re.compile(r"(?:[A-Z]{1,2}(?=\$))?[$¢-¥฿₠-⃀]|USD|EUR|GBP|CHF|Rs\.?")
# ¡C is what a Mac's °C turns into.
UNIT = re.compile(
    rf"[µmck]?[mg]|m?[lLs]|h|min|lb|ft|in|Hz|pp[mb]|[%‰°¡]\w?|\w{{1,4}}/\w{{1,3}}|{MONEY.pattern}"
)
AMOUNT = re.compile(
    r"(?P<prefix>[^\d<>≤≥~≈]{0,20}?)"  # <0.5 is a bound, not an amount
    r"(?P<digits>(?:(?<!\w)[.,])?\d(?:[\d.,'’\s]*\d)?\.?(?:[eE][-+]?\d+)?)"
    r"(?P<suffix>[^\d,;]{0,20}(?:(?<=[^\W\d_])[23])?)"  # as in m2
)
SIGN = re.compile(r"^[-+−–]|[-+−–]$")  # on either side of a currency
PLURAL = re.compile(r"(?<=[a-z]{2})s$")
CLOCK = re.compile(r"\d+(:[0-5]\d){1,2}([.,]\d+)?")
TIME = "time"  # the unit of a cell such as 3:20
CACHED = 512  # cells that repeat, such as ratings, are few


def numeral(decimal: str, thousands: str) -> re.Pattern[str]:
    """The pattern of a number with these marks. Digits go in threes, India's twos, or no groups."""
    gap = rf"[{thousands}\s'’]"
    whole = rf"[1-9]\d{{0,2}}(?:{gap}\d{{3}})+|[1-9]\d?(?:,\d\d)+{thousands}\d{{3}}|\d+"
    return re.compile(rf"(?:(?:{whole})(?:[{decimal}]\d*)?|[{decimal}]\d+)(?:[eE][-+]?\d+)?")


NUMERALS = {".": numeral(".", ","), ",": numeral(",", r"\.")}
NOT_A_DIGIT = {mark: re.compile(rf"[^-+\deE{mark}]") for mark in NUMERALS}


class Amount(NamedTuple):
    """A cell's value under each decimal mark that it can be read with, and what surrounds it."""

    values: dict[str, float]
    prefix: str = ""
    suffix: str = ""

    @property
    def unit(self) -> str:
        return self.prefix + self.suffix

    @property
    def draft_value(self) -> float:
        """Its value until the decimal mark is known, which takes 1,500 for one and a half."""
        return min(self.values.values(), key=abs)

    @property
    def is_number(self) -> bool:
        """Is it bare, or in a known unit? 3B may be the name of a class, and S3 of a sample."""
        knows_prefix = not self.prefix or MONEY.fullmatch(self.prefix)
        knows_suffix = not self.suffix or UNIT.fullmatch(self.suffix)
        return bool(self.values and knows_prefix and knows_suffix)


@lru_cache(maxsize=CACHED)
def amount(cell: str) -> Amount:
    """The one number in a cell. With none or several, it has no values.

    >>> amount("$(0.63)"), amount("3:20").values["."]
    (Amount(values={'.': -0.63}, prefix='$', suffix=''), 200.0)
    """
    if CLOCK.fullmatch(cell):
        parts = reversed(cell.replace(",", ".").split(":"))
        total = sum(float(part) * 60**place for place, part in enumerate(parts))
        return Amount(dict.fromkeys(NUMERALS, total), suffix=TIME)
    if cell.endswith("-") and MONEY.fullmatch(money := cell[:-1].strip()):  # an accountant's zero
        return Amount(dict.fromkeys(NUMERALS, 0.0), money)
    found = AMOUNT.fullmatch(cell)
    if not found:
        return Amount({})
    prefix, digits, suffix = (part.strip() for part in found.groups())
    is_negative = any(sign != "+" for sign in SIGN.findall(prefix))
    prefix = SIGN.sub("", prefix, count=1).strip()
    if "(" in prefix and suffix.endswith(")") and (MONEY.search(cell) or "%" in suffix):
        prefix, suffix, is_negative = prefix.replace("(", "").strip(), suffix[:-1], True
    sizes = {
        mark: float(NOT_A_DIGIT[mark].sub("", digits).replace(",", "."))
        for mark, form in NUMERALS.items()
        if form.fullmatch(digits)
    }
    if not all(map(math.isfinite, sizes.values())):
        return Amount({})  # 12E456 is a name
    values = {mark: -size if is_negative else size for mark, size in sizes.items()}
    return Amount(values, prefix, PLURAL.sub("", suffix))


def are_years(numbers: NDArray[np.float64]) -> bool:
    return bool(np.all((numbers >= 1800) & (numbers <= 2100)))


def plain_numbers(
    codes: NDArray[np.uint8], starts: NDArray[Any], lengths: NDArray[Any]
) -> tuple[NDArray[np.float64], NDArray[np.bool], NDArray[np.bool]]:
    """The value of each cell like -12.5 or 1,5, which cells have a point, and which a comma.

    Any other cell gets NaN. Calling `float` on every cell would take most of the time, so this
    reads the first character of all the cells at once, then the second, and so on. Up to 15
    digits, the result is the same.
    """
    places = starts.astype(np.intp)
    first = codes.take(places)
    longest = (lengths * (first <= ord("9"))).max()  # a name may be longer, but is no number
    width = min(int(longest), 20)  # an int64 holds 18 digits, beside a sign and a mark
    sizes = np.minimum(lengths, width + 1).astype(np.uint8)
    whole: NDArray[Any] = np.zeros(len(starts), np.int64 if width > 9 else np.int32)
    digits, points, commas, decimals = np.zeros((4, len(starts)), np.uint8)
    for position in range(width):
        character = codes[position:].take(places, mode="clip") * (position < sizes)
        digit = character - ord("0")
        is_digit = digit < 10
        whole *= 1 + is_digit * np.uint8(9)
        whole += is_digit * digit
        digits += is_digit
        decimals += is_digit & (points + commas > 0)
        points += character == ord(".")
        commas += character == ord(",")
    is_negative = first == ord("-")
    is_plain = (is_negative + digits + points + commas == sizes) & (digits > 0) & (digits < 19)
    is_plain &= (points + commas < 2) & (commas <= decimals)  # "2," is from a list
    values = np.where(is_negative, -whole, whole) / (10.0 ** np.arange(21)).take(decimals)
    values[~is_plain] = np.nan
    return values, points > 0, commas > 0
