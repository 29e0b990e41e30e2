"""Fill a learner's folder, and open JupyterLab there."""

import os
import signal
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from pcalearn.lab.pages import NOTEBOOKS, PAGES, as_notebook, as_plain_markdown, start_page
from pcalearn.saving import write_whole

DEFAULT = Path("my-pca")
START = "00_start_here.ipynb"
CHAPTERS = sorted(NOTEBOOKS.glob("*.ipynb"))


def locate(asked: Path | None) -> Path:
    """The folder to open. From inside a learner's folder it is that one, not a new one in it."""
    here, usual = Path.cwd(), asked or DEFAULT

    def is_meant(folder: Path) -> bool:
        return (folder / START).exists() and asked in (None, Path(folder.name))

    if is_meant(here) or Path(here.name) == usual == DEFAULT:  # its start page may be deleted
        return here
    return usual if usual.exists() else next(filter(is_meant, here.parents), usual)


def contents() -> dict[str, bytes]:
    """The bytes of each file of a fresh folder, by its path there."""
    files = {START: as_notebook(start_page(CHAPTERS))}
    files |= {chapter.name: chapter.read_bytes() for chapter in CHAPTERS}
    for name, page in PAGES.items():
        files[f"pages/{name}.ipynb"] = as_notebook(as_plain_markdown(page))
    return files


def fill(folder: Path) -> list[str]:
    """Add the files that the folder lacks, and give their names."""
    new = {name: x for name, x in contents().items() if not os.path.lexists(folder / name)}
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in new.items():
        (folder / name).parent.mkdir(exist_ok=True)
        write_whole(folder / name, content)
    return list(new)


def trust_fresh_copies() -> None:
    """JupyterLab runs the script of a moving figure only if its notebook is signed.

    A signature holds for one exact content. So we sign our own chapters, and never read the
    learner's folder: a copy that anyone has changed gains no trust from us.
    """
    import nbformat
    from nbformat.sign import NotebookNotary

    notary = NotebookNotary()
    with closing(notary.store):
        for chapter in CHAPTERS:
            notary.sign(nbformat.read(chapter, as_version=4))


def open_jupyterlab(folder: Path) -> int:
    """Run it until it is shut down, and give its exit status."""
    command = [sys.executable, "-m", "jupyterlab", f"--LabApp.default_url=/lab/tree/{START}"]
    # Ctrl+C reaches both programs. JupyterLab asks whether to stop, so we must go on waiting.
    before = signal.signal(signal.SIGINT, lambda number, frame: None)
    try:
        return subprocess.call(command, cwd=folder)
    finally:
        signal.signal(signal.SIGINT, before)
