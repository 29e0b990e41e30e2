// Judge typed numbers at once, with no Python. The answers and the feedback come in `spec`.
// This is the page's copy of typed.py, of `as_written` in answers.py, and of Candidate.matches.
// tests/typed_cases.json holds the two to the same results.
(() => {
  "use strict";

  const TOKEN = /(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|\S/g;
  const UNIT = /(?<=[\d)])\s*(?!sqrt|pi$|[eijkx](?![a-z]))[°a-zµ]+(?:\^?[23²³])?$/;
  const SIGNS = [[/[−–—]/g, "-"], [/\*\*/g, "^"], [/[×·]/g, "*"], [/÷/g, "/"], [/sqrt/g, "√"]];
  const POWERS = [[/²/g, "^2"], [/³/g, "^3"]];
  const SEPARATORS = [/[;\n\t]/, /,\s|[;\n\t\]]/, /[\s;\]]/, /[,;\n\t\]]/, /[,;\s\]]/];

  /** What some text may mean: nothing, one number, or two if its comma could be either mark. */
  function readNumber(typed) {
    let text = typed.trim().toLowerCase().replace(/^≈?=?/, "").replace(UNIT, "");
    for (const [sign, plain] of [...SIGNS, ...POWERS]) text = text.replace(sign, plain);
    text = withoutGroups(text, "[\\s'’]");
    const withCommas = withoutGroups(text, "\\.", ",").replace(/(?<=\d),(?=\d)/g, ".");
    return [...new Set([withoutGroups(text, ","), withCommas])]
      .map((plain) => ({ value: evaluate(plain), place: lastPlace(plain) }))
      .filter(({ value }) => Number.isFinite(value));
  }

  function withoutGroups(text, mark, before = "(?!\\d)") {
    const grouped = new RegExp(`(?<![\\d.,])[1-9]\\d{0,2}(?:${mark}\\d{3})+(?=${before})`, "g");
    return text.replace(grouped, (digits) => digits.replace(new RegExp(mark, "g"), ""));
  }

  function lastPlace(text) {
    const plain = text.match(/^\s*[-+]?\s*\d*\.(\d+)(?:e([-+]?\d+))?\s*(%?)$/);
    return plain ? 10 ** ((plain[2] ?? 0) - plain[1].length - 2 * plain[3].length) : Infinity;
  }

  /** Arithmetic with + − * / ^ √ % and brackets. Anything else is NaN. */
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
      if (!take("(")) return Number(tokens.shift());
      const x = total();
      return take(")") ? x : NaN;
    }
    const x = total();
    return tokens.length ? NaN : x;
  }

  /** The entries of a list, at whichever separator leaves `count` numbers. Or else none. */
  function splitList(text, count) {
    const lists = SEPARATORS.map((mark) => text.split(mark).map(unbracketed).filter(Boolean));
    return lists.find((x) => x.length === count && x.every((y) => readNumber(y).length));
  }

  function unbracketed(text) {
    const piece = text.replace(/^[[\]{},\s]+|[[\]{},\s]+$/g, "");
    const extra = piece.split("(").length - piece.split(")").length;
    return piece.replace(new RegExp(extra > 0 ? `^\\({${extra}}` : `\\){${-extra}}$`), "").trim();
  }

  /** How far each entry may be off through its own rounding. */
  function allowances(entries) {
    const secondPlace = (size) => 10 ** (Math.floor(Math.log10(size) + 1e-12) - 1);
    const sizes = entries.map(({ value }) => Math.abs(value));
    const places = sizes.map((size, i) => {
      const [mantissa, exponent] = size.toExponential(11).split("e");
      const digits = mantissa.replace(".", "").replace(/0+$/, "").length;
      return Math.min(size ? 10 ** (exponent - digits + 1) : Infinity, entries[i].place);
    });
    const largest = Math.max(...sizes);
    const shared = Math.min(...places, largest ? secondPlace(largest) : 0.001, 1);
    return sizes.map((size, i) =>
      Math.max(Math.min(places[i], secondPlace(size)), shared) / 2 + 1e-14 * largest + 1e-7 * size
    );
  }

  function matches(entries, { values, free, slack, excused, exactly }, columns) {
    const answer = entries.map(({ value }) => value);
    const downColumn = (a, b, j) =>
      a.reduce((sum, x, i) => sum + (i % columns === j ? x * b[i] : 0), 0);
    const allowed = allowances(entries);
    return answer.every((given, i) => {
      const overlap = downColumn(answer, values, i % columns);
      const factor = {
        nothing: 1,
        signs: overlap < 0 ? -1 : 1,
        lengths: overlap / downColumn(values, values, i % columns) || NaN,
      }[free];
      const room = (exactly ? 1e-9 * Math.abs(given) : allowed[i]) + slack[i];
      return excused.includes(i) || Math.abs(given - factor * values[i]) <= room;
    });
  }

  /** Gives { passed, feedback, causes }. Without `passed`, it does not count as an attempt. */
  function judge(spec, boxes) {
    const isEmpty = (text) => !text.trim();
    const isPasted = boxes.length > 1 && boxes.slice(1).every(isEmpty);
    const typed = (isPasted && splitList(boxes[0], boxes.length)) || boxes;
    if (typed.some(isEmpty)) return { feedback: "Put a number in every box first." };
    const meanings = typed.map(readNumber);
    const unread = typed.find((_, i) => !meanings[i].length);
    if (unread) {
      return { feedback: `I cannot read “${unread}”. Write it like 0.6, -3/5 or 1/sqrt(2).` };
    }
    const readings = [0, -1].map((choice) => meanings.map((x) => x.at(choice)));
    const fits = (candidate) => readings.some((x) => matches(x, candidate, spec.shape[1] ?? 1));
    return spec.candidates.find(fits) ?? spec.otherwise;
  }

  globalThis.judge = judge;
})();
