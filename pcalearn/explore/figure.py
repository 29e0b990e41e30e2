"""A figure as HTML: a still picture, and a script that replaces it with one that moves."""

import base64
import io
import json
from dataclasses import dataclass
from html import escape
from importlib.resources import files
from typing import Any

import matplotlib.pyplot as plt
import numpy as np

from pcalearn.drawing import colors

COLORS = ("PC1", "PC2", "PC3", "INK", "GRAY", "FAINT", "POSITIVE", "NEGATIVE")
CSS_COLORS = "; ".join(f"--{name.lower()}: {getattr(colors, name)}" for name in COLORS)
SHARED = ("vectors", "numbers", "panel", "figure", "dragging")


@dataclass(frozen=True, repr=False)
class Figure:
    """Put one on the last line of a notebook cell to see it."""

    name: str  # of its script
    values: dict[str, Any]  # what the script starts from
    description: str
    still: bytes
    notes: tuple[str, ...] = ()  # on what was left out of the data

    def __repr__(self) -> str:
        return " ".join(["A figure to move in a notebook.", self.description, *self.notes])

    def _repr_html_(self) -> str:
        values = json.dumps(self.values, default=np.ndarray.tolist, separators=(",", ":"))
        png = base64.b64encode(self.still).decode()
        notes = "".join(f'<p class="mathjax_ignore">{escape(note)}</p>' for note in self.notes)
        return (
            f'<div class="pca-figure mathjax_ignore" style="{CSS_COLORS}" data-name="{self.name}" '
            f'data-values="{escape(values)}">'
            f'<img alt="{escape(self.description)}" src="data:image/png;base64,{png}"></div>'
            f"{notes}\n"
            f"<style>{script_text('figure.css')}</style>\n"
            f'<script type="module">{shared_script()}\n{script_text(f"{self.name}.js")}</script>'
        )


def script_text(name: str) -> str:
    return (files("pcalearn.explore") / "scripts" / name).read_text(encoding="utf-8")


def shared_script() -> str:
    """Return the scripts that all figures use as one text, since a notebook cannot import them."""
    return "\n".join(script_text(f"shared/{name}.js") for name in SHARED)


def take_still() -> bytes:
    """Return the picture just drawn as a PNG, and close it so that a notebook does not show it."""
    png = io.BytesIO()
    plt.savefig(png, format="png", dpi=80, bbox_inches="tight")
    plt.close()
    return png.getvalue()
