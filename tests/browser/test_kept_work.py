"""Nothing that a reader typed is lost: to a loaded file, a link, a second tab or a new edition."""

import json
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.adapters.test_scaling import PENGUINS, WINE
from tests.browser import sheets
from tests.browser.conftest import PYTHON_TIMEOUT
from tests.browser.editors import button
from tests.browser.sheets import fill, mark_of, press, typed
from tests.browser.test_editors import SPREAD
from tests.browser.test_progress import VARIANCE, answer, load, save
from tests.browser.test_solve import paste, plotted
from tests.exercises.test_pinned_problems import PINNED

# Saved from the first release, after work on its practice and solve pages. Never edit it.
RELEASED = Path(__file__).with_name("progress-version-1-sheets.json").read_bytes()
RECORDS = json.loads(RELEASED)["records"]
SHARED = next(x.removeprefix("solve/link/") for x in RECORDS if x.startswith("solve/link/"))
HOMEWORK = "4 11\n8 4\n13 5\n7 14"


def with_released_work(new_page, book, width):
    page = sheets.patient_page(new_page, width, "light")
    page.goto(f"{book}/book/progress.html")
    expect(load(page, RELEASED)).to_have_text(f"Loaded your work on {len(RECORDS)} questions.")
    return page


def progress_file(records):
    return json.dumps(json.loads(RELEASED) | {"records": records}).encode()


def go_to(page, query):
    """Another problem, as Back would open it, which saves starting Python again."""
    page.evaluate("x => history.pushState(null, '', x)", query)
    page.evaluate("dispatchEvent(new PopStateEvent('popstate'))")


def test_a_finished_sheet_outlasts_a_later_box_and_its_marks_fit_no_other_problem(new_page, book):
    page = with_released_work(new_page, book, 375)
    assert save(page)["records"] == RECORDS
    finished = RECORDS["practice/table/1"]
    one_box = {"work": {"mean": [["13", ""]]}, "written": finished["written"] + 1}
    # As if these seeds had dealt that problem: once with its numbers on record, and once without.
    recorded = finished | {"marked": finished["marked"] | {"numbers": "others"}}
    later = {
        "practice/table/1": one_box,
        "practice/table/0": finished,
        "practice/table/7": recorded,
    }
    load(page, progress_file(later)).get_by_role("link", name="practice 1").click()

    assert typed(page, "mean") == ["13", ""]
    expect(page.locator(".drafts")).to_contain_text("42 boxes")
    sheets.assert_sound(page, "set aside")
    press(page, "Bring back my working")
    right = page.locator("fieldset > .feedback[data-standing=right]")
    expect(right).to_have_count(len(finished["work"]), timeout=PYTHON_TIMEOUT)
    press(page, "Clear the sheet")
    assert typed(page, "mean") == ["", ""]
    expect(page.locator(".drafts details")).to_contain_text("1 box: 13")
    press(page, "Bring back my working")
    assert typed(page, "mean") == ["12", "14"] and right.count() == len(finished["work"])

    go_to(page, "?kind=table&seed=0")
    assert "Right" not in mark_of(page, "mean").inner_text()
    go_to(page, "?kind=table&seed=7")
    page.get_by_text("This seed dealt other numbers").wait_for()
    assert typed(page, "mean") == ["", ""] and right.count() == 0
    expect(page.locator(".drafts")).to_contain_text("42 boxes")

    # The page has a NumPy of its own.
    for kind, problems in PINNED.items():
        for seed, numbers in problems.items():
            dealt = page.evaluate(
                "x => Python.call('practice.deal', x)", {"kind": kind, "seed": seed}
            )
            rows = dealt["statement"][1]["cells"][1:]
            assert [[float(x.replace("−", "-")) for x in row[1:]] for row in rows] == numbers


def test_each_problem_keeps_its_own_working(new_page, book):
    page = with_released_work(new_page, book, 1280)
    text = page.locator("textarea")
    page.goto(f"{book}/book/solve.html")
    assert typed(page, "mean") == ["172", "67"]
    assert "A slip" in mark_of(page, "covariance").inner_text()
    assert page.get_by_label("Center only").is_checked()  # though it is in cm and kg

    link = f"{book}/book/solve.html#{urlencode({'problem': SHARED})}"
    page.goto(link)
    page.get_by_text("5 rows, with 2 columns").wait_for()
    assert typed(page, "covariance") == ["11.6", "6.4", "", "6"]
    assert "Right" in mark_of(page, "covariance").inner_text()
    page.locator(".bd-sidebar-secondary").get_by_role("link", name="Share it").click()
    expect(page.locator("#share")).to_be_in_viewport()
    assert page.url == link

    # The same table as the reader's own, divided by n − 1, and then the link again.
    page.locator(".bd-sidenav").get_by_role("link", name="Your own problem").click()
    expect(text).to_have_value(RECORDS["solve"]["problem"]["text"])
    paste(page, json.loads(SHARED)["text"])
    fill(page, "covariance", "14.5")
    page.go_back()
    expect(page.get_by_label("n", exact=True)).to_be_checked()
    assert typed(page, "covariance")[0] == "11.6"
    fill(page, "covariance", "58/5")
    page.go_back()
    expect(page.locator("#shared")).to_be_hidden()
    assert typed(page, "covariance")[0] == "14.5"

    text.fill(HOMEWORK)
    page.reload()
    expect(text).to_have_value(HOMEWORK)
    page.goto(link)
    expect(text).to_have_value(json.loads(SHARED)["text"])
    assert typed(page, "covariance")[0] == "58/5"
    page.go_back()
    page.get_by_text("1 more set aside").click()
    button(page.locator("#source .drafts details"), "Bring back my problem").click()
    assert typed(page, "mean") == ["172", "67"]

    # Other numbers get their own scaling, however they come, and keep the divisor.
    page.get_by_label("n", exact=True).check()
    page.get_by_text("This working was typed with another").wait_for()
    text.fill(WINE.to_csv(index=False))
    press(page, "Plot the result")
    assert plotted(page)[2] == "36.2%"
    file = {"name": "penguins.csv", "mimeType": "text/csv", "buffer": PENGUINS.encode()}
    page.locator("input[type=file]").set_input_files(file)
    page.get_by_text("standardized, because the names give different units").wait_for()
    assert page.get_by_label("n", exact=True).is_checked()
    page.get_by_label("n − 1").check()
    press(page, "Type instead")
    assert page.get_by_label("n − 1").is_checked()

    paste(page, "a,b,c\n1,7,2.5\n5,3,1.5\n2,9,8.5\n4,4,4.5")
    page.locator("#reading").get_by_label("b", exact=True).click()
    text.press("Backspace")
    expect(page.get_by_text("This change undoes your answers and ticks")).to_be_visible()


