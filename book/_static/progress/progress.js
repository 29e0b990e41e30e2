// Draw book/progress.md from the store and the list of exercises in course.js.
(() => {
  "use strict";

  const { chapters, exercises, link, count, exerciseLink, recordLink } = ProgressLinks;
  const place = (id) => document.getElementById(id);
  const bar = (value, max, label) => element("progress", { value, max, "aria-label": label });
  const lastWritten = (records) => Math.max(0, ...records.map((x) => x.written ?? 0));

  /**
   * Return the first exercise that is left, from the chapter that was last worked on.
   * A reader who has written no code is taken to be on the pencil course.
   */
  function nextExercise(records, isLeft) {
    const writesCode = exercises.some(({ name }) => records[name]?.code);
    const times = exercises.map(({ name }) => records[name]?.written ?? 0);
    const { page } = exercises[times.indexOf(Math.max(...times))];
    const onward = exercises.slice(exercises.findIndex((x) => x.page === page));
    const left = [...onward, ...exercises].filter(isLeft);
    const wanted = left.filter((x) => !x.optional || x.page === page);
    return wanted.find((x) => writesCode || !x.code) ?? wanted[0];
  }

  function exerciseTally(records, isLeft) {
    const [course, further] = [false, true].map((x) => exercises.filter((y) => y.optional === x));
    const [done, beyond] = [course, further].map((x) => x.length - x.filter(isLeft).length);
    const also = beyond ? `, and ${beyond} of the ${further.length} optional ones` : "";
    const tally = `You have done ${done} of the ${course.length} exercises of the course${also}. `;
    const next = nextExercise(records, isLeft);
    const lead = exercises.some(({ name }) => records[name]) ? "Go on with " : "Begin with ";
    const onward = next ? [lead, exerciseLink(next), "."] : ["That is the whole course."];
    return [element("p", {}, tally, ...onward), bar(done, course.length, "Exercises done")];
  }

  function practiceTally(problems) {
    const right = problems.filter(({ passed }) => passed).length;
    const words = `You have worked on ${count(problems.length, "practice question")}, and have ` +
      `${right} right. `;
    return [element("p", {}, words, link("practice.html?revise", "Revise now"), ".")];
  }

  function examTally([name, { marked }]) {
    const { handedIn, score } = marked ?? {};
    const outcome = score ? `you have ${score[0]} of ${score[1]} marks` : "open it for your marks";
    const state = handedIn ? outcome : "not handed in yet";
    return element("p", {}, "Mock exam, ", recordLink(name), `: ${state}.`);
  }

  /** Return a tally of each sort of work that the reader has begun, the latest first. */
  function overview(records, isLeft) {
    const under = (page) => Object.entries(records).filter(([name]) => name.startsWith(`${page}/`));
    const begun = exercises.map(({ name }) => records[name]).filter(Boolean);
    // A question that was met only in a mock exam has a mark here, but no work.
    const problems = under("practice").map(([, record]) => record).filter(({ work }) => work);
    const tallies = [
      [begun, exerciseTally(records, isLeft)],
      [problems, practiceTally(problems)],
      ...under("exam").map((paper) => [[paper[1]], [examTally(paper)]]),
    ].filter(([work]) => work.length).sort(([a], [b]) => lastWritten(b) - lastWritten(a));
    return tallies.length ? tallies.flatMap(([, shown]) => shown) : exerciseTally(records, isLeft);
  }

  function topicRow(topic, records) {
    const tries = Revision.lastTries(topic, records), right = tries.filter((x) => x.right).length;
    const signs = tries.map((x) =>
      element("span", { class: x.right ? "right" : "missed" }, x.right ? "✓" : "✗")
    );
    const label = tries.map((x) => x.right ? "right" : "missed").join(", ");
    const shown = element("span", { role: "img", "aria-label": label }, ...signs);
    const words = tries.length
      ? `${right} of ${tries.length} right the first time`
      : "not tried yet";
    const cell = element(
      "td",
      {},
      tries.length ? shown : "",
      element("span", { class: "note" }, words),
    );
    return element("tr", {}, element("th", { scope: "row" }, topic.title), cell);
  }

  function topicTable(records) {
    const calculations = { title: "The whole calculation", kinds: LONG_KINDS, exercises: [] };
    const rows = [...TOPICS, calculations].map((topic) => topicRow(topic, records));
    const revise = button("Revise", () => location.assign("practice.html?revise"));
    return [element("table", {}, element("tbody", {}, ...rows)), controls(revise)];
  }

  function chapterFold({ title, exercises }, records, isLeft) {
    const left = exercises.filter(isLeft), all = exercises.length;
    const inCode = left.every((x) => x.code) ? ", in code" : "";
    const summary = element(
      "summary",
      {},
      element("span", {}, title),
      bar(all - left.length, all, title),
      element(
        "span",
        left.length ? {} : { class: "done" },
        left.length ? `${left.length} left${inCode}` : "✓ done",
      ),
    );
    const items = exercises.map((x) => {
      const begun = records[x.name] ? element("span", { class: "note" }, " begun") : "";
      const state = isLeft(x) ? begun : element("span", { class: "done" }, "✓ done");
      return element("li", {}, exerciseLink(x), state);
    });
    return element("details", {}, summary, element("ul", {}, ...items));
  }

  /** Return a paragraph on each way in which the reader's work could be lost. */
  function cautions() {
    const unread = Progress.unread().length, atRisk = Progress.atRisk();
    const caution = (words) => element("p", { class: "feedback" }, words);
    const said = [
      !Progress.isKept() && "This browser is not keeping your work, because its storage is " +
        "blocked or full. The exercises still work, but each page forgets them when you leave it.",
      unread && `This edition of the book cannot read ${count(unread, "stored item")}. ` +
        "Nothing is thrown away: a copy that you save holds it all.",
    ].filter(Boolean).map(caution);
    if (!atRisk) return said;
    const advice = caution(`You have worked on ${atRisk} questions since you last saved a copy`);
    advice.append(", and a browser may forget. ", link("#keep-it-or-move-it", "Save one now"), ".");
    return [...said, advice];
  }

  function draw() {
    const records = Progress.all(), isLeft = ({ name }) => !records[name]?.passed;
    const folds = chapters.map((chapter) => chapterFold(chapter, records, isLeft));
    [...place("chapter-list").children].forEach(({ open }, i) => folds[i].open = open);
    place("overview").replaceChildren(...overview(records, isLeft), ...cautions());
    place("topic-list").replaceChildren(...topicTable(records));
    place("slip-list").replaceChildren(slipList(records));
    place("chapter-list").replaceChildren(...folds);
  }

  let pending; // a loaded file changes many records at once
  Progress.watch(() => {
    clearTimeout(pending);
    pending = setTimeout(draw);
  });
  draw();
})();
