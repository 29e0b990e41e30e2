import numpy as np

from pcalearn import check
from pcalearn.exercises.catalogue import catalogue
from pcalearn.exercises.kinds import Choice, Function
from tests.chapters import EXERCISES, every_chapter
from tests.samples import as_answer, typed_cases

SUBMIT_EACH = """(form, answers) => answers.map((answer) => {
    const inputs = form.querySelectorAll("input");
    if (typeof answer === "string") form.elements.option.value = answer;
    else answer.forEach((text, i) => inputs[i].value = text);
    form.requestSubmit();
    return form.querySelector("[role=status]").textContent;
})"""


def attempts(exercise):
    """Every foreseen answer, rounded in several ways, negated, and spoiled."""
    if isinstance(exercise, Choice):
        return list(exercise.explanations)
    shape = np.squeeze(exercise.answer).shape
    foreseen = [x.values.squeeze() for x in exercise.candidates]
    typed = (
        tuple(f"{x:{digits}}" for x in np.ravel(form))
        for values in foreseen
        if values.shape == shape
        for form in (values, -values, 3 * values, values + 0.37, 0 * values)
        for digits in (".0f", ".1f", ".2f", ".2g", ".6f")
    )
    return [list(boxes) for boxes in dict.fromkeys(typed)]


def on_the_page(result):
    """The page adds the section that teaches each slip."""
    places = " and ".join(map(str, result.reread))
    return f"{result.feedback} See {places}." if places else result.feedback


@every_chapter
def test_the_page_gives_the_same_feedback_as_check(same_page, book, chapter):
    page = same_page(typeset=False)
    page.goto(f"{book}/notebooks/{chapter}.html")
    here = {name: catalogue()[name]() for name, x in EXERCISES.items() if x.chapter == chapter}
    answerable = {name: x for name, x in here.items() if not isinstance(x, Function)}
    assert page.locator("form.answer:visible").count() == len(answerable)
    for name, exercise in answerable.items():
        typed = attempts(exercise) + [boxes for x, boxes, _ in typed_cases() if x == name]
        told = page.locator(f"#answer-{name}").evaluate(SUBMIT_EACH, typed)
        for boxes, feedback in zip(typed, told, strict=True):
            answer = boxes if isinstance(boxes, str) else as_answer(boxes)
            ours = on_the_page(check(name, answer))
            assert feedback == ours or all("cannot read" in x for x in (feedback, ours)), boxes


TYPED = [
    (["5/sqrt(41)", "4 / √41"], "Right"),
    (["−78%", "-.62"], "Right"),
    (["5", "4"], "scale it to length 1"),
    (["0,78", "0,62"], "Right"),
    (["0.78, 0.62", ""], "Right"),
    (["1/0", "<b>"], "cannot read “1/0”"),
    (["7 8", "1"], "cannot read"),
    (["0.78", ""], "every box"),
    (["0,78", ""], "every box"),
]


def test_by_keyboard(new_page, book):
    page = new_page()
    page.goto(f"{book}/notebooks/07_eigenvalues_by_machine.html")
    form = page.locator("#answer-power_step_by_hand")
    for typed, feedback in TYPED:
        form.evaluate("form => form.reset()")
        form.get_by_label("entry 1").focus()
        for text, key in zip(typed, ["Tab", "Enter"]):
            page.keyboard.insert_text(text)
            page.keyboard.press(key)
        assert feedback in form.get_by_role("status").inner_text()


def test_on_a_phone(new_page, book):
    page = new_page(375, has_touch=True, is_mobile=True)
    page.goto(f"{book}/notebooks/01_spread.html")
    form = page.locator("#answer-comparing_variances")
    form.get_by_text("b.", exact=True).locator("..").tap(position={"x": 60, "y": 10})  # its words
    form.get_by_role("button").tap()
    assert form.get_by_role("status").inner_text() == check("comparing_variances", "b").feedback
    solution = page.locator("details", has_text="The mean is").first
    assert not solution.locator("p").first.is_visible()
    solution.locator("summary").tap()
    assert solution.locator("p").first.is_visible()


def test_a_labeled_box_shows_all_that_was_typed(new_page, book):
    page = new_page(375)
    page.goto(f"{book}/notebooks/02_covariance.html")
    form = page.locator("form.answer", has_text="row 2, column 2")
    form.get_by_text("row 1, column 2").click()
    page.keyboard.insert_text("(33+25)/2 - 11")
    assert form.get_by_label("row 1, column 2").evaluate("x => x.scrollWidth <= x.clientWidth")
    assert "33+25" not in form.inner_text()
    page.keyboard.insert_text(" + 1/sqrt(41)" * 5)  # wider than the phone
    assert f"(33+25)/2 - 11{' + 1/sqrt(41)' * 5}" in form.inner_text()
    assert page.evaluate("document.documentElement.scrollWidth") <= 375


def test_a_pencil_solution_ends_with_its_answer_and_not_with_code(same_page, book):
    page = same_page(typeset=False)
    page.goto(f"{book}/notebooks/{EXERCISES['shadow_by_hand'].chapter}.html")
    for name, ending in {"shadow_by_hand": "Answer: 5", "round_cloud": "Answer: (c)"}.items():
        solution = page.locator(f"section:has(> #answer-{name}) details").last.text_content()
        assert solution.strip().endswith(ending) and "check(" not in solution
