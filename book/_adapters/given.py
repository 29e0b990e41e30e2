"""What a chapter's first cell gives its exercises, in a form that a page can carry.

That cell, and the lines that load tables, need pandas. So they are run while the book is built.
The page gets their arrays ready-made, and the imports one by one, to run only if they are used.
"""

import ast
import symtable
from collections.abc import Iterator
from typing import Any, TypedDict

import numpy as np


class FromChapter(TypedDict):
    """The names that a chapter gives to its editors."""

    statements: dict[str, str]  # for a name, the import or the `def` that makes it
    values: dict[str, tuple[Any, str | None]]  # for a name, its value, and its dtype if an array
    absent: dict[str, str]  # for a name that only the notebook has, its type
    printing: dict[str, Any]  # NumPy's print options
    lesson: dict[str, str]  # for a name in the later cells, its import or `def`; else nothing


def statements_in(code: str) -> Iterator[tuple[str, str]]:
    """Yield each name that is imported or defined, with a statement that makes it and no other.

    >>> dict(statements_in("from pcalearn import fit, plots as p"))
    {'fit': 'from pcalearn import fit', 'p': 'from pcalearn import plots as p'}
    """
    for node in ast.parse(code).body:
        if isinstance(node, ast.FunctionDef):
            yield node.name, ast.unparse(node)
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in list(node.names):
                node.names = [alias]
                yield alias.asname or alias.name.partition(".")[0], ast.unparse(node)


def made_in(code: str) -> dict[str, str]:
    """Return each name that some code makes, with its import or `def`, or "" if it has neither.

    >>> made_in("import math\\nroot = math.sqrt(2)")
    {'math': 'import math', 'root': ''}
    """
    symbols = symtable.symtable(code, "<chapter>", "exec").get_symbols()
    made = {x.get_name(): "" for x in symbols if x.is_assigned() or x.is_imported()}
    return made | dict(statements_in(code))


def given_by(code: str, lesson: str = "") -> FromChapter:
    """Run a chapter's first cell, and return what it leaves behind. The lesson is only read."""
    names: dict[str, Any] = {}
    with np.printoptions():
        exec(code, names)
        options = np.get_printoptions()
    printing = {"precision": options["precision"], "suppress": options["suppress"]}
    statements = dict(statements_in(code))
    given = FromChapter(
        statements=statements, values={}, absent={}, printing=printing, lesson=made_in(lesson)
    )
    for name, value in names.items():
        if name in statements or name == "__builtins__":
            continue
        if isinstance(value, np.ndarray) and value.dtype != object:
            # As text, because JSON has no NaN.
            cells = value.astype(str) if value.dtype.kind == "f" else value
            given["values"][name] = cells.tolist(), value.dtype.str
        elif isinstance(value, int | float | str):
            given["values"][name] = value, None
        else:
            given["absent"][name] = type(value).__name__
    return given


def split_loading(starter: str) -> tuple[str, str]:
    """Return the statements of a starter that load a data set, which takes pandas, and the rest.

    >>> split_loading("P = datasets.wine().to_numpy()\\nanswer = ...  # one number")
    ('P = datasets.wine().to_numpy()', 'answer = ...  # one number')
    """
    loading = {
        number
        for node in ast.parse(starter).body
        if any(isinstance(x, ast.Name) and x.id == "datasets" for x in ast.walk(node))
        for number in range(node.lineno, (node.end_lineno or node.lineno) + 1)
    }
    lines = list(enumerate(starter.splitlines(), start=1))
    return (
        "\n".join(line for number, line in lines if number in loading),
        "\n".join(line for number, line in lines if number not in loading),
    )
