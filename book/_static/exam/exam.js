// book/exam. The address says which paper is open, and book/_adapters/exam.py deals it.
(() => {
  "use strict";

  const [setter, place] = ["setter", "paper"].map((id) => document.getElementById(id));
  const { place: status, ask, say } = asking();
  const PENCIL = "pencil"; // among the topics, it keeps the paper to the pencil course
  const USUAL = { minutes: "60", topics: [...TOPICS.map(({ name }) => name), PENCIL].join(" ") };
  const options = Object.fromEntries(TOPICS.map(({ name, title }) => [name, [title]]));
  const topics = WIDGETS.several.fields({}, options, "Topics");
  const addressOf = (paper) => `?${new URLSearchParams(paper)}`;

  /** Return the time and the topics, as they are set in the form. */
  globalThis.chosenPaper = () => ({
    minutes: setter.elements.minutes.value,
    topics: [...topics.read(), ...setter.elements.pencil.checked ? [PENCIL] : []].join(" "),
  });

  /** Return the way back to each paper that was begun. */
  function earlierPapers() {
    const items = Object.entries(Progress.all()).filter(([name]) => name.startsWith("exam/"))
      .sort(([, a], [, b]) => b.written - a.written)
      .map(([name, { marked }]) => {
        const [, seed, minutes, topics] = name.split("/");
        const link = element("a", { href: addressOf({ seed, minutes, topics }) }, `Paper ${seed}`);
        const state = marked?.handedIn ? "handed in" : "not handed in";
        return element("li", {}, link, `: ${minutes} minutes, ${state}`);
      });
    return items.length ? [element("p", {}, "Your papers:"), element("ul", {}, ...items)] : [];
  }

  async function open(keywords) {
    const title = `Paper ${keywords.seed}`;
    showUnderHeading(place, title, status);
    const paper = await ask("exam.paper", keywords);
    if (paper) showUnderHeading(place, title, sitting(paper, keywords));
  }

  const go = followQuery((query) => {
    const paper = { ...USUAL, ...Object.fromEntries(query) }, words = paper.topics.split(" ");
    setter.elements.minutes.value = paper.minutes;
    setter.elements.pencil.checked = words.includes(PENCIL);
    topics.write(words);
    setter.append(status);
    say(Python.obstacle);
    if (query.has("seed")) open({ seed: paper.seed, minutes: paper.minutes, topics: paper.topics });
    else place.replaceChildren(...earlierPapers());
  });

  setter.onsubmit = (event) => {
    event.preventDefault();
    go({ seed: setter.elements.seed.value || randomSeed(), ...chosenPaper() });
  };
  setter.querySelector(".fields").after(topics.fieldset);
})();
