"""The table that a report is given, with where it came from and all that is not analyzed."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from pcalearn import datasets, files
from pcalearn.drawing.groups import as_labels
from pcalearn.files.account import Edits
from pcalearn.inputs import InputError, Mask
from pcalearn.model.table import Measurements, choose_measurements
from pcalearn.reporting.script import call


@dataclass(frozen=True, eq=False)
class Original:
    """A table as it was given, before any logarithm is taken or any row is dropped."""

    table: Measurements  # every row, gaps and all
    labels: dict[str, list[str]]  # the cells of the other columns
    index_name: str = ""  # the heading for the rows' names, if they have more than numbers
    columns: list[Hashable] | None = None  # as they were asked for
    file_name: str = ""
    row_numbers: list[int] = field(default_factory=list)  # as a spreadsheet numbers the file's
    options: Mapping[str, Any] = field(default_factory=dict)  # that the file was read with
    edits: Edits = field(default_factory=Edits)  # what those options changed
    loader: str = ""  # Python that gives this table again, if any is known

    @property
    def is_complete(self) -> Mask:
        """For each row, whether it has no gap."""
        return np.isnan(self.table.X).sum(axis=1) == 0


def from_file(parsed: files.Table, path: str) -> Original:
    """The table that was parsed from the file at this path."""
    measured, index = parsed.with_role("measurement"), parsed.with_role("index")
    X, names = np.column_stack(list(measured.values())), np.array(parsed.row_names, dtype=object)
    return Original(
        Measurements(X, tuple(measured), names, notes=tuple(parsed.account)),
        parsed.with_role("label"),
        index_name=(" ".join(index) or "name") if index else "",
        file_name=Path(path).name,
        row_numbers=parsed.row_numbers.tolist(),
        options=parsed.options,
        edits=parsed.edits,
        loader=call("pcalearn.read_table", repr(path), **parsed.options),
    )


def from_data(data: Any, columns: Iterable[Hashable] | None) -> Original:
    """The table in anything that `fit` takes, or in the file at a path."""
    if isinstance(data, str | PathLike):
        data = files.read_table(data)
    chosen = None if columns is None else as_list(columns)
    table = choose_measurements(data, chosen, missing="error")
    table = replace(table, X=table.X.copy())  # parts of a report are written only when asked for
    if table.labels is None:
        return Original(table, {}, columns=chosen)
    labels = {str(name): as_labels(column) for name, column in table.labels.items()}
    names = [str(name) for name in data.index.names if name is not None]
    index_name = " ".join(names) or ("" if data.index.inferred_type == "integer" else "name")
    options = data.attrs["options"] if "path" in data.attrs else {}
    edits = data.attrs.get("edits", {}) if options else Edits()
    return traced(Original(table, labels, index_name, chosen, options=options, edits=edits), data)


def traced(original: Original, frame: Any) -> Original:
    """The original, with the data set or file that the DataFrame came from if it is unchanged."""
    if (name := frame.attrs.get("dataset")) and frame.equals(getattr(datasets, name)()):
        return replace(original, loader=f"pcalearn.datasets.{name}()")
    if not (path := frame.attrs.get("path")):
        return original
    if parsed := read_again(path, original.options, frame):
        file = from_file(parsed, path)
        return replace(
            original, file_name=file.file_name, row_numbers=file.row_numbers, loader=file.loader
        )
    notes = (*original.table.notes, "The table or its file has been changed since it was read.")
    return replace(original, table=replace(original.table, notes=notes))


def read_again(path: str, options: Mapping[str, Any], frame: Any) -> files.Table | None:
    """What the file holds now, if that is this DataFrame."""
    try:
        parsed = files.parse_table(Path(path), **options)
    except (OSError, InputError):
        return None
    frames = (files.as_frame(parsed, number_rows) for number_rows in (True, False))
    return parsed if any(map(frame.equals, frames)) else None


def as_list(names: Any) -> list[Hashable]:
    """One name or several, as plain Python values that a script can hold."""
    names = names if np.iterable(names) and not isinstance(names, str) else [names]
    return [name.item() if isinstance(name, np.generic) else name for name in names]
