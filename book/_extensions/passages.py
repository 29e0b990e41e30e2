"""List the text of the book, section by section, for search.js.

Sphinx's own index knows only which page holds a word, and a chapter is a long page.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup, SoupStrainer, Tag
from sphinx.application import Sphinx

from book._extensions.scripts import write_globals

# Folds hold the code of the figures, and solutions that a search must not give away.
UNSEARCHED = "details, div.math, .cell_output, .tag_exercise, .headerlink, .toctree-wrapper"


def text_of(tag: Tag) -> str:
    return " ".join(tag.get_text().split())


def take_text(place: Tag) -> dict[str, list[str]]:
    """Return the text of a place, and take it out, or the section around it would have it too."""
    place.extract()
    for row in place.select("tr"):
        row.string = " · ".join(map(text_of, row.select("th, td")))
    return {
        "prose": [text_of(x) for x in place.select("p, tr")],
        "code": [line for x in place.select("pre") for line in x.get_text().splitlines() if line],
        "stressed": [text_of(x) for x in place.select("strong")],
    }


def passages(page: str, html: str) -> Iterator[dict[str, Any]]:
    """Yield each section, glossary term and function of a page, the innermost first."""
    article = BeautifulSoup(html, "html.parser", parse_only=SoupStrainer("article"))
    for unsearched in article.select(UNSEARCHED):
        unsearched.extract()
    title = text_of(article.select("h1")[0])
    for place in reversed(article.select("section[id], dt[id]")):
        if place.name == "dt":
            heading, body = place.select_one(".descname") or place, place.find_next_sibling("dd")
        else:
            heading, body = place.select("h1, h2, h3, h4")[0], place
        name, text = text_of(heading), take_text(body)
        if any(text.values()) or name == title:  # and not a bare heading, such as a glossary's "N"
            yield {
                "page": f"{page}.html",
                "anchor": place["id"],
                "title": title,
                "heading": name,
                **text,
            }


def write_passages(app: Sphinx, error: Exception | None) -> None:
    if error:
        return
    found: list[dict[str, Any]] = []
    for page in sorted(app.env.found_docs):
        html = Path(app.outdir, f"{page}.html").read_text(encoding="utf-8")
        found += reversed(list(passages(page, html)))
    write_globals(app, "passages.js", PASSAGES=found)


def setup(app: Sphinx) -> None:
    app.connect("build-finished", write_passages)
