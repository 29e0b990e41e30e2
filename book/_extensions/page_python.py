"""Put into the site all that Python in the page may fetch, and a manifest for worker.js."""

import json
import shutil
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from sphinx.application import Sphinx

from book._extensions.edition import on_demand
from book._extensions.fetching import PINS, ROOT, fetched


def pack_pcalearn(target: Path) -> None:
    """Zip the package and the adapters. With no dates, the archive changes only when they do."""
    kinds = (".py", ".css", ".csv", ".md", ".txt")  # the data goes with its terms
    with ZipFile(target, "w") as archive:
        for path in sorted([*ROOT.glob("pcalearn/**/*"), *ROOT.glob("book/_adapters/**/*")]):
            if path.suffix in kinds:
                entry = ZipInfo(path.relative_to(ROOT).as_posix())
                archive.writestr(entry, path.read_bytes(), ZIP_DEFLATED)


def manifest(folder: Path) -> dict[str, Any]:
    """Return the sizes that the progress bar needs, and the archive that holds each module."""
    sizes = {path.stem: path.stat().st_size for path in sorted(folder.glob("*.zip"))}
    sizes["pyodide"] = sum(path.stat().st_size for path in (folder / "pyodide").iterdir())
    modules = {
        module.partition(".")[0]: name
        for name, archive in PINS["archives"].items()
        for module in archive["imports"]
    }
    return {"sizes": sizes, "modules": modules}


def add_python(app: Sphinx) -> None:
    folder = on_demand(app)
    shutil.copytree(fetched() / "archives", folder, dirs_exist_ok=True)
    shutil.copytree(fetched() / "pyodide", folder / "pyodide")
    shutil.copy(ROOT / "book/_static/bridge/worker.js", folder)
    pack_pcalearn(folder / "pcalearn.zip")
    (folder / "manifest.json").write_text(json.dumps(manifest(folder)), encoding="utf-8")
    editor = Path(app.outdir, "_static/codemirror")
    shutil.copytree(fetched() / "codemirror", editor, dirs_exist_ok=True)


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", add_python)
