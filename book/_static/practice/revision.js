// Which question comes next. book/progress.md tells the reader its gist. Nothing here touches the
// browser.
(() => {
  "use strict";

  const LAST_FEW = 5; // tries: enough to show a pattern, and an old miss is soon forgotten
  const ROUND = 6; // questions: about a quarter of an hour
  const WEEK = 7 * 24 * 3600 * 1000, MOST_WEEKS = 4;
  const FOR_A_MISS_IN_THE_TOPIC = 2, FOR_ITS_OWN_MISS = 6; // so one miss outweighs any absence

  /** The first try in a record. The first release kept none, but a slip shows that there was a miss. */
  const firstTry = ({ first, slips, written = 0 }) =>
    first ?? (slips?.length ? { right: false, at: written } : undefined);
  const lastSeen = (record) => Math.max(record.written ?? 0, record.first?.at ?? 0);

  /** The records of one kind of question, as [seed, record], the longest unseen first. */
  const recordsOf = (kind, records) =>
    Object.entries(records).filter(([name]) => name.startsWith(`practice/${kind}/`))
      .map(([name, record]) => [name.split("/")[2], record])
      .sort(([, a], [, b]) => lastSeen(a) - lastSeen(b));

  const inOrder = (records) => records.map(firstTry).filter(Boolean).sort((a, b) => a.at - b.at);
  const ofKind = (kind, records) => recordsOf(kind, records).map(([, record]) => record);

  /** The last few first tries at a topic's questions and its chapters' exercises, oldest first. */
  function lastTries({ kinds, exercises }, records) {
    const questions = Object.keys(kinds).flatMap((kind) => ofKind(kind, records));
    return inOrder([...questions, ...exercises.map((x) => records[x] ?? {})]).slice(-LAST_FEW);
  }

  /** Return the last chapter in which an exercise was tried, or else the pencil course's last. */
  function chapterReached(records) {
    const isBegun = ({ exercises }) => exercises.some(({ name }) => records[name]);
    return COURSE.chapters.findLastIndex(isBegun) + 1 || COURSE.pencilCourseEnd;
  }

  /** Return whether the reader has come as far as a kind of question, or has practiced it. */
  const isReached = (kind, records, chapter = chapterReached(records)) =>
    COURSE.needs[kind] <= chapter || ofKind(kind, records).some(({ work }) => work);

  /** Return the weight of each kind that was reached, in the topics that were begun if any was. */
  function weights(topics, records, now) {
    const earliest = Math.min(...Object.values(COURSE.needs)); // so that there is always a question
    const chapter = Math.max(chapterReached(records), earliest);
    const kindsOf = ({ kinds }) => Object.keys(kinds).filter((x) => isReached(x, records, chapter));
    const begun = topics.filter((x) => kindsOf(x).length && lastTries(x, records).length);
    return Object.fromEntries((begun.length ? begun : topics).flatMap((topic) => {
      const misses = lastTries(topic, records).filter(({ right }) => !right).length;
      return kindsOf(topic).map((kind) => {
        const own = ofKind(kind, records), wasMissed = inOrder(own).at(-1)?.right === false;
        const weeks = Math.floor((now - lastSeen(own.at(-1) ?? {})) / WEEK);
        const forMisses = FOR_A_MISS_IN_THE_TOPIC * misses + (wasMissed ? FOR_ITS_OWN_MISS : 0);
        return [kind, 1 + forMisses + Math.min(Math.max(weeks, 0), MOST_WEEKS)];
      });
    }));
  }

  /** Different kinds, each drawn with a chance in proportion to its weight. */
  function round(weights, random = Math.random) {
    const left = { ...weights }, kinds = [];
    while (kinds.length < ROUND && Object.keys(left).length) {
      const lots = Object.entries(left).flatMap(([kind, weight]) => Array(weight).fill(kind));
      kinds.push(lots[Math.floor(random() * lots.length)]);
      delete left[kinds.at(-1)];
    }
    return kinds;
  }

  /**
   * The seed to deal next, given the answers that each seed has, and the seeds `used`, oldest first.
   * It is one that was never used if there is any, and has the answers that were met longest ago.
   */
  function freshestSeed(answers, used, random = Math.random) {
    const met = used.map((seed) => answers[seed]);
    const unused = [...answers.keys()].filter((seed) => !used.includes(seed));
    const seeds = unused.length ? unused : [...answers.keys()];
    const lastMet = (seed) => met.lastIndexOf(answers[seed]);
    const longestAgo = Math.min(...seeds.map(lastMet));
    const freshest = seeds.filter((seed) => lastMet(seed) === longestAgo);
    return freshest[Math.floor(random() * freshest.length)];
  }

  globalThis.Revision = {
    recordsOf,
    lastTries,
    chapterReached,
    isReached,
    weights,
    round,
    freshestSeed,
  };
})();
