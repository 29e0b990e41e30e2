"""Put an editor in the place of each exercise that asks for code. editor.js brings it to life."""

import json
import re
from collections.abc import Container
from html import escape

import numpy as np
from docutils import nodes
from sphinx.application import Sphinx

from book._adapters.given import Given, given_by, made_in, split_loading
from book._extensions.course import exercise_cells, lesson_code


def arrays_in(given: Given, names: Container[str]) -> dict[str, str]:
    """Those of the names that are arrays, with their shapes."""
    shapes = {name: np.shape(x) for name, (x, _) in given["values"].items() if name in names}
    return {name: " × ".join(map(str, shape)) for name, shape in shapes.items() if shape}


def add_editors(app: Sphinx, tree: nodes.document) -> None:
    cells = [x for x in exercise_cells(tree) if x.has_editor]
    if not cells:
        return
    loading, starters = zip(*(split_loading(cell.starter) for cell in cells))
    first, *later = lesson_code(tree)
    given = given_by("\n".join([first, *loading]), "\n".join(later))
    for cell, starter, own in zip(cells, starters, loading):
        spec = {"name": cell.name, "title": re.sub(":.*", "", cell.title), "starter": starter}
        loads = [name for name in made_in(own) if name in given["values"]]
        # A function is given its inputs, and the arrays of other exercises would only distract.
        arrays = {} if cell.asks_for_function else arrays_in(given, made_in(f"{first}\n{own}"))
        data = escape(json.dumps(spec | {"arrays": arrays, "loads": loads}))
        html = f'<div class="editor" id="editor-{cell.name}" data-spec="{data}" hidden></div>'
        cell.node.parent.insert(
            cell.node.parent.index(cell.node), nodes.raw("", html, format="html")
        )
    data = json.dumps(given, separators=(",", ":")).replace("<", r"\u003c")
    html = f'<script type="application/json" id="given">{data}</script>'
    cells[-1].node.parent.append(nodes.raw("", html, format="html"))


def setup(app: Sphinx) -> None:
    app.connect("doctree-read", add_editors)
