// Practice on a short question. Its variants were dealt while the book was built, so no Python runs.
(() => {
  "use strict";

  const UNLOADED = "The questions could not be loaded. Check your connection and try again.";
  const loading = new Map();
  const nameOf = ({ kind, seed }) => `practice/${kind}/${seed}`;

  /** The variants of a kind, by seed. They come as a script, since a file cannot fetch. */
  function variants(kind) {
    if (loading.has(kind)) return loading.get(kind);
    const script = element("script", { src: `${Edition.addresses.questions}/${kind}.js` });
    const loaded = new Promise((resolve, reject) => {
      script.onload = () => resolve(VARIANTS[kind]);
      script.onerror = async () => {
        loading.delete(kind);
        reject(new Error(await Edition.whyMissing(UNLOADED)));
      };
    });
    loading.set(kind, loaded);
    document.head.append(script);
    return loaded;
  }

  /** If the reader has been through every variant, the work on the one that returns is set aside. */
  async function freshSeed(kind, used) {
    const answers = (await variants(kind)).map((question) => question.answers);
    const seed = Revision.freshestSeed(answers, used.map(Number)), name = nameOf({ kind, seed });
    if (Progress.get(name).work) Progress.replace(name, { work: {}, marked: { checked: [] } });
    return seed;
  }

  Progress.watch(() => document.querySelectorAll("form.short").forEach((form) => form.redraw()));

  function solutionParts(question, parts) {
    const solution = element("div");
    const toggle = button("Show the solution", () => {
      const isWanted = !solution.hasChildNodes();
      toggle.textContent = `${isWanted ? "Hide" : "Show"} the solution`;
      solution.replaceChildren(...isWanted ? [Questions.worked(question)] : []);
      // What stands in the boxes before the solution is seen is the reader's own, checked or not.
      const passed = parts.every((part) => part.verdict().passed);
      if (!Progress.get(nameOf(question)).first) Progress.mark(nameOf(question), { passed });
    });
    return [controls(toggle), solution];
  }

  /** A form with a Check button for each part. It keeps its work in the store. */
  function form(question) {
    const name = nameOf(question), parts = Questions.parts(question);
    const checked = () => Progress.get(name).marked?.checked ?? [];
    const verdict = (part) => checked().includes(part.name) ? part.verdict() : {};
    const made = element(
      "form",
      { class: "short" },
      Questions.given(question),
      question.precision && element("p", {}, question.precision),
      draftList(name, "work"),
      ...parts.map(({ panel }) => panel),
      ...solutionParts(question, parts),
    );

    function save(part, isChecked) {
      const work = { ...Progress.get(name).work, [part.name]: part.fields.read() };
      const others = checked().filter((x) => x !== part.name);
      Progress.save(name, {
        work,
        marked: { checked: isChecked ? [...others, part.name] : others },
      });
    }

    function check(part) {
      save(part, true);
      const result = verdict(part), isWhole = parts.every((x) => verdict(x).passed);
      if (result.passed === false || isWhole) Progress.mark(name, result);
    }

    for (const part of parts) {
      part.entry.append(controls(button("Check", () => check(part))));
      part.panel.oninput = () => save(part, false);
      part.panel.onkeydown = ({ key, target }) =>
        key === "Enter" && target.matches("input") ? check(part) : undefined;
    }
    made.onsubmit = (event) => event.preventDefault();
    made.redraw = () => {
      for (const part of parts) {
        showTyped(part.fields, Progress.get(name).work?.[part.name]);
        const result = verdict(part);
        const reread = result.passed === false ? { ...question.reread, ...result.reread } : {};
        showFeedback(part.status, { ...result, reread });
        part.status.dataset.passed = result.passed ?? "";
      }
    };
    made.redraw();
    return made;
  }

  globalThis.Short = { variants, freshSeed, form };
})();
