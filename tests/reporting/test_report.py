"""A report's numbers and words, and the choices that it takes."""

import re
import tomllib

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

from pcalearn import Report, datasets, fit, plots, promax, report, varimax
from tests.samples import ROOT

PUPILS, PENGUINS = datasets.pupils(), datasets.penguins()
PLAIN = report(PUPILS)


def text_of(result, part):
    return " ".join(re.sub("<[^>]+>", " ", result.parts()[part]).split())


def test_it_is_the_fit_with_the_k_that_the_test_gives():
    assert isinstance(PLAIN, Report) and PLAIN.k == 3
    assert_allclose(PLAIN.model.scores, fit(PUPILS, 3).scores)
    assert_allclose(PLAIN.loadings, fit(PUPILS, 3).loadings)
    assert plots.scores(PLAIN.model).get_legend().get_title().get_text() == "school"


def test_the_seven_parts_come_in_order_in_a_notebook_and_in_a_file():
    wanted = ["analyzed", "Worth a look", "worthwhile", "How many", "components are", "Pictures"]
    for html, level in [(PLAIN._repr_html_(), 4), (PLAIN.html(), 2)]:
        headings = re.findall(f"<h{level}>(.*?)<", html)
        assert all(x in y for x, y in zip([*wanted, "take away"], headings, strict=True))


@pytest.mark.parametrize("standardize", [True, False])
@pytest.mark.parametrize("rotate", ["varimax", "promax"])
def test_rotated_scores_rebuild_the_same_rows_and_correlate_as_stated(rotate, standardize):
    result = report(PUPILS, 3, rotate=rotate, standardize=standardize)
    model = result.model
    expected = varimax(model.loadings) if rotate == "varimax" else promax(model.loadings)[0]
    assert_allclose(result.loadings, expected)
    rebuilt = model.scores @ model.eigenvectors.T
    assert_allclose(result.scores @ result.loadings.T, rebuilt, atol=1e-10)
    assert_allclose(np.cov(result.scores.T), result.correlations, atol=1e-10)
    assert ("correlations of the components" in result.html()) == (rotate == "promax")


def test_the_loadings_are_sorted_by_component_and_the_small_ones_are_faint():
    html = report(PUPILS, rotate="varimax").parts()["What the components are"]
    names = re.findall(r'<th scope="row">(\w+)<', html)
    assert set(names[:3]) == {"sentence_completion", "paragraph_comprehension", "word_meaning"}
    assert set(names[3:6]) == {"visual_perception", "cubes", "lozenges"}
    sizes = [re.findall(rf"{mark}>−?([\d.]+)<", html) for mark in ('"faint"', "<b")]
    assert max(map(float, sizes[0])) < 0.4 <= min(map(float, sizes[1]))
    assert sum(map(len, sizes)) == 27


def test_loadings_that_are_called_correlations_are_so_without_standardizing():
    wine = datasets.wine()
    result = report(wine, 2, standardize=False)
    r = np.corrcoef(wine["hue"], result.scores[:, 0])[0, 1]
    assert f"hue {r:.2f} " in text_of(result, "What the components are")


def test_the_verdicts_stay_when_k_is_given():
    text = text_of(report(PUPILS, 5), "How many components?")
    assert "Next eigenvalue test 3" in text and "Used here, as chosen 5" in text


def test_the_rules_notes_stay_too():
    assert "were not run" in text_of(report([[1, 2], [3, 5], [4, 4]], 2), "How many components?")


def test_no_line_can_break_inside_a_p_value():
    assert PLAIN.html().count("p\xa0&lt;\xa0.001") == 2 and "p < .001" in PLAIN.methods


def test_a_constant_variable_is_given_no_correlation():
    result = report(PUPILS.assign(flat=1))
    assert "“flat” did not vary" in result.methods
    assert "flat" not in text_of(result, "What the components are")


@pytest.mark.parametrize("rotate", ["varimax", "promax"])
def test_the_methods_give_the_shares_of_the_table_of_loadings_too(rotate):
    result = report(PUPILS, rotate=rotate)
    *shares, total = re.findall(r"[\d.]+%", text_of(result, "What the components are"))
    assert f"Before rotation, they explain {total} of the variance (35.7%," in result.methods
    assert "the same total ({}, {} and {})".format(*shares) in result.methods


