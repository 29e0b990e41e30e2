"""Names in a picture: how long they may be, and where they go."""

import numpy as np

from pcalearn.inputs import Array

NEAREST = 3.5  # the gap between a point and a name that stands right beside it


def shortened(name: object, most: int) -> str:
    """A long name without its middle: names that begin alike tend to differ at the end.

    >>> shortened("satisfied with pay", 11)
    'satis…h pay'
    """
    text, half = str(name), (most - 1) // 2
    return text if len(text) <= most else f"{text[:half]}…{text[-half:]}"


def free_places(
    points: Array, sizes: Array, taken: Array, frame: Array, origin: Array | None = None
) -> tuple[Array, Array]:
    """The nearest free place for each point's label, starting where they are most crowded.

    `sizes` has each label's width and height, and `taken` a row for each box to keep clear of:
    its center and its size. `frame` is the lowest and the highest corner of the picture. All are
    in points or pixels, which are near enough in size. If the points are the tips of arrows
    from an `origin`, a label would rather stand ahead of its arrow, and clear of them all.

    Gives the labels' centers, and their gaps from their points.
    """
    centers = [*points, *taken[:, :2]]
    halves = [*np.full_like(points, 2.5), *taken[:, 2:] / 2]
    # The places to try lie in 24 directions, at 12 distances. Any overlap costs more than distance.
    angles = np.radians(np.arange(0, 360, 15))
    ways = np.tile(np.column_stack([np.cos(angles), np.sin(angles)]), (12, 1))
    gaps = np.repeat(NEAREST + 5 * np.arange(12), len(angles))
    edges = np.clip(2 * ways, -1, 1)  # where on its outline a label faces its point
    crowding = np.sum(np.linalg.norm(points[:, None] - points, axis=2) < 40, axis=1)
    chosen, gaps_left = np.zeros_like(points), np.zeros(len(points))
    for i in np.argsort(-crowding, kind="stable"):
        half = sizes[i] / 2 + 0.7
        places = points[i] + ways * gaps[:, None] + edges * half
        overlaps = np.maximum(half + halves - abs(places[:, None] - centers), 0).prod(axis=2)
        outside = np.maximum(frame[0] + half - places, places + half - frame[1]).clip(0)
        cost = gaps + 100 * (overlaps.sum(axis=1) + half[0] * outside.sum(axis=1))
        if origin is not None:
            shaft = points[i] - origin
            cost -= 8 * ways @ shaft / np.linalg.norm(shaft)
            x, y = np.linspace(origin, points, 25).reshape(-1, 2).T  # points along every arrow
            covers = (abs(places[:, :1] - x) < half[0] + 1) & (abs(places[:, 1:] - y) < half[1] + 1)
            cost += 8 * covers.sum(axis=1)
        best = np.argmin(cost)
        chosen[i], gaps_left[i] = places[best], gaps[best]
        centers.append(places[best])
        halves.append(half)
    return chosen, gaps_left
