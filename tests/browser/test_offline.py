"""The book kept on a device with the server stopped, and any open page across a new edition."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import HTML, PYTHON_TIMEOUT, QuietHandler, served
from tests.browser.editors import button, outcome
from tests.samples import ROOT

CHAPTER = "notebooks/01_spread.html"
SEARCH = "search.html?q=aardvark"
RELOAD = "Reload the page to go on"
# What an author adds to the end of these files for the second edition.
CHANGES = {
    "book/_static/site/paper.js": "globalThis.inScript = 'second';",
    "book/_adapters/bridge.py": "def edition(): return 'second'",
    "book/_adapters/practice.py": "def short_question(question, first=short_question):\n"
    "    return first(question) | {'given': 'Dealt anew'}",
    "book/glossary.md": "Aardvark\n: A word of the second edition.",
}
EDITIONS = """async () => [
    document.title.endsWith("Second") ? "second" : "first",
    globalThis.inScript ?? "first",
    await Python.call("bridge.edition").catch(({ kind }) => kind === "fault" ? "first" : kind),
]"""


class CachingHandler(QuietHandler):
    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600")  # as GitHub Pages does
        super().end_headers()


class Site:
    """A server that can stop, and start again at the same address."""

    def __init__(self, link):
        self.link, self.port = link, 0
        self.publish(HTML)

    def publish(self, edition):
        self.link.unlink(missing_ok=True)
        self.link.symlink_to(edition)

    @contextmanager
    def running(self):
        with served(CachingHandler, self.link, self.port) as self.address:
            self.port = urlsplit(self.address).port
            yield

    def open(self, page, path="book/download.html"):
        page.goto(f"{self.address}/{path}")
        return page


@pytest.fixture
def site(book, tmp_path):
    return Site(tmp_path / "published")


@pytest.fixture(scope="module")
def second(book, tmp_path_factory):
    """The folder of a second edition, built from a changed copy of the repository."""
    copy = tmp_path_factory.mktemp("second") / "book"
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "_build", "node_modules"))
    shutil.copytree(ROOT / "_build/fetched", copy / "_build/fetched")
    for file, ending in CHANGES.items():
        with (copy / file).open("a", encoding="utf-8") as source:
            source.write(f"\n{ending}\n")
    settings = (copy / "_config.yml").read_text(encoding="utf-8")
    (copy / "_config.yml").write_text(settings.replace("by Step", "by Second"), encoding="utf-8")
    command = [Path(sys.executable).with_name("jupyter-book"), "build", ".", "-q"]
    subprocess.run(command, cwd=copy, env=os.environ | {"PYTHONPATH": str(copy)}, check=True)
    return copy / "_build/html"


def press(page, label, words):
    page.get_by_role("button", name=label).click()
    expect(page.locator("#keeping")).to_contain_text(words, timeout=PYTHON_TIMEOUT)


def editions(page):
    return set(page.evaluate(EDITIONS))


def stop_service_worker(page):
    """As a browser does after half a minute, which empties the worker's memory."""
    tools = page.context.new_cdp_session(page)
    tools.send("ServiceWorker.enable")
    tools.send("ServiceWorker.stopAllWorkers")


def assert_nothing_is_kept(page):
    assert page.evaluate("caches.keys()") == []
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []


def test_nothing_is_kept_until_asked_and_the_size_is_said_first(new_page, book):
    page = new_page(typeset=False)
    page.goto(f"{book}/book/download.html")
    files = json.loads((HTML / "edition.json").read_bytes())["files"]
    label = page.get_by_role("button", name="Keep the book").inner_text()
    megabytes = int(label.removeprefix("Keep the book (").removesuffix(" MB)"))
    assert megabytes == pytest.approx(sum((HTML / x).stat().st_size for x in files) / 1e6, abs=1)
    assert_nothing_is_kept(page)