def test_a_second_tab_sets_aside_what_it_writes_over(new_page, book):
    first = new_page(typeset=False)
    second = first.context.new_page()
    for page in (first, second):
        page.goto(f"{book}/{SPREAD}")
    answer(first, VARIANCE)
    expect(second.get_by_label("Your answer").first).to_have_value(VARIANCE)
    answer(second, "-1")
    button(first, "Bring back my answer").click()
    form = second.locator("#answer-variance_by_hand")
    expect(form.get_by_role("status")).to_contain_text("Right")
    second.once("dialog", lambda dialog: dialog.accept())
    button(form, "Discard").click()
    expect(first.locator(".drafts:visible")).to_have_count(0)

    for page in (first, second):
        page.goto(f"{book}/book/solve.html")
    first.locator("textarea").fill(HOMEWORK)
    expect(first.locator(".drafts")).to_be_hidden()
    second.wait_for_function("Progress.get('solve').problem")
    second.locator("textarea").fill("1 2\n3 5\n4 4")
    press(second, "Bring back my problem")
    expect(second.locator("textarea")).to_have_value(HOMEWORK)


def test_a_tick_outlasts_stricter_marking_and_the_page_says_so(new_page, book):
    page = new_page(typeset=False)
    page.goto(f"{book}/book/progress.html")
    once_passed = RECORDS["variance_by_hand"] | {"answer": ["6 or so?"]}
    expect(load(page, progress_file({"variance_by_hand": once_passed}))).to_contain_text("Loaded")
    page.goto(f"{book}/{SPREAD}")
    expect(page.locator("h3", has_text="a variance by hand")).to_contain_text("done")
    note = page.locator("#answer-variance_by_hand").get_by_text("You keep the ✓")
    expect(note).to_be_visible()
    expect(note).to_contain_text("less strictly")
    answer(page, "6.4")
    expect(note).to_be_visible()
    expect(note).not_to_contain_text("less strictly")
    answer(page, VARIANCE)
    expect(note).to_be_hidden()


def test_the_browser_is_asked_to_persist_and_the_reader_to_save_a_copy(new_page, book):
    page = new_page(typeset=False)
    page.add_init_script("navigator.storage.persist = async () => globalThis.isAsked = true")
    page.goto(f"{book}/{SPREAD}")
    assert not page.evaluate("globalThis.isAsked")
    answer(page, "1")
    assert page.evaluate("globalThis.isAsked")
    expect(page.locator("#copy-advice")).to_have_count(0)

    page.evaluate("for (let i = 0; i < 9; i++) Progress.save(`other ${i}`, { answer: ['1'] })")
    page.reload()
    answer(page, "2")
    page.locator("#copy-advice").get_by_role("link").click()
    expect(page.locator("#overview")).to_contain_text("worked on 10 questions")
    save(page)
    expect(page.locator("#overview")).not_to_contain_text("worked on")


def test_the_projects_paragraph_is_kept_and_printed_as_text(new_page, book):
    page, words = new_page(typeset=False), "PC1 is <b>size</b>.\nIt holds 44%."
    page.goto(f"{book}/notebooks/16_final_project.html")
    page.get_by_label("Your paragraph").fill(words)
    page.reload()
    expect(page.get_by_label("Your paragraph")).to_have_value(words)
    page.emulate_media(media="print")
    assert page.locator(".paragraph").inner_text().strip() == words


def test_a_chapter_done_by_pencil_earns_its_tick(new_page, book):
    page = new_page(typeset=False)
    page.goto(f"{book}/notebooks/01_spread.html")
    tick = page.locator(".bd-sidenav a.current .done")
    *others, last = page.evaluate("COURSE.chapters[0].exercises.filter((x) => !x.code)")
    mark = "(exercises) => exercises.forEach(({ name }) => Progress.mark(name, { passed: true }))"
    page.evaluate(mark, others)
    expect(tick).not_to_contain_text("✓")
    page.evaluate(mark, [last])
    expect(tick).to_have_text("✓ pencil")
