"""A solution's blocks as plain text for a terminal, and as Markdown for a notebook."""

import re
import textwrap

from pcalearn.model.display import as_lines
from pcalearn.tutor.worked.board import WIDTH, Block, Heading, Math


def as_text(block: Block) -> str:
    """The block as lines of text, with formulas and tables indented."""
    if isinstance(block, str):
        glued = block.replace(" − ", "\xa0−\xa0")  # so that no line ends inside n − 1
        return textwrap.fill(glued, WIDTH).replace("\xa0", " ")
    if isinstance(block, Heading):
        return f"{block.heading}\n{'-' * len(block.heading)}\n{as_text(block.why)}"
    if isinstance(block, Math):
        return "\n".join(f"    {line}".rstrip() for line in block.text.split("\n"))
    rows = [[" ".join((x if isinstance(x, str) else x.text).split()) for x in row] for row in block]
    return textwrap.indent("\n".join(as_lines(rows)), "    ")


def as_markdown(block: Block) -> str:
    """The block as Markdown, with its formulas in LaTeX."""
    if isinstance(block, str):
        return inert(block)
    if isinstance(block, Heading):
        return f"**Step {block.heading}.** {inert(block.why)}"
    if isinstance(block, Math):
        return f"$$\n{block.latex}\n$$"
    rows = [[inert(x) if isinstance(x, str) else f"${x.latex}$" for x in row] for row in block]
    rows.insert(1, [":--"] + ["--:"] * (len(rows[0]) - 1))
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def inert(text: str) -> str:
    """The text, escaped so that neither Markdown, HTML nor MathJax will read it as markup."""
    safe = re.sub(r"[!-$&*<>@\[-^`{-~]|\b_|_\b|:(?=/)", lambda x: f"&#{ord(x[0])};", text)
    safe = " ".join(safe.split())
    return f'<span class="mathjax_ignore">{safe}</span>' if {"$", "\\"} & set(text) else safe
