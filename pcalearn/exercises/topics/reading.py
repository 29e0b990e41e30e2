"""Questions on what a result means: loadings, printouts and plots."""

import numpy as np

from pcalearn.chapters import Chapter, Section
from pcalearn.exercises.kinds import Remark
from pcalearn.exercises.questions import figures
from pcalearn.exercises.questions.dice import Dice
from pcalearn.exercises.questions.material import (
    axes_in_a_plane,
    eigenpairs_of_correlations,
    round_cloud,
    study,
    two_components,
)
from pcalearn.exercises.questions.parts import (
    ROUNDING,
    Part,
    choice,
    mixed,
    numbers,
    percentage,
    rounding_error,
)
from pcalearn.exercises.questions.question import Dealt, Topic
from pcalearn.exercises.questions.writing import num, products, squares, table_of, vector
from pcalearn.exercises.topics.components import pc1_by_eye, slanted
from pcalearn.inputs import Array
from pcalearn.model.names import component_names
from pcalearn.stages.eigenpairs import eigenpairs
from pcalearn.tutor import sections as at

topic = Topic("Reading the result")
SPSS = Section(Chapter.rotation, "Reading an SPSS-style printout")
NAMING = Section(Chapter.reading_the_result, "Naming a component")
BIPLOT = Section(Chapter.reading_the_result, "The biplot")
SMALL_SIGNAL = Section(Chapter.when_pca_misleads, "The signal may be in a small component")
ODD = Section(Chapter.odd_rows_and_empty_cells, "Two ways to be odd")
LOADING = (
    "The correlation of a standardized variable with a component is its loading: its weight "
    "times the square root of the eigenvalue."
)
COMMUNALITY = "A variable's communality is the sum of its squared loadings."
# A row, what is measured, and two families of variables.
FAMILIES = [
    (
        "student",
        "marks",
        {"sciences": "physics chemistry biology", "languages": "French Latin Greek"},
    ),
    ("athlete", "points", {"running": "sprint hurdles mile", "throwing": "shot discus javelin"}),
    ("shop", "sales", {"fruit": "apples pears plums", "dairy": "milk butter cheese"}),
    ("listener", "ratings", {"strings": "violin cello harp", "brass": "trumpet horn tuba"}),
]


@topic.kind("From eigenpairs, find a variable's loadings and communality.", at.LOADINGS)
def loadings(dice: Dice) -> Dealt:
    data, i = study(dice, 4), dice.whole(0, 3)
    values, E = (x.round(2) for x in two_components(dice, 4))
    name, row = data.variables[i], E[i] * np.sqrt(values)
    return [
        f"{data.opening} The two largest eigenvalues of the correlation matrix are "
        f"{num(values[0])} and {num(values[1])}.",
        table_of("Their unit eigenvectors", data.variables, component_names(2), E),
    ], [
        numbers(
            "correlations",
            f"Find the correlations of {name} with PC1 and with PC2.",
            row,
            LOADING,
            f"{LOADING} Here they are {num(E[i, 0])} × √{num(values[0])} and "
            f"{num(E[i, 1])} × √{num(values[1])}.",
            {
                f"Those are the weights. {LOADING}": E[i],
                f"You multiplied by the eigenvalues themselves. {LOADING}": E[i] * values,
            },
            marks=2,
            labels=component_names(2),
            slack=ROUNDING * abs(E[i]),  # the square roots are rounded
        ),
        numbers(
            "communality",
            f"Find the communality of {name}: the share of its variance, between 0 and 1, "
            "that the two components explain.",
            row @ row,
            f"{COMMUNALITY} Those are its correlations with the two components.",
            f"{COMMUNALITY} Here {squares(row)} = {num(row @ row)}.",
            {f"You squared the weights. {COMMUNALITY} {LOADING}": E[i] @ E[i]},
            slack=4 * ROUNDING,  # two loadings are rounded, and then their squares
            formulas=["correlations[0]^2 + correlations[1]^2"],
        ),
    ]


