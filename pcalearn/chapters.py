"""The chapters of the book. The package gives a chapter's number only through this table."""

import re
from dataclasses import dataclass
from enum import IntEnum


class Chapter(IntEnum):
    """Each is named as its notebook is, and as its file of exercises.

    >>> f"chapter {Chapter.the_svd}", Chapter.the_svd.notebook
    ('chapter 12', '12_the_svd')
    """

    spread = 1
    covariance = 2
    correlation = 3
    turning_the_axes = 4
    eigenvalues_by_hand = 5
    orthogonality = 6
    eigenvalues_by_machine = 7
    how_many_components = 8
    projection = 9
    iris_from_scratch = 10
    reading_the_result = 11
    the_svd = 12
    pictures_and_curves = 13
    when_pca_misleads = 14
    your_own_data = 15
    final_project = 16
    how_sure = 17
    rotation = 18
    predicting = 19
    odd_rows_and_empty_cells = 20
    other_roads = 21
    distances_to_curves = 22

    @property
    def notebook(self) -> str:
        """The name of its file, without .ipynb."""
        return f"{self.value:02}_{self.name}"


@dataclass(frozen=True)
class Section:
    """The place in a chapter that teaches one thing.

    >>> Section(Chapter.projection, "It is Z, not X").page
    '09_projection.html#it-is-z-not-x'
    """

    chapter: Chapter
    heading: str

    def __str__(self) -> str:
        return f"“{self.heading}” in chapter {self.chapter}"

    @property
    def page(self) -> str:
        """Its address in the built book, from the folder of the chapters."""
        anchor = "-".join(re.findall(r"[a-z0-9]+", self.heading.lower()))
        return f"{self.chapter.notebook}.html#{anchor}"
