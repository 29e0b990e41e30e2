"""A row is called the same, whichever way its table came in."""

import re

import pytest

from book._adapters import analyze, solve
from pcalearn import fit, read_table
from pcalearn.cli import main
from tests.adapters import test_analyze
from tests.adapters.test_solve import choices

NUMBERS = ["1,1.5", "4,", "2,2.5", "7,7.5", "3,9.5", "9,9.5", "8,8.5", "0,0.5"]
NAMED = [f"{name},{row}" for name, row in zip("ABCDEFGH", NUMBERS)]


@pytest.mark.parametrize(
    ("lines", "with_gap", "oddest"),
    [
        (NUMBERS, "2", "5"),
        (["a,b", *NUMBERS], "3", "6"),
        (["My study", "", "a,b", *NUMBERS[:3], "", *NUMBERS[3:]], "5", "9"),
        (["who,a,b", *NAMED], "B", "E"),
    ],
)
def test_the_spreadsheets_number_or_the_name_everywhere(lines, with_gap, oddest, tmp_path, capsys):
    text, path = "\n".join(lines), tmp_path / "table.csv"
    path.write_text(text)

    table = read_table(path)
    assert str(fit(table, 1, missing="drop").distances(table)["residual"].idxmax()) == oddest

    for source in (text, text.encode()):
        assert f"(row {with_gap})" in solve.read(source, choices())["account"]
        result, _ = analyze.as_chosen(source, test_analyze.choices(k=1))
        assert result.model.distances(result._analysis.table)["residual"].idxmax() == oddest

    assert main(["explain", str(path)]) == 1
    assert f"at row {with_gap}," in capsys.readouterr().err
    assert main(["explain", str(path), "--missing", "drop"]) == 0
    assert re.search(rf"(?m)^ +{oddest} +3 +9\.5$", capsys.readouterr().out)


def test_rows_can_count_from_zero(tmp_path):
    (path := tmp_path / "table.csv").write_text("\n".join(["a,b", *NUMBERS]))
    assert list(read_table(path, number_rows=False).index) == list(range(8))