@topic.kind(
    "Find a variable's correlation with PC1, when the PCA is not standardized.", at.LOADINGS
)
def unscaled_loading(dice: Dice) -> Dealt:
    data, E, i = study(dice, 2), axes_in_a_plane(dice), dice.whole(0, 1)
    values = np.array([dice.whole(5, 12) ** 2, dice.whole(2, 20)], dtype=float)
    name, variance, loading = data.variables[i], E[i] ** 2 @ values, E[i, 0] * np.sqrt(values[0])
    of_variance = (
        "A variable's variance is a sum over the components: its squared weight in each, times "
        "that component's eigenvalue."
    )
    of_correlation = (
        "The correlation is the weight times the square root of the eigenvalue, divided by the "
        "variable's standard deviation."
    )
    return [
        f"{data.opening} The covariance matrix has the eigenvalues {num(values[0])} and "
        f"{num(values[1])}.",
        table_of("Their unit eigenvectors", data.variables, component_names(2), E),
    ], [
        numbers(
            "variance",
            f"Find the variance of {name}.",
            variance,
            of_variance,
            f"{of_variance} Here that is {products(E[i] ** 2, values)}.",
            {f"The weights were not squared. {of_variance}": E[i] @ values},
        ),
        numbers(
            "correlation",
            f"Find the correlation of {name} with PC1.",
            loading / np.sqrt(variance),
            of_correlation,
            f"{of_correlation} Here that is {num(E[i, 0])} × √{num(values[0])} / √{num(variance)}.",
            {
                f"That is the loading, which still has a unit. {of_correlation}": loading,
                f"You divided by the variance. {of_correlation}": loading / variance,
            },
            marks=2,
            slack=ROUNDING / np.sqrt(variance),  # the standard deviation is rounded
            formulas=[f"{loading} / √variance[0]"],
        ),
    ]


@topic.kind("Read a component matrix as SPSS prints it.", SPSS)
def component_matrix(dice: Dice) -> Dealt:
    data, i, j = study(dice, 5), dice.whole(0, 4), dice.whole(0, 1)
    values, E = two_components(dice, 5)
    L = (E * np.sqrt(values)).round(2)
    value, errors = L[:, j] @ L[:, j], rounding_error(L**2)
    along_a_row = f"The entries of a component matrix are loadings. {COMMUNALITY}"
    down_a_column = "A component's eigenvalue is the sum of the squared loadings in its column."
    of_all = "Each standardized variable has variance 1, so divide the eigenvalue by their number."
    of_two = Remark(f"That is its share of the two components only. {of_all}", "share_of_kept")
    return [
        f"{data.opening} SPSS analyzes the correlation matrix, with no rotation.",
        table_of("Component Matrix", data.variables, ["1", "2"], L),
        "Extraction Method: Principal Component Analysis. 2 components extracted.",
    ], [
        numbers(
            "communality",
            f"Find the communality of {data.variables[i]}.",
            L[i] @ L[i],
            along_a_row,
            f"{along_a_row} Here {squares(L[i])} = {num(L[i] @ L[i])}.",
            {f"You added the loadings without squaring them. {COMMUNALITY}": L[i].sum()},
            slack=errors[i].sum(),
        ),
        numbers(
            "eigenvalue",
            f"Find the eigenvalue of component {j + 1}.",
            value,
            down_a_column,
            f"{down_a_column} Here {squares(L[:, j])} = {num(value)}.",
            {f"You added the loadings without squaring them. {down_a_column}": L[:, j].sum()},
            slack=errors[:, j].sum(),
        ),
        percentage(
            "share",
            "What percentage of the total variance does that component explain?",
            value / 5,
            of_all,
            f"{of_all} Here {num(value)} / 5 = {num(100 * value / 5, 2)}%.",
            {of_two: float(value / np.sum(L**2))},
            slack=errors[:, j].sum() / 5,
            formulas=["eigenvalue[0] / 5"],
        ),
    ]


