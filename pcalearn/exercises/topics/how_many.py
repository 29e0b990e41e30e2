"""Questions on shares of the variance, and on the choice of k."""

from collections.abc import Sequence

import numpy as np

from pcalearn.chapters import Chapter, Section
from pcalearn.exercises.kinds import Remark
from pcalearn.exercises.questions import figures
from pcalearn.exercises.questions.dice import Dice
from pcalearn.exercises.questions.material import falling, study
from pcalearn.exercises.questions.parts import Part, numbers, percentage, rounding_error
from pcalearn.exercises.questions.question import Dealt, Topic
from pcalearn.exercises.questions.writing import Printout, added, listed, num, table_of
from pcalearn.inputs import Array
from pcalearn.model.display import as_lines
from pcalearn.model.names import component_names
from pcalearn.stages.selection import choose_k, explained_variance, kaiser
from pcalearn.tutor import sections as at

topic = Topic("How many components")
KAISER = Section(Chapter.how_many_components, "Kaiser's rule: beat the average")
ELBOW = Section(Chapter.how_many_components, "Look for the elbow")
OTHER_PROGRAMS = Section(Chapter.iris_from_scratch, "The same as other programs")
NOT_SQUARED = Remark(
    "A share is found from the eigenvalues, which are variances. Standard deviations and singular "
    "values have to be squared first.",
    "sd_for_variance",
)
CLEAR = 1  # a target is so many percentage points from every cumulative share, at the least


def slack_of_a_share(values: Array) -> float:
    """Return how far a share can move if the eigenvalues are rounded before they are used."""
    return rounding_error(values).sum() / values.sum()


def share(values: Array, j: int, formulas: Sequence[str] = ()) -> Part:
    """Return a part that asks for the share of component j, counted from 1."""
    total, shares = values.sum(), explained_variance(values)
    cumulative = {f"That is the cumulative share. Take PC{j} alone.": shares[:j].sum()}
    return percentage(
        "share",
        f"What percentage of the total variance does PC{j} explain?",
        shares[j - 1],
        f"Put the eigenvalues in order, largest first. Divide that of PC{j} by their sum.",
        f"The total variance is {num(total)}, and {num(values[j - 1])} / {num(total)} = "
        f"{num(100 * shares[j - 1], 2)}%.",
        {NOT_SQUARED: explained_variance(values**0.5)[j - 1], **(cumulative if j > 1 else {})},
        slack_of_a_share(values),
        formulas,
    )


def cumulative_share(values: Array, k: int, found: int | None = None) -> Part:
    """Return a part that asks for the share of the first k components together.

    `found` is the index of the eigenvalue that the learner found in an earlier part, if any.
    """
    total = values.sum().round(1)  # a printout's rounded eigenvalues may miss their sum a little
    shares = values[:k] / total
    terms = ["eigenvalue[0]" if i == found else str(x) for i, x in enumerate(values[:k])]
    return percentage(
        "cumulative",
        f"What percentage of the total variance do the first {k} components explain together?",
        shares,
        f"Add the {k} largest eigenvalues, and divide by the sum of them all.",
        f"Divide their eigenvalues by the total: ({added(values[:k])}) / {num(total)} = "
        f"{num(100 * shares.sum(), 2)}%.",
        {
            f"That is the share of PC{k} alone. Add the shares before it.": shares[-1],
            "That is the share that they leave out.": 1 - shares.sum(),
            NOT_SQUARED: explained_variance(values**0.5)[:k].sum(),
        },
        slack_of_a_share(values) + abs(values.sum() / total - 1),
        [f"({' + '.join(terms)}) / {total}"] if "eigenvalue[0]" in terms else [],
    )


def k_for_a_target(dice: Dice, values: Array) -> Part:
    """Return a part that asks for k, with a target that rounded shares lead to as well."""
    shares = explained_variance(values)
    cumulative = (100 * shares.cumsum()).round(9)
    margins = np.maximum(CLEAR, 100 * rounding_error(shares).cumsum() + 0.001)
    target = dice.pick(x for x in range(60, 100, 5) if np.all(abs(cumulative - x) >= margins))
    k = choose_k(values, target / 100)
    return numbers(
        "k",
        f"What is the smallest number of components that explains at least {target}%?",
        k,
        "Add the shares, largest first, until they reach the target.",
        f"In percent, the cumulative shares are {listed(cumulative, 2)}. "
        f"They first reach {target} at k = {k}.",
        {
            f"With k = {k - 1}, the cumulative share is still short of {target}%.": k - 1,
            f"The cumulative share reaches {target}% with fewer components than that.": k + 1,
        },
    )


