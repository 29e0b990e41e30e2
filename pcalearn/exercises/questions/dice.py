"""Random draws that a seed repeats in every release.

NumPy's streams may change, and so may most of `random`. Python promises only `random()`, so
everything here is made from that.
"""

from collections.abc import Iterable
from random import Random
from statistics import NormalDist
from typing import TypeVar

import numpy as np

from pcalearn.inputs import Array

Item = TypeVar("Item")


class Dice:
    def __init__(self, seed: str) -> None:
        self.fraction = Random(seed).random

    def whole(self, low: int, high: int) -> int:
        """Return a whole number from `low` to `high`, both included."""
        return low + int(self.fraction() * (high - low + 1))

    def wholes(self, low: int, high: int, *shape: int) -> Array:
        return np.reshape([float(self.whole(low, high)) for _ in np.ndindex(shape)], shape)

    def normal(self, *shape: int) -> Array:
        return np.reshape([NormalDist().inv_cdf(self.fraction()) for _ in np.ndindex(shape)], shape)

    def sign(self) -> int:
        return self.pick([-1, 1])

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        return sorted(items, key=lambda _: self.fraction())

    def some(self, items: Iterable[Item], count: int) -> list[Item]:
        """Return `count` different items, in a random order."""
        return self.shuffled(items)[:count]

    def pick(self, items: Iterable[Item]) -> Item:
        return self.shuffled(items)[0]
