// What a stored record holds, and the one rule for typed work: whatever is replaced other than by
// the reader's own typing is set aside in the record's `drafts`. Nothing here touches the browser.
(() => {
  "use strict";

  /** Each kind of typed work, and the field that describes it and so goes wherever it goes. */
  const COMPANIONS = { answer: "checked", code: "result", work: "marked", problem: "shown" };
  const KINDS = Object.keys(COMPANIONS);

  const isObject = (x) => x?.constructor === Object;
  const isText = (x) => typeof x === "string";
  const isTexts = (x) => Array.isArray(x) && x.every(isText);
  const FIELDS = {
    answer: isTexts,
    code: isText,
    aside: isTexts,
    drafts: (x) => Array.isArray(x) && x.every(isRecord),
    first: (x) => isObject(x) && Number.isFinite(x.at),
    passed: (x) => typeof x === "boolean",
    slips: isTexts,
    written: Number.isFinite,
  };
  const isRecord = (x) =>
    isObject(x) && Object.entries(FIELDS).every(([field, fits]) => !(field in x) || fits(x[field]));
  const union = (...lists) => [...new Set(lists.flat().filter(isText))];

  /** Return a stored value as a record, or nothing if it is none. `aside` is drafts of code. */
  function recordFrom(value) {
    if (!isRecord(value)) return undefined;
    const { aside, ...record } = value;
    if (!aside?.length) return record;
    return { ...record, drafts: [...aside.map((code) => ({ code })), ...record.drafts ?? []] };
  }

  /** Return each text in a value, however deep, as [its place, the text], but for blanks. */
  function textsIn(value, place = "") {
    if (isText(value)) return value.trim() ? [[place, value]] : [];
    return Object.entries(value ?? {}).flatMap(([key, inner]) => textsIn(inner, `${place}/${key}`));
  }

  /** Return what the reader typed, by place. The rest of a problem is choices. */
  const typedIn = (record, kind) =>
    new Map(textsIn(kind === "problem" ? record.problem?.text : record[kind]));

  /** Return whether `record` has all that was typed in `other`, each text in the same place. */
  function covers(record, other, kind) {
    const typed = typedIn(record, kind);
    return [...typedIn(other, kind)].every(([place, text]) => typed.get(place) === text);
  }

  const isSame = (a, b, kind) => covers(a, b, kind) && covers(b, a, kind);
  const isBegun = (record) => KINDS.some((kind) => typedIn(record, kind).size);

  /** Return one kind of a record's work, with its companion, so that both are replaced at once. */
  const part = (record, kind) => ({
    [kind]: record[kind],
    [COMPANIONS[kind]]: record[COMPANIONS[kind]],
  });

  /** Return the record with these drafts, but for those that it or a later one repeats. */
  function withDrafts(record, drafts) {
    const isNeeded = (draft, i) => {
      const kind = KINDS.find((kind) => kind in draft);
      if (!kind) return true; // a later edition may know it
      const isRepeated = drafts.slice(i + 1).some((later) => isSame(later, draft, kind));
      return !isRepeated && !covers(record, draft, kind);
    };
    const needed = drafts.filter(isNeeded);
    const { drafts: _, ...rest } = record;
    return needed.length ? { ...rest, drafts: needed } : rest;
  }

  /** Return the record with new `fields`, and its old work of these `kinds` set aside. */
  function replaced(record, fields, kinds = KINDS.filter((kind) => kind in fields)) {
    if (!kinds.length) return { ...record, ...fields };
    const fresh = Object.assign({ ...record }, ...kinds.map((kind) => part({}, kind)), fields);
    return withDrafts(fresh, [...record.drafts ?? [], ...kinds.map((kind) => part(record, kind))]);
  }

  /**
   * Return two records as one, the same in either order. The later work stands, unless the earlier
   * has all of it and more. The other is set aside, and no tick or slip is lost.
   */
  function merged(...pair) {
    const byText = (a, b) => JSON.stringify(a) < JSON.stringify(b) ? -1 : 1;
    const [older, newer] = pair.sort((a, b) => (a.written ?? 0) - (b.written ?? 0) || byText(a, b));
    const record = { ...older, ...newer }, drafts = [...older.drafts ?? [], ...newer.drafts ?? []];
    for (const kind of KINDS.filter((kind) => kind in older || kind in newer)) {
      const isFuller = covers(older, newer, kind) && !covers(newer, older, kind);
      const [standing, other] = isFuller || !(kind in newer) ? [older, newer] : [newer, older];
      Object.assign(record, part(standing, kind));
      drafts.push(part(other, kind));
    }
    if ("passed" in record) record.passed = Boolean(older.passed || newer.passed);
    if (older.first?.at < newer.first?.at) record.first = older.first;
    if ("slips" in record) record.slips = union(older.slips, newer.slips);
    return withDrafts(record, drafts);
  }

  globalThis.Records = {
    KINDS,
    recordFrom,
    typedIn,
    covers,
    isSame,
    isBegun,
    replaced,
    merged,
    union,
  };
})();
