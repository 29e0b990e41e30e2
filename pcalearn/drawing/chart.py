"""A figure with two axes: draw on it in the units of the data, and explain it underneath."""

import math
import unicodedata
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from pcalearn.drawing.colors import FAINT, GRAY, INK, SLATE
from pcalearn.drawing.figure import FONT_SIZE, WIDTH, Figure, Line, Marks, Shape, Words
from pcalearn.drawing.labels import NEAREST, free_places
from pcalearn.inputs import Array
from pcalearn.phrases import typeset

LEFT, RIGHT, TOP, EDGE = 64, WIDTH - 14, 10, 8  # of the plot, and the margin of all else
LINE_HEIGHT, SMALL = 17, 11.5
# So that groups differ in more than color: a marker's corners, and the angle of the first.
MARKERS = [(10, 0), (4, 45), (3, -90), (4, 0), (3, 90), (5, -90), (3, 0), (3, 180), (6, 0), (5, 90)]


def marker(number: int, size: float) -> Array:
    """The corners of one of the MARKERS, with about the area of a circle of this radius."""
    count, first = MARKERS[number]
    angles = np.radians(first + 360 * np.arange(count) / count)
    return size * (1 + 4 / count**2) * np.column_stack([np.cos(angles), np.sin(angles)])


@cache
def letter_width(letter: str) -> float:
    """A letter's width as a share of the font size. It is a guess, since typefaces differ."""
    if letter in "mwMW%…" or unicodedata.east_asian_width(letter) in "WF":
        return 1
    return 0.3 if letter in " .,:;'()fijlt" else 0.72 if letter.isupper() else 0.56


def text_width(text: str, size: float = FONT_SIZE) -> float:
    """About how many pixels wide a text is."""
    return size * sum(map(letter_width, text))


def wrapped(text: str, size: float) -> list[str]:
    """Lines that fit across the figure. A word that does not fit on one is broken."""
    lines = [""]
    for letter in text:
        if text_width(lines[-1] + letter, size) > WIDTH - 2 * EDGE:
            full, space, rest = lines[-1].rpartition(" ")
            lines[-1:] = [full, rest] if space else [rest, ""]
        lines[-1] += letter
    return lines


def ticks(low: float, high: float, smallest_step: float = 0) -> list[float]:
    """At most seven round numbers between the limits.

    >>> ticks(-1.2, 4.4), ticks(0.5, 3.5, smallest_step=1)
    ([-1.0, 0.0, 1.0, 2.0, 3.0, 4.0], [1.0, 2.0, 3.0])
    """
    rough = max((high - low) / 6.5, smallest_step)
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * x for x in (1, 2, 5, 10) if power * x >= rough)
    return [step * i for i in range(math.ceil(low / step), math.floor(high / step) + 1)]


def tick_text(x: float) -> str:
    """The number beside a tick, as short as it can be: 2e6, not 2e+06."""
    return typeset(x, ".5g").replace("e+0", "e").replace("e+", "e")


