// What the parts of the progress page share: the exercises, and links to where work was done.
(() => {
  "use strict";

  const link = (href, words) => element("a", { href }, words);
  const count = (n, thing) => `${n} ${thing}${n === 1 ? "" : "s"}`;
  const exerciseLink = ({ page, anchor, title }) => link(`../${page}#${anchor}`, title);
  const chapters = COURSE.chapters.map(({ page, title, optional, exercises }, i) => ({
    title: optional ? `${title} (optional)` : title,
    exercises: exercises.map((exercise) => ({ page, optional, chapter: i + 1, ...exercise })),
  }));
  const exercises = chapters.flatMap((chapter) => chapter.exercises);

  /** Return a link to the place where the record `name` is shown. */
  function recordLink(name) {
    const exercise = exercises.find((x) => x.name === name);
    if (exercise) return exerciseLink(exercise);
    const [page, kind, seed] = name.split("/");
    if (page === "practice") {
      return link(`practice.html?${new URLSearchParams({ kind, seed })}`, `practice ${seed}`);
    }
    if (page === "analyze") return link("analyze.html", "your own table");
    if (page === "exam") {
      const [, seed, minutes, topics] = name.split("/");
      return link(`exam.html?${new URLSearchParams({ seed, minutes, topics })}`, `paper ${seed}`);
    }
    if (page !== "solve") return name;
    const problem = name.match(/^solve\/link\/(.*\})/s)?.[1];
    if (!problem) {
      return link("solve.html", kind ? "working on your own problem" : "your own problem");
    }
    return link(`solve.html#${new URLSearchParams({ problem })}`, "a shared problem");
  }

  globalThis.ProgressLinks = { chapters, exercises, link, count, exerciseLink, recordLink };
})();
