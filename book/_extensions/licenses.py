"""Gather into the site the licenses that come with the packages whose files it carries.

What comes without its license has a copy in book/_static/licenses.
"""

import re
import shutil
from collections.abc import Iterable
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

from sphinx.application import Sphinx

from book._extensions.fetching import PINS, fetched

LICENSE = re.compile(r"(?i)licen[cs]e|copying")
# Each of these puts scripts or styles of its own into _static.
THEME = ["sphinx", "sphinx-book-theme", "pydata-sphinx-theme", "jupyter-book", "myst-nb"]
THEME += ["sphinx-copybutton", "sphinx-design", "sphinx-thebe", "sphinx-togglebutton", "pygments"]


def licenses_of(packages: Iterable[Distribution]) -> str:
    """Return the text of every license file of these packages, each under its name."""
    return "\n\n".join(
        f"======== {file}\n\n{file.read_text(encoding='utf-8')}"
        for package in packages
        for file in package.files or []
        if LICENSE.search(file.name)
    )


def gather(app: Sphinx) -> None:
    groups: dict[str, Iterable[Distribution]] = {"theme": map(distribution, THEME)}
    for name in PINS["archives"]:
        wheels = sorted(map(str, (fetched() / "wheels" / name).glob("*.whl")))
        groups[name] = distributions(path=wheels)
    folder = Path(app.outdir, "_static", "licenses")
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(fetched() / "codemirror/LICENSE", folder / "CodeMirror.txt")
    for name, packages in groups.items():
        (folder / f"{name}.txt").write_text(licenses_of(packages), encoding="utf-8")


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", gather)
