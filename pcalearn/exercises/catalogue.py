"""`check`: find an exercise by its name, and judge an answer."""

import pkgutil
from collections.abc import Callable
from dataclasses import replace
from difflib import get_close_matches
from functools import cache
from importlib import import_module
from typing import Any

from pcalearn.chapters import Chapter
from pcalearn.exercises import chapters
from pcalearn.exercises.kinds import Exercise
from pcalearn.exercises.kinds.result import NOT_ATTEMPTED, Result, is_blank
from pcalearn.inputs import InputError
from pcalearn.tutor.slips import CATALOGUE


@cache
def catalogue() -> dict[str, Callable[[], Exercise]]:
    """Return each exercise's function by name. They are the public functions in `chapters`."""
    files = pkgutil.iter_modules(chapters.__path__, f"{chapters.__name__}.")
    return {
        name: make
        for module in (import_module(file.name) for file in files)
        for name, make in vars(module).items()
        if getattr(make, "__module__", None) == module.__name__ and not name.startswith("_")
    }


def check(name: str, answer: Any) -> Result:
    """Check an answer to one of the book's exercises.

    Numbers may be lists or arrays, or text as you would type it: "5/√41", "-21,6", "76%". Give
    exactly what comes out exactly; otherwise three significant digits are always enough. A
    direction may have either sign.

    >>> check("variance_by_hand", ...)
    This exercise is not attempted yet.
    """
    if name not in catalogue():
        guess = "".join(f" Did you mean {x!r}?" for x in get_close_matches(name, catalogue(), 1))
        raise InputError(f"There is no exercise called {name!r}.{guess}")
    if is_blank(answer):
        return NOT_ATTEMPTED
    return with_sections(name, catalogue()[name]().check(answer))


def with_sections(name: str, result: Result) -> Result:
    """Return the result with the sections that teach its slips, except those in later chapters."""
    chapter = Chapter[catalogue()[name].__module__.rpartition(".")[2]]
    taught_in = [CATALOGUE[cause].section for cause in result.causes if cause in CATALOGUE]
    sections = dict.fromkeys([*result.reread, *taught_in])
    return replace(result, reread=tuple(x for x in sections if x.chapter <= chapter))
