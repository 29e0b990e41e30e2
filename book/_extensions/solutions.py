"""Stop the build if a printed solution fails its own check.

An exercise's text is in its notebook, but its key is a function in pcalearn/exercises/chapters/.
If only the first is changed, the page would refuse the right answer.
"""

import inspect
import io
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import numpy as np
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.errors import SphinxError

import pcalearn
from book._extensions.course import ExerciseCell, exercise_cells, lesson_code
from pcalearn.exercises.catalogue import catalogue

CHECKOUT = Path(pcalearn.__file__).parents[1]


class SolutionFails(SphinxError):
    category = "An exercise and its key disagree"


def fault_of_solution(cell: ExerciseCell, first_cell: str) -> str:
    """Return what goes wrong when the solution is run after the starter, or "" if it passes."""
    *_, last_block = cell.node.parent.findall(nodes.literal_block)
    *working, checking = last_block.astext().splitlines()
    names: dict[str, Any] = {}
    try:
        with np.printoptions(), redirect_stdout(io.StringIO()):
            exec("\n".join([first_cell, cell.starter, *working]), names)
            result = eval(checking, names)
            return "" if result.passed else f"is told: {result.feedback}"
    except Exception as error:
        return f"stops with {type(error).__name__}: {error}"


def check_solutions(app: Sphinx, tree: nodes.document) -> None:
    faults = []
    for cell in exercise_cells(tree):
        place = f"{app.env.docname}, “{cell.title}”"
        if cell.name not in catalogue():
            faults.append(f"{place}: write {cell.name}() in pcalearn/exercises/chapters/.")
            continue
        key_file = Path(inspect.getfile(catalogue()[cell.name]))
        app.env.note_dependency(str(key_file))  # so that a change there is checked too
        if fault := fault_of_solution(cell, lesson_code(tree)[0]):
            faults.append(
                f"{place}: the printed solution {fault}\nIf you changed the exercise, also change "
                f"{cell.name}() in {key_file.relative_to(CHECKOUT).as_posix()}."
            )
    if faults:
        raise SolutionFails("\n\n".join(faults))


def setup(app: Sphinx) -> None:
    app.connect("doctree-read", check_solutions, priority=400)  # before forms and editors are made
