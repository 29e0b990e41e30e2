"""Each finding must appear where it is true, say only what is so, and otherwise keep silent."""

import re

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings

from pcalearn import datasets, fit, read_table
from pcalearn.chapters import Section
from pcalearn.reporting import adequacy, parts, rules
from pcalearn.reporting.findings import ENTRIES, limits, rows
from tests.chapters import CHAPTERS
from tests.reporting.simulated import FAULTS, KINDS, blocks, factors, findings_of, table_of
from tests.samples import tables


def items(n=200, seed=0):
    """Twelve ratings from 1 to 5, on three factors."""
    rng = np.random.default_rng(seed)
    ratings = np.clip(np.round(3 + factors(rng, n, blocks(rng, [4, 4, 4]), r=0.3)), 1, 5)
    return pd.DataFrame(ratings, columns=list("abcdefghijkl"))


def test_every_section_is_in_the_book():
    sections = [entry.section for entry in ENTRIES]
    sections += [
        x
        for module in (adequacy, parts, rules, rows)
        for x in vars(module).values()
        if isinstance(x, Section)
    ]
    for section in sections:
        text = "\n".join(cell.source for cell in CHAPTERS[section.chapter.notebook])
        assert re.search(f"^#+ {re.escape(section.heading)}$", text, re.M), section


def test_faultless_tables_are_seldom_accused():
    found = [
        findings_of(table_of(kind, seed), k=max(k, 1))
        for kind, (k, _) in KINDS.items()
        for seed in range(100, 105)
    ]
    assert np.mean([bool(FAULTS & set(names)) for names in found]) < 0.1


@pytest.mark.parametrize(
    ("name", "standardize", "faults"),
    [
        *((name, True, set()) for name in ["quizzes", "iris", "penguins", "wine", "pupils"]),
        *((name, False, set()) for name in ["iris", "el_nino", "pupils"]),
        ("wine", False, {"one_column_dominates"}),
        ("penguins", False, {"one_column_dominates"}),
        ("state_crime", True, {"odd_rows"}),
        ("tumors", True, {"skewed", "odd_rows"}),
        ("meats", True, {"odd_rows"}),
    ],
)
def test_the_faults_of_the_bundled_tables(name, standardize, faults):
    assert FAULTS & set(findings_of(getattr(datasets, name)(), standardize=standardize)) == faults


@settings(max_examples=40)
@given(X=tables)
@pytest.mark.parametrize("standardize", [True, False])
def test_any_table_gets_sentences_without_nonsense(X, standardize):
    for k in {None, fit(X).k}:
        for each in findings_of(X, k=k, standardize=standardize).values():
            assert not re.search(r"\b(nan|inf)\b", each.text) and each.advice


@pytest.mark.parametrize(
    ("made", "text"),
    [
        (lambda x: x.sum(axis=1), "“new” is the sum of “a”, “b”, “c”, “d” and 8 more."),
        (lambda x: x.a + x.e, "“new” is the sum of “a” and “e”."),
        (lambda x: (x.a + x.b + x.c) / 3, "“new” is the mean of “a”, “b” and “c”."),
        (lambda x: round((x.a + x.b + x.c) / 3, 1), "is very nearly the mean of “a”, “b” and “c”."),
        (lambda x: x.b - x.a, "“new” can be worked out from “a” and “b”."),
        (lambda x: x.c, "“new” is a copy of “c”."),
        (lambda x: 32 + 1.8 * x.c, "“new” can be worked out from “c”."),
    ],
)
def test_a_column_made_from_others(made, text):
    found = findings_of(items().assign(new=made), k=3)["dependent_columns"]
    assert found.text.endswith(text)
    assert (found.remedy.action, found.remedy.columns) == ("leave_out", ("new",))


@pytest.mark.parametrize("n", [8, 14, 200])
def test_a_total_in_front_of_few_rows_or_many(n):
    data = items(n)
    data.insert(0, "Total", data.sum(axis=1))
    assert findings_of(data, k=2)["dependent_columns"].text.startswith("“Total” is the sum")


