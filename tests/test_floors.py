"""The package is built in floors, and each part leans only on those below it."""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter

import pytest

from tests.samples import ROOT

FLOORS = {"inputs": 0, "chapters": 0, "saving": 0, "phrases": 0}
FLOORS |= {"stages": 1, "datasets": 1, "files": 1, "model": 2, "drawing": 3, "plots": 3, "tutor": 3}
FLOORS |= {"reporting": 4, "exercises": 4, "explore": 4, "cli": 4, "lab": 4}
FILES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in sorted((ROOT / "pcalearn").rglob("*.py"))
}
PARTS = [name for name in FILES if name not in ("pcalearn", "pcalearn.__main__")]


def imports(module):
    """The modules that one imports, also inside its functions."""
    for node in ast.walk(ast.parse(FILES[module].read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "Write imports in full, so that this test can follow them."
            inner = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in FILES else node.module for name in inner)


def floor(module):
    """The package's own front door offers everything, so it is on the top floor."""
    return 4 if module == "pcalearn" else FLOORS[module.split(".")[1]]


@pytest.mark.parametrize("module", PARTS)
def test_nothing_imports_from_a_floor_above(module):
    assert [x for x in imports(module) if x in FILES and floor(x) > floor(module)] == []


def test_there_are_no_cycles():
    graph = {module: set(imports(module)) & set(FILES) for module in FILES}
    assert set(TopologicalSorter(graph).static_order()) == set(FILES)


def test_the_stages_need_only_numpy_and_each_other():
    parts = [module for module in PARTS if "stages" in module] + ["pcalearn.inputs"]
    used = {x for module in parts for x in imports(module)}
    outside = {
        x.partition(".")[0]
        for x in used
        if not x.startswith(("pcalearn.stages", "pcalearn.inputs"))
    }
    assert outside - sys.stdlib_module_names == {"numpy"}


def test_the_package_knows_nothing_of_the_site():
    assert [module for module in FILES for x in imports(module) if x.startswith("book")] == []


def test_importing_pcalearn_and_fitting_an_array_loads_only_the_thin_module_and_numpy():
    code = (
        "import sys, numpy; before = set(sys.modules)\n"
        "import pcalearn; pcalearn.fit([[1, 2], [3, 5], [4, 4]])\n"
        "print(*set(sys.modules) - before)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    packages = {name.partition(".")[0] for name in loaded}
    assert packages - sys.stdlib_module_names - {"numpy"} == {"pcalearn"}
    parts = {name.split(".")[1] for name in loaded if name.startswith("pcalearn.")}
    assert parts == {"inputs", "stages", "model"}
