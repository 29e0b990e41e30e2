"""The cells of one sheet of an xlsx, xls or ods workbook, as text."""

import io
import re
from collections.abc import Iterable, Iterator
from datetime import time, timedelta
from itertools import islice
from typing import Any
from xml.etree.ElementTree import fromstring
from zipfile import ZipFile

from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from pcalearn.files.account import Account
from pcalearn.files.cells import (
    CELL_END,
    MOST_FILE_CELLS,
    ROW_END,
    CellPlaces,
    from_rows,
    refuse_large,
)
from pcalearn.files.doubts import UnclearTable, doubt
from pcalearn.files.numerals import UNCALCULATED, amount
from pcalearn.inputs import InputError, listing

# The column and row of a formula with no stored value. One whose value is "" has t="str".
NO_VALUE = re.compile(
    rb'<c r="([A-Z]+)(\d+)"(?![^>]*t="str")[^>]*><f[^>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>'
)
Merge = tuple[int, int, int]  # the top row, bottom row and first column of a merged cell, from 0


def from_workbook(data: bytes, sheet: str | None, account: Account) -> CellPlaces:
    """The cells of the sheet with this name or, with no name, of the only one with numbers."""
    try:
        book = Workbook(data)
        account.sheet = choose_sheet(book, sheet, account)
        return from_rows(book.rows(account.sheet))
    except InputError:
        raise
    except PasswordError:
        raise InputError("It is locked with a password. Save a copy without one.") from None
    except BaseException as error:  # damage can trip any of three libraries, and panic in Rust
        if not isinstance(error, Exception) and type(error).__name__ != "PanicException":
            raise
        raise InputError(
            "It is damaged, or not a real workbook. If a spreadsheet program can open it, save it "
            "again as .xlsx or CSV. Otherwise, get a fresh copy."
        ) from None


def choose_sheet(book: "Workbook", wanted: str | None, account: Account) -> str:
    """The name of the sheet to read. The others go into the account."""
    if wanted and wanted not in book.names:
        raise InputError(f"It has no sheet {wanted!r}. Its sheets are {listing(book.names)}.")
    choices = [wanted] if wanted else book.visible
    if len(choices) > 1:
        choices = [name for name in choices if holds_numbers(book.rows(name))] or choices
    if len(choices) > 1:
        readings = {name: {"sheet": name} for name in choices}
        raise UnclearTable(
            [doubt("Several sheets hold numbers. Which one should be analyzed?", readings)]
        )
    for name in (name for name in book.names if name != choices[0]):
        why = "no table of numbers" if name in book.visible else "hidden"
        account.sheets_left_out.setdefault("not chosen" if wanted else why, []).append(name)
    return choices[0]


def holds_numbers(rows: Iterable[list[str]]) -> bool:
    """Do two rows hold numbers? One is not enough, since notes may give a year or a version."""
    with_numbers = (row for row in rows if any(amount(cell.strip()).is_number for cell in row))
    return len(list(islice(with_numbers, 2))) == 2


