"""The rule by which "Revise" deals. It needs no browser, so Deno runs it."""

from collections import Counter

from tests.browser.scripts import evaluate

WEEK = 7 * 24 * 3600 * 1000
NOW = 100 * WEEK
TOPICS = [
    {"kinds": {"shares": "", "share": ""}, "exercises": ["in_a_chapter"]},
    {"kinds": {"proof": ""}, "exercises": []},
]
COURSE = {
    "chapters": [{"exercises": [{"name": x}]} for x in ("first", "in_a_chapter", "third", "last")],
    "needs": {"shares": 2, "share": 2, "proof": 3},
    "pencilCourseEnd": 3,
}
SEEDED = "let state = 1; const random = () => (state = state * 16807 % 2147483647) / 2147483647;"


def revision(function, argument):
    return evaluate(["practice/revision.js"], function, argument)


def weights(readers, course=COURSE):
    function = f"""([topics, readers, course]) => {{
        globalThis.COURSE = course;
        return readers.map((records) => Revision.weights(topics, records, {NOW})); }}"""
    return revision(function, [TOPICS, readers, course])


def tried(right, weeks_ago=0):
    return {"first": {"right": right, "at": NOW - weeks_ago * WEEK}}


def test_misses_weigh_most_and_then_the_weeks_unseen():
    misses = {f"practice/shares/{i}": tried(False, 3) for i in range(7)}
    cases = [
        ({}, {"shares": 5, "share": 5, "proof": 5}),
        ({"practice/shares/1": tried(True)}, {"shares": 1, "share": 5}),
        ({"practice/shares/1": tried(True, 2)}, {"shares": 3, "share": 5}),
        ({"practice/shares/1": tried(False)}, {"shares": 9, "share": 7}),
        ({"in_a_chapter": tried(False)}, {"shares": 7, "share": 7}),
        ({"in_a_chapter": {"passed": True, "slips": ["divisor_n"]}}, {"shares": 7, "share": 7}),
        (misses | {"practice/shares/9": tried(True)}, {"shares": 9, "share": 13}),
    ]
    assert weights([x for x, _ in cases]) == [x for _, x in cases]


def test_revision_keeps_to_the_chapters_that_were_reached():
    in_an_exam = {"first": tried(True), "practice/proof/1": tried(False)}
    practiced = {"first": tried(True), "practice/proof/1": tried(False) | {"work": {}}}
    kinds = weights([{"first": tried(True)}, {"last": tried(True)}, in_an_exam, practiced])
    early = {"shares", "share"}
    assert list(map(set, kinds)) == [early, early | {"proof"}, early, {"proof"}]
    assert set(weights([{}], COURSE | {"pencilCourseEnd": 2})[0]) == early


def test_a_round_has_six_different_kinds_and_favors_the_heavy():
    weights = dict.fromkeys("abcdefghijk", 1) | {"missed": 9}
    rounds = revision(
        f"""(weights) => {{ {SEEDED}
            return Array.from({{ length: 300 }}, () => Revision.round(weights, random)); }}""",
        weights,
    )
    assert {len(set(kinds)) for kinds in rounds} == {6}
    drawn = Counter(kind for kinds in rounds for kind in kinds)
    assert drawn["missed"] > 280 and all(100 < drawn[kind] < 180 for kind in "abcdefghijk")


def test_answers_take_turns_and_no_seed_returns_before_all_have_come():
    answers = [0] * 6 + [1, 1, 2, 2]
    used = revision(
        f"""(answers) => {{ {SEEDED} const used = [];
            while (used.length < 13) used.push(Revision.freshestSeed(answers, used, random));
            return used; }}""",
        answers,
    )
    assert sorted(used[:10]) == list(range(10))
    assert [{answers[seed] for seed in used[i : i + 3]} for i in (0, 3, 10)] == [{0, 1, 2}] * 3
