"""Put a form after each exercise that describes one.

Python works out the right answer and the foreseen wrong ones here, while the book is built.
exercises.js only compares.
"""

import json
from functools import partial
from html import escape
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from book._extensions.course import exercise_cells
from pcalearn.exercises.catalogue import catalogue, with_sections
from pcalearn.exercises.kinds import Result


def feedback_for(name: str, result: Result) -> dict[str, Any]:
    """Return a result of the exercise `name` as the page shows it, with sections to reread."""
    return with_sections(name, result).for_the_page()


def add_forms(app: Sphinx, tree: nodes.document) -> None:
    for cell in exercise_cells(tree):
        if described := catalogue()[cell.name]().form(partial(feedback_for, cell.name)):
            spec = escape(json.dumps(described))
            form = f'<form class="answer" id="answer-{cell.name}" data-spec="{spec}" hidden></form>'
            section = cell.node.parent
            section.insert(section.index(cell.node) + 1, nodes.raw("", form, format="html"))
            if not cell.has_editor:
                cell.node["classes"].append("replaced-by-form")


def setup(app: Sphinx) -> None:
    app.connect("doctree-read", add_forms)
