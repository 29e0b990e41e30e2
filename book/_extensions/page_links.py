"""Point the chapters' links to pages and sections at the site's own.

A chapter writes them as they work in a learner's folder: pages/refresher.ipynb#The-dot-product.
"""

import re

from myst_parser.mdit_to_docutils.base import default_slugify
from sphinx.application import Sphinx

IN_THE_LAB = re.compile(r"\]\((pages/)?(\w+)\.ipynb(#?)([^)]*)\)")


def on_the_site(link: re.Match[str]) -> str:
    is_page, name, mark, heading = link.groups()
    file = f"../book/{name}.md" if is_page else f"{name}.ipynb"
    return f"]({file}{mark}{default_slugify(heading)})"


def link_pages(app: Sphinx, name: str, source: list[str]) -> None:
    source[0] = IN_THE_LAB.sub(on_the_site, source[0])


def setup(app: Sphinx) -> None:
    app.connect("source-read", link_pages)
