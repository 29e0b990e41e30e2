"""On the API page, link each function to the section that teaches it."""

from typing import Any

from sphinx.application import Sphinx

from pcalearn.chapters import Chapter, Section

TAUGHT_IN = {
    "center": Section(Chapter.spread, "Centering"),
    "standardize": Section(Chapter.spread, "Standardizing"),
    "covariance": Section(Chapter.covariance, "All of it in one product"),
    "correlation": Section(Chapter.correlation, "Covariance without units"),
    "rotation": Section(Chapter.turning_the_axes, "Try every direction"),
    "variance_along": Section(Chapter.turning_the_axes, "Try every direction"),
    "characteristic_polynomial": Section(Chapter.eigenvalues_by_hand, "Step 2: the eigenvectors"),
    "eigenpairs": Section(Chapter.eigenvalues_by_hand, "Step 2: the eigenvectors"),
    "is_orthonormal": Section(Chapter.orthogonality, "Orthonormal columns"),
    "is_uncorrelated": Section(Chapter.orthogonality, "Proof 2: the new columns are uncorrelated"),
    "explained_variance": Section(Chapter.how_many_components, "Keep a share of the variance"),
    "choose_k": Section(Chapter.how_many_components, "Keep a share of the variance"),
    "kaiser": Section(Chapter.how_many_components, "Kaiser's rule: beat the average"),
    "broken_stick": Section(Chapter.how_many_components, "The broken stick: beat a random share"),
    "parallel_analysis": Section(
        Chapter.how_many_components, "Parallel analysis: beat shuffled data"
    ),
    "cross_validated_k": Section(
        Chapter.how_many_components, "Cross-validation: predict a hidden cell"
    ),
    "next_eigenvalue_test": Section(Chapter.how_sure, "Is the next component real?"),
    "project": Section(Chapter.projection, "The scores"),
    "reconstruct": Section(Chapter.projection, "The way back"),
    "varimax": Section(Chapter.rotation, "Varimax: let a number choose the angle"),
    "promax": Section(Chapter.rotation, "Promax: let the axes lean"),
    "fit": Section(Chapter.iris_from_scratch, "The whole recipe"),
    "Model": Section(Chapter.projection, "New rows"),
    "Model.summary": Section(Chapter.your_own_data, "Step 4: choose k"),
    "Model.table": Section(Chapter.reading_the_result, "Loadings"),
    "Model.distances": Section(Chapter.odd_rows_and_empty_cells, "Two ways to be odd"),
    "Model.transform": Section(Chapter.projection, "New rows"),
    "Model.inverse_transform": Section(Chapter.projection, "New rows"),
    "source": Section(Chapter.spread, "Centering"),
    "check": Section(Chapter.spread, "Exercises"),
    "diagnose": Section(Chapter.iris_from_scratch, "The same as other programs"),
    "mark": Section(Chapter.projection, "More practice"),
    "explain": Section(Chapter.your_own_data, "Every step, worked out"),
    "practice": Section(Chapter.projection, "More practice"),
    "practice_kinds": Section(Chapter.projection, "More practice"),
    "exam": Section(Chapter.projection, "More practice"),
    "report": Section(Chapter.your_own_data, "All of it in one report"),
    "read_table": Section(Chapter.your_own_data, "Step 1: read it"),
    "files.parse_table": Section(Chapter.your_own_data, "When the file cannot say"),
    "plots.scree": Section(Chapter.how_many_components, "Look for the elbow"),
    "plots.cumulative": Section(Chapter.how_many_components, "Keep a share of the variance"),
    "plots.scores": Section(Chapter.reading_the_result, "The score plot"),
    "plots.biplot": Section(Chapter.reading_the_result, "The biplot"),
    "plots.correlation_circle": Section(Chapter.reading_the_result, "When the angles lie"),
    "plots.loadings": Section(Chapter.reading_the_result, "Loadings"),
    "plots.images": Section(Chapter.pictures_and_curves, "A picture is a row"),
    "explore.covariance": Section(Chapter.covariance, "Try it: move the students"),
    "explore.eigenvectors": Section(
        Chapter.eigenvalues_by_hand, "Try it: hunt for the eigenvectors"
    ),
    "explore.flatten": Section(Chapter.projection, "Try it: from three dimensions to two"),
    "explore.power_iteration": Section(Chapter.eigenvalues_by_machine, "Try it: slow it down"),
    "explore.rebuild_digit": Section(
        Chapter.pictures_and_curves, "Try it: one component at a time"
    ),
    "explore.rotate_loadings": Section(Chapter.rotation, "Try it: find the simplest view"),
    "explore.turn_the_axis": Section(
        Chapter.turning_the_axes, "Try it: find the best line yourself"
    ),
    "datasets.digits": Section(Chapter.pictures_and_curves, "A picture is a row"),
    "datasets.el_nino": Section(Chapter.pictures_and_curves, "A curve is a row"),
    "datasets.heights_weights": Section(
        Chapter.covariance, "The size of a covariance depends on the units"
    ),
    "datasets.iris": Section(Chapter.iris_from_scratch, "Step 1: the data"),
    "datasets.meats": Section(Chapter.predicting, "A hundred columns that nearly agree"),
    "datasets.penguins": Section(Chapter.spread, "Real data: penguins"),
    "datasets.pupils": Section(Chapter.how_sure, "Real data: nine tests"),
    "datasets.quizzes": Section(Chapter.spread, "The data matrix"),
    "datasets.state_crime": Section(Chapter.when_pca_misleads, "One row can steer an axis"),
    "datasets.tumors": Section(Chapter.final_project, "The data"),
    "datasets.wine": Section(Chapter.orthogonality, "Real data: thirteen dimensions"),
}


def add_link(app: Sphinx, kind: str, name: str, thing: Any, options: Any, lines: list[str]) -> None:
    if section := TAUGHT_IN.get(name.removeprefix("pcalearn.")):
        lines += ["", f"See `{section} <../notebooks/{section.page}>`__.", ""]


def setup(app: Sphinx) -> None:
    app.connect("autodoc-process-docstring", add_link, priority=900)  # after napoleon
