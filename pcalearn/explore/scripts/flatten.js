// Turn a cloud in three dimensions, and flatten it onto the plane of PC1 and PC2.

mount("flatten", (figure, { Z, columns, values, vectors: [e1, e2, e3] }) => {
  const picture = figure.picture(
    "The cloud and the plane of PC1 and PC2.",
    "Drag to turn the cloud.",
  );
  const chart = figure.chart("The variance along each component, as bars.");
  const reach = Math.max(...Z.map(length)), total = sum(values);

  /** Return the turn and the tilt that look straight along a direction. */
  function lookAlong(way) {
    const [x, y, z] = way[2] < 0 ? times(-1, way) : way;
    return { turn: angleOf([x, y]), tilt: angleOf([Math.hypot(x, y), z]) };
  }

  figure.slider("turn", "Turn", [0, 360]);
  figure.slider("tilt", "Tilt", [-90, 90]);
  figure.slider("flat", "Flatten", [0, 100], 5);
  figure.button("Face the plane", () => lookAlong(e3));
  figure.button("Edge on", () => lookAlong(e2));
  picture.onDrag((from) => {
    if (length(from) > reach) return null;
    const { turn, tilt } = figure.state;
    return (to) => {
      const [right, up] = times(100 / reach, minus(to, from)).map(Math.round);
      figure.set({ turn: ((turn - right) % 360 + 360) % 360, tilt: clamp(tilt - up, [-90, 90]) });
    };
  });

  function drawCloud(points, flat, onScreen, eye) {
    const up = [-1.07 * reach, 1.07 * reach];
    picture.begin(times(picture.aspect, up), up);
    const inPlane = (a, b) => onScreen(plus(times(a * reach, e1), times(b * reach, e2)));
    const axes = columns.map((_, j) => onScreen(range(3).map((l) => l === j ? 0.9 * reach : 0)));
    for (const tip of axes) picture.line([times(-1, tip), tip], "gray");
    const drawRows = (isInFront) =>
      points.forEach((point, i) => {
        if (dot(Z[i], e3) * dot(eye, e3) > 0 !== isInFront) return;
        picture.line([onScreen(point), onScreen(flat[i])], "pc3");
        picture.dot(onScreen(point), "ink", 2.6);
      });
    drawRows(false);
    const corners = [[1, 1], [-1, 1], [-1, -1], [1, -1]];
    picture.shape(corners.map(([a, b]) => inPlane(0.82 * a, 0.62 * b)), "sheet");
    drawRows(true);
    picture.arrow(inPlane(0.82, 0), "pc1", "PC1");
    picture.arrow(inPlane(0, 0.62), "pc2", "PC2");
    axes.forEach(([x, y], j) => picture.label([x, y], columns[j], "tick", [0, y < 0 ? 9 : -9]));
  }

  function drawBars(variances) {
    const names = variances.map((_, j) => [j, `PC${j + 1}`]), up = [0, 1.35 * values[0]];
    chart.begin([-0.6, 2.6], up, ["component", "variance"], [names, ticks(up)]);
    variances.forEach((variance, j) => {
      chart.box([j - 0.3, 0], [j + 0.3, values[j]], `pc${j + 1} hollow dashed`);
      chart.box([j - 0.3, 0], [j + 0.3, variance], `pc${j + 1}`);
      chart.write([j, values[j]], show(variance, total), "", [0, -10]);
    });
  }

  const slantwise = lookAlong(plus(plus(times(0.35, e1), e2), times(0.55, e3)));
  figure.start({ ...slantwise, flat: 0 }, (state) => {
    const [cos, sin] = direction(state.turn), [level, rise] = direction(state.tilt);
    const screen = [[-sin, cos, 0], [-rise * cos, -rise * sin, level]];
    const onScreen = (point) => apply(screen, point), eye = [level * cos, level * sin, rise];
    const squashed = (share) => Z.map((z) => minus(z, times(share * dot(z, e3), e3)));
    const points = squashed(state.flat / 100), { C } = spread(points);
    const varianceAlong = (u) => dot(u, apply(C, u));
    const squaredErrors = Z.map((z, i) => length(minus(z, points[i])) ** 2);

    drawCloud(points, squashed(1), onScreen, eye);
    drawBars([e1, e2, e3].map(varianceAlong));
    figure.report({
      "turn, tilt": `${show(state.turn, 100)}°, ${show(state.tilt, 100)}°`,
      "total variance": show(total, total),
      "seen from here": show(sum(screen.map(varianceAlong)), total),
      "squared error ÷ (n − 1)": show(sum(squaredErrors) / (Z.length - 1), total),
    }, state.flat === 100 ? "Every row is now its reconstruction." : "");
  });
});
