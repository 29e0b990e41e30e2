"""The forms that an answer can take: numbers, letters or a function. Each has its own judge."""

from pcalearn.exercises.kinds.exercise import Exercise
from pcalearn.exercises.kinds.function import Function
from pcalearn.exercises.kinds.letters import AllThatApply, Choice, InOrder, Written
from pcalearn.exercises.kinds.numbers import Numbers
from pcalearn.exercises.kinds.result import Remark, Result

__all__ = [
    "AllThatApply",
    "Choice",
    "Exercise",
    "Function",
    "InOrder",
    "Numbers",
    "Remark",
    "Result",
    "Written",
]
