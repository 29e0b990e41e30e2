"""Each kind of question, solved again from what it prints, with none of the package's mathematics.

A solver is named after its kind, and returns an answer for each part, in order.
"""

import re

import numpy as np
from numpy.linalg import eigh, eigvalsh, inv, norm

from pcalearn.drawing.figure import Figure
from pcalearn.exercises.questions.writing import Printout, TextTable


def read(text):
    """The numbers in some text, but not those in names such as PC1, nor in "n − 1"."""
    text = text.replace("n − 1", "").replace("−", "-")
    return np.array(re.findall(r"(?<![\w.])-?\d+(?:\.\d+)?", text), dtype=float)


class Printed:
    """What a learner sees of a question."""

    def __init__(self, question):
        self.names = question.steps
        self.tasks = [part.task for part in question.parts]
        self.options = [part.options for part in question.parts]
        self.text = " ".join(x for x in question.given if isinstance(x, str))
        self.numbers = read(self.text)
        for block in question.given:
            if isinstance(block, TextTable):
                (_, *self.columns), *rows = block.rows
                self.rows, self.cells = [row[0] for row in rows], [row[1:] for row in rows]
            if isinstance(block, Figure | Printout):
                self.shown = block.description if isinstance(block, Figure) else block.text

    @property
    def table(self):
        return np.array([read(" ".join(row)) for row in self.cells])

    @property
    def m(self):
        """How many variables the opening sentence lists."""
        return len(re.split(", | and ", re.search(r": (.*?)\.", self.text)[1]))

    def component(self, part):
        return int(re.search(r"(?:PC|component )(\d)", self.tasks[part])[1]) - 1

    def kept(self, text):
        """How many components some text says are kept."""
        return int(re.search(r"first (\d )?component", text)[1] or 1)

    def variable(self, part):
        return next(i for i, x in enumerate(self.rows) if re.search(rf"\b{x}\b", self.tasks[part]))

    def every(self, part, is_true):
        return [letter for letter, text in self.options[part].items() if is_true(text)]

    def only(self, part, is_true):
        (letter,) = self.every(part, is_true)
        return letter

    def best(self, part, merit, margin):
        """The option with the most merit, which must lead by the margin."""
        (second, _), (first, letter) = sorted((merit(x), a) for a, x in self.options[part].items())[
            -2:
        ]
        assert first - second >= margin
        return letter


def clearly(amount, limit, margin):
    """Is the amount under the limit? It must not be a near thing."""
    assert abs(amount - limit) >= margin
    return amount < limit


def is_zero(x):
    return not clearly(0.02, abs(x).max(), 0.0199)


def pca(C):
    values, E = eigh(C)
    return values[::-1], E[:, ::-1]


def named_points(text):
    return {name: read(spot) for name, spot in re.findall(r"(\w+) (\(.*?\))", text)}


def possible_matrix(q):
    def is_possible(text):
        C = read(text).reshape(2, 2)
        return (C == C.T).all() and clearly(0, eigvalsh(C)[0], 0.1)

    return [q.every(0, is_possible)]


def to_correlation(q):
    scale = np.diag(q.table.diagonal() ** -0.5)
    R = scale @ q.table @ scale
    assert eigvalsh(R)[0] > 0

    def r(pair):
        return R[tuple(map(q.rows.index, pair.split(" and ")))]

    pairs = q.tasks[0].partition(": ")[2].strip(".").split("; ")
    sizes = {pair: abs(q.table[tuple(map(q.rows.index, pair.split(" and ")))]) for pair in pairs}
    assert max(pairs, key=sizes.get) != max(pairs, key=lambda pair: abs(r(pair)))
    return [list(map(r, pairs)), q.best(1, lambda pair: abs(r(pair)), 0.09)]


def change_of_unit(q):
    scale = np.diag([q.numbers[0] ** (1 if "multiplied" in q.text else -1), 1])
    return [scale @ q.table @ scale]


def unit_and_pc1(q):
    matrices = [q.table, *change_of_unit(q)]
    if "correlation" in q.tasks[0]:
        matrices = [C / np.sqrt(np.outer(C.diagonal(), C.diagonal())) for C in matrices]
    old, new = (abs(pca(C)[1][:, 0]) for C in matrices)
    words = "same" if np.allclose(old, new) else f"of the {q.rows[np.argmax(new - old)]}"
    return [q.only(0, lambda text: words in text)]


def choice_of_scaling(q):
    s = q.table[1]
    weights = dict(zip(q.columns, abs(pca((0.1 * np.eye(len(s)) + 0.9) * np.outer(s, s))[1][:, 0])))
    return [q.best(0, weights.get, 0.4), [np.sum(s**2), len(s)]]


