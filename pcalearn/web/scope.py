"""The names that a learner's code can use without making them.

Every run starts afresh, so its result depends only on the code on the page. It is the same in any
order, the second time, and after a Stop or a reload.
"""

import ast
import builtins
import io
import linecache
import symtable
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout, suppress
from typing import Any, NoReturn, TypedDict

import numpy as np

from pcalearn.web.given import Given
from pcalearn.web.integers import wide_numpy, with_wide_casts


class Cell(TypedDict):
    title: str
    code: str


def no_input(prompt: object = "") -> NoReturn:
    raise EOFError("input() cannot ask for anything on this page. Put the value in the code.")


def filename(cell: Cell) -> str:
    """A name for the code, under which a traceback finds its lines."""
    name, code = f"{cell['title']} (your code)", cell["code"]
    linecache.cache[name] = len(code), None, [f"{line}\n" for line in code.split("\n")], name
    return name


def value_of(cell: Cell, names: dict[str, Any]) -> Any:
    """Run some code. Its value is that of its last line, if that is an expression."""
    file = filename(cell)
    body = with_wide_casts(ast.parse(cell["code"], file)).body
    last = body[-1].value if body and isinstance(body[-1], ast.Expr) else None
    exec(compile(ast.Module(body[:-1] if last else body, []), file, "exec"), names)
    return last and eval(compile(ast.Expression(last), file, "eval"), names)


def makes(cell: Cell, name: str) -> bool:
    with suppress(SyntaxError, KeyError):
        symbol = symtable.symtable(cell["code"], filename(cell), "exec").lookup(name)
        return symbol.is_assigned() or symbol.is_imported()
    return False


class Scope(dict[str, Any]):
    """It stands in for Python's built-in names, and makes any other name when it is first used."""

    def __init__(self, given: Given, above: Sequence[Cell]) -> None:
        super().__init__(vars(builtins), input=no_input, __import__=self.importing)
        self.given, self.above, self.numpy = given, above, wide_numpy()
        self.made: dict[int, dict[str, Any]] = {}  # by each cell above that has been run

    def importing(self, name: str, *rest: Any, **options: Any) -> Any:
        module = builtins.__import__(name, *rest, **options)
        return self.numpy if module is np else module

    def new_globals(self) -> dict[str, Any]:
        return {"__builtins__": self, "__name__": "__main__"}

    def __missing__(self, name: str) -> Any:
        if name in self.given["statements"]:
            return self.make(name, self.given["statements"][name])
        if name in self.given["values"]:
            value, dtype = self.given["values"][name]
            return self.setdefault(name, np.array(value, dtype) if dtype else value)
        for i in reversed(range(len(self.above))):
            if makes(self.above[i], name) and name in self.run_above(i):
                return self.made[i][name]
        if self.given["lesson"].get(name):
            return self.make(name, self.given["lesson"][name])
        raise KeyError(name)

    def make(self, name: str, statement: str) -> Any:
        names = self.new_globals()
        exec(statement, names)
        return self.setdefault(name, names[name])

    def run_above(self, i: int) -> dict[str, Any]:
        """Run an earlier exercise in silence. As in a notebook, what precedes an error stays."""
        if i not in self.made:
            scope = Scope(self.given, self.above[:i])
            scope["check"] = lambda name, answer: None
            self.made[i], cell = scope.new_globals(), self.above[i]
            with (
                redirect_stdout(io.StringIO()),
                redirect_stderr(io.StringIO()),
                suppress(Exception),
            ):
                value_of(cell, self.made[i])
        return self.made[i]


def is_learners(file: str) -> bool:
    return file.endswith("(your code)")
