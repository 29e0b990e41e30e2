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

from book._extensions.course import ExerciseCell, exercise_cells
from pcalearn.exercises.catalogue import catalogue, with_sections
from pcalearn.exercises.kinds import Choice, Exercise, Numbers, Result
from pcalearn.exercises.questions.writing import by_rows, listed


def feedback_for(name: str, result: Result) -> dict[str, Any]:
    """Return a result of the exercise `name` as the page shows it, with sections to reread."""
    return with_sections(name, result).for_the_page()


def key_as_text(exercise: Exercise) -> str:
    """Return the right answer to a pencil exercise: its letter, its numbers, or its rows."""
    if isinstance(exercise, Choice):
        return f"({exercise.answer})"
    assert isinstance(exercise, Numbers)
    key = exercise.key.values.squeeze()
    text = f"{by_rows(key)}, row by row" if key.ndim == 2 else listed(key.flat)
    return text if exercise.free == "nothing" else f"{text} (a direction may have either sign)"


def state_answer(cell: ExerciseCell, exercise: Exercise) -> None:
    """End the printed solution with the answer, in place of the code that a notebook checks."""
    *_, code = cell.node.parent.findall(nodes.literal_block)
    answer = nodes.strong(text=f"Answer: {key_as_text(exercise)}")
    code.replace_self(nodes.paragraph("", "", answer))


def add_forms(app: Sphinx, tree: nodes.document) -> None:
    """Add each form. Where there is no editor, the reader is shown no code."""
    for cell in exercise_cells(tree):
        exercise = catalogue()[cell.name]()
        if described := exercise.form(partial(feedback_for, cell.name)):
            spec = escape(json.dumps(described))
            form = f'<form class="answer" id="answer-{cell.name}" data-spec="{spec}" hidden></form>'
            section = cell.node.parent
            section.insert(section.index(cell.node) + 1, nodes.raw("", form, format="html"))
            if not cell.has_editor:
                cell.node["classes"].append("replaced-by-form")
                state_answer(cell, exercise)


def setup(app: Sphinx) -> None:
    app.connect("doctree-read", add_forms)
