"""The steps that work on the table itself: the means, Z, C, the scores and the reconstruction."""

from collections.abc import Sequence

import numpy as np

from pcalearn.inputs import Array
from pcalearn.model.names import component_names
from pcalearn.tutor.worked.board import (
    COLUMNS_SHOWN,
    Board,
    Math,
    formula,
    over,
    root,
    sub,
)
from pcalearn.tutor.worked.eigenvalues import BY_HAND
from pcalearn.tutor.worked.pen import MOST_TERMS, Pen, cells, long_sum, quotient
from pcalearn.tutor.worked.precise import FLOAT_NOISE, Precise, cleared, mp, precise, sqrt, times

MOST_ROWS, FIRST_ROWS = 10, 5  # of a table with more rows than the first, the second are shown
MOST_PRECISE_ROWS = 1000  # sums over more rows would take seconds at 150 digits
SCORES_WORKED = 3  # by then the reader has seen how it goes


class TableSteps:
    """The top left corner of a table, worked to many digits as it passes through the recipe."""

    def __init__(
        self, board: Board, X: Array, rows: Sequence[str], names: Sequence[str],
        *, center: bool, standardize: bool, by_n: bool,
    ) -> None:  # fmt: skip
        self.board, self.X, self.rows, self.names = board, X, rows, names
        self.center, self.standardize = center, standardize
        self.n, self.m = X.shape
        self.divisor, self.divisor_name = (self.n, "n") if by_n else (self.n - 1, "(n − 1)")

        self.is_precise = self.n <= MOST_PRECISE_ROWS
        left = X[:, :COLUMNS_SHOWN]
        self.mean, products = sums_of_products(precise(left) if self.is_precise else left)
        self.variances = products.diagonal() / self.divisor
        self.origin = self.mean * center
        self.scale = np.where(standardize & (self.variances > 0), sqrt(self.variances), 1)
        if not center:
            products = cleared(products + self.n * np.outer(self.mean, self.mean), products)
        self.C = products / self.divisor / np.outer(self.scale, self.scale)
        self.Z = self.scaled(X)

    def scaled(self, X: Array) -> Precise:
        """The corner of Z for these rows, which are the table's own or new ones."""
        return cleared(corner_of(X) - self.origin, self.origin) / self.scale

    def scores(self, X: Array, E: Precise) -> Precise:
        """The corner of T for these rows. A table wider than its corner is worked in floats."""
        if self.m <= COLUMNS_SHOWN:
            return times(self.scaled(X), E)
        deviations = self.X.std(axis=0, ddof=self.n - self.divisor)
        scale = np.where(self.standardize & (np.ptp(self.X, axis=0) > 0), deviations, 1)
        Z = (X[:MOST_ROWS] - self.X.mean(axis=0) * self.center) / scale
        return times(Z, E[:, :COLUMNS_SHOWN], 10 * FLOAT_NOISE)

    def write_table(
        self, corner: Precise, rows: Sequence[str], columns: Sequence[str], decimals: bool = False
    ) -> None:
        """Show the corner of a table that has these rows and columns in all."""
        shown = corner if len(rows) <= MOST_ROWS else corner[:FIRST_ROWS]
        whole = len(rows), len(columns)
        self.board.table(cells(self.board, shown, decimals), rows, columns, whole)

    def write_covariance(self) -> None:
        """Write every step from the table to the first entries of C."""
        if self.center:
            self.write_means()
            self.write_scaling()
        else:
            self.write_no_centering()
        self.write_products()

    def write_means(self) -> None:
        board, corner, total = self.board, corner_of(self.X), self.mean[0] * self.n
        board.step(
            "The means",
            "PCA describes how the rows differ from the average row, so we start by finding it. "
            "The table is:",
        )
        self.write_table(corner, self.rows, self.names)
        board.say(f"Add up the column “{self.names[0]}”, and divide by the number of rows, n:")
        first = corner[:MOST_TERMS, 0]
        added = Pen(board, first, total).added(first, total, self.n)
        board.show(added, quotient(board, total, self.n))
        self.write_table([self.mean], ["mean"], self.names)

    def mean_square(self, column: Precise, result: Precise, name: str) -> tuple[Math, Math]:
        """Two lines that add up a column's squares, and divide them to get this result."""
        first, total = column[:MOST_TERMS], result * self.divisor
        pen = Pen(self.board, first, total)
        squares = formula(long_sum(pen.squares(first), self.n), pen.result(total))
        return squares, quotient(self.board, total, self.divisor, name)

    def write_scaling(self) -> None:
        board = self.board
        if not self.standardize:
            board.step(
                "Center",
                "Subtract from each column its mean, which puts the average row at the origin. "
                "The centered table, Z, is:",
            )
        else:
            board.step(
                "Standardize",
                "Subtract the means, and divide by the standard deviations so that no column "
                f"counts for more because of its unit. To find s for “{self.names[0]}”, add its "
                f"squared deviations, divide by {self.divisor_name}, and take the square root:",
            )
            variance, s = self.variances[0], self.scale[0]
            pen = Pen(board, variance, s)
            deviation = formula("s", pen.worked_out(root(pen.number(variance)), s))
            board.show(*self.mean_square(self.Z[:, 0] * s, variance, "s²"), deviation)
            self.write_table([self.variances, self.scale], ["variance", "s"], self.names)
            board.say("The standardized table, Z, is:")
        self.write_table(self.Z, self.rows, self.names)

    def write_no_centering(self) -> None:
        scaling = " Each column is divided by its standard deviation." if self.standardize else ""
        self.board.step(
            "No centering",
            "The means are not subtracted, so the new axes pass through the origin and not through "
            "the average row. Where this solution says variance, it means the spread about the "
            f"origin.{scaling} The table Z is:",
        )
        self.write_table(self.Z, self.rows, self.names)

    def write_products(self) -> None:
        board, first, C = self.board, self.names[0], f"C = ZᵀZ / {self.divisor_name}"
        if self.center:
            title, meaning = "The covariance matrix", "records how the columns move together"
        else:
            title, meaning = "The matrix of products", "takes the place of the covariance matrix"
        if self.center and self.standardize:
            board.step(
                title,
                f"{C} {meaning}. Z is standardized, so its covariances are correlations, and each "
                "variance on the diagonal is 1.",
            )
        else:
            board.step(
                title,
                f"{C} {meaning}. On its diagonal are the variances. For the column “{first}”, "
                "square each entry in Z, add, and divide:",
            )
            board.show(*self.mean_square(self.Z[:, 0], self.C[0, 0], "s²" if self.center else ""))
        if self.m == 1:
            return
        board.say(
            f"Off the diagonal, for the columns “{first}” and “{self.names[1]}”, multiply row by "
            "row, add, and divide:"
        )
        a, b = self.Z[:MOST_TERMS, 0], self.Z[:MOST_TERMS, 1]
        total = self.C[0, 1] * self.divisor
        pen = Pen(board, a, b, total)
        products = formula(pen.products(a, b, self.n), pen.result(total))
        board.show(products, quotient(board, total, self.divisor))

    def write_projection(self, z: Precise, E: Precise, T: Precise, rows: Sequence[str]) -> None:
        """Work out the scores of the first row, z, and then show those of all the rows."""
        lines = []
        for j, (e, t) in enumerate(zip(E[:COLUMNS_SHOWN, :SCORES_WORKED].T, T[0]), start=1):
            pen = Pen(self.board, z, e, t)
            lines.append(formula(sub("t", j), pen.worked_out(pen.products(z, e, self.m), t)))
        self.board.show(*lines)
        self.write_table(T, rows, component_names(E.shape[1]))

    def write_scores(self, values: Precise, E: Precise) -> None:
        self.board.step(
            "The scores",
            "T = Z E gives each row's position along each new axis. For row "
            f"{self.rows[0]}, multiply its entries in Z by those of each column of E, and add:",
        )
        T = self.scores(self.X, E)
        self.write_projection(self.Z[0], E, T * (values[: T.shape[1]] != 0), self.rows)
        self.write_reconstruction("The reconstruction", self.X, self.rows, E)

    def write_new_rows(self, new: Array, E: Precise) -> None:
        board, Z = self.board, self.scaled(new)
        is_one = len(new) == 1
        rows = ["new"] if is_one else [f"new {i + 1}" for i in range(len(new))]
        title, which = ("The new row", "this row") if is_one else ("The new rows", "the first one")
        moves = ["subtract the table's means"] if self.center else []
        moves += ["divide by the table's standard deviations"] if self.standardize else []
        if not moves:
            board.step(title, "The table was used as it stood, so a new row is used as it stands:")
        else:
            board.step(
                title,
                "Treat a new row just as the table's own rows were treated: "
                f"{', and '.join(moves)}. For {which}, one column at a time:",
            )
            board.show(*map(self.scaling_of, corner_of(new)[0], self.origin, self.scale, Z[0]))
        self.write_table(Z, rows, self.names)
        board.say(
            f"To get the scores of {which}, multiply its entries by those of each column of E, "
            "and add:"
        )
        self.write_projection(Z[0], E, self.scores(new, E), rows)
        self.write_reconstruction(f"The reconstruction of {title.lower()}", new, rows, E)

    def scaling_of(self, x: Precise, mean: Precise, s: Precise, z: Precise) -> Math:
        """A line such as (16 − 12) / 6 ≈ 0.6667, with only the moves that this PCA makes."""
        pen = Pen(self.board, x, mean, s, z)
        top = formula(pen.number(x), " − ", pen.factor(mean)) if self.center else pen.number(x)
        return formula(over(top, pen.number(s)) if self.standardize else top, pen.result(z))

    def write_reconstruction(self, title: str, X: Array, rows: Sequence[str], E: Precise) -> None:
        """Rebuild these rows from their scores, if some variance was dropped and a pencil can."""
        if self.m not in BY_HAND or E.shape[1] == self.m:
            return
        moves = ["multiply by s"] if self.standardize else []
        moves += ["add the mean"] if self.center else []
        undo = f" To return to the table's own units, {' and '.join(moves)}." if moves else ""
        which = "One column" if len(rows) == 1 else f"For row {rows[0]}, one column"
        self.board.step(
            title, f"T Eᵀ rebuilds Z as nearly as these scores can.{undo} {which} at a time:"
        )
        T = self.scores(X, E)
        rebuilt = cleared(times(T, E.T) * self.scale + self.origin, self.origin)
        lines = []
        for e, s, mean, x in zip(E, self.scale, self.origin, rebuilt[0]):
            pen = Pen(self.board, T[0], e, s, mean, x, decimals=True)
            terms = [formula(pen.factor(t), " × ", pen.factor(w)) for t, w in zip(T[0], e)]
            if self.standardize:
                terms = [formula(term, " × ", pen.factor(s)) for term in terms]
            terms += [pen.factor(mean)] if self.center else []
            lines.append(formula(long_sum(terms, len(terms)), pen.result(x)))
        self.board.show(*lines)
        self.write_table(rebuilt, rows, self.names, decimals=True)


def corner_of(X: Array) -> Precise:
    """The cells at the top left of a table, to many digits."""
    return precise(X[:MOST_ROWS, :COLUMNS_SHOWN])


def sums_of_products(X: Precise) -> tuple[Precise, Precise]:
    """The means, and the sums of products of the deviations from them."""
    shifted = X - X[0]  # this changes no deviation, and smaller numbers round less
    shift = shifted.sum(axis=0) / len(X)
    centered = shifted - shift
    products = precise(centered.T @ centered)
    spread = sqrt(products.diagonal())
    mean = cleared(precise(X[0] + shift), spread / mp.sqrt(len(X)), FLOAT_NOISE)
    return mean, cleared(products, np.outer(spread, spread), FLOAT_NOISE)