def test_subtotals_and_their_total_are_all_named():
    data = items()
    totals = {name: data[list(name)].sum(axis=1) for name in ["abcd", "efgh", "ijkl", "abcdefgh"]}
    assert findings_of(data.assign(**totals), k=3)["dependent_columns"].remedy.columns == (*totals,)


def test_parts_of_a_whole_are_not_to_be_left_out():
    shares = np.random.default_rng(0).dirichlet([5, 4, 3, 6], size=80)
    for X in (shares, np.round(100 * shares, 1)):
        found = findings_of(X, k=2)["dependent_columns"]
        assert "the same amount in every row" in found.text and found.remedy is None


def test_a_table_with_little_noise_has_no_column_to_blame():
    rng = np.random.default_rng(0)
    X = rng.normal(size=(200, 2)) @ rng.normal(size=(2, 10)) + rng.normal(size=(200, 10)) / 100
    assert "dependent_columns" not in findings_of(X, k=2)


def test_a_counter_is_found_in_any_order_but_ranks_are_not():
    data = items().assign(id=np.arange(1001, 1201)).sort_values("a")
    data.iloc[:60, 0] = np.nan
    assert findings_of(data, k=3)["counter"].remedy.columns == ("id",)
    assert "counter" not in findings_of(items().rank(method="first"), k=3)


def test_an_age_beside_the_items_is_unrelated_but_a_table_of_noise_has_no_such_column():
    rng = np.random.default_rng(1)
    found = findings_of(items().assign(age=rng.integers(18, 30, 200)), k=3)["unrelated_columns"]
    assert (found.remedy.action, found.remedy.columns) == ("leave_out", ("age",))
    assert "unrelated_columns" not in findings_of(items(), k=1)
    noise = np.random.default_rng(0).normal(size=(100, 8))  # PC1 misses just two of its columns
    assert "unrelated_columns" not in findings_of(noise, k=1)


def test_one_column_dominates_only_if_not_standardized():
    found = findings_of(datasets.wine(), k=1, standardize=False)["one_column_dominates"]
    assert found.text.startswith("“proline” alone has 99.8%")
    assert found.remedy.action == "standardize"


def test_logarithms_are_offered_only_where_they_help():
    income = np.exp(2 * np.random.default_rng(0).normal(size=200))
    data = items().assign(income=income, visits=income.round(), debt=1e4 - income)
    found = findings_of(data.assign(rare=np.arange(200) < 4).astype(float), k=3)["skewed"]
    assert all(name in found.text for name in ["income", "visits", "“debt” (−"])
    assert "rare" not in found.text
    assert (found.remedy.action, found.remedy.columns) == ("log", ("income",))
    assert "skewed" not in findings_of(items().assign(income=np.log(income)), k=3)
    assert findings_of(data.drop(columns="income"), k=3)["skewed"].remedy is None


