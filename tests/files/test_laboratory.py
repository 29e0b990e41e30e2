"""A laboratory's table: a row of units, replicates, detection limits, and a mean at the foot."""

import pytest

from pcalearn.files import UnclearTable, parse_table
from tests.files.test_exports import after_pressing

SOIL = """Sample,Replicate,pH,Clay,Cd
,,,(%),mg/kg
S1,1,5.1,43.7,0.21
S2,2,6.5,18.8,<0.05
S3,3,5.8,31.3,0.17
S4,1,5.2,33.7,< 0.1
S5,2,6.6,24.9,0.26
S6,3,6.1,19.1,<0.05

Mean,,5.9,28.6,0.21
SD,,0.6,9.6,0.05"""


def cadmium(table):
    return [row[-1] for row in table.to_dict()["values"]]


def test_it_takes_two_questions_and_the_account_says_what_each_row_was():
    table = after_pressing(SOIL, "Leave it out", "Half the limit")
    assert list(table.with_role("measurement")) == ["pH", "Clay (%)", "Cd (mg/kg)"]
    assert cadmium(table) == [0.21, 0.025, 0.17, 0.05, 0.26, 0.025]
    assert table.account[1:] == [
        "Left out: rows 10 to 11 (as you asked: 'Mean', 'SD').",
        "Not analyzed: 'Sample' (the names of the rows); 'Replicate' (a count in each group).",
        "The units in row 2 were added to the names.",
        "Below a detection limit, and replaced by half that limit: "
        "'<0.05', '< 0.1' in 'Cd (mg/kg)' (3 cells).",
    ]


def test_a_unit_is_added_only_to_a_measurement_that_lacks_it():
    table = parse_table("Sample,mass_g,egg\nunit,g,g\n17,2.5,7\n4,1.5,3\n9,4.5,4")
    assert (table.names, table.roles[0]) == (["Sample", "mass_g", "egg (g)"], "index")


def test_the_units_can_be_skipped_and_the_limits_taken_as_gaps():
    table = after_pressing(SOIL, "A gap", skip_rows=[2, 10, 11])
    assert (table.names[-1], cadmium(table)) == ("Cd", [0.21, None, 0.17, None, 0.26, None])


@pytest.mark.parametrize("cells", ["0,3|<0,1|1,5", "0.3 mg/L|<0.1 mg/L|1.5 mg/L", "3|≤0,1|15"])
def test_a_limit_is_written_as_the_rest_of_its_column_is(cells):
    rows = [f"{a};{cell}" for a, cell in zip((4, 2, 7), cells.split("|"))]
    assert cadmium(parse_table("\n".join(["a;Cd", *rows]), half_limits=True))[1] == 0.05


@pytest.mark.parametrize("cell", [">5", "<LOD", "<0", "<5 g", "<0,1"])
def test_what_is_no_clear_limit_is_still_asked_about(cell):
    with pytest.raises(UnclearTable, match=r"which is not a number\.\n.*below a detection limit"):
        parse_table(f"a;Cd\n4;0.3\n2;{cell}\n7;1.5\n5;2.5", half_limits=True)


def test_a_label_is_not_halved():
    table = parse_table("age,a\n<18,1\n18-25,4\n26-40,2\n41-65,3", half_limits=True)
    assert table.columns[0] == ["<18", "18-25", "26-40", "41-65"]