def weighted_sum(q):
    a, root = q.numbers, np.linalg.cholesky(q.table)
    return [norm(a @ root) ** 2, norm(a / norm(a) @ root) ** 2]


def nearest_to_pc1(q, points):
    e = pca(np.cov(points.T))[1][:, 0]
    return q.best(0, lambda x: np.degrees(np.arcsin(min(1, abs(read(x) @ e) / norm(read(x))))), 30)


def scatter_plot(q):
    letter = nearest_to_pc1(q, read(q.shown).reshape(-1, 2))
    a, b = read(q.options[0][letter])
    return [letter, [b, -a]]


def possible_pc2(q):
    def is_possible(text):
        *entries, divisor = read(text if "/" in text else f"{text} / 1")
        v = np.array(entries) / (np.sqrt(divisor) if "√" in text else divisor)
        return is_zero(np.array([v @ q.numbers[:3], v @ v - 1]))

    return [q.every(0, is_possible)]


def given_eigenvector(q):
    (values, E), v, known = pca(q.table), q.numbers[:3], q.numbers[3]
    (own,) = values[np.isclose(abs(v @ E), norm(v))]
    (third,) = values[~np.isclose(values, own) & ~np.isclose(values, known)]
    return [own, third]


def tied_eigenvalues(q):
    values, E = pca(q.table)
    assert np.isclose(abs(E[:, 0] @ q.numbers), norm(q.numbers))
    return [values, q.every(1, lambda x: is_zero(q.table @ read(x) - values[2] * read(x)))]


def equal_correlations(q):
    def at(rho):
        return pca(np.where(np.eye(q.m), 1, rho))

    values, E = at(read(q.tasks[0])[0])
    shares = [100 * at(rho)[0][0] / q.m for rho in (0, 1)]  # a straight line between them
    return [values[[0, -1]], E[:, 0], np.interp(read(q.tasks[2])[0], shares, [0, 1])]


def correlated_pair(q):
    variance, rho = q.numbers
    values, E = pca(
        variance * np.array([[rho if x == "ρ" else int(x) for x in r] for r in q.cells])
    )
    return [values, E[:, 0]]


def uncentered(q):
    U, sigma, Vt = np.linalg.svd(q.table)
    return [Vt.T * sigma**2 @ Vt, sigma**2, Vt[0], sigma[0] * U[:, 0]]


def first_share(q, part, values, total):
    return 100 * values[: int(read(q.tasks[part])[0])].sum() / total


def fewest(q, part, values):
    running = 100 * values.cumsum() / values.sum()
    return 1 + sum(clearly(x, read(q.tasks[part])[0], 0.99) for x in running)


def above_one(values):
    return sum(clearly(1, x, 0.04) for x in values)


def shares(q):
    values = -np.sort(-q.numbers)
    assert len(values) == q.m
    own = 100 * values[q.component(0)] / values.sum()
    return [own, first_share(q, 1, values, values.sum()), fewest(q, 2, values)]


def kaiser_rule(q):
    missing = q.m - q.table.sum()
    values = -np.sort(-np.append(q.table, missing))
    assert values[int(re.search(r"PC(\d)", q.text)[1]) - 1] == missing
    return [missing, above_one(values), first_share(q, 2, values, q.m)]


def singular_values(q):
    values = q.numbers[1:] ** 2 / (q.numbers[0] - 1)
    return [values, 100 * values[q.component(1)] / values.sum(), fewest(q, 2, values)]


def scree_plot(q):
    values, (m, total, _) = read(q.shown), q.numbers
    assert len(values) == m and np.isclose(values.sum(), total)
    second, sharpest = np.sort(bends := np.diff(values, 2))[-2:]
    assert sharpest > 2 * second
    return [np.argmax(bends) + 1, 100 * values[q.component(1)] / total]


def r_printout(q):
    values = read(q.shown) ** 2
    return [values[q.component(0)], first_share(q, 1, values, q.m), above_one(values)]


def sklearn_printout(q):
    values, ratios = read(q.shown)[1:].reshape(2, 3)
    return [100 - 100 * ratios.sum(), values[2] / ratios[2]]


def new_row(q):
    mean, *axes = q.table
    scores = np.linalg.solve(np.transpose(axes), q.numbers - mean)
    return [scores, q.numbers - scores[1] * axes[1]]


def standardized_row(q):
    mean, s, e = q.table
    z = (q.numbers - mean) / s
    return [z @ e, np.outer(e, e) @ z * s + mean]