@pytest.mark.parametrize("n", [15, 40, 1000])
@pytest.mark.parametrize("k", [1, 3, 12])
def test_a_row_multiplied_by_ten_is_odd_and_not_a_long_tail(n, k):
    data = items(n).rename(index="p{}".format)
    data.iloc[7] *= 10
    found = findings_of(data.iloc[:, : min(12, n // 3)], k=min(k, n // 3))
    assert found["odd_rows"].text.startswith("Row “p7” lies")
    assert "skewed" not in found


def test_several_odd_rows_do_not_hide_each_other():
    X = items().to_numpy(copy=True)
    X[[5, 50, 150]] *= 10
    X[1, 0] = np.nan  # the others keep their numbers
    named = findings_of(X, k=3)["odd_rows"].text.split("(counting from 0)")[-2]
    assert sorted(map(int, re.findall(r"\d+", named))) == [5, 50, 150]


def test_a_typo_that_only_the_residual_shows():
    sea = datasets.el_nino()
    sea.loc[1990, "AUG"] = 27.0
    text = findings_of(sea, k=2, standardize=False)["odd_rows"].text
    assert text.startswith("Row 1990 lies far off") and text.endswith("is 27 in “AUG”.")


@pytest.mark.parametrize("shape", [(12, 5), (30, 24), (100, 4)])
def test_the_limits_allow_for_the_number_of_rows(shape, monkeypatch):
    """Set for 5% of the rows, the limit for T² is exact, and that for the residual is cautious."""
    monkeypatch.setattr(limits, "FALSE_ALARMS", 0.05 * shape[0])
    rng = np.random.default_rng(0)
    loadings = blocks(rng, [shape[1] // 2, shape[1] - shape[1] // 2], 0.85, 0.95)
    models = [fit(factors(rng, shape[0], loadings)) for _ in range(3000 // shape[0])]
    over = [[x.each > x.limit for x in limits.distances_of(model, 2)] for model in models]
    along, off = np.mean(over, axis=(0, 2))
    assert along == pytest.approx(0.05, abs=0.015)
    assert off < 0.06


@pytest.mark.parametrize("name", ["iris", "wine", "tumors", "pupils"])
def test_a_table_on_its_side(name):
    X = getattr(datasets, name)().select_dtypes("number").to_numpy()
    assert "maybe_transposed" in findings_of(X.T, k=1)


def test_few_rows_and_dropped_rows():
    assert "only 15 rows for 12 variables" in findings_of(items(15), k=1)["few_rows"].text
    assert not {"few_rows", "rows_dropped"} & set(findings_of(items(40), k=1))
    assert "2 of the 344 rows" in findings_of(datasets.penguins(), k=1)["rows_dropped"].text
    gappy = items().assign(c=lambda x: x.c.mask(x.index < 30))
    found = findings_of(gappy, k=1)["rows_dropped"]
    assert "In 30 of them, only “c” is" in found.text and "leave out that column" in found.advice
    for others in (gappy.index < 30, gappy.index >= 170):  # then leaving out “c” is no cure
        found = findings_of(gappy.assign(d=gappy.d.mask(others)), k=1)["rows_dropped"]
        assert "leave out" not in found.advice and found.section == rows.FILLING


def test_only_a_column_with_many_values_below_a_limit_is_named(tmp_path):
    data = items(40).astype(object)
    data.loc[:9, "a"], data.loc[:2, "b"] = "<1", "<1"
    data.to_csv(tmp_path / "a.csv", index=False)
    table = read_table(tmp_path / "a.csv", half_limits=True)
    found = findings_of(table, k=1)["below_limits"]
    assert "10 values of “a” in" in found.text and found.remedy.columns == ("a",)
    assert "below_limits" not in findings_of(table.drop(columns="a"), k=1)


def test_a_size_factor_needs_every_variable_to_rise_with_it():
    rng = np.random.default_rng(0)
    X = factors(rng, 300, np.full((8, 1), 0.977))
    assert findings_of(X, k=1)["size_factor"].text.startswith("PC1 holds 96.")
    assert "size_factor" not in findings_of(X * np.tile([1, -1], 4), k=1)


def test_rules_disagree_only_when_they_do():
    text = findings_of(datasets.state_crime())["rules_disagree"].text
    assert "test: 2; Parallel analysis: 1; Cross-validation: 3; Kaiser’s rule: 2" in text
    assert "rules_disagree" not in findings_of(datasets.wine())


def test_a_rotation_settles_the_pupils_close_pair_unless_k_splits_it():
    plain = findings_of(datasets.pupils(), k=3)
    assert "PC2 (1.64) from PC3 (1.37)" in plain["close_eigenvalues"].text
    assert plain["try_rotating"].remedy.action == "rotate"
    assert findings_of(datasets.pupils(), k=3, rotate="varimax") == {}
    split = findings_of(datasets.pupils(), k=2, rotate="varimax")
    assert "PC2 is kept and PC3 is not" in split["close_eigenvalues"].advice
