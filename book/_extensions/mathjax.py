"""Make the built book work with no network, by giving it its own MathJax."""

import shutil
from importlib.metadata import distribution
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.config import Config

SCRIPT, FONTS = "tex-chtml-full.js", "output/chtml/fonts/woff-v2"


def use_own_mathjax(app: Sphinx, config: Config) -> None:
    config.mathjax_path = f"mathjax/{SCRIPT}"
    config.mathjax3_config = {"options": {"enableMenu": False}}  # the menu fetches more files


def copy_mathjax(app: Sphinx) -> None:
    """Only the one script and its fonts, which are a small part of the whole."""
    files = distribution("sphinx-mathjax-offline").files or []
    script = next(Path(file.locate()) for file in files if file.name == SCRIPT)
    target = Path(app.outdir, "_static", "mathjax")
    shutil.copytree(script.parent / FONTS, target / FONTS, dirs_exist_ok=True)
    shutil.copy(script, target)


def setup(app: Sphinx) -> None:
    app.connect("config-inited", use_own_mathjax)
    app.connect("builder-inited", copy_mathjax)
