"""The steps that a learner can hand in, and all that the tutor knows of each."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from pcalearn.chapters import Section
from pcalearn.inputs import Array, Mask
from pcalearn.model.names import component_names
from pcalearn.tutor import checks as that
from pcalearn.tutor import sections as at
from pcalearn.tutor.answers import Answer, entry_name, read_answer
from pcalearn.tutor.checks import Check
from pcalearn.tutor.replay import POSITION, Sheet, Slip

Axis = Literal["rows", "new rows", "variables", "components", "powers", "one"]
Need = Literal["table", "matrix", "eigenvalues", "n", "new rows"]
# An answer may give only the first few of these.
MAY_STOP_EARLY = ("rows", "new rows", "components")
SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


@dataclass(frozen=True, eq=False)
class Step:
    """One result that a learner can hand in: its shape, its words, and how it is judged."""

    name: str
    title: str
    axes: tuple[Axis, ...]  # its shape
    section: Section  # that teaches it
    hint: str  # above its boxes on the page, where {divisor}, {kept} and {example} are filled in
    again: str  # what to do again when no cause is found
    checks: tuple[Check, ...] = ()
    scaled_hint: str = ""  # in place of the hint, if the PCA is standardized
    needs: tuple[Need, ...] = ()  # what the problem must give. With none, singular values will do
    is_further: bool = False  # beyond the recipe, so a sheet is complete without it
    is_symmetric: bool = False
    has_free_signs: bool = False  # each column may point either way
    is_directions: bool = False  # and only its line matters
    is_variances: bool = False  # so each is held to its own size, however large the others are
    is_shares: bool = False  # which may be given in percent
    may_have_blanks: bool = False  # which count as zeros, as in some programs' printouts
    adds_rounded_terms: bool = True  # so its last digit may be off by one
    depends_on_k: bool = False  # in its numbers, and not only in how many there are
    is_always_scaled: bool = False  # whatever the PCA is
    other_line: str = ""  # of a Sheet that works it out, if none has its name
    unscaled_in: str = ""  # the line that holds it, if it may be written down before it is scaled
    is_side_branch: bool = False  # no eigenvector or score is worked from it
    is_a_count: bool = False
    carried_in: str = ""  # the line from which later steps take it, if not its own
    tidy: Callable[[Answer, Sheet], Answer] = lambda answer, sheet: answer  # into the book's form

    @property
    def worked_in(self) -> str:
        """The line of a Sheet that holds the right result."""
        return self.other_line or self.name

    @property
    def line(self) -> str:
        """The line of a Sheet into which the learner's own numbers are put."""
        return self.carried_in or self.worked_in

    @property
    def position(self) -> int:
        return POSITION[self.worked_in]

    def read(
        self, answer: Any, shape: tuple[int, ...] = (), bare_percent: bool = True
    ) -> list[Answer]:
        """Each thing that an answer may mean. It may skip components, to give only PC2, say.

        With `bare_percent`, a share of 25 may mean 25%.
        """
        readings = read_answer(answer, shape, self.may_have_blanks, "components" in self.axes)
        if not self.is_shares:
            return readings
        in_percent = [x for x in readings if bare_percent and np.nanmax(x.values) > 1]
        return [*(as_shares(x, 100) for x in in_percent), *(as_shares(x, 1) for x in readings)]

    def result(self, sheet: Sheet) -> Array:
        return getattr(sheet, self.worked_in)

    def shape(self, sheet: Sheet) -> tuple[int, ...]:
        """The shape of the whole result."""
        sizes = {"variables": sheet.m, "components": sheet.m, "powers": sheet.m + 1, "one": 1}
        sizes["rows"] = 0 if sheet.table is None else sheet.n
        sizes["new rows"] = 0 if sheet.new is None else len(sheet.new)
        return tuple(sizes[axis] for axis in self.axes)

    def shape_asked(self, sheet: Sheet) -> tuple[int, ...]:
        """The shape of a complete answer: the components that can vary, or the k that are kept."""
        can_vary = sheet.m if sheet.table is None else min(sheet.m, sheet.n - sheet.center)
        wanted = sheet.k if self.has_free_signs and not self.is_directions else can_vary
        return tuple(
            wanted if x == "components" else n for x, n in zip(self.axes, self.shape(sheet))
        )

    def lacks(self, sheet: Sheet) -> list[Need]:
        """What the step needs that the problem does not give."""
        has: dict[Need, bool] = {
            "table": sheet.table is not None,
            "matrix": not sheet.is_spectrum,
            "eigenvalues": sheet.has_eigenvalues,
            "n": sheet.table is not None or sheet.rows is not None or not sheet.has_eigenvalues,
            "new rows": sheet.new is not None,
        }
        return [need for need in self.needs if not has[need]]

    def is_other_convention(self, slip: Slip, sheet: Sheet) -> bool:
        """Is the slip just how some program or course gives this step?"""
        # Once the eigenvalues are written down, the shares have to go with them.
        is_settled = self.is_variances and sheet.written_up_to >= POSITION["roots"]
        goes_back = POSITION[slip.step] < self.position
        return self.name in slip.convention_for and not (is_settled and goes_back)

    def is_part(self, given: Array, shape: tuple[int, ...]) -> bool:
        """Has the answer the shape of the result, or of its leading components or first rows?"""
        return given.ndim == len(shape) and all(
            size == full or (size < full and axis in MAY_STOP_EARLY)
            for axis, size, full in zip(self.axes, given.shape, shape)
        )

    def names_along(self, axis: Axis, sheet: Sheet) -> list[str]:
        """What the entries along an axis are called; nothing if they only have numbers."""
        if axis == "components":
            return component_names(sheet.m)
        if axis == "one":
            return [self.title.removeprefix("the ")]
        if axis == "new rows":
            return [f"new {i + 1}" for i in range(self.shape(sheet)[0])]
        if axis == "powers":
            powers = (f"λ{power}".translate(SUPERSCRIPTS) for power in range(sheet.m, 1, -1))
            return [*powers, "λ", "constant"]
        return sheet.names.get(axis, [])

    def part_name(self, along: int, i: int, sheet: Sheet) -> str:
        """The name of a row (along 0) or of a column (along 1)."""
        names = self.names_along(self.axes[along], sheet) if sheet.names else []
        return f"{('row', 'column')[along]} " + (f"“{names[i]}”" if names else str(i + 1))

    def label(self, index: tuple[int, ...], sheet: Sheet) -> str:
        """An entry's name, as its box on the page has it."""
        names = [self.names_along(axis, sheet) for axis in self.axes]
        if not all(names):
            return entry_name(index)
        quoted = [f"“{along[i]}”" for along, i in zip(names, index)]
        return quoted[0] if len(quoted) == 1 else "row {}, column {}".format(*quoted)

    def once_each(self, entries: Mask) -> Mask:
        """Some entries, without those that are only the mirror image of another."""
        return entries & ~np.tril(entries.T, -1) if self.is_symmetric else entries

    def labels(self, entries: Mask, sheet: Sheet) -> list[str]:
        return [self.label(tuple(index), sheet) for index in np.argwhere(self.once_each(entries))]


