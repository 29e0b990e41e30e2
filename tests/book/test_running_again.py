"""A reader may run any cell again, at any time, and must get what the text describes."""

import ast
import io
from contextlib import redirect_stdout

import matplotlib.pyplot as plt
import numpy as np
import pytest

from tests.chapters import CHAPTERS, every_chapter


def shown_by(source, names):
    """What a cell prints, its value, and a thumbnail of each figure."""
    *statements, last = ast.parse(source).body
    with redirect_stdout(io.StringIO()) as printed:
        if isinstance(last, ast.Expr):
            exec(ast.unparse(statements), names)
            print(repr(eval(ast.unparse(last), names)))
        else:
            exec(source, names)
    pictures = io.BytesIO()
    for number in plt.get_fignums():
        plt.figure(number).set_layout_engine("none")  # most of the cost, and none of the content
        plt.figure(number).savefig(pictures, format="raw", dpi=20)
    plt.close("all")
    return printed.getvalue(), hash(pictures.getvalue())


@every_chapter
@pytest.mark.sweep
@pytest.mark.filterwarnings("ignore:FigureCanvasAgg is non-interactive")
def test_each_cell_gives_the_same_when_run_again(chapter, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cells, names = [x.source for x in CHAPTERS[chapter] if x.cell_type == "code"], {}
    with np.printoptions():
        first = {source: shown_by(source, names) for source in cells}
        # Going backward, each cell meets whatever it and the later ones have left behind.
        assert [x for x in reversed(cells) if shown_by(x, names) != first[x]] == []
