"""The names that the editors of a page share, as the cells of a notebook do."""

import builtins
from collections.abc import Callable, Iterable
from types import ModuleType
from typing import Any, NoReturn

import numpy as np

from book._adapters.cells import Cell, filename, value_of
from book._adapters.given import FromChapter
from book._adapters.integers import with_wide_integers


def no_input(prompt: object = "") -> NoReturn:
    raise EOFError("input() cannot ask for anything on this page. Put the value in the code.")


class Scope(dict[str, Any]):
    """Python's built-in names, and behind them the chapter's imports and functions.

    Those are made on first use, because some need pandas, which the page lacks.
    `variables` holds the chapter's arrays and whatever the editors make.
    """

    def __init__(self, given: FromChapter, each_turn: Callable[[], None]) -> None:
        super().__init__(vars(builtins), input=no_input, __import__=self.import_module)
        self.update(__each_call__=with_wide_integers, __each_turn__=each_turn)
        self.given = given
        self.variables: dict[str, Any] = {"__builtins__": self, "__name__": "__main__"}
        self.load(given["values"])
        # A copy, so that a slip such as `np.mean = 3` reaches neither the tutor nor the next run.
        self.numpy = ModuleType("numpy")
        vars(self.numpy).update(vars(np))

    def import_module(self, name: str, *rest: Any, **options: Any) -> Any:
        """Return the module that `import` would, but this run's own copy of NumPy."""
        module = builtins.__import__(name, *rest, **options)
        return self.numpy if module is np else module

    def load(self, names: Iterable[str]) -> None:
        """Set these variables afresh, to the values that the chapter gives them."""
        for name in names:
            value, dtype = self.given["values"][name]
            self.variables[name] = np.array(value, dtype) if dtype else value

    def __missing__(self, name: str) -> Any:
        statement = self.given["lesson"].get(name) or self.given["statements"].get(name)
        if not statement:
            raise KeyError(name)
        value_of(statement, "<chapter>", self.variables)
        return self.variables[name]

    def run(self, cell: Cell) -> Any:
        """Run an editor's code, and return the value of its last line."""
        self.load(cell.get("loads", ()))
        return value_of(cell["code"], filename(cell), self.variables)
