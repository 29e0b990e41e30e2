"""What every kind of exercise does."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from pcalearn.exercises.kinds.result import Result

Tell = Callable[[Result], dict[str, Any]]  # turns a result into what the page shows


class Exercise(ABC):
    @abstractmethod
    def check(self, answer: Any) -> Result:
        """Return the verdict on an answer."""

    @abstractmethod
    def form(self, tell: Tell) -> dict[str, Any] | None:
        """Return what the page needs to judge an answer with no Python, and the "widget" to do it.

        Return None if the answer is code, which only an editor can run.
        """
