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
from pcalearn.chapters import Chapter, Section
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


def steps_drilled(exercises: Iterable[Exercise]) -> set[Section]:
    """Return the section of each slip that these exercises can tell from their answers."""
    candidates = (x for one in exercises if isinstance(one, Numbers) for x in one.candidates)
    causes = {cause for candidate in candidates for cause in candidate.result.causes}
    return {slip.section for name, slip in CATALOGUE.items() if name in causes}


def slip_sections() -> dict[str, dict[str, Any]]:
    """Return, by its page, each section that a slip leads to, and where to practice its step.

    That is in short "kinds", the most fitting first, in "exercises", or in a "long" calculation.
    """
    in_kind = {
        name: {kind.section} | steps_drilled(part.exercise for part in kind.deal(0).parts)
        for name, kind in KINDS.items()
    }
    in_exercise = {name: steps_drilled([make()]) for name, make in catalogue().items()}
    return {
        section.page: {
            "title": str(section),
            "kinds": sorted(
                (x for x in KINDS if section in in_kind[x]),
                key=lambda x: (KINDS[x].section != section, KINDS[x].section.chapter),
            ),
            "exercises": [x for x in in_exercise if section in in_exercise[x]],
            "long": LONG_PRACTICE.get(section.chapter, "table"),
        }
        for section in dict.fromkeys(slip.section for slip in CATALOGUE.values())
    }


def chapters_needed() -> dict[str, Chapter]:
    """Return for each kind of practice the chapter that a reader must have reached."""
    long = dict.fromkeys(LONG_KINDS, Chapter.projection)
    long |= dict.fromkeys(["matrix", "three"], Chapter.eigenvalues_by_hand)
    return long | {name: kind.section.chapter for name, kind in KINDS.items()}


def write_course(app: Sphinx, env: BuildEnvironment) -> list[str]:
    course = {
        "chapters": [describe(chapter, env) for chapter in Chapter],
        "slips": {
            name: {"happened": slip.happened, "page": slip.section.page}
            for name, slip in CATALOGUE.items()
        },
        "sections": slip_sections(),
        "needs": chapters_needed(),
        "pencilCourseEnd": max(PENCIL_COURSE),
    }
    write_globals(app, "course.js", COURSE=course)
    return []  # no page has to be written again for it


def setup(app: Sphinx) -> None:
    app.connect("env-get-updated", write_course, priority=900)  # after the chapters are numbered
