import json
import re
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_array_equal

from pcalearn import datasets, explain, fit, plots, read_table
from pcalearn.files.cells import from_rows
from pcalearn.files.numerals import plain_numbers
from tests.samples import ROOT

TABLES = ROOT / "tests/files/tables"
YEARS = ["1990", "2000", "2010"]
CLEAN = pd.read_csv(TABLES / "penguins_clean.csv")


@pytest.fixture
def read(tmp_path):
    def read_text(text, saved_as="utf-8", **options):
        path = tmp_path / "table.csv"
        path.write_bytes(text.encode(saved_as))
        return read_table(path, **options)

    return read_text


@pytest.mark.parametrize("path", sorted(TABLES.glob("penguins*")), ids=lambda path: path.name)
def test_the_same_penguins_however_they_were_saved(path):
    assert_array_equal(read_table(path).select_dtypes("number"), CLEAN.iloc[:, 1:])


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    "name", ["iris", "wine", "penguins", "state_crime", "digits", "el_nino", "tumors"]
)
def test_the_bundled_files_read_as_their_loaders_give_them(read, name, separator):
    text = (ROOT / f"pcalearn/datasets/{name}.csv").read_text().replace(",", separator)
    ours = read(text, number_rows=False).select_dtypes("number")
    theirs = getattr(datasets, name)().select_dtypes("number")
    assert list(ours) == list(theirs)
    assert list(map(str, ours.index)) == [str(name).strip() for name in theirs.index]
    assert_array_equal(ours, theirs)


@pytest.mark.parametrize(
    "text",
    [
        "a,b\n1.5,1200\n-2,30\n3,4\n",
        " a , b \r\n 1.5 , 1200 \r\n\r\n -2 , 30 \r\n3,4\r\n,\r\n",
        'a,b\r1.5,"1,200"\r−2,+30\r3,4e0',
        "a;b\n1,5;1.200\n-2;30\n3;4\n",
        "sep=;\na;b\n1,5;1 200\n-2;30\n3;4\n",
        "a,b\n1.5 cm,1200kg\n-2 cm,30kg\n3 cm,4kg\n",
        "a\tb\n1.5\t1'200\n-2\t30\n3\t4\n",
        "My survey, spring\n\n,a,,b,\n,1.5,,1200,\n,-2,,30,\n,3,,4,\n",
        "Survey,\nDate,2024\na,b\n1.5,1200\n-2,30\n3,4\n5,6\n7,9",
        "Five lakes in spring\n\na  b\n1.5 1200\n -2   30\n  3    4\n\nSource: my notes\n",
        "# a b\n1,5 1200\n-2 30\n3 4\n",
        "my lake  a  b\nLoch Ness  1.5  1200\nErie  -2  30\nComo  3  4\n",
        '"a" "b"\n"Loch Ness" 1.5 1200\n"Erie" -2 30\n"Como" 3 4\n',
        '"id"\t"a"\t"b"\n"1"\t7\t1.5\t1200\n"2"\t4\t-2\t30\n"3"\t9\t3\t4\n',
        '"a","b" \n"1.5" ,"1200"\n-2,30\n3,4\n',
        'a,b\n1.5%,"$1,200"\n-2%,$30\n3%,$4\n',
    ],
)
def test_layouts_and_spellings(read, text):
    assert read(text).select_dtypes("number").head(3).to_dict("list") == {
        "a": [1.5, -2, 3],
        "b": [1200, 30, 4],
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_encodings(read, encoding):
    table = read("Größe,Art\n1,Adélie\n2,Zügel\n", encoding)
    assert table.reset_index().to_dict("list") == {"Größe": [1, 2], "Art": ["Adélie", "Zügel"]}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["–", "°C", "€", "µg", "é", "å ä ö"])
def test_one_odd_letter_among_many_numbers(read, name, encoding):
    assert list(read(f"a,{name}\n" + "1.5,2\n2.5,1\n" * 200, encoding)) == ["a", name]


@pytest.mark.parametrize(("saved_as", "is_a_guess"), [("cp1250", True), ("utf-8", False)])
def test_the_account_says_when_the_alphabet_is_a_guess(read, saved_as, is_a_guess):
    account = read("výška,věk\n1,2\n", saved_as).attrs["account"]
    assert ("read as Western European" in account[-1]) == is_a_guess


