// The sheet of boxes that pcalearn/web/worksheet.py describes, and the marks that it is given.
(() => {
  "use strict";

  const HOW =
    "Fill in as far as you got, and skip any step that you like. Write a number as 0.6, " +
    "-3/5 or 1/sqrt(2). Three significant digits are enough.";
  const hasText = (work) => Object.values(work ?? {}).flat(2).some(Boolean);

  function markParts({ verdict, comment, reread }) {
    const links = Object.entries(reread).flatMap(([page, words], i) => [
      i ? " and " : " Reread ",
      element("a", { href: `../notebooks/${page}`, target: "_blank" }, words),
    ]);
    return [element("strong", {}, verdict), ` ${comment}`, ...links, links.length ? "." : ""];
  }

  function stepOf({ name, title, hint, rows, columns }) {
    const boxes = rows.map((row) =>
      columns.map((column) => numberBox({ "aria-label": row ? `${row}, ${column}` : column }))
    );
    const cells = [["", ...columns], ...rows.map((row, i) => [row, ...boxes[i]])];
    const feedback = element("p", { class: "feedback" });
    const check = element("button", { "aria-label": `Check ${title.toLowerCase()}` }, "Check");
    const fieldset = element(
      "fieldset",
      { name, class: "panel" },
      element("legend", {}, title),
      element("p", { class: "note" }, hint),
      element("div", { class: "entry" }, Blocks.table({ cells }), controls(check)),
      feedback,
    );
    return {
      name,
      fieldset,
      /** Text for which there is no box now, as when k was larger, stays as it is. */
      read: (old = []) =>
        Object.assign(
          [...old],
          boxes.map((row, i) => Object.assign([...old[i] ?? []], row.map(({ value }) => value))),
        ),
      write: (texts) =>
        boxes.forEach((row, i) =>
          row.forEach((box, j) => {
            const text = texts?.[i]?.[j] ?? "";
            if (box.value !== text) box.value = text;
            fitBox(box);
          })
        ),
      show(mark) {
        feedback.replaceChildren(...mark ? markParts(mark) : []);
        feedback.dataset.standing = mark?.standing ?? "";
      },
    };
  }

  let redraw; // of the sheet that is on the page
  Progress.watch(() => redraw?.());

  /**
   * A form that keeps its work in the store under `name`, and has it marked by calling `marker`
   * with the `keywords`. `earlier` names work that the reader may bring over into an empty sheet.
   */
  function worksheet({ name, sheet }, marker, keywords, earlier) {
    const steps = sheet.steps.map(stepOf), { place, ask, say } = asking();
    const replace = (work, more) => Progress.save(name, { work, marked: {}, ...more });
    const clear = button("Clear the sheet", () => {
      if (confirm("Remove all that you typed on this sheet?")) replace({});
      say();
    });
    const bring = button("Bring over my work on the last problem", () => {
      replace(Progress.get(earlier).work);
    });
    const unkept = element("p", { class: "note" }, "This browser is not keeping what you type.");
    const form = element(
      "form",
      { class: "worksheet" },
      element("p", {}, `${HOW} ${sheet.note}`),
      controls(bring),
      ...steps.map(({ fieldset }) => fieldset),
      place,
      controls(element("button", {}, "Check all"), clear),
      unkept,
    );

    function marks() {
      const { marked } = Progress.get(name);
      return marked?.setting === sheet.setting ? marked.marks : {};
    }

    redraw = () => {
      const { work } = Progress.get(name), given = marks();
      for (const step of steps) {
        step.write(work?.[step.name]);
        step.show(given[step.name]);
      }
      bring.hidden = hasText(work) || !earlier || !hasText(Progress.get(earlier).work);
    };

    // A change unsettles the marks from there on, since each is judged from the steps before it.
    form.oninput = ({ target }) => {
      const at = steps.findIndex(({ fieldset }) => fieldset.contains(target)), step = steps[at];
      const { work = {} } = Progress.get(name), standing = marks();
      for (const later of steps.slice(at)) delete standing[later.name];
      say();
      replace({ ...work, [step.name]: step.read(work[step.name]) }, {
        marked: { setting: sheet.setting, marks: standing },
      });
    };

    // Enter would always press the first step's button, wherever the reader is.
    form.onkeydown = (event) => {
      if (event.key !== "Enter" || !event.target.matches("input")) return;
      event.preventDefault();
      form.requestSubmit(event.target.closest("fieldset").querySelector("button"));
    };

    form.onsubmit = async (event) => {
      event.preventDefault();
      const { work = {} } = Progress.get(name), fieldset = event.submitter.closest("fieldset");
      if (fieldset) fieldset.append(place);
      else event.submitter.parentElement.before(place);
      const reply = await ask(marker, { ...keywords, work });
      if (!reply) return;
      if (JSON.stringify(Progress.get(name).work ?? {}) !== JSON.stringify(work)) return;
      const marked = { setting: sheet.setting, marks: reply.marks };
      if (hasText(work)) {
        replace({ ...work, ...reply.spread }, { marked });
        Progress.mark(name, reply);
      }
      const isEmpty = fieldset && !reply.marks[fieldset.name];
      say(isEmpty ? "Fill in this step first." : reply.summary);
    };

    unkept.hidden = Progress.isKept();
    redraw();
    return form;
  }

  globalThis.worksheet = worksheet;
})();
