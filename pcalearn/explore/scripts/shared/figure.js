// A whole figure: its panels, controls and read-out, and the state that they share.

/** A main picture, and beside it the controls, a smaller chart and a read-out. */
export class Figure {
  constructor(root) {
    root.replaceChildren();
    this.root = root;
    [this.main, this.side] = [add(root, "div"), add(root, "div")];
    this.knobs = add(this.side, "div", { class: "knobs" });
    this.status = add(root, "div", { role: "status" });
    this.state = {};
    this.inputs = {};
    this.panels = [];
    // To JupyterLab a plain key is a command: Left folds the section, and X cuts the cell.
    root.onkeydown = (event) => {
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey ||
        (event.shiftKey && event.key === "Enter");
      if (!isShortcut) event.stopPropagation();
    };
  }

  /** Return the main panel. `label` is for a screen reader, and `hint` says how to move it. */
  picture(label, hint, { size = [340, 332], compactSize = [268, 252] } = {}) {
    this.panels.push(new Panel(this.main, label, size, compactSize));
    this.hint = add(this.main, "p", { class: "how" }, hint);
    return this.panels.at(-1);
  }

  /** Return the smaller panel, which stands below the controls. */
  chart(label, { size = [340, 200], compactSize = [340, 120] } = {}) {
    this.panels.push(new Panel(this.side, label, size, compactSize));
    return this.panels.at(-1);
  }

  /** Change part of the state, and bring the controls and the drawing up to date. */
  set(changes) {
    Object.assign(this.state, changes);
    for (const [key, input] of Object.entries(this.inputs)) input.value = this.state[key];
    this.draw(this.state);
  }

  /** Draw the first state, to which Reset returns. `draw` is called again on every change. */
  start(state, draw) {
    this.draw = draw;
    this.button("Reset", () => state);
    this.state = { ...state };
    this.fitScreen();
    new ResizeObserver(() => requestAnimationFrame(() => this.fitScreen())).observe(this.root);
  }

  /** Without room for two columns, draw smaller, so that the whole is in sight at once. */
  fitScreen() {
    const TWO_COLUMNS = 604, WHOLE_HEIGHT = 500; // pixels, as figure.css lays a figure out
    const isCompact = this.root.clientWidth < TWO_COLUMNS || innerHeight < WHOLE_HEIGHT;
    if (isCompact === this.isCompact) return;
    this.isCompact = this.root.classList.toggle("compact", isCompact);
    for (const panel of this.panels) panel.resize(isCompact);
    this.set({});
  }

  /** Return a labeled input that shows `state[key]` and changes it. */
  control(key, label, tag, attributes, row = this.knobs) {
    const input = add(add(row, "label", {}, label), tag, attributes);
    input.oninput = () => this.set({ [key]: Number(input.value) });
    return this.inputs[key] = input;
  }

  /**
   * `stops` gives the exact values that matter, which the slider must not pass over.
   * `resets` is the part of the state that starts again when the slider moves.
   */
  slider(key, label, [min, max], step = 1, { stops = () => [], resets = {} } = {}) {
    const row = add(this.knobs, "div");
    const input = this.control(key, label, "input", { type: "range", min, max, step }, row);
    const settle = (x, targets, width) => this.set({ ...resets, [key]: snap(x, targets, width) });
    // A pointer skips values, so a stop catches it from a few pixels away. A step can leave one.
    const dragTo = (x) => settle(x, stops(), 0.03 * (max - min));
    const stepTo = (x) => settle(x, stops().filter((stop) => stop !== this.state[key]), step);
    let moveTo = stepTo;
    input.onpointerdown = () => moveTo = dragTo;
    input.onkeydown = () => void (moveTo = stepTo);
    input.oninput = () => moveTo(input.valueAsNumber);
    for (const [sign, name, count] of [["−", "Decrease", -1], ["+", "Increase", 1]]) {
      // These are for fingers. The keyboard has its arrows, so Tab passes them by.
      const attributes = { type: "button", tabindex: -1, "aria-label": name, title: label };
      add(row, "button", attributes, sign).onclick = () => {
        input.stepUp(count);
        stepTo(input.valueAsNumber);
      };
    }
    return { dragTo };
  }

  menu(key, label, options) {
    const select = this.control(key, label, "select");
    options.forEach((text, value) => add(select, "option", { value }, text));
  }

  /** Add a button. `change` is given the state, and returns the part of it that changes. */
  button(label, change) {
    const button = add(this.knobs, "button", { type: "button" }, label);
    button.onclick = () => this.set(change(this.state));
  }

  /** Fill the read-out with named values, and a remark below them. */
  report(values, remark = "") {
    this.status.replaceChildren();
    const list = add(this.status, "dl");
    for (const [name, value] of Object.entries(values)) {
      const pair = add(list, "div");
      add(pair, "dt", {}, name);
      add(pair, "dd", {}, value);
    }
    add(this.status, "p", {}, remark);
  }
}

/** Bring to life every figure of this name that is still only a picture. */
export function mount(name, build) {
  for (const root of document.querySelectorAll(`.pca-figure[data-name="${name}"]:has(> img)`)) {
    build(new Figure(root), JSON.parse(root.dataset.values));
  }
}
