"""Run an exercise's editor as a fresh notebook would: after all those above it, in order.

So the result depends only on the code on the page. It is the same whichever editor was run last,
and after a Stop or a reload.
"""

import io
import time
import traceback
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from dataclasses import replace
from functools import wraps
from typing import Any

import numpy as np

import pcalearn
from book._adapters.bridge import tell_page
from book._adapters.cells import Cell, learners_lines
from book._adapters.errors import caret_notes, report, report_from_above
from book._adapters.given import FromChapter
from book._adapters.scope import Scope
from pcalearn.exercises.catalogue import check
from pcalearn.exercises.kinds import Result

MOST_CHARACTERS = 20_000  # some screens full; a loop that prints must not fill the memory
SECONDS_BETWEEN_REPORTS = 0.2  # sooner than anyone presses Stop, and too seldom to slow a loop
ANY_ERROR = (Exception, SystemExit, KeyboardInterrupt)  # but not the bridge's NotFetched


class LimitedOutput(io.StringIO):
    """What the code prints, up to a limit. The page gets it at once, so a Stop loses none."""

    def write(self, text: str) -> int:
        room = MOST_CHARACTERS - self.tell()
        if room >= 0 and text:
            shown = text if len(text) <= room else f"{text[:room]}\n… and more, not shown."
            super().write(shown)
            tell_page(printed=shown)
        return len(text)


class Discard(io.StringIO):
    """A file that keeps nothing of what is printed to it."""

    def write(self, text: str) -> int:
        return len(text)


class LoopReporter:
    """Tells the page where a long loop is. After a Stop, Python is gone and cannot be asked."""

    def __init__(self) -> None:
        self.last_report = time.monotonic()

    def each_turn(self) -> None:
        if time.monotonic() - self.last_report > SECONDS_BETWEEN_REPORTS:
            tell_page(loop=learners_lines(traceback.extract_stack()).rstrip())
            self.last_report = time.monotonic()


class CheckRecorder:
    """Stands in for `check`, and keeps one exercise's result and any error in the answer."""

    def __init__(self, exercise: str) -> None:
        self.exercise = exercise
        self.is_on = False  # the checks of the editors above would only take time
        self.result: Result | None = None
        self.error: BaseException | None = None

    def check(self, name: str, answer: Any) -> Result:
        def recording_errors(*arguments: Any) -> Any:
            try:
                return answer(*arguments)
            except Exception as error:
                self.error = error
                raise

        if not self.is_on:
            return Result(False, "", attempted=False)
        self.error = None
        result = check(name, wraps(answer)(recording_errors) if callable(answer) else answer)
        if name == self.exercise:
            self.result = result
        return result

    def verdict(self) -> Result:
        """Return the result to show below the report of any error, which it does not repeat."""
        if self.result is None:
            reminder = (
                f'Nothing was checked. To check your work, end with check("{self.exercise}", …).'
            )
            return Result(False, "" if self.error else reminder, attempted=False)
        quoted = f"{type(self.error).__name__}: {self.error}".strip()
        feedback = self.result.feedback.replace(quoted, "the error above.")
        return replace(self.result, feedback=feedback)

    @contextmanager
    def installed(self) -> Iterator[None]:
        """Stand in the package itself, since a learner may import `check` again."""
        vars(pcalearn)["check"] = self.check
        try:
            yield
        finally:
            del vars(pcalearn)["check"]


def show_warning(message: Warning | str, category: type[Warning], *where: Any, **_: Any) -> None:
    print(f"{category.__name__}: {message}")


@contextmanager
def printing_to(file: io.StringIO) -> Iterator[None]:
    """Send all that is printed to this file, warnings included."""
    with redirect_stdout(file), redirect_stderr(file), warnings.catch_warnings(action="default"):
        warnings.showwarning = show_warning
        yield


def run_above(cells: Sequence[Cell], scope: Scope) -> list[str]:
    """Run earlier editors in silence, each up to any error, and return the errors' reports."""
    reports = []
    for cell in cells:
        tell_page(editor=cell["title"])
        try:
            with printing_to(Discard()):
                scope.run(cell)
        except ANY_ERROR as error:
            reports.append(report_from_above(cell, error, scope.given))
    return reports


def run(name: str, cell: Cell, given: FromChapter, above: Sequence[Cell] = ()) -> dict[str, Any]:
    """Run the exercise `name`, after the cells `above` it on the page.

    Return what was "printed", any "error", and the "result" of its check. Meanwhile it tells the
    page which "editor" is running, each piece that is "printed", and the place of a long "loop".
    """
    output, recorder = LimitedOutput(), CheckRecorder(name)
    scope = Scope(given, LoopReporter().each_turn)
    with np.printoptions(**given["printing"]), np.errstate(), recorder.installed():
        errors_above = run_above(above, scope)
        tell_page(editor=cell["title"])
        recorder.is_on = True
        try:
            with printing_to(output):
                value = scope.run(cell)
                if value is not None and value is not recorder.result:
                    print(repr(value))
        except ANY_ERROR as error:
            recorder.error = error

    result = recorder.verdict()
    errors = [] if recorder.error is None else [report(recorder.error, given)]
    if errors or not result.passed:
        errors += caret_notes(cell["code"]) + errors_above
    return {
        "printed": output.getvalue(),
        "error": "\n\n".join(errors),
        "result": result.for_the_page(),
    }
