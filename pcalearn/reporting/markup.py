"""The pieces of a report's HTML. Each takes plain text, and escapes it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from importlib.resources import files

from pcalearn.chapters import Section
from pcalearn.drawing.figure import Figure


class Html(str):
    """Text that is markup already."""


def tag(name: str, *children: str, **attributes: str) -> Html:
    """An element. Write class_ for class, and data_name for data-name.

    >>> tag("p", "a < b", tag("b", "!"), class_="note")
    '<p class="note">a &lt; b<b>!</b></p>'
    """
    named = (f' {key.strip("_").replace("_", "-")}="{escape(x)}"' for key, x in attributes.items())
    inside = (x if isinstance(x, Html) else escape(x, quote=False) for x in children)
    return Html(f"<{name}{''.join(named)}>{''.join(inside)}</{name}>")


def listed(items: Iterable[str], class_: str = "") -> Html:
    """A list with an entry for each item."""
    return tag("ul", *(tag("li", item) for item in items), class_=class_)


def paragraph(*sentences: str, see: Section | None = None) -> Html:
    """A paragraph, which may end by naming a section of the book. The site makes that a link.

    No line breaks inside a result such as p < .001.
    """
    text = re.sub(r" ([=<]) (?=[.\d])", "\xa0\\1\xa0", " ".join(filter(None, sentences)))
    if see is None:
        return tag("p", text)
    return tag("p", text, " See ", tag("cite", str(see), data_page=see.page), ".")


def caption(text: str) -> Html:
    """A line that says what stands under it."""
    return tag("p", text, class_="caption")


def beside(*parts: Html) -> Html:
    """The parts side by side, or on a narrow screen one under another."""
    return tag("div", *parts, class_="beside")


def picture(name: str, figure: Figure) -> Html:
    """A figure with its caption, marked with the name under which a page offers to save it."""
    return tag("figure", Html(figure.svg), tag("figcaption", figure.description), data_figure=name)


def table(about: str, headings: Sequence[str], rows: Iterable[Sequence[str]]) -> Html:
    """A table under its caption. Each row starts with its name. If it is too wide, it scrolls."""
    head = tag("tr", *(tag("th", x, scope="col") for x in headings))
    body = (tag("tr", tag("th", x, scope="row"), *(tag("td", y) for y in row)) for x, *row in rows)
    grid = tag("table", tag("thead", head), tag("tbody", *body))
    box = tag("div", grid, class_="scrolls", tabindex="0", role="group", aria_label=about)
    return tag("div", caption(about), box, class_="tabled")


def stylesheet() -> str:
    """The CSS of a report."""
    return files("pcalearn.reporting").joinpath("report.css").read_text(encoding="utf-8")


def as_article(title: str, parts: Mapping[str, Html], level: int) -> Html:
    """The whole report, with its title as a heading of this level, and its own styles."""
    sections = (
        tag("div", tag(f"h{level + 1}", f"{i}. {heading}"), part)
        for i, (heading, part) in enumerate(parts.items(), start=1)
    )
    # The last two classes keep MathJax from reading a $ in a name as mathematics.
    classes = "pca-report mathjax_ignore tex2jax_ignore"
    return tag(
        "div", tag("style", Html(stylesheet())), tag(f"h{level}", title), *sections, class_=classes
    )


def as_document(title: str, parts: Mapping[str, Html]) -> str:
    """The whole report as a file that needs nothing else."""
    return f"""\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
{tag("title", title)}
<body class="pca-document">
{tag("main", as_article(title, parts, level=1))}
"""
