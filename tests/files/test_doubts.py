"""Hard files are read rightly or asked about, and every suggested option settles its question."""

import json
import re
import shlex
from itertools import product
from types import SimpleNamespace

import numpy as np
import pytest
from numpy.testing import assert_allclose

from pcalearn import explain, fit, read_table
from pcalearn.cli import main
from pcalearn.files import UnclearTable, parse_table
from pcalearn.model.table import choose_measurements
from tests.samples import ROOT

HARD = ROOT / "tests/files/tables/hard"
# The number of rows, the measurements, and their first row.
READ = {
    "false_total.csv": (4, "x,y", [1, 2]),
    "header_hours.csv": (4, "0,6,12,24", [5.1, 6.2, 7.3, 8.2]),
    "header_wavelengths.csv": (3, "450,520,630,700", [0.1, 0.2, 0.3, 0.2]),
    "leading_zero.csv": (4, "math,eng,sci", [8, 12, 15]),
    "mac_excel.csv": (4, "LŠnge,Temperatur,Regen", [3.5, 12, 40]),
    "nitric_oxide.csv": (4, "NO,NO2,O3", [12, 30, 41]),
    "price_index.csv": (4, "index,rent,wage", [102, 30, 41]),
    "r_write_table.txt": (5, "peak,temp,cloud", [71, 14.2, 5]),
    "r_write_table_tab.txt": (4, "a,b,c", [1.5, 2, 3]),
    "sales_to_date.csv": (3, "sales to date,b,c", [100, 1, 3]),
    "spaces_aligned.txt": (5, "column 1,column 2,column 3,column 4", [412, 5100, 310, 77]),
    "spaces_decimal_comma.txt": (3, "column 1,column 2", [1.5, 2.3]),
    "stray_cell.xlsx": (3, "a,b", [1, 2]),
}
TABLE = "name,a,b\nA,12.5,31\nB,30.1,54\nC,41.7,48\nD,22.2,17\n"
BARE = "a,b\n12.5,31\n30.1,54\n41.7,48\n22.2,17\n"
# A file's name or its text, and the first option that is suggested for each of its doubts.
ASKED = {
    "average_rounded.csv": [{"skip_rows": [6]}],
    "class_average.csv": [{"skip_rows": [5]}],
    "class_first.data": [{"measurements": ["column 1"]}],
    "detection_limit.csv": [{"half_limits": True}],
    "header_or_data_012.csv": [{"header": True}],
    "header_or_data_tens.csv": [{"header": True}],
    "hours_1_to_5.csv": [{"measurements": ["hours"]}],
    "minus999.csv": [{"gaps": ["-999"]}],
    "r_counter.csv": [{"measurements": ["X"]}],
    "roll_no.csv": [{"measurements": ["Roll No"]}],
    "total_top.csv": [{"skip_rows": [2]}],
    "total_unlabelled.csv": [{"skip_rows": [5]}],
    TABLE + "Yhteensä,106.5,150\n": [{"skip_rows": [6]}],
    TABLE + "Mean,26.6,37.5\nSD,12.4,16.8\n": [{"skip_rows": [6, 7]}],
    TABLE + "A Total,106.5,150\nE,1,2\nF,5,3\nE Total,6,5\n": [{"skip_rows": [6, 9]}],
    TABLE + "Max,41.7,54\n": [{"skip_rows": [6]}],
    BARE + "106.5,150\n": [{"skip_rows": [6]}],
    'x,a,b\np,950,700\nq,800,650\nr,"1,310",420\nTotal,"3,060","1,770"\n': [
        {"skip_rows": [5]},
        {"decimal": "."},
    ],
    "a,b\nfeet,stone\n1,2\n3,5\n4,4\n": [{"skip_rows": [2]}],
    "a,b\n-,-\n1,2\n3,5\n4,4\n": [{"skip_rows": [2]}],
    "x,2.5,1,4\n3,1,5,2\n4,4,2,7\n1,6,3,3\n": [{"header": True}],
    "a,b\n- 2.5, 3\n- 0.5, 7\n- 2.2, 4\n": [{"bullets": True}],
    "2000,2010\n1990,2050\n2020,1950\n": [{"header": True}],
    "Mouse,1,3,7,14\nAl,5,9,2,12\nBo,8,3,15,4\nCy,2,7,6,20\n": [{"header": True}],
    "a;b\n1.234;2\n5.678;3\n2.500;9\n": [{"decimal": "."}],
    "buffer,a,b\npH 7.4,1,5\npH 6.8,4,2\npH 5.5,3,3\n": [{"measurements": ["buffer"]}],
    "cost,b\nkr 120,1\nkr 45,4\nkr 300,3\n": [{"measurements": ["cost"]}],
    "lap,b\n1:05,1\n1:12,4\n1:31,3\n": [{"measurements": ["lap"]}],
    "job,a\n1 - Cook,1\n3 - Vet,4\n1 - Cook,3\n": [{"measurements": ["job"]}],
    "p,b\n5 kPa,1\n3 kPa,4\n9 kPa,3\n": [{"measurements": ["p"]}],
    "tag,a,b\n007,1,5\n412,4,2\n033,3,3\n": [{"measurements": ["tag"]}],
    "Bob's site,a,b\n4,1,5\n7,4,2\n4,3,3\n": [{"measurements": ["Bob's site"]}],
    "Hg,b\nND,1\nND,4\nND,3\n0.2,6\n0.4,2\n": [{"gaps": ["ND"]}],
    "age,q\n99,1\n70,99\n85,3\n91,4\n": [{"gaps": ["q=99"]}],
    "a;b\n1,5;-999,0\n2,5;3,5\n4;1,5\n3;2\n": [{"gaps": ["-999"]}],
    "0,1,2,3\n1,5,3,-999\n1,4,3,20\n2,7,1,400\n2,6,2,50\n2,1,1,70\n": [
        {"header": True},
        {"measurements": ["column 1"]},
        {"gaps": ["-999"]},
    ],
    "n,Plant,a,b\nA,1,2.5,lost\nB,2,3,5\nC,3,-999,4\nD,4,1,8\nE,5,4,1\nF,6,2,2\nMean,3,2.5,4\n": [
        {"skip_rows": [8]},
        {"measurements": ["Plant"]},
        {"gaps": ["lost"]},
        {"gaps": ["-999"]},
    ],
}


