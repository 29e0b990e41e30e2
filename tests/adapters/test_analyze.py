"""The Python of book/analyze: the same report as a notebook's, whatever was chosen before."""

import base64
import re
import sys
from pathlib import Path

import pytest
from numpy.testing import assert_allclose

from book._adapters import analyze, bridge, reading
from pcalearn import datasets, read_table, report
from tests.samples import ROOT

PAGE = (ROOT / "book/analyze.md").read_text("utf-8")
PUPILS = datasets.pupils()[:80]
TEXT = PUPILS.to_csv(index=False)


def choices(**changes):
    unchosen = dict.fromkeys(["k", "rotate", "color", "names"])
    unchosen |= {"name": "", "answers": [], "drop": False, "standardize": True, "log": []}
    return unchosen | {"components": [1, 2], "ellipses": False, "notes": True} | changes


def saved(source, chosen, kind):
    return base64.b64decode(analyze.saved(source, chosen, kind))


def test_the_page_states_the_real_limits_and_the_report_s_own_headings():
    limits = f"{reading.MOST_PAGE_BYTES / 1e6:g} MB, {reading.MOST_PAGE_ROWS:,} rows and"
    assert f"{limits} {reading.MOST_PAGE_COLUMNS} columns" in PAGE
    assert re.findall(r"<h3>\d\. (.*)</h3>", PAGE) == list(report(PUPILS).parts())


@pytest.mark.parametrize("name", ["pupils", "penguins", "wine", "state_crime"])
def test_an_example_gives_a_notebook_s_report_without_pandas_or_matplotlib(name, monkeypatch):
    monkeypatch.chdir(ROOT / "pcalearn/datasets")
    file, chosen = Path(f"{name}.csv"), choices(name=f"{name}.csv", rotate="promax")
    assert f'value="{name}"' in PAGE
    expected = report(read_table(file), missing="drop", rotate="promax")
    for module in ("pandas", "matplotlib"):
        monkeypatch.setitem(sys.modules, module, None)
    assert analyze.read(file.read_bytes(), chosen)["gaps"] == 2 * (name == "penguins")
    assert (
        analyze.report(file.read_bytes(), chosen)["parts"][:6] == [*expected.parts().values()][:6]
    )
    assert saved(file.read_bytes(), chosen, "xlsx").startswith(b"PK")


def test_the_script_of_a_pasted_table_repeats_the_answers_and_choices(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path(analyze.PASTED).write_text(TEXT)
    answers = [{"labels": ["cubes"]}, {"skip_rows": [5]}]
    chosen, names = choices(answers=answers, log=["capitals"], rotate="varimax", k=3), {}
    exec(saved(TEXT, chosen, "py"), names)
    assert names["scores"].shape == (79, 3) and "log(capitals)" in names["model"].variables
    assert_allclose(names["scores"], analyze.as_chosen(TEXT, chosen)[0].scores)


def test_a_remedy_names_a_column_as_the_table_does():
    text = PUPILS.assign(twice=2 * PUPILS["capitals"]).to_csv(index=False)
    reply = analyze.report(text, choices(log=["capitals", "twice"]))
    assert reply["remedies"]["dependent_columns"]["columns"] == ["twice"]


def test_an_odd_row_is_left_out_by_its_number_in_the_file():
    table = PUPILS.rename(index="p{}".format).select_dtypes("number")
    table.loc["p2", "cubes"] = None
    table.loc["p7"] *= 10
    text = "A title\n" + table.to_csv(index_label="who")
    assert analyze.report(text, choices())["remedies"]["odd_rows"]["rows"] == (10,)
    result, _ = analyze.as_chosen(text, choices(answers=[{"skip_rows": [10]}]))
    assert "Row 10 (“p7”) of the file was left out" in result.methods


def test_choices_that_no_longer_fit_go_back_to_their_defaults():
    gone = {"log": ["gone"], "color": "gone", "k": 30, "components": [30, 1]}
    assert analyze.report(TEXT, choices(**gone)) == analyze.report(TEXT, choices())


def test_progress_is_told_and_the_rules_are_not_run_again_for_another_k(monkeypatch):
    news = []
    monkeypatch.setattr(bridge, "listeners", [news.append])
    analyze.report(TEXT, choices(name="fresh.csv"))
    assert any("Parallel analysis" in words for words in news)
    news.clear()
    assert analyze.report(TEXT, choices(name="fresh.csv", k=4, rotate="varimax"))["k"] == 4
    assert news == []
