// One sitting of a paper: the clock and the answers, and the marks once it is handed in.
// Its record has the answers in `work`, and { started, handedIn, ticks, score } in `marked`.
(() => {
  "use strict";

  const MINUTE = 60_000;
  const inMinutes = (count) => `${count} minute${count === 1 ? "" : "s"}`;
  let redraw; // of the sitting that is on the page
  Progress.watch(() => redraw?.());
  setInterval(() => document.querySelector(".sitting .clock")?.tick(), 1000);

  /** It never ends the sitting: nothing that a reader is in the middle of is taken away. */
  function clock(started, minutes) {
    const made = element("p", { class: "clock", role: "timer" });
    made.tick = () => {
      const left = Math.ceil(minutes - (Date.now() - started) / MINUTE);
      const words = left > 0
        ? `${inMinutes(left)} left`
        : "Time is up. Hand in when you are ready.";
      if (made.textContent !== words) made.textContent = words;
    };
    made.tick();
    return made;
  }

  const total = (results) => results.reduce((sum, { earned }) => sum + earned, 0);

  function scoreSheet(paper, results, { started, handedIn, ticks }) {
    const rows = results.map(({ earned, reread }, i) => {
      const { worth } = paper.questions[i], advice = element("td");
      const isUnmarked = !ticks && i === results.length - 1; // the reader marks the written answer
      if (isUnmarked) advice.append("Not marked yet.");
      else if (earned < worth) showFeedback(advice, { reread });
      const link = element("a", { href: `#question-${i + 1}` }, i + 1);
      const score = element("td", {}, `${isUnmarked ? "?" : earned} of ${worth}`);
      return element("tr", {}, element("th", { scope: "row" }, link), score, advice);
    });
    const headings = ["Question", "Marks", "To reread"].map((x) => element("th", {}, x));
    const taken = inMinutes(Math.ceil((handedIn - started) / MINUTE));
    const last = element("a", { href: `#question-${rows.length}` }, "mark your written answer");
    return [
      element(
        "p",
        {},
        element("strong", {}, `You have ${total(results)} of ${paper.marks} marks.`),
        ` You took ${taken}, and ${paper.minutes} were allowed.`,
        ...ticks ? [] : [" To complete the score, ", last, "."],
      ),
      element("table", {}, element("tr", {}, ...headings), ...rows),
    ];
  }

  /** The form for a `paper` that exam.paper gave for these `keywords`. */
  globalThis.sitting = (paper, keywords) => {
    const { name } = paper, { place: status, ask } = asking();
    const stored = () => ({ work: {}, marked: {}, ...Progress.get(name) });
    const save = (work, state) =>
      Progress.save(name, { work, marked: { ...stored().marked, ...state } });
    const begin = () => Progress.replace(name, { work: {}, marked: { started: Date.now() } });
    const body = element("div"), score = element("div", { class: "score panel", tabindex: -1 });
    const form = element("form", { class: "sitting" }, draftList(name, "work"), body, status);
    let questions = [], results, drawnFor;

    const allParts = () => questions.flatMap(({ parts }) => parts);
    const sections = () =>
      questions.map(({ contents }, i) => {
        const title = `Question ${i + 1} (${Questions.inMarks(paper.questions[i].worth)})`;
        return element("div", {}, element("h3", { id: `question-${i + 1}` }, title), ...contents);
      });

    function layOut(marked) {
      questions = paper.questions.map((x) => QuestionSorts[x.sort](x, marked));
      for (const { key, fields } of allParts()) {
        showTyped(fields, stored().work[key]);
        fields.fieldset.oninput = () => save({ ...stored().work, [key]: fields.read() });
      }
    }

    function handIn() {
      const isUnready = ({ parts }) => parts.some((part) => !part.isReady());
      const unready = questions.flatMap((x, i) => isUnready(x) ? [i + 1] : []).join(", ");
      const left = unready &&
        `These questions have a part that is blank, unfinished or unreadable: ${unready}. `;
      if (!confirm(`${left}Hand in the paper? You cannot change it afterward.`)) return;
      questions.forEach((question) => question.record?.());
      save(stored().work, { handedIn: Date.now() });
    }

    function showPaper() {
      layOut();
      const time = clock(stored().marked.started, paper.minutes);
      const rules = element("p", {}, paper.rules);
      body.replaceChildren(rules, time, ...sections(), controls(button("Hand in", handIn)));
    }

    function showScore() {
      const { checklist } = questions.at(-1), state = stored().marked;
      showTyped(checklist, state.ticks);
      results[results.length - 1] = questions.at(-1).mark();
      score.replaceChildren(...scoreSheet(paper, results, state));
      save(stored().work, { score: [total(results), paper.marks] }); // for the progress page
    }

    async function showMarks() {
      const wanted = drawnFor;
      body.replaceChildren(controls(button("Mark the paper", showMarks)));
      const marked = await ask("exam.mark", { ...keywords, work: stored().work });
      if (!marked || wanted !== drawnFor) return;
      layOut(marked);
      for (const { fields } of allParts()) fields.fieldset.disabled = true;
      results = questions.map((question) => question.mark());
      const { checklist } = questions.at(-1);
      checklist.fieldset.oninput = () => save(stored().work, { ticks: checklist.read() });
      body.replaceChildren(score, ...sections(), controls(button("Sit this paper again", begin)));
      showScore();
      score.focus();
    }

    redraw = () => {
      const { work, marked: { started, handedIn } } = stored();
      if (drawnFor === `${started} ${handedIn}`) {
        if (results) return showScore();
        return allParts().forEach(({ key, fields }) => showTyped(fields, work[key]));
      }
      const wasDrawn = drawnFor;
      drawnFor = `${started} ${handedIn}`;
      results = undefined;
      if (handedIn) showMarks();
      else if (started) showPaper();
      else body.replaceChildren(controls(button("Begin the paper", begin)));
      if (wasDrawn) form.parentElement?.scrollIntoView();
    };

    form.onsubmit = (event) => event.preventDefault();
    if (stored().marked.started) redraw();
    else begin();
    return form;
  };
})();