class Workbook:
    """A workbook that calamine has opened.

    calamine sets memory aside for every cell up to the farthest value, and ends the whole program
    if there is not enough. So each sheet is measured before it is read.
    """

    def __init__(self, data: bytes) -> None:
        self.data, self.archive = data, ZipFile(io.BytesIO(data)) if data[:2] == b"PK" else None
        members = self.archive.infolist() if self.archive else []
        refuse_large(sum(member.file_size for member in members))
        self.is_ods = any(member.filename == "content.xml" for member in members)
        if self.archive and self.is_ods:
            refuse_large(cells=ods_reach(self.archive.read("content.xml")))
        self.book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [x for x in self.book.sheets_metadata if x.typ == SheetTypeEnum.WorkSheet]
        self.names = [x.name for x in sheets]
        self.visible = [x.name for x in sheets if x.visible == SheetVisibleEnum.Visible]

    def rows(self, name: str) -> Iterator[list[str]]:
        """The rows of a sheet, from A1 on. A merged cell stands in every row that it covers."""
        xml = xlsx_sheet(self.archive, name) if self.archive and not self.is_ods else b""
        rows, merges = self.far_sheet(name, xml) if is_far_flung(xml) else self.sheet(name)
        for letters, number in NO_VALUE.findall(xml) if b"<f" in xml else []:
            put(rows, int(number) - 1, column_number(letters) - 1, UNCALCULATED)
        for top, bottom, j in merges:
            covered = range(top + 1, min(bottom + 1, len(rows)))
            refuse_large(cells=len(covered) * j)
            for i in covered if covered and j < len(rows[top]) else []:
                put(rows, i, j, rows[top][j])
        return (list(map(cell_text, row)) for row in rows)

    def sheet(self, name: str) -> tuple[list[Any], list[Merge]]:
        """The values and the merged cells of a sheet. calamine does not find those of an ods."""
        sheet = self.book.get_sheet_by_name(name, load_merged_cells=not self.is_ods)
        refuse_large(cells=sheet.total_height * sheet.total_width)
        ranges = [] if self.is_ods else sheet.merged_cell_ranges
        rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
        return rows, [(top, bottom, j) for (top, j), (bottom, _) in ranges]

    def far_sheet(self, name: str, xml: bytes) -> tuple[list[Any], list[Merge]]:
        """The same for a sheet with a cell far from the table. openpyxl passes over the void."""
        from openpyxl import load_workbook  # type: ignore[import-untyped]

        sheet = load_workbook(io.BytesIO(self.data), read_only=True, data_only=True)[name]
        sheet.reset_dimensions()
        rows, count = [], 0
        for row in sheet.iter_rows(values_only=True):
            refuse_large(cells=(count := count + len(row)))
            rows.append(["" if cell is None else cell for cell in row])
        ranges = re.findall(rb'mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"', xml)
        return rows, [(int(a) - 1, int(b) - 1, column_number(j) - 1) for j, a, b in ranges]


def put(rows: list[Any], i: int, j: int, cell: Any) -> None:
    """Set one cell, after adding any rows and cells that are missing before it."""
    rows += [[] for _ in range(i + 1 - len(rows))]
    rows[i] += [""] * (j + 1 - len(rows[i]))
    rows[i][j] = cell


def xlsx_sheet(archive: ZipFile, name: str) -> bytes:
    """The XML of the sheet with this name."""
    sheets = fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet")
    sheet = next(x for x in sheets if x.get("name") == name)
    link = next(value for key, value in sheet.items() if key.endswith("}id"))
    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    target = next(x.attrib["Target"] for x in links if x.get("Id") == link)
    return archive.read(target[1:] if target.startswith("/") else f"xl/{target}")


def column_number(letters: bytes) -> int:
    """The number of the column with these letters, so that A is 1 and AA is 27."""
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters)))


def is_far_flung(xml: bytes) -> bool:
    """Do more cells lie between A1 and the last row and column than calamine can be given?"""
    height = max(map(int, re.findall(rb' r="(\d+)"', xml)), default=0)
    width = max(map(column_number, set(re.findall(rb' r="([A-Z]+)', xml))), default=0)
    return height * width > MOST_FILE_CELLS


def ods_reach(xml: bytes) -> int:
    """About how many cells lie before the last values of all the sheets. A tag may be repeated."""

    def count(part: bytes, tag: bytes, plural: bytes) -> int:
        part = part.rpartition(b"office:value-type")[0]  # the emptiness at the end costs nothing
        repeats = re.findall(rb'<table:%b [^>]*number-%b-repeated="(\d+)"' % (tag, plural), part)
        return part.count(b"<table:" + tag) + sum(int(times) - 1 for times in repeats)

    return sum(
        count(sheet, b"table-row", b"rows")
        * max(count(row, b"table-cell", b"columns") for row in sheet.split(b"<table:table-row"))
        for sheet in xml.split(b"<table:table ")
    )


def cell_text(cell: Any) -> str:
    """A cell as a text file would hold it."""
    if type(cell) is float:
        text = repr(cell).removesuffix(".0")
        return text + "0" if text[-4:-3] == "." else text  # the zero says that 3.751 is not 3751
    if isinstance(cell, str):
        return cell.replace(CELL_END, " ").replace(ROW_END, " ")
    if isinstance(cell, timedelta):  # in hours, even if they make more than a day
        return f"{cell // timedelta(hours=1)}:{str(cell % timedelta(hours=1))[2:]}"
    if isinstance(cell, time):
        return str(cell)
    return str(getattr(cell, "value", cell)).removesuffix(" 00:00:00")  # an error has a value
