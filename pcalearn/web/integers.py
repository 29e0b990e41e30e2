"""NumPy with the whole numbers of a notebook.

In the page, NumPy keeps whole numbers in 32 bits, so np.array([50000]) ** 2 comes out negative.
A learner's `np` makes them in 64 bits, as it does on their own computer.
"""

import ast
from functools import wraps
from types import ModuleType
from typing import Any

import numpy as np

# For each function, the argument from which it takes the type of its result.
MAKERS: dict[str, int | None]
MAKERS = {"array": 0, "asarray": 0, "arange": 0, "full": 1, "diag": 0, "append": 0}
MAKERS |= dict.fromkeys(["stack", "vstack", "hstack", "column_stack", "concatenate"], 0)
MAKERS |= dict.fromkeys(["sum", "prod", "cumsum", "cumprod", "square", "power", "multiply"], 0)
MAKERS |= dict.fromkeys(["dot", "inner", "outer", "matmul"], 0)
MAKERS |= dict.fromkeys(["zeros", "ones", "eye", "identity"], None)  # only their dtype=int counts


def widened(value: Any) -> Any:
    """Python's whole numbers, alone or in lists, as an array of 64 bits."""
    if isinstance(value, list | tuple) and any(isinstance(x, np.ndarray) for x in value):
        return value
    if isinstance(value, int | list | tuple | range):
        try:
            array = np.asarray(value)
        except ValueError:
            return value  # it is ragged, and NumPy will say so itself
        return array.astype(np.int64) if array.dtype.kind == "i" else value
    return value


class Wide:
    """A NumPy function that has one of its arguments widened on the way in."""

    def __init__(self, function: Any, position: int | None) -> None:
        self.function, self.position = function, position
        wraps(function, updated=())(self)

    def __call__(self, *given: Any, **options: Any) -> Any:
        if options.get("dtype") is int:
            options["dtype"] = np.int64
        changed = [widened(x) if i == self.position else x for i, x in enumerate(given)]
        return self.function(*changed, **options)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.function, name)  # as in np.multiply.outer


def wide_numpy() -> ModuleType:
    """A fresh copy of the module, so that what one run does to it is gone by the next."""
    copy = ModuleType("numpy")
    vars(copy).update(vars(np))
    vars(copy).update({name: Wide(getattr(np, name), i) for name, i in MAKERS.items()})
    return copy


def with_wide_casts(code: ast.Module) -> ast.Module:
    """An array's methods cannot be replaced, so this one call is changed where it is written.

    >>> ast.unparse(with_wide_casts(ast.parse("X.round().astype(int) + int(y)")))
    "X.round().astype('int64') + int(y)"
    """
    for node in ast.walk(code):
        match node:
            case ast.Call(func=ast.Attribute(attr="astype"), args=[ast.Name(id="int") as name, *_]):
                node.args[0] = ast.copy_location(ast.Constant("int64"), name)
    return code
