"""An author changes an exercise in its notebook, and builds a book of that one chapter."""

import subprocess
import sys

import pytest

from tests.chapters import PATHS
from tests.samples import ROOT

pytestmark = pytest.mark.slow

CONFIGURATION = f"""
import sys
sys.path.append({str(ROOT)!r})
extensions = ["myst_nb", "book._extensions.solutions"]
nb_execution_mode = "off"
"""


def build(folder, notebook):
    (folder / "conf.py").write_text(CONFIGURATION, encoding="utf-8")
    (folder / "index.ipynb").write_text(notebook, encoding="utf-8")
    command = [sys.executable, "-X", "utf8", "-m", "sphinx", "-q", "-b", "dummy", ".", "_build"]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")


def test_the_build_names_the_function_to_change(tmp_path):
    chapter = PATHS[0].read_text(encoding="utf-8")
    assert build(tmp_path, chapter).returncode == 0

    changed = chapter.replace("2, 4, 4, 7, 8", "1, 3, 5, 7, 9").replace(
        '"answer = 6', '"answer = 10'
    )
    changed = changed.replace("write_standardize", "write_scaling")
    failed = build(tmp_path, changed)
    assert failed.returncode != 0
    assert "change variance_by_hand() in pcalearn/exercises/chapters/spread.py" in failed.stderr
    assert "write write_scaling() in pcalearn/exercises/chapters/" in failed.stderr
