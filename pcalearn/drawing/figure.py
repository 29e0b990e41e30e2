"""A figure as a list of lines, marks and words, which is written as SVG or painted as PNG.

Lengths are in pixels of a screen, 96 to the inch, from the top left corner.
"""

import io
import re
from dataclasses import dataclass, field
from html import escape
from os import PathLike
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np

from pcalearn.drawing.colors import INK
from pcalearn.inputs import Array, require_one_of
from pcalearn.saving import write_whole

WIDTH = 440  # its words can be read on a phone, and it prints at 12 cm
FONT_SIZE = 12.5
PNG_SCALE = 5  # 2,200 pixels across, which is over 300 to the inch at a page's full width
NOT_IN_XML = re.compile("[\0-\x1f\ud800-\udfff\ufffe\uffff]")


class Line(NamedTuple):
    """A line through some points."""

    points: Array
    color: str = INK
    width: float = 1
    dashes: tuple[float, ...] = ()


class Marks(NamedTuple):
    """One filled shape, at many places."""

    centers: Array
    corners: Array
    color: str = INK
    opacity: float = 1


class Words(NamedTuple):
    """One line of text."""

    x: float
    y: float  # of the middle of the letters
    text: str
    anchor: Literal["start", "middle", "end"] = "middle"
    color: str = INK
    size: float = FONT_SIZE
    is_upward: bool = False


Shape = Line | Marks | Words


@dataclass(repr=False)
class Figure:
    """A picture with its legend and key inside it. A notebook shows it."""

    description: str  # its caption, and what stands for it for those who cannot see it
    height: float = 0
    shapes: list[Shape] = field(default_factory=list)
    without_notes: "Figure | None" = None  # the same picture, with its notes moved to the caption

    @property
    def svg(self) -> str:
        """The figure as SVG, which is a whole file and can also stand inside a page."""
        size = f'width="{WIDTH}" height="{self.height:.0f}" viewBox="0 0 {WIDTH} {self.height:.0f}"'
        lines = [
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} role="img" '
            f'aria-label="{as_xml(self.description)}" font-family="Arial, Helvetica, sans-serif">',
            '<rect width="100%" height="100%" fill="white"/>',
            *map(as_svg, self.shapes),
        ]
        return "\n".join([*lines, "</svg>"])

    def save(self, path: str | PathLike[str]) -> None:
        """Write it as .svg, or as .png at a resolution fit for print. Never over a file."""
        path = Path(path)
        require_one_of((".svg", ".png"), path.suffix.lower(), "kind of picture")
        write_whole(path, self.svg.encode() if path.suffix.lower() == ".svg" else as_png(self))

    def _repr_svg_(self) -> str:
        return self.svg

    def __repr__(self) -> str:
        return self.description


def as_xml(text: str) -> str:
    """The text escaped, and with a space for any character that XML forbids."""
    return escape(NOT_IN_XML.sub(" ", text))


def coordinates(points: Array) -> str:
    """The points as SVG lists them, to a tenth of a pixel."""
    return " ".join(f"{x:z.1f},{y:z.1f}" for x, y in points.tolist())


def as_svg(shape: Shape) -> str:
    """The SVG element that draws a shape."""
    match shape:
        case Line(points, color, width, dashes):
            look = f'fill="none" stroke="{color}" stroke-width="{width}"'
            look += f' stroke-dasharray="{" ".join(map(str, dashes))}"' if dashes else ""
            return f'<polyline points="{coordinates(points)}" {look}/>'
        case Marks(centers, corners, color, opacity):
            edges = f"l{coordinates(np.diff(corners, axis=0))}z"
            path = "".join(f"M{at}{edges}" for at in coordinates(centers + corners[0]).split())
            return f'<path d="{path}" fill="{color}" fill-opacity="{opacity}"/>'
        case Words(x, y, text, anchor, color, size, is_upward):
            place = f"translate({x:z.1f},{y:z.1f}){' rotate(-90)' * is_upward}"
            # The white edge keeps a name legible where it lies over points or lines.
            look = f'fill="{color}" stroke="white" stroke-width="2.5" paint-order="stroke"'
            return (
                f'<text transform="{place}" y="{0.35 * size:.1f}" text-anchor="{anchor}" '
                f'font-size="{size}" stroke-linejoin="round" {look}>{as_xml(text)}</text>'
            )


def as_png(figure: Figure) -> bytes:
    """The figure as a PNG file. Python cannot read SVG, so matplotlib paints the same shapes."""
    import matplotlib.figure
    from matplotlib.collections import PolyCollection
    from matplotlib.patheffects import withStroke

    points = 72 / 96  # in a pixel
    paper = matplotlib.figure.Figure(figsize=(WIDTH / 96, figure.height / 96))
    ax = paper.add_axes((0, 0, 1, 1), xlim=(0, WIDTH), ylim=(figure.height, 0))
    ax.set_axis_off()
    for order, shape in enumerate(figure.shapes):
        look = {"color": shape.color, "zorder": order}
        match shape:
            case Line(corners, _, width, dashes):
                style = (0, [dash / width for dash in dashes]) if dashes else "-"
                ax.plot(*corners.T, linewidth=width * points, linestyle=style)[0].set(**look)
            case Marks(centers, corners, _, opacity):
                marks = PolyCollection(list(centers[:, None] + corners), linewidth=0, alpha=opacity)
                ax.add_collection(marks).set(**look)
            case Words(x, y, text, anchor, _, size, is_upward):
                ax.text(
                    x, y, NOT_IN_XML.sub(" ", text), parse_math=False, rotation=90 * is_upward,
                    ha={"start": "left", "middle": "center", "end": "right"}[anchor], va="center",
                    fontsize=0.88 * size * points,  # its typeface is that much wider than Arial
                    path_effects=[withStroke(linewidth=2.5 * points, foreground="white")],
                ).set(**look)  # fmt: skip
    file = io.BytesIO()
    paper.savefig(file, format="png", dpi=96 * PNG_SCALE, facecolor="white")
    return file.getvalue()
