// How book/practice and book/exam open what their address names.

/** Fill `place` with a heading and some contents, and take the reader there. */
globalThis.showUnderHeading = (place, title, ...contents) => {
  const heading = element("h2", { tabindex: -1 }, title);
  place.replaceChildren(heading, ...contents);
  heading.focus({ preventScroll: true });
  heading.scrollIntoView();
};

/**
 * Call `open` with the address's query: now, and whenever Back or Forward changes it.
 * Return a function that goes to another query, by the named method of `history`.
 */
globalThis.followQuery = (open) => {
  let followed;
  const follow = () => open(new URLSearchParams(followed = location.search));
  addEventListener("popstate", () => location.search === followed || follow());
  queueMicrotask(follow); // once the caller has the function that we return
  return (query, method = "pushState") => {
    history[method](null, "", `?${new URLSearchParams(query)}`);
    follow();
  };
};