def who_scores_high(dice: Dice, task: str, families: list[str], signs: Array) -> Part:
    """Return a choice of profiles. `signs` has each family's sign, or 0 for small weights."""
    levels = {1: "high", 0: "average", -1: "low"}

    def profile(a: int, b: int) -> str:
        return f"{levels[a].capitalize()} in {families[0]}, and {levels[b]} in {families[1]}."

    lower = [profile(a, b) for a in levels for b in levels if signs @ [a, b] < signs @ signs]
    rule = (
        "A score is raised by high values of the variables with positive weights, and by low "
        "values of those with negative weights."
    )
    options = dict.fromkeys(dice.some(lower, 3), f"Look at the signs of the large weights. {rule}")
    winner = profile(*signs)
    words = {1: "positive", 0: "near zero", -1: "negative"}
    options[winner] = (
        f"The weights are {words[signs[0]]} for {families[0]} and {words[signs[1]]} for "
        f"{families[1]}. {rule}"
    )
    return choice("high", task, winner, mixed(dice, options))


@topic.kind("From the weights, name a component and say who scores high on it.", NAMING)
def name_the_component(dice: Dice) -> Dealt:
    row, measure, families = dice.pick(FAMILIES)
    (first, second), variables = families, " ".join(families.values()).split()
    listed_in = [members.replace(" ", ", ") for members in families.values()]
    # For each name: the signs of the two families' weights, and what to look for.
    names = {
        f"The general level of the {measure}.": ([1, 1], "the weights all have one sign"),
        f"The contrast of {first} with {second}.": ([1, -1], "the two groups differ in sign"),
        f"The {measure} in {first} alone.": ([1, 0], f"the weights of {second} are near zero"),
        f"The {measure} in {second} alone.": ([0, 1], f"the weights of {first} are near zero"),
    }
    pair = dice.shuffled(dice.pick([list(names)[:2], list(names)[2:]]))  # those are orthogonal
    pattern = np.repeat(np.transpose([names[name][0] for name in pair]), 3, axis=0)
    factors = pattern * [0.78, 0.5] + dice.wholes(-4, 4, 6, 2) / 100
    E = eigenpairs_of_correlations(dice, factors)[1][:, :2].round(2)
    (high, named), order = dice.shuffled([0, 1]), dice.shuffled(range(6))
    signs = (np.sign(E) * abs(pattern))[[0, 3], high]
    reasons = {
        name: f"That name fits a component in which {sign}." for name, (_, sign) in names.items()
    }
    return [
        f"A table has the {measure} of each {row} in {first} ({listed_in[0]}) and in {second} "
        f"({listed_in[1]}). A PCA is done on the standardized variables.",
        table_of("Unit eigenvectors", [variables[j] for j in order], component_names(2), E[order]),
    ], [
        who_scores_high(dice, f"Which {row} scores highest on PC{high + 1}?", [*families], signs),
        choice("name", f"What does PC{named + 1} measure?", pair[named], mixed(dice, reasons)),
    ]


def lead_of_largest(values: Array) -> float:
    """Return how far the largest value is ahead of the next."""
    return np.diff(np.sort(values))[-1]


@topic.kind("Read a correlation and a row from a biplot.", BIPLOT)
def biplot(dice: Dice) -> Dealt:
    data, rows = study(dice, 4), list("ABCDEF")
    angles = np.radians(dice.sign() * np.array([0, dice.whole(18, 26), -90, dice.whole(160, 172)]))
    L = 0.98 * np.column_stack([np.cos(angles), np.sin(angles)])
    L = L @ eigenpairs(L.T @ L)[1] * [dice.sign(), dice.sign()]  # onto the principal axes
    j = dice.whole(0, 3)
    while True:  # until the eye can tell the first from the second, and no point is on an arrow
        points = round_cloud(dice, 6).round(1)
        projections, aside = points @ L[j], abs(points @ (L[:, ::-1] * [1, -1]).T)
        if lead_of_largest(projections) > 0.7 and aside[points @ L.T > -0.1].min() > 0.2:
            break
    target, *others = data.variables
    angle_says = {
        "strongly and positively correlated": "points nearly the same way as",
        "nearly uncorrelated": "is at right angles to",
        "strongly and negatively correlated": "points nearly the opposite way to",
    }
    relation, partner = dice.pick(zip(angle_says, others))
    arrows = {
        x: f"Its arrow {how} that of {target}, so the two are {says}."
        for x, (says, how) in zip(others, angle_says.items())
    }
    options = [f"{data.row} {row}" for row in rows]
    highest = options[np.argmax(projections)]
    reasons = dict.fromkeys(
        options,
        f"Project each point, at right angles, onto the line of the arrow for {data.variables[j]}. "
        "The highest is the one that lands farthest in the arrow's direction.",
    )
    reasons[highest] = f"Its projection lies farthest along the arrow for {data.variables[j]}."
    order = dice.shuffled(range(4))
    variables = [data.variables[i] for i in order]
    return [
        f"{data._replace(variables=variables).opening} They are standardized, and the first two "
        "components explain 96% of the variance.",
        figures.biplot(points, rows, L[order], variables),
    ], [
        choice(
            "variable", f"Which variable is {relation} with {target}?", partner, mixed(dice, arrows)
        ),
        choice(
            "row", f"Which {data.row} appears highest in {data.variables[j]}?", highest, reasons
        ),
    ]


