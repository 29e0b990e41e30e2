// The reader's answers, code and marks, kept in the browser. CONTRIBUTING.md gives the format.
(() => {
  "use strict";

  const { KINDS, recordFrom, isSame, isBegun, replaced, merged, union } = Records;
  const FORMAT = "pcalearn progress", VERSION = 1;
  // Each record has a key of its own, so that two tabs never write over each other's exercises.
  const PREFIX = "pcalearn/", RECORDS = `${PREFIX}${VERSION}/`, UNREAD = `${PREFIX}unread/`;
  const LAST_COPY = "pcalearn-copied"; // when a copy was last saved from this browser
  const MUCH_TO_LOSE = 10; // questions: more than a chapter has, so an evening's work
  const unsaved = new Map(); // what the browser would not take, for as long as the page is open
  const listeners = [];
  const announce = (name) => listeners.forEach((listener) => listener(name));

  /** Return an action's result, or `otherwise` if it throws, as blocked or full storage does. */
  function attempt(action, otherwise) {
    try {
      return action();
    } catch {
      return otherwise;
    }
  }

  const stored = (key) => attempt(() => localStorage.getItem(key), null);
  const read = (key) => unsaved.get(key) ?? stored(key);
  const keys = () =>
    union(attempt(() => Object.keys(localStorage), []), [...unsaved.keys()])
      .filter((key) => key.startsWith(PREFIX)).sort();

  function write(key, text) {
    unsaved.set(key, text);
    attempt(() => {
      localStorage.setItem(key, text);
      if (stored(key) === text) unsaved.delete(key);
    });
  }

  const parsed = (text) => recordFrom(attempt(() => JSON.parse(text)));
  const recordAt = (key) => key.startsWith(RECORDS) ? parsed(read(key)) : undefined;

  /**
   * What we cannot read may still be someone's work, so it is kept, and saved with the rest.
   * Return false if the browser has no room for it.
   */
  function keepUnread(text) {
    const same = keys().find((key) => key.startsWith(UNREAD) && read(key) === text);
    const key = same ?? `${UNREAD}${Date.now()}-${keys().length}`;
    write(key, text);
    return !unsaved.has(key);
  }

  const asUnread = (key) =>
    key.startsWith(UNREAD) ? read(key) : JSON.stringify({ [key]: read(key) });
  const unread = () => union(keys().filter((key) => !recordAt(key)).map(asUnread));
  const get = (name) => recordAt(RECORDS + name) ?? {};
  const all = () =>
    Object.fromEntries(
      keys().filter(recordAt).map((key) => [key.slice(RECORDS.length), recordAt(key)]),
    );

  function put(name, record) {
    const key = RECORDS + name, text = JSON.stringify(record);
    const old = stored(key);
    const isFree = old === null || parsed(old) || keepUnread(JSON.stringify({ [key]: old }));
    if (isFree) write(key, text);
    else unsaved.set(key, text);
    announce(name);
  }

  /** Ask the browser not to clear our storage to make room. Firefox asks the reader in turn. */
  function askToPersist() {
    if (sessionStorage.getItem("pcalearn-asked")) return;
    sessionStorage.setItem("pcalearn-asked", "1");
    navigator.storage.persist().catch(() => {});
  }

  // The records as this tab found them or last wrote them. Any difference is another tab's work.
  const known = new Map(Object.entries(all()));

  function change(name, fields, kindsToSetAside) {
    const old = get(name), record = replaced(old, fields, kindsToSetAside);
    known.set(name, { ...known.get(name), ...fields });
    if (JSON.stringify(record) === JSON.stringify(old)) return; // looking at work is not writing it
    put(name, { ...record, written: Date.now() });
    attempt(askToPersist);
  }

  /** Keep what the reader typed, or any field of a page's own. Another tab's work is set aside. */
  function save(name, fields) {
    const isFromElsewhere = (kind) => !isSame(get(name), known.get(name) ?? {}, kind);
    change(name, fields, KINDS.filter((kind) => kind in fields && isFromElsewhere(kind)));
  }

  /** Put other work in place of what is there, which is set aside. `fields` may be a draft. */
  const replace = (name, fields) => change(name, fields);

  function discard(name, draft) {
    const record = get(name), isOther = (x) => JSON.stringify(x) !== JSON.stringify(draft);
    put(name, { ...record, drafts: record.drafts?.filter(isOther) });
  }

  /**
   * Keep the outcome of a check. Once passed is always passed, a slip counts once a name, and only
   * the very first outcome is the `first`.
   */
  function mark(name, { passed, causes = [] }) {
    const old = get(name), slips = union(old.slips, passed ? [] : causes);
    const first = "passed" in old ? old.first : { right: Boolean(passed), at: Date.now() };
    put(name, { ...old, passed: Boolean(old.passed || passed), slips, first });
  }

  const toFile = () =>
    JSON.stringify({ format: FORMAT, version: VERSION, records: all(), unread: unread() }, null, 1);

  function saveCopy() {
    saveFile("pca-progress.json", "application/json", toFile());
    attempt(() => localStorage.setItem(LAST_COPY, Date.now()));
    announce();
  }

  /** Return how many questions were worked on since the last copy, or 0 if they are few. */
  function atRisk() {
    const copied = Number(stored(LAST_COPY));
    const { length } = Object.values(all()).filter((x) => x.written > copied && isBegun(x));
    return length >= MUCH_TO_LOSE ? length : 0;
  }

  /**
   * Add a saved file to what is here, or throw a reason. Return the `names` that were read, and
   * those in which the file and the browser `differed`, so that one's work was set aside.
   */
  function fromFile(text) {
    const file = attempt(() => JSON.parse(text)), names = [], differed = [];
    if (file?.format !== FORMAT) throw new Error("That is not a progress file of this book.");
    if (file.version > VERSION) throw new Error("That file is from a later edition of the book.");
    if (file.records?.constructor !== Object) throw new Error("That progress file is damaged.");
    for (const [name, value] of Object.entries(file.records)) {
      const here = get(name), loaded = recordFrom(value);
      if (!loaded) {
        keepUnread(JSON.stringify({ [name]: value }));
        continue;
      }
      const record = merged(here, loaded);
      const isInSight = (x) => KINDS.every((kind) => Records.covers(record, x, kind));
      put(name, record);
      names.push(name);
      if (![here, loaded].every(isInSight)) differed.push(name);
    }
    for (const x of [file.unread ?? []].flat()) {
      keepUnread(typeof x === "string" ? x : JSON.stringify(x));
    }
    announce(); // what could not be read has no name
    return { names, differed };
  }

  function clear() {
    for (const key of [...keys(), LAST_COPY]) attempt(() => localStorage.removeItem(key));
    unsaved.clear();
    announce();
  }

  /** Return whether what is written now will be here after a reload. */
  const isKept = () =>
    !unsaved.size && attempt(() => {
      localStorage.setItem("pcalearn-trial", "1");
      const kept = localStorage.getItem("pcalearn-trial") === "1";
      localStorage.removeItem("pcalearn-trial");
      return kept;
    }, false);

  /** Be told of each change, from this tab or another: with its name, or none if it may be any. */
  const watch = (listener) => listeners.push(listener);

  /** Call `draw` now, and whenever the record `name` may have changed. */
  function follow(name, draw) {
    watch((changed = name) => changed === name && draw());
    draw();
  }

  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(RECORDS)) announce(key?.slice(RECORDS.length));
  });
  // A page that the Back button brings back has slept through those events.
  addEventListener("pageshow", ({ persisted }) => persisted && announce());

  globalThis.Progress = {
    get,
    all,
    save,
    replace,
    discard,
    mark,
    watch,
    follow,
    isKept,
    atRisk,
    unread,
    toFile,
    saveCopy,
    fromFile,
    clear,
  };
})();
