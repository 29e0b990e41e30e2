"""Carry an error forward: a part earns its marks if it follows from a wrong earlier answer.

A part says how with a formula for each entry, such as "eigenvalue[0] / 5", where eigenvalue[0] is
the first entry of the answer to that step. A formula is text so that a page can work it out too,
as it does a typed number. judging.js has the page's copy.
"""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from pcalearn.exercises.kinds.numbers import Candidate, Numbers
from pcalearn.exercises.kinds.result import Result
from pcalearn.exercises.questions.parts import ROUNDING, Part
from pcalearn.inputs import Array
from pcalearn.tutor.typed import evaluate

ENTRY = r"(\w+)\[(\d)\]"
WITHIN = 0.01  # the relative error that a learner's rounding may add along the way
FOLLOWS = Result(True, "This follows rightly from your earlier answer, though that one is wrong.")


def steps_used(part: Part) -> list[str]:
    """Return the names of the earlier parts that this one's formulas use."""
    return sorted({name for name, _ in re.findall(ENTRY, " ".join(part.formulas))})


def units(part: Part) -> list[int]:
    """Return what the result of a formula may be multiplied by: a share may be in percent."""
    return [1, 100] if part.unit == "%" else [1]


def worked_out(formulas: Sequence[str], entries: Mapping[str, Array]) -> Array:
    """Return the value of each formula, given the entries of the earlier answers.

    >>> worked_out(["x[1] / 4", "√x[0]"], {"x": np.array([9.0, -2.0])}).tolist()
    [-0.5, 3.0]
    """
    filled = (
        re.sub(ENTRY, lambda x: f"({entries[str(x[1])][int(x[2])]})", each) for each in formulas
    )
    return np.array([evaluate(each) for each in filled])


def follows(part: Part, parts: Sequence[Part], answers: Mapping[str, Any]) -> bool:
    """Tell whether the answer to a part follows from the earlier answers, of which one is wrong."""
    used = [x for x in parts if x.name in steps_used(part)]
    if not isinstance(part.exercise, Numbers) or all(x.check(answers.get(x.name)) for x in used):
        return False
    with suppress(ValueError, ArithmeticError):  # an answer is unreadable, or leads nowhere
        entries = {
            x.name: x.exercise.readings(answers.get(x.name))[0].values.reshape(np.size(x.key))
            for x in used
            if isinstance(x.exercise, Numbers)
        }
        if all(x.any() for x in entries.values()):  # what follows from zeros takes no work
            values = worked_out(part.formulas, entries)
            slack = WITHIN * abs(values) + ROUNDING
            carried = Candidate(values, FOLLOWS, part.exercise.free, slack)
            readings = part.exercise.readings(answers.get(part.name))
            return any(carried.times(unit).matches(x) for unit in units(part) for x in readings)
    return False


def for_the_page(part: Part) -> dict[str, Any]:
    """Return what judging.js needs to tell whether an answer follows."""
    return {
        "formulas": list(part.formulas),
        "steps": steps_used(part),
        "units": units(part),
        "within": WITHIN,
        "slack": ROUNDING,
        "feedback": FOLLOWS.feedback,
    }
