"""The three kinds of exercise. Each judges an answer in its own way."""

from pcalearn.exercises.kinds.choice import Choice
from pcalearn.exercises.kinds.function import Function
from pcalearn.exercises.kinds.numbers import Numbers
from pcalearn.exercises.kinds.result import Result

__all__ = ["Choice", "Exercise", "Function", "Numbers", "Result"]

Exercise = Numbers | Choice | Function
