// Arithmetic on vectors, which are plain arrays.
// Python joins the files of this folder and one figure's file into a single module.

export const sum = (values) => values.reduce((total, x) => total + x, 0);
export const dot = (a, b) => sum(a.map((x, i) => x * b[i]));
export const times = (factor, a) => a.map((x) => factor * x);
export const plus = (a, b) => a.map((x, i) => x + b[i]);
export const minus = (a, b) => a.map((x, i) => x - b[i]);
export const length = (a) => Math.hypot(...a);
export const apply = (matrix, x) => matrix.map((row) => dot(row, x));
export const clamp = (x, [low, high]) => Math.min(Math.max(x, low), high);
export const range = (count) => Array.from({ length: count }, (_, i) => i);

const DEGREE = Math.PI / 180;
export const direction = (degrees) => [Math.cos(degrees * DEGREE), Math.sin(degrees * DEGREE)];
export const UNIT_CIRCLE = range(121).map((i) => direction(3 * i));
export const angleOf = ([x, y]) => (Math.atan2(y, x) / DEGREE + 360) % 360;
export const angleBetweenLines = (a, b) =>
  angleOf([Math.abs(dot(a, b)), Math.abs(a[0] * b[1] - a[1] * b[0])]);

/** Return the mean, the centered rows Z, and the covariance matrix C of some points. */
export function spread(points) {
  // Measured from the first row, a constant column is exactly zero, with no rounding error.
  const shifted = points.map((point) => minus(point, points[0]));
  const offset = times(1 / points.length, shifted.reduce(plus));
  const mean = plus(points[0], offset), Z = shifted.map((point) => minus(point, offset));
  const entry = (j, l) => sum(Z.map((z) => z[j] * z[l])) / (Z.length - 1);
  return { mean, Z, C: mean.map((_, j) => mean.map((_, l) => entry(j, l))) };
}
