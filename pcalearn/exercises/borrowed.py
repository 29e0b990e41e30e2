"""Notice when a learner's function reads an array that it was not given and did not make."""

import dis
from collections.abc import Callable
from inspect import isfunction, unwrap
from typing import Any

import numpy as np


def borrowed_arrays(function: Callable[..., Any]) -> str:
    """Return a sentence that names the arrays which a function reads from outside, or "".

    In a notebook, a `Z` that the learner forgot to make raises no NameError: it is the chapter's.
    """
    function = unwrap(function)
    if not isfunction(function):
        return ""
    read = (x.argval for x in dis.get_instructions(function) if x.opname == "LOAD_GLOBAL")
    names = [x for x in dict.fromkeys(read) if isinstance(function.__globals__.get(x), np.ndarray)]
    if not names:
        return ""
    return (
        f"It reads {' and '.join(f'`{x}`' for x in names)} from outside itself, and not from what "
        "it is given. Make each array that it needs inside the function, from its inputs."
    )
