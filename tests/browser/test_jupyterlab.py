"""A learner's folder, opened by `pcalearn lab` in a real JupyterLab."""

import os
import signal
import subprocess
import sys
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from pcalearn import rotation, variance_along
from tests.browser.lab import run_first_cell_with, started
from tests.browser.readout import assert_shows
from tests.samples import QUIZZES


@pytest.fixture(scope="module")
def lab(browser, tmp_path_factory):
    with started([sys.executable, "-m", "pcalearn", "lab"], tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.fixture
def page(new_page):
    page = new_page()
    page.set_default_timeout(60_000)
    return page


def test_it_opens_on_the_start_page_and_links_lead_to_their_sections(lab, page):
    def follow(name):
        page.get_by_role("link", name=name, exact=True).first.click()

    def assert_at(heading):
        expect(page.get_by_role("heading", name=heading)).to_be_in_viewport(timeout=60_000)

    page.goto(lab.address())
    follow("PCA on one page")
    follow("Center")
    assert_at("Centering")
    follow("the end of the refresher")
    assert_at("Reading the code")


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("term", "heading"),
    [("Broken stick", "The broken stick: beat"), ("(KMO)", "The Kaiser–Meyer–Olkin measure")],
)
def test_a_glossary_link_finds_a_heading_with_punctuation(lab, page, term, heading):
    page.goto(lab.address(f"lab/workspaces/{uuid4()}/tree/pages/glossary.ipynb"))
    page.locator("p", has_text=term).get_by_role("link").click()
    expect(page.get_by_role("heading", name=heading)).to_be_in_viewport(timeout=60_000)


def test_a_figure_moves_at_once_and_after_a_partial_run_and_a_save(lab, page):
    page.goto(lab.address(f"lab/workspaces/{uuid4()}/tree/04_turning_the_axes.ipynb"))
    figure = page.locator(".pca-figure")
    figure.get_by_label("Line’s angle").wait_for(state="attached")
    run_first_cell_with(page, "print('rows:', len(datasets.quizzes()))")
    page.get_by_text("rows: 5").wait_for()
    with page.expect_response(lambda x: x.request.method == "PUT" and "/contents/" in x.url):
        page.keyboard.press("ControlOrMeta+s")
    page.reload()
    page.get_by_text("rows: 5").wait_for(state="attached")

    figure.get_by_label("Line’s angle").fill("60")
    figure.get_by_role("application").click(position={"x": 5, "y": 5})  # away from every point
    page.keyboard.press("ArrowUp")  # JupyterLab would like this key for itself
    X = QUIZZES.copy()
    X[0, 1] += 0.5
    assert_shows(figure, {"row A": X[0], "variance kept": variance_along(X, rotation(60)[:, 0])})


def test_one_ctrl_c_leaves_the_server_to_ask(lab, page):
    os.killpg(lab.process.pid, signal.SIGINT)  # a terminal sends it to the whole group
    lab.wait_for("y/[n]")
    with pytest.raises(subprocess.TimeoutExpired):
        lab.process.wait(timeout=1)
    os.write(lab.keyboard, b"n\n")
    lab.wait_for("resuming operation")
    assert page.request.get(lab.address("api/status")).ok