def k_by_kaiser(values: Array) -> Part:
    """Return a part that asks what Kaiser's rule keeps of a correlation matrix's eigenvalues."""
    k = kaiser(values)
    return numbers(
        "k",
        "How many components does Kaiser's rule keep?",
        k,
        "Count the eigenvalues above their mean, which is 1 for standardized variables.",
        f"It keeps the components whose eigenvalues are above 1: {listed(values[:k])}.",
    )


@topic.kind("From eigenvalues, find shares of the variance, and k for a target.", at.SHARES)
def shares(dice: Dice) -> Dealt:
    m, total = dice.whole(4, 6), dice.pick([40, 50, 80, 100, 200])
    values, data = falling(dice, m, total), study(dice, m)
    return [
        f"{data.opening} In no special order, the eigenvalues of the covariance matrix are "
        f"{listed(dice.shuffled(values))}."
    ], [
        share(values, dice.whole(1, 3)),
        cumulative_share(values, dice.whole(2, 3)),
        k_for_a_target(dice, values),
    ]


@topic.kind("Find a missing eigenvalue of a correlation matrix, and use Kaiser's rule.", KAISER)
def kaiser_rule(dice: Dice) -> Dealt:
    m = dice.whole(5, 6)
    while 1 in (values := falling(dice, m, 20 * m) / 20):  # books differ on exactly 1
        pass
    lost = dice.whole(0, 2)
    others = np.delete(values, lost)
    names = [name for j, name in enumerate(component_names(m)) if j != lost]
    return [
        f"{study(dice, m).opening} A PCA is done on the correlation matrix. "
        f"The eigenvalue of PC{lost + 1} is missing from the notes.",
        table_of("The other eigenvalues", ["eigenvalue"], names, [others]),
    ], [
        numbers(
            "eigenvalue",
            "Find the missing eigenvalue.",
            values[lost],
            "The eigenvalues add up to the trace, and the diagonal here is all ones.",
            f"The {m} standardized variables have a total variance of {m}, and "
            f"{m} − ({added(others)}) = {num(values[lost])}.",
        ),
        k_by_kaiser(values),
        cumulative_share(values, 2, found=lost),
    ]


@topic.kind("From singular values, find the eigenvalues, a share and k.", at.SVD)
def singular_values(dice: Dice) -> Dealt:
    m, n, j = dice.whole(3, 4), dice.pick([5, 6, 9, 11, 21, 26]), dice.whole(1, 2)
    sigma = np.array(sorted(dice.some(range(2, 31, 2), m), reverse=True), dtype=float)
    values = sigma**2 / (n - 1)
    rule = "Each eigenvalue is the square of a singular value, divided by n − 1."
    total = " + ".join(f"eigenvalues[{i}]" for i in range(m))
    not_squared = Remark(f"You did not square. {rule}", "singular_values_not_squared")
    return [
        f"{study(dice, m).opening} The centered data matrix has {n} rows, "
        f"and its singular values are {listed(sigma)}."
    ], [
        numbers(
            "eigenvalues",
            "Find the eigenvalues of the covariance matrix, largest first. Divide by n − 1.",
            values,
            rule,
            f"{rule} The squares are {listed(sigma**2)}, and n − 1 = {n - 1}.",
            {
                Remark(f"You squared, but did not divide. {rule}", "no_divisor"): sigma**2,
                Remark(f"You divided by n. {rule}", "divisor_n"): sigma**2 / n,
                not_squared: sigma / (n - 1),
                f"Those are the singular values themselves. {rule}": sigma,
            },
            marks=2,
            labels=component_names(m),
        ),
        share(values, j, [f"eigenvalues[{j - 1}] / ({total})"]),
        k_for_a_target(dice, values),
    ]


