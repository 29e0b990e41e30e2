"""Values that a laboratory gives only as below its detection limit, such as <0.05."""

import re
from collections.abc import Iterator

from pcalearn.files.account import Account
from pcalearn.files.columns import Column
from pcalearn.files.doubts import Doubt, doubt
from pcalearn.files.numerals import amount
from pcalearn.inputs import listing
from pcalearn.phrases import counted

BELOW_A_LIMIT = re.compile(r"[<≤]\s*(.+)")


def limits_in(column: Column) -> dict[str, float]:
    """Each cell such as <0.05, with its limit, if that is a clear number in the column's unit."""
    limits = {}
    for found in filter(None, map(BELOW_A_LIMIT.fullmatch, dict.fromkeys(column.words))):
        limit = amount(found[1])
        values = {x for mark, x in limit.values.items() if column.mark in (None, mark)}
        if len(values) == 1 and min(values) > 0 and limit.unit in ("", column.unit):
            limits[found[0]] = min(values)
    return limits


def limit_doubts(columns: list[Column]) -> Iterator[Doubt]:
    """One question for all such cells, if there are any."""
    found = [(column, cell) for column in columns for cell in limits_in(column)]
    if found:
        (column, cell), cells = found[0], list(dict.fromkeys(cell for _, cell in found))
        others = f" Your answer also holds for {listing(cells[1:])}." if cells[1:] else ""
        yield doubt(
            f"{column.name_cell(cell)}, which looks like a value below a detection limit. "
            f"What should stand in its place?{others}\n"
            "Half the limit is a usual choice. A gap is a poor one, because the rows with the "
            "lowest values would then be left out, and that biases the result.",
            {"Half the limit": {"half_limits": True}, "A gap": {"gaps": cells}},
        )


def take_half_limits(columns: list[Column], account: Account) -> None:
    """Give each such cell half its limit, and add that to the account."""
    changed = []
    for column in columns:
        if limits := limits_in(column):
            rows = [i for i, cell in enumerate(column.text) if cell in limits]
            column.cells.values[rows] = [limits[column.text[i]] / 2 for i in rows]
            account.edits.setdefault("halved", {})[column.name] = len(rows)
            times = counted(len(rows), "cell")
            changed.append(f"{listing(list(limits))} in {column.name!r} ({times})")
    if changed:
        each = listing(changed, write=str)
        account.remarks.append(f"Below a detection limit, and replaced by half that limit: {each}.")
