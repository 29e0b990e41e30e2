// The sheet of boxes that book/_adapters/worksheet.py describes, and the marks that it is given.
(() => {
  "use strict";

  const INSTRUCTIONS =
    "Fill in as far as you got, and skip any step that you like. Write a number as 0.6, " +
    "-3/5 or 1/sqrt(2). Three significant digits are enough.";
  const OTHER_SETTING = "This working was typed with another scaling, divisor or k, so it has no " +
    "marks here. Check it again, or go back to those choices.";
  const OTHER_NUMBERS = "This seed dealt other numbers when you last worked on it, so that " +
    "working is set aside.";
  const hasText = (work) => Records.isBegun({ work });

  const isFaulted = ({ standing }) => !["right", "unmarked"].includes(standing);

  function markParts({ verdict, comment, reread }) {
    const links = Object.entries(reread).flatMap(([page, words], i) => [
      i ? " and " : " Reread ",
      element("a", { href: `../notebooks/${page}`, target: "_blank" }, words),
    ]);
    return [element("strong", {}, verdict), ` ${comment}`, ...links, links.length ? "." : ""];
  }

  function stepOf({ name, title, hint, rows, columns, is_further }) {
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
      isFurther: is_further,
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
   * with the `keywords`. `numbers` identifies the problem, where the name alone may not.
   * `earlier` names sheets whose work the reader may bring over into an empty one.
   */
  function worksheet({ name, numbers, sheet }, marker, keywords, earlier = []) {
    const steps = sheet.steps.map(stepOf), { place, ask, say } = asking();
    const { setting } = sheet, storedWork = () => Progress.get(name).work ?? {};
    const withMarks = (work, marks = {}) => ({ work, marked: { setting, numbers, marks } });
    const earlierWork = () => earlier.map((x) => Progress.get(x).work).find(hasText);
    const clear = button("Clear the sheet", () => {
      Progress.replace(name, withMarks({}));
      say("The sheet is clear. What was on it can be brought back, at its top.");
    });
    const bring = button("Bring over my earlier work", () => {
      Progress.replace(name, withMarks(earlierWork()));
    });
    const isForOtherNumbers = (Progress.get(name).marked?.numbers ?? numbers) !== numbers;
    if (isForOtherNumbers) Progress.replace(name, withMarks({}));
    const otherSetting = element("p", { class: "feedback" }, OTHER_SETTING);
    const panels = (isFurther) =>
      steps.filter((step) => step.isFurther === isFurther).map(({ fieldset }) => fieldset);
    const more = sheet.steps.filter((x) => x.is_further).map((x) => x.title.toLowerCase());
    const summary = element("summary", {}, `More steps: ${more.join(", ")}`);
    const further = element("details", {}, summary, ...panels(true));
    further.open = steps.some((x) =>
      x.isFurther && hasText({ [x.name]: storedWork()[x.name] ?? [] })
    );
    const form = element(
      "form",
      { class: "worksheet" },
      element("p", {}, `${INSTRUCTIONS} ${sheet.note}`),
      isForOtherNumbers ? element("p", { class: "feedback" }, OTHER_NUMBERS) : "",
      otherSetting,
      draftList(name, "work", { onBringBack: renewMarks }),
      controls(bring),
      ...panels(false),
      panels(true).length ? further : "",
      place,
      controls(element("button", {}, "Check all"), clear),
    );

    /** Marks hold only for the numbers and the setting for which they were given. */
    function marks() {
      const { marked } = Progress.get(name);
      return marked?.setting === setting && marked.numbers === numbers ? marked.marks : {};
    }

    function isForOtherSetting() {
      const { work, marked } = Progress.get(name);
      return hasText(work) && (marked?.setting ?? setting) !== setting;
    }

    redraw = () => {
      const work = storedWork(), given = marks();
      for (const step of steps) {
        step.write(work[step.name]);
        step.show(given[step.name]);
      }
      bring.hidden = hasText(work) || !earlierWork();
      otherSetting.hidden = !isForOtherSetting();
    };

    /** Gives nothing if the work has changed while it was being marked. */
    async function askForMarks(work) {
      const reply = await ask(marker, { ...keywords, work });
      return JSON.stringify(storedWork()) === JSON.stringify(work) ? reply : undefined;
    }

    /** Steps that were marked for other numbers, or for unrecorded ones, are marked afresh. */
    async function renewMarks() {
      say();
      const { work, marked } = Progress.get(name), markedSteps = Object.keys(marked?.marks ?? {});
      if (!markedSteps.length || marked.numbers === numbers) return;
      const reply = await askForMarks(work);
      if (!reply) return;
      const fresh = Object.entries(reply.marks).filter(([step]) => markedSteps.includes(step));
      Progress.save(name, withMarks(work, Object.fromEntries(fresh)));
    }

    // A change unsettles the marks from there on, since each is judged from the steps before it.
    form.oninput = ({ target }) => {
      const at = steps.findIndex(({ fieldset }) => fieldset.contains(target)), step = steps[at];
      const work = storedWork(), standing = marks();
      for (const later of steps.slice(at)) delete standing[later.name];
      say();
      const write = isForOtherSetting() ? Progress.replace : Progress.save;
      write(name, withMarks({ ...work, [step.name]: step.read(work[step.name]) }, standing));
    };

    // Enter would always press the first step's button, wherever the reader is.
    form.onkeydown = (event) => {
      if (event.key !== "Enter" || !event.target.matches("input")) return;
      event.preventDefault();
      form.requestSubmit(event.target.closest("fieldset").querySelector("button"));
    };

    form.onsubmit = async (event) => {
      event.preventDefault();
      const work = storedWork(), fieldset = event.submitter.closest("fieldset");
      if (fieldset) fieldset.append(place);
      else event.submitter.parentElement.before(place);
      const reply = await askForMarks(work);
      if (!reply) return;
      if (hasText(work)) {
        for (const step of steps.filter((step) => step.name in reply.spread)) {
          step.write(reply.spread[step.name]);
          work[step.name] = step.read(work[step.name]);
        }
        Progress.save(name, withMarks(work, reply.marks));
        // Work that is right as far as it goes is not yet an outcome.
        if (reply.passed || Object.values(reply.marks).some(isFaulted)) Progress.mark(name, reply);
      }
      const isEmpty = fieldset && !reply.marks[fieldset.name];
      say(isEmpty ? "Fill in this step first." : reply.summary);
    };

    redraw();
    renewMarks();
    return form;
  }

  globalThis.worksheet = Object.assign(worksheet, { stepOf });
})();
