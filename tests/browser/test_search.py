"""The search leads to the section that teaches the thing."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.audit import serious_faults


def results(page, book, query):
    page.goto(f"{book}/search.html?q={query}")
    return page.locator("#search-results li > a").evaluate_all("links => links.map((x) => x.href)")


@pytest.mark.parametrize(
    ("query", "section", "word"),
    [
        ("scree", "look-for-the-elbow", "scree"),
        ("whiten", "whitening", "Whitening"),
        ("negative eigenvalue", "step-1-the-eigenvalues", "negative"),
        ("standardise", "standardizing", "Standardizing"),
    ],
)
def test_a_phone_lands_on_the_words(new_page, book, query, section, word):
    page = new_page(390, typeset=False)
    page.goto(f"{book}/book/download.html")
    page.locator(".search-button__button:visible").first.click()
    page.keyboard.type(f"{query}\n")
    page.locator("#search-results a").first.click()
    page.wait_for_url(f"**#{section}")
    expect(page.locator(f"#{section} mark:visible", has_text=word).first).to_be_in_viewport()


def test_the_usual_words_find_their_sections(new_page, book):
    page = new_page(typeset=False)
    for query, section in {
        "dimensionality reduction": "the-data-matrix",
        "feature importance": "loadings",
        "eigen value": "step-1-the-eigenvalues",
        "screeplot": "look-for-the-elbow",
        "sphericity": "bartlett-s-test-of-sphericity",
        "missing values": "filling-a-gap",
        "Eckart-Young": "a-table-in-layers",
    }.items():
        assert section in [x.partition("#")[2] for x in results(page, book, query)[:5]], query


def test_a_question_or_a_misspelling_leads_first_to_the_definition(new_page, book):
    page = new_page(typeset=False)
    for query, anchor in {
        "eigenvector": "#term-eigenv",
        "eigenvecter": "#term-eigenv",
        "matrix": "#matrices",
        "why n-1": "#why-divide-by-n",
        "centre the data": "#centering",
        "what is an eigenvector": "#term-eigenv",
    }.items():
        assert anchor in results(page, book, query)[0], query
    assert "an" not in page.locator("#search-results mark").all_text_contents()


def test_the_api_page_comes_last(new_page, book):
    page = new_page(typeset=False)
    for query in ("what is a biplot", "choose_k"):
        found = results(page, book, query)
        is_api = ["api.html" in link for link in found]
        assert "/notebooks/" in found[0] and is_api[-1] and is_api == sorted(is_api), query


def test_snippets_are_fit_to_read(new_page, book):
    page = new_page(390, color_scheme="dark")
    results(page, book, "determinant")
    page.evaluate("MathJax.startup.promise")
    assert page.locator("#search-results mjx-container").count() > 0
    assert not re.search(r"\\|Show the code", page.locator("#search-results").inner_text())
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    assert serious_faults(page, "#search-results") == []
    text = page.evaluate("PASSAGES.flatMap((x) => x.prose).join(' ')")
    assert "Show the code" not in text
    assert "does not have length 1" not in text  # a hint


def test_a_search_that_finds_nothing_says_so(new_page, book):
    page = new_page(typeset=False)
    for query in ("<b>zebra</b>", "(*"):
        assert results(page, book, query) == []
        assert f"No section has “{query}”" in page.locator("#search-results").inner_text()
    page.locator("#search-results").get_by_role("link", name="glossary").click()
    page.wait_for_url("**/glossary.html")
