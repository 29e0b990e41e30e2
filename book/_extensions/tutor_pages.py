"""Give the pages that call the tutor or make a report their scripts, styles and tables."""

import re
import shutil
from importlib.resources import files
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from book._adapters.reading import MOST_PAGE_BYTES
from pcalearn.reporting.markup import stylesheet

WITH_A_TABLE = ["own_data/given.js", "own_data/reading.js", "own_data/report.js"]
WITH_QUESTIONS = ["questions/topics.js", "practice/questions.js", "practice/handout.js"]
SCRIPTS = {
    "book/practice": [
        *WITH_QUESTIONS,
        "tutor/worksheet.js",
        "practice/revision.js",
        "practice/short.js",
        "practice/practice.js",
        "practice/class_set.js",
    ],
    "book/exam": [
        *WITH_QUESTIONS,
        "tutor/worksheet.js",
        "exam/questions.js",
        "exam/sitting.js",
        "exam/exam.js",
        "exam/variants.js",
    ],
    "book/solve": [
        *WITH_A_TABLE,
        "tutor/worksheet.js",
        "solve/sharing.js",
        "solve/problems.js",
        "solve/solve.js",
    ],
    "book/analyze": [*WITH_A_TABLE, "analyze/choices.js", "analyze/analyze.js"],
}
SHARED = ["bridge/asking.js", "tutor/blocks.js"]


def serve_from_the_package(app: Sphinx) -> None:
    """A report's styles, and each data set that book/analyze has a button for."""
    static = Path(app.outdir, "_static")
    (static / "tables").mkdir(parents=True, exist_ok=True)
    (static / "report.css").write_text(stylesheet(), encoding="utf-8")
    page = Path(app.srcdir, "book/analyze.md").read_text(encoding="utf-8")
    (buttons,) = (line for line in page.splitlines() if 'id="examples"' in line)
    for name in re.findall(r'value="(\w+)"', buttons):
        shutil.copy(str(files("pcalearn.datasets") / f"{name}.csv"), static / "tables")


def add_scripts(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any) -> None:
    if page in ("book/solve", "book/analyze"):
        app.add_js_file(None, body=f"globalThis.MOST_BYTES = {MOST_PAGE_BYTES};")
    if page in ("book/practice", "book/exam"):
        app.add_css_file("practice/questions.css", priority=910)
    if page in SCRIPTS:
        app.add_css_file("report.css", priority=850)
        app.add_css_file("tutor/tutor.css", priority=900)
        for script in SHARED + SCRIPTS[page]:
            app.add_js_file(script, loading_method="defer")


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", serve_from_the_package)
    app.connect("html-page-context", add_scripts)
