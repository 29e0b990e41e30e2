"""book/practice from start to finish. A start of Python takes seconds, so one test does much."""

import re

import pytest
from playwright.sync_api import expect

from pcalearn import practice
from tests.browser import sheets
from tests.browser.audit import is_broken
from tests.browser.conftest import HTML
from tests.browser.sheets import boxes, fill, mark_of, press, typed


def statement(page):
    cells = page.locator(".statement tbody td").all_inner_texts()
    return [float(cell.replace("−", "-")) for cell in cells]


def pages_printed(page):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format="A4")))


@pytest.mark.parametrize(("width", "scheme"), sheets.SCREENS)
def test_practice(new_page, book, width, scheme):
    page = sheets.patient_page(new_page, width, scheme)
    page.goto(f"{book}/book/practice.html?kind=table&seed=1")
    expect(page.get_by_role("heading", name="Problem 1")).to_be_in_viewport()  # and so is its wait
    assert typed(page, "mean") == ["", ""]
    assert statement(page) == practice(1).data.ravel().tolist()

    fill(page, "mean", "12, 14")
    boxes(page, "mean").first.press("Enter")
    assert mark_of(page, "mean").inner_text().strip() == "✓ Right."
    assert typed(page, "mean") == ["12", "14"]
    fill(page, "covariance", "19", "12", "", "26")
    fill(page, "polynomial", "1", "-45", "638")
    fill(page, "eigenvectors", "3/5")
    press(page, "Check all")
    assert "A slip" in mark_of(page, "polynomial").inner_text()
    assert not is_broken(mark_of(page, "polynomial").locator("a").evaluate("x => x.href"), book)
    assert "is empty" in mark_of(page, "eigenvectors").inner_text()
    sheets.assert_sound(page, "marked")

    if width < 500:  # once is enough, since it starts Python again
        page.reload()
        assert typed(page, "polynomial") == ["1", "-45", "638"]
        assert "A slip" in mark_of(page, "polynomial").inner_text()
    fill(page, "polynomial", "1", "-45", "350")
    assert page.locator("fieldset > .feedback:not(:empty)").count() == 2  # those above it stay
    press(page, "Check the characteristic polynomial")
    assert "Right" in mark_of(page, "polynomial").inner_text()

    press(page, "Show the solution")
    assert "Step 10. The reconstruction" in sheets.typeset_solution(page).inner_text()
    sheets.assert_sound(page, "solution")

    page.get_by_text("A 3 × 3 matrix.").click()
    press(page, "Get a problem")
    page.get_by_text("Find the principal components").wait_for()
    seed = int(re.fullmatch(r".*\?kind=three&seed=(\d+)", page.url)[1])
    assert statement(page) == practice(seed, "three").covariance.ravel().tolist()
    sheets.assert_sound(page, "matrix")
    press(page, "Take another")
    page.wait_for_url(lambda url: f"seed={seed}" not in url)
    page.go_back()
    page.go_back()
    assert typed(page, "mean") == ["12", "14"]

    page.get_by_role("spinbutton", name="How many").fill("3")
    press(page, "Make the set")
    page.get_by_text("The set is ready").wait_for()
    assert len(set(page.locator(".preview .question table").all_inner_texts())) == 3
    sheets.assert_sound(page, "class")
    assert pages_printed(page) in (4, 5)  # a page for each problem, and then the key
    page.get_by_role("spinbutton", name="How many").fill("4")
    page.get_by_label("On each page").select_option("several")
    press(page, "Make the set")
    page.locator(".preview .several").wait_for()
    assert pages_printed(page) == 3  # one of problems, and two of keys

    page.goto(f"{book}/book/progress.html")
    assert "determinant" in page.locator("#slip-list").inner_text()
    page.goto(f"{book}/book/practice.html")
    assert page.get_by_role("link", name="problem 1").is_visible()


@pytest.mark.parametrize("name", ["practice", "exam", "solve"])
def test_as_a_file_the_page_says_what_to_do(new_page, book, name):
    page = new_page()
    page.goto((HTML / f"book/{name}.html").as_uri())
    assert page.get_by_text("Run “make read”").is_visible()
    page.goto(f"{page.url}?kind=table&seed=1")
    assert page.get_by_text("Run “make read”").is_visible()
