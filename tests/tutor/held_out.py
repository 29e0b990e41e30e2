"""What the tutor makes of work that it was not built on. book/accuracy.md says where that is from.

The `causes` of each case are model-labelled: they name the slips that are true of it. A newly
named cause counts as false until someone has read the case and added the name.
"""

import json
from collections import Counter

from pcalearn import diagnose, mark
from pcalearn.tutor.slips import patterns
from tests.samples import ROOT

# These say where or how the numbers differ, which anyone can verify, and not what was done.
DESCRIPTIONS = {x.name for x in (patterns.ONE_PLACE, patterns.SIGNS, patterns.COLUMNS_SHIFTED)}


def cases(name):
    return json.loads((ROOT / f"tests/reference/{name}.json").read_bytes())


def about_the_cause(causes, case):
    named = set(causes) - {"sign"} - DESCRIPTIONS
    if not named:
        return "no cause"
    return "a true cause" if named <= set(case["causes"]) else "a false cause"


def about_the_step(marked, wrong_step):
    if marked.first_error:
        return "found" if marked.first_error == wrong_step else "another step"
    is_remarked = any(x.step == wrong_step and x.standing == "convention" for x in marked.lines)
    return "called a convention" if is_remarked else "passed"


def sheets():
    """The outcomes for the right sheets, for the wrong ones, and for the causes of those."""
    right, wrong, causes = Counter(), Counter(), Counter()
    for case in cases("sheets"):
        problem = {key: case[key] for key in ("data", "covariance", "standardize", "k", "divisor")}
        marked = mark(case["steps"], **problem)
        first = marked.first_error
        if case["first_wrong"] is None:
            right["blamed" if first else "accepted"] += 1
            continue
        wrong[about_the_step(marked, case["first_wrong"])] += 1
        told = [name for line in marked.lines if line.step == first for name in line.causes]
        causes[about_the_cause(told, case)] += 1
    return right, wrong, causes


def single_answers():
    outcomes = Counter()
    for case in cases("slips"):
        problem = {key: case[key] for key in ("data", "of", "covariance", "standardize", "k")}
        found = diagnose(case["answer"], **problem)
        outcomes[
            "passed" if found.headline == "Right." else about_the_cause(found.causes, case)
        ] += 1
    return outcomes
