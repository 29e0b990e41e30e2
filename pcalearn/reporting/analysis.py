"""All that a report says, as numbers: the PCA of a table, the rules for k, and what is kept."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from pcalearn.drawing.biplot import in_deviations
from pcalearn.drawing.groups import as_label
from pcalearn.inputs import Array, InputError, as_count, cell_name, require_one_of
from pcalearn.model.names import positions
from pcalearn.model.recipe import fit
from pcalearn.model.result import NO_VARIANCE, Model
from pcalearn.model.table import Measurements, choose_measurements
from pcalearn.model.variants import first_components
from pcalearn.phrases import counted
from pcalearn.reporting.adequacy import Adequacy, adequacy
from pcalearn.reporting.components import ROTATIONS, Components, components_of
from pcalearn.reporting.original import Original
from pcalearn.reporting.rules import Progress, Rule, rules_for_k


@dataclass(frozen=True, eq=False)
class Analysis:
    """A table and its PCA. `analyze` does the slow work once, and `keeping` changes the rest."""

    original: Original
    logged: list[str]  # the columns whose logarithms were taken, by their own names
    table: Measurements  # what was really analyzed
    whole: Model  # with every component
    rules: list[Rule]  # the first decides k, unless one is given
    adequacy: Adequacy | None
    given_k: int | None = None
    rotate: str | None = None

    def keeping(self, k: int | None, rotate: str | None) -> "Analysis":
        """The same analysis with this k and this rotation. None is the default for each."""
        if k is not None and (k := as_count(k, "k")) > self.rank:
            most = counted(self.rank, "component")
            raise InputError(f"k is {k}, but this table has only {most} with any variance.")
        if rotate is not None:
            require_one_of(ROTATIONS, rotate, "rotation")
        return replace(self, given_k=k, rotate=rotate)

    @property
    def k(self) -> int:
        """How many components are kept: as given, or else as the first rule says, but never 0."""
        return self.given_k or max(self.rules[0].k, 1)

    @cached_property
    def kept(self) -> Components:
        """The first k components, rotated if that was asked."""
        return components_of(first_components(self.whole, self.k), self.rotate)

    @property
    def rank(self) -> int:
        """How many components have any variance."""
        return int(np.sum(self.whole.explained > NO_VARIANCE))

    @property
    def rows_dropped(self) -> int:
        """How many rows were left out because they have a gap."""
        return len(self.original.table.X) - len(self.table.X)

    @cached_property
    def X(self) -> Array:
        """The analyzed columns that vary. A constant one plays no part in a PCA."""
        return self.table.X[:, self.whole.variances > 0]

    @cached_property
    def names(self) -> list[str]:
        """The names of the columns of X."""
        return [self.table.columns[j] for j in np.flatnonzero(self.whole.variances)]

    @property
    def correlations(self) -> Array:
        """The correlation of each column of X with each kept component, before any rotation."""
        model = self.kept.model
        return in_deviations(model.loadings, model)[model.variances > 0]

    def cells(self, name: str) -> list[str]:
        """Any column of the original as text, in the rows that were analyzed."""
        labels, table, rows = self.original.labels, self.original.table, self.original.is_complete
        (j,) = positions([name], [*table.columns, *labels])
        if name in labels:
            return [cell for cell, is_analyzed in zip(labels[name], rows) if is_analyzed]
        return [as_label(x) for x in table.X[rows, j].tolist()]


def analyze(
    original: Original, standardize: bool, missing: str, log: Sequence[Hashable],
    progress: Progress = lambda words: None,
) -> Analysis:  # fmt: skip
    """The PCA of a table, after any logarithms are taken and any rows with gaps are dropped."""
    logged = names_of(original.table, log)
    table = choose_measurements(with_logs(original, logged), None, missing)
    whole = fit(table, standardize=standardize)
    X = table.X[:, whole.variances > 0]
    return Analysis(
        original, logged, table, whole, rules_for_k(X, whole, progress), adequacy(table.X)
    )


def names_of(table: Measurements, columns: Sequence[Hashable]) -> list[str]:
    """The names of these columns, in the table's order. An array's may be given by position."""
    is_array = table.labels is None
    names = [f"x{x}" if is_array and isinstance(x, int) else str(x) for x in columns]
    return [table.columns[j] for j in sorted(positions(names, table.columns))] if names else []


def log_name(name: str) -> str:
    """What a column is called once its logarithm is taken, so that no one forgets that."""
    return f"log({name})"


def with_logs(original: Original, logged: list[str]) -> Measurements:
    """The table with natural logarithms in these columns, which are renamed."""
    table = original.table
    if not logged:
        return table
    # A row with a gap is never analyzed, so what else it holds does not matter.
    X, to_log = table.X.copy(), np.outer(original.is_complete, np.isin(table.columns, logged))
    for i, j in np.argwhere(to_log & (X <= 0))[:1]:
        place = cell_name(X if table.index is None else table, (i, j))
        raise InputError(
            f"Only a number above 0 has a logarithm, and there is {X[i, j]:g} at {place}."
        )
    np.log(X, out=X, where=to_log)
    names = tuple(log_name(x) if x in logged else x for x in table.columns)
    positions(names, names)  # refuses a new name that another column has
    return replace(table, X=X, columns=names)
