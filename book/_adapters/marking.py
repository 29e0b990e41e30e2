"""Mark a sheet of boxes, filled in as far as the reader got."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from book._adapters.page_problem import PageProblem
from book._adapters.worksheet import StepBoxes, steps_of
from pcalearn.inputs import InputError
from pcalearn.tutor.mark import mark_sheet
from pcalearn.tutor.marked import LOOKS, Line
from pcalearn.tutor.steps import STEPS
from pcalearn.tutor.typed import read_number, split_list

Boxes = NDArray[Any]  # the text in each
Work = Mapping[str, list[list[str]]]


def boxes_of(step: StepBoxes, typed: list[list[str]]) -> Boxes:
    """Return the text in each box. Work typed for another k may have more boxes, or fewer."""
    boxes = np.full((len(step.rows), len(step.columns)), "", dtype=object)
    for row, texts in zip(boxes, typed):
        row[: len(texts)] = [text.strip() for text in texts[: len(row)]]
    return boxes


def spread_out(step: StepBoxes, boxes: Boxes, problem: PageProblem) -> Boxes:
    """Return the boxes, with a list that stands alone in the first spread over them all."""
    first, *others = boxes.flat
    entries = split_list(first, boxes.size) or ([] if read_number(first) else split_list(first))
    if any(others) or not 1 < len(entries) <= boxes.size:
        return boxes
    spread = np.full_like(boxes, "")
    is_component = "components" in STEPS[step.name].axes and len(entries) == len(boxes)
    (spread.T if is_component else spread).flat[: len(entries)] = entries
    if read_number(first):  # 54,4 may be two numbers, or one with a decimal comma
        as_list = mark_sheet({step.name: handed_in(step, spread)}, problem.working())
        return boxes if as_list.first_error else spread
    return spread


def box_name(step: StepBoxes, i: int, j: int) -> str:
    return f"“{step.columns[j]}”" + f" in row “{step.rows[i]}”" * bool(step.rows[i])


def handed_in(step: StepBoxes, boxes: Boxes) -> list[Any]:
    """Return the part that is filled in, as `mark` takes it, or raise why it cannot be marked."""
    for (i, j), text in np.ndenumerate(boxes):
        if text and not read_number(text):
            raise InputError(
                f"I cannot read “{text[:40]}”, under {box_name(step, i, j)}. "
                "Write one number in each box, like 0.6, -3/5 or 1/sqrt(2)."
            )
    if STEPS[step.name].is_symmetric:
        boxes = np.where(boxes == "", boxes.T, boxes)
    rows, columns = np.nonzero(boxes != "")
    if "rows" in STEPS[step.name].axes:
        boxes = boxes[: rows.max() + 1]
    is_hole = boxes == ""
    if "components" in STEPS[step.name].axes:  # a whole one may be skipped
        boxes, is_hole = boxes[:, : columns.max() + 1], is_hole & ~is_hole.all(axis=0)
    if len(holes := np.argwhere(is_hole)):
        raise InputError(
            f"The box under {box_name(step, *holes[0])} is empty. Fill it in, with 0 for a zero."
        )
    return list((boxes[0] if step.rows == [""] else boxes).tolist())


def shown(line: Line) -> dict[str, Any]:
    """Return a mark as the page shows it, with links to the sections to reread."""
    symbol, words, _ = LOOKS[line.standing]
    return {
        "standing": line.standing,
        "verdict": f"{symbol} {words}.",
        "comment": line.comment,
        "reread": {x.section.page: str(x.section) for x in line.faults},
        "slips": line.causes,
    }


def unmarked(reason: str) -> dict[str, Any]:
    return {"standing": "unmarked", "verdict": "Not marked yet.", "comment": reason, "reread": {}}


def marked(problem: PageProblem, work: Work) -> dict[str, Any]:
    """Return each step's "marks", a "summary", and the boxes of any list that was "spread" out.

    "passed" and "causes" are for the reader's progress.
    """
    steps, parts, marks, spread, finished = steps_of(problem), {}, {}, {}, set()
    for step in steps:
        typed = boxes_of(step, work.get(step.name, []))
        if not any(typed.flat):
            continue
        try:
            boxes = spread_out(step, typed, problem)
            if boxes is not typed:
                spread[step.name] = boxes.tolist()
            parts[step.name] = handed_in(step, boxes)
            if np.count_nonzero(np.array(parts[step.name]) != "") == boxes.size:
                finished.add(step.name)
        except InputError as error:
            marks[step.name] = unmarked(str(error))

    sentences, passed = [], False
    if marks:
        titles = " or ".join(x.title.lower() for x in steps if x.name in marks)
        sentences.append(f"I could not mark {titles} yet.")
    if parts:
        sheet = mark_sheet(parts, problem.working())
        is_right = all(line.standing == "right" for line in sheet.lines)
        passed = is_right and finished >= {x.name for x in steps if not x.is_further}
        if passed:
            sentences.append("Every step is done, and right.")
        else:
            sentences.append("The rest is right so far." if marks and is_right else sheet.summary)
        marks |= {line.step: shown(line) for line in sheet.lines}
    return {
        "marks": marks,
        "summary": " ".join(sentences) or "Fill in a step first.",
        "spread": spread,
        "passed": passed,
        "causes": [name for each in marks.values() for name in each.get("slips", [])],
    }
