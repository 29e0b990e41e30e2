// Which passages of the book fit a query. Nothing here touches the browser.
// passages.js holds the book's text, and language_data.js Sphinx's stemmer and stop words.
(() => {
  "use strict";

  const MATH = /(\\\(.*?\\\))/, SENTENCE_END = /(?<=[.?!])\s+(?=[A-Z])/;
  const SHORTEST_PART = 3; // of a word that is split in two, or stray letters would count as words
  const LETTERS_PER_TYPO = 4; // with more typos than that, too many words are near
  // They make a query a question, and say nothing of its subject.
  const ASKING = "an between calculate can define definition difference do does explain how i me " +
    "my need s should vs what when which why you";
  const IDLE = new Set([...stopwords, ...ASKING.split(" ")]);
  const RESPELLINGS = [
    [/(?<=..[iy])s(?=e|ing|ation)/, "z"], // standardise, analyse
    [/(?<=..)our/, "or"], // colour
    [/(?<=..t)r(?:e[ds]?|ing)$/, "er"], // centre
    [/rices$/, "rix"], // matrices
  ];
  // Where a query may be put in other words than the book's, both are looked for.
  const REWORDINGS = [
    [/(?<=^what do.*) mean\W*$/gi, ""],
    [/\bmissing (values?|data|entr(y|ies))\b/gi, "filling a gap"],
    [/\bmissing (values?|data|entr(y|ies))\b/gi, "empty cells"],
    [/\bpca\b/gi, "principal component analysis"],
    [/\bprinciple\b/gi, "principal"],
    [/\bmultipl(y|ying|ication)\b/gi, "times"],
    [/\boutliers?\b/gi, "odd rows"],
    [/\bconfidence intervals?\b/gi, "bootstrap interval"],
    [/\blog[- ]?transform\w*/gi, "logarithm"],
    [/\bnormali[sz]\w*/gi, "standardizing"],
    [/\b(explained[ _]variance([ _]ratio_?)?|variance explained)/gi, "share of the variance"],
  ];

  const stemmer = new Stemmer();
  const stemOf = (word) =>
    stemmer.stemWord(RESPELLINGS.reduce((x, rule) => x.replace(...rule), word));
  const wordsOf = (text) =>
    text.split(MATH).filter((_, i) => i % 2 === 0).join(" ").toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  const withoutIdle = (words) => words.filter((x) => !IDLE.has(x));
  const sentencesOf = (paragraphs) => paragraphs.flatMap((x) => x.split(SENTENCE_END));
  const passages = PASSAGES.map((x) => ({
    ...x,
    words: wordsOf([x.heading, ...x.prose, ...x.code].join(" ")),
  }));
  const vocabulary = [...new Set(passages.flatMap((x) => x.words))];
  const stems = vocabulary.map(stemOf);
  const isInBook = (word) => stems.includes(stemOf(word));

  /** Return whether so few typos turn a into b. Each adds, drops, changes or swaps a letter. */
  function isWithin(typos, a, b) {
    if (a === b) return true;
    if (Math.abs(a.length - b.length) > typos) return false;
    if (a[0] === b[0]) return isWithin(typos, a.slice(1), b.slice(1));
    const skips = [[1, 0], [0, 1], [1, 1], ...a[0] === b[1] && a[1] === b[0] ? [[2, 2]] : []];
    return typos > 0 && skips.some(([i, j]) => isWithin(typos - 1, a.slice(i), b.slice(j)));
  }

  /** Return a typed word's forms in the book, or else the words that it begins or misspells. */
  function formsOf(typed) {
    const stem = stemOf(typed);
    if (stems.includes(stem)) return vocabulary.filter((_, i) => stems[i] === stem);
    let meant = vocabulary.filter((x) => x.startsWith(typed));
    for (let typos = 1; !meant.length && typos <= typed.length / LETTERS_PER_TYPO; typos++) {
      meant = vocabulary.filter((x) => x[0] === typed[0] && isWithin(typos, typed, x));
    }
    return [...new Set(meant.flatMap(formsOf))];
  }

  const isAmong = (words) => ({ forms }) => forms.some((x) => words.includes(x));

  /** Return the `forms` of each word that is asked about, and a `weight`, the more if it is rare. */
  function termsOf(query) {
    const words = [...new Set(wordsOf(query))], subject = withoutIdle(words);
    return (subject.length ? subject : words).map(formsOf).map((forms) => {
      const { length } = passages.filter(({ words }) => isAmong(words)({ forms }));
      return { forms, weight: Math.log(1 + passages.length / (1 + length)) };
    });
  }

  /** Return the query with a space taken out or put in, as in “eigen value” or “screeplot”. */
  function respaced(query) {
    const words = wordsOf(query);
    return words.flatMap((word, i) => {
      const joined = words.slice(i, i + 2).join("");
      if (joined !== word && isInBook(joined)) return [words.toSpliced(i, 2, joined).join(" ")];
      if (isInBook(word)) return [];
      return [...word].map((_, cut) => [word.slice(0, cut), word.slice(cut)])
        .filter((parts) => parts.every((x) => x.length >= SHORTEST_PART && isInBook(x)))
        .map((parts) => words.toSpliced(i, 1, ...parts).join(" "));
    });
  }

  const weightOf = (terms) => terms.reduce((total, { weight }) => total + weight, 0);
  const shareIn = (words, terms) => weightOf(terms.filter(isAmong(words))) / weightOf(terms);
  const allForms = (terms) => terms.flatMap(({ forms }) => forms);

  /** Return the share of the terms that a text has, and 1 more if they are side by side in it. */
  function fit(text, terms) {
    const words = wordsOf(text), subject = withoutIdle(words);
    const isPhraseAt = (_, i) => terms.every(({ forms }, j) => forms.includes(subject[i + j]));
    return shareIn(words, terms) + subject.some(isPhraseAt);
  }

  /** Return the share of the terms in a heading, or a name that it lists, with no other word. */
  function naming(heading, terms) {
    const names = heading.replace(/^\d+\./, "").split(/[,(]/).map((x) => withoutIdle(wordsOf(x)));
    const within = names.filter((words) => words.every((x) => allForms(terms).includes(x)));
    return Math.max(0, ...within.map((words) => shareIn(words, terms)));
  }

  /**
   * Return how well a passage fits. The factors only put the kinds of evidence in order: being
   * named for the terms, one sentence with them all, bold type, the heading, and frequent use.
   */
  function score({ page, heading, prose, stressed, words }, terms) {
    const usesOf = ({ forms }) => words.filter((x) => forms.includes(x)).length;
    const best = (texts) => Math.max(0, ...texts.map((x) => fit(x, terms)));
    const evidence = 3 * best([heading, ...sentencesOf(prose)]) + 2 * best([heading]) +
      2.5 * best(stressed) + Math.log(1 + Math.min(...terms.map(usesOf)));
    const teaches = /^notebooks|refresher/.test(page) && !/^(Exercise|What to rem)/.test(heading);
    const whole = 20 * naming(heading, terms) ** 2 + evidence * (teaches ? 1 : 0.6);
    return whole * shareIn(words, terms);
  }

  /**
   * Return the passages that have most of a query's weight in some wording, the best first.
   * Each comes with the `terms` of that wording, and the words that were `found`.
   */
  function search(query) {
    const reworded = REWORDINGS.map((rule) => query.replace(...rule));
    const wordings = [...new Set([query, ...reworded, ...respaced(query)])].map(termsOf);
    const matches = (passage) =>
      wordings.filter((terms) => shareIn(passage.words, terms) > 0.5).map((terms) => {
        const found = allForms(terms).filter((x) => passage.words.includes(x));
        return { ...passage, terms, found, score: score(passage, terms) };
      });
    const byScore = (a, b) => b.score - a.score;
    return passages.flatMap((passage) => matches(passage).sort(byScore).slice(0, 1)).sort(byScore);
  }

  globalThis.Ranking = { MATH, sentencesOf, fit, search };
})();
