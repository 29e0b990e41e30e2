// Power iteration, a step at a time, with a second eigenvalue that can be changed.

mount("power", (figure, { values: [first, second], vectors: [e1, e2] }) => {
  const FLOOR = -4; // the chart stops at an angle of 10⁻⁴ degrees
  const picture = figure.picture("The vector x at each step.", "Drag the start round the circle.");
  const chart = figure.chart("The angle between x and the first eigenvector, on a log scale.");

  const notches = Math.round(first / roundStep(first / 60)); // so that the last is an exact tie
  figure.slider("second", "Eigenvalue λ₂", [0, first], first / notches);
  // The state keeps the λ₂ of each step taken, so that a new λ₂ changes only the steps to come.
  const noSteps = { taken: [] };
  const slider = figure.slider("start", "Start angle", [0, 360], 1, { resets: noSteps });
  figure.button("Step", (state) => ({ taken: [...state.taken, state.second] }));
  figure.button("Back to step 0", () => noSteps);
  dragRoundCircle(figure, picture, "start", slider);

  const multiply = (x, value) => plus(times(first * dot(x, e1), e1), times(value * dot(x, e2), e2));

  figure.start({ second, start: 90, ...noSteps }, (state) => {
    const path = [direction(state.start)];
    for (const value of state.taken) {
      const product = multiply(path.at(-1), value);
      path.push(length(product) ? times(1 / length(product), product) : path.at(-1));
    }
    const x = path.at(-1), gaps = path.map((step) => angleBetweenLines(step, e1));

    picture.begin([-1.45, 1.45], [-1.45, 1.45], ["first entry", "second entry"]);
    picture.line(UNIT_CIRCLE, "faint");
    picture.line([times(-1.2, e1), times(1.2, e1)], "pc1");
    picture.line([times(-1.2, e2), times(1.2, e2)], "pc2");
    for (const step of path) picture.dot(step, "gray", 3);
    picture.dot(path[0], "ink hollow", 9);
    picture.arrow(x, "ink");
    picture.label(times(1.32, e1), "e₁", "strong pc1");
    picture.label(times(1.32, e2), "e₂", "strong pc2");
    picture.label(path[0], "start", "", [28 * path[0][0], -19 * path[0][1]]);
    picture.label(times(0.55, x), "x", "strong", times(13, [x[1], x[0]]));

    const powers = [[2, "100"], [0, "1"], [-2, "10⁻²"], [-4, "10⁻⁴"]];
    const across = [-1, Math.max(path.length, 21)], names = ["step", "angle from e₁ (°)"];
    chart.begin(across, [FLOOR - 0.3, 2.4], names, [ticks(across), powers]);
    const trail = gaps.map((gap, step) => [step, Math.max(Math.log10(gap), FLOOR - 1)]);
    chart.line(trail, "gray");
    for (const point of trail) chart.dot(point, "ink", 3);

    const remark = state.second >= first * (1 - 1e-9)
      ? "The eigenvalues are tied, so x stays put."
      : gaps.at(-1) < 0.005 && "x has settled on the first eigenvector.";
    figure.report({
      "λ₁, λ₂": `${show(first, first)}, ${show(state.second, first)}`,
      step: state.taken.length,
      x: show(x),
      "length of Cx": show(length(multiply(x, state.second)), first),
      "angle from e₁": `${show(gaps.at(-1), 10)}°`,
    }, remark || "");
  });
});