@pytest.fixture(params=ASKED)
def asked(request, tmp_path):
    """The file, the error that it raises, and the options that it should suggest first."""
    path = HARD / request.param
    if "\n" in request.param:
        path = tmp_path / "table.csv"
        path.write_text(request.param, encoding="utf-8")
    with pytest.raises(UnclearTable) as raised:
        read_table(path)
    return path, raised.value, ASKED[request.param]


def merged(readings):
    options = {}
    for name, value in (option for each in readings for option in each["options"].items()):
        options[name] = options.get(name, []) + value if isinstance(value, list) else value
    return options


def suggestions(message):
    """For each question in a message, the options as they are printed."""
    answers = re.findall(r"(?m)(?:^  .*\n?)+", message)
    return [[line.partition(": ")[2] for line in each.splitlines()] for each in answers]


def test_no_hard_file_is_left_untested():
    assert {path.name for path in HARD.iterdir()} - {*READ, *ASKED} == {"variables_in_rows.csv"}


@pytest.mark.parametrize("name", READ)
def test_a_file_that_settles_its_questions_is_read(name):
    table = read_table(HARD / name).select_dtypes("number")
    assert (len(table), ",".join(table), table.iloc[0].tolist()) == READ[name]


def test_variables_in_rows(capsys):
    path = HARD / "variables_in_rows.csv"
    model = fit(table := read_table(path, transpose=True), standardize=False)
    assert (list(table.index), table.shape) == (["North", "South", "East"], (3, 5))
    assert_allclose(model.eigenvalues[:2], [39380.99, 154.68], atol=0.005)
    assert main(["explain", str(path), "--transpose"]) == 0
    in_python = f"{explain(table)}\n"
    assert capsys.readouterr().out == in_python.replace(
        "pass np.transpose(data)", "leave out --transpose"
    )


def test_all_the_doubts_are_raised_at_once(asked):
    _, error, expected = asked
    doubts = json.loads(json.dumps(error.doubts))
    assert [doubt["readings"][0]["options"] for doubt in doubts] == expected
    assert all(len(doubt["readings"]) == 2 for doubt in doubts)


def test_every_choice_settles_the_file_in_its_own_way(asked, capsys, monkeypatch):
    path, error, _ = asked
    # Have the command print the table that it read, in place of a long solution.
    monkeypatch.setattr(
        "pcalearn.explain", lambda table, *_, **__: SimpleNamespace(as_text=lambda _: table)
    )
    assert main(["explain", str(path)]) == 1
    flags, arguments = suggestions(capsys.readouterr().err), suggestions(str(error))
    buttons = [doubt["readings"] for doubt in error.doubts]
    solutions = []
    for pressed, written, typed in zip(*(product(*x) for x in (buttons, arguments, flags))):
        options = merged(pressed)
        assert merged({"options": eval(f"dict({text})")} for text in written) == options
        table = read_table(path, **options)
        assert main(["explain", str(path), *shlex.split(" ".join(typed))]) == 0
        assert fit(table, missing="drop").k > 0
        solutions.append(capsys.readouterr().out)
        assert solutions[-1] == f"{choose_measurements(table, None, 'error')}\n"
    assert len(set(solutions)) == 2 ** len(buttons)


