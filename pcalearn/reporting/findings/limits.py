"""Limits for the T² and the residual of the rows that a model was fitted to."""

from typing import NamedTuple

import numpy as np

from pcalearn.inputs import Array
from pcalearn.model.result import Model

FALSE_ALARMS = 0.005  # the chance for a whole bell-shaped table, and for each of the two limits
# Faultless real tables have longer tails than a bell curve, and their last rows trail over the
# limit one after another. So a row must also be twice as far out as the crowd, or far over.
APART, FAR_OVER = 2, 3
NEGLIGIBLE = 1e-12  # a smaller share of the variance is only rounding error


class Distances(NamedTuple):
    """One distance for each row, their limit, and the most that a fitted row could reach."""

    each: Array
    limit: float
    most: float

    def oddness(self) -> Array:
        """How many times the limit each odd row is. A row that does not stand apart gets 0."""
        # A wild row drags the fit after it, and so presses against the most. Odds undo that.
        room = np.maximum(self.most - self.each, NEGLIGIBLE * self.most)
        multiples = (self.each / room) / (self.limit / (self.most - self.limit))
        rising = np.sort(multiples)
        after_a_gap = rising[1:][(rising[1:] > 1) & (rising[1:] >= APART * rising[:-1])]
        return multiples * (multiples >= after_a_gap.min(initial=FAR_OVER))


def distances_of(model: Model, k: int) -> tuple[Distances, Distances]:
    """T² and the residual with k components kept. The model must have all of its components.

    A fitted row can have only a share of a fixed total, and that share follows a beta curve.
    """
    n, rank = len(model.scores), int(np.sum(model.explained > NEGLIGIBLE))
    k, chance = min(k, rank), FALSE_ALARMS / n
    squares, values = model.scores[:, :rank] ** 2, model.eigenvalues[:rank]
    along = off = Distances(np.zeros(n), 0.5, 1)  # with no rows to spare, none can be odd
    if k < n - 2:
        most = (n - 1) ** 2 / n
        limit = most * beta_limit(k / 2, (n - k - 1) / 2, chance)
        along = Distances(np.sum(squares[:, :k] / values[:k], axis=1), limit, most)
    if k < min(rank, n - 3):
        # Count the dropped variance as so many components of the largest size. That errs toward
        # silence, and still finds a row that has made a dropped component its own.
        df, most = values[k:].sum() / values[k], squares[:, k:].sum()
        limit = most * beta_limit(df / 2, df * (n - k - 2) / 2, chance)
        off = Distances(np.sum(squares[:, k:], axis=1), limit, most)
    return along, off


def beta_limit(a: float, b: float, chance: float) -> float:
    """The value that a draw from the beta distribution exceeds with this chance.

    >>> round(beta_limit(1, 1, 0.25), 2)
    0.75
    """
    log_odds = np.linspace(40, -40, 80_001)  # on this scale the curve is smooth at both ends
    heights = -a * np.logaddexp(0, -log_odds) - b * np.logaddexp(0, log_odds)
    tail = np.cumsum(np.exp(heights - heights.max()))
    return float(1 / (1 + np.exp(-log_odds[np.searchsorted(tail, chance * tail[-1])])))
