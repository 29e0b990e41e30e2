"""Names and numbers, written to fit into a sentence."""

from collections.abc import Iterable

MOST_NAMED = 5  # a sentence with more names than this is not read
ROUNDING = 1e-12  # a share this near to 1 differs from it only by the computer's rounding


def with_and(things: Iterable[str], most: int = MOST_NAMED) -> str:
    """The things joined by commas and a last "and", and cut short if there are many.

    >>> with_and("abc"), with_and("abcdefgh")
    ('a, b and c', 'a, b, c, d and 4 more')
    """
    words = list(things)
    if len(words) > most:
        words[most - 1 :] = [f"{len(words) - most + 1:,} more"]
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def in_quotes(names: Iterable[str], most: int = MOST_NAMED) -> str:
    """The names as `with_and` joins them, each in quotation marks."""
    return with_and((f"“{name}”" for name in names), most)


def counted(n: int, thing: str) -> str:
    """A count with its noun, in the plural if need be.

    >>> counted(1, "row"), counted(1200, "row")
    ('1 row', '1,200 rows')
    """
    return f"{n:,} {thing}" if n == 1 else f"{n:,} {thing}s"


def percent(share: float) -> str:
    """A share as a percentage, which is never rounded to all or nothing unless it is that.

    >>> percent(0.25), percent(0.99999), percent(1), percent(1e-14)
    ('25.0%', 'over 99.9%', '100.0%', 'under 0.1%')
    """
    if 0.9995 <= share < 1 - ROUNDING:
        return "over 99.9%"
    return "under 0.1%" if 0 < share < 0.0005 else f"{share:.1%}"


def typeset(x: float, digits: str = ".2f") -> str:
    """A number in this format, with a true minus sign, and never as −0.

    >>> typeset(-0.5), typeset(-0.001), typeset(-2 / 3, ".4g")
    ('−0.50', '0.00', '−0.6667')
    """
    return f"{x:z{digits}}".replace("-", "−")
