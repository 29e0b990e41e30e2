// The last part of book/exam: numbered papers for a class, and their keys, to print apart.
(() => {
  "use strict";

  const calculation = ({ statement, sheet }) => [
    ...statement.map(Blocks.block),
    element("p", {}, "Write down each of these, and show your working."),
    ...sheet.steps.map(({ title, hint, marks }) =>
      element("p", { class: "option" }, `${title}. ${hint}`, Questions.worth(marks))
    ),
  ];

  const workedCalculation = ({ steps, solution }) => [
    Handout.answers(steps),
    element("p", {}, Handout.SIGNS),
    element("div", { class: "solution" }, ...solution.map(Blocks.block)),
  ];

  const numbered = (questions, contentsOf) =>
    questions.map((question, i) => {
      const heading = element("h4", {}, `Question ${i + 1} (${Questions.inMarks(question.worth)})`);
      return element(
        "div",
        { class: `numbered ${question.sort}` },
        heading,
        ...contentsOf(question),
      );
    });

  // On the page, the reader marks the written answer. On paper, the teacher does.
  const written = (question) =>
    Questions.onPaper({ ...question, given: "<p>Answer in a few sentences.</p>" });
  const ON_PAPER = { short: Questions.onPaper, long: calculation, written };

  const paper = ({ seed, rules, questions }) =>
    element(
      "div",
      { class: "exam-paper" },
      element("h3", {}, `Paper ${seed}`),
      element("p", { class: "name" }, "Name:"),
      element("p", {}, `${rules} Write your answers on separate sheets.`),
      ...numbered(questions, (question) => ON_PAPER[question.sort](question)),
    );

  const key = ({ seed, marks, scheme, questions }) =>
    element(
      "div",
      { class: "exam-paper" },
      element("h3", {}, `Key to paper ${seed} (${Questions.inMarks(marks)})`),
      element("p", {}, scheme),
      ...numbered(
        questions,
        (x) => x.parts ? [Questions.worked(x, { withMarks: true })] : workedCalculation(x),
      ),
    );

  Handout.setUp({
    dealer: "exam.for_a_class",
    above: document.getElementById("setter"),
    chosen: chosenPaper,
    layOut: (papers, what) => ({
      layout: `exam-${what}`,
      pages: papers.map(what === "keys" ? key : paper),
      ready: `The ${what} are ready.`,
    }),
  });
})();