def test_an_encoding_can_be_named(read):
    assert list(read("výška,věk\n1,2\n", "cp1250", encoding="cp1250")) == ["výška", "věk"]


def test_gaps_in_numbers_but_text_stays_text(read):
    rows = [f"{gap},NA,007" for gap in ["", "NA", "n/a", "-", "?", "NaN", "#N/A", ".", "NULL"]]
    table = read("\n".join(["a,country,zip", "1,FR,123", "2,None,456", *rows]))
    assert table["a"].isna().sum() == 9
    assert (set(table["country"]), table["zip"].iloc[-1]) == ({"NA", "FR", "None"}, "007")


@pytest.mark.parametrize(
    ("text", "options", "names", "rows"),
    [
        ("1,2,3\n4,5,7\n2,2,9\n", {}, ["column 1", "column 2", "column 3"], 3),
        ("Title\nx,1.5,2\ny,4,5\nz,3,1\n", {}, ["column 2", "column 3"], 3),
        ("x,,2\ny,4,5\nz,3,1\n", {}, ["column 2", "column 3"], 3),
        ("land,2000,2010\nA,1.5,2\nB,3,4\nC,2,2\n", {}, ["2000", "2010"], 3),
        ("Output\nUpdated,2024\nland,1990,2000,2010\nA,1,2,5\nB,3,4,1", {}, YEARS, 2),
        ('"1990" "2000" "2010"\n"A" 1 2 5\n"B" 3 4 1', {}, YEARS, 2),
        ("5%,2%\n0.5,0.25\n0.1,1.7\n", {}, ["5%", "2%"], 2),
        ("0,1\n2,5\n4,3\n", {}, ["column 1", "column 2"], 3),
        ("0,1\n0.5,0.25\n0.1,1.7\n", {}, ["0", "1"], 2),
        ("5,7\n1,2\n3,4\n", {"header": True}, ["5", "7"], 2),
        ("height\n1\n2\n", {}, ["height"], 2),
    ],
)
def test_headers(read, text, options, names, rows):
    table = read(text, **options)
    assert (list(table), len(table)) == (names, rows)


@pytest.mark.parametrize("name", ["ID", "id", "sample_id", "PatientID", "Sample No.", "#", "index"])
def test_an_identifier_becomes_the_index(read, name):
    model = fit(table := read(f"a,{name},b\n1,101,5\n2,102,3\n4,103,9\n"))
    assert model.variables == ("a", "b")
    assert list(model.labels.index) == [101, 102, 103]
    assert model.notes[1] == f"Not analyzed: {name!r} (the names of the rows)."
    assert fit(table.reset_index()).notes[-1].endswith(f"analyzed after all: {name!r}.")


@pytest.mark.parametrize("name", ["acid", "width", "refractive index", "number of eggs", "lipid"])
def test_a_measurement_does_not(read, name):
    assert list(read(f"{name},b\n1,5\n2,3\n")) == [name, "b"]


def with_column(heading, cells):
    others = ["3.1,7", "2.2,9", "5.4,4", "1.8,6", "4.9,12", "2.6,5"]
    return f"{heading},a,b\n" + "".join(f"{x},{y}\n" for x, y in zip(cells.split("|"), others))


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("treatment", "Control|10 mg|20 mg|Control|10 mg|20 mg"),
        ("plot", "P1|P1|P2|P2|P3|P3"),
        ("Subject", "1|1|2|2|3|3"),
        ("Subject", "Art|Math|Art|Math|Art|Math"),
        ("group", "1|2|1|2|2|1"),
        ("group", "1|2|spare|2|2|1"),
        ("form", "3A|3B|4A|3A|3B|4A"),
        ("age", "<18|18-25|26-40|<18|18-25|>40"),
    ],
)
def test_a_label_is_one_that_a_plot_can_color_by(read, heading, cells):
    model = fit(read(with_column(heading, cells)))
    assert model.variables == ("a", "b")
    legend = plots.scores(model, color=heading).get_legend()
    assert {text.get_text() for text in legend.get_texts()} == set(cells.split("|"))


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("who", "Ann|Bo|Cy|Max|Di|Sum Ting"),
        ("car", "Fiat|911|Golf|Polo|500|Mini"),
        ("day", "1 Jan|2 Jan|3 Jan|4 Jan|5 Jan|6 Jan"),
        ("plot", "1_1|1_2|2_1|2_2|3_1|3_2"),
        ("Year", "1999|2000|2001|2002|2003|2004"),
    ],
)
def test_unique_names_name_the_rows(read, heading, cells):
    table, names = read(with_column(heading, cells)), cells.split("|")
    assert (list(table), list(map(str, table.index))) == (["a", "b"], names)
    assert names[-1] in explain(table).text
    assert list(read(with_column(heading, cells), labels=[heading])[heading]) == names


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("x1", "1|2|3|4|5|6"),
        ("Dose", "1|2|3|4|6|8"),
        ("score", "99|85|72|91|64|99"),
        ("year built", "1990|1931|2004|1977|1960|2015"),
        ("lead", "1.5 mg/L|2 mg/L|1 mg/L|3 mg/L|2 mg/L|7 mg/L"),
    ],
)
def test_a_measurement_that_looks_a_little_like_something_else(read, heading, cells):
    assert fit(read(with_column(heading, cells))).variables == (heading, "a", "b")


