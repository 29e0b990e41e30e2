"""Offer the wheel and the data files on the site, for book/download.md and book/analyze.md."""

import re
import shutil
from pathlib import Path

from sphinx.application import Sphinx

from book._extensions.edition import on_demand
from book._extensions.fetching import PIP, PROJECT, ROOT, fetched, run

PAGE = "book/download"
WHEEL = "{name}-{version}-py3-none-any.whl".format(**PROJECT["project"])
DATA = ROOT / "pcalearn/datasets"
TABLES = sorted(DATA.glob("*.csv"))
TERMS = [DATA / "SOURCES.md", DATA / "meats_permission.txt"]


def fill_folder(app: Sphinx) -> None:
    folder = Path(app.outdir, "downloads")
    shutil.rmtree(folder, ignore_errors=True)
    offline = ["--no-index", "--find-links", fetched() / "builder"]
    run(*PIP, "wheel", "--no-deps", *offline, "--wheel-dir", folder, ROOT)
    shutil.copy(ROOT / "LICENSE", folder / "LICENSE.txt")
    for path in [*TABLES, *TERMS]:
        shutil.copy(path, folder)


def add_examples(app: Sphinx) -> None:
    """Copy each data set that the analyze page has a button for."""
    page = (ROOT / "book/analyze.md").read_text(encoding="utf-8")
    (buttons,) = (line for line in page.splitlines() if 'id="examples"' in line)
    for name in re.findall(r'value="(\w+)"', buttons):
        shutil.copy(DATA / f"{name}.csv", on_demand(app))


def name_files(app: Sphinx, page: str, source: list[str]) -> None:
    if page == PAGE:
        for path in [ROOT / "pyproject.toml", *TABLES]:
            app.env.note_dependency(str(path))
        links = (f'- <a href="../downloads/{x.name}" download>{x.name}</a>' for x in TABLES)
        source[0] = source[0].replace("{{wheel}}", WHEEL).replace("{{tables}}", "\n".join(links))


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", fill_folder)
    app.connect("builder-inited", add_examples)
    app.connect("source-read", name_files)
