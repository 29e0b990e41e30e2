// Judge typed numbers at once, with no Python. The answers and the feedback come in `spec`.
// This is the page's copy of typed.py, of `Answer` in answers.py, and of `Numbers.check`.
// tests/typed_cases.json holds the two to the same results.
(() => {
  "use strict";

  const TOKEN = /(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|\S/g;
  const UNIT = /(?<=[\d)%])\s*(?:[°a-zµ]+(?:\^?[23²³])?\.?(?:\s+|$))+$/;
  // Words that change a number, so that they cannot be dropped as its unit is.
  const ARITHMETIC = new RegExp(
    "^\\s*(?:squared|cubed)|\\b(?:hundred|thousand|[a-z]+illion|dozen|hal[fv]|third|quarter|" +
      "fifth|tenth|times|plus|minus|negative|over|root|sqrt|exp|(?:pi|bn|[eijkx])\\b)",
  );
  const SIGNS = [[/[−–—]/g, "-"], [/\*\*/g, "^"], [/[×·]/g, "*"], [/÷/g, "/"], [/sqrt/g, "√"]];
  const TIMES = /(?<=[\d)])\s*x\s*(?=[-\d(√.])/g;
  const MIXED_NUMBER = /^([-+]?)(\d+) (\d+\/\d+)$/;
  const NEAR_MISS = 0.1, MOST_LISTED = 4; // as in thresholds.py and wording.py
  const POWERS = [[/exp/g, "e^"], [/²/g, "^2"], [/³/g, "^3"]];
  const SEPARATORS = [/[;\n\t]/, /,\s|[;\n\t\]]/, /[\s;\]]/, /[,;\n\t\]]/, /[,;\s\]]/];

  /** Return the numbers that a text may mean: none, one, or two if its comma is ambiguous. */
  function readNumber(typed) {
    let text = withoutUnit(withoutName(typed.trim().toLowerCase()));
    for (const [sign, plain] of [...SIGNS, ...POWERS]) text = text.replace(sign, plain);
    text = text.replace(TIMES, "*").replace(MIXED_NUMBER, "$1($2+$3)");
    text = withoutGroups(text, "[\\s'’]");
    const withCommas = withoutGroups(text, "\\.", ",").replace(/(?<=\d),(?=\d)/g, ".");
    return [...new Set([withoutGroups(text, ","), withCommas])]
      .map((plain) => ({ value: evaluate(plain), place: lastPlace(plain) }))
      .filter(({ value }) => Number.isFinite(value));
  }

  /** Return what follows the last equals sign. A list of named numbers stays whole. */
  function withoutName(text) {
    const parts = text.split(/[=≈]/);
    const isList = parts.slice(1, -1).some((x) => /[;,\s]\s*[a-zλ]\S*\s*$/.test(x.trim()));
    return isList ? text : parts.at(-1).trim();
  }

  const withoutUnit = (text) =>
    text.replace(/per ?cent/g, "%").replace(UNIT, (unit) => ARITHMETIC.test(unit) ? unit : "");

  /** Return the text without a `mark` between thousands, as in 14,400. */
  function withoutGroups(text, mark, before = "(?!\\d)") {
    const grouped = new RegExp(`(?<![\\d.,])[1-9]\\d{0,2}(?:${mark}\\d{3})+(?=${before})`, "g");
    return text.replace(grouped, (digits) => digits.replace(new RegExp(mark, "g"), ""));
  }

  /** Return the value of a decimal's last place, such as 0.01 for 5.80, or else Infinity. */
  function lastPlace(text) {
    const plain = text.match(/^\s*[-+]?\s*\d*\.(\d+)(?:e([-+]?\d+))?\s*(%?)$/);
    return plain ? 10 ** ((plain[2] ?? 0) - plain[1].length - 2 * plain[3].length) : Infinity;
  }

  /** Return the value of arithmetic with + − * / ^ √ % e and brackets, or NaN for other text. */
  function evaluate(text) {
    const tokens = text.match(TOKEN) ?? [];
    const take = (...wanted) => wanted.includes(tokens[0]) && tokens.shift();
    function total() {
      let x = term();
      for (let sign; (sign = take("+", "-"));) x += sign === "+" ? term() : -term();
      return x;
    }
    function term() {
      let x = signed();
      for (let sign; (sign = take("*", "/"));) x = sign === "*" ? x * signed() : x / signed();
      return x;
    }
    function signed() {
      const sign = take("+", "-");
      if (sign) return sign === "+" ? signed() : -signed();
      let x = power();
      while (["√", "("].includes(tokens[0])) x *= power();
      return take("%") ? x / 100 : x;
    }
    function power() {
      const x = atom();
      return take("^") ? x ** (take("-") ? -atom() : atom()) : x;
    }
    function atom() {
      if (take("√")) return Math.sqrt(atom());
      if (take("e")) return tokens[0] === "^" ? Math.E : NaN;
      if (!take("(")) return Number(tokens.shift());
      const x = total();
      return take(")") ? x : NaN;
    }
    const x = total();
    return tokens.length ? NaN : x;
  }

  /** Return the entries of a list, if some separator leaves `count` numbers. */
  function splitList(text, count) {
    const lists = SEPARATORS.map((mark) => text.split(mark).map(unbracketed).filter(Boolean));
    return lists.find((x) => x.length === count && x.every((y) => readNumber(y).length));
  }

  function unbracketed(text) {
    const piece = text.replace(/^[[\]{},\s]+|[[\]{},\s]+$/g, "");
    const extra = piece.split("(").length - piece.split(")").length;
    return piece.replace(new RegExp(extra > 0 ? `^\\({${extra}}` : `\\){${-extra}}$`), "").trim();
  }

  const digitPlace = (size, digit) => 10 ** (Math.floor(Math.log10(size) + 1e-12) + 1 - digit);
  const isShort = (x) => Math.abs(x - x.toPrecision(3)) <= 1e-7 * digitPlace(Math.abs(x), 3);

  /** Return each entry with the place at which it counts as rounded, and that of its last digit. */
  function asWritten(entries) {
    const sized = entries.map(({ value, place }) => {
      const size = Math.abs(value), [mantissa, exponent] = size.toExponential(11).split("e");
      const digits = mantissa.replace(".", "").replace(/0+$/, "").length;
      const last = size ? 10 ** (exponent - digits + 1) : Infinity;
      return { value, size, last, written: Math.min(last, place) };
    });
    const largest = Math.max(...sized.map((x) => x.size));
    const finest = Math.min(...sized.map((x) => x.written));
    const shared = Math.min(finest, digitPlace(largest, largest < 10 ? 2 : 3), 1);
    return sized.map((x) => ({
      ...x,
      place: Math.max(Math.min(x.written, digitPlace(x.size, x.size < 100 ? 2 : 3)), shared),
      noise: 1e-14 * largest + 1e-7 * x.size,
      decimals: finest < 1 && sized.length > 1 ? finest : 0,
      isAlone: sized.length === 1,
    }));
  }

  /** Return how much further an entry is from the expected one than its own digits explain. */
  function distance({ value, size, place, noise, decimals, isAlone }, expected) {
    if ((isAlone || Number.isInteger(value)) && isShort(expected)) {
      place = Math.min(place, decimals);
    }
    const hasEnough = place <= 1.001 * Math.max(digitPlace(size, 3), 0.01);
    const isCut = hasEnough && Math.abs(expected) > size && expected * value >= 0;
    return Math.abs(value - expected) - Math.max(place / 2 + noise, isCut ? 0.999999 * place : 0);
  }

  /** Return for each entry whether it is off a candidate, and whether only by too few digits. */
  function compare(answer, { values, free, slack, roughest }, columns) {
    const given = answer.map(({ value }) => value), largest = Math.max(...values.map(Math.abs));
    const downColumn = (a, b, j) =>
      a.reduce((sum, x, i) => sum + (i % columns === j ? x * b[i] : 0), 0);
    return answer.map((entry, i) => {
      const overlap = downColumn(given, values, i % columns);
      const expected = values[i] * {
        nothing: 1,
        signs: overlap < 0 && given.length > 1 ? -1 : 1,
        lengths: overlap / downColumn(values, values, i % columns) || 1,
      }[free];
      const roughly = Math.min((entry.size ? entry.last : entry.place) / 2, NEAR_MISS * largest);
      const isRough = Math.abs(entry.value - expected) - entry.noise <= roughly;
      const place = Math.min(entry.place, roughest);
      return { isOff: distance({ ...entry, place }, expected) > slack[i], isRough };
    });
  }

  /** Return the verdict on a wrong answer with no known cause, naming the wrong entries. */
  function unforeseen({ names, nearMiss, nudge, otherwise }, readings) {
    const isNear = (entries) => entries.every(({ isOff, isRough }) => isRough || !isOff);
    const entries = readings.find(isNear) ?? readings[0];
    const off = names.filter((_, i) => entries[i].isOff);
    const listed = [off.slice(0, -1).join(", "), off.at(-1)].filter(Boolean).join(" and ");
    const isTold = off.length < entries.length && off.length <= MOST_LISTED;
    const where = isTold ? `Only ${listed} ${off[1] ? "are" : "is"} off. ` : "";
    if (isNear(entries)) return { passed: false, feedback: `Not yet. ${where}${nearMiss}` };
    return { ...otherwise, feedback: `Not yet. ${where}${nudge}` };
  }

  function verdict(spec, typed) {
    const meanings = typed.map(readNumber);
    const unread = typed.find((_, i) => !meanings[i].length);
    if (unread) {
      return { feedback: `I cannot read “${unread}”. Write it like 0.6, -3/5 or 1/sqrt(2).` };
    }
    const readings = [0, -1].map((choice) => asWritten(meanings.map((x) => x.at(choice))));
    const against = (candidate) => readings.map((x) => compare(x, candidate, spec.shape[1] ?? 1));
    const fits = (candidate) => against(candidate).some((x) => !x.some(({ isOff }) => isOff));
    return spec.candidates.find(fits) ?? unforeseen(spec, against(spec.candidates[0]));
  }

  const isEmpty = (text) => !text.trim();

  /** In a symmetric matrix, an empty box stands for the one across the diagonal. */
  function mirrored({ isSymmetric, shape: [m] }, boxes) {
    const across = (i) => boxes[(i % m) * m + Math.floor(i / m)];
    return isSymmetric ? boxes.map((text, i) => isEmpty(text) ? across(i) : text) : boxes;
  }

  /** Return { passed, feedback, causes }. Without `passed`, it does not count as an attempt. */
  function judge(spec, typed) {
    const boxes = mirrored(spec, typed);
    if (!boxes.some(isEmpty)) return verdict(spec, boxes);
    const list = boxes.slice(1).every(isEmpty) && splitList(boxes[0], boxes.length);
    const asList = list && verdict(spec, list);
    const isList = asList && (asList.passed || !readNumber(boxes[0]).length); // 0,78 may be either
    return isList ? asList : { feedback: "Put a number in every box first." };
  }

  /**
   * Return the verdict on an answer if it follows from wrong earlier ones. `earlier` has
   * [spec, boxes] under each step that the formulas use. This is the page's copy of following.py.
   */
  function judgeCarried(spec, boxes, { formulas, units, within, slack, feedback }, earlier) {
    if (Object.values(earlier).every((answer) => judge(...answer).passed)) return;
    const entries = (step) => mirrored(...earlier[step]).map((x) => readNumber(x)[0]?.value);
    if (!Object.keys(earlier).every((step) => entries(step).some(Boolean))) return;
    const filled = (_, step, i) => `(${entries(step)[i]})`;
    const values = formulas.map((x) => evaluate(x.replace(/(\w+)\[(\d)\]/g, filled)));
    if (!values.every(Number.isFinite)) return;
    const candidates = units.map((unit) => ({
      ...spec.candidates[0],
      values: values.map((x) => unit * x),
      slack: values.map((x) => unit * (within * Math.abs(x) + slack)),
      feedback,
    }));
    const result = judge({ ...spec, candidates }, boxes);
    return result.passed ? result : undefined;
  }

  Object.assign(globalThis, { judge, judgeCarried });
})();
