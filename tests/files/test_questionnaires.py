"""Answers in words, in any language, and codes for no answer."""

import numpy as np
import pytest

from pcalearn import datasets
from pcalearn.cli import main
from pcalearn.files import UnclearTable, parse_table
from tests.files.test_exports import EXPORTS, after_pressing

RATINGS = np.random.default_rng(0).integers(1, 6, size=(40, 4))
AGREE = ["Strongly disagree", "Disagree", "Neither agree nor disagree", "Agree", "Strongly Agree"]
OFTEN = ["Never", "Rarely", "Sometimes", "Often", "Always"]
GERMAN = ["gar nicht", "kaum", "mittelmäßig", "ziemlich", "völlig"]


def answered(*scales, ratings=RATINGS):
    """A file whose columns take their words from these scales, by turns."""
    rows = [[scales[j % len(scales)][x - 1] for j, x in enumerate(row)] for row in ratings]
    header = ["I like my school", "I work well in a group", "I can write code", "I keep to a date"]
    return "\n".join(",".join(row) for row in [header, *rows])


def values(table):
    return table.to_dict()["values"]


@pytest.mark.parametrize("form", ["{} - {}", "{} = {}", "{}. {}", "{} ({})", "{1} ({0})", "{0}"])
@pytest.mark.parametrize("scale", [AGREE, GERMAN])
def test_a_numbered_answer_is_its_number(form, scale):
    text = answered([form.format(i + 1, word) for i, word in enumerate(scale)])
    assert values(parse_table(text)) == RATINGS.tolist()


@pytest.mark.parametrize(
    "scales", [[AGREE], [OFTEN], [AGREE, OFTEN], [["Strongly disagree", *"234", "Strongly agree"]]]
)
def test_each_usual_scale_takes_one_question(scales):
    assert values(after_pressing(answered(*scales), *["Score"] * len(scales))) == RATINGS.tolist()


def test_one_answer_that_is_spelled_differently_does_not_cost_its_column():
    text = answered([f"{i + 1} - {word}" for i, word in enumerate(GERMAN)])
    assert values(parse_table(text.replace(" - kaum", "\xa0- Kaum!", 1))) == RATINGS.tolist()


def test_an_answer_that_nobody_chose_keeps_its_place():
    ratings = np.where(RATINGS == 2, 4, RATINGS)
    assert values(after_pressing(answered(AGREE, ratings=ratings), "Score")) == ratings.tolist()


def test_not_knowing_is_a_gap_and_none_is_an_answer():
    text = answered(["None", "Mild", "Moderate", "Severe", "Don't know"])
    assert values(after_pressing(text, "Score")) == np.where(RATINGS < 5, RATINGS, None).tolist()


def test_an_order_that_is_not_known_is_asked_for_and_can_be_given(tmp_path, capsys):
    with pytest.raises(UnclearTable, match="order is not known") as raised:
        parse_table(answered(GERMAN))
    assert len(raised.value.doubts) == 1
    for scale in (GERMAN, " < ".join(GERMAN)):
        assert values(parse_table(answered(GERMAN), scales=[scale])) == RATINGS.tolist()
    assert values(parse_table(answered(GERMAN), scales=[GERMAN[::-1]])) == (6 - RATINGS).tolist()
    (path := tmp_path / "umfrage.csv").write_text(answered(GERMAN), encoding="utf-8")
    assert main(["explain", str(path), "--scales", " < ".join(GERMAN)]) == 0
    assert "40 rows and 4 variables" in capsys.readouterr().out


def test_an_answer_left_off_the_scale_is_asked_about_once():
    table = after_pressing(answered(GERMAN), "It marks a gap", scales=[GERMAN[:4]])
    assert values(table) == np.where(RATINGS < 5, RATINGS, None).tolist()


@pytest.mark.parametrize(
    ("scales", "message"),
    [
        (GERMAN, "two or more different"),
        (["a < b < a"], "different"),
        (["x < y"], "No column holds"),
    ],
)
def test_a_scale_that_cannot_be_meant_is_refused(scales, message):
    with pytest.raises(ValueError, match=message):
        parse_table(answered(GERMAN), scales=scales)


def test_two_columns_of_yes_and_no_are_only_labels():
    text = "smoker,insured,age\nyes,no,31\nno,no,45\nno,yes,27\nyes,yes,52"
    assert parse_table(text).roles == ["label", "label", "measurement"]


def test_age_among_the_ratings_is_remarked_on_until_it_is_chosen_or_left_out():
    path, others = EXPORTS / "gforms_numword.csv", ["Age", "Hours of sleep"]
    assert "1 to 5. The PCA also includes 'Age', 'Hours of sleep'." in parse_table(path).account[-1]
    for options in ({"labels": others}, {"measurements": others}):
        assert "also includes" not in str(parse_table(path, **options).account)


