"""The built book, served on this machine and opened in the Chromium on PATH."""

import os
import re
import shutil
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import sync_playwright

from tests.samples import ROOT

HTML = ROOT / "_build/html"
BUILDS = ["chromium-headless-shell", "chromium", "chromium-browser"]  # the quickest first
CHROMIUM = next(filter(None, map(shutil.which, BUILDS)), None)
FLAGS = [
    "--disable-gpu",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",  # nothing leaves this machine
    # A full Chromium would otherwise draw an address bar for each test, at half the test's cost.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,"
    "PreloadTopChromeWebUI,SpareRendererForSitePerProcess",
]
SUBPATH = "/courses/pca"
OUTSIDE = re.compile(r"^(?!http://127\.0\.0\.1:|file:|blob:|data:)")
PYTHON_TIMEOUT = 120_000  # for a start of Python on a busy machine


def missing(reason):
    (pytest.fail if os.environ.get("PCALEARN_REQUIRE_BROWSER") else pytest.skip)(reason)


@pytest.fixture(scope="module")
def browser():
    if CHROMIUM is None:
        missing("Browser tests did not run: there is no chromium on PATH.")
    with chromium() as browser:
        yield browser


class QuietHandler(SimpleHTTPRequestHandler):
    """It serves the book under a sub-path only, as GitHub Pages does."""

    def translate_path(self, path):
        is_inside = path.startswith(f"{SUBPATH}/")
        return super().translate_path(path.removeprefix(SUBPATH) if is_inside else "/outside")

    def log_message(self, *message):
        pass

    def handle(self):
        with suppress(ConnectionError):  # a page may close while it loads
            super().handle()


@contextmanager
def served(handler=QuietHandler, folder=HTML, port=0):
    with ThreadingHTTPServer(("127.0.0.1", port), partial(handler, directory=folder)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}{SUBPATH}"
        server.shutdown()


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)


@pytest.fixture(scope="module")
def book():
    """The address of the built book."""
    if not (HTML / "index.html").exists():
        missing("Browser tests did not run: build the book first.")
    with served() as address:
        yield address


class Visitor:
    """Opens pages, and notes each script error, failed load and outside request."""

    def __init__(self, browser):
        self.browser, self.contexts, self.faults = browser, [], []

    def open_page(self, width=1280, typeset=True, **options):
        context = self.browser.new_context(viewport={"width": width, "height": 900}, **options)
        self.contexts.append(context)
        context.on("request", lambda x: OUTSIDE.match(x.url) and self.faults.append(x.url))
        if not typeset:  # which halves the time that a chapter takes to open
            context.route("**/mathjax/*.js*", lambda route: route.fulfill(body=""))
        page = context.new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("response", lambda reply: reply.status < 400 or self.faults.append(reply.url))
        return page

    def assert_no_faults(self):
        faults, self.faults = self.faults, []
        assert faults == []


@pytest.fixture
def new_page(browser):
    """Opens pages, each as a new reader. A fault on one fails the test."""
    visitor = Visitor(browser)
    yield visitor.open_page
    for context in visitor.contexts:
        context.close()
    visitor.assert_no_faults()


@pytest.fixture(scope="module")
def regular(browser):
    return Visitor(browser)


@pytest.fixture
def same_page(regular):
    """Opens one page for a whole sweep of the book, so that its scripts are compiled only once."""

    def open_once(**options):
        return regular.contexts[0].pages[0] if regular.contexts else regular.open_page(**options)

    yield open_once
    regular.assert_no_faults()


@pytest.fixture
def show(new_page):
    """Puts figures on a page of their own, and gives their places on it."""

    def show(*figures, **options):
        page = new_page(**options)
        html = "".join(figure._repr_html_() for figure in figures)
        page.set_content(f'<meta name="viewport" content="width=device-width">{html}')
        places = page.locator(".pca-figure").all()
        if options.get("java_script_enabled", True):
            places[-1].locator("dl").wait_for()
        return places

    return show
