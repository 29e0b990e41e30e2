"""book/analyze from start to finish. A start of Python takes seconds, so one test does much."""

from xml.etree import ElementTree

from matplotlib.image import imread
from openpyxl import load_workbook
from playwright.sync_api import expect

from pcalearn import datasets
from tests.browser import sheets
from tests.browser.sheets import press

NAME = "<img src=x>=$a$"
PUPILS = datasets.pupils().rename(columns={"cubes": NAME})
SURVEY = PUPILS.assign(Total=PUPILS.iloc[:, :3].sum(axis=1)).to_csv(index=False)


def report_of(page):
    report = page.locator("#report:not([aria-busy])")
    report.wait_for()
    return report


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return download.value.path().open("rb")


def follow_a_remedy_by_keyboard(page):
    expect(report_of(page)).to_contain_text("301 rows and 10 variables")  # nothing unasked
    page.get_by_role("button", name="Leave out “Total”").press("Enter")
    expect(report_of(page)).to_contain_text("301 rows and 9 variables")
    expect(page.get_by_role("button", name="Undo", exact=True)).to_be_focused()
    expect(page.locator("#reading").get_by_label("Total")).not_to_be_checked()


def choose(page):
    page.get_by_label("Promax", exact=True).check()
    page.get_by_label("Components to keep").select_option("4")
    page.get_by_label("Across").select_option("2")
    page.get_by_label("Ellipses").check()
    verdicts = report_of(page).get_by_role("group", name="each rule would keep")
    assert verdicts.locator("td").all_inner_texts()[::4] == ["3", "4"]
    sheets.assert_sound(page, "a report")


def take_away(page):
    with downloaded(page, "Save as SVG: biplot") as file:
        texts = list(ElementTree.parse(file).getroot().itertext())
    assert {NAME, "Pasteur"} <= {*texts} and next(x for x in texts if "RC" in x).startswith("RC2")
    with downloaded(page, "Save as PNG: biplot") as file:
        pixels = imread(file)
    assert pixels.shape[1] == 2200 and pixels[..., :3].min() < 0.3
    with downloaded(page, "The scores and loadings") as file:
        assert load_workbook(file)["scores"].max_row == 302
    with downloaded(page, "The report") as file:
        assert "rotated by promax" in file.read().decode()
    press(page, "Copy the paragraph")
    assert page.evaluate("String(getSelection())").startswith("A principal component analysis")


def test_a_table_goes_from_the_solve_page_to_a_report_on_a_phone(new_page, book):
    page, requests = sheets.patient_page(new_page, 375, "dark"), []
    page.context.on("request", lambda request: requests.append(request))
    page.goto(f"{book}/book/analyze.html")
    page.locator("#source textarea").fill("mine,too\n1,2")
    page.goto(f"{book}/book/solve.html")
    page.locator("textarea").fill(SURVEY)
    press(page, "Take this table to a report")
    page.wait_for_url("**/analyze.html")
    press(page, "Stop")
    expect(page.get_by_text("Stopped.")).to_be_visible()
    expect(page.locator(".draft")).to_contain_text("mine,too")
    press(page, "Analyze it")
    follow_a_remedy_by_keyboard(page)
    choose(page)
    take_away(page)

    press(page, "Penguins")
    press(page, "Go on without those 2 rows")
    expect(report_of(page)).to_contain_text("342 rows and 4 variables")
    # Python answers at once here, so Stop is pressed in the same breath as the choice.
    page.evaluate("document.querySelector('[value=center]').click(); Python.stop()")
    expect(page.get_by_label("Standardize", exact=True)).to_be_checked()
    expect(report_of(page)).to_contain_text("were standardized")
    stored = page.evaluate("Progress.get('analyze').problem")
    assert (stored["text"], stored["k"], stored["rotate"]) == (SURVEY, 4, "promax")
    assert [x.url for x in requests if x.method != "GET" or "Pasteur" in x.url] == []

    file = {"name": "a.csv", "mimeType": "text/csv", "buffer": b"a,b\n1,5\n4,-999\n3,7\n8,1\n5,6\n"}
    page.locator("[type=file]").set_input_files(file)
    page.locator("#reading .doubt").wait_for()
    expect(page.get_by_text("One question about this table")).to_be_in_viewport()
    page.locator("#reading .doubt button").first.click()
    press(page, "Go on without that row")
    expect(report_of(page)).to_contain_text("4 rows and 2 variables")
    press(page, "Paste instead")
    page.locator("[type=file]").set_input_files(file)  # it keeps its answers, as after a reload
    expect(report_of(page)).to_contain_text("4 rows and 2 variables")

    press(page, "Paste instead")
    press(page, "US states")
    page.get_by_role("button", name="Leave out row").click()
    expect(report_of(page).locator(".methods")).to_contain_text("(“District of Columbia”)")