@pytest.mark.parametrize("name", ["iris", "wine", "state_crime", "digits", "pupils", "quizzes"])
def test_other_tables_get_no_such_remark(name):
    table = parse_table(getattr(datasets, name)().to_csv())
    assert "also includes" not in str(table.account)


def with_names(names):
    return "\n".join(",".join(map(str, row)) for row in [names, *RATINGS.tolist()])


ITEMS = ["I enjoy it", "School", "I sleep - badly", "price"]


@pytest.mark.parametrize(
    "form", ["How much do you agree? [{}]", "Please rate each of these statements - {}"]
)
def test_the_items_of_one_question_go_by_their_own_names(form):
    text = with_names(map(form.format, ITEMS))
    table = parse_table(text)
    assert (table.names, values(table)) == (ITEMS, RATINGS.tolist())
    assert f"began with {form[:-4].strip()!r}" in table.account[-1]
    for name in ("price", form.format("price")):
        assert parse_table(text, labels=[name]).roles[-1] == "label"


@pytest.mark.parametrize(
    "names",
    [
        [f"Blood pressure - {x}" for x in ["before", "during", "after", "later"]],
        [f"How many did you sell in all? [{x}]" for x in range(2020, 2024)],
        [f"How {x} is it? [{y}]" for x in ["good", "vital"] for y in ["price", "taste"]],
        ["taste", *(f"How good is it? [{x}]" for x in ["price", "taste", "smell"])],
    ],
)
def test_names_stay_whole_where_the_rest_would_not_say_enough(names):
    assert parse_table(with_names(names)).names == names


def with_values(values):
    return "score,b\n" + "".join(f"{x},{i % 7 + 0.5}\n" for i, x in enumerate(values))


def test_a_repeated_value_far_off_a_short_scale_is_asked_about():
    scale = [3, 0, 7, 10, 5, 2, 8, 4, 6, 6, 1, 9]
    table = after_pressing(with_values([*scale, 66, 4, 66]), "It marks a gap")
    assert [row[0] for row in values(table)] == [*scale, None, 4, None]
    for counts in ([*scale, 66, 4], [*scale, 14, 25, 25]):  # only once; a long tail
        assert [row[0] for row in values(parse_table(with_values(counts)))] == counts


def test_eights_on_a_scale_of_five_are_asked_about():
    table = after_pressing(with_values([*RATINGS[:, 0], 8, 8, 8]), "It marks a gap")
    assert [row[0] for row in values(table)] == [*RATINGS[:, 0], None, None, None]


def test_answers_with_numbers_in_them_can_be_scored():
    scale = ["Never", "1 time", "2 times", "3-5 times", "6 or more"]
    with pytest.raises(UnclearTable, match="share their answers") as raised:
        parse_table(answered(scale))
    assert len(raised.value.doubts) == 1
    assert values(parse_table(answered(scale), scales=[scale])) == RATINGS.tolist()


def test_a_row_of_placeholders_under_the_questions_takes_no_question():
    header, rows = answered(OFTEN).split("\n", 1)
    lines = [f"Respondent ID,{header}", ",Response" * 4]
    lines += [f"{1140 + 7 * i},{row}" for i, row in enumerate(rows.splitlines())]
    assert values(after_pressing("\n".join(lines), "Score")) == RATINGS.tolist()


@pytest.mark.parametrize("n", [30, 10_000])
def test_a_grade_of_average_is_no_summary(n):
    rng = np.random.default_rng(0)
    grades = rng.integers(3, size=n)
    rows = [f"{['Poor', 'Average', 'Good'][x]},{x + 2},{rng.integers(2, 5)}" for x in grades]
    assert len(parse_table("\n".join(["quality,a,b", *rows])).row_numbers) == n


@pytest.mark.parametrize(("label", "summary"), [("Total", np.sum), ("Average", np.mean)])
@pytest.mark.parametrize("step", [1, -1], ids=["below", "above"])
def test_a_summary_for_each_of_many_groups_is_one_question(label, summary, step):
    lines = ["who,a,b"]
    for pair in np.random.default_rng(0).integers(20, 90, size=(300, 2, 2)):
        rows = zip(["Men", "Women", label], [*pair, summary(pair, axis=0)])
        lines += [f"{name},{a},{b}" for name, (a, b) in rows][::step]
    table = after_pressing("\n".join(lines), "Leave it out")
    assert (len(table.row_numbers), set(table.columns[0])) == (600, {"Men", "Women"})
