"""Put an editor in the place of each exercise that asks for code. editor.js brings it to life."""

import ast
import builtins
import json
import re
from collections.abc import Container, Iterator
from html import escape
from typing import Any

import numpy as np
import pandas as pd
from docutils import nodes
from sphinx.application import Sphinx

from book._adapters.given import FromChapter, given_by, made_in, split_loading
from book._extensions.course import exercise_cells, lesson_code
from pcalearn import datasets

MOST_CELLS = 3000  # of a table that no exercise needs: at the most, 60 KB more for the page to load


def loading_statements(lesson: str) -> Iterator[str]:
    """Yield the assignments with which a lesson loads its tables. The page has no pandas for them.

    They read nothing but `datasets` and the DataFrames that came from it.
    """
    frames: dict[str, Any] = {"datasets": datasets}
    for node in ast.parse(lesson).body:
        names = (x for x in ast.walk(node) if isinstance(x, ast.Name))
        read = {x.id for x in names if isinstance(x.ctx, ast.Load)} - set(vars(builtins))
        if not (isinstance(node, ast.Assign) and read and read <= frames.keys()):
            continue
        made: dict[str, Any] = {}
        exec(ast.unparse(node), dict(frames), made)
        frames |= {name: x for name, x in made.items() if isinstance(x, pd.DataFrame | pd.Series)}
        if not any(isinstance(x, np.ndarray) and x.size > MOST_CELLS for x in made.values()):
            yield ast.unparse(node)


def arrays_in(given: FromChapter, names: Container[str]) -> dict[str, str]:
    """Return the shape, as text, of each of these names that is an array."""
    shapes = {name: np.shape(x) for name, (x, _) in given["values"].items() if name in names}
    return {name: " × ".join(map(str, shape)) for name, shape in shapes.items() if shape}


def add_editors(app: Sphinx, tree: nodes.document) -> None:
    """Add a chapter's editors, and after them what the chapter gives to all of them."""
    cells = [x for x in exercise_cells(tree) if x.has_editor]
    if not cells:
        return
    loading, starters = zip(*(split_loading(cell.starter) for cell in cells))
    first, *later = lesson_code(tree)
    lesson = "\n".join(later)
    given = given_by("\n".join([first, *loading_statements(lesson), *loading]), lesson)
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
