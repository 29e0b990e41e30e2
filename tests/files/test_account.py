"""Every cell that holds a number is analyzed or accounted for, in files made at random."""

import io
import random
import re

import pytest
from openpyxl import Workbook

from pcalearn import fit, read_table
from pcalearn.cli import main
from pcalearn.files import UnclearTable, parse_table
from pcalearn.files.doubts import joined_options

FORMS = ["{}", "{}", "{}", "{} cm", "{}%", "${}", "R$ {}", "{} €", "kr {}", "{} kPa", "about {}"]
NAMES = ["Note 13", "#7", "* new", "Source A", "Ann", "Bo Li", "Total", "Max", "Average", "Zoë"]
ABOVE = [["My study"], ["Updated", "2024"], ["Run", "17", "of", "20"], []]
BELOW = [["Source: my notes"], ["Note", "", "12.5"], ["* checked", "77.25"], [], ["n", "30"]]


def random_table(rng):
    """Rows of cells, and each measurement by its row and column. No two are the same."""
    n, m, has_header = rng.randint(5, 10), rng.randint(2, 5), rng.random() < 0.75
    forms = [rng.choice(FORMS) for _ in range(m)]
    numbers = iter(rng.sample(range(1001, 9000, 2), n * m))
    rows, measurements = rng.sample(ABOVE, rng.randint(0, 2)), {}
    if has_header:
        rows.append(["who", *(f"v{letter}" for letter in "ABCDE"[:m])])
    for i, name in enumerate(rng.sample(NAMES, n)):
        rows += [[]] * (rng.random() < 0.08)
        gaps = rng.sample(range(m), rng.randrange(m)) if i in (0, n - 1) else []
        rows.append([name] + [""] * m)
        for j in set(range(m)) - set(gaps):
            measurements[len(rows), j + 1] = value = next(numbers) / 100
            rows[-1][j + 1] = forms[j].format(value)
    return rows + rng.sample(BELOW, rng.randint(0, 2)), measurements


def saved(rows, rng):
    if separator := rng.choice([",", ";", "\t", None]):
        return "\n".join(separator.join(row) for row in rows).encode()
    book, file = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append([float(x) if re.fullmatch(r"[\d.]+", x) else x or None for x in row])
    book.save(file)
    return file.getvalue()


def with_random_answers(data, rng):
    """The table, or None if it is refused, and the answers that it took."""
    answers = []
    for _ in range(6):
        try:
            return parse_table(data, **joined_options(answers)), joined_options(answers)
        except UnclearTable as unclear:
            if not all(doubt["readings"] for doubt in unclear.doubts):
                break
            answers += [rng.choice(doubt["readings"])["options"] for doubt in unclear.doubts]
        except ValueError:
            break
    return None, {}


def rows_in(sentence):
    """The numbers in "row 4" or "rows 1 to 3, 7"."""
    runs = re.findall(r"(\d+)(?: to (\d+))?", " ".join(re.findall(r"rows? [\d, to]+", sentence)))
    return {n for first, last in runs for n in range(int(first), int(last or first) + 1)}


def check(rows, measurements, table, options):
    read, *others = table.account
    used, named = table.row_numbers.tolist(), rows_in(read.partition(", and the data")[0])
    left_out = rows_in(next((x for x in others if x.startswith("Left out")), ""))
    assert sorted([*used, *named, *left_out]) == [i + 1 for i, row in enumerate(rows) if row]
    for j, (name, role) in enumerate(zip(table.names, table.roles)):
        name = name or f"column {j + 1}"
        is_listed = any(x.startswith("Not analyzed") and repr(name) in x for x in others)
        assert is_listed == (role != "measurement")

    analyzed = dict(zip(used, table.to_dict()["values"]))
    set_aside = {*options.get("labels", []), *options.get("index", [])}
    for (row, j), value in measurements.items():
        was_answered = (
            row in options.get("skip_rows", [])
            or set_aside & {table.names[j], f"column {j + 1}"}
            or rows[row - 1][j] in options.get("gaps", [])
            or (row in named and options.get("header"))
        )
        assert was_answered or value in analyzed.get(row, [])


@pytest.mark.parametrize("seed", range(4))
def test_no_number_is_left_out_without_a_question_and_the_account_is_whole(seed):
    rng, read = random.Random(seed), 0
    for _ in range(100):
        rows, measurements = random_table(rng)
        table, options = with_random_answers(saved(rows, rng), rng)
        if table:
            check(rows, measurements, table, options)
            read += 1
    assert read > 70  # refusing everything would also lose nothing


def test_the_account_in_words():
    rows = "7,1,2 cm,-999,a\n8,2,4 cm,5,b\n9,3,3 cm,7,a\n4,4,x"
    text = f"Beans\n\nid,pot,size,n,kind,spare\n{rows}\n\nBy me"
    table = parse_table(text, "beans.csv", labels=["pot"], gaps=["-999"], skip_rows=[7])
    assert table.account == [
        "Read 3 rows of data from beans.csv. "
        "The columns are named in row 3, and the data runs from row 4 to row 6.",
        "Left out: row 7 (as you asked); row 1 (above the table); row 9 (below the table).",
        "Not analyzed: 'id' (the names of the rows); 'pot' (as you asked); 'kind' (text); "
        "'spare' (empty).",
        "Read as numbers: 'size' ('2 cm' is 2).",
        "Taken as missing values: '-999' in 'n' (1 cell).",
    ]


def test_a_fit_and_the_command_show_the_account(tmp_path, capsys):
    path = tmp_path / "beans.csv"
    path.write_text("Beans\n\nkind,a,b,c\nx,1.5,7,2\ny,4.5,3,9\nx,2.5,8,4\ny,3.5,1,1")
    account = parse_table(path).account
    model = fit(read_table(path).replace(9, 8), columns=["a", "c"])
    assert repr(model).splitlines()[-5:] == [
        "Variables: 'a', 'c'.",
        *account,
        "Kept as labels: 'b'.",
    ]
    assert "Left out: row 1" in model._repr_html_()
    assert main(["explain", str(path)]) == 0
    assert " ".join(account) in " ".join(capsys.readouterr().out.split())
