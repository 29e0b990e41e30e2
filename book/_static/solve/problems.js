// The problems of book/solve, and where each is stored: the reader's own, and one for each link.
(() => {
  "use strict";

  const EXAMPLES = {
    table: document.getElementById("source").elements.text.defaultValue,
    matrix: "36, 24\n24, 22",
    eigenvalues: "10, 5.2, 3, 1.3, 0.5",
    singular_values: "12, 6, 3",
  };
  const isExample = (text) => Object.values(EXAMPLES).includes(text);

  const LISTS = ["eigenvalues", "singular_values"];

  /** Return only the extras that are in use, so that most links stay short. See _adapters/extras.py. */
  function extrasFrom({ list, uncentered, target, newRow, rows }) {
    const texts = Object.entries({ target, newRow, rows })
      .filter(([, text]) => typeof text === "string" && text.trim());
    return {
      ...LISTS.includes(list) && { list },
      ...uncentered === true && { uncentered },
      ...Object.fromEntries(texts),
    };
  }

  /** Each field of a link or a stored record counts only if it has the right type. */
  function problemFrom({ text, matrix, answers, standardize, divisor, k, rule, extras }) {
    const inUse = extrasFrom(extras ?? {});
    const isOptions = (x) => x?.constructor === Object;
    return {
      text: typeof text === "string" ? text : EXAMPLES.table,
      matrix: matrix === true,
      answers: Array.isArray(answers) ? answers.filter(isOptions) : [],
      standardize: typeof standardize === "boolean" ? standardize : null,
      divisor: divisor === "n" ? "n" : "n - 1",
      k: Number.isInteger(k) && k > 0 ? k : null,
      rule: rule === "units" ? "units" : "size", // for the default scaling: see _adapters/solve.py
      ...Object.keys(inUse).length && { extras: inUse },
    };
  }

  /** The record for a link's JSON text, or for null the reader's own. A damaged link throws. */
  function storedProblem(link) {
    const linked = link && problemFrom(JSON.parse(link));
    const name = link ? `solve/link/${link}` : "solve", record = Progress.get(name);
    const { keep, settle } = Given.keeper(name, (text) => isExample(text) || text === linked?.text);
    // The first release kept the working on a link's problem in the reader's own sheet.
    let hasOwnSheets = !record.problem || record.hasOwnSheets === true;

    /** Where the working is stored, given the name that it would have as the reader's own. */
    function sheetName(ownName) {
      if (!link) return ownName;
      const sheet = `${name}/${ownName.replace("solve/", "")}`;
      if (!hasOwnSheets) {
        const { work, marked } = Progress.get(ownName);
        if (work && !Progress.get(sheet).work) Progress.save(sheet, { work, marked });
        hasOwnSheets = true;
        Progress.save(name, { hasOwnSheets });
      }
      return sheet;
    }

    return {
      name,
      linked,
      problem: problemFrom(record.problem ?? linked ?? { rule: "units" }),
      shown: record.shown,
      keep: (problem, shown = null) => keep({ problem, shown, ...link && { hasOwnSheets } }),
      settle,
      sheetName,
    };
  }

  globalThis.Problems = { EXAMPLES, isExample, problemFrom, storedProblem };
})();
