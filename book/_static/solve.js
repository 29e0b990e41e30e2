// book/solve: keep the problem that the forms describe, and hand it to pcalearn/web/solve.py.
(() => {
  "use strict";

  const MOST_STORED = 100_000; // characters
  const XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
  const [source, reading, method, views, view] = ["source", "reading", "method", "views", "view"]
    .map((id) => document.getElementById(id));
  const fields = source.elements;
  const EXAMPLES = { table: fields.text.defaultValue, matrix: "36, 24\n24, 22" };
  const UNCHOSEN = { answers: [], standardize: null, divisor: "n - 1", k: null };
  const reader = asking(), viewer = asking();
  const tabs = [...views.querySelectorAll("button")];

  let record; // a link's problem is stored apart, so that it never replaces the reader's own
  let original; // that problem, before any change
  let problem, shown; // `shown` names the view that is open, if one is
  let file, typed; // the chosen file, and the problem that it has put aside
  let read, lastSheet, sheetBefore; // how it was read, and where the work on it is stored
  let pending; // the call that reads it; an earlier one may still be on its way

  /** Each field of a link or a stored record counts only if it has the right type. */
  function problemFrom({ text, matrix, answers, standardize, divisor, k }) {
    const isOptions = (x) => x?.constructor === Object;
    return {
      text: typeof text === "string" ? text : EXAMPLES.table,
      matrix: matrix === true,
      answers: Array.isArray(answers) ? answers.filter(isOptions) : [],
      standardize: typeof standardize === "boolean" ? standardize : null,
      divisor: divisor === "n" ? "n" : "n - 1",
      k: Number.isInteger(k) && k > 0 ? k : null,
    };
  }

  function keywords() {
    const { text, ...choices } = problem;
    return { source: file?.bytes ?? text, choices: { ...choices, name: file?.name ?? "" } };
  }

  function keep() {
    Sharing.withdraw();
    fields.original.hidden = !original || JSON.stringify(original) === JSON.stringify(problem);
    if (file || problem.text.length > MOST_STORED) return;
    Progress.save(record, { problem, shown: shown ?? null });
  }

  function drawForms() {
    const { text, matrix, standardize, divisor, k } = problem;
    if (fields.text.value !== text) fields.text.value = text;
    source.elements.kind.value = matrix ? "matrix" : "table";
    fields.text.parentElement.hidden = Boolean(file);
    fields.forget.hidden = !file;
    Object.assign(document.getElementById("chosen-file"), {
      hidden: !file,
      textContent: `File: ${file?.name}. It is not stored, so choose it again if you reload.`,
    });
    method.elements.scaling.value = read?.standardize ?? standardize ? "standardize" : "center";
    method.elements.scaling[0].nextSibling.textContent = matrix ? "Use as given" : "Center only";
    method.elements.divisor.value = divisor;
    method.elements.divisors.hidden = matrix;
    Object.assign(method.elements.k, { value: read?.k ?? k ?? 1, max: read?.most ?? "" });
    for (const tab of tabs) tab.setAttribute("aria-pressed", Boolean(read) && tab.value === shown);
  }

  /** The numbers have changed, so nothing that was worked out from the old ones may stay. */
  function restart(changes) {
    problem = { ...problem, answers: [], ...changes };
    [read, pending] = [];
    reading.replaceChildren();
    view.replaceChildren();
    const isLong = !file && problem.text.length > MOST_STORED;
    reader.say(Python.obstacle || (isLong ? "This is too long to be kept over a reload." : ""));
    viewer.say();
    drawForms();
  }

  function isTooLarge(bytes) {
    const words = `That is too large: this page takes ${SOLVE.mostBytes / 1e6} MB at most. ` +
      "The chapter “Your own data” shows how to analyze a larger table in a notebook.";
    if (bytes > SOLVE.mostBytes) reader.say(words);
    return bytes > SOLVE.mostBytes;
  }

  function answer(options) {
    // When the rows and columns change, the answers that name them lapse.
    const outlasts = (x) => x.sheet || "bullets" in x || ("header" in options && "transpose" in x);
    const isNewShape = options.transpose || "header" in options;
    if (options.matrix) restart({ matrix: true, answers: problem.answers.filter(outlasts) });
    else problem.answers = [...problem.answers.filter((x) => !isNewShape || outlasts(x)), options];
    refresh();
  }

  function undo() {
    problem.answers = problem.answers.slice(0, -1);
    refresh();
  }

  /** Read the numbers with the choices as they stand, and then draw the view that is open. */
  async function refresh(asker = reader) {
    keep();
    read = undefined;
    view.replaceChildren();
    for (const each of [reader, viewer]) each.say();
    if (!file && isTooLarge(new Blob([problem.text]).size)) return source.scrollIntoView();
    const focused = document.activeElement;
    const call = pending = asker.ask("solve.read", keywords()), reply = await call;
    if (call !== pending) return;
    drawReading(reading, reply, problem, { answer, undo }, focused);
    if (reply?.sheet) read = reply;
    drawForms();
    if (read) return drawView();
    if (!reply) return;
    if (shown) viewer.say(reply.trouble ?? "First answer the question above, about your numbers.");
    if (asker === viewer) reading.scrollIntoView({ block: "center" });
  }

  async function download() {
    const text = await viewer.ask("solve.workbook", keywords());
    if (!text) return;
    const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    saveFile("pca-result.xlsx", XLSX, bytes);
  }

  async function drawView() {
    const place = element("div");
    view.replaceChildren(place);
    viewer.say();
    if (shown === "sheet") {
      if (lastSheet !== read.name) [sheetBefore, lastSheet] = [lastSheet, read.name];
      place.append(worksheet(read, "solve.mark", keywords(), sheetBefore));
    } else if (shown === "solution") {
      const blocks = await viewer.ask("solve.solution", keywords());
      if (blocks) await Blocks.showSolution(place, blocks);
    } else if (shown === "result") {
      const result = await viewer.ask("solve.result", keywords());
      if (!result) return;
      const label = `Download the ${problem.matrix ? "" : "scores and "}loadings (xlsx)`;
      place.before(controls(button(label, download)));
      const { drawResult } = await import("./results.js");
      drawResult(place, result, (asker) => asker.ask("solve.rules", keywords()));
    }
  }

  source.onsubmit = (event) => {
    event.preventDefault();
    refresh();
  };
  source.oninput = ({ target }) => {
    if (target.name === "file") return;
    const kind = source.elements.kind.value, text = fields.text.value;
    const isExample = target.name === "kind" && Object.values(EXAMPLES).includes(text);
    restart({ matrix: kind === "matrix", text: isExample ? EXAMPLES[kind] : text });
    if (!file) isTooLarge(new Blob([problem.text]).size);
    keep();
  };
  fields.choose.onclick = () => fields.file.click();
  fields.file.onchange = async () => {
    const [chosen] = fields.file.files;
    fields.file.value = ""; // so that the same file can be chosen again, once it is mended
    if (!chosen || isTooLarge(chosen.size)) return;
    const bytes = new Uint8Array(await chosen.arrayBuffer());
    if (!file) typed = problem;
    file = { name: chosen.name, bytes };
    restart(UNCHOSEN);
    refresh();
  };
  fields.forget.onclick = () => {
    file = undefined;
    restart(typed);
    fields.text.focus();
  };
  fields.original.onclick = () => {
    file = undefined;
    restart(original);
    refresh();
  };

  method.onsubmit = (event) => event.preventDefault();
  method.onchange = ({ target: { name, value } }) => {
    const changes = {
      scaling: { standardize: value === "standardize" },
      divisor: { divisor: value },
      k: { k: Math.round(value) },
    };
    problem = problemFrom({ ...problem, ...changes[name] });
    if (pending) refresh(viewer);
    else keep();
  };

  for (const tab of tabs) {
    tab.onclick = () => {
      shown = tab.value;
      if (!pending && !Object.values(EXAMPLES).includes(problem.text)) {
        // The reader has passed the choices as they stand, so no default may change them now.
        problem.standardize = method.elements.scaling.value === "standardize";
        problem.k = Number(method.elements.k.value) || null;
        problem = problemFrom(problem);
      }
      if (!read) return refresh(viewer);
      keep();
      drawForms();
      drawView();
    };
  }

  function open(linked) {
    record = linked ? `solve/link/${linked}` : "solve";
    const stored = Progress.get(record);
    try {
      original = linked && problemFrom(JSON.parse(linked));
    } catch {
      open(null);
      return reader.say("That link is cut short or damaged, so its problem is not shown here.");
    }
    [file, shown] = [undefined, stored.shown];
    restart(problemFrom(stored.problem ?? (original || {})));
    if (linked || shown) refresh();
  }

  Sharing.offer(() => file ? null : problem);
  addEventListener("hashchange", () => Sharing.inLink() && open(Sharing.inLink()));
  source.append(reader.place);
  views.append(viewer.place);
  open(Sharing.inLink());
})();
