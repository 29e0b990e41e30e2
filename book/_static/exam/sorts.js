// The three sorts of question in a sitting. Each gives its `contents`, its `parts`, and `mark`.
// A part has a `key` in the stored work, `fields`, and `isReady`: could it be marked as it stands?
// `mark()` shows the feedback, and gives the marks earned and the sections to reread.
(() => {
  "use strict";

  const WHOLE_METHOD = { "../book/summary.html": "“PCA on one page”" }; // if no slip is named
  const hasText = (work) => Records.isBegun({ work });
  const outOf = (earned, marks) => `${earned} of ${Questions.inMarks(marks)}.`;
  const folded = (solution) =>
    element("details", {}, element("summary", {}, "The solution"), solution);

  function partsOf(question) {
    const parts = Questions.parts(question);
    for (const { legend, marks } of parts) legend.append(Questions.worth(marks));
    return parts;
  }

  function short(question) {
    const parts = partsOf(question), after = element("div");

    function markPart({ verdict, marks, status, fields }) {
      const { passed, feedback } = verdict(), earned = passed ? marks : 0;
      const unmarked = hasText(fields.read()) ? "It is unfinished or unreadable." : "No answer.";
      const words = passed === undefined ? unmarked : feedback.replace(/^Not yet\. /, "");
      status.replaceChildren(element("strong", {}, outOf(earned, marks)), ` ${words}`);
      status.dataset.passed = Boolean(passed);
      return earned;
    }

    return {
      contents: [Questions.given(question), ...parts.map(({ panel }) => panel), after],
      parts: parts.map((x) => ({ ...x, isReady: () => x.verdict().passed !== undefined })),
      mark() {
        after.replaceChildren(folded(Questions.worked(question)));
        return { earned: parts.map(markPart).reduce((a, b) => a + b), reread: question.reread };
      },
      /** A question that was attempted counts in the reader's revision, as one in practice does. */
      record() {
        const verdicts = parts.map((part) => part.verdict());
        if (verdicts.every(({ passed }) => passed === undefined)) return;
        Progress.mark(`practice/${question.kind}/${question.seed}`, {
          passed: verdicts.every(({ passed }) => passed),
          causes: verdicts.flatMap(({ causes = [] }) => causes),
        });
      },
    };
  }

  /** `marked` is what exam.mark gave, once the paper is handed in. */
  function long({ statement, sheet }, marked) {
    const steps = sheet.steps.map((step) => ({ ...worksheet.stepOf(step), marks: step.marks }));
    const after = element("div");
    for (const { fieldset, marks } of steps) {
      fieldset.querySelector(".controls").remove(); // its Check button
      fieldset.querySelector("legend").append(Questions.worth(marks));
    }
    return {
      contents: [
        element("div", { class: "statement" }, ...statement.map(Blocks.block)),
        element(
          "p",
          {},
          "A step earns its marks if it is complete and right. After a slip, it is right if it follows from your own numbers.",
        ),
        element("div", { class: "worksheet" }, ...steps.map(({ fieldset }) => fieldset)),
        after,
      ],
      parts: steps.map((fields) => ({
        key: fields.name,
        fields,
        isReady: () => hasText(fields.read()),
      })),
      mark() {
        const reread = {}, solution = element("div"), fold = folded(solution);
        for (const { name, marks, show } of steps) {
          const blank = { standing: "unknown", verdict: "", comment: "No answer.", reread: {} };
          const mark = marked.marks[name] ?? blank;
          const verdict = mark.standing === "unmarked" ? "" : mark.verdict;
          show({ ...mark, verdict: `${outOf(marked.earned[name], marks)} ${verdict}` });
          Object.assign(reread, mark.reread);
        }
        fold.ontoggle = () => fold.open && Blocks.showSolution(solution, marked.solution);
        after.replaceChildren(fold);
        if (marked.outcome) Progress.mark(marked.name, marked.outcome);
        const earned = Object.values(marked.earned).reduce((a, b) => a + b);
        return { earned, reread: Object.keys(reread).length ? reread : WHOLE_METHOD };
      },
    };
  }

  /** `checklist` has `read` and `write` for the points that the reader says were made. */
  function written(question) {
    const [part] = partsOf(question), after = element("div");
    const points = Object.entries(part.spec.points).map(([letter, text]) => [letter, [text]]);
    const legend = "Tick each point that your answer makes, in any words. Each is worth a mark.";
    const checklist = WIDGETS.several.fields({}, Object.fromEntries(points), legend);
    const model = element("p", {}, element("strong", {}, "A model answer. "), part.spec.model);
    return {
      contents: [Questions.given(question), part.panel, after],
      parts: [{ ...part, isReady: () => hasText(part.fields.read()) }],
      checklist,
      mark() {
        if (!after.hasChildNodes()) {
          after.append(element("div", { class: "panel" }, model, checklist.fieldset));
        }
        return { earned: checklist.read().length, reread: question.reread };
      },
    };
  }

  globalThis.QuestionSorts = { short, long, written };
})();
