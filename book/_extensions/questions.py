"""Deal the short questions while the book is built, and link each chapter to its own.

They are scripts and not JSON, because a page that was opened as a file cannot fetch.
"""

import json
from collections import Counter
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from book._adapters.practice import short_question
from book._adapters.variety import answers_of
from book._extensions.course import exercise_cells
from book._extensions.edition import on_demand
from book._extensions.scripts import write_globals
from pcalearn.chapters import Chapter
from pcalearn.exercises.exam import VARIANTS
from pcalearn.exercises.practice import LONG_KINDS
from pcalearn.exercises.questions.question import Kind
from pcalearn.exercises.topics import KINDS, TOPICS
from pcalearn.reporting.markup import listed, tag


def variants_script(kind: Kind) -> str:
    """Return a script of a kind's variants. Those with the same "answers" share that number."""
    questions = [kind.deal(seed) for seed in range(VARIANTS)]
    answers = [answers_of(question) for question in questions]
    variants = [
        short_question(question) | {"answers": answers.index(its_own)}
        for question, its_own in zip(questions, answers)
    ]
    return f"VARIANTS.{kind.name} = {json.dumps(variants, separators=(',', ':'))};\n"


def topic_of(chapter: Chapter) -> str | None:
    """Return the topic with the most kinds that a chapter teaches. Its exercises count there."""
    taught = Counter(
        name
        for name, topic in TOPICS.items()
        for kind in topic.kinds.values()
        if kind.section.chapter == chapter
    )
    return max(taught, key=lambda name: taught[name], default=None)


def described(name: str, env: BuildEnvironment) -> dict[str, Any]:
    """Return a topic's title, its kinds of question, and the exercises that count toward it."""
    trees = [env.get_doctree(f"notebooks/{x.notebook}") for x in Chapter if topic_of(x) == name]
    return {
        "name": name,
        "title": TOPICS[name].title,
        "kinds": {kind.name: kind.about for kind in TOPICS[name].kinds.values()},
        "exercises": [cell.name for tree in trees for cell in exercise_cells(tree)],
    }


def write_questions(app: Sphinx, env: BuildEnvironment) -> list[str]:
    """Write a script for each kind, and topics.js, which lists them."""
    folder = on_demand(app) / "questions"
    folder.mkdir()
    for name, kind in KINDS.items():
        (folder / f"{name}.js").write_text(variants_script(kind), encoding="utf-8")
    topics = [described(name, env) for name in TOPICS]
    write_globals(app, "topics.js", TOPICS=topics, LONG_KINDS=LONG_KINDS, VARIANTS={})
    return []  # no page has to be written again for them


def link_chapter(app: Sphinx, tree: nodes.document) -> None:
    """After a chapter's last exercise, list the kinds of question that it teaches."""
    links = [
        tag("a", kind.about, href=f"../book/practice.html?kind={kind.name}")
        for kind in KINDS.values()
        if app.env.docname == f"notebooks/{kind.section.chapter.notebook}"
    ]
    if links:
        lead = tag("p", tag("strong", "Exam questions on this chapter."), " Each link deals one.")
        box = tag("aside", lead, listed(links), class_="own-questions", aria_label="Exam questions")
        *_, last = exercise_cells(tree)
        last.node.parent.parent.append(nodes.raw("", box, format="html"))


def setup(app: Sphinx) -> None:
    app.connect("env-get-updated", write_questions)
    app.connect("doctree-read", link_chapter)
