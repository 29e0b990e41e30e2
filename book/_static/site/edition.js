// Keep a page to the edition of the book that it came from. book/_extensions/edition.py has the rule.
(() => {
  "use strict";

  const ON_DEMAND = new URL("../on_demand/", document.currentScript.src);
  const PATIENCE = 10_000; // ms. A connection that is silent for so long is as good as none.
  const stamp = document.querySelector("meta[name=edition]");

  /** The address of each file, or folder, that this page may fetch on demand. */
  const addresses = Object.fromEntries(
    Object.entries(JSON.parse(stamp.dataset.folders))
      .map(([name, folder]) => [name, new URL(`${folder}/${name}`, ON_DEMAND).href]),
  );

  /** Does the server have another edition of this page? With no connection, it does not. */
  async function isOutdated() {
    if (location.protocol === "file:") return false;
    const options = { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE) };
    const html = await fetch(location.pathname, options).then((x) => x.text()).catch(() => "");
    const [, published = stamp.content] = html.match(/<meta name="edition" content="(\w+)"/) ?? [];
    return published !== stamp.content;
  }

  const adviceToReload = () =>
    "The book has been updated, and this page is from the edition before. " +
    (Progress.isKept()
      ? "Reload the page to go on. Your answers and your code will still be here."
      : "This browser is not keeping your work, so copy it somewhere, and then reload the page.");

  /** What to tell the reader when a file did not come: to reload, or else the `usual` words. */
  const whyMissing = async (usual) => await isOutdated() ? adviceToReload() : usual;

  // A browser may open a page from its cache without asking the server.
  addEventListener("load", async () => {
    const [{ transferSize } = {}] = performance.getEntriesByType("navigation");
    if (transferSize || !await isOutdated()) return;
    const reload = controls(button("Reload", () => location.reload()));
    document.body.append(
      element("div", { id: "outdated", role: "alert" }, adviceToReload(), reload),
    );
  });

  globalThis.Edition = { addresses, whyMissing };
})();
