// Signed rectangles: the covariance follows the units, and r does not.

mount("covariance", (figure, data) => {
  const picture = movablePoints(figure, data);
  const chart = figure.chart("Bars for the positive and the negative areas, and a scale for r.");
  figure.menu("units", "Units", ["as given", "converted", "z-scores"]);

  /** In the chosen units, a value x of column j reads (x − zero[j]) × factor[j]. */
  function unitsOf({ points, units }) {
    const { mean, C } = spread(points);
    const perDeviation = C.map((row, j) => 1 / (Math.sqrt(row[j]) || 1));
    return [
      { names: data.columns, factor: [1, 1], zero: [0, 0] },
      { names: data.converted, factor: data.factors, zero: [0, 0] },
      { names: data.columns.map((name) => `z-score of ${name}`), factor: perDeviation, zero: mean },
    ][units];
  }

  function drawRectangles(points, { names, factor, zero }) {
    const marks = data.limits.map((limits, j) =>
      ticks(limits.map((x) => (x - zero[j]) * factor[j]))
        .map(([x, text]) => [x / factor[j] + zero[j], text])
    );
    picture.begin(...data.limits, names, marks);
    const { mean, Z } = spread(points), tint = { "fill-opacity": 0.35 / Math.sqrt(points.length) };
    picture.line(data.limits[0].map((x) => [x, mean[1]]), "gray");
    picture.line(data.limits[1].map((y) => [mean[0], y]), "gray");
    Z.forEach(([width, height], i) =>
      picture.box(mean, points[i], width * height < 0 ? "negative dashed" : "positive", tint)
    );
    picture.drawPoints();
  }

  function drawBalance(areas, r, scale) {
    chart.begin([-1.12, 1.12], [0, 10]);
    for (const [sign, look] of [[1, "positive"], [-1, "negative"]]) {
      const total = sum(areas.filter((area) => area * sign > 0));
      chart.box([0, 5.8], [total / (scale || 1), 7], look);
      chart.write([0.55 * sign, 9.3], `${look} areas`, look);
      chart.write([0.55 * sign, 8], show(total, scale / 10), `strong ${look}`);
    }
    chart.line([[0, 5.3], [0, 7.5]], "gray");
    chart.line([[-1, 2.4], [1, 2.4]], "gray");
    for (const [x, text] of ticks([-1, 1])) {
      chart.line([[x, 2.4], [x, 2.1]], "gray");
      chart.write([x, 2.1], text, "tick", [0, 11]);
    }
    if (Number.isNaN(r)) return;
    chart.dot([r, 2.4], "ink", 6);
    chart.write([r, 2.4], "r", "strong", [0, -16]);
  }

  figure.start({ points: data.points, chosen: 0, units: 0 }, (state) => {
    const units = unitsOf(state);
    const table = state.points.map((p) => minus(p, units.zero).map((x, j) => x * units.factor[j]));
    const { Z, C } = spread(table), deviations = Math.sqrt(C[0][0]) * Math.sqrt(C[1][1]);
    const r = C[0][1] / deviations;
    drawRectangles(state.points, units);
    drawBalance(Z.map(([width, height]) => width * height), r, deviations * (Z.length - 1));
    figure.report({
      [`row ${data.rows[state.chosen]}`]: showPoint(table[state.chosen]),
      covariance: show(C[0][1], deviations),
      "correlation r": Number.isNaN(r) ? "none" : show(r),
    }, Number.isNaN(r) ? "A column with no spread has no correlation." : "");
  });
});
