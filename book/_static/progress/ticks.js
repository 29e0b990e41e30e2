// Show what is done: beside each chapter in the contents, and beside each exercise's heading.
(() => {
  "use strict";

  const ROOT = new URL("../..", document.currentScript.src);

  function tick(place, text, meaning = text) {
    place.querySelector(".done")?.remove();
    if (text) {
      place.append(element("span", { class: "done", role: "img", "aria-label": meaning }, text));
    }
  }

  function draw({ page, exercises }) {
    const path = new URL(page, ROOT).pathname, isDone = ({ name }) => Progress.get(name).passed;
    const done = exercises.filter(isDone).length, all = exercises.length;
    const byPencil = exercises.filter(({ code }) => !code);
    const isDoneByPencil = byPencil.length > 0 && byPencil.every(isDone);
    for (const link of document.querySelectorAll(".bd-sidenav a")) {
      if (link.pathname !== path) continue;
      if (done === all) tick(link, "✓", "done");
      else if (isDoneByPencil) {
        tick(link, "✓ pencil", `done by pencil, and ${done} of ${all} in all`);
      } else tick(link, done ? `${done}/${all}` : "", `${done} of ${all} done`);
    }
    for (const exercise of path === location.pathname ? exercises : []) {
      const heading = document.getElementById(exercise.anchor).querySelector("h2, h3, h4");
      tick(heading, isDone(exercise) ? "✓ done" : "", "done");
    }
  }

  /** Every keystroke is saved, so only the chapter that has changed is drawn again. */
  function redraw(changed) {
    const hasChanged = ({ exercises }) => !changed || exercises.some((x) => x.name === changed);
    COURSE.chapters.filter(hasChanged).forEach(draw);
  }

  /** Return a note to go after an exercise's feedback. It shows only if that is not "right". */
  globalThis.tickNote = (name) => {
    const atFirst = Progress.get(name), note = element("p", { class: "note tick-note" });
    const stricter = " If you have not changed your answer since then, an older edition of the " +
      "book marked it less strictly.";

    function draw() {
      const record = Progress.get(name);
      const isUntouched = Records.KINDS.every((kind) => Records.isSame(record, atFirst, kind));
      note.hidden = !record.passed;
      note.textContent = `You keep the ✓ that you earned earlier.${isUntouched ? stricter : ""}`;
    }

    Progress.follow(name, draw);
    return note;
  };

  let hasCountedWork = false; // once a page is enough, and it reads every record

  /** Warn where the reader is working, and only once there is something to lose. */
  function warnOfLoss() {
    const place = document.activeElement.closest(
      "form.answer, .editor, .worksheet, .short, .sitting, #source",
    );
    if (!place || document.getElementById("not-kept")) return;
    if (!Progress.isKept()) {
      const words =
        "This browser is not keeping your work, so it will be gone when you leave the page.";
      place.append(element("p", { id: "not-kept", class: "note", role: "alert" }, words));
    } else if (!hasCountedWork && Progress.atRisk()) {
      const href = new URL("book/progress.html#keep-it-or-move-it", ROOT);
      const link = element("a", { href }, "Save a copy");
      const words = ` of your work on ${Progress.atRisk()} questions, in case the browser forgets.`;
      place.append(element("p", { id: "copy-advice", class: "note" }, link, words));
    }
    hasCountedWork = true;
  }

  addEventListener("DOMContentLoaded", () => {
    Progress.watch(redraw);
    Progress.watch(warnOfLoss);
    redraw();
  });
})();
