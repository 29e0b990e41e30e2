"""A file, its bytes or a pasted text, as a grid of cells."""

import re
from math import inf
from os import PathLike
from pathlib import Path

from pcalearn.files import cells
from pcalearn.files.account import Account
from pcalearn.files.doubts import Settings, UnclearTable, doubt
from pcalearn.files.grid import TOP, CellGrid, make_grid
from pcalearn.files.lists import lists_as_lines
from pcalearn.inputs import Advice, InputError

FileOrText = bytes | str | PathLike[str]
WORKBOOK_STARTS = (b"PK\3\4", b"\xd0\xcf\x11\xe0")
EXPORT = "Open it in the program that made it, and export the table as CSV."
COPY = "Copy the table into a spreadsheet, and save that as CSV."
# What is not read: the endings of its name, how its bytes start, and what to do.
OTHER_FORMATS = {
    "an SPSS file": (".sav .zsav .por", b"$FL", "In SPSS, choose File, Save As, and the type CSV."),
    "a Stata file": (".dta", b"<stata_dta>", "In Stata, write it out with: export delimited"),
    "a SAS file": (".sas7bdat .xpt", None, "In SAS, write it out with PROC EXPORT and DBMS=CSV."),
    "an R file": (".rds .rda .rdata", None, "In R, load it and write it out with write.csv."),
    "a MATLAB file": (".mat", b"MATLAB 5", "In MATLAB, write it out with writematrix."),
    "a Parquet or Feather file": (".parquet .feather", b"ARROW1", "Save it as CSV with pandas."),
    "a jamovi or JASP file": (".omv .jasp", None, EXPORT),
    "a Numbers file": (".numbers", None, "In Numbers, choose File, Export To, CSV."),
    "a binary workbook": (".xlsb", None, "In Excel, save it as .xlsx."),
    "a compressed file": (".zip .gz .7z", b"\x1f\x8b", "Unpack it, and use the file inside."),
    "a document": (".pdf .doc .docx .odt", b"%PDF", COPY),
    "a JSON file": (".json .jsonl", None, "Load it with pandas, and pass the DataFrame to fit."),
    "a web page": (".html .htm", b"<html", COPY),
    "a picture": (".png .jpg .jpeg .heic", b"\x89PNG", "Type its numbers into a spreadsheet."),
}
# In Windows-1252, Polish has symbols inside its words, and Russian or Greek nothing but accents.
GARBLED = re.compile(r"[^\W\d]*([a-z][£¥¯±³¶¹¼¾¿][a-z]|[À-ÿ]{4})[^\W\d]*")
ALPHABETS = {"cp1250": "Central European", "cp1251": "Cyrillic", "cp1253": "Greek"}
ALPHABETS |= {"cp1252": "Western European"}


def load(
    source: FileOrText, name: str, settings: Settings, account: Account
) -> tuple[CellGrid, str]:
    """The grid of cells, and the separator between them, which is "" in a workbook."""
    if isinstance(source, PathLike):
        with Path(source).open("rb") as file:
            source = file.read(cells.MOST_BYTES + 1)
    cells.refuse_large(len(source))
    if not isinstance(source, str):
        data, suffix = bytes(source), Path(name).suffix.lower()
        for what, (suffixes, start, advice) in OTHER_FORMATS.items():
            if suffix in suffixes.split() or (start and data.startswith(start)):
                raise InputError(f"It is {what}, which cannot be read here. {advice}")
        if data.startswith(WORKBOOK_STARTS) or suffix in (".xlsx", ".xlsm", ".ods"):
            from pcalearn.files.workbooks import from_workbook  # so that text needs no calamine

            return make_grid(from_workbook(data, settings.sheet, account)), ""
        source = decoded(data, settings.encoding, account)
    if source.count("\0") > 1 + len(source) / 100:  # text has no null bytes, but for a stray one
        raise InputError(f"It is neither text nor a workbook. {EXPORT}")
    text = source.removeprefix("\ufeff").replace(cells.CELL_END, " ")
    text = text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
    text = lists_as_lines(cells.BULLET.sub("", text) if settings.bullets else text)
    separator = settings.separator or cells.find_separator(text)
    return make_grid(cells.from_text(text, separator, settings.quotes)), separator


def decoded(data: bytes, encoding: str | None, account: Account) -> str:
    """The bytes as text. Only Unicode can be told for sure, so any other guess is owned up to."""
    if encoding:
        try:
            return data.decode(encoding)
        except (UnicodeError, LookupError) as error:
            raise InputError(f"It cannot be read as {encoding} ({error}).") from None
    from charset_normalizer import from_bytes

    # Numbers look like noise to the library's tests for prose, so give those nothing to judge.
    encodings = ["utf_8", "utf_16", "cp1252"]
    best = from_bytes(data, cp_isolation=encodings, threshold=inf, steps=1, chunk_size=1).best()
    if best is None:
        raise InputError(
            "It is not text in UTF-8, UTF-16 or Windows-1252. Save it as CSV UTF-8",
            Advice(", or name its encoding, as in {}", "encoding", "cp1250"),
            ".",
        )
    if best.encoding == "cp1252" and b"\0" not in data:
        ask_if_garbled(str(best))
        account.remarks.append(
            "The file does not say which alphabet it uses, so its letters were read as Western "
            "European. If a name has the wrong accents, save the file as CSV UTF-8."
        )
    return str(best)


def ask_if_garbled(text: str) -> None:
    """Raise a question if a word cannot be Western European, with its spelling in each alphabet."""
    if found := GARBLED.search(text, endpos=10_000):  # the names are at the top
        words = {x: found[0].encode("cp1252").decode(x, "replace") for x in ALPHABETS}
        readings = {
            f"{word} ({ALPHABETS[encoding]})": {"encoding": encoding}
            for encoding, word in words.items()
            if "\N{REPLACEMENT CHARACTER}" not in word
        }
        question = f"The word {found[0]!r} looks garbled. Which of these should it be?"
        raise UnclearTable([doubt(question, readings)])


def ask_about_bullets(grid: CellGrid, separator: str) -> None:
    """Raise a question if most rows start with a dash or a star, which may be a minus sign."""
    side = grid[:TOP, 0]
    marked = [cell for cell in side.texts() if cells.BULLET.match(cell + separator)]
    numbers = side.texts(side.is_number & (side.rows > side.rows[0]))
    if len(marked) > len(side.rows) / 2 and set(numbers) <= set(marked):
        question = (
            f"The rows begin with {marked[0][0]!r} and a space. Is that the bullet of a list?"
        )
        readings = {"A bullet": {"bullets": True}, "Part of the data": {"bullets": False}}
        raise UnclearTable([doubt(question, readings)])
