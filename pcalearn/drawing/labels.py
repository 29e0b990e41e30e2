"""Names in a picture: how long they may be, and where they go."""

import numpy as np

from pcalearn.inputs import Array

NEAREST = 3.5  # the gap between a point and a name that stands right beside it
MISLEADING = 100  # costs more than any distance, and less than one name on top of another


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
    from an `origin`, a label would rather stand ahead of its arrow, clear of them all, and where
    it cannot be taken for another's.

    Gives the labels' centers, and their gaps from their points.
    """
    # The boxes to keep clear of. First come the labels, which have no size until they are placed.
    centers = np.vstack([points, points, taken[:, :2]])
    halves = np.vstack([np.full_like(points, -np.inf), np.full_like(points, 2.5), taken[:, 2:] / 2])
    # The places to try lie in 24 directions, at 12 distances. Any overlap costs more than distance.
    angles = np.radians(np.arange(0, 360, 15))
    ways = np.tile(np.column_stack([np.cos(angles), np.sin(angles)]), (12, 1))
    gaps = np.repeat(NEAREST + 5 * np.arange(12), len(angles))
    edges = np.clip(2 * ways, -1, 1)  # where on its outline a label faces its point
    crowding = np.sum(np.linalg.norm(points[:, None] - points, axis=2) < 40, axis=1)
    ends, gaps_left = points.copy(), np.zeros(len(points))  # `ends` are those of the leader lines
    rounds = 1 if origin is None else 2  # the arrows' first labels choose again, and see the rest
    for i in np.tile(np.argsort(-crowding, kind="stable"), rounds):
        half, halves[i], ends[i] = sizes[i] / 2 + 0.7, -np.inf, points[i]
        places = points[i] + ways * gaps[:, None] + edges * half
        overlaps = np.prod(((half + halves).T[:, None] - apart(places, centers)).clip(0), axis=0)
        outside = np.maximum(frame[0] + half - places, places + half - frame[1]).clip(0)
        cost = gaps + 100 * (overlaps.sum(axis=1) + half[0] * outside.sum(axis=1))
        facing = points[i].clip(places - sizes[i] / 2, places + sizes[i] / 2)
        if origin is not None:
            shaft = points[i] - origin
            cost -= 8 * ways @ shaft / np.linalg.norm(shaft)
            x, y = np.linspace(origin, points, 25).reshape(-1, 2).T  # points along every arrow
            covers = (abs(places[:, :1] - x) < half[0] + 1) & (abs(places[:, 1:] - y) < half[1] + 1)
            cost += 8 * covers.sum(axis=1)
            away = np.sum((apart(places, points) - sizes[i, :, None, None] / 2).clip(0) ** 2, 0)
            is_misleading = away.min(axis=1) < away[:, i]
            cost += MISLEADING * (is_misleading + crossings(points[i], facing, points, ends))
        best = np.argmin(cost)
        centers[i], halves[i], ends[i], gaps_left[i] = places[best], half, facing[best], gaps[best]
    return centers[: len(points)], gaps_left


def apart(places: Array, points: Array) -> Array:
    """Two tables, of how far each place is from each point across and up.

    Those two come first, since NumPy is slow along a last axis that is so short.
    """
    return np.array([abs(places[:, [j]] - points[:, j]) for j in (0, 1)])


def crossings(start: Array, stops: Array, starts: Array, ends: Array) -> Array:
    """For the line from `start` to each stop, how many lines from `starts` to `ends` it crosses.

    >>> crossings(np.zeros(2), np.array([[1, 0], [3, 0]]), np.array([[2, 1]]), np.array([[2, -1]]))
    array([0., 1.])
    """

    def side(a: Array, b: Array, point: Array) -> Array:
        """Above 0 on one side of the line from a to b, and below 0 on the other."""
        along, out = b - a, point - a
        return along[..., 0] * out[..., 1] - along[..., 1] * out[..., 0]

    stops = stops[:, None]
    parts_theirs = side(start, stops, starts) * side(start, stops, ends) < 0
    parts_ours = side(starts, ends, start) * side(starts, ends, stops) < 0
    return np.sum(parts_theirs & parts_ours, axis=1, dtype=float)
