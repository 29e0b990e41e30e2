"""Find the exercises in the chapters, and list them in course.js for the reader's progress."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import takewhile
from typing import Any, NamedTuple

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from book._extensions.scripts import write_globals
from pcalearn.chapters import Chapter
from pcalearn.exercises.catalogue import catalogue
from pcalearn.exercises.kinds import Function
from pcalearn.tutor.slips import CATALOGUE

# The kind of practice problem that drills a chapter's slips, where it is not the plain table.
PRACTICE = {Chapter.correlation: "standardized", Chapter.eigenvalues_by_hand: "matrix"}


class ExerciseCell(NamedTuple):
    """The cell in which an exercise is answered, with the heading of its section."""

    node: nodes.container
    name: str
    title: str
    anchor: str
    starter: str

    @property
    def asks_for_function(self) -> bool:
        return is_function(self.name)

    @property
    def needs_code(self) -> bool:
        """Return whether the exercise is left out of the pencil course."""
        return self.asks_for_function or "tag_needs-code" in self.node["classes"]

    @property
    def has_editor(self) -> bool:
        return self.needs_code or "tag_optional-code" in self.node["classes"]


@cache
def is_function(exercise: str) -> bool:
    return isinstance(catalogue()[exercise](), Function)


def exercise_cells(tree: nodes.document) -> Iterator[ExerciseCell]:
    for node in list(tree.findall(nodes.container)):
        if "tag_exercise" in node["classes"]:
            starter = next(node.findall(nodes.literal_block)).astext()
            name = re.findall(r'^check\("(\w+)"', starter, flags=re.M)[0]
            yield ExerciseCell(node, name, node.parent[0].astext(), node.parent["ids"][0], starter)


def lesson_code(tree: nodes.document) -> list[str]:
    """Return the code of each cell before the first exercise."""
    cells = (x for x in tree.findall(nodes.container) if x.get("nb_element") == "cell_code")
    lesson = takewhile(lambda cell: "tag_exercise" not in cell["classes"], cells)
    return [next(cell.findall(nodes.literal_block)).astext() for cell in lesson]


def describe(chapter: Chapter, env: BuildEnvironment) -> dict[str, Any]:
    """Return a chapter's page, title and exercises."""
    page = f"notebooks/{chapter.notebook}"
    number = env.toc_secnumbers.get(page, {}).get("", ())
    return {
        "page": f"{page}.html",
        "title": ". ".join([*map(str, number), env.titles[page].astext()]),
        "optional": chapter > Chapter.final_project,
        "exercises": [
            {"name": cell.name, "title": cell.title, "anchor": cell.anchor, "code": cell.needs_code}
            for cell in exercise_cells(env.get_doctree(page))
        ],
    }


def slips() -> dict[str, dict[str, Any]]:
    """Return what happened in each slip, the section to reread, and the kind to practice."""
    return {
        name: {
            "happened": slip.happened,
            "chapter": slip.section.chapter,
            "heading": slip.section.heading,
            "page": slip.section.page,
            "kind": PRACTICE.get(slip.section.chapter, "table"),
        }
        for name, slip in CATALOGUE.items()
    }


def write_course(app: Sphinx, env: BuildEnvironment) -> list[str]:
    chapters = [describe(chapter, env) for chapter in Chapter]
    write_globals(app, "course.js", COURSE={"chapters": chapters, "slips": slips()})
    return []  # no page has to be written again for it


def setup(app: Sphinx) -> None:
    app.connect("env-get-updated", write_course, priority=900)  # after the chapters are numbered
