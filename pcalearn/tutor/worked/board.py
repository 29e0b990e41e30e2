"""What goes on the board: formulas, and the blocks that a solution is made of."""

import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from pcalearn.model.display import as_lines

WIDTH, PHONE_WIDTH = 80, 35  # characters of text, and of a typeset formula
COLUMNS_SHOWN, MOST_LISTED = 6, 15  # so many columns fit the width, and so many rows a screen
BREAK = "\t"  # marks where a long formula may go on to a new line
SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
TO_LATEX = str.maketrans(
    {"λ": r"\lambda ", "−": "-", "×": r"\times ", "±": r"\pm ", "≈": r"\approx ", "·": r"\cdot "}
    | {"²": "^2", "³": "^3", "ᵀ": r"^\top ", "…": r"\dots ", "%": r"\%"}
    | {subscript: f"_{digit}" for digit, subscript in enumerate("₀₁₂₃₄₅₆₇₈₉")}
)


class Math(NamedTuple):
    """A piece of a formula. The text of a matrix has several lines."""

    text: str
    latex: str


def formula(*pieces: str | Math) -> Math:
    """The pieces as one formula. A string is written in Unicode, and translated for LaTeX."""
    parts = [Math(x, x.translate(TO_LATEX)) if isinstance(x, str) else x for x in pieces]
    blocks = [part.text.split("\n") for part in parts]
    rows = zip_longest(*blocks, fillvalue="")
    widths = [len(block[0].replace(BREAK, "")) for block in blocks]
    lines = ["".join(x.ljust(width) for x, width in zip(row, widths)) for row in rows]
    latex = "".join(part.latex for part in parts)
    return Math("\n".join(lines), re.sub(r"(?<!\\)\bdet\b", r"\\det", latex))


def bracketed(inside: Math) -> Math:
    return Math(f"({inside.text})", rf"\left({inside.latex}\right)")


def over(top: Math, bottom: Math) -> Math:
    """A fraction. As text, a top or a bottom of several terms gets brackets."""
    above, below = (
        x.text if re.fullmatch(r"[−√]?[\w.]+", x.text) else f"({x.text})" for x in (top, bottom)
    )
    return Math(f"{above} / {below}", rf"\frac{{{top.latex}}}{{{bottom.latex}}}")


def root(inside: Math) -> Math:
    text = inside.text if re.fullmatch(r"[\d.]+", inside.text) else f"({inside.text})"
    return Math(f"√{text}", rf"\sqrt{{{inside.latex}}}")


def matrix(rows: Sequence[Sequence[Math]]) -> Math:
    lines = as_lines([["", *(cell.text for cell in row)] for row in rows])  # rows with no names
    body = r" \\ ".join(" & ".join(cell.latex for cell in row) for row in rows)
    text = "\n".join(f"[ {line.removeprefix('  ')} ]" for line in lines)
    return Math(text, rf"\begin{{bmatrix}} {body} \end{{bmatrix}}")


def sub(symbol: str, *numbers: int) -> str:
    """A symbol with a subscript, as in λ₁."""
    return symbol + "".join(map(str, numbers)).translate(SUBSCRIPTS)


def folded(line: Math) -> tuple[str, str]:
    """The formula on as many lines as it needs: as text for a terminal, as LaTeX for a phone."""
    first, newline, rest = line.text.partition("\n")
    texts = first.split(BREAK)

    def fold(pieces: list[str], width: int, new_line: str) -> str:
        result, used = "", 0
        for piece, text in zip(pieces, texts, strict=True):
            size = len(text) - text.count(" ") // 2  # spaces are thin when typeset
            if used > 3 and used + size > width:
                result, used = result + new_line, 2
            result, used = result + piece, used + size
        return result

    text = "".join(texts) + newline + rest if rest else fold(texts, WIDTH - 16, "\n   ")
    return text, fold(line.latex.split(BREAK), PHONE_WIDTH, r" \\ & \quad {}")


def untypeset(cell: str | Math) -> str | Math:
    """The cell as plain text if it is only digits, which need no typesetting."""
    return cell.text if isinstance(cell, Math) and re.fullmatch(r"−?[\d.]+", cell.text) else cell


class Heading(NamedTuple):
    heading: str
    why: str


Table = list[list[str | Math]]  # its first row and first column are headings
Block = Heading | str | Math | Table  # a str is a paragraph, and Math stands on lines of its own


class Board:
    """A solution being written, one block after another."""

    def __init__(self, fractions: bool) -> None:
        self.fractions = fractions  # may numbers be written as fractions and square roots?
        self.blocks: list[Block] = []

    def step(self, title: str, why: str) -> None:
        """Begin the next numbered step."""
        steps_so_far = sum(isinstance(block, Heading) for block in self.blocks)
        self.blocks.append(Heading(f"{steps_so_far + 1}. {title}", why))

    def say(self, sentence: str) -> None:
        self.blocks.append(sentence)

    def show(self, *lines: Math) -> None:
        """Add formulas, one under another."""
        texts, latexes = zip(*map(folded, lines))
        latex = r" \\[4pt] ".join(f"& {x}" for x in latexes)
        self.blocks.append(Math("\n".join(texts), rf"\begin{{aligned}} {latex} \end{{aligned}}"))

    def table(
        self,
        cells: Sequence[Sequence[str | Math]],
        rows: Sequence[str],
        columns: Sequence[str],
        whole: tuple[int, int] = (0, 0),
    ) -> None:
        """Add a labeled table. `whole` is its shape before it was cut short."""
        n, m = len(cells), len(cells[0])
        grid: Table = [["", *columns[:m]]]
        grid += [[name, *map(untypeset, row)] for name, row in zip(rows, cells)]
        grid = [[*row, "…"] if whole[1] > m else row for row in grid]
        self.blocks.append([*grid, ["…" for _ in grid[0]]] if whole[0] > n else grid)
        if whole[0] > n or whole[1] > m:
            self.say(f"(The whole table is {whole[0]:,} × {whole[1]:,}.)")
