from contextlib import suppress
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
import statsmodels.api as sm
from sklearn.decomposition import PCA
from sklearn.preprocessing import StandardScaler

from pcalearn import center, correlation, covariance, datasets, diagnose, fit, standardize
from pcalearn.tutor.matching import attempt
from pcalearn.tutor.problems import blank_sheet
from pcalearn.tutor.replay import DoesNotApply
from pcalearn.tutor.slips import CATALOGUE, SLIPS
from pcalearn.tutor.steps import STEPS
from tests.chapters import CHAPTERS
from tests.samples import QUIZZES, W, random_axes

IRIS = datasets.iris().iloc[:, :4].to_numpy()
WINE = datasets.wine().iloc[:, :13].to_numpy()
# Its covariance matrix has the eigenvalues 4, 1 and 1, times a constant.
HALF = np.linalg.cholesky([[2, 1, 1], [1, 2, 1], [1, 1, 2]]).T
TIED = np.vstack([HALF, -HALF])


def outcome(answer, data, of, **options):
    found = diagnose(answer, data, of, **options)
    return found.verdict, set(found.causes)


@pytest.mark.parametrize(
    ("of", "answer", "standardized", "verdict", "causes"),
    [
        ("eigenvalues", [50, 12.5], False, "convention", {"divisor_n"}),
        ("eigenvalues", [200, 50], False, "convention", {"no_divisor"}),
        ("eigenvalues", [2.112, 0.554], True, "convention", {"sd_divisor_n"}),
        ("eigenvalues", [6.337, 1.663], True, "convention", {"sd_divisor_n", "no_divisor"}),
        ("eigenvalues", [16.67, 66.67], False, "convention", {"ascending_order"}),
        ("eigenvectors", [[-0.6, 0.8], [-0.8, -0.6]], False, "convention", {"sign"}),
        ("eigenvectors", [[3, 4], [4, -3]], False, "convention", {"not_unit_length"}),
        (
            "eigenvectors",
            [[4.90, 3.27], [6.53, -2.45]],
            False,
            "convention",
            {"scaled_by_sqrt_eigenvalue"},
        ),
        ("covariance", np.cov(W), False, "mistake", {"rows_as_variables"}),
        ("explained", [0.667, 0.333], False, "mistake", {"sd_for_variance"}),
        ("scores", [[32, -4]], False, "mistake", {"raw_data_projected"}),
        ("scores", [32, -4], False, "mistake", {"raw_data_projected"}),
        ("reconstruction", [[6, 8]], False, "mistake", {"mean_not_restored"}),
        ("eigenvalues", [Fraction(200, 3), "50/3"], False, "right", set()),
        ("eigenvalues", np.diag([66.7, 16.67]), False, "right", set()),
        ("eigenvalues", 67, False, "right", set()),
        ("eigenvalues", 16.67, False, "mistake", {"ascending_order"}),
        ("eigenvalues", [70, 20], False, "unknown", set()),
        ("explained", ["80%", "20%"], False, "right", set()),
        ("eigenvectors", [0.6, 0.8], False, "right", set()),
        ("eigenvectors", np.zeros((2, 2)), False, "unknown", set()),
        ("scores", [10, -10, 0, 0], False, "right", set()),
    ],
)
def test_answers_for_a_small_table(of, answer, standardized, verdict, causes):
    assert outcome(answer, W, of, standardize=standardized) == (verdict, causes)