class Chart:
    """Axes from the corner `low` to the corner `high`. `figure` holds what has been drawn."""

    def __init__(
        self, description: str, names: Sequence[str], low: ArrayLike, high: ArrayLike,
        height: float, counts_across: bool = False,
    ) -> None:  # fmt: skip
        self.low, self.high = np.asarray(low, float), np.asarray(high, float)
        self.bottom = bottom = TOP + height
        self.figure = Figure(description, bottom + 50)
        self.notes: list[str] = []  # on how to read the picture
        self.taken = np.empty((0, 4))  # the center and the size of each name in the plot
        self.add(Line(np.array([[LEFT, TOP], [LEFT, bottom], [RIGHT, bottom]]), GRAY))
        for value in ticks(self.low[0], self.high[0], smallest_step=counts_across):
            x = self.pixels([value, 0])[0]
            self.add(Line(np.array([[x, bottom], [x, bottom + 4]]), GRAY))
            self.add(Words(x, bottom + 13, tick_text(value), size=SMALL))
        for value in ticks(self.low[1], self.high[1]):
            y = self.pixels([0, value])[1]
            self.add(Line(np.array([[LEFT - 4, y], [LEFT, y]]), GRAY))
            self.add(Words(LEFT - 7, y, tick_text(value), "end", size=SMALL))
        self.add(Words((LEFT + RIGHT) / 2, bottom + 32, names[0]))
        self.add(Words(12, TOP + height / 2, names[1], is_upward=True))

    def pixels(self, points: ArrayLike) -> Array:
        """Where points of the data lie in the figure."""
        shares = (np.asarray(points) - self.low) / (self.high - self.low)
        return shares * [RIGHT - LEFT, TOP - self.bottom] + [LEFT, self.bottom]

    def add(self, *shapes: Shape) -> None:
        self.figure.shapes += shapes

    def arrow(self, tip: Array) -> None:
        """Draw an arrow from the origin."""
        start, end = self.pixels([np.zeros(2), tip])
        length = float(np.linalg.norm(end - start))
        back = (start - end) / length * min(7, length)
        side = 0.4 * back[::-1] * [1, -1]
        self.add(Line(np.array([start, end + back]), INK, 1.1))
        self.add(Marks(end[None], np.array([[0, 0], back + side, back - side])))

    def name(self, points: Array, names: Sequence[str], are_tips: bool = False) -> None:
        """Write each name near its row, or the tip of its arrow, clear of the other names."""
        color, size, origin = (INK, SMALL, self.pixels([0, 0])) if are_tips else (SLATE, 9.5, None)
        dots = self.pixels(points)
        sizes = np.array([[text_width(name, size), size] for name in names])
        frame = np.array([[LEFT, 0], [WIDTH, self.bottom]])
        places, gaps = free_places(dots, sizes, self.taken, frame, origin)
        self.taken = np.vstack([self.taken, np.hstack([places, sizes])])
        for dot, place, extent, gap in zip(dots, places, sizes, gaps):
            if gap > NEAREST:
                facing = dot.clip(place - extent / 2, place + extent / 2)
                self.add(Line(np.array([dot, facing]), GRAY, 0.7, (1.5, 1.5)))
        self.add(*(Words(x, y, name, "middle", color, size) for (x, y), name in zip(places, names)))

    def legend(self, entries: Sequence[tuple[Line | Marks, str]]) -> None:
        """Add at the bottom a sample of each mark or line, drawn about (0, 0), and its meaning."""
        x: float = EDGE
        for sample, meaning in entries:
            indent = 26 if isinstance(sample, Line) else 14
            width = indent + text_width(meaning, SMALL)
            if x + width > WIDTH - EDGE and x > EDGE:
                x, self.figure.height = EDGE, self.figure.height + LINE_HEIGHT
            y = self.figure.height + 5
            at = np.array([x + indent / 2 - 2, y])
            if isinstance(sample, Line):
                self.add(sample._replace(points=sample.points + at))
            else:
                self.add(sample._replace(centers=sample.centers + at))
            self.add(Words(x + indent, y, meaning, "start", size=SMALL))
            x += width + 12
        self.figure.height += LINE_HEIGHT

    def key(self, text: str) -> None:
        """Add some lines of text at the bottom."""
        for line in wrapped(text, SMALL):
            self.add(Words(EDGE, self.figure.height + 5, line, "start", size=SMALL))
            self.figure.height += LINE_HEIGHT - 2
        self.figure.height += 2

    def finished(self) -> Figure:
        """The figure with the notes written under it. It also keeps a copy that is free of them."""
        figure, notes = self.figure, [note.strip() for note in self.notes]
        caption = " ".join([figure.description, *notes])
        figure.without_notes = Figure(caption, figure.height, list(figure.shapes))
        for note in notes:
            self.key(note)
        return figure


def plane(description: str, names: Sequence[str], points: Array, margin: float) -> Chart:
    """Axes round the points and the origin, to one scale so that distances and angles are true."""
    low, high = np.minimum(points.min(axis=0), 0), np.maximum(points.max(axis=0), 0)
    width, height = (high - low) * (1 + 2 * margin)
    width = max(width, height)
    height = max(height, 0.55 * width)  # a flat cloud still needs room for the axis's name
    middle, half = (low + high) / 2, np.array([width, height]) / 2
    chart = Chart(description, names, middle - half, middle + half, (RIGHT - LEFT) * height / width)
    chart.add(Line(chart.pixels([[chart.low[0], 0], [chart.high[0], 0]]), FAINT))
    chart.add(Line(chart.pixels([[0, chart.low[1]], [0, chart.high[1]]]), FAINT))
    return chart
