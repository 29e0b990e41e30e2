"""Questions on finding eigenvalues and eigenvectors, by eye and by hand."""

from collections.abc import Sequence

import numpy as np

from pcalearn.chapters import Chapter, Section
from pcalearn.exercises.kinds import Remark
from pcalearn.exercises.questions import figures
from pcalearn.exercises.questions.dice import Dice
from pcalearn.exercises.questions.material import round_cloud, study, whole_axes
from pcalearn.exercises.questions.parts import (
    ROUNDING,
    Part,
    all_that_apply,
    choice,
    mixed,
    numbers,
)
from pcalearn.exercises.questions.question import Dealt, Topic
from pcalearn.exercises.questions.writing import (
    TextTable,
    added,
    listed,
    num,
    products,
    squares,
    table_of,
    vector,
)
from pcalearn.inputs import Array
from pcalearn.model.names import component_names
from pcalearn.stages.scaling import center
from pcalearn.tutor import sections as at

topic = Topic("Finding the components")
BY_EYE = Section(Chapter.turning_the_axes, "Try every direction")
TRACE = Section(Chapter.eigenvalues_by_hand, "The trace is the total variance")
PATTERN = Section(Chapter.eigenvalues_by_hand, "A matrix with a pattern")
NO_CENTERING = Section(Chapter.the_svd, "If your course does not center")
SMALLEST_FIRST = Remark("Those are the eigenvalues, but put the largest first.", "ascending_order")


def pc1_along(v: Array, why: str, formulas: Sequence[str] = ()) -> Part:
    """Return a part that asks for PC1, which lies along the whole numbers v."""
    u = v / np.linalg.norm(v)
    return numbers(
        "pc1",
        "Find PC1, as a unit vector.",
        u,
        "Find a vector that the matrix stretches by its largest eigenvalue, and divide that vector "
        "by its length.",
        f"{why} So PC1 is {vector(v)} / √{num(v @ v)} = {vector(u)}, or its negative.",
        {Remark("The direction is right. Divide by its length.", "not_unit_length"): v},
        free="signs",
        slack=ROUNDING,  # the length is rounded, as √2 is to 1.41
        formulas=formulas,
    )


def slanted(dice: Dice) -> Array:
    """Return two orthogonal columns of whole numbers, well away from the axes and the diagonals."""
    a, b = dice.shuffled(dice.pick([(1, 2), (1, 3), (2, 5)]))
    b *= dice.sign()
    return np.array([[a, -b], [b, a]], dtype=float)


def pc1_by_eye(dice: Dice, axes: Array) -> Part:
    """Return a part that offers the first of the axes among its three mirror images."""
    a, b = axes[:, 0]
    options = {
        vector([a, b]): "The points spread farthest along this direction.",
        vector([abs(b), -a * np.sign(b)]): "The points spread least along that one: it is PC2.",
        vector([a, -b]): "See whether the cloud rises or falls, from left to right.",
        vector([abs(b), a * np.sign(b)]): "See whether the cloud is steeper than 45° or flatter.",
    }
    task = "Which direction, written (across, up), is closest to PC1 of all the points?"
    return choice("pc1", task, vector([a, b]), mixed(dice, options))


@topic.kind("Pick PC1 from a scatter plot.", BY_EYE)
def scatter_plot(dice: Dice) -> Dealt:
    data, axes = study(dice, 2), slanted(dice)
    E = axes / np.linalg.norm(axes, axis=0)
    points = (round_cloud(dice, 16) * [4, 1] @ E.T).round(1)
    return [
        f"{data.opening} The plot shows them centered.",
        figures.scatter(points, data.variables),
    ], [
        pc1_by_eye(dice, axes),
        numbers(
            "pc2",
            "Taking that direction as exact, give a vector along PC2. It may have any length.",
            axes[:, 1],
            "PC2 is a nonzero vector whose dot product with PC1 is zero. If yours is, look again "
            "at your choice of PC1.",
            f"Swap the entries of PC1 and change one sign. Then the dot product is "
            f"{products(*axes.T)} = 0.",
            free="lengths",
        ),
    ]


@topic.kind("Say which vectors can be PC2, given PC1.", at.RIGHT_ANGLES)
def possible_pc2(dice: Dice) -> Dealt:
    u, v, w = whole_axes(dice).T

    def over_root(x: Array, square: float) -> str:
        root = np.sqrt(square)
        return f"{vector(x)} / {f'√{num(square)}' if root % 1 else num(root)}".removesuffix(" / 1")

    def unit(x: Array) -> str:
        x = x / np.gcd.reduce(x.astype(int))
        return over_root(x, float(x @ x))

    true = {
        unit(x): "It has length 1, and its dot product with PC1 is 0."
        for x in (v, -w, v + w, v - w)
    }
    false = {
        unit(x): f"Its dot product with PC1 is {num(u @ x / np.sqrt((u @ u) * (x @ x)))}, not 0."
        for x in (-u, u + v, w - u)
    }
    for x in (-v, w):
        false[over_root(x, x @ x + 3)] = (
            f"It is not a unit vector, since the length of {vector(x)} is √{num(x @ x)}."
        )
    task = "Knowing nothing else, which of these could be PC2, as a unit vector?"
    return [f"{study(dice, 3).opening} PC1 of the covariance matrix is {unit(u)}."], [
        all_that_apply(dice, "possible", task, true, false, 5)
    ]


