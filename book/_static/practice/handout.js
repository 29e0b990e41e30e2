// Something for a class on paper. While it is on offer, it is all that the printer sees.
(() => {
  "use strict";

  const [form, place] = ["class", "class-set"].map((id) => document.getElementById(id));
  const { place: status, ask, say } = asking();

  function putAway() {
    place.replaceChildren();
    document.querySelector("body > .handout")?.remove();
    say();
  }

  /** Show the `pages` under a button that prints them. `layout` is a class for the styles. */
  async function offer({ layout, pages, ready }) {
    const handout = element("div", { class: `tutor handout ${layout}` }, ...pages);
    const frame = { class: "preview", tabindex: 0, role: "group", "aria-label": "The pages" };
    const buttons = controls(button("Print", () => print()), button("Put them away", putAway));
    place.append(buttons, element("div", frame, handout));
    const formulas = [...handout.querySelectorAll(".math")];
    if (formulas.length) await MathJax.startup.promise.then(() => MathJax.typesetPromise(formulas));
    if (!handout.isConnected) return;
    document.body.append(handout.cloneNode(true));
    say(`${ready} Until you put the pages away, they are all that this page prints.`);
  }

  /**
   * Make the form "For a class" work. It calls `dealer` in Python with its own fields, and with
   * what is `chosen` in the form `above`. `layOut` turns the reply into what `offer` takes.
   */
  function setUp({ dealer, above, chosen, layOut }) {
    form.onsubmit = async (event) => {
      event.preventDefault();
      putAway();
      const { count, seed, layout } = Object.fromEntries(new FormData(form, event.submitter));
      const dealt = await ask(dealer, { seed, count, ...chosen() });
      if (dealt) await offer(layOut(dealt, layout));
    };
    for (const each of [form, above]) each.addEventListener("change", putAway);
    form.append(status);
  }

  /** Return the numbers of each step of a long calculation. */
  const answers = (steps) =>
    element(
      "div",
      { class: "answers" },
      ...steps.map((step) => {
        const title = element("p", {}, step.title, step.marks ? Questions.worth(step.marks) : "");
        return element("div", {}, title, Blocks.table(step));
      }),
    );

  const SIGNS = "Numbers are rounded to three decimals. An eigenvector may have the opposite " +
    "sign, and then so have its scores; so may the whole polynomial.";

  globalThis.Handout = { setUp, answers, SIGNS };
})();
