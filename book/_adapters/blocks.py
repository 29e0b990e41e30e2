"""Tables and worked solutions as plain blocks, which a page draws without reading any markup.

Only what stands under the key "tex" is typeset, so a user's name is text whatever it holds.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from pcalearn.phrases import typeset
from pcalearn.tutor.worked import board

if TYPE_CHECKING:  # a page that only reads a table need not wait for mpmath
    from pcalearn.tutor.worked.explain import Explanation

Block = dict[str, Any]


def written(x: float, digits: int = 12) -> str:
    """A number with no more digits than it needs, or nothing for a gap.

    >>> written(-0.1 - 0.2), written(np.nan), written(2 / 3, 4)
    ('−0.3', '', '0.6667')
    """
    return "" if np.isnan(x) else typeset(x, f".{digits}g")


def table_block(rows: Sequence[str], columns: Sequence[str], numbers: Any) -> Block:
    """The first row and the first column of the cells are the headings."""
    body = [[name, *map(written, row)] for name, row in zip(rows, np.atleast_2d(numbers))]
    return {"cells": [["", *columns], *body]}


def solution_blocks(solution: Explanation) -> list[Block]:
    """A worked solution. The page has no use for its doubt, which it asks with buttons."""
    return [for_the_page(block) for block in solution.blocks]


def for_the_page(block: board.Block) -> Block:
    """
    >>> for_the_page(board.Heading("2. Center", "Z is:"))
    {'heading': 'Step 2. Center', 'text': 'Z is:'}
    """
    if isinstance(block, str):
        return {"text": block}
    if isinstance(block, board.Heading):
        return {"heading": f"Step {block.heading}", "text": block.why}
    if isinstance(block, board.Math):
        return {"tex": block.latex}
    cells = [[x if isinstance(x, str) else {"tex": x.latex} for x in row] for row in block]
    return {"cells": cells}