@topic.kind("Find the eigenvalue of a given eigenvector, and another from the trace.", TRACE)
def given_eigenvector(dice: Dice) -> Dealt:
    data, values = study(dice, 3), np.zeros(3)
    while len(set(values)) < 3:
        axes = whole_axes(dice)
        stretches = np.array(dice.shuffled([0, 1, dice.whole(1, 2)]))
        base = dice.whole(1, 6)
        values = base + stretches * np.sum(axes**2, axis=0)
    C, v = base * np.eye(3) + stretches * axes @ axes.T, axes[:, 0]
    return [
        f"{data.opening} One eigenvector of the covariance matrix C is v = {vector(v)}. "
        f"A different eigenvector has the eigenvalue {num(values[1])}.",
        table_of("C", data.variables, data.variables, C),
    ], [
        numbers(
            "eigenvalue",
            "Find the eigenvalue of v.",
            values[0],
            "Work out Cv, and see what multiple of v it is.",
            f"Cv = {vector(C @ v)}, which is {num(values[0])} times v.",
            {"That is vᵀCv, which is the eigenvalue only if v has length 1.": v @ C @ v},
        ),
        numbers(
            "third",
            "Find the remaining eigenvalue.",
            values[2],
            "The three eigenvalues add up to the trace, which is the sum of the diagonal.",
            f"The trace is {added(C.diagonal())} = {num(C.trace())}. "
            f"Take away {num(values[0])} and {num(values[1])}.",
            formulas=[f"{C.trace() - values[1]} - eigenvalue[0]"],
        ),
    ]


@topic.kind("Find the components when two eigenvalues are equal.", PATTERN)
def tied_eigenvalues(dice: Dice) -> Dealt:
    data, base = study(dice, 3), dice.whole(1, 9)
    u, v, w = whole_axes(dice).T
    C, top = base * np.eye(3) + np.outer(u, u), base + u @ u
    true = {
        vector(x): f"Multiplying it by C gives {vector(C @ x)}, which is {base} times it."
        for x in (v, w, v + w, v - w)
    }
    false = {
        vector(x): f"Multiplying it by C gives {vector(C @ x)}, which is not {base} times it."
        for x in (-u, u + v, u - w, u + v + w)
    }
    not_halved = "What is left of the trace is the sum of the other two, so halve it."
    task = "Which of these are eigenvectors for the repeated eigenvalue?"
    return [
        f"{data.opening} PC1 of the covariance matrix C lies along {vector(u)}. "
        "The other two eigenvalues are equal.",
        table_of("C", data.variables, data.variables, C),
    ], [
        numbers(
            "eigenvalues",
            "Find the three eigenvalues, largest first.",
            [top, base, base],
            "Multiply the given vector by C to find the first. All three add up to the trace.",
            f"C times {vector(u)} is {vector(C @ u)}, so the first is {num(top)}. The other two "
            f"share what is left of the trace: ({num(C.trace())} − {num(top)}) / 2 = {base}. "
            "Every nonzero vector that is orthogonal to PC1 is an eigenvector for them.",
            {not_halved: [top, 2 * base, 2 * base], SMALLEST_FIRST: [base, base, top]},
            marks=2,
            labels=component_names(3),
        ),
        all_that_apply(dice, "eigenvectors", task, true, false, 4),
    ]


@topic.kind("Find the components when every correlation is the same ρ.", PATTERN)
def equal_correlations(dice: Dice) -> Dealt:
    m = dice.whole(3, 5)
    rho, target = dice.whole(1, 9) / 10, dice.whole(8, 19) / 20
    top, needed = 1 + (m - 1) * rho, (m * target - 1) / (m - 1)
    return [f"{study(dice, m).opening} Every two of them have the same correlation ρ."], [
        numbers(
            "eigenvalues",
            f"For ρ = {rho}, find the correlation matrix's largest and smallest eigenvalues.",
            [top, 1 - rho],
            "Write out the matrix. See how much it stretches a vector of ones, and how much it "
            "stretches (1, −1, 0, …).",
            f"A vector of ones is stretched by a row's sum, 1 + {m - 1}ρ = {num(top)}. "
            f"Any vector whose entries add up to zero is stretched by 1 − ρ = {num(1 - rho)}.",
            {f"1 + ρ is the largest for two variables, but there are {m}.": [1 + rho, 1 - rho]},
            marks=2,
            labels=["largest", "smallest"],
        ),
        pc1_along(np.ones(m), "Every row of the matrix has the same sum."),
        numbers(
            "rho",
            f"For which positive ρ does PC1 explain exactly {num(100 * target)}% of the variance?",
            needed,
            f"Write the largest eigenvalue in terms of ρ, and divide by the total variance, {m}. "
            "Set that equal to the share, and solve for ρ.",
            f"(1 + {m - 1}ρ) / {m} = {num(target)} gives ρ = {num(needed)}.",
        ),
    ]


