"""The mock exam's Python."""

import pytest

from book._adapters import exam as page
from pcalearn import exam, practice
from pcalearn.exercises.topics import KINDS, TOPICS

ALL = " ".join(TOPICS)


def earned(**work):
    """Paper 1 has means 12 and 14, C = [[19, 12], [12, 26]], and eigenvalues 35 and 10."""
    return {step: x for step, x in page.mark("1", "60", ALL, work)["earned"].items() if x}


@pytest.mark.parametrize("minutes", [20, 60])
def test_the_pages_paper_is_the_packages_and_its_key_gets_full_marks(minutes):
    paper = exam(3, minutes)
    (shown,) = page.for_a_class("3", str(minutes), ALL, "1")
    *short, long, written = shown["questions"]
    assert [(x["kind"], x["seed"]) for x in short] == [
        (x.kind, x.seed) for x in paper.questions[:-2]
    ]
    assert (long["sort"], written["sort"]) == ("long", "written")
    assert sum(x["worth"] for x in shown["questions"]) == shown["marks"] == paper.marks
    steps = zip(long["sheet"]["steps"], long["steps"], strict=True)
    key = {x["name"]: [row[1:] for row in y["cells"][1:]] for x, y in steps}
    reply = page.mark("3", str(minutes), ALL, key)
    assert (reply["earned"], reply["outcome"]["passed"]) == (paper.questions[-2].marks, True)
    assert practice(3, reply["name"].split("/")[1]).key == paper.questions[-2].key


def test_a_slip_costs_only_its_own_step():
    by_n = {"covariance": [["15.2", "9.6"], ["", "20.8"]], "eigenvalues": [["28", "8"]]}
    assert earned(mean=[["12, 14"]], **by_n) == {"mean": 1, "eigenvalues": 2}


def test_what_is_missing_unreadable_or_only_begun_earns_nothing():
    assert earned() == earned(mean=[["12", "fourteen"]], **{"shares/1/k": ["2"]}) == {}
    assert earned(scores=[[str(practice(1).key["scores"][0][0])]], eigenvalues=[["35", ""]]) == {}


def test_a_sitting_has_one_name_however_its_link_is_written():
    backward = " ".join(reversed(TOPICS))
    assert page.paper("07", "60", backward)["name"] == f"exam/7/60/{ALL}"


def test_a_paper_keeps_to_the_pencil_course_under_a_name_of_its_own():
    def kinds(topics):
        return [KINDS[x["kind"]] for x in page.paper("1", "120", topics)["questions"][:-2]]

    assert all(kind.is_in_pencil_course for kind in kinds(f"{ALL} pencil"))
    assert not all(kind.is_in_pencil_course for kind in kinds(ALL))
    assert page.paper("1", "60", f"pencil {ALL}")["name"] == f"exam/1/60/{ALL} pencil"


def test_the_papers_for_a_class_differ_in_their_long_calculation():
    seeds = [x["seed"] for x in page.for_a_class("0", "60", ALL, "6")]
    assert len({str(practice(seed).key["eigenvalues"]) for seed in seeds}) == 6


@pytest.mark.parametrize(
    ("link", "words"),
    [
        (("x", "60", ALL), "seed"),
        (("1", "5", ALL), "from 20 to 180"),
        (("1", "60", ""), "at least one topic"),
        (("1", "60", "cubes"), "topic"),
    ],
)
def test_a_bad_link_is_refused(link, words):
    with pytest.raises(ValueError, match=words):
        page.paper(*link)