def error_from_eigenvalues(q):
    n, values, k = q.numbers[0], q.numbers[1 : q.m + 1], q.kept(q.text)
    noise = np.random.default_rng(0).normal(size=(int(n), q.m))
    Z = np.linalg.qr(noise - noise.mean(axis=0))[0] * np.sqrt((n - 1) * values)
    assert np.allclose(pca(np.cov(Z.T))[0], values)
    error = norm(Z[:, k:]) ** 2
    return [100 * error / norm(Z) ** 2, error]


def error_from_scores(q):
    T, row, k = q.table, int(read(q.tasks[1])[0]) - 1, q.kept(q.tasks[2])
    values = pca(np.cov(T.T))[0]
    assert np.allclose(T.T @ T / 4, np.diag(values))  # so they really are scores
    return [values[q.component(0)], norm(T[row]) ** 2 - T[row, 0] ** 2, 4 * values[k:].sum()]


def loadings(q):
    values, weights = q.numbers, q.table[q.variable(0)]
    assert np.allclose(q.table.T @ q.table, np.eye(2), atol=0.02)
    return [weights * values / np.sqrt(values), weights**2 @ values]


def unscaled_loading(q):
    C, i, e = q.table * q.numbers @ q.table.T, q.variable(0), q.table[:, 0]
    return [C[i, i], (C @ e)[i] / np.sqrt(C[i, i] * (e @ C @ e))]


def component_matrix(q):
    L, i, j = q.table, q.variable(0), q.component(1)
    assert (L @ L.T).diagonal().max() < 1
    return [(L @ L.T)[i, i], (L.T @ L)[j, j], 100 * (L.T @ L)[j, j] / q.m]


def name_the_component(q):
    first, members = re.search(r"in (\w+) \((.*?)\)", q.text).groups()
    is_first = np.isin(q.rows, members.split(", "))

    def score(profile):
        words = re.findall("high|average|low", profile.lower())
        levels = [["low", "average", "high"].index(x) - 1 for x in words]
        return np.where(is_first, *levels) @ q.table[:, q.component(0)]

    def fit(name):
        levels = (1, 0) if first in name else (0, 1)
        levels = (1, 1) if "general" in name else (1, -1) if "contrast" in name else levels
        ideal = np.where(is_first, *levels)
        return abs(ideal @ q.table[:, q.component(1)]) / norm(ideal)

    return [q.best(0, score, 0.9), q.best(1, fit, 0.15)]


def biplot(q):
    spots = named_points(q.shown)
    target, variable = (spots[task.strip("?").split()[-1]] for task in q.tasks)
    wanted = 0 if "uncorrelated" in q.tasks[0] else 1 if "positively" in q.tasks[0] else -1
    return [
        q.best(0, lambda x: -abs(spots[x] @ target / norm(spots[x]) / norm(target) - wanted), 0.7),
        q.best(1, lambda x: spots[x[-1]] @ variable / norm(variable), 0.6),
    ]


def odd_row(q):
    spots = named_points(q.shown)
    C = np.cov(np.transpose([*spots.values()]))
    assert np.allclose(C.diagonal(), q.numbers, rtol=0.06)
    return [q.best(0, lambda x: np.sqrt(spots[x[-1]] @ inv(C) @ spots[x[-1]]), 0.4)]


def two_classes(q):
    first, second = (read(x).reshape(-1, 2) for x in q.shown.split("Class")[1:])
    points = np.vstack([first, second])
    a, b = (x @ pca(np.cov(points.T))[1] for x in (first, second))
    gaps = np.maximum(a.min(axis=0) - b.max(axis=0), b.min(axis=0) - a.max(axis=0))
    apart = [f"PC{j + 1}" for j, gap in enumerate(gaps) if clearly(0, gap, 0.8)] or ["neither"]
    return [nearest_to_pc1(q, points), q.only(1, lambda x: x.split()[1].strip(",") in apart)]


def first_wrong_step(q):
    Z = q.table - q.table.mean(axis=0)
    values, E = pca(np.cov(Z.T))
    shown = [
        read(text.rpartition(" is" if " is" in text else " are")[2])
        for text in q.options[0].values()
    ]
    e = E[:, 0] * np.sign(E[:, 0] @ shown[4])
    right = [q.table.mean(axis=0), Z, np.cov(Z.T), values, e, Z[0] @ e]
    for letter, given, truth in zip(q.options[0], shown, right):
        error = abs(given - np.ravel(truth)).max()
        if error > 0.0051:
            assert error > 0.2
            return [letter]
    return [q.only(0, lambda text: "None" in text)]
