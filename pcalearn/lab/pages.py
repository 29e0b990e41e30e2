"""The pages that go with the chapters, made into notebooks for JupyterLab to show."""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).parents[1]
# A wheel carries these two folders inside the package; in a checkout they stand beside it.
HOME = PACKAGE if (PACKAGE / "notebooks").is_dir() else PACKAGE.parent
NOTEBOOKS, BOOK = HOME / "notebooks", HOME / "book"
TEXTS = PACKAGE / "lab/texts"

FROM_THE_BOOK = ("summary", "refresher", "glossary", "differences", "sources", "data", "accuracy")
# On the site, these are forms that need its scripts. Here they do the same work in Python.
REWRITTEN = ("practice", "solve", "analyze")
PAGES = {name: BOOK / f"{name}.md" for name in FROM_THE_BOOK}
PAGES |= {name: TEXTS / f"{name}.md" for name in REWRITTEN}

KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}
LINK = re.compile(r"\]\((?:\.\./notebooks/(\w+)\.ipynb|(\w+)\.md)(?:#([\w-]+))?\)")


def as_plain_markdown(page: Path) -> str:
    """A page without the MyST that JupyterLab would show as raw text."""
    text = re.sub(
        r"```\{include\} \.\./pcalearn/(.+)\n```",
        lambda include: (PACKAGE / include[1]).read_text(encoding="utf-8"),
        page.read_text(encoding="utf-8"),
    )
    text = re.sub(r"(?m)^(.+)\n: ", r"**\1**  \n", text)  # a term and its definition
    return LINK.sub(relinked, text)


def relinked(link: re.Match[str]) -> str:
    """A link of the site, as it leads from a learner's folder of pages."""
    chapter, page, anchor = link.groups()
    address = f"../{chapter}.ipynb" if chapter else f"{page}.ipynb"
    heading = headings(NOTEBOOKS / f"{chapter}.ipynb" if chapter else PAGES[page]).get(anchor)
    return f"]({address}#{heading})" if heading else f"]({address})"


@cache
def headings(source: Path) -> dict[str, str]:
    """The site's anchor for each heading, with JupyterLab's, which keeps capitals and commas.

    JupyterLab never decodes an anchor, so none may be percent-encoded. A browser does that to
    whatever is not ASCII, and so such a heading is reached by the id of its cell.
    """
    text = source.read_text(encoding="utf-8")
    notebook = text if source.suffix == ".ipynb" else as_notebook(text)
    found: dict[str, str] = {}
    for cell in json.loads(notebook)["cells"]:
        prose = "".join(cell["source"]) if cell["cell_type"] == "markdown" else ""
        for title in re.findall(r"(?m)^#+ (.+)", re.sub("[`*]", "", prose)):
            anchor = title.replace(" ", "-")
            on_the_site = re.sub(r"[^\w-]", "", anchor.lower())
            found.setdefault(on_the_site, anchor if anchor.isascii() else f"cell-id={cell['id']}")
    return found


def as_notebook(markdown: str) -> bytes:
    """The file of a notebook, with a cell for each section and for each block of Python."""
    cells: list[dict[str, Any]] = []
    for i, part in enumerate(re.split(r"(?ms)^```python\n(.*?)\n```$", markdown)):
        if i % 2 == 1:  # the parts are prose and code in turn
            cells += [{"cell_type": "code", "source": part, "execution_count": None, "outputs": []}]
        else:
            sections = filter(None, map(str.strip, re.split("(?m)^(?=##)", part)))
            cells += [{"cell_type": "markdown", "source": section} for section in sections]
    notebook = {
        "cells": [cell | {"id": f"cell-{i}", "metadata": {}} for i, cell in enumerate(cells)],
        "metadata": {"kernelspec": KERNEL},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(notebook, indent=1, ensure_ascii=False).encode()


def title_of(chapter: Path) -> str:
    first_cell = json.loads(chapter.read_bytes())["cells"][0]
    return first_cell["source"][0].strip("# \n")


def start_page(chapters: list[Path]) -> str:
    """The Markdown of the page on which JupyterLab opens, with a link to each chapter."""
    links = (f"{n}. [{title_of(x)}]({x.name})" for n, x in enumerate(chapters, start=1))
    text = (TEXTS / "start.md").read_text(encoding="utf-8")
    return text.replace("{{chapters}}", "\n".join(links))
