"""The rules for how many components to keep, as a report runs and describes them."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from pcalearn.chapters import Chapter, Section
from pcalearn.inputs import Array
from pcalearn.model.result import Model
from pcalearn.stages.cross_validation import cross_validated_k
from pcalearn.stages.next_eigenvalue import accept_in_turn, simulated_eigenvalues
from pcalearn.stages.selection import ROUNDING, count_leading, kaiser, parallel_analysis

Progress = Callable[[str], None]  # is told, in words, what is about to be done

FEWEST_ROWS = 5  # with fewer, too many of the shuffles give the table itself back
# One PCA of a table takes about n × m × min(n, m) steps. Parallel analysis repeats it for each
# shuffle, which past this many steps would hold up the page for more than a few seconds.
SHUFFLES, MOST_STEPS = 200, 3_000_000
# A simulation skips the rows beyond m. It gets 100 rounds, or as many as fit into these steps,
# but at least 20: the eigenvalues of so large a table hardly vary from round to round.
SIMULATION_STEPS, MOST_ROUNDS, FEWEST_ROUNDS = 1_000_000_000, 100, 20

NEXT_EIGENVALUE = Section(Chapter.how_sure, "Is the next component real?")
PARALLEL = Section(Chapter.how_many_components, "Parallel analysis: beat shuffled data")
CROSS_VALIDATION = Section(Chapter.how_many_components, "Cross-validation: predict a hidden cell")
KAISER = Section(Chapter.how_many_components, "Kaiser's rule: beat the average")


class Rule(NamedTuple):
    """A rule for k as it was run on one table, and the k that it gave."""

    name: str
    k: int
    thresholds: Array | None  # what each eigenvalue had to beat, if the rule works that way
    section: Section
    method: str = ""  # how it was run, in the words of a methods section
    note: str = ""  # a sentence on anything that was left out


def rules_for_k(X: Array, model: Model, progress: Progress = lambda words: None) -> list[Rule]:
    """Each rule that suits the table, starting with the one that decides.

    X has only the columns that vary, and the model has all of its components.
    """
    n, m = X.shape
    if n < FEWEST_ROWS or m < 2:
        note = (
            f"The rules that tell a component from luck need at least {FEWEST_ROWS} rows and "
            "2 columns that vary, so they were not run."
        )
        return [by_kaiser(model)._replace(note=note)]
    rules = [by_next_eigenvalue(model, progress)] if model.standardized else []
    progress("Parallel analysis")
    if n * m * min(n, m) > MOST_STEPS:
        return [*rules, by_normal_noise(model), by_kaiser(model)]
    rules.append(by_shuffling(X, model))
    progress("Cross-validation")
    k, _ = cross_validated_k(X, standardize=model.standardized)
    return [*rules, Rule("Cross-validation", k, None, CROSS_VALIDATION), by_kaiser(model)]


def by_next_eigenvalue(model: Model, progress: Progress) -> Rule:
    """The next eigenvalue test, stopped at 1: on real tables it would go on to faint components."""
    name, rounds, most = "Next eigenvalue test", rounds_for(model), kaiser(model.all_eigenvalues)
    E, n = model.eigenvectors[model.variances > 0], len(model.scores)
    progress(name)
    k, thresholds, note = 0, np.ones(model.k), ""
    for k, by_luck in accept_in_turn(model.eigenvalues, E, n, rounds, seed=0):
        thresholds = np.maximum(by_luck, 1)
        if k > most:
            note = (
                f"PC{most + 1} is also larger than luck would make it, but the next eigenvalue "
                f"test does not count it, since its eigenvalue ({model.eigenvalues[most]:.3g}) is "
                "not above 1."
            )
            break
        progress(f"{name}: {k} passed so far")
    method = (
        f"the next eigenvalue sufficiency test (Achim, 2017; 95th percentile of {rounds} "
        "simulated tables, counting only eigenvalues above 1)"
    )
    return Rule(name, min(k, most), thresholds, NEXT_EIGENVALUE, method, note)


def by_shuffling(X: Array, model: Model) -> Rule:
    """Parallel analysis as the book teaches it."""
    k, thresholds = parallel_analysis(X, standardize=model.standardized, rounds=SHUFFLES)
    method = (
        "parallel analysis (Horn, 1965; Buja and Eyuboglu, 1992; "
        f"95th percentile of {SHUFFLES} shuffled tables)"
    )
    return Rule("Parallel analysis", k, thresholds[: model.k], PARALLEL, method)


def by_normal_noise(model: Model) -> Rule:
    """Parallel analysis as Horn did it, which takes no longer for more rows."""
    variances, rounds = model.variances[model.variances > 0], rounds_for(model)
    no_factors, noise = np.empty((len(variances), 0)), np.ones(len(variances))
    by_chance = simulated_eigenvalues(no_factors, noise, len(model.scores), rounds, 0, variances)
    thresholds = np.percentile(by_chance[:, : model.k], 95, axis=0)
    k = count_leading(model.eigenvalues > thresholds + ROUNDING * thresholds[0])
    method = f"parallel analysis (Horn, 1965; 95th percentile of {rounds} tables of normal noise)"
    note = (
        "To save time on a table of this size, parallel analysis used normal noise in place of "
        "shuffles, and cross-validation was not run."
    )
    return Rule("Parallel analysis", k, thresholds, PARALLEL, method, note)


def by_kaiser(model: Model) -> Rule:
    """Kaiser's rule, which other programs apply unasked."""
    k, mean = kaiser(model.all_eigenvalues), np.full(model.k, model.all_eigenvalues.mean())
    method = "Kaiser’s rule (Kaiser, 1960; counting the eigenvalues above their mean)"
    return Rule("Kaiser’s rule", k, mean, KAISER, method)


def rounds_for(model: Model) -> int:
    """How many tables to simulate for each threshold."""
    steps = len(model.all_eigenvalues) * model.k**2
    return int(np.clip(SIMULATION_STEPS // steps, FEWEST_ROUNDS, MOST_ROUNDS))
