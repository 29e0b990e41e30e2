"""What to tell a learner whose code has stopped with an error.

We cannot know what a learner meant. So advice states a fact about the code, or begins with "If".
"""

import ast
import re
import traceback
from collections.abc import Iterator

import numpy as np

import pcalearn
from book._adapters.cells import Cell, learners_lines, with_titles
from book._adapters.given import FromChapter
from pcalearn.phrases import with_and

ONLY_IN_NOTEBOOK = {
    "pandas": "DataFrames need pandas, and this page has NumPy and pcalearn only. So read_table "
    "and the loaders in datasets work only in the notebook. Here, use arrays.",
    "matplotlib": "Pictures need matplotlib. This page has NumPy and pcalearn only. Print the "
    "numbers, or draw them in the notebook.",
}
# The types of functions, as Python's messages quote them.
A_FUNCTION = re.compile(
    r"(?<!argument )(?<!attribute )"
    r"'(function|builtin_function_or_method|numpy\.ufunc|numpy\._ArrayFunctionDispatcher)'"
)
NOT_CALLED = (
    "That line uses a function itself, and not its result. To get the result, call the function "
    "with brackets: X.mean(), and not X.mean."
)
# What Python says of 4d and of 4(d), which are products on paper.
LIKE_A_PRODUCT = re.compile(r"invalid decimal literal|(int|float\d*)' object is not callable")
NO_TIMES = "If you mean to multiply, write the sign: 4*d, and not 4d or 4(d)."


def missing_package(error: BaseException) -> str:
    """Return a sentence if the code needs a package that the page lacks, or else ""."""
    if not isinstance(error, ModuleNotFoundError) or not error.name:
        return ""
    package = error.name.partition(".")[0]
    other = f"This page has NumPy and pcalearn only, and no module called {package}."
    return "" if package in ("numpy", "pcalearn") else ONLY_IN_NOTEBOOK.get(package, other)


def meanings_of_name(error: NameError, given: FromChapter) -> Iterator[str]:
    """Yield a sentence on each thing that an undefined name may stand for, the nearest first."""
    name = error.name or ""
    *_, (frame, _line) = traceback.walk_tb(error.__traceback__)
    for known in dict.fromkeys([*frame.f_locals, *frame.f_globals]):
        if known != name and known.lower() == name.lower():
            yield f"If you mean {known}, write {known}: Python tells capitals from small letters."
    if name in given["absent"]:
        arrays = [x for x, (_, dtype) in given["values"].items() if dtype]
        instead = f" Of the chapter's arrays, this page has {with_and(arrays)}." if arrays else ""
        yield f"{name} is a {given['absent'][name]}, which only the notebook has.{instead}"
    if name in given["lesson"]:
        yield (
            f"If you mean the {name} of the chapter's text, those cells do not run on this page. "
            "Make it here, or use a small array of your own."
        )
    if name in pcalearn.__all__:
        yield f"If you mean the package's {name}, begin with: from pcalearn import {name}"
    for prefix, module in {"np": np, "np.linalg": np.linalg}.items():
        if name in module.__all__:
            yield f"If you mean NumPy's {name}, write {prefix}.{name}."


def explanation(error: BaseException, given: FromChapter) -> str:
    """Return Python's message for an error, and any advice that we have on it."""
    # Ours takes the place of Python's own guess, which goes by the spelling alone.
    if isinstance(error, NameError) and (meaning := next(meanings_of_name(error, given), "")):
        return f"{type(error).__name__}: {error}\n{meaning}"
    message = with_titles("".join(traceback.format_exception_only(error)))
    if isinstance(error, TypeError | AttributeError) and A_FUNCTION.search(str(error)):
        return message + NOT_CALLED
    if LIKE_A_PRODUCT.search(str(error)):
        return message + NO_TIMES
    return missing_package(error) or message


def report(error: BaseException, given: FromChapter) -> str:
    """Return a traceback of the learner's own lines, without ours and NumPy's."""
    lines = learners_lines(traceback.extract_tb(error.__traceback__))
    return (lines + explanation(error, given)).rstrip()


def report_from_above(cell: Cell, error: BaseException, given: FromChapter) -> str:
    """Return the report for an earlier editor, with what it means for the one that was run."""
    return (
        f"{cell['title']} runs before this editor, and has an error. Whatever it did not get to "
        f"make or change is missing here.\n{report(error, given)}"
    )


def caret_notes(code: str) -> list[str]:
    """Return a note on the first ^ in some code. On whole numbers it is wrong with no error.

    >>> caret_notes("t = 3\\nt^2")
    ['Line 2 uses ^, which in Python is not a power. If you mean a power, write **, as in t**2.']
    """
    try:
        nodes = ast.walk(ast.parse(code))
    except SyntaxError:  # which has a report of its own
        return []
    lines = [x.lineno for x in nodes if isinstance(x, ast.BinOp) and isinstance(x.op, ast.BitXor)]
    advice = "which in Python is not a power. If you mean a power, write **, as in t**2."
    return [f"Line {min(lines)} uses ^, {advice}"] if lines else []
