"""The command's flags, and how the package's advice is spelled with them."""

import argparse
import shlex
from collections.abc import Callable
from dataclasses import fields
from pathlib import Path
from typing import Any, NoReturn

from pcalearn.files.doubts import Options, Settings
from pcalearn.inputs import Advice

EITHER_WAY = argparse.BooleanOptionalAction
# The reader's options that take a list, which grows if the flag is given again.
LISTS = {
    "--measurements": ("NAME", "columns to analyze, whatever they look like"),
    "--labels": ("NAME", "columns to keep out of the analysis"),
    "--index": ("NAME", "the columns that name the rows"),
    "--skip-rows": ("ROW", "rows to leave out, numbered as in a spreadsheet"),
    "--keep-rows": ("ROW", "rows that are observations, whatever they look like"),
    "--gaps": ("TEXT", "what stands for a missing value, as -999, or age=99 for one column"),
    "--not-gaps": ("NUMBER", "numbers such as -999 that are real values"),
    "--scales": ("ORDER", "answers to score 1, 2, 3, lowest first, as 'Never < Often < Always'"),
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")


def make_parser() -> Parser:
    parser = Parser(prog="pcalearn", description="Learn principal component analysis.")
    verbs = parser.add_subparsers(dest="verb", required=True, metavar="{explain,report,lab}")

    about = "Print every step of the PCA of a table."
    example = "example: pcalearn explain marks.csv --no-standardize --keep 0.9 --plot marks.png"
    verb = verbs.add_parser("explain", help=about, description=about, epilog=example)
    verb.add_argument("file", type=Path, metavar="FILE", help="a CSV or text file, or a workbook")
    verb.add_argument("--plot", type=Path, metavar="FILE.png", help="save a scree plot and biplot")
    verb.add_argument("--force", action="store_true", help="let --plot replace an existing file")
    add = verb.add_argument_group("the analysis").add_argument
    add("-k", "--k", type=int, help="how many components to keep (default: all)")
    add("--keep", type=float, metavar="SHARE", help="or the share of variance to keep, as 0.95")
    add("--standardize", action=EITHER_WAY, help="scale each column (default: yes, for a table)")
    add("--divisor", choices=["n-1", "n"], default="n-1", help="in a variance (default: n-1)")
    add("--covariance", action="store_true", help="the file is a covariance or correlation matrix")
    add_table_flags(verb, add)

    about = "Check the PCA of a table, and write it up. No file is ever replaced."
    example = "example: pcalearn report survey.csv --rotate promax --save survey.html scores.xlsx"
    verb = verbs.add_parser("report", help=about, description=about, epilog=example)
    verb.add_argument("file", type=Path, metavar="FILE", help="a CSV or text file, or a workbook")
    verb.add_argument(
        "--save", nargs="+", type=Path, metavar="PATH",
        help="an .html report, an .xlsx workbook, or both (default: FILE's name with .html)",
    )  # fmt: skip
    add = verb.add_argument_group("the pictures").add_argument
    add("--figures", type=Path, metavar="FOLDER", help="also save each here, as SVG and PNG")
    add("--color", metavar="NAME", help="the column that colors the rows")
    add("--components", nargs=2, type=int, default=(1, 2), metavar="N", help="the two to plot")
    add("--ellipses", action="store_true", help="draw an ellipse around each group")
    add("--names", action=EITHER_WAY, help="name the rows (default: if they have names that fit)")
    add("--notes", action=EITHER_WAY, default=True, help="draw the notes inside the figures")
    add = verb.add_argument_group("the analysis").add_argument
    add("-k", "--k", type=int, help="how many components to keep (default: chosen by a test)")
    add("--standardize", action=EITHER_WAY, default=True, help="scale each column (default: yes)")
    add("--log", nargs="+", default=[], metavar="NAME", help="columns to take logarithms of")
    add("--rotate", choices=["varimax", "promax"], help="rotate the components that are kept")
    add_table_flags(verb, add)

    about = "Copy the chapters to a folder of your own, and open JupyterLab there."
    promise = "Files that are already there are never changed. Delete one to get a fresh copy."
    verb = verbs.add_parser("lab", help=about, description=about, epilog=promise)
    verb.add_argument(
        "folder", nargs="?", type=Path, metavar="FOLDER",
        help="default: the folder of chapters that you are in, or else my-pca",
    )  # fmt: skip
    verb.add_argument("--copy-only", action="store_true", help="do not open JupyterLab")
    return parser


def add_table_flags(verb: argparse.ArgumentParser, add: Callable[..., Any]) -> None:
    """The flags of every verb that reads a table. `add` puts one among those of the analysis."""
    add("--columns", nargs="+", metavar="NAME", help="what to analyze (default: all numbers)")
    about = "stop at a missing value (the default), or drop its row"
    add("--missing", choices=["error", "drop"], default="error", help=about)
    add = verb.add_argument_group("how to read the file, where that is not clear").add_argument
    add("--encoding", help="how the letters are stored, such as cp1250")
    add("--decimal", choices=[".", ","], metavar="MARK", help="the decimal mark: . or ,")
    add("--header", action=EITHER_WAY, help="whether the first row names the columns")
    add("--sheet", metavar="NAME", help="the sheet to read (default: the only one with numbers)")
    add("--separator", metavar="MARK", help="what stands between the cells, such as ';' or ' '")
    add("--bullets", action=EITHER_WAY, help="whether the lines start with a list's bullets")
    add("--quotes", action=EITHER_WAY, help='whether a " opens a quoted cell')
    add("--transpose", action="store_true", help="turn a table that has a row for each variable")
    add("--half-limits", action="store_true", help="read <0.05 as half that detection limit")
    for flag, (item, meaning) in LISTS.items():
        kind = int if item == "ROW" else str
        add(flag, nargs="+", action="extend", type=kind, metavar=item, help=meaning)


def reading_options(args: argparse.Namespace) -> Options:
    """Those of the arguments that are options of `read_table`."""
    return {option.name: vars(args)[option.name] for option in fields(Settings)}


def as_flag(advice: Advice) -> str:
    """The option as it is typed in a terminal."""
    name, value = advice.option.replace("_", "-"), advice.value
    if isinstance(value, bool):
        return f"--{name}" if value else f"--no-{name}"
    items = [str(item) for item in (value if isinstance(value, list) else [value])]
    if any(item.startswith("-") for item in items):  # it could be taken for a flag
        return " ".join(f"--{name}={shlex.quote(item)}" for item in items)
    return shlex.join([f"--{name}", *items])


def flag_for(advice: Advice, args: argparse.Namespace) -> str:
    """How to follow some advice after these arguments, or "" if the command has no such flag."""
    if advice.option not in args:
        return ""
    flag = as_flag(advice)
    if advice.option == "transpose":
        return f"leave out {flag}" if args.transpose else f"pass {flag}"
    return flag