def test_what_the_user_says_beats_any_rule(read):
    text = "ID,Plant,a,note\n7,1,5,1\n9,2,3,oops\n8,3,4,3\n3,4,1,4\n"
    assert fit(read(text, columns=["ID", "a"])).variables == ("ID", "a")
    table = read(text, measurements="ID", labels=["note"], index=["column 2"])
    assert (fit(table).variables, table.index.name) == (("ID", "a"), "Plant")


def test_a_numbering_can_be_analyzed_if_the_user_says_so(read):
    text = with_column("when", "Day 1|Day 2|Day 3|Day 4|Day 6|Day 7")
    assert list(read(text)) == ["a", "b"]
    assert list(read(text, measurements=["when"])["when"]) == [1, 2, 3, 4, 6, 7]


def test_turning_a_table_leaves_out_its_title(read):
    text = "My genes\n\ngene,s1,s2,s3\ngroup,A,A,B\np53,1.5,2,4\nmyc,7,3,5\n"
    table = read(text, transpose=True)
    assert list(table.index) == ["s1", "s2", "s3"]
    assert table.to_dict("list") == {"group": list("AAB"), "p53": [1.5, 2, 4], "myc": [7, 3, 5]}


def test_lines_and_cells_of_any_length(read):
    X = np.random.default_rng(0).normal(size=(3, 20_000)).round(6)
    text = pd.DataFrame(X).add_prefix("x").to_csv(index=False)
    assert min(map(len, text.splitlines())) > 125_000
    assert_array_equal(read(text), X)
    assert list(read(f"a,b,c\n1,2,{'x' * 140_000}\n3,5,y\n4,1,y")["b"]) == [2, 5, 1]


@given(
    st.lists(
        st.from_regex(r"-?[0-9]{1,7}[.,]?[0-9]{0,8}|[-+.,0-9e_é]{1,5}", fullmatch=True), min_size=1
    )
)
def test_the_quick_reading_of_numbers_agrees_with_python(cells):
    found = from_rows([["x", *cells]])
    values, *_ = plain_numbers(found.codes, found.starts[0, 1:], found.lengths[0, 1:])
    is_plain = re.compile(r"-?(\d+\.?\d*|\d*[.,]\d+)").fullmatch
    expected = [float(cell.replace(",", ".")) if is_plain(cell) else np.nan for cell in cells]
    assert_array_equal(values, expected)


def test_a_footnote_is_passed_over_but_a_row_of_gaps_is_not(read):
    table = "name,a,b\nAnn,1,5\nBo,2,3\nCy,4,4\n"
    assert read(table + "\nSource: the lab book\nAll in cm\n").equals(read(table))
    assert list(read(table + "Di,,\n").index) == ["Ann", "Bo", "Cy", "Di"]


def test_a_date_is_a_label_even_as_a_number(read):
    assert fit(read("date,a\n45293,1\n45294,5\n")).variables == ("a",)


