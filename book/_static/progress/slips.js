// The slips that the reader makes most, each with what to reread and what to try next.
(() => {
  "use strict";

  const { exercises, link, count, exerciseLink } = ProgressLinks;
  const MOST_SLIPS = 5; // of each sort: as many as one can work on at a time
  const SAID = "said: "; // as in exercises/kinds/function.py

  /** Return a link to the shortest fresh problem on a section that the reader is ready for. */
  function practiceLink(section, records) {
    const isReached = (kind) => Revision.isReached(kind, records);
    const kind = section.kinds.find(isReached);
    if (kind) return link(`practice.html?kind=${kind}`, "a short question on that step");
    const exercise = exercises.find(({ name, chapter, code }) =>
      section.exercises.includes(name) && !records[name] && !code &&
      chapter <= Revision.chapterReached(records)
    );
    if (exercise) return exerciseLink(exercise);
    const address = `practice.html?kind=${section.long}&seed=${randomSeed()}`;
    return isReached(section.long) ? link(address, "a whole calculation") : undefined;
  }

  function slipItem(slip, times, records) {
    const section = COURSE.sections[slip.page], next = practiceLink(section, records);
    const advice = ["Reread ", link(`../notebooks/${slip.page}`, section.title)];
    return element(
      "li",
      {},
      element("p", {}, element("strong", {}, `In ${count(times, "answer")}: `), slip.happened),
      element("p", {}, ...advice, ...next ? [", and then try ", next] : [], "."),
    );
  }

  /** Return the slips of the catalogue, the most frequent first. */
  function namedSlipItems(records) {
    const made = Object.values(records).flatMap((record) => record.slips ?? []);
    const times = (name) => made.filter((x) => x === name).length;
    return [...new Set(made)].filter((name) => Object.hasOwn(COURSE.slips, name))
      .sort((a, b) => times(b) - times(a))
      .map((name) => slipItem(COURSE.slips[name], times(name), records));
  }

  /** Feedback on code makes sense only beside its task, and has names in backticks. */
  function codeSlipItem(exercise, feedback) {
    const words = feedback.split("`").map((x, i) => i % 2 ? element("code", {}, x) : x);
    const lead = element("strong", {}, "In your code for ", exerciseLink(exercise));
    return element("li", {}, element("p", {}, lead, ", you were told: “", ...words, "”"));
  }

  /** Return the slips in code that only one exercise knows, in the words that the reader was told. */
  function codeSlipItems(records) {
    const latestFirst = exercises.filter(({ name }) => records[name]?.slips)
      .sort((a, b) => (records[b.name].written ?? 0) - (records[a.name].written ?? 0));
    return latestFirst.flatMap((exercise) =>
      records[exercise.name].slips.filter((slip) => slip.startsWith(SAID)).map((slip) =>
        codeSlipItem(exercise, slip.slice(SAID.length))
      )
    );
  }

  globalThis.slipList = (records) => {
    const items = [namedSlipItems, codeSlipItems].flatMap((x) => x(records).slice(0, MOST_SLIPS));
    const none =
      "None so far. When a wrong answer comes from a known slip, such as dividing by n, " +
      "it is listed here with the section to reread.";
    return items.length ? element("ol", {}, ...items) : element("p", {}, none);
  };
})();