@topic.kind("Read the elbow and a share from a scree plot.", ELBOW)
def scree_plot(dice: Dice) -> Dealt:
    k, flat = dice.whole(1, 4), dice.whole(4, 6)
    # The steep part ends far above the tail, so that there is one elbow.
    steep = dice.whole(2, 4) + np.cumsum(dice.wholes(2, 3, k))[::-1]
    tail = np.sort(dice.some(range(1, 9), flat))[::-1] / 10
    values = np.concatenate([steep, tail])
    return [
        f"This is the scree plot of a survey with {k + flat} questions. The total variance is "
        f"{num(values.sum())}, and the eigenvalues above 1 are whole numbers.",
        figures.scree(values),
    ], [
        numbers(
            "k",
            "The elbow is the first point of the flat tail. How many components come before it?",
            k,
            "Find the first point of the flat tail, and count the points to its left.",
            f"The tail is flat from component {k + 1} on, which leaves {k} before it.",
            {"That counts the elbow itself, which is the first point of the tail.": k + 1},
        ),
        share(values, dice.whole(1, k)),
    ]


@topic.kind("Read the summary that R's prcomp prints.", OTHER_PROGRAMS)
def r_printout(dice: Dice) -> Dealt:
    m, j, k = dice.whole(4, 5), dice.whole(1, 2), dice.whole(1, 3)
    while True:  # until Kaiser's rule keeps k, with no eigenvalue near its bar
        exact = falling(dice, m, 100 * m) / 100
        if kaiser(exact) == k and abs(exact - 1).min() > 0.049:
            break
    deviations = np.sqrt(exact).round(3)
    values = deviations**2
    rows = [["", *component_names(m)], ["Standard deviation", *(f"{x:.3f}" for x in deviations)]]
    lines = ["> summary(prcomp(x, scale. = TRUE))", "Importance of components:", *as_lines(rows)]
    rule = "R prints each component's standard deviation, and the eigenvalue is its square."
    return [
        f"{study(dice, m).opening} They are standardized and analyzed in R, whose summary "
        "begins as follows.",
        Printout("\n".join(lines)),
    ], [
        numbers(
            "eigenvalue",
            f"What is the eigenvalue of PC{j}?",
            values[j - 1],
            rule,
            f"{rule} Here {num(deviations[j - 1])}² = {num(values[j - 1])}.",
            {Remark(rule, "sd_for_variance"): deviations[j - 1]},
        ),
        cumulative_share(values, dice.whole(2, 3), found=j - 1),
        k_by_kaiser(values),
    ]


def as_numpy_prints(values: Array) -> str:
    """Return an array's text, whatever print options the reader has set."""
    numerals = (np.format_float_positional(x) for x in values.round(3))
    return f"array([{', '.join(numerals)}])"


@topic.kind("Read the attributes of a PCA in scikit-learn.", OTHER_PROGRAMS)
def sklearn_printout(dice: Dice) -> Dealt:
    m, total = dice.whole(5, 6), dice.pick([20, 40, 50, 80, 200, 400])
    ratios = falling(dice, m, 100)[:3] / 100
    values, lost = ratios * total, 1 - ratios.sum()
    rule = (
        "The first array holds the eigenvalues of the components that were kept. The second holds "
        "each of those divided by the total variance of all the columns."
    )
    lines = [
        ">>> pca = PCA(n_components=3).fit(X)",
        ">>> pca.explained_variance_",
        as_numpy_prints(values),
        ">>> pca.explained_variance_ratio_",
        as_numpy_prints(ratios),
    ]
    return [
        f"{study(dice, m).opening} The table X is analyzed with scikit-learn.",
        Printout("\n".join(lines)),
    ], [
        percentage(
            "lost",
            "What percentage of the total variance do the three components leave out?",
            lost,
            rule,
            f"{rule} So what is left out is 1 − ({added(ratios)}) = {num(100 * lost)}%.",
            {"That is the share that they keep. Take it away from the whole.": 1 - lost},
        ),
        numbers(
            "total",
            "What is the sum of the variances of the columns of X, with the divisor n − 1?",
            total,
            rule,
            f"A ratio is an eigenvalue divided by the total, so the total is {num(values[0])} / "
            f"{num(ratios[0])} = {total}.",
            {f"That is only the variance of the three components. {rule}": values.sum()},
            marks=2,
        ),
    ]
