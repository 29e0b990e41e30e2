"""The HTML file, the workbook and the script, and the command that writes them."""

import io
import re
from html import escape
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from numpy.testing import assert_allclose
from openpyxl import load_workbook

from pcalearn import datasets, read_table, report
from pcalearn.cli import main

MARKS = """\
Marks of the spring term
who,class,a,b,c
Ann,x,1,5,9
Bo,y,2,-999,4
Cy,x,4,3,7
visitor,y,0,0,0
Di,y,8,1,2
Ed,x,5,6,8
Flo,y,3,9,1
"""
READING = {"gaps": ["-999"], "skip_rows": [6]}
NAMES = ["=1+1", "<img src=x onerror=alert(1)>", 'it\'s "$x$" \\', "a\n\x07b", "007"]


@pytest.fixture
def marks(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("marks.csv").write_text(MARKS)
    return read_table("marks.csv", **READING)


def sheets(content):
    return {x.title: list(x.values) for x in load_workbook(io.BytesIO(content))}


def run(script, **names):
    exec(script, names)
    return names


def test_the_workbook_has_a_row_for_every_row_of_the_file(marks):
    result = report(marks, 2, missing="drop")
    book = sheets(result.xlsx())
    heading, *rows = book["scores"]
    assert heading == ("row of the file", "who", "class", "PC1", "PC2")
    assert [row[0] for row in rows] == list(range(3, 10))
    assert rows[1] == (4, "Bo", "y", None, None) and rows[3] == (6, *[None] * 4)
    assert_allclose([row[3:] for row in rows if row[3]], result.scores)
    # The means, deviations and eigenvectors are enough to work a score out again.
    mean, deviation = np.array([row[1:3] for row in book["variables"][1:]]).T
    E = [row[1:] for row in book["eigenvectors"][1:]]
    assert_allclose(([1, 5, 9] - mean) / deviation @ E, rows[0][3:])
    assert {("k", 2), ("rows dropped", 1), ("methods", result.methods)} <= {*book["choices"]}


def test_the_workbook_of_an_array_has_its_rotated_scores_and_its_gaps():
    X = datasets.pupils().iloc[:, :9].to_numpy(copy=True)
    X[7, 2] = np.nan
    result = report(X, 3, missing="drop", rotate="promax")
    book = sheets(result.xlsx())
    assert len(book["scores"]) == 302 and book["scores"][8] == (7, *[None] * 6)
    assert_allclose(book["scores"][9][1:4], result.scores[7])
    assert_allclose([row[1:] for row in book["correlations"][1:]], result.correlations)
    R = np.corrcoef(np.delete(X, 7, axis=0).T)
    assert_allclose([row[1:] for row in book["correlation matrix"][1:]], R)
    *shares, total = book["loadings"][-1][1:]
    assert_allclose([sum(shares), total], result.model.explained.sum())


def test_the_script_repeats_the_analysis_from_the_file(marks):
    options = {"missing": "drop", "log": ["c"], "rotate": "varimax", "standardize": False}
    result = report(marks, 2, columns=["c", "b", "a"], color=False, **options)
    result = result.showing((3, 1), ellipses=True, names=False, notes=False)
    again = run(result.script)
    assert_allclose(again["scores"], result.scores)
    assert_allclose(again["loadings"], result.loadings)
    assert again["result"].html() == result.html()


def test_the_methods_own_up_to_the_answers_about_the_file(marks):
    methods = report(marks, missing="drop").methods
    assert (
        "missing values: “-999” in “b”." in methods and "Row 6 (“visitor”) of the file" in methods
    )
    without_b = report(read_table("marks.csv", **READING, labels=["b"])).methods
    assert "“class” and “b”, were not analyzed" in without_b and "-999" not in without_b
    Path("lead.csv").write_text("a,b\n1,<0.05\n3,0.4\n2,0.3\n5,0.2")
    assert "half that limit: 1 in “b”." in report(read_table("lead.csv", half_limits=True)).methods
    assert "limit" not in methods
    Path("form.csv").write_text("a,b\nNo,Yes\nYes,Maybe\nMaybe,No\nNo,No")
    scored = read_table("form.csv", scales=[["No", "Maybe", "Yes"]])
    assert "in the order No < Maybe < Yes" in report(scored).methods


def test_the_methods_name_a_code_once_with_the_columns_in_which_it_is_a_gap(tmp_path):
    (path := tmp_path / "a.csv").write_text("a,b,c\n9,2,9\n1,9,4\n2,3,9\n4,1,2\n3,5,7\n5,5,5")
    table = read_table(path, gaps=["a=9", "b=9"], skip_rows=[7, 70])
    methods = report(table, missing="drop").methods
    assert "missing values: “9” in “a” and “b”. " in methods and "Row 7 of the file was" in methods
    assert "“9” in “b”. " in report(table, columns=["b", "c"], missing="drop").methods


def test_the_workbook_has_a_plotted_component_that_is_not_kept(marks):
    book = sheets(report(marks, 1, missing="drop").xlsx())
    both = sheets(report(marks, 2, missing="drop").xlsx())
    for title, j in [("scores", -1), ("eigenvectors", -1), ("loadings", -2)]:
        expected = ["PC2 (not kept)", *(row[j] for row in both[title][1:])]
        assert [row[-1] for row in book[title]] == pytest.approx(expected)


def test_the_script_loads_a_table_only_if_it_is_unchanged(marks):
    wine = datasets.wine()
    assert_allclose(run(report(wine).script)["scores"], report(wine).scores)
    assert run(report(wine).script)["result"].methods == report(wine).methods  # the rule chose k
    for changed in (wine[wine["cultivar"] != "A"], marks.fillna(4)):
        result = report(changed)
        assert "data =" not in result.script
        assert_allclose(run(result.script, data=changed)["scores"], result.scores)
    assert "has been changed since it was read" in result.html()


def test_names_stay_text_everywhere():
    numbers = datasets.pupils().iloc[:40, :5].set_axis(NAMES, axis=1) + 1
    table = numbers.assign(**{"<b>": NAMES * 8}).set_axis([f"{NAMES[1]}{i}" for i in range(40)])
    result = report(table, 2, columns=NAMES, log=NAMES[2], color="<b>").showing(names=True)
    for html in (result.html(), result._repr_html_()):
        assert "<img" not in html and "shape: <b>" not in html and escape(NAMES[1]) in html
    assert all(ElementTree.fromstring(x.svg).tag for x in result.figures.values())
    assert NAMES[2] in result.methods
    assert run(result.script, data=table)["model"].variables == result.model.variables
    cells = [x for tab in load_workbook(io.BytesIO(result.xlsx())) for row in tab for x in row]
    assert {"=1+1", "007"} <= {x.value for x in cells} and "f" not in {x.data_type for x in cells}


def test_the_html_file_needs_nothing_else():
    html = report(datasets.iris()).html()
    assert html.count("<svg") == 3 and not re.search(r"src=|href=|url\(|<script|@import", html)


@pytest.mark.parametrize("name", ["a.html", "a.xlsx"])
def test_nothing_is_saved_over_a_file(marks, name):
    result = report(marks, missing="drop")
    result.save(name)
    Path(name).write_text("mine")
    with pytest.raises(FileExistsError):
        result.save(name)
    assert Path(name).read_text() == "mine"
    with pytest.raises(ValueError, match=r"\.html, \.xlsx"):
        result.save("a.pdf")


FLAGS = ["report", "marks.csv", "--gaps=-999", "--skip-rows", "6"]


def test_the_command_writes_the_same_report_once(marks, capsys):
    assert main(FLAGS) == 1 and "--missing drop" in capsys.readouterr().err
    assert main([*FLAGS, "--missing", "drop"]) == 0
    written = Path("marks.html").read_text(encoding="utf-8")
    assert written == report(marks, missing="drop").html()
    assert main([*FLAGS, "--missing", "drop", "-k", "2"]) == 1
    assert "marks.html exists already" in capsys.readouterr().err
    assert Path("marks.html").read_text(encoding="utf-8") == written


def test_the_command_writes_all_that_is_asked_or_nothing(marks):
    flags = [*FLAGS, "--missing", "drop", "--figures", "art", "--save", "a.xlsx"]
    assert main([*flags, "a.pdf"]) == main([*flags, "--components", "1", "9"]) == 1
    assert [path.name for path in Path().iterdir()] == ["marks.csv"]
    assert main([*flags, "a.html", "--components", "3", "1", "--no-notes"]) == 0
    assert len(list(Path("art").iterdir())) == 6 and Path("a.xlsx").exists()
    biplot = Path("art/biplot.svg").read_text(encoding="utf-8")
    assert "PC3" in biplot and ">Points:" not in biplot
