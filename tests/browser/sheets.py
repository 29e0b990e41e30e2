"""What the tests of book/practice and book/solve do to a page."""

from tests.browser.audit import serious_faults
from tests.browser.conftest import PYTHON_TIMEOUT

SCREENS = [(375, "dark"), (1280, "light")]


def patient_page(new_page, width, scheme):
    page = new_page(width, color_scheme=scheme, has_touch=width < 500)
    page.set_default_timeout(PYTHON_TIMEOUT)
    return page


def press(page, name):
    page.locator("article").get_by_role("button", name=name, exact=True).click()


def boxes(page, step):
    return page.locator(f"fieldset[name={step}] input")


def typed(page, step):
    boxes(page, step).first.wait_for()
    return boxes(page, step).evaluate_all("boxes => boxes.map((x) => x.value)")


def fill(page, step, *texts):
    for i, text in enumerate(texts):
        boxes(page, step).nth(i).fill(text)


def mark_of(page, step):
    mark = page.locator(f"fieldset[name={step}] > .feedback:not(:empty)")
    mark.wait_for()
    return mark


def typeset_solution(page):
    page.locator(".solution mjx-container").last.wait_for()
    assert page.locator("mjx-merror, .solution .math:not(:has(mjx-container))").count() == 0
    return page.locator(".solution")


def assert_sound(page, state):
    """`state` names what is on the page, for the message."""
    width = page.viewport_size["width"]
    assert page.evaluate("document.documentElement.scrollWidth") <= width, state
    assert serious_faults(page, "article") == [], state
