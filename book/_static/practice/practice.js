// book/practice. The address says what is open: one problem, or a round of revision.
// short.js has the short questions, and book/_adapters/practice.py deals the long calculations.
(() => {
  "use strict";

  const [dealer, place] = ["dealer", "problem"].map((id) => document.getElementById(id));
  const SHORT_KINDS = Object.assign({}, ...TOPICS.map(({ kinds }) => kinds));
  const dealing = asking();
  const opened = []; // on this visit, since a problem that was only looked at leaves no record
  const isShort = (kind) => Object.hasOwn(SHORT_KINDS, kind);
  const addressOf = (query) => `?${new URLSearchParams(query)}`;
  const optionOf = (kind) => [...dealer.elements.kind].find(({ value }) => value === kind);
  const show = (title, ...contents) => showUnderHeading(place, title, ...contents);

  function topicFold({ title, kinds }) {
    const options = Object.entries(kinds).map(([value, about]) => {
      const input = element("input", { type: "radio", name: "kind", value });
      return element("label", {}, input, element("span", {}, about));
    });
    const list = element("fieldset", { class: "choices", "aria-label": title }, ...options);
    return element("details", { name: "topic" }, element("summary", {}, title), list);
  }

  function choose(kind) {
    const option = optionOf(kind);
    if (!option) return;
    option.checked = true;
    for (const fold of dealer.querySelectorAll("details")) fold.open = fold.contains(option);
  }

  function solutionParts(problem) {
    const solution = element("div"), { place, ask } = asking();
    const toggle = button("Show the solution", async () => {
      const blocks = !solution.hasChildNodes() && await ask("practice.solution", problem);
      toggle.textContent = `${blocks ? "Hide" : "Show"} the solution`;
      if (blocks) await Blocks.showSolution(solution, blocks);
      else solution.replaceChildren();
    });
    return [controls(toggle), place, solution];
  }

  /** Return what to show of a problem, or nothing if it was refused. */
  async function contentsOf(problem) {
    const isDealt = isShort(problem.kind) && /^\d+$/.test(problem.seed);
    const ready = isDealt && (await Short.variants(problem.kind))[Number(problem.seed)];
    const dealt = ready || await dealing.ask("practice.deal", problem);
    if (!dealt) return;
    opened.push(problem);
    if (dealt.parts) return [Short.form(dealt)];
    const statement = element("div", { class: "statement" }, ...dealt.statement.map(Blocks.block));
    return [statement, worksheet(dealt, "practice.mark", problem), ...solutionParts(problem)];
  }

  /** Show the wait, and then what `layOut` makes of the problems, if they are still wanted. */
  async function open(title, problems, layOut) {
    const query = location.search;
    show(title, dealing.place);
    const contents = await Promise.all(problems.map(contentsOf)).catch(complain);
    if (contents?.every(Boolean) && query === location.search) show(title, ...layOut(contents));
  }

  const openProblem = (problem) =>
    open(`Problem ${problem.seed}`, [problem], ([contents]) => [
      ...contents,
      controls(button("Take another", () => deal(oneProblem(problem.kind)))),
    ]);

  const openRound = (problems) =>
    open("Revision", problems, (contents) => [
      ...contents.flatMap((x, i) => [element("h3", {}, `Question ${i + 1}`), ...x]),
      tally(problems),
      controls(
        button("Another round", () => deal(aRound())),
        element("a", { href: "progress.html#revision" }, "See how each topic stands"),
      ),
    ]);

  /** Return a line that says how a round is going. */
  function tally(problems) {
    const line = element("p", { class: "feedback" });
    const names = problems.map(({ kind, seed }) => `practice/${kind}/${seed}`);
    function draw() {
      const tries = names.map((name) => Progress.get(name).first).filter(Boolean);
      const right = tries.filter((x) => x.right).length;
      line.textContent = `Questions tried: ${tries.length} of ${names.length}. ` +
        `Right the first time: ${right}.`;
    }
    for (const name of names) Progress.follow(name, draw);
    return line;
  }

  /** Return a seed whose answers were not just used, or nothing if Python was needed and failed. */
  function freshSeed(kind) {
    const stored = Revision.recordsOf(kind, Progress.all()).map(([seed]) => seed);
    const seen = opened.filter((problem) => problem.kind === kind).map(({ seed }) => seed);
    const used = [...stored.filter((seed) => !seen.includes(seed)), ...seen];
    if (isShort(kind)) return Short.freshSeed(kind, used);
    return dealing.ask("practice.fresh_seed", { kind, start: randomSeed(), used });
  }

  async function oneProblem(kind) {
    const seed = await freshSeed(kind);
    return seed === undefined ? undefined : { kind, seed };
  }

  async function aRound() {
    const kinds = Revision.round(Revision.weights(TOPICS, Progress.all(), Date.now()));
    const seeds = await Promise.all(kinds.map(freshSeed));
    return { round: kinds.map((kind, i) => `${kind}.${seeds[i]}`).join(" ") };
  }

  const complain = ({ message }) => dealing.say(message);

  /** Show the wait for a query that is promised, and go there if it comes. */
  function deal(promised, method) {
    show("Your next problem", dealing.place);
    promised.then((query) => query && go(query, method), complain);
  }

  function problemLink([name, { passed }]) {
    const [, kind, seed] = name.split("/");
    const link = element("a", { href: addressOf({ kind, seed }) }, `problem ${seed}`);
    const label = optionOf(kind)?.labels[0];
    const title = (label?.querySelector("strong") ?? label)?.textContent.replace(/\.$/, "") ?? kind;
    const tick = passed ? element("span", { class: "done" }, "✓ done") : "";
    return [link, ` (${title[0].toLowerCase()}${title.slice(1)})`, tick];
  }

  /** Return the way back to each problem that was worked on, since few readers note a seed. */
  function begunProblems() {
    const [latest, ...others] = Object.entries(Progress.all())
      .filter(([name, { work }]) => name.startsWith("practice/") && work)
      .sort(([, a], [, b]) => b.written - a.written);
    if (!latest) return [];
    const lead = latest[1].passed ? "You last worked on " : "Or go on with ";
    const fold = element(
      "details",
      {},
      element("summary", {}, "Your earlier problems"),
      element("ul", {}, ...others.map((x) => element("li", {}, ...problemLink(x)))),
    );
    return [element("p", {}, lead, ...problemLink(latest), "."), others.length ? fold : ""];
  }

  const sayWhatIsInTheWay = () =>
    Python.obstacle && dealing.say(isShort(dealer.elements.kind.value) ? "" : Python.obstacle);

  const go = followQuery((query) => {
    const kind = query.get("kind") ?? "table", seed = query.get("seed"), round = query.get("round");
    choose(kind);
    dealer.append(dealing.place);
    dealing.say();
    sayWhatIsInTheWay();
    if (round) {
      const problems = round.split(" ").map((x) => x.split("."));
      dealing.say(); // a round needs no Python
      openRound(problems.map(([kind, seed = ""]) => ({ kind, seed })));
    } else if (query.has("revise")) deal(aRound(), "replaceState");
    else if (seed !== null) openProblem({ kind, seed });
    else if (query.has("kind")) deal(oneProblem(kind), "replaceState");
    else place.replaceChildren(...begunProblems());
  });

  dealer.querySelector("details").after(...TOPICS.map(topicFold));
  // What "Get a problem" will deal is always in sight.
  for (const fold of dealer.querySelectorAll("details")) {
    fold.ontoggle = () => {
      if (!fold.open || fold.querySelector(":checked")) return;
      choose(fold.querySelector("input").value);
      sayWhatIsInTheWay();
    };
  }
  dealer.onchange = sayWhatIsInTheWay;
  dealer.onsubmit = (event) => {
    event.preventDefault();
    deal(oneProblem(dealer.elements.kind.value));
  };
  dealer.querySelector(".controls").append(button("Revise", () => deal(aRound())));
})();
