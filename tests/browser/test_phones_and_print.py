"""The book on a narrow screen, and on paper."""

import re

from playwright.sync_api import expect

from tests.chapters import CHAPTERS

SCALE = "picture => picture.getBoundingClientRect().width / picture.naturalWidth"
COLOR = "getComputedStyle(document.querySelector('article section > p')).color"


def test_a_shrunken_picture_can_be_enlarged(new_page, book):
    page = new_page(390, typeset=False, has_touch=True, is_mobile=True)
    page.goto(f"{book}/notebooks/11_reading_the_result.html")
    pictures = page.locator(".cell_output img").all()
    expect(page.get_by_role("button", name="Enlarge")).to_have_count(len(pictures))
    for picture in pictures:
        picture.tap()
        assert picture.evaluate(SCALE) > 0.75
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    page.get_by_role("button", name="Fit to the screen").first.tap()
    assert pictures[0].bounding_box()["width"] <= 390
    page.set_viewport_size({"width": 1400, "height": 900})
    expect(page.locator("button.enlarge:visible")).to_have_count(0)


def test_the_drawer_closes_on_a_tap(new_page, book):
    page = new_page(390, typeset=False, has_touch=True, is_mobile=True)
    page.goto(f"{book}/notebooks/18_rotation.html")
    page.locator("button.secondary-toggle:visible").tap()
    page.locator("dialog[open]").get_by_role("link", name="What rotation keeps").tap()
    expect(page.locator("dialog[open]")).to_have_count(0)
    expect(page.get_by_role("heading", name="What rotation keeps")).to_be_in_viewport()


def test_print_keeps_figures_and_labels_and_drops_the_controls(new_page, book):
    page = new_page(typeset=False)
    page.goto(f"{book}/notebooks/04_turning_the_axes.html")
    for label in ("Hint", "Solution"):
        page.locator("summary", has_text=label).first.click()
    page.emulate_media(media="print")
    assert page.locator(".pca-figure svg").first.is_visible()
    assert page.locator("summary:visible").all_inner_texts() == ["Hint", "Solution"]
    assert page.locator(":is(button, .pca-figure input, .bd-sidebar-primary):visible").count() == 0


def test_print_shows_an_answer_beside_its_verdict(new_page, book):
    page = new_page(typeset=False)
    page.goto(f"{book}/notebooks/01_spread.html")
    number = page.locator("#answer-variance_by_hand")
    choice = page.locator("#answer-comparing_variances")
    number.get_by_role("textbox").fill("4.8")
    number.get_by_role("button").click()
    choice.get_by_role("radio").first.check()
    page.emulate_media(media="print")
    expect(number.get_by_role("status")).to_be_visible()
    expect(number.get_by_role("textbox")).to_be_visible()
    expect(choice.locator(":checked")).to_be_visible()


def test_code_and_printed_lines_stay_on_a_phone_and_are_copied_as_written(new_page, book):
    page = new_page(375, typeset=False)
    page.goto(f"{book}/notebooks/08_how_many_components.html")
    overruns = page.locator("article pre").evaluate_all(
        "blocks => blocks.map((x) => x.scrollWidth - x.clientWidth)"
    )
    assert set(overruns) == {0}
    loop = page.locator(".cell_input pre:visible", has_text=re.compile(r"\n    \w")).first
    copied = loop.evaluate("x => (getSelection().selectAllChildren(x), `${getSelection()}`)")
    assert copied.strip() in [cell.source for cell in CHAPTERS["08_how_many_components"]]


def test_dark_mode_prints_dark_on_white(new_page, book):
    page = new_page(typeset=False)
    page.goto(f"{book}/book/download.html")
    in_light = page.evaluate(COLOR)
    page.evaluate("localStorage.mode = localStorage.theme = 'dark'")
    page.reload()
    in_dark = page.evaluate(COLOR)
    page.evaluate(f"addEventListener('beforeprint', () => window.onPaper = {COLOR})")
    page.pdf()
    assert page.evaluate("onPaper") == in_light != in_dark
    assert page.evaluate(COLOR) == in_dark
