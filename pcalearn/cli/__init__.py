"""The `pcalearn` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from dataclasses import fields
from importlib.util import find_spec
from pathlib import Path

import pcalearn
from pcalearn.cli.flags import as_flag, flag_for, make_parser
from pcalearn.cli.report import report
from pcalearn.files.doubts import Settings, UnclearTable
from pcalearn.inputs import InputError, require_one_of, worded
from pcalearn.lab import folder
from pcalearn.model.result import NO_VARIANCE
from pcalearn.model.table import choose_measurements
from pcalearn.model.variants import with_divisor
from pcalearn.saving import write_whole


def explain(args: argparse.Namespace) -> int:
    plot = args.plot and with_format(args.plot)
    if plot and args.covariance:
        raise InputError("--plot draws the rows of a table, and with --covariance there are none.")
    if plot and os.path.lexists(plot) and not args.force:
        raise InputError(f"{plot} exists already. Choose another name, or pass --force.")
    reading = {option.name: vars(args)[option.name] for option in fields(Settings)}
    # From a matrix, `explain` takes the chosen rows and columns together, so it needs them all.
    in_table, in_matrix = (None, args.columns) if args.covariance else (args.columns, None)
    reading["columns"] = in_table
    table = pcalearn.read_table(args.file, **reading)
    numbers = choose_measurements(table, in_table, args.missing)
    standardize = not args.covariance if args.standardize is None else args.standardize
    solution = pcalearn.explain(
        None if args.covariance else numbers,
        args.k,
        covariance=numbers if args.covariance else None,
        columns=in_matrix,
        keep=args.keep,
        standardize=standardize,
        divisor="n" if args.divisor == "n" else "n - 1",
    )
    if plot:
        model = with_divisor(pcalearn.fit(numbers, standardize=standardize), args.divisor == "n")
        write_whole(plot, draw(model, plot.suffix.removeprefix(".")), replace=args.force)
    if args.covariance:  # the solution for a table has them among its notes
        print(*numbers.notes, "", sep="\n")
    print(solution.as_text(lambda advice: flag_for(advice, args)))
    return 0


def with_format(path: Path) -> Path:
    """The picture's real name: one with no ending gets .png."""
    return path if path.suffix.strip(".") else Path(f"{str(path).rstrip('.')}.png")


def draw(model: pcalearn.Model, file_format: str) -> bytes:
    """The model must hold every component: the biplot needs two, whatever k is."""
    import matplotlib

    matplotlib.use("Agg")  # no window is needed, and there may be no screen
    has_plane = model.k >= 2 and model.explained[1] > NO_VARIANCE
    axes = pcalearn.plots.panels(*[""] * (1 + has_plane), columns=1, height=4.8)
    figure = axes[0].get_figure(root=True)
    assert figure is not None
    require_one_of(figure.canvas.get_supported_filetypes(), file_format.lower(), "kind of picture")
    figure.set_figwidth(8.4)
    pcalearn.plots.scree(model, axes[0])
    if has_plane:
        pcalearn.plots.biplot(model, axes[1])
    else:
        axes[0].set_title("The rows lie on one line, so there is no biplot.")
    picture = io.BytesIO()
    figure.savefig(picture, format=file_format, bbox_inches="tight")
    return picture.getvalue()


def lab(args: argparse.Namespace) -> int:
    args.folder = folder.locate(args.folder)
    added = folder.fill(args.folder)
    new = sum(chapter.name in added for chapter in folder.CHAPTERS)
    kept = len(folder.CHAPTERS) - new
    print(f"Copied {new} chapters to {args.folder}; left {kept} of yours as they were.", flush=True)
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
        message = f"{error.filename}: {error.strerror}"
    except UnclearTable as error:
        message = error.describe(as_flag, " ")
    except InputError as error:
        message = " ".join(worded(error.args, lambda advice: flag_for(advice, args)).split())
    print(f"pcalearn: {message}", file=sys.stderr)
    return 1
