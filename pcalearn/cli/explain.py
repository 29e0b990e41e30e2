"""`pcalearn explain`, which prints the worked solution of a file."""

import argparse
import io
import os
from pathlib import Path

import pcalearn
from pcalearn.cli.flags import flag_for, reading_options
from pcalearn.inputs import InputError, require_one_of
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
    # From a matrix, `explain` takes the chosen rows and columns together, so it needs them all.
    in_table, in_matrix = (None, args.columns) if args.covariance else (args.columns, None)
    options = reading_options(args)
    options["columns"] = in_table
    table = pcalearn.read_table(args.file, **options)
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
    """The picture's path, with .png added if it has no ending."""
    return path if path.suffix.strip(".") else Path(f"{str(path).rstrip('.')}.png")


def draw(model: pcalearn.Model, file_format: str) -> bytes:
    """The file of a scree plot and a biplot. The model must keep every component."""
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
