// Boxes to type numbers in.

globalThis.numberBox = (attributes) =>
  element("input", {
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
    ...attributes,
  });

/** A box grows to show all that is typed in it. */
globalThis.fitBox = (box) => box.style.setProperty("--typed", box.value.length);

/** Return labeled boxes for a number, a list or a matrix, as { fieldset, read, write }. */
globalThis.numberBoxes = ({ shape, labels: names }, legend) => {
  const [rows, columns] = shape.length === 2 ? shape : [1, shape[0] ?? 1];
  const labels = Array.from({ length: rows * columns }, (_, i) => {
    const cell = `row ${Math.floor(i / columns) + 1}, column ${(i % columns) + 1}`;
    const name = names[i] ?? [legend, `entry ${i + 1}`, cell][shape.length];
    return element("label", {}, name, numberBox());
  });
  const overflow = element("div", { class: "overflow", "aria-hidden": true });
  const fieldset = element(
    "fieldset",
    { class: "numbers" },
    shape.length ? element("legend", {}, legend) : "",
    element("div", { class: "boxes", style: `--columns: ${columns}` }, ...labels),
    overflow,
  );

  /** What does not fit even then, as on a phone, is repeated in full below the boxes. */
  function fit() {
    for (const { control } of labels) fitBox(control);
    const cut = labels.filter(({ control }) => control.scrollWidth > control.clientWidth);
    overflow.replaceChildren(
      ...cut.map((label) => element("div", {}, `${label.textContent}: ${label.control.value}`)),
    );
  }

  fieldset.addEventListener("input", fit);
  addEventListener("resize", fit);
  return {
    fieldset,
    read: () => labels.map(({ control }) => control.value),
    write(texts) {
      labels.forEach(({ control }, i) => control.value = texts[i] ?? "");
      fit();
    },
  };
};