def test_the_methods_name_this_version():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert PLAIN.methods.endswith(f"pcalearn {version}.")


def test_the_methods_say_what_was_done_and_nothing_else():
    done = report(PENGUINS, 2, missing="drop", log="body_mass_g", rotate="promax")
    for words in [
        "342 observations",
        "344 observations, 2 were",
        "logarithm was taken of “body_mass_g”",
        "promax",
    ]:
        assert words in done.methods
    assert "set by the analyst" in done.methods and "analyst" not in PLAIN.methods
    assert not re.search("left out|logarithm|rotated|covariance", PLAIN.methods)
    assert "rotated" not in report(PUPILS, 1, rotate="varimax").methods
    assert "covariance matrix" in report(PUPILS, standardize=False).methods


@pytest.mark.parametrize("options", [{}, {"rotate": "promax"}, {"standardize": False, "k": 2}])
def test_the_sources_are_just_the_works_that_the_methods_cite(options):
    result = report(PUPILS, **options)
    cited = set(re.findall(r"([A-Z]\w+)(?: and \w+)?, (\d{4})", result.methods))
    assert {re.match(r"(\w+).*?\((\d{4})\)", x).groups() for x in result.sources} == cited


def test_logarithms_are_taken_only_where_asked_and_of_a_copy():
    X = np.exp(np.random.default_rng(0).normal(size=(30, 3)))
    before, logged = X.copy(), np.column_stack([X[:, :2], np.log(X[:, 2])])
    result = report(X, 2, log=[2])
    assert result.model.variables == ("x0", "x1", "log(x2)")
    assert_allclose(result.scores, fit(logged, 2).scores)
    assert_allclose(X, before)


@pytest.mark.parametrize(
    ("data", "options", "words"),
    [
        (PENGUINS, {}, 'missing="drop"'),
        (PUPILS, {"k": 10}, "only 9 components"),
        (PUPILS, {"k": 0}, "whole number"),
        (PUPILS, {"rotate": "oblimin"}, "varimax, promax"),
        (PUPILS, {"log": ["school"]}, "no column 'school'"),
        (PUPILS, {"color": "class"}, "no column 'class'"),
        (PUPILS, {"color": [1, 2]}, "number of colors is 2"),
        (PUPILS.assign(name=[f"p{i}" for i in range(301)]), {"color": "name"}, "301 groups"),
        (PUPILS.assign(zero=range(301)), {"log": ["zero"]}, "0 at row 0, column 'zero'"),
    ],
)
def test_a_bad_choice_is_refused_by_name(data, options, words):
    with pytest.raises(ValueError, match=words):
        report(data, **options)


AWKWARD = {
    "two rows": [[1, 2], [3, 5]],
    "one column": [[1], [4], [2], [8], [5], [7]],
    "a line": [[x, 2 * x, -x] for x in range(12)],
    "a constant": pd.DataFrame({"a": [1, 4, 2, 8, 5, 3], "b": 7, "c": [2, 1, 5, 9, 4, 4]}),
    "wide": np.random.default_rng(0).normal(size=(8, 300)),
    "tiny units": 1e-90 * PUPILS.iloc[:40, :9],
    "huge units": 1e90 * PUPILS.iloc[:40, :9],
}


@pytest.mark.parametrize("standardize", [True, False])
@pytest.mark.parametrize("name", AWKWARD)
def test_an_awkward_table_gets_a_whole_report(name, standardize):
    result = report(AWKWARD[name], standardize=standardize, rotate="promax").showing(ellipses=True)
    assert not re.search(r"\b(nan|inf)\b", result.html() + repr(result))
    assert len(result.parts()) == 7 and result.xlsx().startswith(b"PK")


def test_a_later_change_to_the_table_does_not_reach_the_report():
    X = PUPILS.iloc[:50, :9].to_numpy(copy=True)
    result, expected = report(X), report(X).html()
    X[0] *= 100
    assert result.html() == expected
