// Numbers as a reader wants them: rounded, and written with few digits.

/** Return the nearest target within half a step of x, or else x. */
export function snap(x, targets, step) {
  const gap = (target) => Math.abs(target - x);
  return targets.filter((t) => gap(t) <= step / 2).sort((a, b) => gap(a) - gap(b))[0] ?? x;
}

/** Return the first of 1, 2, 5, 10, 20… (or 0.5, 0.2…) that is at least this large. */
export function roundStep(size) {
  const power = 10 ** Math.floor(Math.log10(size));
  return power * [1, 2, 5, 10].find((factor) => factor * power >= size * (1 - 1e-9));
}

/** Return a number or a vector as text, with as many decimals as give `scale` four digits. */
export function show(x, scale = 1) {
  if (Array.isArray(x)) return `(${x.map((entry) => show(entry, scale)).join(", ")})`;
  const decimals = 3 - Math.floor(Math.log10(scale || 1) + 1e-9);
  const text = Math.abs(decimals) > 7 ? x.toExponential(3) : x.toFixed(Math.max(decimals, 0));
  return text.replace(/^-(?=[0.]+$)/, "").replaceAll("-", "−");
}

/** Return a number as text, with no more digits than it needs. */
export const brief = (x, most = 12) => String(Number(x.toPrecision(most))).replace("-", "−");
export const showPoint = (point) => `(${point.map((x) => brief(x, 6)).join(", ")})`;

/** Return the round values between two limits, each as [where, text]. */
export function ticks([low, high]) {
  const step = roundStep((high - low) / 6), first = Math.ceil(low / step - 1e-9);
  const count = Math.floor(high / step + 1e-9) - first + 1;
  return range(count).map((i) => (first + i) * step).map((x) => [x, brief(x)]);
}
