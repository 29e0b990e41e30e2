// book/analyze: hand the table and the choices to Python, and show the report that comes back.
(() => {
  "use strict";

  const NAME = "analyze"; // of its record in the store
  const UNCHOSEN = {
    answers: [],
    drop: false,
    standardize: true,
    log: [],
    k: null,
    rotate: null,
    color: null,
    components: [1, 2],
    ellipses: false,
    names: null,
    notes: true,
  };
  const LAST_FILE = "pcalearn-last-file"; // in this tab: its fingerprint, and the choices for it
  const TYPES = {
    html: "text/html",
    py: "text/x-python",
    xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  };
  const [source, reading, report, remedied, downloads] = [
    "source",
    "reading",
    "report",
    "remedied",
    "downloads",
  ].map((id) => document.getElementById(id));
  const fields = source.elements, parts = [...report.querySelectorAll(".pca-report")];
  const status = asking(), saveStatus = asking(), stored = Given.keeper(NAME);

  let problem; // the text and the choices
  let file, beforeFile; // the chosen file, and the pasted table that waits behind it
  let drawn; // the problem whose report is in view, and Python's reply to it
  let turn = 0; // counts the changes, so that the reply to an earlier one is not shown

  function keywords() {
    const { text, ...choices } = problem;
    return { source: file?.bytes ?? text, choices: { ...choices, name: file?.name ?? "" } };
  }

  /** `shown` says whether to work the report out again after a reload. A file is not stored. */
  function keep(shown) {
    if (!file) return stored.keep({ problem, shown });
    const { text: _, ...choices } = problem;
    try {
      sessionStorage.setItem(LAST_FILE, JSON.stringify({ [file.fingerprint]: choices }));
    } catch { /* without storage, the questions are asked again */ }
  }

  /** What was chosen for a file before a reload, if its bytes are still the same. */
  function choicesFor(fingerprint) {
    try {
      return JSON.parse(sessionStorage.getItem(LAST_FILE))[fingerprint];
    } catch {
      return undefined;
    }
  }

  /** The table has changed, so nothing that was worked out from the old one may stay. */
  function restart(next, nextFile) {
    [problem, file, drawn] = [next, nextFile, undefined];
    turn += 1;
    if (fields.text.value !== problem.text) fields.text.value = problem.text;
    Given.drawSource(fields, file);
    report.hidden = true;
    for (const place of [reading, remedied]) place.replaceChildren();
    const isKept = file || Given.fitsInStore(problem);
    status.say(Python.obstacle || (isKept ? "" : "This is too long to be kept over a reload."));
  }

  /** `answers` are given if the file comes from another page. */
  function useFile(chosen, answers) {
    if (!file) beforeFile = problem;
    const fingerprint = chosen.bytes.reduce((sum, byte) => 31 * sum + byte | 0, 1);
    const choices = answers ? { answers } : !chosen.isExample && choicesFor(fingerprint);
    restart({ ...UNCHOSEN, ...choices, text: beforeFile.text }, { ...chosen, fingerprint });
    return start();
  }

  /** Work on a table that was just given, and bring what comes of it into view. */
  async function start() {
    await refresh();
    if (reading.hasChildNodes()) reading.scrollIntoView();
  }

  function change(changes) {
    problem = { ...problem, ...changes };
    remedied.replaceChildren();
    return refresh();
  }

  function answer(options) {
    if (!options.matrix) return change({ answers: Given.withAnswer(problem.answers, options) });
    const link = element("a", { href: "solve.html" }, "Your own problem");
    status.say(element("span", {}, "A report needs the rows. ", link, " takes a matrix."));
  }

  function howManyQuestions(count) {
    const questions = count === 1 ? "One question" : `${count} questions`;
    const words = " must be answered before the report. An answer may raise another.";
    return element("p", {}, element("strong", {}, `${questions} about this table`), words);
  }

  function aboutGaps(count) {
    const rows = count === 1 ? "that row" : `those ${count} rows`;
    const question =
      "A PCA needs complete rows. Go on, or untick below the columns that have gaps.";
    const goOn = button(`Go on without ${rows}`, () => change({ drop: true }));
    return element(
      "fieldset",
      { class: "panel doubt" },
      element("legend", {}, question),
      controls(goOn),
    );
  }

  /** Apply a finding's remedy. Its button goes with the finding, so the focus moves to Undo. */
  function applyRemedy({ action, columns, rows, label }) {
    const before = problem;
    const changes = {
      standardize: { standardize: true },
      log: { log: [...problem.log, ...columns] },
      leave_out: { answers: Given.withAnswer(problem.answers, { labels: columns }) },
      skip_rows: { answers: Given.withAnswer(problem.answers, { skip_rows: rows }) },
      rotate: { rotate: "varimax" },
    };
    change(changes[action]);
    const undo = button("Undo", () => {
      change(before);
      remedied.focus();
    });
    remedied.append(element("p", {}, `You chose: ${label}.`), controls(undo));
    undo.focus();
  }

  /** The text is selected first, so that it can be copied by hand where the clipboard is refused. */
  function offerToCopy(methods) {
    const text = methods.firstElementChild, outcome = element("span", { role: "status" });
    const copy = button("Copy the paragraph", async () => {
      getSelection().selectAllChildren(text);
      await navigator.clipboard?.writeText(text.textContent)
        .then(() => outcome.replaceChildren("It is copied."), () => {});
    });
    methods.append(controls(copy, outcome));
  }

  function drawReport(reply) {
    const focused = document.activeElement, { top } = focused.getBoundingClientRect();
    parts.forEach((part, i) => showReport(part, reply.parts[i]));
    for (const finding of report.querySelectorAll("[data-finding]")) {
      const remedy = reply.remedies[finding.dataset.finding];
      if (remedy) finding.append(controls(button(remedy.label, () => applyRemedy(remedy))));
    }
    offerToCopy(report.querySelector(".methods"));
    problem.components = reply.components;
    Choices.draw(problem, reply);
    downloads.querySelector("[value=table]").hidden = Boolean(file) && !file.isExample;
    report.hidden = false;
    drawn = { problem, reply };
    // The parts above a control may have grown or shrunk, and it should stay under the finger.
    if (!report.contains(focused)) return;
    scrollBy({ top: focused.getBoundingClientRect().top - top, behavior: "instant" });
  }

  const askForReport = () => status.ask("analyze.report", keywords());

  /** Read the table, and if that leaves no question open, give its report. */
  async function readAndReport(isWanted) {
    const focused = document.activeElement, read = await status.ask("analyze.read", keywords());
    if (!isWanted()) return;
    const undo = () => change({ answers: problem.answers.slice(0, -1) });
    drawReading(reading, read, problem, { answer, undo }, focused);
    if (read?.doubts) reading.prepend(howManyQuestions(read.doubts.length));
    if (!read || read.doubts) return;
    if (!read.gaps || problem.drop) return askForReport();
    reading.prepend(aboutGaps(read.gaps));
  }

  /** A choice was stopped or refused, so take it back. Otherwise it could not be changed again. */
  function takeBack() {
    problem = drawn.problem;
    remedied.replaceChildren();
    Choices.draw(problem, drawn.reply);
  }

  async function refresh() {
    const mine = turn += 1, isWanted = () => mine === turn;
    const isReadAlready = drawn?.problem.answers === problem.answers;
    if (!isReadAlready) {
      drawn = undefined;
      keep("report");
      stored.settle();
    }
    if (!file && !problem.text.trim()) return status.say("First paste a table, or choose a file.");
    if (!file && Given.isTooLarge(new Blob([problem.text]).size, status)) return;
    saveStatus.say();
    report.ariaBusy = "true";
    const reply = await (isReadAlready ? askForReport() : readAndReport(isWanted));
    if (!isWanted()) return;
    report.ariaBusy = null;
    if (reply) {
      drawReport(reply);
      return keep("report");
    }
    if (!report.hidden) status.place.scrollIntoView({ block: "center" }); // it says why
    if (isReadAlready) takeBack();
    else report.hidden = true;
  }

  async function download(kind) {
    if (kind === "table") {
      return saveFile(file?.name ?? "table.csv", "text/csv", file?.bytes ?? problem.text);
    }
    const name = `${file?.name.replace(/\.[^.]*$/, "") ?? "table"}_pca.${kind}`;
    const content = await saveStatus.ask("analyze.saved", { ...keywords(), kind });
    if (content) saveFile(name, TYPES[kind], Given.bytesOf(content));
  }

  function open() {
    const record = Progress.get(NAME);
    restart({ ...UNCHOSEN, text: "", ...record.problem });
    stored.settle();
    const { text, file: handed, answers } = Given.takeOver() ?? {};
    if (handed) return useFile(handed, answers);
    if (text && text !== problem.text) {
      restart({ ...UNCHOSEN, text, answers });
      if (Given.fitsInStore(problem)) Progress.replace(NAME, { problem });
    }
    if (text || record.shown) refresh();
  }

  source.onsubmit = (event) => {
    event.preventDefault();
    start();
  };
  report.onsubmit = (event) => event.preventDefault();
  fields.text.oninput = () => {
    const text = fields.text.value;
    const kept = Given.isOtherText(problem.text, text) ? UNCHOSEN : problem;
    restart({ ...kept, text, answers: [], drop: false });
    keep(null);
  };
  Given.offerFiles(fields, status, useFile);
  fields.forget.onclick = () => {
    restart(beforeFile);
    fields.text.focus();
  };
  for (const example of document.querySelectorAll("#examples button")) {
    example.onclick = async () => {
      const name = `${example.value}.csv`;
      const response = await fetch(Edition.addresses[name]).catch(() => {});
      if (!response?.ok) {
        return status.say(
          Python.obstacle || await Edition.whyMissing("That table could not be loaded."),
        );
      }
      useFile({ name, bytes: new Uint8Array(await response.arrayBuffer()), isExample: true });
    };
  }
  report.onchange = ({ target }) => change(Choices.changedBy(target, problem));
  for (const each of downloads.children) each.onclick = () => download(each.value);

  source.append(draftList(NAME, "problem", { onBringBack: open }));
  status.place.classList.add("pinned");
  reading.before(status.place);
  downloads.after(saveStatus.place);
  open();
})();
