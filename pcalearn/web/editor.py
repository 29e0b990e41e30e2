"""Run the code in an exercise's editor, as a notebook would run its cell."""

import io
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from dataclasses import asdict
from functools import wraps
from typing import Any

import numpy as np

import pcalearn
from pcalearn.exercises.catalogue import check
from pcalearn.exercises.kinds import Result
from pcalearn.web.errors import report
from pcalearn.web.given import Given
from pcalearn.web.scope import Cell, Scope, value_of

MOST_CHARACTERS = 20_000


class Printout(io.StringIO):
    """It stops growing, so that a loop that prints cannot fill the memory."""

    def write(self, text: str) -> int:
        room = MOST_CHARACTERS - self.tell()
        if room >= 0:
            super().write(text if len(text) <= room else f"{text[:room]}\n… and more, not shown.")
        return len(text)


class Witness:
    """It stands in for `check`, and notes the result and any error in the learner's function."""

    def __init__(self, exercise: str) -> None:
        self.exercise = exercise
        self.result: Result | None = None
        self.error: BaseException | None = None

    def check(self, name: str, answer: Any) -> Result:
        def watched(*arguments: Any) -> Any:
            try:
                return answer(*arguments)
            except Exception as error:
                self.error = error
                raise

        self.error = None
        result = check(name, wraps(answer)(watched) if callable(answer) else answer)
        if name == self.exercise:
            self.result = result
        return result

    @contextmanager
    def in_place(self) -> Iterator[None]:
        """In the package itself, since a learner may import `check` again."""
        vars(pcalearn)["check"] = self.check
        try:
            yield
        finally:
            del vars(pcalearn)["check"]


def show_warning(message: Warning | str, category: type[Warning], *where: Any, **_: Any) -> None:
    print(f"{category.__name__}: {message}")


def run(name: str, cell: Cell, given: Given, above: Sequence[Cell] = ()) -> dict[str, Any]:
    """Run the exercise `name`. It may use what the cells `above` it on the page make.

    Gives what was "printed", any "error", and the "result" of its check.
    """
    printout, witness = Printout(), Witness(name)
    with (
        redirect_stdout(printout),
        redirect_stderr(printout),
        warnings.catch_warnings(action="default"),
        np.printoptions(**given["printing"]),
        witness.in_place(),
    ):
        warnings.showwarning = show_warning
        try:
            value = value_of(cell, Scope(given, above).new_globals())
            if value is not None and value is not witness.result:
                print(repr(value))
        except (Exception, SystemExit, KeyboardInterrupt) as error:
            witness.error = error
    reminder = f'Nothing was checked. To check your work, end with check("{name}", …).'
    unchecked = Result(False, "" if witness.error else reminder, attempted=False)
    return {
        "printed": printout.getvalue(),
        "error": "" if witness.error is None else report(witness.error, given),
        "result": asdict(unchecked if witness.result is None else witness.result),
    }