def as_shares(answer: Answer, whole: float) -> Answer:
    """Parts of a whole, as shares. Each is held to the nearest percent, or 1 could mean 0.95."""
    values, places = answer.values / whole, answer.places / whole
    places = np.where(values <= 1, np.minimum(places, 0.01), places)
    decimals = answer.decimals if whole == 1 else min(answer.decimals or 1, 1) / whole
    return Answer(values, places, answer.noise / whole, decimals)


def monic(answer: Answer, sheet: Sheet) -> Answer:
    """The polynomial with a leading 1, which may go unwritten. A multiple has the same roots."""
    if answer.values.shape == (sheet.m,) and abs(answer.values[0]) != 1:
        values, places, noise = answer.values, answer.places, answer.noise
        return Answer(np.r_[1, values], np.r_[0, places], np.r_[1e-9, noise], answer.decimals)
    lead = answer.values.flat[0] or 1
    size = abs(lead)
    return Answer(answer.values / lead, answer.places / size, answer.noise / size, answer.decimals)


STEPS = {
    step.name: step
    for step in [
        Step(
            "mean", "the means", ("variables",), at.MEANS,
            "One for each column.",
            "Add up each column again, and divide its total by the number of rows.",
            needs=("table",), adds_rounded_terms=False,
        ),
        Step(
            "centered", "the centered table", ("rows", "variables"), at.CENTERING,
            "Z: each entry minus its column’s mean.",
            "Work each entry again from its value in the table and its column's mean.",
            (that.SAME_WEIGHTS, that.ADD_UP_TO_ZERO),
            "Z: each entry minus its column’s mean, divided by its standard deviation (divisor "
            "{divisor}).",
            needs=("table",), unscaled_in="deviations",
        ),
        Step(
            "covariance", "the covariance matrix", ("variables", "variables"), at.MATRIX,
            "C, with the divisor {divisor}. One triangle is enough.",
            "Multiply the deviations row by row again, keeping their signs, then add and divide.",
            (that.SYMMETRIC,),
            "C, with the divisor {divisor}. Since Z is standardized, these are the correlations. "
            "One triangle is enough.",
            needs=("matrix",), is_symmetric=True, may_have_blanks=True, unscaled_in="covariance",
        ),
        Step(
            "correlation", "the correlation matrix", ("variables", "variables"), at.CORRELATION,
            "From here on, this is C. One triangle is enough.",
            "Work the covariance again, and divide it by the two standard deviations.",
            (that.SYMMETRIC, that.UNIT_DIAGONAL, that.AT_MOST_ONE),
            needs=("matrix",), is_symmetric=True, may_have_blanks=True, is_always_scaled=True,
            carried_in="covariance",
        ),
        Step(
            "polynomial", "the characteristic polynomial", ("powers",), at.EIGENVALUES,
            "The coefficients of det(C − λI), each with its sign. {example}",
            "Expand det(C − λI) again, one term at a time.",
            needs=("matrix",), tidy=monic,
        ),
        Step(
            "eigenvalues", "the eigenvalues", ("components",), at.EIGENVALUES,
            "Largest first.",
            "To test an eigenvalue, put it into the characteristic polynomial: you should get 0.",
            (that.NOT_NEGATIVE, that.DESCENDING, that.TRACE, that.DETERMINANT),
            needs=("eigenvalues",), is_variances=True, carried_in="roots",
        ),
        Step(
            "explained", "the shares of the variance", ("components",), at.SHARES,
            "Each as a part of the total, such as 0.25 or 25%.",
            "Divide each eigenvalue by the sum of them all.",
            (that.ARE_SHARES, that.ADD_UP_TO_ONE, that.DESCENDING),
            is_variances=True, is_side_branch=True, is_shares=True,
        ),
        Step(
            "cumulative", "the running shares", ("components",), at.SHARES,
            "The share that each component keeps, together with those before it.",
            "Add up the eigenvalues so far, and divide by the sum of them all.",
            (that.ARE_SHARES,),
            is_further=True, is_side_branch=True, is_shares=True, depends_on_k=True,
        ),
        Step(
            "k", "the number of components", ("one",), at.SHARES,
            "How many to keep, {rule}.",
            "With no target to reach, use Kaiser's rule: count the eigenvalues above their mean.",
            is_further=True, is_side_branch=True, is_a_count=True, other_line="chosen",
        ),
        Step(
            "eigenvectors", "the eigenvectors", ("variables", "components"), at.EIGENVECTORS,
            "One down each column, of length 1. Either sign will do.",
            "Solve (C − λI)x = 0 again, and divide x by its length.",
            (that.UNIT_LENGTH, that.RIGHT_ANGLES, that.KEPT_ON_ITS_LINE),
            needs=("matrix",), has_free_signs=True, is_directions=True, may_have_blanks=True,
        ),
        Step(
            "scores", "the scores", ("rows", "components"), at.SCORES,
            "T = Z E, for {kept}.",
            "Take the dot product of the row of Z with the eigenvector again.",
            (that.SAME_WEIGHTS, that.ADD_UP_TO_ZERO, that.UNCORRELATED, that.VARIANCES),
            needs=("table",), has_free_signs=True,
        ),
        Step(
            "reconstruction", "the reconstruction", ("rows", "variables"), at.WAY_BACK,
            "The table rebuilt from {kept}, in its own units.",
            "Multiply the scores by their eigenvectors, undo any scaling, and add the means.",
            (that.SAME_WEIGHTS, that.SAME_MEANS),
            needs=("table",), depends_on_k=True,
        ),
        Step(
            "loadings", "the loadings", ("variables", "components"), at.LOADINGS,
            "Each weight times √λ, for {kept}.",
            "Multiply each unit eigenvector by the square root of its eigenvalue.",
            needs=("matrix",), is_further=True, is_side_branch=True, has_free_signs=True,
        ),
        Step(
            "communalities", "the communalities", ("variables",), at.LOADINGS,
            "Each variable’s sum of squared loadings on {kept}.",
            "Square the variable's loadings on the kept components, and add them.",
            needs=("matrix",), is_further=True, is_side_branch=True, depends_on_k=True,
        ),
        Step(
            "new_scores", "the scores of the new rows", ("new rows", "components"), at.SCORES,
            "On {kept}.",
            "Treat the new row just as the table's rows were, with the table's own means and "
            "scale, and take its dot product with the eigenvector.",
            needs=("table", "new rows"), is_further=True, is_side_branch=True, has_free_signs=True,
        ),
        Step(
            "error", "the sum of squared residuals", ("one",), at.WAY_BACK,
            "Over every entry of Z, when it is rebuilt from {kept}.",
            "Add up the eigenvalues that were dropped, and multiply by the divisor of C.",
            needs=("n",), is_further=True, is_side_branch=True, depends_on_k=True,
        ),
    ]
}  # fmt: skip
