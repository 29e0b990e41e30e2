"""End the build by making the site one edition, whose files cannot be mixed with another's.

The rule is that a page names every file by its checksum. What it fetches on demand, perhaps days
after it was opened, has the checksum as its folder. So a later edition either has the very same
file there, or has nothing there, and then site/edition.js asks the reader to reload.
"""

import json
import re
import shutil
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from book._extensions.fetching import checksum

ON_DEMAND, LISTING, WORKER = "_static/on_demand", "edition.json", "service_worker.js"
# No page asks for these: Sphinx's own record, source maps, translations and fonts for old browsers.
UNUSED = (".buildinfo", ".map", ".po", ".mo", ".ttf")
SCRIPT_OR_STYLE = re.compile(r'(<(?:script|link) [^>]*(?:src|href)=")([^"?]+\.(?:js|css))[^"]*')
STAMP = re.compile(r'<meta name="edition"[^>]*>')
BLANK_STAMP = '<meta name="edition">'


def on_demand(app: Sphinx) -> Path:
    """Return the folder in which to put a file, or a folder, that pages fetch on demand."""
    return Path(app.doctreedir, "on_demand")


def begin(app: Sphinx) -> None:
    shutil.rmtree(on_demand(app), ignore_errors=True)
    on_demand(app).mkdir(parents=True)


def leave_room(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any) -> None:
    context["metatags"] = context.get("metatags", "") + BLANK_STAMP


def files_in(path: Path) -> list[Path]:
    """Return every file below a folder, in order, or the file itself."""
    return sorted(x for x in [path, *path.rglob("*")] if x.is_file())


def move_under_checksums(source: Path, target: Path) -> dict[str, str]:
    """Move each entry of `source` to target/CHECKSUM/, and return the checksum of each."""
    shutil.rmtree(target, ignore_errors=True)
    checksums = {entry.name: checksum(*files_in(entry)) for entry in sorted(source.iterdir())}
    for name, folder in checksums.items():
        (target / folder).mkdir(parents=True, exist_ok=True)
        shutil.move(source / name, target / folder)
    return checksums


def stamp(page: Path, checksums: dict[str, str]) -> None:
    """Write into a page the checksums of its scripts, of what it may fetch, and of the whole.

    Sphinx does the first for some scripts only, and not in a page that it has no cause to rebuild.
    """
    html = STAMP.sub(BLANK_STAMP, page.read_text(encoding="utf-8"))
    html = SCRIPT_OR_STYLE.sub(lambda x: f"{x[1]}{x[2]}?v={checksum(page.parent / x[2])}", html)
    folders = json.dumps(checksums)
    whole = sha256((html + folders).encode()).hexdigest()[:12]
    filled = f'<meta name="edition" content="{whole}" data-folders=\'{folders}\'>'
    page.write_text(html.replace(BLANK_STAMP, filled), encoding="utf-8")


def describe(file: Path) -> dict[str, Any]:
    """Return a file's size, and its checksum in the form that a browser's `fetch` verifies."""
    content = file.read_bytes()
    integrity = b64encode(sha256(content).digest()).decode()
    return {"size": len(content), "integrity": f"sha256-{integrity}"}


def write_listing(site: Path) -> None:
    """List the files for offline/keep.js, under a name that changes when any of them does."""
    files = {
        path.relative_to(site).as_posix(): describe(path)
        for path in files_in(site)
        if not path.name.endswith((*UNUSED, LISTING))
    }
    name = sha256(json.dumps(files).encode()).hexdigest()[:12]
    (site / LISTING).write_text(json.dumps({"name": name, "files": files}), encoding="utf-8")


def finish(app: Sphinx, error: Exception | None) -> None:
    if error:
        return
    site = Path(app.outdir)
    checksums = move_under_checksums(on_demand(app), site / ON_DEMAND)
    for page in site.rglob("*.html"):
        if not page.is_relative_to(site / "_static"):  # the theme leaves templates there
            stamp(page, checksums)
    shutil.copy(site / "_static/offline" / WORKER, site)  # it can serve only what is below it
    write_listing(site)


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", begin, priority=100)  # before any file is put there
    app.connect("html-page-context", leave_room)
    app.connect("build-finished", finish, priority=900)  # after every other file is written
