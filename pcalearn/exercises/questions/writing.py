"""Numbers as a question prints them, and its paragraphs, tables and figures as text or HTML."""

import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from pcalearn.drawing.figure import Figure
from pcalearn.model.display import as_lines
from pcalearn.phrases import typeset
from pcalearn.reporting.markup import Html, table, tag

WIDTH = 80


@dataclass(frozen=True)
class TextTable:
    """A table of text. The first row holds the headings, and each row begins with its name."""

    caption: str
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True)
class Printout:
    """A program's output, whose spacing matters."""

    text: str


@dataclass(frozen=True)
class Heading:
    text: str


Block = str | Heading | TextTable | Printout | Figure


def num(x: Any, places: int = 3) -> str:
    """Return a number as text, with `places` decimals at the most.

    >>> num(2.50), num(-1 / 3), num(1200)
    ('2.5', '−0.333', '1200')
    """
    return typeset(round(float(x), places), ".12g")


def operand(x: Any) -> str:
    """Return a number as text that may follow an operator: in brackets if it is negative."""
    return f"({num(x)})" if num(x).startswith("−") else num(x)


def listed(values: Iterable[Any], places: int = 3) -> str:
    return ", ".join(num(x, places) for x in values)


def vector(values: Iterable[Any], places: int = 3) -> str:
    return f"({listed(values, places)})"


def by_rows(matrix: Iterable[Any]) -> str:
    """Return a small matrix, written to stand within a sentence.

    >>> by_rows([[1, 2], [3, 4]])
    '[[1, 2], [3, 4]]'
    """
    return f"[{', '.join(f'[{listed(row)}]' for row in matrix)}]"


def first_components(k: int) -> str:
    """Return the first k components in words.

    >>> first_components(1), first_components(3)
    ('the first component', 'the first 3 components')
    """
    return "the first component" if k == 1 else f"the first {k} components"


def added(values: Iterable[Any]) -> str:
    return " + ".join(map(operand, values))


def squares(values: Iterable[Any]) -> str:
    return " + ".join(f"{operand(x)}²" for x in values)


def products(a: Iterable[Any], b: Iterable[Any]) -> str:
    """Return a dot product, written out.

    >>> products([1, 2], [3, -4])
    '1 × 3 + 2 × (−4)'
    """
    return " + ".join(f"{operand(x)} × {operand(y)}" for x, y in zip(a, b))


def table_of(
    caption: str, rows: Iterable[Any], columns: Iterable[str], values: ArrayLike
) -> TextTable:
    """Return a table of numbers, each column with as many decimals as it needs."""
    cells = []
    for column in np.transpose(values):
        places = max(len(num(x).partition(".")[2]) for x in column)
        cells.append([typeset(x, f".{places}f") for x in column])
    return TextTable(caption, [["", *columns], *zip(map(str, rows), *cells)])


def as_text(block: Block) -> str:
    match block:
        case Heading(text):
            return f"{text}\n{'-' * len(text)}"
        case TextTable(caption, rows):
            return "\n".join([caption, *(f"    {line}" for line in as_lines(rows))])
        case Printout(text):
            return textwrap.indent(text, "    ")
        case Figure(description):
            return textwrap.fill(f"[{description}]", WIDTH)
    return "\n".join(textwrap.fill(line, WIDTH) for line in block.split("\n"))


def as_html(block: Block) -> Html:
    match block:
        case Heading(text):
            return tag("h4", text)
        case TextTable(caption, rows):
            return table(caption, rows[0], rows[1:])
        case Printout(text):
            return tag("pre", text, tabindex="0")
        case Figure():
            return tag("figure", Html(block.svg))
    return Html("".join(tag("p", line) for line in block.split("\n")))


@dataclass(frozen=True, repr=False)
class Document:
    """Blocks that a notebook shows, and that `print` gives as plain text."""

    blocks: Sequence[Block]

    def __repr__(self) -> str:
        return "\n\n".join(map(as_text, self.blocks))

    def _repr_html_(self) -> str:
        return tag("div", *map(as_html, self.blocks), class_="mathjax_ignore")
