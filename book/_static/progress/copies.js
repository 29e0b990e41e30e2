// The progress page's buttons to save a copy of the reader's work, to load one, and to clear all.
(() => {
  "use strict";

  const { count, recordLink } = ProgressLinks;
  const status = feedbackLine();
  const chooser = element("input", { type: "file", accept: ".json,application/json", hidden: "" });

  function loadedReport({ names, differed }) {
    const unkept = Progress.isKept() ? "" : " This browser is not keeping it, so keep the copy.";
    const loaded = `Loaded your work on ${count(names.length, "question")}.${unkept}`;
    if (!differed.length) return [loaded];
    const links = differed.flatMap((name, i) => [i ? "; " : "", recordLink(name)]);
    const words = ` In ${differed.length} of them, the copy and this browser differed. The later ` +
      "work is shown there, with a button that brings back the other: ";
    return [loaded, words, ...links, "."];
  }

  chooser.onchange = async () => {
    try {
      status.replaceChildren(...loadedReport(Progress.fromFile(await chooser.files[0].text())));
    } catch ({ message }) {
      status.textContent = `${message} Nothing was changed.`;
    }
    chooser.value = ""; // so that the same file can be chosen again
  };

  function clear() {
    const question = "Remove all your work and marks from this browser? It cannot be brought back.";
    if (!confirm(question)) return;
    Progress.clear();
    status.textContent = "Cleared.";
  }

  const buttons = controls(
    button("Save a copy", Progress.saveCopy),
    button("Load a copy", () => chooser.click()),
    button("Clear all", clear),
    chooser,
  );
  document.getElementById("file-controls").append(buttons, status);
})();