def iris_slips():
    """Each slip as a learner would write it in NumPy, apart from the catalogue."""
    X, Z, R = IRIS, standardize(IRIS), correlation(IRIS)
    mean, sd, model = X.mean(axis=0), X.std(axis=0, ddof=1), fit(IRIS)
    values, E, T = model.eigenvalues, model.eigenvectors, model.scores
    rebuilt = T[:, :2] @ E[:, :2].T
    return [
        ("not_centered", "covariance", X.T @ X / 149, "mistake"),
        ("overall_mean", "covariance", (X - X.mean()).T @ (X - X.mean()) / 149, "mistake"),
        ("standardized", "covariance", R, "mistake"),
        ("not_standardized", "correlation", np.cov(X.T), "mistake"),
        ("not_standardized", "eigenvalues", np.linalg.eigvalsh(np.cov(X.T))[::-1], "convention"),
        ("divisor_n", "covariance", np.cov(X.T, bias=True), "convention"),
        ("sd_divisor_n", "correlation", np.cov((X / X.std(axis=0)).T), "mistake"),
        ("divided_by_variance", "correlation", np.cov((X / sd**2).T), "mistake"),
        ("no_divisor", "covariance", center(X).T @ center(X), "mistake"),
        ("rows_as_variables", "correlation", np.corrcoef(X), "mistake"),
        ("rows_as_variables", "eigenvalues", np.linalg.eigvalsh(np.cov(Z))[::-1], "mistake"),
        ("ascending_order", "eigenvectors", np.linalg.eigh(R)[1], "convention"),
        ("ascending_order", "scores", Z @ np.linalg.eigh(R)[1][:, :2], "mistake"),
        ("components_in_rows", "eigenvectors", E.T[:2], "convention"),
        ("components_in_rows", "scores", Z @ (E * [1, -1, -1, 1]).T, "mistake"),
        ("components_in_rows", "scores", Z @ (E * [-1, 1, 1, 1]).T[:, :2], "mistake"),
        ("sorted_rows", "eigenvectors", np.linalg.eigh(R)[1][::-1], "mistake"),
        ("sorted_rows", "scores", Z @ np.linalg.eigh(R)[1][::-1][:, :2], "mistake"),
        ("scaled_by_sqrt_eigenvalue", "scores", Z @ model.loadings, "mistake"),
        ("not_unit_length", "eigenvectors", E / E[-1], "convention"),
        ("not_unit_length", "scores", Z @ (E / E[-1]), "mistake"),
        ("sums_under_loadings", "explained", sd**0 / 4, "convention"),
        ("sd_for_variance", "eigenvalues", np.sqrt(values), "convention"),
        ("share_of_kept", "explained", values[:2] / values[:2].sum(), "mistake"),
        ("cumulative", "explained", values.cumsum() / 4, "convention"),
        ("percent", "explained", 25 * values, "convention"),
        ("raw_data_projected", "scores", X @ E, "mistake"),
        ("whitened", "scores", T / T.std(axis=0, ddof=1), "convention"),
        ("scores_in_rows", "scores", E[:, :2].T @ Z.T, "convention"),
        ("mean_not_restored", "reconstruction", rebuilt * sd, "mistake"),
        ("scale_not_restored", "reconstruction", rebuilt + mean, "mistake"),
        ("mean_before_scale", "reconstruction", (rebuilt + mean) * sd, "mistake"),
    ]


@pytest.mark.parametrize("decimals", [3, 15])
@pytest.mark.parametrize(("name", "of", "answer", "verdict"), iris_slips())
def test_each_slip_is_named(name, of, answer, verdict, decimals):
    found = diagnose(answer.round(decimals), IRIS, of, k=2)
    assert (found.verdict, set(found.causes) - {"sign"}) == (verdict, {name})
    assert "chapter" in str(found)


def sheets():
    """Problems of each kind, so that every slip has one in which it can be made."""
    pencil = [[14.3, 9.7], [10.6, 13.1], [9.8, 11.4], [12.1, 4.9], [1.7, 5.2], [8.4, 10.8]]
    with_gaps = np.where(np.eye(30, 5, k=-3), np.nan, WINE[:30, :5])
    three = np.c_[pencil, [3.1, 9.4, 2.2, 7.7, 1.3, 6.6]]
    for X in (pencil, three, with_gaps, WINE[:, :7]):
        for scaled in (False, True):
            options = {"data": X, "standardize": scaled, "missing": "drop"}
            yield blank_sheet(**options, k=1 if X is pencil else 2), options
    uncentered = {"data": three, "center": False}
    yield blank_sheet(three, new=[2, 3, 9.5], k=2), {"data": three, "new": [2, 3, 9.5]}
    for options in ({"covariance": np.cov(three.T)}, {"data": three, "divisor": "n"}, uncentered):
        yield blank_sheet(**options, k=2), options


def slipped_answers(slip):
    """The results in which a slip makes a plain difference, as a learner would hand them in."""
    for (sheet, options), of in product(sheets(), STEPS):
        scaled = {"covariance": False, "correlation": True}.get(of, sheet.standardize)
        step = STEPS[of]
        if (
            slip.can_show_in(step.worked_in)
            and not step.lacks(sheet)
            and scaled == sheet.standardize
        ):
            with suppress(DoesNotApply), np.errstate(all="ignore"):
                answer = step.result(sheet.having(slip))
                answer = answer.T if slip.transposes == of else answer
                answer = (
                    answer[..., : sheet.k] if slip.name in ("varimax", "share_of_kept") else answer
                )
                right = attempt(answer, sheet, step)
                differs = right is None or not np.allclose(answer, right.expected, 0.1, 1e-3)
                if differs and np.isfinite(answer).all():
                    yield answer, options | {"of": of, "k": sheet.k}


@pytest.mark.parametrize("slip", SLIPS, ids=lambda slip: slip.name)
def test_every_entry_of_the_catalogue_can_be_found(slip):
    assert any(slip.happened in str(diagnose(x, **how)) for x, how in slipped_answers(slip))


def test_every_slip_points_to_a_section():
    for slip in CATALOGUE.values():
        prose = "\n".join(cell.source for cell in CHAPTERS[slip.chapter.notebook])
        assert f"## {slip.section.heading}\n" in prose + "\n", slip
        assert slip.happened and slip.mend


