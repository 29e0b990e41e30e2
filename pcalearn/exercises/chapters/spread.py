"""The exercises of “Spread”."""

import numpy as np

from pcalearn.exercises.kinds import Choice, Function, Numbers, Remark
from pcalearn.exercises.trials import TABLES
from pcalearn.stages.scaling import center, standardize


def variance_by_hand() -> Numbers:
    x = np.array([2, 4, 4, 7, 8])
    return Numbers(
        x.var(ddof=1),
        "Find the mean, then the five deviations. They should add up to zero.",
        {
            Remark("You divided by n. This book divides by n − 1.", "divisor_n"): x.var(),
            Remark("That is the sum of the squared deviations. One step remains.", "no_divisor"): 5
            * x.var(),
            "That is the standard deviation. The variance is its square.": x.std(ddof=1),
            "Square the deviations. Their sizes alone do not give a variance.": (
                np.abs(x - x.mean()).sum() / 4
            ),
            "That is the mean, which says where the values are, not how spread out.": x.mean(),
            Remark(
                "You squared the values. Subtract the mean from each first.", "not_centered"
            ): np.sum(x**2) / 4,
        },
    )


def z_scores_by_hand() -> Numbers:
    x = np.array([10, 10, 14, 18, 18])
    deviations = x - x.mean()
    return Numbers(
        deviations / x.std(ddof=1),
        "Subtract the mean from each value, then divide by the standard deviation.",
        {
            "These are the deviations. Now divide by the standard deviation.": deviations,
            Remark(
                "You divided by the variance. Use its square root.", "divided_by_variance"
            ): deviations / x.var(ddof=1),
            Remark(
                "Your standard deviation has the divisor n. Use n − 1.", "sd_divisor_n"
            ): deviations / x.std(),
            Remark("Subtract the mean before you divide.", "not_centered"): x / x.std(ddof=1),
            "The signs are reversed. A deviation is value minus mean.": -deviations / x.std(ddof=1),
        },
    )


def variance_after_rescaling() -> Numbers:
    variance, factor, bonus = 36, 5, 3
    return Numbers(
        variance * factor**2,
        "Ask what each of the two changes does to one student's deviation.",
        {
            "Each deviation grows fivefold, but the variance squares them.": variance * factor,
            "The bonus moves the mean too, so no deviation changes.": variance * factor**2 + bonus,
            "Ask again what the bonus does to a deviation, and remember to square.": 183,
            "The bonus changes nothing, but multiplying does spread the marks out.": variance,
            "That is the new standard deviation.": variance**0.5 * factor,
        },
    )


def write_standardize() -> Function:
    return Function(
        standardize,
        TABLES,
        "Each column of the result should have mean 0 and standard deviation 1.",
        {
            Remark("NumPy's std divides by n unless you pass ddof=1.", "sd_divisor_n"): lambda X: (
                center(X) / X.std(axis=0)
            ),
            Remark("You divided by the variance. Use std.", "divided_by_variance"): lambda X: (
                center(X) / X.var(axis=0, ddof=1)
            ),
            Remark(
                "That centers the table. Now divide by the standard deviations.", "not_standardized"
            ): center,
            "Without axis=0, NumPy pools the whole table. Each column needs its own mean and "
            "standard deviation.": lambda X: (X - X.mean()) / X.std(ddof=1),
            "Without axis=0, NumPy pools the whole table. Pass it to both mean and std, and give "
            "std ddof=1 too.": lambda X: (X - X.mean()) / X.std(),
            "Python divides before it subtracts. Put brackets round the subtraction.": lambda X: (
                X - X.mean(axis=0) / X.std(axis=0, ddof=1)
            ),
        },
        forbids=["the package"],
    )


def mend_variances() -> Function:
    return Function(
        lambda X: X.var(axis=0, ddof=1),
        TABLES,
        "Print the deviations. Does each column of them add up to zero?",
        {
            Remark(
                "The mean is mended, but the divisor should stay n − 1.", "divisor_n"
            ): lambda X: X.var(axis=0)
        },
        starter=lambda X: np.sum((X - X.mean()) ** 2, axis=0) / (len(X) - 1),
    )


def comparing_variances() -> Choice:
    return Choice(
        "c",
        {
            "a": "Give the incomes in thousands of dollars, and their variance would be 400.",
            "b": "The square roots are in dollars and in years, which still cannot be compared.",
            "c": "A variance carries its unit, and either number can be made the larger.",
            "d": "Centering moves the values without changing their spread.",
        },
    )
