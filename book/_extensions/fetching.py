"""Fetch what the pages need to run Python: Pyodide, the packages and an editor.

They are fetched by name, once, and kept in _build/fetched until a pin or this file changes.
"""

import shutil
import subprocess
import sys
import tomllib
from hashlib import sha256
from pathlib import Path

from deno import find_deno_bin
from sphinx.errors import ExtensionError

ROOT = Path(__file__).parents[2]
TOOLS = ROOT / "tools/page"
PINS = tomllib.loads((TOOLS / "archives.toml").read_text(encoding="utf-8"))
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
PIP = [sys.executable, "-m", "pip"]
FROM_NPM = {
    "pyodide": [
        "pyodide.mjs",
        "pyodide.asm.mjs",
        "pyodide.asm.wasm",
        "pyodide-lock.json",
        "python_stdlib.zip",
    ],
    "codemirror": ["lib/codemirror.js", "lib/codemirror.css", "mode/python/python.js", "LICENSE"],
}


def run(*command: str | Path) -> None:
    """Run a command, and stop the build with its message if it fails."""
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise ExtensionError(
            f"This step failed: {' '.join(map(str, command))}\n{done.stderr}\n"
            "The first build of the book needs the network, to fetch packages from PyPI and npm."
        )


def checksum(*files: Path) -> str:
    """Return a short name for what these files hold."""
    return sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]


def fetched() -> Path:
    """Return the folder of all that is fetched. It gets its name only once it is whole."""
    pins = [ROOT / "deno.lock", Path(__file__), *sorted(TOOLS.glob("*.*"))]
    folder = ROOT / "_build/fetched" / checksum(*pins)
    if not folder.exists():
        shutil.rmtree(folder.parent, ignore_errors=True)
        fetch(folder.with_suffix(".part"))
        folder.with_suffix(".part").rename(folder)
    return folder


def fetch(folder: Path) -> None:
    """Fill a folder with pyodide, codemirror, the wheels, their archives, and a wheel builder."""
    print("Fetching and compiling Python for the pages. This is done once.", flush=True)
    run(find_deno_bin(), "install", "--frozen")
    for package, names in FROM_NPM.items():
        (folder / package).mkdir(parents=True)
        for name in names:
            shutil.copy(ROOT / "node_modules" / package / name, folder / package)
    target = ["--platform", PINS["platform"], "--python-version", PINS["python"]]
    for name, archive in PINS["archives"].items():
        options = ["--no-deps", "--only-binary=:all:", "--dest", folder / "wheels" / name]
        run(*PIP, "download", *target, *options, *archive["wheels"])
    run(*PIP, "download", "--dest", folder / "builder", *PROJECT["build-system"]["requires"])
    (folder / "archives").mkdir()
    access = ["--allow-read", "--allow-env", f"--allow-write={folder}"]
    run(find_deno_bin(), "run", *access, TOOLS / "pack.js", folder)