@pytest.mark.parametrize("standardized", [True, False])
def test_the_books_own_answers_are_right(standardized):
    wine = datasets.wine()
    model = fit(wine, 3, standardize=standardized)
    answers = {
        "covariance": covariance(WINE),
        "correlation": correlation(WINE),
        "eigenvalues": model.eigenvalues,
        "explained": model.explained,
        "eigenvectors": model.eigenvectors,
        "scores": model.scores[:5],
        "reconstruction": model.inverse_transform(model.scores),
    }
    for of, answer in answers.items():
        for form in (answer, answer.round(2).tolist(), answer.astype(np.float32)):
            assert outcome(form, wine, of, standardize=standardized, k=3) == ("right", set())


@pytest.mark.parametrize("X", [IRIS, WINE])
def test_other_programs(X):
    def causes(answer, of):
        verdict, found = outcome(answer, X, of)
        assert verdict in ("right", "convention")
        return found - {"sign"}

    scaled = StandardScaler().fit_transform(X)
    pca = PCA(3).fit(scaled)
    assert causes(pca.explained_variance_, "eigenvalues") == {"sd_divisor_n"}
    assert causes(pca.explained_variance_ratio_, "explained") == set()
    assert causes(pca.components_, "eigenvectors") == {"components_in_rows"}
    assert causes(pca.transform(scaled), "scores") == {"sd_divisor_n"}
    assert causes(PCA(3, whiten=True).fit_transform(scaled), "scores") == {"whitened"}
    assert causes(PCA(3).fit_transform(X), "scores") == {"not_standardized"}
    assert causes(sm.PCA(X).eigenvals, "eigenvalues") == {"sd_divisor_n", "no_divisor"}
    assert causes(sm.PCA(X).factors, "scores") == {"no_divisor", "whitened"}
    values, vectors = np.linalg.eig(np.corrcoef(X.T))
    disorder = {"unsorted"} if X is WINE else set()
    assert causes(values, "eigenvalues") == causes(vectors, "eigenvectors") == disorder


def test_any_basis_of_a_tie():
    turn = np.eye(3)
    turn[1:, 1:] = random_axes(np.random.default_rng(0), 2)
    E = fit(TIED, standardize=False).eigenvectors @ turn
    for k in (2, 3):
        T = TIED @ E[:, :k]
        answers = {"eigenvectors": E[:, :k], "scores": T, "reconstruction": T @ E[:, :k].T}
        for of, answer in answers.items():
            assert outcome(answer.round(2), TIED, of, standardize=False, k=k) == ("right", set())
    slanted = np.transpose([[1, 1, 1], [1, -1, 0], [1, 0, -1]]) / np.sqrt([3, 2, 2])
    assert outcome(slanted, TIED, "eigenvectors") == ("convention", {"not_orthogonal"})
    assert outcome(slanted[:, [0, 1, 1]], TIED, "eigenvectors")[0] == "unknown"


def test_a_reconstruction_without_its_k():
    model = fit(IRIS, 2)
    found = diagnose(model.inverse_transform(model.scores).round(2), IRIS, "reconstruction")
    assert found.verdict == "right" and "k = 2" in str(found)


def test_constant_columns_and_wide_tables():
    for X in (np.column_stack([IRIS, [0.1] * 150]), WINE[:5]):
        model = fit(X)
        for of in ("eigenvalues", "eigenvectors", "scores"):
            assert outcome(getattr(model, of), X, of) == ("right", set())


def test_an_equally_simple_alternative_is_mentioned():
    found = diagnose([[0.8, 0.6], [-0.6, 0.8]], QUIZZES, "eigenvectors", standardize=False)
    assert found.causes == ("components_in_rows",)
    assert "another way to get the same numbers." in str(
        found
    ) and "A sign is in the wrong place" in str(found)


def test_an_unknown_answer_gets_its_first_difference():
    found = diagnose([[36, 24], [24, 23]], QUIZZES, "covariance")
    assert (found.verdict, found.causes) == ("unknown", ())
    assert "row 2, column 2: yours is 23, and the book's is 22" in str(found)
    assert "expected a 2 × 2 matrix, but got a 3 × 3" in str(
        diagnose(np.eye(3), QUIZZES, "covariance")
    )


@pytest.mark.sweep
def test_random_answers_are_not_explained():
    X = IRIS
    rng, model = np.random.default_rng(0), fit(X)
    rights = {"covariance": covariance(X), "scores": model.scores[:3]}
    rights |= {of: getattr(model, of) for of in ("eigenvalues", "explained", "eigenvectors")}
    verdicts = [
        diagnose((right * rng.uniform(0.2, 2, right.shape)).round(2), X, of).verdict
        for of, right in rights.items()
        for _ in range(20)
    ]
    assert verdicts.count("unknown") >= 0.99 * len(verdicts)


@pytest.mark.parametrize(
    ("answer", "of", "message"),
    [
        ([1, 2], "weights", "of must be one of"),
        ([1, "two"], "eigenvalues", "text 'two' at entry 2"),
        ([[1, 2], [3]], "scores", "same length"),
        ([np.nan, 1], "eigenvalues", "missing value"),
    ],
)
def test_bad_input_is_explained(answer, of, message):
    with pytest.raises(ValueError, match=message):
        diagnose(answer, W, of)
