// The editor of a code exercise. book/_adapters/editor.py runs the code and words the outcome.
(() => {
  "use strict";

  const given = JSON.parse(document.getElementById("given").textContent);
  const places = [...document.querySelectorAll(".editor")];
  const specs = places.map((place) => JSON.parse(place.dataset.spec));
  const codeOf = ({ name, starter }) => Progress.get(name).code ?? starter;
  const cellOf = (spec) => ({ title: spec.title, code: codeOf(spec), loads: spec.loads });

  /** Return the area to type in. Tab indents once work has begun there, and until Escape. */
  function codeArea(place, spec, run) {
    let isAtWork = false;
    const area = CodeMirror(place, {
      value: codeOf(spec),
      mode: "python",
      theme: "book",
      indentUnit: 4,
      lineNumbers: true,
      lineWrapping: true,
      viewportMargin: Infinity,
      scrollbarStyle: "null",
      screenReaderLabel: `Code for ${spec.title}`,
      extraKeys: { "Shift-Enter": run, "Ctrl-Enter": run, "Cmd-Enter": run },
    });
    area.on("keydown", (_, event) => {
      event.stopPropagation(); // the theme turns the page on an arrow key
      if (event.key === "Tab" && isAtWork) {
        event.preventDefault();
        if (event.shiftKey) area.execCommand("indentLess");
        else area.execCommand(area.somethingSelected() ? "indentMore" : "insertSoftTab");
      }
      if (event.key === "Tab") event.codemirrorIgnore = true;
      else if (event.key !== "Shift") isAtWork = event.key !== "Escape";
    });
    // Indentation matters in Python, so the rest of a wrapped line hangs further in than its start.
    area.on("renderLine", (_, { text }, line) => {
      const hang = `${CodeMirror.countColumn(text, null, 4) + 2}ch`;
      Object.assign(line.style, { textIndent: `-${hang}`, paddingLeft: `calc(6px + ${hang})` });
    });
    area.refresh();
    area.on("mousedown", () => isAtWork = true);
    area.on("blur", () => isAtWork = false);
    area.getInputField().setAttribute("aria-describedby", `keys-${spec.name}`);
    return area;
  }

  function arraysNote({ arrays }) {
    const parts = Object.entries(arrays).flatMap(([name, shape], position) => [
      position === 0 ? "Arrays to use: " : ", ",
      element("code", { class: "literal" }, name),
      ` (${shape})`,
    ]);
    return parts.length ? element("p", { class: "note" }, ...parts, ".") : "";
  }

  /** Return what to say after a Stop. `running` is the title of the editor whose turn it was, if any. */
  function stoppedMessage(running, { title }) {
    if (!running || running === title) return "Stopped. Your code is as you left it.";
    return `Stopped in ${running}, which runs before this editor and had not finished. ` +
      "If it never does, mend it or press its Reset. Your code is as you left it.";
  }

  function setUp(place, position) {
    const spec = specs[position], { name, starter } = spec;
    const [runButton, stop, reset] = ["Run", "Stop", "Reset"].map((label) => button(label));
    // Not <pre>, which the theme takes out of the keyboard's reach.
    const [printed, error] = ["Printed", "Error"].map((label) =>
      element("div", { class: label.toLowerCase(), role: "log", "aria-label": label, tabindex: 0 })
    );
    const status = feedbackLine();
    const keys = "Shift+Enter runs. Esc, then Tab, leaves the editor.";
    place.hidden = false;
    place.classList.add("mathjax_ignore");
    place.append(arraysNote(spec));
    const area = codeArea(place, spec, () => void run());
    const hint = element("span", { class: "keys note", id: `keys-${name}` }, keys);
    const clearOutput = () => printed.textContent = error.textContent = "";
    const drafts = draftList(name, "code", { starter, onBringBack: clearOutput });
    place.append(controls(runButton, stop, reset, hint), drafts, printed, error, status);
    status.after(tickNote(name));

    // A button that is truly disabled would drop the keyboard's focus.
    let isRunning;
    function setRunning(now) {
      isRunning = now;
      runButton.setAttribute("aria-disabled", now);
      stop.setAttribute("aria-disabled", !now);
    }

    function tell(result) {
      showFeedback(status, result);
      status.dataset.passed = result.attempted ? result.passed : "";
    }

    async function run() {
      if (isRunning) return;
      setRunning(true);
      clearOutput();
      tell({});
      const cell = cellOf(spec), above = specs.slice(0, position).map(cellOf);
      let running, loop;
      /** Show the news from a run, and return the words for the status line. */
      function hear(news) {
        if (news.editor) {
          running = news.editor;
          loop = undefined;
          printed.textContent = ""; // a run starts over once a missing module has been fetched
        }
        if (news.printed) printed.append(news.printed);
        if (news.loop) loop = news.loop;
        return loop ? `Running a loop in ${running}… ` : "Running… ";
      }
      try {
        const outcome = await Python.call("editor.run", { name, cell, given, above }, status, hear);
        printed.textContent = outcome.printed;
        error.textContent = outcome.error;
        tell(outcome.result);
        if (cell.code === codeOf(spec)) Progress.save(name, { result: outcome.result });
        if (outcome.result.attempted) Progress.mark(name, outcome.result);
      } catch ({ message, kind }) {
        if (loop) error.textContent = `The last loop that was seen running:\n${loop}`;
        tell({ feedback: kind === "stopped" ? stoppedMessage(running, spec) : message });
      } finally {
        setRunning(false);
      }
    }

    function restore() {
      const { result } = Progress.get(name);
      if (area.getValue() !== codeOf(spec)) area.setValue(codeOf(spec));
      if (!isRunning) tell(result ?? { feedback: Python.obstacle });
    }

    area.on("change", (_, { origin }) => {
      if (origin !== "setValue") Progress.save(name, { code: area.getValue(), result: null });
    });
    runButton.onclick = run;
    stop.onclick = () => isRunning && Python.stop();
    reset.onclick = () => {
      clearOutput();
      Progress.replace(name, { code: starter });
    };
    setRunning(false);
    Progress.follow(name, restore);
  }

  places.forEach(setUp);
})();
