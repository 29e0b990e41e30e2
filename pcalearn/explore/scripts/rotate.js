// Turn two axes among the variables, and watch their loadings.

mount("rotate", (figure, { loadings, names, best }) => {
  const ROW = 16, TIP = 1.2, REACH = 1.44, LOOKS = ["pc1", "pc2"];
  const picture = figure.picture(
    "The variables as numbered points, and two axes.",
    "Drag the tip of either axis, or use the slider.",
    { size: [340, 256], compactSize: [340, 256] },
  );
  const size = [340, ROW * (names.length + 1)];
  const chart = figure.chart("The loadings on each axis.", { size, compactSize: size });

  const simplest = range(5).map((i) => best + 90 * (i - 2));
  const slider = figure.slider("angle", "Angle", [-180, 180], 1, { stops: () => [0, ...simplest] });
  figure.button("Varimax", () => ({ angle: best }));
  picture.onDrag((at) => {
    const tip = (lead) => times(TIP, direction(figure.state.angle + lead));
    const lead = [0, 90].find((lead) => picture.pixelsApart(at, tip(lead)) <= FINGER);
    if (lead === undefined) return null;
    return (to) => slider.dragTo((Math.round(angleOf(to)) - lead + 540) % 360 - 180);
  });

  /** Return the summed variance of the squares in each column, with the rows at length 1. */
  function simplicity(rows) {
    const { C } = spread(rows.map((row) => row.map((x) => (x / (length(row) || 1)) ** 2)));
    return C[0][0] + C[1][1];
  }

  function drawBars(rotated) {
    chart.begin([0, 340], [names.length, -1]);
    const zeros = [128, 248], unit = 40;
    zeros.forEach((zero, j) => {
      chart.write([zero + 20, -0.55], `on axis ${j + 1}`, `strong ${LOOKS[j]}`);
      chart.line([[zero, 0], [zero, names.length]], "gray");
      rotated.forEach((row, i) => {
        chart.box([zero, i + 0.25], [zero + unit * row[j], i + 0.75], LOOKS[j]);
        chart.write([zero + 76, i + 0.5], show(row[j], 10), "end");
      });
    });
    names.forEach((name, i) => {
      const short = name.length > 11 ? `${name.slice(0, 10)}…` : name;
      chart.write([0, i + 0.5], `${i + 1} ${short}`, "start");
    });
  }

  figure.start({ angle: 0 }, ({ angle }) => {
    const axes = [angle, angle + 90].map(direction);
    const rotated = loadings.map((row) => apply(axes, row));
    const variances = [0, 1].map((j) => sum(rotated.map((row) => row[j] ** 2)));

    picture.begin(times(picture.aspect, [-REACH, REACH]), [-REACH, REACH]);
    picture.line(UNIT_CIRCLE, "faint");
    for (const axis of [[1, 0], [0, 1]]) picture.line([times(-1, axis), axis], "faint");
    axes.forEach((axis, j) => {
      picture.line([[0, 0], times(-1, axis)], LOOKS[j]);
      picture.arrow(times(TIP, axis), LOOKS[j]);
      const beyond = [28 * axis[0], -13 * axis[1]];
      picture.label(times(TIP, axis), `axis ${j + 1}`, `strong ${LOOKS[j]}`, beyond);
    });
    for (const point of loadings) picture.dot(point, "ink", 4);
    loadings.forEach((point, i) => picture.label(point, i + 1, "tick"));
    drawBars(rotated);

    const remark = angle === 0 ? "These are the principal axes." : "";
    const [first, second, total] = [...variances, sum(variances)].map((x) => show(x, 10));
    figure.report({
      angle: `${show(angle, 100)}°`,
      simplicity: show(simplicity(rotated)),
      "variance on 1 and 2": `${first} + ${second} = ${total}`,
    }, simplest.includes(angle) ? "This is varimax: no angle is simpler." : remark);
  });
});