def test_an_unnamed_index(read):
    table = read(datasets.quizzes().to_csv())
    assert list(table.index) == list("ABCDE")
    assert list(read(pd.DataFrame(np.eye(3)).to_csv())) == ["0", "1", "2"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a,b\n1,2\n3,oops\n5,6\n", "Row 3, column 'b' has 'oops'"),
        ("a,b\n1,2\n3,4\n5,<0.1\n", "Row 4, column 'b' has '<0.1'"),
        ("a,b\n1,2\n3,4%\n5,6\n", "Row 3, column 'b' has '4%'"),
        ("a,b\nfeet,stone\n1,2\n3,5\n4,4\n", "Row 2 .*'feet', 'stone'.* units"),
        ('a,b\n"1,234",2\n"5,678",3\n', "Row 2, column 'a' .* could be 1234 or 1.234"),
        ("a;b\n1.234;2\n5.678;3\n", "could be 1.234 or 1234"),
        ("a;b\n1,5;2\n2,5;3\n3.5;9\n", "Row 4, column 'a' has '3.5'"),
        ("a,b\n1,2\n3,1,200\n5,6\n", "Row 3 has a cell in column 3"),
        ("a,b\n1 cm,2\n3 mm,4\n5 cm,6\n", "Row 3, column 'a' has '3 mm'"),
        ('a,b\n1,x\n2,"y\n3,z\n', "quotation mark .* never closed"),
        ("a,b\n1,Control\n3,10 mg\n4,20 mg\n", "Row 2, column 'b' has 'Control'"),
        ("a,b\nx,y\nz,w\n", "no column of numbers"),
        ("a b c\n1 2 3\n4 5\n7 8 2\n", r"Row 3 \('4 5'\) has 2 cells, but row 2 has 3"),
        ("x y\n4 11\n8 4\n13\n7 14\n", r"Row 4 \('13'\) has 1 cell, .* Write NA in each gap.$"),
        ("city a\nRome 4\nSan Jose 8\nOslo 1\n", "'San Jose 8'.* has 3 cells.* Put quotes"),
        ("a,b\n1,5,2\n3,1,4\n7,2,9\n", "Row 2 has a cell in column 3"),
        ("a,b\n", "no rows"),
        ("\n\n", "empty"),
    ],
)
def test_nothing_is_silently_misread(read, text, message):
    with pytest.raises(ValueError, match=f"table.csv: .*{message}"):
        read(text)


@pytest.mark.parametrize("bullet", ["- ", "– ", "* ", "  • ", "•\t"])
@pytest.mark.parametrize("between", [", ", " "])
def test_a_bullet_is_not_taken_for_a_minus_sign_or_a_name(read, bullet, between):
    rows = [[2.5, 3], [-0.5, 7], [2.2, 2.9]]
    text = f"x{between}y\n" + "".join(f"{bullet}{x}{between}{y}\n" for x, y in rows)
    with pytest.raises(ValueError, match="A bullet: bullets=True"):
        read(text)
    assert read(text, bullets=True).to_numpy().tolist() == rows


def test_minus_signs_stay_minus_signs(read):
    assert read("a,b\n-2.5,3\n-0.5,7\n-2,1\n")["a"].tolist() == [-2.5, -0.5, -2]
    assert read("a,b\n- 2.5,3\n- 0.5,7\n- 1,4\n2,1\n")["a"].tolist() == [-2.5, -0.5, -1, 2]
    assert read("a,b\n- 2.5,3\n- 0.5,7\n", bullets=False)["a"].tolist() == [-2.5, -0.5]


def test_labels_that_only_sound_like_totals(read):
    assert len(read("x,a,b\nBP,9,2\nTotal,3,5\ngood,4,4\naverage,1,7\n")) == 4


def test_a_gap_in_the_first_measurement_does_not_make_its_row_an_average(read):
    assert len(read("a,b,c\n4,2,1\n1,4,5\n,3,3\n4,5,2\n2,1,4\n5,3,3\n1,2,4\n3,4,2")) == 8
    with pytest.raises(ValueError, match=r"Row 4 .* could be an average"):
        read("plot,b,c\n1,2,1\n1,4,5\n,3,3\n2,5,2\n2,1,4\n2,3,3\n3,2,4\n3,4,2")


def test_a_header_is_not_a_row_number_as_it_is_in_pandas(read):
    with pytest.raises(ValueError, match=r"header must be one of \(True, False\), not 2"):
        read("a,b\n1,2\n3,5", header=2)


def test_the_decimal_mark_can_be_named(read):
    text = "a;b\n1,234;2\n5,678;3\n"
    assert [read(text, decimal=mark)["a"][2] for mark in ".,"] == [1234, 1.234]


