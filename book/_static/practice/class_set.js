// The last part of book/practice: a set of problems for a class, and its key.
(() => {
  "use strict";

  const dealer = document.getElementById("dealer");

  const calculation = ({ statement, steps }) => [
    ...statement.map(Blocks.block),
    element("p", {}, `Give: ${steps.map(({ title }) => title.toLowerCase()).join("; ")}.`),
  ];

  const question = (problem, i) =>
    element(
      "div",
      { class: "question" },
      element("h3", {}, `Problem ${i + 1}`),
      element("p", { class: "name" }, "Name:"),
      ...(problem.parts ? Questions.onPaper : calculation)(problem),
    );

  function key(problem, i) {
    const { kind, seed } = problem;
    const link = element("a", { href: `?kind=${kind}&seed=${seed}` }, `(seed ${seed})`);
    return element(
      "div",
      { class: "key" },
      element("h3", {}, `Key to problem ${i + 1} `, link),
      problem.parts ? Questions.worked(problem) : Handout.answers(problem.steps),
    );
  }

  function layOut(problems, layout) {
    const address = new URL(`?kind=${problems[0].kind}&seed=`, location);
    const advice = `${Handout.SIGNS} For the working, open ${address} with the seed added.`;
    const lead = problems[0].parts ? "" : element("p", {}, advice);
    const pages = [
      element("div", { class: "questions" }, ...problems.map(question)),
      element("div", { class: "keys" }, lead, ...problems.map(key)),
    ];
    return { layout, pages, ready: "The set is ready." };
  }

  const chosen = () => ({ kind: dealer.elements.kind.value });
  Handout.setUp({ dealer: "practice.for_a_class", above: dealer, chosen, layOut });
  document.getElementById("class").elements.seed.value = randomSeed();
})();