@topic.kind("Find the components when only one pair is correlated, in terms of ρ.", PATTERN)
def correlated_pair(dice: Dice) -> Dealt:
    data, variance = study(dice, 3), dice.pick([2, 4, 5, 10, 20])
    rho, (i, j) = dice.sign() * dice.whole(2, 9) / 10, sorted(dice.some(range(3), 2))
    cells = [["1" if row == column else "0" for column in range(3)] for row in range(3)]
    cells[i][j] = cells[j][i] = "ρ"
    v, values = np.zeros(3), variance * np.array([1 + abs(rho), 1, 1 - abs(rho)])
    v[[i, j]] = 1, np.sign(rho)
    rows = [["", *data.variables], *([name, *row] for name, row in zip(data.variables, cells))]
    return [
        f"{data.opening} The covariance matrix is σ²R, with σ² = {variance} and ρ = {num(rho)}.",
        TextTable("R", rows),
    ], [
        numbers(
            "eigenvalues",
            "Find the eigenvalues of the covariance matrix, largest first.",
            values,
            "The uncorrelated variable is a component by itself. For the correlated pair, try "
            "their sum and their difference.",
            "Weights of (1, 1) on the pair give an eigenvector for σ²(1 + ρ), and (1, −1) one "
            f"for σ²(1 − ρ). The remaining variable alone is one for σ². "
            f"In order, those are {listed(values)}.",
            {
                "Those are the eigenvalues of R. Multiply each by σ².": values / variance,
                SMALLEST_FIRST: values[::-1],
            },
            marks=2,
            labels=component_names(3),
        ),
        pc1_along(
            v,
            f"With this ρ, the pair's {'sum' if rho > 0 else 'difference'} varies most.",
        ),
    ]


@topic.kind("Do a PCA of a table without centering it.", NO_CENTERING)
def uncentered(dice: Dice) -> Dealt:
    data, n = study(dice, 2), dice.whole(3, 4)
    while True:
        X = dice.wholes(0, 5, n, 2)
        (a, b), (_, d) = M = X.T @ X
        gap = np.sqrt((a - d) ** 2 + 4 * b**2)  # between the eigenvalues; if whole, so are they
        if gap % 1 == 0 and 0 < b**2 < a * d and a != d and X.any(axis=1).all():
            break
    values = (a + d + np.array([gap, -gap])) / 2
    v = np.array([b, values[0] - a]) / np.gcd(int(b), int(values[0] - a))
    u, Z = v / np.linalg.norm(v), center(X)
    root = "√((matrix[0] - matrix[3])^2 + 4 * matrix[1]^2)"
    along = ["matrix[1]", "(eigenvalues[0] - matrix[0])"]  # an eigenvector, as v is
    return [
        f"{data.opening} Some courses do a PCA without centering. Do so here: take the components "
        "of this table X to be the eigenvectors of XᵀX, with no divisor.",
        table_of("X", range(1, n + 1), data.variables, X),
    ], [
        numbers(
            "matrix",
            "Find XᵀX.",
            M,
            "Each entry is the dot product of two columns of X.",
            f"The diagonal holds {squares(X[:, 0])} and {squares(X[:, 1])}. "
            f"The other entries are {products(*X.T)}.",
            {"You centered the columns. Here you are asked not to.": Z.T @ Z},
            is_symmetric=True,
        ),
        numbers(
            "eigenvalues",
            "Find its eigenvalues, largest first.",
            values,
            "Find them as for a covariance matrix: solve λ² − (trace)λ + determinant = 0.",
            f"They are the roots of λ² − {num(a + d)}λ + {num(a * d - b**2)} = 0.",
            {SMALLEST_FIRST: values[::-1]},
            labels=component_names(2),
            formulas=[f"(matrix[0] + matrix[3] {sign} {root}) / 2" for sign in "+-"],
        ),
        pc1_along(
            v,
            f"For λ = {num(values[0])}, an eigenvector has {num(a - values[0])}x + {num(b)}y = 0.",
            [f"{entry} / √({along[0]}^2 + {along[1]}^2)" for entry in along],
        ),
        numbers(
            "scores",
            "Find the score of each row on PC1.",
            X @ u,
            "Take the dot product of each row, as it stands, with the unit vector.",
            f"For row 1, ({products(X[0], v)}) / √{num(v @ v)} = {num(X[0] @ u)}. The others go "
            "the same way. If your PC1 points the opposite way, every sign is reversed.",
            {"You centered the rows. Here you are asked not to.": Z @ u},
            free="signs",
            slack=2 * ROUNDING * X.sum(axis=1),  # the length is rounded, and the unit vector
            formulas=[f"{x} * pc1[0] + {y} * pc1[1]" for x, y in X],
        ),
    ]
