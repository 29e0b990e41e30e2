"""The plots of book/solve, drawn as a report draws them."""

from dataclasses import replace

import numpy as np

from book._adapters.page_problem import PageProblem
from pcalearn.drawing import pictures
from pcalearn.drawing.figure import Figure
from pcalearn.drawing.groups import groups_of, makes_good_groups
from pcalearn.inputs import Array
from pcalearn.model.matrices import fit_matrix
from pcalearn.model.recipe import fit
from pcalearn.model.result import Model
from pcalearn.model.variants import with_divisor, with_plain_ties
from pcalearn.phrases import percent
from pcalearn.reporting.markup import Html, beside, paragraph, picture, tag
from pcalearn.reporting.parts import variances_table
from pcalearn.stages.selection import explained_variance
from pcalearn.tutor.given import as_covariance

TOO_FAINT = 1e-14  # a share so small that the rounding of a matrix's entries could make it
NOT_CENTERED = (
    "The table was not centered, so “variance” here means the spread about the origin. There is no "
    "biplot, because the angles between its arrows would not show correlations."
)
WITHOUT_N = "With no n given, each squared singular value stands for its eigenvalue."


def model_of(problem: PageProblem) -> Model:
    """The model with every component. In a tie, they are those of a solution worked by hand."""
    table, standardize = problem.table, problem.standardize
    if problem.is_a_list:
        model = fit_matrix(problem.working().covariance, table.columns, standardize=False)
    elif problem.is_matrix:
        model = fit_matrix(as_covariance(table, standardize=False), table.columns, standardize)
    else:
        model = with_divisor(fit(table, standardize=standardize), by_n=problem.divisor == "n")
    return with_plain_ties(model)


def maps_of(
    problem: PageProblem, labels: dict[str, list[str]], shares: Array, T: Array, model: Model | None
) -> dict[str, Figure]:
    """The score plot and the biplot of PC1 and PC2, as far as this kind of problem has them."""
    axes = [f"PC{j + 1} ({percent(shares[j])})" for j in range(2)]
    good = (groups_of(name, cells) for name, cells in labels.items() if makes_good_groups(cells))
    dots, T, maps = pictures.Dots(next(good, None)), T[:, :2], {}
    if len(T):
        names = problem.table.row_names if len(T) <= pictures.FEW_ROWS else ()
        maps["scores"] = pictures.score_plot(T, axes, dots._replace(names=names))
    if model and not problem.is_a_list:
        points, L = T / np.sqrt(model.eigenvalues[:2]), model.loadings[:, :2]
        maps["biplot"] = pictures.biplot(points, L, model.variables, axes, dots)
    return maps


def plotted(problem: PageProblem, labels: dict[str, list[str]]) -> Html:
    """The scree plot and the shares, and the plots of PC1 and PC2, even if only PC1 is kept."""
    sheet, model = problem.working(), None
    if sheet.center:
        model = model_of(problem)
        values, T = model.eigenvalues, model.scores
    else:
        whole = replace(problem, k=None, givens={"center": False}).explained()
        values, T = whole.eigenvalues, sheet.centered @ whole.eigenvectors
    k, shares = sheet.k, explained_variance(values)
    rank = int(np.sum(shares > TOO_FAINT))
    maps = maps_of(problem, labels, shares, T, model) if rank > 1 else {}
    return tag(
        "div",
        paragraph(
            f"With k = {k}, you keep {percent(shares[:k].sum())} of the variance.",
            "" if rank > 1 else "Only one direction has any, so there is no second axis to plot.",
            "" if sheet.center else NOT_CENTERED,
            "" if sheet.has_eigenvalues else WITHOUT_N,
        ),
        beside(picture("scree", pictures.scree(values, k, {})), variances_table(values, k, rank)),
        beside(*(picture(name, figure) for name, figure in maps.items())),
        class_="pca-report",
    )
