// What the reader can take hold of in a picture.

export const FINGER = 30; // pixels: how far from a lone handle a press still takes hold of it

/**
 * Return a picture of `state.points`, which the pointer and the keys can move within the limits.
 * `other` is something else to grab in it: a hint, its distance in pixels, and how it follows.
 */
export function movablePoints(figure, { rows, limits }, other = null) {
  const REACH = 20, RADIUS = 6; // pixels: less than a FINGER, since points lie close together
  const keys = "Arrow keys move the shaded point; Space picks the next.";
  const panel = figure.picture(`The rows as points. ${keys}`, other?.hint ?? "Drag a point.");
  add(figure.hint, "span", { class: "keys" }, ` ${keys}`);
  const steps = limits.map(([low, high]) => roundStep((high - low) / 70));
  const room = limits.map(([low, high], i) => { // a point stops short of the frame, and stays whole
    const margin = 0.04 * (high - low), step = steps[i];
    return times(step, [Math.ceil((low + margin) / step), Math.floor((high - margin) / step)]);
  });
  const move = (step) => {
    const { points, chosen } = figure.state;
    // Without their last digits, two points that look level are level.
    const to = points[chosen].map((x, i) => Number(clamp(step(x, i), room[i]).toPrecision(14)));
    figure.set({ points: points.with(chosen, to) });
  };
  panel.onDrag((at) => {
    const gaps = figure.state.points.map((point) => panel.pixelsApart(point, at));
    const toPoint = Math.min(...gaps), toOther = other?.pixelsFrom(at) ?? Infinity;
    if (Math.min(toPoint, toOther) > REACH) return null;
    if (toPoint > RADIUS + 2 && toOther < toPoint - 2) return other.follow;
    figure.set({ chosen: gaps.indexOf(toPoint) });
    return (to) => move((_, i) => Math.round(to[i] / steps[i]) * steps[i]);
  });
  const ways = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowDown: [0, -1], ArrowUp: [0, 1] };
  panel.svg.setAttribute("role", "application");
  panel.svg.setAttribute("tabindex", 0);
  panel.svg.onkeydown = (event) => {
    if (event.key in ways) move((x, i) => x + ways[event.key][i] * steps[i]);
    else if (event.key === " ") figure.set({ chosen: (figure.state.chosen + 1) % rows.length });
    else return;
    event.preventDefault();
  };
  panel.drawPoints = (nameOffset = () => [-14, -14]) => {
    const { points, chosen } = figure.state, few = points.length <= 20;
    panel.dot(points[chosen], "halo", few ? 10 : 8);
    for (const point of points) panel.dot(point, "ink", few ? RADIUS : 3);
    if (points.length > 6) return;
    points.forEach((point, i) => panel.label(point, rows[i], "", nameOffset(i)));
  };
  return panel;
}

/**
 * Let the pointer turn the unit vector whose angle is `state[key]`, as its slider would.
 * `handles` are the multiples of that vector at which it can be taken hold of.
 */
export function dragRoundCircle(figure, panel, key, slider, handles = [1]) {
  panel.onDrag((at) => {
    const x = direction(figure.state[key]);
    const handle = handles.find((multiple) => panel.pixelsApart(at, times(multiple, x)) <= FINGER);
    return handle && ((to) => slider.dragTo(Math.round(angleOf(times(handle, to)))));
  });
}
