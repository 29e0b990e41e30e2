"""Find the exercises in the chapters, and list them in course.js for the reader's progress."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import takewhile
from typing import Any, NamedTuple

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from book._extensions.scripts import write_globals
from pcalearn.chapters import Chapter
from pcalearn.exercises.catalogue import catalogue
from pcalearn.exercises.kinds import Exercise, Function, Numbers
from pcalearn.exercises.practice import LONG_KINDS
from pcalearn.exercises.questions.question import PENCIL_COURSE
from pcalearn.exercises.topics import KINDS
from pcalearn.tutor.slips import CATALOGUE

# The long calculation that drills a chapter's slips, where it is not the plain table.
LONG_PRACTICE = {Chapter.correlation: "standardized", Chapter.eigenvalues_by_hand: "matrix"}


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
    """Yield the exercises of a chapter, in order."""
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


def foreseen_slips(exercises: Iterable[Exercise]) -> set[str]:
    """Return the name of each slip that these exercises can tell from their answers."""
    candidates = (x for one in exercises if isinstance(one, Numbers) for x in one.candidates)
    return {cause for candidate in candidates for cause in candidate.result.causes}


def slips() -> dict[str, dict[str, Any]]:
    """Return for each slip what happened, the section to reread, and where it can be practiced.

    That is in the short "kinds" and the "exercises" that foresee it, or in a "long" calculation.
    """
    in_kind = {
        name: foreseen_slips(part.exercise for part in kind.deal(0).parts)
        for name, kind in KINDS.items()
    }
    in_exercise = {name: foreseen_slips([make()]) for name, make in catalogue().items()}
    return {
        name: {
            "happened": slip.happened,
            "section": str(slip.section),
            "page": slip.section.page,
            "kinds": [x for x in KINDS if name in in_kind[x]],
            "exercises": [x for x in in_exercise if name in in_exercise[x]],
            "long": LONG_PRACTICE.get(slip.section.chapter, "table"),
        }
        for name, slip in CATALOGUE.items()
    }


def chapters_needed() -> dict[str, Chapter]:
    """Return for each kind of practice the chapter that a reader must have reached."""
    long = dict.fromkeys(LONG_KINDS, Chapter.projection)
    long |= dict.fromkeys(["matrix", "three"], Chapter.eigenvalues_by_hand)
    return long | {name: kind.section.chapter for name, kind in KINDS.items()}


def write_course(app: Sphinx, env: BuildEnvironment) -> list[str]:
    chapters = [describe(chapter, env) for chapter in Chapter]
    course = {"chapters": chapters, "slips": slips(), "needs": chapters_needed()}
    write_globals(app, "course.js", COURSE=course | {"pencilCourseEnd": max(PENCIL_COURSE)})
    return []  # no page has to be written again for it


def setup(app: Sphinx) -> None:
    app.connect("env-get-updated", write_course, priority=900)  # after the chapters are numbered
