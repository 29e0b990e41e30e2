// For each kind of exercise: the fields to answer in, and the verdict on what they hold.
// The answers and the feedback come from Python, in the `spec` that `Exercise.form` gives.
(() => {
  "use strict";

  const group = (legend, ...children) =>
    element("fieldset", { class: "choices" }, element("legend", {}, legend), ...children);

  /** Return a radio button or a checkbox for each option. */
  function ticks(type, options, legend, name = "option") {
    const labels = Object.entries(options).map(([value, words]) =>
      element("label", {}, element("input", { type, name, value }), element("span", {}, ...words))
    );
    const inputs = labels.map(({ control }) => control);
    return {
      fieldset: group(legend, ...labels),
      read: () => inputs.filter((x) => x.checked).map((x) => x.value),
      write: (letters) => inputs.forEach((x) => x.checked = letters.includes(x.value)),
    };
  }

  /** Return a menu beside each line, for its place. It reads as every line's place, or a blank. */
  function places({ answer }, options) {
    const labels = Object.values(options).map((words) => {
      const numbers = answer.map((_, i) => element("option", {}, i + 1));
      const menu = element("select", {}, element("option", { value: "" }, "–"), ...numbers);
      return element("label", {}, menu, element("span", {}, ...words));
    });
    const legend = `Number the true lines from 1 to ${answer.length}`;
    return {
      fieldset: group(legend, ...labels),
      read: () => labels.map(({ control }) => control.value),
      write: (typed) => labels.forEach(({ control }, i) => control.value = typed[i] ?? ""),
    };
  }

  function sentences() {
    const area = element("textarea", { rows: 7 });
    return {
      fieldset: element("fieldset", { class: "words" }, element("label", {}, "Your answer", area)),
      read: () => [area.value],
      write: ([text = ""]) => area.value = text,
    };
  }

  function judgeSeveral({ answer, right, misjudged }, chosen) {
    if (!chosen.length) return { feedback: "Choose at least one answer first." };
    const isMisjudged = (letter) => chosen.includes(letter) !== answer.includes(letter);
    return misjudged[Object.keys(misjudged).find(isMisjudged)] ?? right;
  }

  function judgeOrder(spec, typed) {
    const letters = [...spec.answer, ...Object.keys(spec.false)].sort();
    const placeOf = (letter) => typed[letters.indexOf(letter)];
    const chosen = letters.filter(placeOf).sort((a, b) => placeOf(a) - placeOf(b));
    if (!chosen.length) return { feedback: "Number the lines first." };
    if (new Set(chosen.map(placeOf)).size < chosen.length) {
      return { feedback: "Two lines have the same number. Give each its own." };
    }
    const falseLine = chosen.find((letter) => letter in spec.false);
    if (falseLine) return spec.false[falseLine];
    if (chosen.length < spec.answer.length) return spec.incomplete;
    return String(chosen) === String(spec.answer) ? spec.right : spec.otherwise;
  }

  /**
   * `fields(spec, options, legend, name)` gives { fieldset, read, write }. `options` has the nodes
   * to show for each letter, and `name` keeps two sets of buttons in one form apart.
   * `verdict(spec, typed)` gives { passed, feedback, causes }, with no `passed` if it is no attempt.
   */
  globalThis.WIDGETS = {
    numbers: {
      fields: (spec, _options, legend) => numberBoxes(spec, legend),
      verdict: judge,
    },
    choice: {
      fields: (_spec, ...rest) => ticks("radio", ...rest),
      verdict: (spec, [letter]) => spec.options[letter] ?? { feedback: "Choose an answer first." },
    },
    several: {
      fields: (_spec, ...rest) => ticks("checkbox", ...rest),
      verdict: judgeSeveral,
    },
    order: { fields: places, verdict: judgeOrder },
    written: { fields: sentences, verdict: () => ({}) }, // the reader is the judge of this one
  };

  /** Fields are left alone if they hold `typed` already, so that the caret stays where it is. */
  globalThis.showTyped = ({ read, write }, typed = []) =>
    JSON.stringify(read()) === JSON.stringify(typed) || write(typed);
})();
