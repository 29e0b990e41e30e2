"""book/solve from start to finish. A start of Python takes seconds, so one test does much."""

import pytest

from tests.adapters.test_solve import NAMES, ODD_NAMES
from tests.browser import sheets
from tests.browser.sheets import fill, mark_of, press, typed
from tests.files.test_questionnaires import GERMAN, RATINGS, answered
from tests.files.test_workbooks import workbook
from tests.samples import ROOT


def paste(page, text):
    page.locator("textarea").fill(text)
    press(page, "Read it")


def plotted(page):
    page.locator("[data-figure=biplot] svg").wait_for()
    return page.locator("#view tbody tr").first.inner_text().split()


def written_in(page, figure):
    return page.locator(f"[data-figure={figure}] text").all_text_contents()


def check_the_quizzes(page):
    press(page, "Check my work")
    fill(page, "eigenvalues", "43.2", "3.2")
    press(page, "Check the eigenvalues")
    assert "by n" in mark_of(page, "eigenvalues").inner_text()
    assert "54" not in page.locator("article").inner_text()
    sheets.assert_sound(page, "marked")
    page.get_by_label("n", exact=True).check()
    assert typed(page, "eigenvalues") == ["43.2", "3.2"]
    press(page, "Check all")
    assert "Right" in mark_of(page, "eigenvalues").inner_text()
    press(page, "Plot the result")
    assert plotted(page)[:2] == ["PC1", "43.20"]


def bring_odd_names(page):
    paste(page, ODD_NAMES)
    plotted(page)
    assert {*NAMES, "Zoë"} <= {*written_in(page, "scores")}
    sheets.assert_sound(page, "names")
    press(page, "Show the solution")
    table = sheets.typeset_solution(page).locator("table").first
    assert table.locator("tbody th").all_inner_texts() == NAMES
    sheets.assert_sound(page, "solution")


def choose_a_file(page):
    large = {"name": "large.csv", "mimeType": "text/csv", "buffer": b"1" * 10_000_001}
    page.locator("input[type=file]").set_input_files(large)
    page.get_by_text("That is too large").wait_for()
    press(page, "Plot the result")
    page.locator("input[type=file]").set_input_files(ROOT / "pcalearn/datasets/penguins.csv")
    page.get_by_text("344 rows, with 4 columns").wait_for()
    assert plotted(page)[2] == "68.8%"
    assert "Chinstrap" in written_in(page, "biplot")
    sheets.assert_sound(page, "penguins")
    page.locator("#reading input:checked").first.click()
    page.get_by_text("344 rows, with 3 columns").wait_for()
    assert plotted(page)[2] != "68.8%"
    press(page, "Type instead")
    assert page.locator("textarea").input_value() == ODD_NAMES


def bring_a_matrix(page):
    paste(page, "u,v\n36,24\n24,22")
    page.locator(".doubt").wait_for()
    sheets.assert_sound(page, "doubt")
    press(page, "A matrix")
    assert plotted(page)[:2] == ["PC1", "54.00"]
    sheets.assert_sound(page, "matrix")
    press(page, "Check my work")
    fill(page, "polynomial", "1", "-58")


@pytest.mark.parametrize(("width", "scheme"), sheets.SCREENS)
def test_solve(new_page, book, width, scheme):
    page, requests = sheets.patient_page(new_page, width, scheme), []
    page.context.on("request", lambda request: requests.append(request))
    page.goto(f"{book}/book/solve.html")
    check_the_quizzes(page)
    bring_odd_names(page)
    press(page, "Make a link")
    link = page.get_by_label("The link").input_value()
    choose_a_file(page)
    bring_a_matrix(page)

    page.goto(link)
    page.get_by_text("5 rows, with 2 columns").wait_for()
    assert page.locator("#reading tbody td:first-child").all_inner_texts() == NAMES
    assert page.get_by_label("n", exact=True).is_checked()
    page.locator("textarea").fill("1 2")
    press(page, "Back to the link’s problem")
    assert page.locator("textarea").input_value() == ODD_NAMES
    page.goto(f"{book}/book/solve.html")  # the link has not replaced the reader's own problem
    assert page.locator("textarea").input_value() == "u,v\n36,24\n24,22"
    if width < 500:  # once is enough, since it waits for Python again
        assert typed(page, "polynomial") == ["1", "-58", ""]
    assert [x.url for x in requests if x.method != "GET" or "Zo" in x.url] == []


def test_a_link_that_was_cut_short_says_so(new_page, book):
    page = new_page()
    page.goto(f"{book}/book/solve.html#problem=%7B%22text%22%3A%221+2")
    assert page.get_by_text("That link is cut short").is_visible()
    assert "quiz 1" in page.locator("textarea").input_value()


def test_a_workbook_of_answers_is_scored_in_the_order_typed(new_page, book):
    rows = [line.split(",") for line in answered(GERMAN).splitlines()]
    with_ages = [[*row, 20 + i**2 % 17 if i else "Alter"] for i, row in enumerate(rows)]
    saved = workbook(Notizen=[["Keine"]], Umfrage=with_ages)
    file = {"name": "a.xlsx", "mimeType": "application/octet-stream", "buffer": saved}
    page = sheets.patient_page(new_page, 375, "light")
    page.goto(f"{book}/book/solve.html")
    page.locator("input[type=file]").set_input_files(file)
    page.get_by_label("The answers, from the lowest").fill("\n".join(GERMAN))
    sheets.assert_sound(page, "scale")
    press(page, "Score them 1, 2, 3… in this order")
    page.get_by_text("from sheet 'Umfrage' of a.xlsx").wait_for()
    first_row = page.locator("#reading tbody tr").first.locator("td").all_inner_texts()
    assert first_row[:4] == [str(x) for x in RATINGS[0]]


def test_a_target_stays_with_its_own_numbers(new_page, book):
    page = sheets.patient_page(new_page, 375, "light")
    page.goto(f"{book}/book/solve.html")
    target = page.get_by_label("A target for k")
    target.fill("90")  # before the numbers that it is meant for
    page.get_by_label("Only a list of eigenvalues").check()
    press(page, "Check my work")
    fill(page, "k", "3")
    press(page, "Check the number of components")
    assert "Right" in mark_of(page, "k").inner_text()
    page.reload()
    assert target.input_value() == "90"
    assert "Right" in mark_of(page, "k").inner_text()
    paste(page, "7, 2, 1")
    page.get_by_text("3 eigenvalues").wait_for()
    assert (target.input_value(), page.get_by_label("Components, k").input_value()) == ("", "2")
