"""What the reader has done is kept, shown, moved and cleared. None of it needs Python."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from pcalearn import practice
from pcalearn.chapters import Chapter
from pcalearn.exercises.catalogue import catalogue
from pcalearn.tutor.slips import CATALOGUE
from tests.browser.audit import is_broken, serious_faults
from tests.browser.editors import WITH_EDITOR, button, code_in, write
from tests.browser.test_editors import SPREAD
from tests.chapters import EXERCISES

# Readers have files like this one. Never edit it: a later format adds a sample of its own.
SAMPLE = Path(__file__).with_name("progress-version-1.json")
OF_THE_COURSE = [x for x in EXERCISES.values() if x.chapter <= Chapter.final_project.notebook]
VARIANCE = str(catalogue()["variance_by_hand"]().answer)


def answer(page, text):
    form = page.locator("#answer-variance_by_hand")
    form.get_by_label("Your answer").fill(text)
    button(form, "Check").click()
    return form.get_by_role("status")


def load(page, content):
    with page.expect_file_chooser() as chooser:
        button(page, "Load a copy").click()
    chooser.value.set_files({"name": "x.json", "mimeType": "text/plain", "buffer": content})
    return page.locator("#file-controls").get_by_role("status")


def save(page):
    with page.expect_download() as download:
        button(page, "Save a copy").click()
    return json.loads(download.value.path().read_bytes())


def test_work_is_there_in_a_second_tab_and_after_a_reload(new_page, book):
    first = new_page(typeset=False)
    second = first.context.new_page()
    for page in (first, second):
        page.goto(f"{book}/{SPREAD}")
    answer(first, VARIANCE)
    write(second.locator("#editor-write_standardize"), "# mine")
    second.reload()
    for page in (first, second):
        form = page.locator("#answer-variance_by_hand")
        expect(form.get_by_label("Your answer")).to_have_value(VARIANCE)
        expect(form.get_by_role("status")).to_contain_text("Right")
        expect(page.locator("#editor-write_standardize")).to_contain_text("# mine")
        expect(page.locator(".bd-sidenav a.current .done")).to_contain_text("1/")
    expect(answer(first, "-1")).to_contain_text("Not yet")
    expect(first.locator("h3", has_text="a variance by hand")).to_contain_text("done")


@pytest.mark.parametrize(("width", "scheme"), [(375, "light"), (1280, "dark")])
def test_a_saved_file_is_loaded_whole_shown_saved_and_cleared(new_page, book, width, scheme):
    page = new_page(width, typeset=False, color_scheme=scheme)
    page.goto(f"{book}/book/progress.html")
    expect(load(page, SAMPLE.read_bytes())).to_contain_text("4 questions")
    load(page, SAMPLE.read_bytes())  # twice changes nothing
    expect(page.locator("#overview")).to_contain_text(f"done 1 of the {len(OF_THE_COURSE)} ")
    sample = json.loads(SAMPLE.read_bytes())
    with_code = sample["records"]["write_standardize"]
    with_code["drafts"] = [{"code": code} for code in with_code.pop("aside")]
    assert save(page) == sample

    slips = page.locator("#slip-list li")
    expect(slips).to_contain_text(["In 2 answers", "In 1 answer"])
    expect(slips.first).to_contain_text(CATALOGUE["divisor_n"].happened)
    expect(slips.first.get_by_role("link").first).to_have_attribute(
        "href", f"../notebooks/{CATALOGUE['divisor_n'].section.page}"
    )
    page.locator("#chapter-list summary").first.click()
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert serious_faults(page, "article") == []

    page.locator("#chapter-list").get_by_role("link", name="write standardize").click()
    editor = page.locator("#editor-write_standardize")
    assert "größer" in code_in(editor)
    button(editor, "Bring back").click()
    assert "an earlier try" in code_in(editor)

    page.go_back()
    page.once("dialog", lambda dialog: dialog.dismiss())
    button(page, "Clear all").click()
    assert len(save(page)["records"]) == 4
    page.once("dialog", lambda dialog: dialog.accept())
    button(page, "Clear all").click()
    expect(page.locator("#overview")).to_contain_text("done 0 of")
    assert save(page)["records"] == {}


def test_a_reader_is_sent_on_to_code_only_after_writing_some(new_page, book):
    page = new_page(typeset=False)
    page.goto(f"{book}/book/progress.html")
    first = [name for name, x in EXERCISES.items() if x.chapter == Chapter.spread.notebook]
    by_pencil = [name for name in first if name not in WITH_EDITOR]
    page.evaluate("names => names.forEach((x) => Progress.mark(x, { passed: true }))", by_pencil)
    expect(page.locator("#overview")).to_contain_text("Go on with Exercise 2.1")
    expect(page.locator("#chapter-list summary").first).to_contain_text("left, in code")
    page.evaluate("Progress.save('write_standardize', { code: '# begun' })")
    expect(page.locator("#overview")).to_contain_text("write standardize")


def test_every_slip_leads_to_a_section_and_a_problem(new_page, book):
    page = new_page(typeset=False)
    page.goto(f"{book}/book/progress.html")
    links = page.evaluate(
        """async (names) => {
            const links = [];
            for (const name of names) {
                Progress.clear();
                Progress.mark("practice", { passed: false, causes: [name] });
                await new Promise((drawn) => setTimeout(drawn));
                links.push(...[...document.querySelectorAll("#slip-list a")].map((x) => x.href));
            }
            return links;
        }""",
        list(CATALOGUE),
    )
    assert len(links) == 2 * len(CATALOGUE)
    assert [link for link in set(links) if "#" in link and is_broken(link, book)] == []
    problems = {re.search(r"/practice.html\?kind=(\w+)", x)[1] for x in links if "#" not in x}
    assert len({repr(practice(1, kind)) for kind in problems}) == len(problems) > 1


def test_the_page_speaks_of_the_work_that_this_reader_does(new_page, book):
    page = new_page(typeset=False)
    page.goto(f"{book}/book/progress.html")
    page.evaluate(
        """() => {
            Progress.save("practice/shares/1", { work: { share: ["1"] } });
            Progress.save("exam/7/60/reading", { marked: { handedIn: 1, score: [21, 30] } });
        }"""
    )
    overview = page.locator("#overview")
    expect(overview).to_contain_text("1 practice question, and have 0 right")
    expect(overview).to_contain_text("paper 7: you have 21 of 30 marks")
    expect(overview).not_to_contain_text("exercises")

    page.evaluate("Progress.mark('variance_by_hand', { passed: false, causes: ['divisor_n'] })")
    expect(page.locator("#slip-list a").last).to_contain_text("Exercise 1.")
    page.evaluate("Progress.mark('scores_by_hand', { passed: true })")
    expect(page.locator("#slip-list a").last).to_contain_text("a short question")


def test_nothing_is_lost_to_a_loaded_file_or_for_being_unreadable(new_page, book):
    page = new_page(typeset=False)
    page.goto(f"{book}/book/progress.html")
    page.evaluate(
        """() => {
            localStorage["pcalearn/1/variance_by_hand"] = '{"answer": ["cut sho';
            localStorage["pcalearn/2/later"] = "from a later edition";
            localStorage["mode"] = "light";
            Progress.save("write_standardize", { code: "# newer" });
            Progress.mark("write_standardize", { passed: true });
        }"""
    )
    before, sample = save(page), json.loads(SAMPLE.read_bytes())
    for content, reason in [
        (b"a,b\n1,2", "not a progress file"),
        (SAMPLE.read_bytes()[:200], "not a progress file"),
        (json.dumps(sample | {"records": None}).encode(), "damaged"),
        (json.dumps(sample | {"version": 2}).encode(), "later edition"),
    ]:
        expect(load(page, content)).to_contain_text(reason)
    assert save(page) == before

    sample["records"]["odd"] = {"code": ["not text"]}
    expect(load(page, json.dumps(sample).encode())).to_contain_text("4 questions")
    expect(page.locator("#overview")).to_contain_text("cannot read 4 stored items")
    after = save(page)
    assert all(x in str(after["unread"]) for x in ("cut sho", "later edition", "not text", "torn"))
    record = after["records"]["write_standardize"]
    assert record["passed"] and record["code"] == "# newer"
    assert sample["records"]["write_standardize"]["code"] in [x["code"] for x in record["drafts"]]
    page.evaluate("Progress.clear()")
    assert page.evaluate("localStorage.mode") == "light"


BLOCKED = """for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { configurable: true, get() { throw Error("blocked"); } });
}"""

FILL = """() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
            localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
        } catch {}
    }
}"""


def test_the_book_works_where_storage_is_blocked(new_page, book):
    page = new_page(375, typeset=False)
    page.add_init_script(BLOCKED)
    page.goto(f"{book}/{SPREAD}")
    expect(answer(page, VARIANCE)).to_contain_text("Right")
    expect(page.locator("#not-kept")).to_be_visible()
    page.locator("button.primary-toggle:visible").click()
    page.locator(".bd-sidebar-primary").get_by_role("link", name="Your progress").click()
    expect(page.locator("#overview")).to_contain_text("not keeping your work")


def test_full_storage_is_reported_and_loses_nothing_that_it_held(new_page, book):
    page, torn = new_page(typeset=False), '{"code": "' + "x" * 1000
    page.goto(f"{book}/{SPREAD}")
    page.evaluate("torn => localStorage['pcalearn/1/variance_by_hand'] = torn", torn)
    page.evaluate(FILL)
    expect(answer(page, VARIANCE)).to_contain_text("Right")
    expect(page.locator("#not-kept")).to_be_visible()
    assert page.evaluate("localStorage['pcalearn/1/variance_by_hand']") == torn
