"""The Python that repeats an analysis. Users' names reach it only through `repr`."""

from typing import Any

VERSION = "0.3.0"  # a page has the package's files but not its metadata, so it cannot look this up
LONGEST_CALL = 76  # letters, which leaves a printed line room for what the call is assigned to


def call(function: str, *first: str, **keywords: Any) -> str:
    """The source of a call. The `first` arguments are source already.

    >>> call("report", "data", log=["it's"])
    'report(data, log=["it\\'s"])'
    """
    arguments = [*first, *(f"{name}={value!r}" for name, value in keywords.items())]
    on_one_line = f"{function}({', '.join(arguments)})"
    if len(on_one_line) <= LONGEST_CALL:
        return on_one_line
    return "\n    ".join([f"{function}(", *(f"{x}," for x in arguments)]) + "\n)"


def script_for(loader: str, choices: dict[str, Any], view: dict[str, Any]) -> str:
    """A script that gets its table from `loader`, calls `report` and `showing`, and prints.

    An argument that is None is left out.
    """
    choices, view = ({x: y for x, y in each.items() if y is not None} for each in (choices, view))
    unknown = "# First give the name `data` to your table, as it was when you made the report."
    units = "" if choices["standardize"] else ", in the units of the data"
    return f"""\
# This needs pcalearn {VERSION}. To install it, see "Take the course with you" in the book.
import pandas as pd

import pcalearn

{f"data = {loader}" if loader else unknown}
result = {call("pcalearn.report", "data", **choices)}{call(".showing", **view) if view else ""}
model, loadings, scores = result.model, result.loadings, result.scores
print(result)
print("Loadings{units}:")
print(pd.DataFrame(loadings, model.variables, result.components).round(2))
"""
