// One drawing in SVG.

/** Add an element. Text goes in as text, so a name from a user's table is never markup. */
export function add(parent, tag, attributes = {}, text = "") {
  const space = tag === "svg" ? "http://www.w3.org/2000/svg" : parent.namespaceURI;
  const element = parent.appendChild(document.createElementNS(space, tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return element;
}

const ruler = document.createElement("canvas").getContext("2d");

/** A drawing. Places are in the units of the data, and a `look` is a list of CSS classes. */
export class Panel {
  #frame; // the pixels from left to right, and from top to bottom
  #occupied; // the boxes that a label keeps clear of, each as [middle, half its size]

  /** Each size is a width and a height. The second is for a small screen. */
  constructor(parent, label, size, compactSize) {
    this.svg = add(parent, "svg", { role: "img", "aria-label": label });
    this.sizes = [size, compactSize];
    this.resize(false);
  }

  resize(isCompact) {
    [this.width, this.height] = this.sizes[Number(isCompact)];
    this.margins = isCompact ? [50, 34, 14] : [50, 42, 14];
    this.aspect = this.width / this.height;
    this.svg.setAttribute("viewBox", `0 0 ${this.width} ${this.height}`);
    this.svg.style.maxWidth = isCompact ? `${this.width}px` : "";
  }

  /** Start afresh with these limits. With names, leave a margin and draw two axes in it. */
  begin(across, up, names, marks = [ticks(across), ticks(up)]) {
    const [left, bottom, edge] = names ? this.margins : [0, 0, 0];
    const [width, height] = [this.width - left - edge, this.height - bottom - edge];
    this.corner = [across[0], up[0]];
    this.origin = [left, this.height - bottom];
    this.zoom = [width / (across[1] - across[0]), -height / (up[1] - up[0])];
    this.#frame = [[left, left + width], [edge, edge + height]];
    this.#occupied = [];
    this.svg.replaceChildren();
    this.layer = this.svg;
    if (!names) return;
    const stride = Math.ceil(16 * marks[1].length / height); // a low chart has room for few
    const zero = marks[1].findIndex(([y]) => y === 0);
    const fitting = marks[1].filter((_, i) => (i - zero) % stride === 0);
    for (const [x, text] of marks[0]) this.write([x, up[0]], text, "tick", [0, 12]);
    for (const [y, text] of fitting) this.write([across[0], y], text, "tick end", [-4, 0]);
    const middle = Math.max(edge + height / 2, 58); // or a long name runs off a low chart
    add(this.svg, "text", { x: left + width / 2, y: this.height - 9 }, names[0]);
    add(this.svg, "text", { x: -middle, y: 8, transform: "rotate(-90)" }, names[1]);
    const box = { x: left, y: edge, width, height };
    add(this.svg, "rect", { ...box, class: "faint hollow" });
    // An inner svg with the same coordinates clips whatever would stray into the margin.
    this.layer = add(this.svg, "svg", { ...box, viewBox: Object.values(box).join(" ") });
  }

  pixel = (point) => point.map((x, i) => this.origin[i] + (x - this.corner[i]) * this.zoom[i]);
  place = (pixel) => pixel.map((x, i) => this.corner[i] + (x - this.origin[i]) / this.zoom[i]);
  pixelsApart = (a, b) => length(minus(this.pixel(a), this.pixel(b)));

  line(points, look) {
    add(this.layer, "polyline", { points: points.map(this.pixel).join(" "), class: look });
  }

  shape(points, look, more = {}) {
    add(this.layer, "polygon", { points: points.map(this.pixel).join(" "), class: look, ...more });
  }

  box([x1, y1], [x2, y2], look, more) {
    this.shape([[x1, y1], [x2, y1], [x2, y2], [x1, y2]], look, more);
  }

  dot(at, look, r = 5) {
    const [cx, cy] = this.pixel(at);
    add(this.layer, "circle", { cx, cy, r, class: look });
    if (r >= 4) this.#occupied.push([[cx, cy], [r, r]]); // the specks of a cloud may be covered
  }

  write(at, text, look = "", offset = [0, 0]) {
    const [x, y] = plus(this.pixel(at), offset);
    add(this.layer, "text", { x, y, class: look }, text);
  }

  /**
   * Write a name at this offset, or at the closest place in the frame where it covers nothing.
   * Return the offset of the spot on the name that is nearest to `at`.
   */
  label(at, text, look = "", offset = [0, 0]) {
    const size = look.includes("tick") ? 11 : 13;
    ruler.font = `${look.includes("strong") ? 600 : 400} ${size}px system-ui, sans-serif`;
    const half = [ruler.measureText(text).width / 2 + 1, size / 2 + 1.5];
    const inFrame = (pixel) =>
      pixel.map((x, i) => clamp(x, plus(this.#frame[i], [half[i], -half[i]])));
    const isFree = (pixel) =>
      this.#occupied.every(([middle, reach]) =>
        pixel.some((x, i) => Math.abs(x - middle[i]) >= half[i] + reach[i])
      );
    const point = this.pixel(at), wanted = inFrame(plus(point, offset));
    // Turning by the golden angle, 137.5°, spreads the trial places evenly round the wanted one.
    const spiral = range(160).map((i) => inFrame(plus(wanted, times(i / 3, direction(137.5 * i)))));
    const found = spiral.find(isFree) ?? wanted;
    this.#occupied.push([found, half]);
    this.write(at, text, look, minus(found, point));
    return minus(found, point).map((x, i) => x - clamp(x, [-half[i], half[i]]));
  }

  /** Draw an arrow from the origin, with its name ahead of the tip. */
  arrow(tip, look, name = "") {
    const end = this.pixel(tip), shaft = minus(end, this.pixel([0, 0]));
    const ahead = times(1 / (length(shaft) || 1), shaft), left = [ahead[1], -ahead[0]];
    const neck = (side) => this.place(plus(end, plus(times(-10, ahead), times(side, left))));
    this.line([[0, 0], neck(0)], `thick ${look}`);
    this.shape([tip, neck(4.5), neck(-4.5)], look);
    this.#occupied.push([minus(end, times(4, ahead)), [4, 4]]);
    if (name) this.label(tip, name, `strong ${look}`, times(17, ahead));
  }

  placeOfPointer({ clientX, clientY }) {
    const toPixels = this.svg.getScreenCTM().inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toPixels);
    return this.place([x, y]);
  }

  /** `grab` gets the place pressed, and returns a function to follow the pointer, or nothing. */
  onDrag(grab) {
    let follow;
    this.svg.classList.add("draggable");
    this.svg.onpointerdown = (event) => {
      follow = grab(this.placeOfPointer(event));
      if (follow) this.svg.setPointerCapture(event.pointerId);
    };
    this.svg.onpointermove = (event) => follow?.(this.placeOfPointer(event));
    this.svg.onpointerup = this.svg.onpointercancel = () => follow = null;
    // A finger that has grabbed nothing is left to scroll the page.
    const holdPage = (event) => follow && event.preventDefault();
    this.svg.addEventListener("touchstart", holdPage, { passive: false });
  }
}
