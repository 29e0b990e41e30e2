"""The built site ships the license of all that it carries."""

import re
from importlib.metadata import distributions
from zipfile import ZipFile

import pytest

from tests.browser.conftest import HTML, missing
from tests.samples import ROOT

pytestmark = pytest.mark.slow

PAGE = (ROOT / "book/licenses.md").read_text(encoding="utf-8")
LINKED = re.findall(r'href="\.\./([^"]+)"', PAGE)


@pytest.fixture(autouse=True)
def built():
    if not (HTML / "index.html").exists():
        missing("The licenses were not checked: build the book first.")


@pytest.mark.parametrize("link", LINKED)
def test_each_link_holds_a_license(link):
    text = (HTML / link).read_text(encoding="utf-8")
    assert re.search(r"(?i)warrant(y|ies)", text) and "copyright" in text.lower()


def test_each_archive_of_python_has_its_license_linked():
    archives = {path.stem for path in HTML.glob("_static/on_demand/*/*.zip")}
    others = archives - {"pcalearn"}
    assert others and {f"_static/licenses/{name}.txt" for name in others} <= set(LINKED)


def test_each_package_that_gave_a_script_or_a_style_has_its_license_there():
    carried = {
        (path.name, path.stat().st_size)
        for path in (HTML / "_static").rglob("*")
        if path.suffix in (".js", ".css")
    }
    givers = {
        package.name.lower().replace("-", "_")
        for package in distributions()
        if any((file.name, file.size) in carried for file in package.files or [])
    }
    theme = (HTML / "_static/licenses/theme.txt").read_text(encoding="utf-8")
    credited = {name.lower() for name in re.findall(r"======== (\w+)-", theme)}
    assert givers - credited == {"sphinx_mathjax_offline"}  # it gives only MathJax itself


def test_the_terms_of_the_data_travel_with_each_copy():
    terms = {"SOURCES.md", "meats_permission.txt"}
    assert terms <= {path.name for path in (HTML / "downloads").iterdir()}
    (for_the_page,) = HTML.glob("_static/on_demand/*/pcalearn.zip")
    for archive in [for_the_page, *HTML.glob("downloads/*.whl")]:
        with ZipFile(archive) as files:
            assert {f"pcalearn/datasets/{name}" for name in terms} <= set(files.namelist())
