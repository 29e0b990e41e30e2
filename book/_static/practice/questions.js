// Draw a short question, as `Question.for_the_page` describes it: to answer, worked out, or on paper.
(() => {
  "use strict";

  const NUMERALS = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii"]; // letters are for options

  const inMarks = (count) => `${count} mark${count === 1 ? "" : "s"}`;
  const worth = (marks) => element("span", { class: "worth" }, ` [${inMarks(marks)}]`);
  const numeral = ({ parts }, part) => parts[1] ? `(${NUMERALS[parts.indexOf(part)]}) ` : "";
  const lettered = ([letter, text]) => `(${letter}) ${text}`;

  /** Python has written and escaped this HTML, with a report's tables and figures. */
  function given(question) {
    const made = element("div", { class: "given pca-report" });
    made.innerHTML = question.given;
    made.querySelectorAll("pre, .scrolls").forEach(scrollable);
    made.onkeydown = (event) => event.stopPropagation(); // the theme turns the page on an arrow
    return made;
  }

  /** The fields of each part, with its task above them and a line for feedback below. */
  function parts(question) {
    const typed = {}; // for each step, a function that gives [spec, what its fields hold]
    return question.parts.map((part) => {
      const { form: spec, name, marks } = part, widget = WIDGETS[spec.widget];
      const options = Object.entries(part.options).map((x) => [x[0], [lettered(x)]]);
      const group = `${question.kind}/${question.seed}/${name}`;
      const fields = widget.fields(spec, Object.fromEntries(options), "Your answer", group);
      const legend = element("legend", {}, numeral(question, part), part.task);
      const entry = element("div", { class: "entry" }, fields.fieldset), status = feedbackLine();
      const panel = element("fieldset", { name, class: "panel part" }, legend, entry, status);
      typed[name] = () => [spec, fields.read()];
      function verdict() {
        const own = widget.verdict(...typed[name]());
        if (own.passed !== false) return own;
        const earlier = Object.fromEntries(part.follows.steps.map((step) => [step, typed[step]()]));
        return judgeCarried(...typed[name](), part.follows, earlier) ?? own;
      }
      return { name, key: group, marks, spec, fields, panel, legend, entry, status, verdict };
    });
  }

  function worked(question, { withMarks = false } = {}) {
    const steps = question.parts.flatMap((part) => {
      const answer = part.form.widget === "written" ? "A model answer" : `Answer: ${part.answer}`;
      const lead = element("strong", {}, numeral(question, part), answer);
      return [
        element("p", { class: "step" }, lead, withMarks ? worth(part.marks) : ""),
        ...part.working.map((line) => element("p", {}, line)),
      ];
    });
    const reread = element("p");
    showFeedback(reread, { reread: question.reread });
    return element("div", { class: "solution" }, ...steps, reread);
  }

  const onPaper = (question) => [
    given(question),
    ...question.parts.map((part) =>
      element(
        "div",
        { class: `asked ${part.form.widget}` },
        element("p", {}, numeral(question, part), part.task, worth(part.marks)),
        ...Object.entries(part.options).map((x) => element("p", { class: "option" }, lettered(x))),
      )
    ),
  ];

  globalThis.Questions = { inMarks, worth, given, parts, worked, onPaper };
})();
