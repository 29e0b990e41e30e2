"""Sheets, what their cells hold, and workbooks that are damaged or reach too far."""

import io
import random
import sys
from contextlib import suppress
from datetime import timedelta
from zipfile import ZipFile

import pytest
from openpyxl import Workbook

from pcalearn.files import UnclearTable, parse_table
from pcalearn.inputs import InputError
from tests.files.test_doubts import HARD
from tests.files.test_exports import EXPORTS, after_pressing
from tests.files.test_read_table import python

TABLE = [["a", "b"], [1.5, 7], [2.5, 3], [9.5, 4]]


def workbook(far_cell=None, merged=None, **sheets):
    book, file = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if far_cell:
        sheet[far_cell] = "x"
    if merged:
        sheet.merge_cells(merged)
    book.save(file)
    return file.getvalue()


def test_a_sheet_of_notes_is_passed_over_and_accounted_for():
    table = parse_table(workbook(Notes=[["Version", 2], ["By me"]], Data=TABLE, Sheet3=[]))
    assert table.to_dict()["values"] == TABLE[1:]
    assert table.account == [
        "Read 3 rows of data from sheet 'Data'. "
        "The columns are named in row 1, and the data runs from row 2 to row 4.",
        "Left out: sheet 'Notes', 'Sheet3' (no table of numbers).",
    ]


def test_a_hidden_sheet_can_be_named():
    assert len(parse_table(EXPORTS / "hidden_first_sheet.xlsx", sheet="old").row_numbers) == 8
    with pytest.raises(ValueError, match=r"no sheet 'new'\. Its sheets are 'old', 'Data'"):
        parse_table(EXPORTS / "hidden_first_sheet.xlsx", sheet="new")


def test_an_error_in_a_cell_is_asked_about():
    with pytest.raises(UnclearTable, match="Row 5, column 'b' has '#DIV/0!'"):
        parse_table(workbook(Data=[*TABLE, [4.5, "#DIV/0!"]]))


def test_a_total_that_was_never_calculated_is_a_question_about_its_row():
    rows = [*TABLE, [7.5, 1], ["=SUM(A2:A5)", "=SUM(B2:B5)"]]
    assert after_pressing(workbook(Data=rows), "Leave it out").to_dict()["values"] == rows[1:-1]


@pytest.mark.parametrize("far_cell", [None, "XFD700"])
def test_a_stray_cell_hides_neither_a_merged_label_nor_a_formula(far_cell):
    rows = [["site", "a", "b", "c"], *(["North", *row, "=1+1"] for row in TABLE[1:])]
    table = after_pressing(workbook(far_cell, merged="A2:A4", Data=rows), "Keep it out")
    assert table.with_role("label")["site"] == ["North"] * 3


def test_durations_are_seconds_however_long():
    times = [timedelta(minutes=3, seconds=5), timedelta(hours=11), timedelta(hours=30, seconds=1.5)]
    table = after_pressing(workbook(Data=[["lap"], *([x] for x in times)]), "A measurement")
    assert table.to_dict()["values"] == [[x.total_seconds()] for x in times]


def with_member_changed(path, name, change):
    file = io.BytesIO()
    with ZipFile(path) as old, ZipFile(file, "w") as new:
        for member in old.namelist():
            new.writestr(member, change(old.read(member)) if member == name else old.read(member))
    return file.getvalue()


def far_cell_in_ods(xml):
    rows = (
        b'<table:table-row table:number-rows-repeated="900000"><table:table-cell/>'
        b'</table:table-row><table:table-row><table:table-cell table:number-columns-repeated="99"/>'
        b'<table:table-cell office:value-type="float" office:value="1"/></table:table-row>'
    )
    return xml.replace(b"</table:table>", rows + b"</table:table>")


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on memory")
def test_a_stray_cell_costs_no_memory(tmp_path):
    (tmp_path / "far.xlsx").write_bytes(workbook("CV900000", Data=TABLE))  # 90 million cells
    ods = with_member_changed(EXPORTS / "calc.ods", "content.xml", far_cell_in_ods)
    (tmp_path / "far.ods").write_bytes(ods)
    paths = [
        str(x) for x in (HARD / "stray_cell.xlsx", tmp_path / "far.xlsx", tmp_path / "far.ods")
    ]
    ran = python(
        "import resource, pathlib; from pcalearn.files import parse_table\n"
        "size = int(open('/proc/self/statm').read().split()[0]) * resource.getpagesize()\n"
        "resource.setrlimit(resource.RLIMIT_AS, (size + 400_000_000,) * 2)\n"
        f"for path in {paths}: print(parse_table(pathlib.Path(path)).account[-1])"
    )
    assert ran.stdout.splitlines() == [
        "Read 3 rows of data from sheet 'Sheet' of stray_cell.xlsx. "
        "The columns are named in row 1, and the data runs from row 2 to row 4.",
        "Left out: row 900000 (below the table).",
    ]
    assert "far.ods: It is too large" in ran.stderr


@pytest.mark.parametrize("name", ["merged_same.xlsx", "calc.ods", "old.xls"])
def test_no_librarys_exception_escapes_from_a_damaged_workbook(name):
    whole, rng, read = (EXPORTS / name).read_bytes(), random.Random(0), 0
    for _ in range(60):
        start = rng.randrange(8, len(whole))
        for damaged in (whole[:start], whole[:start] + bytes(9) + whole[start + 9 :]):
            with suppress(InputError):
                read += bool(parse_table(damaged, name))
    assert read < 60
