// Draw the search page. ranking.js finds the passages.
(() => {
  "use strict";

  const { MATH, sentencesOf, fit, search } = Ranking;
  const SNIPPET_LENGTH = 140; // characters: three lines on a phone
  const MOST_RESULTS = 60; // nobody reads further, and each has formulas to typeset

  /** Return the sentence that fits best, and the next if it is short. Or else a line of code. */
  function snippet({ anchor, prose, code, terms }) {
    const sentences = sentencesOf(prose), fits = [...sentences, ...code].map((x) => fit(x, terms));
    const isDefinition = anchor.startsWith("term-");
    const best = isDefinition ? 0 : fits.indexOf(Math.max(...fits));
    if (best >= sentences.length) return [element("code", {}, code[best - sentences.length])];
    const [first = "", next = ""] = sentences.slice(best);
    const text = first.length < SNIPPET_LENGTH ? `${first} ${next}` : first;
    return text.split(MATH).map((x, i) => i % 2 ? element("span", { class: "math" }, x) : x);
  }

  function resultItem(passage) {
    const { page, anchor, title, heading, found } = passage;
    const href = `${page}?${new URLSearchParams({ found: found.join(" ") })}#${anchor}`;
    const context = element("p", {}, ...snippet(passage));
    markWords(context, found);
    const name = heading === title ? title : `${title} › ${heading}`;
    return element("li", {}, element("a", { href }, name), context);
  }

  /** Return the line above the results. */
  function outcome(query, results) {
    if (results.length) return [`The sections that best fit “${query}”:`];
    const glossary = element("a", { href: "book/glossary.html" }, "glossary");
    return [`No section has “${query}”. Try other words, or look in the `, glossary, "."];
  }

  const query = new URLSearchParams(location.search).get("q")?.trim() ?? "";
  const field = document.querySelector(".bd-search-container input");
  field.value = query;
  if (!query) return field.focus();
  const results = search(query);
  const inApi = results.filter(({ page }) => page === "book/api.html");
  const inText = results.filter((x) => !inApi.includes(x));
  const shown = [...inText.slice(0, MOST_RESULTS), ...inApi];
  document.getElementById("search-results").append(
    element("p", { role: "status", class: "mathjax_ignore" }, ...outcome(query, results)),
    element("ul", { class: "search" }, ...shown.map(resultItem)),
  );
})();