def test_spreadsheet_numbers_are_taken_as_they_are(tmp_path):
    path = tmp_path / "book.xlsx"
    with pd.ExcelWriter(path) as writer:
        frame = pd.DataFrame({"real": [3.751, 1.234], "typed": ["1,5", "2,5"]})
        frame.to_excel(writer, startrow=2, startcol=1, index=False)
        CLEAN.to_excel(writer, sheet_name="birds")
    assert read_table(path, sheet="Sheet1").to_dict("list") == {
        "real": [3.751, 1.234],
        "typed": [1.5, 2.5],
    }
    assert list(read_table(path, sheet="birds")) == list(CLEAN)


@pytest.mark.parametrize(
    ("name", "size", "message"),
    [
        ("big.csv", 60_000_000, "limit is 50 MB"),
        ("a.xlsx", 9, "not a real"),
        ("a.xls", 9, "neither text nor a workbook"),
        ("a.numbers", 9, "a Numbers file.* Export To"),
        ("a.dta", 9, "a Stata file.* export delimited"),
    ],
)
def test_files_that_are_refused_unread(tmp_path, name, size, message):
    with (tmp_path / name).open("wb") as file:
        file.truncate(size)
    with pytest.raises(ValueError, match=message):
        read_table(tmp_path / name)


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, cwd=ROOT)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on memory")
@pytest.mark.parametrize(
    "text",
    ["'1,2\\n' * 30_000 + ',' * 30_000 + 'x'", "'1,' * 24_000_000", "'1 ' * 24_000_000"],
    ids=["one wide row", "one long line", "one long line with spaces"],
)
def test_too_many_cells_are_refused_before_the_memory_runs_out(text):
    stopped = python(
        "import resource; from pcalearn.files import parse_table\n"
        "size = int(open('/proc/self/statm').read().split()[0]) * resource.getpagesize()\n"
        "resource.setrlimit(resource.RLIMIT_AS, (size + 400_000_000,) * 2)\n"
        f"parse_table({text})"
    )
    assert "InputError: The table: It is too large" in stopped.stderr


def test_the_core_reads_bytes_and_pasted_text_without_pandas_or_matplotlib():
    ran = python(
        "import json, sys; sys.modules.update(pandas=None, matplotlib=None)\n"
        "from pcalearn.files import parse_table\n"
        "text = 'Marks\\nwho\\ta\\tb\\tform\\nZoë\\t1,5\\t\\tA\\nBo\\t2\\t7\\tA'\n"
        f"book = open({str(TABLES / 'penguins.xlsx')!r}, 'rb').read()\n"
        "print(json.dumps([parse_table(x).to_dict() for x in (text, text.encode('cp1252'), book)]))"
    )
    pasted, saved, book = json.loads(ran.stdout)
    assert book["values"] == CLEAN.iloc[:, 1:].to_numpy().tolist()
    assert (
        pasted
        == saved
        == {
            "names": ["who", "a", "b", "form"],
            "roles": ["index", "measurement", "measurement", "label"],
            "values": [[1.5, None], [2, 7]],
            "labels": [["A", "A"]],
            "row_names": ["Zoë", "Bo"],
            "row_numbers": [3, 4],
        }
    )


def test_fractions_are_not_taken_for_names(read):
    with pytest.raises(ValueError, match="may hold fractions"):
        read(with_column("share", "1/2|3/2|5|1/4|2|7/8"))


@pytest.mark.parametrize(
    "text",
    [
        "```csv\na,b\n1,2\n3,5\n4,4\n```",
        "Here it is:\n~~~\na b\n1 2\n3 5\n4 4\n~~~\nIt has three rows.",
        "| a | b |\n|--:|:---:|\n| 1 | 2 |\n| 3 | 5 |\n| 4 | 4 |",
        "+---+---+\n| a | b |\n+===+===+\n| 1 | 2 |\n| 3 | 5 |\n+---+---+\n| 4 | 4 |\n+---+---+",
        "a,b\n1,2\n3,5\n4,4\n-----",
    ],
)
def test_fences_and_ruled_lines_are_not_rows(read, text):
    assert read(text).to_dict("list") == {"a": [1, 3, 4], "b": [2, 5, 4]}


@pytest.mark.parametrize("header", ["", "a\n"])
def test_a_fence_is_not_a_header(read, header):
    assert read(f"```\n{header}1\n3\n4\n```").to_numpy().tolist() == [[1], [3], [4]]


def test_a_row_of_dashes_for_gaps_is_still_a_row(read):
    assert read("a,b,c\n1,2,4\n-,-,-\n3,5,1\n--,--,--\n4,4,2")["a"].isna().sum() == 2