ROWS = [("x", 2.5, 0.5, 2.2), ("y", 2.4, 0.7, 2.9), ("z", 1, 3.5, 1.5)]


@pytest.mark.parametrize(
    "line",
    [
        "{}: {}, {}, {}",
        "{}:{},{},{}",
        "{} = {}; {}; {}",
        "{} = [{}, {}, {}]",
        "{} <- c({}, {}, {})",
        "{}({},{},{}),",
    ],
)
def test_a_name_before_a_list_is_a_cell_of_its_own(line):
    text = "\n".join(line.format(*row) for row in ROWS)
    for source in (text, text.encode()):
        table = parse_table(source).to_dict()
        assert [(x, *row) for x, row in zip(table["row_names"], table["values"])] == ROWS
    assert parse_table(text, transpose=True).names == ["x", "y", "z"]


@pytest.mark.parametrize("transpose", [False, True])
def test_a_number_joined_to_a_name_is_not_lost_in_silence(transpose):
    text = "\n".join("{} {}, {}, {}".format(*row) for row in ROWS)
    with pytest.raises(UnclearTable, match=r"such as 'x 2\.5', whose numbers") as raised:
        parse_table(text, transpose=transpose)
    readings = [doubt["readings"][-1] for doubt in raised.value.doubts]
    assert parse_table(text, transpose=transpose, **merged(readings)).names


def test_a_header_does_not_hide_a_joined_number():
    text = "a, b\nAnn: 2.5, 0.5\nBo: 2, 0.7\nCy: 1.1, 3"
    with pytest.raises(UnclearTable, match=r"Column 'a' has cells such as 'Ann: 2\.5'"):
        parse_table(text)
    assert parse_table(text, columns=["b"]).roles == ["index", "measurement"]


@pytest.mark.parametrize(
    "names",
    [
        "|Day 1|Day 2|Day 3",
        "|Fiat 128|Golf|Porsche 914",
        "plane|Boeing 737|Airbus 320|Embraer 190",
        "marker|chr1:123|chr1:456|chr2:77",
        "tag|P1043|P2210|P0977",
        "when|Mon 12:30|Tue 9:15|Wed 10:00",
        "sample|A (1)|A (2)|B (1)",
    ],
)
def test_a_name_may_end_in_a_number(names):
    heading, *rows = names.split("|")
    lines = [f"{name},{x},{y}" for name, x, y in zip(rows, (2.5, 1.5, 4), (7, 9, 3))]
    text = "\n".join([f"{heading},a,b"] * bool(heading) + lines)
    assert parse_table(text).to_dict()["row_names"] == rows


def test_a_code_is_a_gap_only_where_it_is_said_to_be():
    table = parse_table("age,q\n99,1\n70,99.0\n85,3\n", gaps=["q=99"])
    assert table.to_dict()["values"] == [[99, 1], [70, None], [85, 3]]


def test_naming_the_columns_silences_the_doubts_about_the_others(capsys):
    assert main(["explain", str(HARD / "detection_limit.csv"), "--columns", "Zn", "Cu"]) == 0
    assert main(["explain", str(HARD / "roll_no.csv"), "--columns", "Roll No", "a"]) == 0
    assert capsys.readouterr().out.count("4 rows and 2 variables") == 2


def ordinary_tables(rng):
    for _ in range(50):
        n = rng.integers(3, 11)
        X = rng.integers(0, 10, size=(n, rng.integers(2, 4)))
        yield X
        yield np.vstack([X, X.sum(axis=0)]) if X.shape[1] == 2 else X[X[:, 0].argsort()]
        yield np.vstack([X, X.mean(axis=0).round().astype(int)])
        yield np.vstack([rng.integers(1, 6, size=(3 * n, 12)), [3] * 12])  # a questionnaire
        yield (rng.random((n, 1)) * np.linspace(1, 2, 40) + rng.random((n, 1))).round(3)  # spectra


def test_ordinary_tables_ask_nothing():
    for X in ordinary_tables(np.random.default_rng(0)):
        rows = [[f"x{j + 1}" for j in range(X.shape[1])], *X.tolist()]
        text = "\n".join(",".join(map(str, row)) for row in rows)
        assert parse_table(text).to_dict()["values"] == X.tolist()