@topic.kind("Find the odd row in a score plot.", ODD)
def odd_row(dice: Dice) -> Dealt:
    data, rows, deviations = study(dice, 2), list("ABCDEFGH"), np.array([dice.whole(4, 6), 1])
    deciding = dice.whole(0, 1)  # the other component's most extreme row is not the answer
    while True:
        T = (round_cloud(dice, 8) * deviations).round(1)
        distances = np.linalg.norm(T / deviations, axis=1)
        odd, farthest = np.argmax(distances), np.argmax(np.linalg.norm(T, axis=1))
        gaps = np.linalg.norm(T[:, None] - T, axis=2)[np.triu_indices(8, 1)]
        is_clear = (
            lead_of_largest(distances) > 0.5 and gaps.min() > 0.65
        )  # and no two names overlap
        if is_clear and odd != np.argmax(abs(T[:, 1 - deciding])):
            break
    options = [f"{data.row} {row}" for row in rows]
    rule = (
        "Divide each score by its component's standard deviation, which is the square root of the "
        "eigenvalue. Then compare the distances from the center."
    )
    reasons = dict.fromkeys(options, rule)
    reasons[options[farthest]] = f"That is the farthest out, but PC1 varies more than PC2. {rule}"
    reasons[options[odd]] = (
        f"In standard deviations, its scores are {vector(T[odd] / deviations, 1)}. That is "
        f"{num(distances[odd], 1)} from the center, and no other is beyond "
        f"{num(np.sort(distances)[-2], 1)}."
    )
    task = (
        f"Which {data.row} is the most unusual, when each score is measured in standard deviations "
        "of its component (the Mahalanobis distance)?"
    )
    return [
        f"{data.opening} The covariance matrix has the eigenvalues {deviations[0] ** 2} and 1.",
        figures.score_plot(T, rows),
    ], [choice("odd", task, options[odd], reasons, marks=2)]


@topic.kind("Say whether two classes stay apart on PC1.", SMALL_SIGNAL)
def two_classes(dice: Dice) -> Dealt:
    data, axes = study(dice, 2), slanted(dice)
    # For each outcome: the spread within a class, and how far its mean is from the center.
    layouts = {
        "On PC1, but not on PC2.": ([0.8, 1], [4, 0], "PC1 runs from one class to the other."),
        "On PC2, but not on PC1.": ([4.5, 0.2], [0, 1.2], "Only PC2 crosses the gap between them."),
        "On neither of the two.": ([4.5, 1.2], [0, 0], "The classes overlap along both axes."),
    }
    outcome, (spread, shift, why) = dice.pick(layouts.items())
    T = np.vstack([round_cloud(dice, 8) * spread + side * np.array(shift) for side in (1, -1)])
    points = (T @ (axes / np.linalg.norm(axes, axis=0)).T).round(1)
    reasons = dict.fromkeys(
        layouts,
        "PCA ignores the classes, so PC1 is the long axis of the whole cloud. Project the points "
        "on it, and then on PC2, and see whether the classes overlap.",
    )
    reasons[outcome] = why
    task = (
        "The points are projected on one component at a time. On which do the classes stay apart?"
    )
    return [
        f"{data.opening} The plot shows them centered. Each {data.row} is in class A or B.",
        figures.scatter(points, data.variables, [*"A" * 8, *"B" * 8]),
    ], [pc1_by_eye(dice, axes), choice("apart", task, outcome, mixed(dice, reasons))]
