"""Short questions, revision and the mock exam, from start to finish."""

import re

import numpy as np

from pcalearn import exam, practice
from pcalearn.exercises.kinds import AllThatApply, InOrder, Numbers
from pcalearn.exercises.topics import KINDS, TOPICS
from tests.browser import sheets
from tests.browser.conftest import HTML
from tests.browser.sheets import fill, press
from tests.browser.test_practice import pages_printed


def panel_of(place, part):
    return place.locator(f"fieldset.part[name={part.name}]")


def answer(place, part, given):
    """Letters are given by keyboard alone."""
    panel = panel_of(place, part)
    if isinstance(part.exercise, Numbers):
        for box, x in zip(panel.locator("input").all(), np.ravel(given), strict=True):
            box.fill(f"{x:.4g}")
    elif isinstance(part.exercise, InOrder):
        for number, letter in enumerate(given, start=1):
            panel.locator("select").nth(list(part.options).index(letter)).press(str(number))
    else:
        for letter in given:
            panel.locator(f"input[value={letter}]").press("Space")


def check(page, part):
    panel_of(page, part).get_by_role("button", name="Check").click()
    return panel_of(page, part).get_by_role("status").inner_text()


def first_with(sort):
    questions = (kind.deal(0) for kind in KINDS.values())
    return next(x for x in questions if any(isinstance(y.exercise, sort) for y in x.parts))


def test_short_questions_and_revision_in_a_page_opened_as_a_file(new_page, book):
    page, requests = new_page(375, typeset=False), []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((HTML / "notebooks/08_how_many_components.html").as_uri())
    page.get_by_role("link", name=KINDS["shares"].about).click()
    page.locator("form.short").wait_for()
    assert re.findall(r"/questions/(\w+)\.js", " ".join(requests)) == ["shares"]
    question = practice(int(page.url.partition("seed=")[2]), "shares")
    first = question.parts[0]
    answer(page, first, np.add(first.key, 77))
    assert question.section.heading in check(page, first)
    for part in question.parts:
        answer(page, part, part.key)
        assert check(page, part).startswith("Right.")
    page.reload()
    assert panel_of(page, first).get_by_role("status").inner_text().startswith("Right.")
    press(page, "Show the solution")
    assert first.working.split("\n")[0] in page.locator(".solution").inner_text()
    sheets.assert_sound(page, "solved")
    press(page, "Take another")
    page.wait_for_url(lambda url: not url.endswith(f"seed={question.seed}"))

    for question in map(first_with, (AllThatApply, InOrder)):
        page.goto(f"{(HTML / 'book/practice.html').as_uri()}?kind={question.kind}&seed=0")
        page.locator("form.short").wait_for()
        for part in question.parts:
            answer(page, part, part.key)
            assert check(page, part).startswith("Right.")
        sheets.assert_sound(page, question.kind)

    page.goto((HTML / "book/progress.html").as_uri())
    topics = page.locator("#topic-list")
    assert "✗" in topics.get_by_role("row", name=TOPICS["how_many"].title).inner_text()
    assert (topics.inner_text().count("✗"), topics.inner_text().count("✓")) == (1, 2)
    press(page, "Revise")
    page.get_by_role("heading", name="Question 6").wait_for()
    page.get_by_role("button", name="Show the solution").first.click()
    page.get_by_text("Questions tried: 1 of 6. Right the first time: 0.").wait_for()
    assert not any("pyodide" in url for url in requests)


def test_a_paper_is_sat_reloaded_handed_in_and_printed(new_page, book):
    page, paper = sheets.patient_page(new_page, 375, "light"), exam(1, 45, pencil_course=True)
    warnings = []
    page.on("dialog", lambda dialog: (warnings.append(dialog.message), dialog.accept()))
    page.goto(f"{book}/book/exam.html")
    page.get_by_label("Minutes").fill("45")
    page.get_by_label("Paper number").fill("1")
    press(page, "Start the clock")
    page.get_by_text("45 minutes left").wait_for()
    first, place = paper.questions[0], page.locator("div:has(> #question-1)")
    for part in first.parts:
        answer(place, part, part.key)
    sheet = page.locator(".worksheet")
    fill(sheet, "covariance", "15.2", "9.6", "", "20.8")  # divided by n
    fill(sheet, "eigenvalues", "28", "8")
    page.locator(".sitting textarea").fill("<b>Because</b> of the units.")
    sheets.boxes(sheet, "eigenvalues").first.press("Enter")
    assert page.locator(".sitting .feedback:not(:empty), .sitting .solution").count() == 0
    sheets.assert_sound(page, "sitting")

    page.reload()
    press(page, "Hand in")
    score = sum(first.marks.values()) + 2
    page.get_by_text(f"You have {score} of {paper.marks} marks.").wait_for()
    assert "unreadable: 2, 3" in warnings[0]
    assert page.locator(".sitting textarea").input_value() == "<b>Because</b> of the units."
    assert page.locator(".sitting textarea").is_disabled()
    assert "Why divide by n" in page.locator(".score").inner_text()
    page.get_by_role("group", name="Tick each point").get_by_role("checkbox").first.check()
    page.get_by_text(f"You have {score + 1} of").wait_for()
    sheets.assert_sound(page, "marked")
    stored = "Object.values(Progress.all()).find((x) => x.marked?.handedIn).marked.score"
    assert page.evaluate(stored) == [score + 1, paper.marks]

    press(page, "Sit this paper again")
    assert sheets.typed(sheet, "eigenvalues") == ["", ""]
    press(page, "Bring back my working")
    page.get_by_text(f"You have {score + 1} of").wait_for()

    page.get_by_role("spinbutton", name="How many").fill("2")
    press(page, "Make the papers")
    page.get_by_text("The papers are ready").wait_for()
    assert page.locator("body > .handout .exam-paper").count() == 2
    assert "Answer:" not in page.locator(".preview").inner_text()
    assert pages_printed(page) >= 4
    press(page, "Make the keys")
    page.get_by_text("The keys are ready").wait_for()
    assert f"Answer: {first.parts[0].key_as_text}" in page.locator(".preview").inner_text()
    assert page.locator("body > .handout mjx-container").count() > 0
