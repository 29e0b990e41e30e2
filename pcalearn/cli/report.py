"""`pcalearn report`. It needs no pandas, and matplotlib only for a PNG, and so starts quickly."""

import argparse
import os

from pcalearn.cli.flags import reading_options
from pcalearn.files import parse_table
from pcalearn.inputs import InputError, require_one_of
from pcalearn.reporting.analysis import analyze
from pcalearn.reporting.figures import View
from pcalearn.reporting.original import from_file
from pcalearn.reporting.result import Report


def report(args: argparse.Namespace) -> int:
    original = from_file(parse_table(args.file, **reading_options(args)), str(args.file))
    analysis = analyze(original, args.standardize, args.missing, args.log)
    view = View(args.color, args.components, args.ellipses, args.names, args.notes)
    result = Report(analysis.keeping(args.k, args.rotate), view)

    savers = dict.fromkeys(args.save or [args.file.with_suffix(".html")], result.save)
    for path in savers:
        require_one_of((".html", ".xlsx"), path.suffix.lower(), "kind of report")
    for name, figure in result.figures.items() if args.figures else ():
        savers |= {args.figures / f"{name}.{kind}": figure.save for kind in ("svg", "png")}
    # Every name is checked first, so that a refusal leaves no half of the job done.
    if taken := [path for path in savers if os.path.lexists(path)]:
        flag = "--figures" if taken[0].suffix in (".svg", ".png") else "--save"
        raise InputError(f"{taken[0]} exists already. Choose another name with {flag}.")
    if args.figures:
        args.figures.mkdir(exist_ok=True)
    for path, save in savers.items():
        save(path)
    print(*original.table.notes, "", result, "", *(f"Wrote {path}." for path in savers), sep="\n")
    return 0
