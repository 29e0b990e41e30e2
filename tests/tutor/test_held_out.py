"""The tutor must do no worse on the held-out work than book/accuracy.md records."""

import re

import pytest

from tests.samples import ROOT
from tests.tutor import held_out

GOOD = ("accepted", "found", "a true cause")
BAD = ("blamed", "passed", "called a convention", "another step", "a false cause")


def assert_no_worse(outcomes, row):
    page = (ROOT / "book/accuracy.md").read_text("utf-8")
    total, told = re.search(rf"^\| {row} \| (\d+) \| (.*) \|$", page, re.M).groups()
    recorded = {name: int(count) for name, count in re.findall(r"(\w[a-z ]+) (\d+)", told)}
    assert outcomes.total() == sum(recorded.values()) == int(total)
    assert [x for x in GOOD if outcomes[x] < recorded.get(x, 0)] == [], outcomes
    assert [x for x in BAD if outcomes[x] > recorded.get(x, 0)] == [], outcomes


@pytest.mark.slow
def test_whole_sheets():
    right, wrong, causes = held_out.sheets()
    assert_no_worse(right, "right sheets")
    assert_no_worse(wrong, "sheets with one slip: the first wrong step")
    assert_no_worse(causes, "the same sheets: what is saved as the slip")


@pytest.mark.sweep
def test_single_answers():
    assert_no_worse(held_out.single_answers(), "single answers with a slip")
