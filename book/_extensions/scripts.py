"""Say which scripts and styles of book/_static each page gets, in the order in which they run."""

import json
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from book._adapters.reading import MOST_PAGE_BYTES
from pcalearn.reporting.markup import stylesheet

ON_EVERY_PAGE = [
    "site/book.css",
    "site/elements.js",
    "site/edition.js",
    "site/paper.js",
    "site/phone.js",
    "site/section_links.js",
    "search/found.js",
    "bridge/python.js",
    "course.js",
    "progress/records.js",
    "progress/store.js",
    "progress/drafts.js",
    "progress/ticks.js",
    "exercises/exercises.css",
    "exercises/judging.js",
    "exercises/boxes.js",
    "exercises/widgets.js",
    "exercises/exercises.js",
    "exercises/paragraph.js",
]
EDITOR = ["codemirror/codemirror.js", "codemirror/python.js", "exercises/editor.js"]
TUTOR = ["report.css", "tutor/tutor.css", "bridge/asking.js", "tutor/blocks.js"]
OWN_DATA = [*TUTOR, "own_data/given.js", "own_data/reading.js", "own_data/report.js"]
QUESTIONS = [
    *TUTOR,
    "tutor/worksheet.js",
    "topics.js",
    "practice/questions.css",
    "practice/questions.js",
    "practice/handout.js",
    "practice/opening.js",
]
BY_PAGE = {
    "book/practice": [
        *QUESTIONS,
        "practice/revision.js",
        "practice/short.js",
        "practice/practice.js",
        "practice/class_set.js",
    ],
    "book/exam": [
        *QUESTIONS,
        "exam/sorts.js",
        "exam/sitting.js",
        "exam/exam.js",
        "exam/class_set.js",
    ],
    "book/solve": [
        *OWN_DATA,
        "tutor/worksheet.js",
        "solve/sharing.js",
        "solve/problems.js",
        "solve/solve.js",
    ],
    "book/analyze": [*OWN_DATA, "analyze/choices.js", "analyze/analyze.js"],
    "book/progress": [
        "topics.js",
        "practice/revision.js",
        "progress/links.js",
        "progress/slips.js",
        "progress/progress.js",
        "progress/copies.js",
    ],
    "book/download": ["offline/copies.js", "offline/keep.js"],
}


def write_static(app: Sphinx, name: str, text: str) -> None:
    folder = Path(app.outdir, "_static")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text, encoding="utf-8")


def write_globals(app: Sphinx, name: str, **values: Any) -> None:
    """Give pages some data as a script, because a page that was opened as a file cannot fetch."""
    write_static(app, name, f"Object.assign(globalThis, {json.dumps(values)});\n")


def add(app: Sphinx, names: list[str], **script_options: Any) -> None:
    for name in names:
        if name.endswith(".css"):
            app.add_css_file(name, priority=900)  # after the theme's, which ours overrule
        else:
            app.add_js_file(name, **script_options)


def add_own(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any) -> None:
    names = BY_PAGE.get(page, [])
    if 'class="editor"' in context.get("body", ""):
        app.add_css_file("codemirror/codemirror.css")
        names = EDITOR
    if "own_data/given.js" in names:
        app.add_js_file(None, body=f"globalThis.MOST_BYTES = {MOST_PAGE_BYTES};")
    add(app, names, loading_method="defer")


def write_report_styles(app: Sphinx) -> None:
    write_static(app, "report.css", stylesheet())


def setup(app: Sphinx) -> None:
    add(app, ON_EVERY_PAGE)
    app.connect("builder-inited", write_report_styles)
    app.connect("html-page-context", add_own)