@pytest.mark.sweep
def test_the_whole_book_works_with_the_server_stopped_and_removing_it_leaves_work(new_page, site):
    page = new_page()
    with site.running():
        site.open(page)
        press(page, "Keep the book", "The book is on this device")
    failures = []
    page.on("requestfailed", lambda x: failures.append(x.url))
    site.open(page, "search.html?q=centering")
    page.locator("#search-results a").first.click()
    page.locator("mjx-container").first.wait_for()
    page.locator("#answer-variance_by_hand input").fill("6")
    page.wait_for_function("[...document.images].every((x) => x.naturalWidth)")
    assert editions(page) == {"first"}
    site.open(page, "book/analyze.html")
    page.locator("#examples button").first.click()
    expect(page.locator("#report")).to_contain_text("301 rows", timeout=PYTHON_TIMEOUT)
    site.open(page, "book/exam.html")
    page.get_by_role("button", name="Start the clock").click()
    expect(page.locator("#paper")).to_contain_text("Question 1", timeout=PYTHON_TIMEOUT)
    assert failures == []

    site.open(page)
    press(page, "Remove it", "Removed")
    assert_nothing_is_kept(page)
    with site.running():
        site.open(page, CHAPTER)
        expect(page.locator("#answer-variance_by_hand input")).to_have_value("6")


@pytest.mark.sweep
@pytest.mark.parametrize("is_kept", [False, True])
def test_a_tab_left_open_gets_nothing_of_a_newer_edition_and_loses_no_work(
    browser, site, second, is_kept
):
    # Not `new_page`, to which a missing file is a fault.
    with browser.new_context() as context, site.running():
        context.set_default_timeout(PYTHON_TIMEOUT)
        chapter, practice, search = (
            site.open(context.new_page(), path) for path in (CHAPTER, "book/practice.html", SEARCH)
        )
        if is_kept:
            press(site.open(context.new_page()), "Keep the book", "The book is on this device")
        editor = chapter.locator(".editor").first
        editor.locator(".CodeMirror").click()
        chapter.keyboard.type("# my work")

        site.publish(second)
        button(practice, "Revise").click()
        if is_kept:  # the copy has the files of the tabs' own edition
            assert editions(chapter) == {"first"}
            practice.locator(".given").first.wait_for()
            expect(practice.locator("#problem")).not_to_contain_text("Dealt anew")
        else:
            button(editor, "Run").click()
            assert RELOAD in outcome(editor)
            expect(practice.get_by_text(RELOAD)).to_be_in_viewport()
            # For ten minutes, the browser opens the older page from its own cache.
            cached = site.open(context.new_page(), SEARCH)
            expect(cached.get_by_text(RELOAD)).to_be_visible()
            expect(cached.locator("#search-results")).to_contain_text("No section has")

        for page in (chapter, practice, search):
            page.reload()
        assert editions(chapter) == {"second"}
        expect(editor).to_contain_text("# my work")
        expect(chapter.get_by_text(RELOAD)).to_have_count(0)
        button(practice, "Revise").click()
        expect(practice.locator(".given").first).to_have_text("Dealt anew")
        expect(search.locator("#search-results")).to_contain_text("Aardvark")


@pytest.mark.sweep
def test_a_kept_book_has_one_edition_and_with_a_connection_the_current_one(new_page, site, second):
    page = new_page()
    with site.running():
        site.open(page, CHAPTER)
        assert editions(page) == {"first"}  # which the browser's own cache now holds too
        press(site.open(page), "Keep the book", "The book is on this device")
    site.publish(second)

    site.open(page, CHAPTER)
    stop_service_worker(page)
    with site.running():
        assert editions(page) == {"first"}  # the connection came back before Python started
        page.reload()
        assert editions(page) == {"second"}
        page.reload()
    stop_service_worker(page)
    assert editions(page) == {"second", "unavailable"}  # and not the copy's Python

    with site.running():
        site.open(page).get_by_role("button", name="Update it").wait_for()
        site.publish(HTML)  # the edition changes again, just as the update begins
        press(page, "Update it", "That was not finished")
    assert editions(site.open(page, CHAPTER)) == {"first"}

    site.publish(second)
    with site.running():
        press(site.open(page), "Update it", "The book is on this device")
    assert editions(site.open(page, CHAPTER)) == {"second"}
