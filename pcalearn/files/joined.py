"""Numbers that share a cell with a name or a bracket, and would be lost among the labels."""

import re
from collections.abc import Iterator

from pcalearn.files.doubts import Doubt, Options, doubt
from pcalearn.files.grid import TOP, Grid

NUMBER = r"[-−]?(?:\d*[.,])?\d+(?:[eE][-+]?\d+)?"
# x: 2, x=2.5 or x = [2, which start a list, and 2, or 2], which go on with one or end it
FROM_A_LIST = re.compile(rf"(\D.*([:=] +|[:=](?=-?\d+\.))|.*[\[({{] *){NUMBER}|{NUMBER}[,;\]}}]+")
AFTER_A_NAME = re.compile(rf"(\D.*)[ :=]{NUMBER}")


def joined_doubts(cells: Grid, place: str, is_named: bool, as_names: Options) -> Iterator[Doubt]:
    """Ask about a row or a column of such cells. Under a heading, Boeing 737 is only a name."""
    some = cells.text[cells.is_filled][:TOP].tolist()
    joined = [cell for cell in some if FROM_A_LIST.fullmatch(cell)]
    names = [found[1] for cell in some if (found := AFTER_A_NAME.fullmatch(cell))]
    if not is_named and len(names) == len(some) and len(set(names)) > 1:  # not Day 1, Day 2
        joined = some
    if len(joined) > len(some) / 2:
        yield doubt(
            f"{place} has cells such as {joined[0]!r}, whose numbers would not be analyzed.\n"
            "If they are measurements, give each a cell of its own, with no name or bracket.",
            {"They are names": as_names},
        )
