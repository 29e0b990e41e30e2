// Rebuild a picture from its first k scores.

mount("digit", (figure, { pictures, rows, shape: [height, width], mean, vectors, kept }) => {
  const picture = figure.picture(
    "The original, its reconstruction, the last component added, and what is still missing.",
    "Green is positive, and purple is negative.",
  );
  const chart = figure.chart("The share of the whole table's variance that k components keep.");
  const darkest = Math.max(...pictures.flat()), palest = Math.min(...pictures.flat());
  const fullInk = darkest - palest || 1;
  const shares = [0, ...kept].map((share, k) => [k, 100 * share]);
  figure.slider("k", "Components, k", [0, vectors.length]);
  figure.menu("row", "Picture", rows.map((name) => `row ${name}`));

  /** Draw pixels from −1 to 1, in one quarter of the panel. */
  function drawPixels(pixels, [left, top], title, [positive, negative]) {
    const side = 136 / Math.max(width, height);
    const corner = (row, column) => [left + column * side, top - row * side];
    picture.write([left + width * side / 2, top + 11], title);
    pixels.forEach((amount, i) => {
      const [row, column] = [Math.floor(i / width), i % width];
      const look = `pixel ${amount < 0 ? negative : positive}`;
      const opacity = Math.min(Math.abs(amount), 1);
      picture.box(corner(row, column), corner(row + 1, column + 1), look, { opacity });
    });
    picture.box(corner(0, 0), corner(height, width), "gray hollow");
  }

  figure.start({ k: Math.min(2, vectors.length), row: 0 }, ({ k, row }) => {
    const original = pictures[row], used = vectors.slice(0, k);
    const scores = used.map((e) => dot(minus(original, mean), e));
    const rebuilt = used.reduce((total, e, j) => plus(total, times(scores[j], e)), mean);
    const missing = minus(original, rebuilt), signed = ["positive", "negative"];
    const inked = (pixels) => pixels.map((x) => Math.max(x - palest, 0) / fullInk);

    picture.begin([170 - 166 * picture.aspect, 170 + 166 * picture.aspect], [0, 332]);
    drawPixels(inked(original), [22, 306], "original", ["ink"]);
    drawPixels(inked(rebuilt), [182, 306], k ? `rebuilt, k = ${k}` : "the mean", ["ink"]);
    drawPixels(times(1 / fullInk, missing), [182, 140], "still missing", signed);
    if (k) {
      const e = used.at(-1);
      drawPixels(times(1 / Math.max(...e.map(Math.abs)), e), [22, 140], `PC${k}`, signed);
    }

    chart.begin(times(vectors.length, [-0.03, 1.03]), [-8, 110], [
      "components, k",
      "variance kept (%)",
    ]);
    chart.line(shares, "ink thick");
    chart.dot(shares[k], "pc1");
    figure.report({
      k,
      "score on the newest PC": k ? show(scores.at(-1), fullInk) : "none",
      "typical error in a pixel": show(length(missing) / Math.sqrt(missing.length), fullInk),
      "kept in the whole table": `${show(shares[k][1], 100)}%`,
    });
  });
});
