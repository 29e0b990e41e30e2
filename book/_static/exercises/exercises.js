// Answer an exercise on the page. The answers and the feedback come from Python, in data-spec.
(() => {
  "use strict";

  /** Take the task's list of options for the form, and return each one's contents by its letter. */
  function takeOptions(form) {
    const list = [...form.parentElement.querySelectorAll(":scope > ul")].at(-1);
    const words = [...list.children].map((x) => [...(x.querySelector("p") ?? x).childNodes]);
    list.replaceWith(form);
    return Object.fromEntries(words.map((nodes, i) => ["abcdefghij"[i], nodes]));
  }

  function setUp(form) {
    const spec = JSON.parse(form.dataset.spec), name = form.id.replace("answer-", "");
    const widget = WIDGETS[spec.widget], options = spec.shape ? {} : takeOptions(form);
    const isBesideCode = spec.shape && document.getElementById(`editor-${name}`);
    const fields = widget.fields(
      spec,
      options,
      isBesideCode ? "Or type the result" : "Your answer",
    );
    const { fieldset, read } = fields, verdict = (typed) => widget.verdict(spec, typed);
    const status = feedbackLine();
    form.append(fieldset, element("button", {}, "Check"), status, tickNote(name));
    form.append(draftList(name, "answer"));
    form.hidden = false;

    function restore() {
      const { answer, checked } = Progress.get(name);
      showTyped(fields, answer);
      const result = checked ? verdict(read()) : {};
      showFeedback(status, result);
      status.dataset.passed = result.passed ?? "";
    }

    form.addEventListener("input", () => Progress.save(name, { answer: read(), checked: false }));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      Progress.save(name, { answer: read(), checked: true });
      const result = verdict(read());
      if (result.passed !== undefined) Progress.mark(name, result);
    });
    Progress.follow(name, restore);
  }

  addEventListener(
    "DOMContentLoaded",
    () => document.querySelectorAll("form.answer").forEach(setUp),
  );
})();
