// What a narrow screen needs: wide things that scroll or enlarge, and drawers that close.
(() => {
  "use strict";

  const LEGIBLE = 0.6; // of its own size, at which a picture's smallest labels are 9 px high

  /** Whatever scrolls sideways, such as a wide equation, must be reachable by keyboard. */
  function makeReachable(entries) {
    for (const { target } of entries) {
      if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
      else target.removeAttribute("tabindex");
    }
  }

  // The styles then add a cue, and an observer must not change a size in the same frame.
  const watcher = new ResizeObserver((all) => requestAnimationFrame(() => makeReachable(all)));

  function scrollable(box) {
    watcher.observe(box);
    return box;
  }

  function makeEnlargeable(picture) {
    const frame = element("div", { class: "picture" });
    const button = element("button", { type: "button", class: "enlarge", hidden: "" }, "Enlarge");
    picture.replaceWith(frame, button);
    frame.append(picture);

    /** `across` is the part of the picture to keep in view, from 0 at its left to 1. */
    function toggle(across) {
      const isLarge = frame.classList.toggle("enlarged");
      button.textContent = isLarge ? "Fit to the screen" : "Enlarge";
      if (isLarge) frame.tabIndex = 0; // for the arrow keys
      else frame.removeAttribute("tabindex");
      frame.scrollLeft = across * frame.scrollWidth - frame.clientWidth / 2;
    }

    button.onclick = () => toggle(0);
    picture.onclick = ({ clientX }) => {
      const { left, width } = picture.getBoundingClientRect();
      if (!button.hidden) toggle((clientX - left) / width);
    };
    frame.onkeydown = (event) => event.stopPropagation(); // the theme turns the page on an arrow
    new ResizeObserver(() => {
      button.hidden = frame.clientWidth >= LEGIBLE * picture.naturalWidth;
      if (button.hidden && frame.matches(".enlarged")) toggle(0);
    }).observe(frame);
  }

  /** A browser may break a line after a formula, and leave its full stop alone on the next. */
  function tieToPunctuation(formula) {
    const after = formula.nextSibling, [marks] = after?.data?.match(/^[.,;:?)]+/) ?? [];
    if (!marks) return;
    after.data = after.data.slice(marks.length);
    after.before(element("span", { class: "unbroken" }, formula, marks));
  }

  addEventListener("DOMContentLoaded", () => {
    document.querySelectorAll("span.math").forEach(tieToPunctuation);
    document.querySelectorAll(".cell_output > img").forEach(makeEnlargeable);

    // A link to a place on the same page loads nothing, so nothing else would close its drawer.
    for (const drawer of document.querySelectorAll("dialog[id$='sidebar-modal']")) {
      drawer.addEventListener("click", ({ target }) => target.closest("a[href]") && drawer.close());
    }
  });

  addEventListener("load", async () => {
    await globalThis.MathJax?.startup?.promise;
    document.querySelectorAll("div.math, .text_html").forEach(scrollable);
  });

  globalThis.scrollable = scrollable;
})();
