"""The `pcalearn` command."""

import argparse
import io
import sys
from collections.abc import Sequence
from importlib.util import find_spec

from pcalearn.cli.explain import explain
from pcalearn.cli.flags import as_flag, flag_for, make_parser
from pcalearn.cli.report import report
from pcalearn.files.doubts import UnclearTable
from pcalearn.inputs import InputError, worded
from pcalearn.lab import folder
from pcalearn.phrases import counted


def lab(args: argparse.Namespace) -> int:
    args.folder = folder.locate(args.folder)
    added = folder.fill(args.folder)
    new = sum(chapter.name in added for chapter in folder.CHAPTERS)
    kept = len(folder.CHAPTERS) - new
    untouched = f" It already had {kept}, and nothing there was changed." if kept else ""
    print(f"Copied {counted(new, 'chapter')} to {args.folder}.{untouched}", flush=True)
    if find_spec("jupyterlab"):
        folder.trust_fresh_copies()
    elif not args.copy_only:
        raise InputError("JupyterLab is not installed. Run: python -m pip install jupyterlab")
    return 0 if args.copy_only else folder.open_jupyterlab(args.folder)


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and give its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # Windows would choke on λ in a redirected file
    args = make_parser().parse_args(argv)
    try:
        return {"explain": explain, "report": report, "lab": lab}[args.verb](args)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # the reader, such as head, has seen enough
        return 0
    except OSError as error:
        message = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    except UnclearTable as error:
        message = error.describe(as_flag, " ")
    except InputError as error:
        message = " ".join(worded(error.args, lambda advice: flag_for(advice, args)).split())
    print(f"pcalearn: {message}", file=sys.stderr)
    return 1
