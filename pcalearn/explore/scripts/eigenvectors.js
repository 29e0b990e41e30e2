// Turn x until Ax lines up with it, and slide λ until det(A − λI) is zero.

mount("eigenvectors", (figure, { A, values, vectors }) => {
  const picture = figure.picture(
    "The vectors x and Ax.",
    "Drag x, or the gray handle opposite it.",
    { compactSize: [284, 284] },
  );
  const chart = figure.chart("The graph of the determinant of A minus lambda I.");

  const size = Math.max(...values.map(Math.abs)) || 1;
  const shrink = size >= 1 && size <= 3 ? 1 : roundStep(size / 3); // so that Ax fits beside x
  const step = roundStep(size / 60);
  const limits = [Math.min(values[1], 0) - size / 10, Math.max(values[0], 0) + size / 10]
    .map((x) => Number((Math.round(x / step) * step).toPrecision(12)));
  const reach = 1.05 * Math.max(...limits.map((x) => Math.abs(x) / shrink), 1.3); // λx fits too
  const eigenAngles = vectors.flatMap((e) => [angleOf(e), angleOf(times(-1, e))]);
  const determinant = (value) => (A[0][0] - value) * (A[1][1] - value) - A[0][1] * A[1][0];
  const graph = range(101).map((i) => limits[0] + (limits[1] - limits[0]) * i / 100)
    .map((value) => [value, determinant(value)]);
  const heights = graph.map(([, y]) => y), top = Math.max(...heights);

  const slider = figure.slider("angle", "Angle of x", [0, 360], 1, { stops: () => eigenAngles });
  figure.slider("value", "Trial value λ", limits, step, { stops: () => values });
  const handle = -0.85 * reach; // a finger here covers neither x nor what is near it
  dragRoundCircle(figure, picture, "angle", slider, [1, handle]);

  const firstTrial = snap(Math.round(size / 2 / step) * step, values, step);
  figure.start({ angle: 0, value: firstTrial }, ({ angle, value }) => {
    const x = direction(angle), Ax = apply(A, x), stretch = dot(x, Ax);
    const drawn = (vector) => times(1 / shrink, vector);
    const scaled = (name) => shrink === 1 ? name : `${name} ÷ ${brief(shrink)}`;

    // On a phone the circle needs the room that the scales would take.
    const names = figure.isCompact ? undefined : ["first entry", "second entry"];
    picture.begin([-reach, reach], [-reach, reach], names);
    for (const end of [[reach, 0], [0, reach]]) picture.line([times(-1, end), end], "faint");
    picture.line(UNIT_CIRCLE, "faint");
    picture.line([times(-2 * reach, x), times(2 * reach, x)], "gray");
    picture.dot(times(handle, x), "gray", 9);
    picture.line([drawn(Ax), drawn(times(value, x))], "gray dashed");
    picture.arrow(drawn(Ax), "pc1");
    picture.arrow(x, "ink");
    picture.dot(drawn(times(value, x)), "pc2 ring");
    const awayFromAx = times(x[0] * Ax[1] < x[1] * Ax[0] ? -1 : 1, [x[1], x[0]]);
    picture.label(times(0.4, x), "x", "strong", times(11, awayFromAx));
    picture.label(drawn(Ax), scaled("Ax"), "strong pc1", times(-17, awayFromAx));
    picture.label(drawn(times(value, x)), scaled("λx"), "strong pc2", times(17, awayFromAx));

    chart.begin(limits, [Math.min(...heights, 0) - 0.15 * top, top], ["λ", "det(A − λI)"]);
    chart.line(limits.map((at) => [at, 0]), "gray");
    chart.line(graph, "ink thick");
    chart.dot([value, determinant(value)], "pc2");

    const isEigenvector = length(minus(Ax, times(stretch, x))) < 1e-6 * size;
    const remarks = [
      isEigenvector && `x is an eigenvector: Ax = ${show(stretch, size)} x.`,
      values.includes(value) && `λ = ${show(value, size)} is an eigenvalue.`,
    ];
    figure.report({
      x: show(x),
      Ax: show(Ax, size),
      "λ": show(value, size),
      "det(A − λI)": show(determinant(value), size ** 2),
    }, remarks.filter(Boolean).join(" "));
  });
});
