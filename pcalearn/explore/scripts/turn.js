// Turn a line through the mean: variance kept and error left.

mount("turn", (figure, data) => {
  const span = data.limits[0][1] - data.limits[0][0];
  const picture = movablePoints(figure, data, {
    hint: "Drag the line to turn it, or drag a point.",
    pixelsFrom(at) {
      const { mean } = spread(figure.state.points), u = direction(figure.state.angle);
      return picture.pixelsApart(at, plus(mean, times(dot(minus(at, mean), u), u)));
    },
    follow(to) {
      slider.dragTo(Math.round(angleOf(minus(to, spread(figure.state.points).mean))) % 180);
    },
  });
  const meanings = "“Variance kept” is the spread of the shadows. " +
    "“Error left” grows with the dashed gaps.";
  add(figure.side, "p", { class: "how" }, meanings);
  const chart = figure.chart("The variance kept, the error left and their sum, at every angle.");

  const bestAngle = (C) => angleOf([C[0][0] - C[1][1], 2 * C[0][1]]) / 2;
  const varianceAt = (C, angle) => dot(direction(angle), apply(C, direction(angle)));
  const stops = () => [bestAngle(spread(figure.state.points).C)];
  const slider = figure.slider("angle", "Line’s angle", [0, 180], 1, { stops });
  figure.button("Best angle", ({ points }) => ({ angle: bestAngle(spread(points).C) }));

  function drawCurves(C, angle, kept, error) {
    const total = kept + error, top = 1.3 * (total || 1);
    const degrees = [0, 45, 90, 135, 180].map((x) => [x, `${x}°`]);
    chart.begin([0, 180], [0, top], ["line’s angle", "variance"], [degrees, ticks([0, top])]);
    chart.line([[0, total], [180, total]], "gray");
    chart.line(range(181).map((x) => [x, varianceAt(C, x)]), "pc1 thick");
    chart.line(range(181).map((x) => [x, total - varianceAt(C, x)]), "pc2 thick dashed");
    chart.line([[angle, 0], [angle, total]], "gray");
    chart.dot([angle, kept], "pc1");
    chart.dot([angle, error], "pc2");
    [["━ kept", "pc1"], ["╍ error", "pc2"], ["─ their sum", "gray"]].forEach(([name, look], i) =>
      chart.write([28 + 58 * i, 0.89 * top], name, `strong ${look}`)
    );
  }

  figure.start({ points: data.points, chosen: 0, angle: data.angle }, (state) => {
    const { mean, Z, C } = spread(state.points), best = bestAngle(C);
    const { angle } = state, u = direction(angle);
    const along = (t) => plus(mean, times(t, u)), scores = Z.map((z) => dot(z, u));
    const errors = Z.map((z, i) => minus(z, times(scores[i], u)));
    const kept = dot(scores, scores) / (Z.length - 1);
    const error = sum(errors.map((e) => dot(e, e))) / (Z.length - 1), total = kept + error;

    picture.begin(...data.limits, data.columns);
    picture.line([along(-2 * span), along(2 * span)], "pc1 thick");
    scores.forEach((t, i) => picture.line([state.points[i], along(t)], "pc2 dashed"));
    scores.forEach((t) => picture.dot(along(t), "pc1 ring", Z.length <= 20 ? 4.5 : 2.5));
    const isLeftOfLine = (i) => dot(Z[i], [-u[1], u[0]]) > 0;
    picture.drawPoints((i) => times(isLeftOfLine(i) ? -20 : 20, [u[1], u[0]])); // clear of the line
    drawCurves(C, angle, kept, error);

    const isRound = varianceAt(C, best) - varianceAt(C, best + 90) <= 1e-9 * total;
    const verdict = angle === best ? "This line is PC1: no other keeps more variance." : "";
    figure.report({
      [`row ${data.rows[state.chosen]}`]: showPoint(state.points[state.chosen]),
      angle: `${show(angle, 10)}°`,
      "variance kept": show(kept, total),
      "error left": show(error, total),
      sum: show(total, total),
    }, isRound ? "Every line keeps the same variance." : verdict);
  });
});
