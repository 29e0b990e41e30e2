"""What runs while the book is built. Each module that is named here is a Sphinx extension."""

import matplotlib
from sphinx.application import Sphinx

EXTENSIONS = [
    "scripts",
    "mathjax",
    "theme_mends",
    "wrapped_code",
    "page_python",
    "licenses",
    "downloads",
    "course",
    "solutions",
    "answer_forms",
    "editors",
    "questions",
    "page_links",
    "live_figure",
    "taught_in",
    "term_anchors",
    "passages",
    "edition",
]


def setup(app: Sphinx) -> None:
    matplotlib.use("Agg")  # some of them draw, and there may be no screen
    for name in EXTENSIONS:
        app.setup_extension(f"{__name__}.{name}")
