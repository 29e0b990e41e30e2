// The controls of book/analyze: show the choices in force, and read the one that was changed.
(() => {
  "use strict";

  const fields = document.getElementById("report").elements, logs = document.getElementById("logs");
  const upTo = (most) => Array.from({ length: most }, (_, i) => i + 1);

  /** Each option is [its value, its words]. A menu that is in use is changed only if it must be. */
  function setMenu(menu, options, chosen) {
    const wanted = options.map(([value, words]) => new Option(words, JSON.stringify(value)));
    const asText = (list) => JSON.stringify([...list].map((x) => [x.value, x.text]));
    if (asText(wanted) !== asText(menu.options)) menu.replaceChildren(...wanted);
    menu.value = JSON.stringify(chosen);
  }

  function drawLogs({ positive, log }) {
    const boxes = () => [...logs.querySelectorAll("input")];
    const tick = (value) =>
      element("label", {}, element("input", { type: "checkbox", name: "log", value }), value);
    if (JSON.stringify(boxes().map((x) => x.value)) !== JSON.stringify(positive)) {
      logs.replaceChildren(...positive.map(tick));
    }
    for (const box of boxes()) box.checked = log.includes(box.value);
    if (log.length) logs.closest("details").open = true;
  }

  /** `reply` is Python's: it has the defaults worked out, and what this table has to choose from. */
  function draw(problem, reply) {
    const counts = upTo(reply.most).map((k) => [k, k]);
    const components = upTo(reply.most).map((j) => [j, `component ${j}`]);
    fields.scaling.value = problem.standardize ? "standardize" : "center";
    drawLogs(reply);
    setMenu(
      fields.k,
      [[null, "by default"], ...counts],
      problem.k === reply.k ? reply.k : null,
    );
    fields.rotate.value = problem.rotate ?? "none";
    setMenu(fields.across, components, reply.components[0]);
    setMenu(fields.up, components, reply.components[1]);
    setMenu(fields.color, [[false, "nothing"], ...reply.colors.map((x) => [x, x])], reply.color);
    fields.names.value = JSON.stringify(problem.names);
    fields.ellipses.checked = problem.ellipses;
    fields.notes.checked = problem.notes;
    fields.across.closest(".panel").hidden = reply.most < 2;
  }

  /** The fields of the problem that a control has just changed. */
  function changedBy({ name, type, value, checked }, { components }) {
    if (name === "scaling") return { standardize: value === "standardize" };
    if (name === "rotate") return { rotate: value === "none" ? null : value };
    if (name === "log") return { log: [...logs.querySelectorAll(":checked")].map((x) => x.value) };
    if (type === "checkbox") return { [name]: checked };
    if (name !== "across" && name !== "up") return { [name]: JSON.parse(value) };
    // To choose the component that the other axis has is to swap the two.
    const [across, up] = [fields.across, fields.up].map((menu) => Number(menu.value));
    return { components: across === up ? components.toReversed() : [across, up] };
  }

  globalThis.Choices = { draw, changedBy };
})();
