// Offer back the work that was set aside. It is the same for an answer, code, a sheet or a problem.
(() => {
  "use strict";

  const NOUNS = { answer: "answer", code: "code", work: "working", problem: "problem" };
  const LONGEST_PREVIEW = 60; // characters: about two lines on a phone

  const linesOf = (record, kind) =>
    [...Records.typedIn(record, kind).values()].flatMap((text) => text.split("\n"))
      .map((line) => line.trim()).filter(Boolean);

  /** Return enough text to know a draft by. For code, it is the lines that the editor lacks now. */
  function preview(draft, shown, kind) {
    const lines = linesOf(draft, kind), shared = kind === "code" ? linesOf(shown, kind) : [];
    const own = lines.filter((line) => !shared.includes(line));
    const letters = [...(own.length ? own : lines).join(" | ")];
    const size = kind === "work" ? `${lines.length} box${lines.length > 1 ? "es" : ""}: ` : "";
    const rest = letters.length > LONGEST_PREVIEW ? "…" : "";
    return size + letters.slice(0, LONGEST_PREVIEW).join("") + rest;
  }

  /**
   * Return a list of the drafts of one `kind` in the record `name`, hidden while there are none.
   * `starter` is what the reader is given to begin with, which is not worth offering.
   */
  globalThis.draftList = (name, kind, { starter, onBringBack } = {}) => {
    const place = element("div", { class: "drafts mathjax_ignore" });
    const given = { [kind]: starter };
    let drawn;

    /** Make a change, and move the keyboard's focus off the pressed button, which goes with it. */
    function act(change) {
      change();
      const around = place.closest("form, .editor");
      const next = place.querySelector("button") ?? around.querySelector("textarea") ??
        around.querySelector("input, select, button");
      next.focus({ preventScroll: true });
    }

    function row(draft, words) {
      const bringBack = () => {
        Progress.replace(name, draft);
        onBringBack?.();
      };
      const discard = () =>
        confirm(`Discard this ${NOUNS[kind]} for good?`) && Progress.discard(name, draft);
      const buttons = controls(
        button(`Bring back my ${NOUNS[kind]}`, () => act(bringBack)),
        button("Discard", () => act(discard)),
      );
      const note = element("p", { class: "note" }, "Set aside: ", element("samp", {}, words));
      return element("div", { class: "draft" }, note, buttons);
    }

    place.redraw = () => {
      const record = Progress.get(name), shown = { ...given, ...record };
      const drafts = (record.drafts ?? []).filter((draft) => kind in draft)
        .filter((draft) => ![given, shown].some((x) => Records.isSame(x, draft, kind))).reverse();
      // Every keystroke is saved, and should not close the fold or move what is below.
      if (drawn === JSON.stringify(drafts)) return;
      drawn = JSON.stringify(drafts);
      const [latest, ...older] = drafts.map((draft) => row(draft, preview(draft, shown, kind)));
      const summary = element("summary", {}, `${older.length} more set aside`);
      const fold = older.length ? element("details", {}, summary, ...older) : "";
      place.replaceChildren(latest ?? "", fold);
      place.hidden = !latest;
    };
    place.redraw();
    return place;
  };

  Progress.watch(() => document.querySelectorAll(".drafts").forEach((place) => place.redraw()));
})();
