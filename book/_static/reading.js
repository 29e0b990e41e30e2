// Show how a table was read. Each button and checkbox hands its options to `answer`.
(() => {
  "use strict";

  function asRead({ doubts, account, columns, rows, trouble }, answer) {
    const question = ({ question, readings }) =>
      element(
        "fieldset",
        { class: "panel doubt" },
        element("legend", {}, question),
        controls(...readings.map(({ label, options }) => button(label, () => answer(options)))),
      );
    if (doubts) return doubts.map(question);

    const heading = ({ name, role, used, usable }) => {
      const box = element("input", { type: "checkbox", name: `use ${name}` });
      Object.assign(box, { checked: used, disabled: !usable });
      box.onchange = () => answer({ [box.checked ? "measurements" : "labels"]: [name] });
      const label = element("label", {}, box, name || "(no name)");
      return element("div", {}, label, element("div", { class: "note" }, role));
    };
    const body = columns[0].cells.map((_, i) => [rows[i] ?? "", ...columns.map((x) => x.cells[i])]);
    return [
      element("p", {}, element("strong", {}, "How it was read. "), account),
      Blocks.table({ cells: [["", ...columns.map(heading)], ...body] }),
      element("p", { class: "note" }, "Untick a column to leave it out of the PCA."),
      element("p", { class: "feedback", "data-standing": "mistake" }, trouble ?? ""),
    ];
  }

  /** Ways to overrule the reading, which are there even when it has failed. */
  function overrulings({ answers, matrix }, { answer, undo }) {
    const said = Object.assign({}, ...answers);
    const ways = [
      !said.transpose && button("Each row is a variable", () => answer({ transpose: true })),
      !said.header && button("The first row is names", () => answer({ header: true })),
      said.header !== false && button("The first row is data", () => answer({ header: false })),
    ].filter(Boolean);
    const fold = element(
      "details",
      {},
      element("summary", {}, "Not read right?"),
      controls(...ways),
    );
    const back = controls(button("Undo my last answer", undo));
    return [answers.length ? back : "", matrix ? "" : fold];
  }

  /** If `focused` is one of the controls that are replaced, the focus stays among the new ones. */
  globalThis.drawReading = (place, reply, problem, actions, focused) => {
    const hadFocus = place.contains(focused), parts = reply ? asRead(reply, actions.answer) : [];
    place.replaceChildren(...parts, ...overrulings(problem, actions));
    if (!hadFocus) return;
    const same = [...place.querySelectorAll("input")].find((x) => x.name === focused.name);
    (same ?? place.querySelector("button, summary"))?.focus({ preventScroll: true });
  };
})();
