"""The keyboard in a figure, in a real JupyterLab, which has its own uses for most keys."""

import sys

import nbformat
import pytest
from nbformat.sign import NotebookNotary
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from playwright.sync_api import expect

from pcalearn import explore
from tests.browser.lab import started
from tests.browser.readout import assert_shows


@pytest.fixture
def lab(browser, tmp_path):
    """It holds one short notebook, run and trusted, which opens much sooner than a chapter."""
    output = new_output("display_data", {"text/html": explore.turn_the_axis()._repr_html_()})
    code = new_code_cell("explore.turn_the_axis()", outputs=[output])
    cells = [new_markdown_cell("# Above"), code, new_markdown_cell("# Below")]
    metadata = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    notebook = new_notebook(cells=cells, metadata=metadata)
    nbformat.write(notebook, tmp_path / "keys.ipynb")
    with started([sys.executable, "-m", "jupyterlab"], tmp_path) as lab:
        NotebookNotary(data_dir=str(tmp_path / "jupyter")).sign(notebook)
        yield lab


def test_plain_keys_stay_in_a_figure_and_shortcuts_reach_the_notebook(lab, new_page, tmp_path):
    page = new_page()
    page.set_default_timeout(60_000)
    page.goto(lab.address("lab/tree/keys.ipynb"))

    figure = page.locator(".pca-figure")
    slider = figure.get_by_label("Line’s angle")
    slider.click()
    slider.fill("60")
    for key in ["ArrowLeft", "ArrowLeft", "ArrowUp", "ArrowDown", "ArrowDown", "x", "d", "d"]:
        page.keyboard.press(key)
    assert_shows(figure, {"angle": 57})
    expect(slider).to_be_focused()
    expect(slider).to_be_in_viewport()
    for key in ["Tab", "Tab", "Enter"]:  # Reset
        page.keyboard.press(key)
    assert_shows(figure, {"angle": 110})

    with page.expect_response(lambda x: x.request.method == "PUT" and "/contents/" in x.url):
        slider.press("ControlOrMeta+s")
    saved = nbformat.read(tmp_path / "keys.ipynb", as_version=4).cells
    assert [cell.cell_type for cell in saved] == ["markdown", "code", "markdown"]
