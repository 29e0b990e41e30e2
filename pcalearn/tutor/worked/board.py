"""What goes on the board: formulas and tables, each as plain text and as Markdown."""

import re
import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from pcalearn.model.display import as_lines

WIDTH = 80
PHONE_WIDTH = 35  # characters of a typeset formula
BREAK = "\t"  # marks where a long formula may go on to a new line
SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
TO_LATEX = str.maketrans(
    {"λ": r"\lambda ", "−": "-", "×": r"\times ", "±": r"\pm ", "≈": r"\approx ", "·": r"\cdot "}
    | {"²": "^2", "³": "^3", "ᵀ": r"^\top ", "…": r"\dots ", "%": r"\%"}
    | {subscript: f"_{digit}" for digit, subscript in enumerate("₀₁₂₃₄₅₆₇₈₉")}
)


@dataclass(frozen=True)
class Math:
    """A piece of a formula. The text of a matrix has several lines."""

    text: str
    latex: str


def formula(*pieces: str | Math) -> Math:
    """Pieces side by side. A string is written in Unicode, and translated for LaTeX."""
    parts = [Math(x, x.translate(TO_LATEX)) if isinstance(x, str) else x for x in pieces]
    blocks = [part.text.split("\n") for part in parts]
    rows = zip_longest(*blocks, fillvalue="")
    widths = [len(block[0].replace(BREAK, "")) for block in blocks]
    lines = ["".join(x.ljust(width) for x, width in zip(row, widths)) for row in rows]
    latex = "".join(part.latex for part in parts)
    return Math("\n".join(lines), re.sub(r"(?<!\\)\bdet\b", r"\\det", latex))


def joined(separator: str, pieces: Iterable[str | Math]) -> Math:
    return formula(*[x for piece in pieces for x in (separator, piece)][1:])


def bracketed(inside: Math) -> Math:
    return Math(f"({inside.text})", rf"\left({inside.latex}\right)")


def over(top: Math, bottom: Math) -> Math:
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
    """A formula on as many lines as it needs: in a terminal, and typeset on a phone."""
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


def inert(text: str) -> str:
    """Text that neither Markdown, HTML nor MathJax will read as markup."""
    safe = re.sub(r"[!-$&*<>@\[-^`{-~]|\b_|_\b|:(?=/)", lambda x: f"&#{ord(x[0])};", text)
    safe = " ".join(safe.split())
    return f'<span class="mathjax_ignore">{safe}</span>' if {"$", "\\"} & set(text) else safe


class Board:
    """A solution being written, in both forms at once."""

    def __init__(self, fractions: bool) -> None:
        self.fractions = fractions  # may numbers be written as fractions and square roots?
        self.text: list[str] = []
        self.markdown: list[str] = []
        self.steps = 0

    def finished(self) -> tuple[str, str]:
        return "\n\n".join(self.text), "\n\n".join(self.markdown)

    def step(self, title: str, why: str) -> None:
        self.steps += 1
        heading = f"{self.steps}. {title}"
        self.text.append(f"{heading}\n{'-' * len(heading)}\n{textwrap.fill(why, WIDTH)}")
        self.markdown.append(f"**Step {heading}.** {inert(why)}")

    def say(self, sentence: str) -> None:
        self.text.append(textwrap.fill(sentence, WIDTH))
        self.markdown.append(inert(sentence))

    def warn(self, sentence: str) -> None:
        self.text.append(textwrap.fill(f"Check this first. {sentence}", WIDTH))
        self.markdown.append(f"**Check this first.** {inert(sentence)}")

    def show(self, *lines: Math) -> None:
        """Formulas, one under another."""
        texts, latexes = zip(*map(folded, lines))
        self.text.append("\n".join(f"    {x}".rstrip() for x in "\n".join(texts).split("\n")))
        latex = r" \\[4pt] ".join(f"& {x}" for x in latexes)
        self.markdown.append(f"$$\n\\begin{{aligned}} {latex} \\end{{aligned}}\n$$")

    def table(
        self,
        cells: Sequence[Sequence[str | Math]],
        rows: Sequence[str],
        columns: Sequence[str],
        whole: tuple[int, int] = (0, 0),
    ) -> None:
        """A labeled table. `whole` is its shape before it was cut short."""
        n, m = len(cells), len(cells[0])
        grid: list[list[str | Math]] = [["", *columns[:m]]]
        grid += [[name, *row] for name, row in zip(rows, cells)]
        grid = [[*row, "…"] if whole[1] > m else row for row in grid]
        grid += [["…" for _ in grid[0]]] * (whole[0] > n)
        text = [[" ".join(getattr(x, "text", str(x)).split()) for x in row] for row in grid]
        self.text.append(textwrap.indent("\n".join(as_lines(text)), "    "))
        marked = [[marked_up(x) for x in row] for row in grid]
        marked.insert(1, [":--"] + ["--:"] * (len(grid[0]) - 1))
        self.markdown.append("\n".join(f"| {' | '.join(row)} |" for row in marked))
        if whole[0] > n or whole[1] > m:
            self.say(f"(The whole table is {whole[0]:,} × {whole[1]:,}.)")


def marked_up(cell: str | Math) -> str:
    if isinstance(cell, str):
        return inert(cell)
    return cell.text if re.fullmatch(r"−?[\d.]+", cell.text) else f"${cell.latex}$"
