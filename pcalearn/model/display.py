"""A model's summary as a small table, laid out for a terminal and for a notebook."""

from collections.abc import Sequence
from html import escape

from pcalearn.inputs import Array
from pcalearn.model.names import component_names

Rows = Sequence[Sequence[str]]  # the first holds the headings, and each begins with its name
MOST_ROWS_SHOWN = 16


def variance_rows(eigenvalues: Array, shares: Array) -> Rows:
    """The headings, and a row of text for each component. A long table loses its middle."""
    names, rows = component_names(len(shares)), []
    for name, x, share, kept in zip(names, eigenvalues, shares, shares.cumsum()):
        value = f"{x:,.0f}" if 1e4 <= x < 1e9 else f"{x:.4g}"
        rows.append([name, value, f"{share:.1%}", f"{kept:.1%}"])
    return [["", "eigenvalue", "explained", "cumulative"], *without_middle(rows)]


def without_middle(rows: Rows) -> Rows:
    """The two ends of a long table, with dots between them."""
    half = MOST_ROWS_SHOWN // 2
    is_long = len(rows) > MOST_ROWS_SHOWN
    return [*rows[:half], ["..."] * len(rows[0]), *rows[-half:]] if is_long else rows


def as_lines(rows: Rows, gap: str = "  ") -> list[str]:
    """A line for each row, with the names aligned to the left and all else to the right.

    >>> as_lines([["", "a"], ["PC1", "54"]])
    ['      a', 'PC1  54']
    """
    widths = [max(map(len, column)) for column in zip(*rows)]
    return [
        gap.join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])
        for name, *cells in rows
    ]


def as_html(headline: str, rows: Rows, notes: Sequence[str]) -> str:
    """The summary as HTML. Only the notes are escaped, since only they hold words of the user."""
    head = "".join(f"<th>{heading}</th>" for heading in rows[0])
    body = "".join(
        f"<tr><th>{name}</th>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>"
        for name, *cells in rows[1:]
    )
    table = f'<table class="dataframe"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'
    below = "".join(f"<p>{escape(note)}</p>" for note in notes)
    # The class keeps MathJax from reading a $ in a column's name as mathematics.
    return f'<div class="mathjax_ignore"><p>{headline}</p>{table}{below}</div>'
