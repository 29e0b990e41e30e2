"""Tell the styles how far each line of code is indented, so that it can wrap on a phone.

Indentation matters in Python, so the rest of a wrapped line must hang further in than its start.
"""

import re
from collections.abc import Iterable, Iterator

from pygments.formatters import HtmlFormatter
from sphinx.application import Sphinx
from sphinx.highlighting import PygmentsBridge

Piece = tuple[int, str]  # of HTML, after a 1 if it is a line of the code


def with_its_indent(line: str) -> str:
    """Return a line of highlighted code, in an element that holds its count of leading spaces."""
    text = re.sub("<.*?>", "", line)
    indent = len(text) - len(text.lstrip(" "))
    style = f' style="--indent: {indent}"' if indent else ""
    return f'<span class="line"{style}>' + line.removesuffix("\n") + "</span>\n"


class LineFormatter(HtmlFormatter):
    def wrap(self, source: Iterable[Piece]) -> Iterator[Piece]:
        return super().wrap((is_line, with_its_indent(line)) for is_line, line in source)


def setup(app: Sphinx) -> None:
    PygmentsBridge.html_formatter = LineFormatter
