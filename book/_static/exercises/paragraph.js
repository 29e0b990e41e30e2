// A box for a paragraph in the reader's own words, which is kept like any answer but not marked.
(() => {
  "use strict";

  function setUp(place) {
    const { name } = place.dataset, box = element("textarea", { rows: 7 });
    const onPaper = element("p", { class: "on-paper mathjax_ignore" }); // a box would cut it short
    const label = element("label", {}, "Your paragraph", box);
    place.replaceChildren(
      element("form", { class: "paragraph" }, label, onPaper, draftList(name, "answer")),
    );

    function restore() {
      const [text = ""] = Progress.get(name).answer ?? [];
      if (box.value !== text) box.value = text;
      onPaper.textContent = text;
    }

    box.addEventListener("input", () => Progress.save(name, { answer: [box.value] }));
    Progress.follow(name, restore);
  }

  addEventListener(
    "DOMContentLoaded",
    () => document.querySelectorAll(".own-words").forEach(setUp),
  );
})();
