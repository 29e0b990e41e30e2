// book/solve: hand the problem that the forms describe to book/_adapters/solve.py.
(() => {
  "use strict";

  const { EXAMPLES, isExample, problemFrom, storedProblem } = Problems;
  const [source, reading, method, views, view] = ["source", "reading", "method", "views", "view"]
    .map((id) => document.getElementById(id));
  const fields = source.elements;
  const readStatus = asking(), viewStatus = asking();
  const tabs = [...views.querySelectorAll("button")];
  const drafts = element("div"), toReport = document.getElementById("to-report");

  const TEXTS = ["target", "newRow", "rows"]; // the boxes for what else a question gives

  let stored; // the place in the store for the problem that the address names
  let problem, shown; // `shown` names the view that is open, if one is
  let chosenNow; // the choices of method that were made since that problem was opened
  let newExtras; // what else the question gives, if that was typed since any numbers were read
  let file, beforeFile; // the chosen file, and the typed problem that waits behind it
  let read, lastSheet, sheetBefore; // how it was read, and where the work on it is stored
  let pending; // the call that reads it; an earlier one may still be on its way
  let hasLostAnswers; // to a change of the text, since it was last read

  function keywords() {
    const { text, ...choices } = problem;
    return { source: file?.bytes ?? text, choices: { ...choices, name: file?.name ?? "" } };
  }

  /** A file is not stored, but the divisor belongs to the reader's course, and so is. */
  const typedProblem = () => file ? { ...beforeFile, divisor: problem.divisor } : problem;

  function keep() {
    Sharing.withdraw();
    stored.keep(typedProblem(), shown);
  }

  function drawForms() {
    const { text, matrix, standardize, divisor, k, extras = {} } = problem;
    const hasTable = !matrix && !extras.list;
    if (fields.text.value !== text) fields.text.value = text;
    source.elements.kind.value = extras.list ?? (matrix ? "matrix" : "table");
    Given.drawSource(fields, file);
    for (const each of document.querySelectorAll(".not-for-a-list")) {
      each.hidden = Boolean(extras.list);
    }
    fields.original.hidden = !stored.linked ||
      JSON.stringify(stored.linked) === JSON.stringify(problem);
    document.getElementById("shared-changed").hidden = fields.original.hidden;
    document.getElementById("shared").hidden = !stored.linked || Boolean(file);
    // A choice that is left open shows no value, since its default depends on the numbers.
    const isStandardized = read?.standardize ?? standardize;
    method.elements.scaling[0].checked = isStandardized === false;
    method.elements.scaling[1].checked = isStandardized === true;
    method.elements.scaling[2].checked = hasTable && extras.uncentered === true;
    method.elements.scaling[2].parentElement.hidden = !hasTable;
    for (const name of TEXTS) method.elements[name].value = extras[name] ?? "";
    method.elements.newRow.parentElement.hidden = !hasTable;
    method.elements.rows.parentElement.hidden = hasTable;
    method.elements.k.disabled = Boolean(extras.target);
    document.getElementById("method-note").textContent = read?.method ?? "";
    method.elements.scaling[0].nextSibling.textContent = matrix ? "Use as given" : "Center only";
    method.elements.divisor.value = divisor;
    method.elements.divisors.hidden = !hasTable && !extras.rows;
    toReport.hidden = !hasTable;
    Object.assign(method.elements.k, {
      value: extras.target ? "" : read?.k ?? k ?? "",
      max: read?.most ?? "",
    });
    for (const tab of tabs) tab.setAttribute("aria-pressed", Boolean(read) && tab.value === shown);
  }

  /**
   * Other numbers keep the course's divisor and what was just chosen, but no older choice.
   * A target, a new row and the like belong to one question, and go with its numbers.
   */
  const choicesForOtherNumbers = (list) => ({
    standardize: null,
    k: null,
    rule: "units",
    ...chosenNow,
    divisor: problem.divisor,
    extras: { ...newExtras, list },
  });

  function notice() {
    if (!file && !Given.fitsInStore(problem)) {
      return "This is too long to be kept over a reload.";
    }
    const lapse = "This change undoes your answers and ticks about how to read it.";
    return hasLostAnswers ? lapse : "";
  }

  /** The numbers have changed, so nothing that was worked out from the old ones may stay. */
  function restart(changes) {
    problem = problemFrom({ ...problem, answers: [], ...changes });
    [read, pending] = [];
    reading.replaceChildren();
    view.replaceChildren();
    readStatus.say(Python.obstacle || notice());
    viewStatus.say();
    drawForms();
  }

  const isTextTooLarge = () => !file && Given.isTooLarge(new Blob([problem.text]).size, readStatus);

  function answer(options) {
    const answers = Given.withAnswer(problem.answers, options);
    if (options.matrix) restart({ matrix: true, answers });
    else problem.answers = answers;
    refresh();
  }

  function undo() {
    problem.answers = problem.answers.slice(0, -1);
    refresh();
  }

  /** Read the numbers with the choices as they stand, and then draw the view that is open. */
  async function refresh(asker = readStatus) {
    keep();
    stored.settle();
    [read, hasLostAnswers, newExtras] = [];
    view.replaceChildren();
    for (const each of [readStatus, viewStatus]) each.say();
    if (isTextTooLarge()) return source.scrollIntoView();
    const focused = document.activeElement;
    const call = pending = asker.ask("solve.read", keywords()), reply = await call;
    if (call !== pending) return;
    if (problem.extras?.list) drawList(reply);
    else drawReading(reading, reply, problem, { answer, undo }, focused);
    if (reply?.sheet) read = reply;
    drawForms();
    if (read) return drawView();
    if (!reply) return;
    if (shown) {
      viewStatus.say(reply.trouble ?? "First answer the question above, about your numbers.");
    }
    if (asker === viewStatus) reading.scrollIntoView({ block: "center" });
  }

  /** A list has no columns to tick, and no other way to be read. */
  function drawList({ account, trouble } = {}) {
    const paragraphs = [account, trouble].filter(Boolean).map((words) => element("p", {}, words));
    reading.replaceChildren(...paragraphs);
  }

  function analyze() {
    try {
      Given.handOver(problem, file);
      location.href = "analyze.html";
    } catch {
      viewStatus.say("This browser has no room to pass it on. Give it to “Analyze a table” anew.");
    }
  }

  async function drawView() {
    const place = element("div");
    view.replaceChildren(place);
    viewStatus.say();
    if (shown === "sheet") {
      const name = file ? read.name : stored.sheetName(read.name);
      if (lastSheet !== name) [sheetBefore, lastSheet] = [lastSheet, name];
      place.append(
        worksheet({ ...read, name }, "solve.mark", keywords(), [read.name, sheetBefore]),
      );
    } else if (shown === "solution") {
      const blocks = await viewStatus.ask("solve.solution", keywords());
      if (blocks) await Blocks.showSolution(place, blocks);
    } else if (shown === "result") {
      const html = await viewStatus.ask("solve.result", keywords());
      if (html) showReport(place, html);
    }
  }

  source.onsubmit = (event) => {
    event.preventDefault();
    refresh();
  };
  source.oninput = ({ target }) => {
    if (target.name === "file") return;
    const kind = fields.kind.value, typed = fields.text.value;
    const text = target.name === "kind" && isExample(typed) ? EXAMPLES[kind] : typed;
    const isOther = !file && Given.isOtherText(problem.text, text);
    hasLostAnswers = !isOther && (hasLostAnswers || problem.answers.length > 0);
    const choices = isOther
      ? choicesForOtherNumbers(kind)
      : { extras: { ...problem.extras, list: kind } };
    restart({ matrix: kind === "matrix", text, ...choices });
    isTextTooLarge();
    keep();
  };
  Given.offerFiles(fields, readStatus, (chosen) => {
    if (!file) beforeFile = problem;
    file = chosen;
    restart(choicesForOtherNumbers());
    refresh();
  });
  fields.forget.onclick = () => {
    const typed = typedProblem();
    file = undefined;
    Sharing.withdraw();
    restart({ extras: {}, ...typed });
    fields.text.focus();
  };
  fields.original.onclick = () => {
    file = undefined;
    chosenNow = {};
    stored.settle();
    restart({ extras: {}, ...stored.linked });
    refresh();
  };

  method.onsubmit = (event) => event.preventDefault();
  method.onchange = ({ target: { name, value } }) => {
    const changes = {
      scaling: { standardize: value === "neither" ? null : value === "standardize" },
      divisor: { divisor: value },
      k: { k: Math.round(value) },
    };
    const extra = name === "scaling" ? { uncentered: value === "neither" } : { [name]: value };
    problem = problemFrom({
      ...problem,
      ...changes[name],
      extras: { ...problem.extras, ...extra },
    });
    for (const choice in changes[name]) chosenNow[choice] = problem[choice];
    newExtras = { ...newExtras, ...extra };
    if (pending) return refresh(viewStatus);
    keep();
    drawForms();
  };

  for (const tab of tabs) {
    tab.onclick = () => {
      shown = tab.value;
      if (!read) return refresh(viewStatus);
      keep();
      drawForms();
      drawView();
    };
  }

  let openLink; // the shared problem that was in the address when it was last followed

  function open(link) {
    try {
      stored = storedProblem(link);
    } catch {
      open(null);
      return readStatus.say("That link is cut short or damaged, so its problem is not shown here.");
    }
    const starter = stored.linked ?? { text: EXAMPLES.table };
    drafts.replaceChildren(
      draftList(stored.name, "problem", { starter, onBringBack: () => open(link) }),
    );
    [file, hasLostAnswers, newExtras] = [];
    [shown, chosenNow] = [stored.shown, {}];
    Sharing.withdraw();
    restart({ extras: {}, ...stored.problem });
    if (link || shown) refresh();
  }

  function follow() {
    if (openLink !== Sharing.inLink()) open(openLink = Sharing.inLink());
  }

  toReport.querySelector("button").onclick = analyze;
  Sharing.offer(() => file ? null : problem);
  addEventListener("hashchange", follow);
  source.append(drafts, readStatus.place);
  views.append(viewStatus.place);
  follow();
})();
