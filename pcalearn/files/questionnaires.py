"""A questionnaire's answers as numbers, and what a survey tool records beside them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from pcalearn.files.columns import Column
from pcalearn.files.doubts import BELOW, Doubt, doubt
from pcalearn.files.grid import FORMATTED, GAP, WHOLE, WITH_COMMA, WITH_POINT
from pcalearn.files.numerals import MISSING, amount
from pcalearn.inputs import InputError, listing

# 2 - Disagree, 2 = Disagree, 2. Disagree or 2 (Disagree), and Disagree (2)
NUMBERED = re.compile(
    r"(?s)(-?\d\d?)(?:\s[-–—]\s|\s?=\s?|[.):]\s|\s\()([^\d\s].*?)\)?|(\D+)\s\((-?\d\d?)\)"
)
# A question, or a phrase too long to be a variable's name, before "[an item]" or "- an item"
STEM = r"(.{30,}?|.+?[?:])"
IN_A_GRID = re.compile(rf"{STEM} ?\[(.+)\]|{STEM} [-–] (.+)")
MIDDLE = re.compile(r"neither .* (nor|or) .*|undecided")  # other words for "neutral"
NO_ANSWER = re.compile(r"(?i)(i )?(don.?t know|do not know|prefer not .*)|not (applicable|sure)")
BARE_NUMBERS = [WHOLE, WITH_POINT, WITH_COMMA]
MOST_ANSWERS = 13  # a scale from 0 to 10, with two ways not to answer
OPPOSITES = {"disagree": "agree", "dissatisfied": "satisfied", "unlikely": "likely"}
OPPOSITES |= {"unimportant": "important", "inaccurate": "accurate", "difficult": "easy"}
TWO_SIDED = [
    "Strongly {0} < {0} < Neutral < {1} < Strongly {1}",
    "Very {0} < {0} < Neutral < {1} < Very {1}",
    "Strongly {0} < Somewhat {0} < Neutral < Somewhat {1} < Strongly {1}",
    "Very {0} < Somewhat {0} < Neutral < Somewhat {1} < Very {1}",
    "Extremely {0} < Somewhat {0} < Neutral < Somewhat {1} < Extremely {1}",
    "Strongly {0} < {0} < Somewhat {0} < Neutral < Somewhat {1} < {1} < Strongly {1}",
    "Strongly {0} < {0} < Slightly {0} < Neutral < Slightly {1} < {1} < Strongly {1}",
]
USUAL_SCALES = [
    scale.lower().split(BELOW)
    for scale in [
        *(form.format(*pair) for form in TWO_SIDED for pair in OPPOSITES.items()),
        "Never < Rarely < Sometimes < Often < Always",
        "Never < Rarely < Sometimes < Often < Very often",
        "Never < Sometimes < About half the time < Most of the time < Always",
        "Not at all < Slightly < Moderately < Very < Extremely",
        "Not at all < Several days < More than half the days < Nearly every day",
        "Very poor < Poor < Average < Good < Excellent",
        "Very poor < Poor < Fair < Good < Very good < Excellent",
        "Very low < Low < Medium < High < Very high",
        "None < Mild < Moderate < Severe",
        "No < Yes",
        "False < True",
    ]
]
# Qualtrics' and SurveyMonkey's own columns, as `words_of` spells their headings
RESPONSE_ID = "response id|respondent id"
RECORDED = (
    r"status|progress|duration( in seconds)?|finished|location (latitude|longitude)"
    r"|external (data )?reference|custom data \d|q recaptcha score"
)


def shorten_names(columns: list[Column]) -> list[str]:
    """Name the items of one question without the question, and return a remark for each."""
    items: dict[str, dict[Column, str]] = {}
    for column in columns:
        if found := IN_A_GRID.fullmatch(column.name):
            stem, item = filter(None, found.groups())
            items.setdefault(stem, {})[column] = item
    times = Counter([c.name for c in columns] + [x for own in items.values() for x in own.values()])
    remarks = []
    for stem, own in items.items():
        # An item such as "2019", or one that two questions share, does not say what it is.
        if len(own) > 2 and all(times[x] == 1 and not amount(x).is_number for x in own.values()):
            for column, item in own.items():
                column.name = item
            remarks.append(
                f"The names of {len(own)} columns began with {stem!r}. Each now goes by the rest "
                f"of its name, such as {next(iter(own.values()))!r}."
            )
    return remarks


def written_answers(column: Column, most: int | None = None) -> list[str]:
    """The cells of a column that are not plain numbers."""
    return column.cells.texts(column.cells.is_word | (column.cells.kinds == FORMATTED), most)


def give_scores(column: Column, scores: dict[str, int]) -> None:
    """Turn the cells with these texts into numbers."""
    values = np.array([scores.get(cell, np.nan) for cell in column.text])
    is_scored = ~np.isnan(values)
    column.cells.kinds[is_scored], column.cells.values[is_scored] = WHOLE, values[is_scored]


def score_numbered(columns: list[Column]) -> None:
    """Read "2 - Disagree" as 2, where a few answers repeat and each keeps its number."""
    scored = {}
    for column in (column for column in columns if not column.is_plain):
        if not any(map(NUMBERED.fullmatch, written_answers(column, most=MOST_ANSWERS))):
            continue
        found = [x for x in map(NUMBERED.fullmatch, column.distinct) if x]
        scores, words = {x[0]: int(x[1] or x[4]) for x in found}, {x[2] or x[3] for x in found}
        is_usual = any(word.lower() in scale for word in words for scale in USUAL_SCALES)
        are_answers = len(words) == len(scores) <= MOST_ANSWERS and not column.is_unique
        if is_usual or are_answers:
            scored[column] = is_usual or WHOLE in column.cells.kinds
            give_scores(column, scores)
    for column, is_surely_a_rating in scored.items():
        column.is_lone_code = len(scored) == 1 and not is_surely_a_rating


def score_scales(columns: list[Column], scales: Sequence[str], gaps: Sequence[str]) -> None:
    """Score each column by the scale that has the most of its words, if that is half of them."""
    ranks = {x: {w.strip().lower(): i for i, w in enumerate(x.split(BELOW), 1)} for x in scales}
    for column in columns if scales else []:
        words = [x.lower() for x in written_answers(column) if x not in gaps]
        matches = {scale: sum(word in ranks[scale] for word in words) for scale in scales}
        best = max(scales, key=matches.__getitem__)
        if matches[best] >= len(words) / 2 > 0:
            rank, column.scale = ranks[best], best
            give_scores(column, {x: rank[x.lower()] for x in column.distinct if x.lower() in rank})
    for scale in set(scales) - {column.scale for column in columns}:
        raise InputError(f"No column holds the answers {scale!r}. Check their spelling.")


def answers_in(column: Column, start: int = 0) -> dict[str, str]:
    """The different answers from some row on, keyed by their lower case. "None" is an answer."""
    no_answer = MISSING - {"none"}
    cells = zip(column.text[start:], column.cells.kinds[start:].tolist())
    kept = {x for x, kind in set(cells) if kind > GAP or x.lower() == "none"}
    return {x.lower(): x for x in sorted(kept) if x.lower() not in no_answer}


def sharing_answers(columns: list[Column]) -> Iterator[tuple[list[Column], dict[str, str]]]:
    """Each group of columns that draw on one set of answers, with those answers."""
    few = [c for c in columns if c.words and len(set(c.sample)) <= MOST_ANSWERS + 2]
    if len(few) < 2:
        return
    # The first two rows may spell out the questions, so in a longer table they have no say yet.
    own = {c: answers_in(c, start=2 if len(c.cells.rows) > 5 else 0) for c in few}
    groups: list[tuple[list[Column], dict[str, str]]] = []
    for column in sorted(few, key=lambda c: -len(own[c])):
        overlapping = (x for x in groups if len(own[column].keys() & x[1]) > len(own[column]) / 2)
        if (group := next(overlapping, None)) is None:
            groups.append(group := ([], {}))
        group[0].append(column)
        group[1].update(own[column])
    for members, answers in groups:
        for row in zip(*(column.text[:2] for column in members)):
            if any(cell.lower() in answers for cell in row):
                answers |= {x.lower(): x for x in row if x.lower() not in MISSING}
        yield [column for column in columns if column in members], answers


def usual_order(answers: dict[str, str]) -> list[str]:
    """The whole scale from its lowest answer up if it is a usual one in English, or else []."""
    written = {MIDDLE.sub("neutral", key): x for key, x in answers.items() if not key.isdecimal()}
    numbers = sorted((key for key in answers if key.isdecimal()), key=int)
    scale = next((scale for scale in USUAL_SCALES if written.keys() <= set(scale)), [])
    if numbers:  # only the two ends have words
        ends = [written[key] for key in scale if key in written]
        between = map(str, range(2, int(numbers[-1]) + 1))
        return [ends[0], *between, ends[1]] if len(ends) == 2 and int(numbers[0]) > 1 else []
    # A scale may do without its middle, but its other steps count even if nobody chose them.
    return [written.get(x, x.capitalize()) for x in scale if x in written or x != "neutral"]


def scale_doubts(columns: list[Column]) -> Iterator[tuple[list[Column], Doubt]]:
    """One question for each set of answers, with the columns that it is about."""
    for members, found in sharing_answers(columns):
        gaps = sorted(x for x in found.values() if NO_ANSWER.fullmatch(x))
        answers = {key: x for key, x in found.items() if x not in gaps}
        order = usual_order(answers) if len(answers) > 1 else []
        are_words = not any(np.isin(c.cells.kinds, BARE_NUMBERS).any() for c in members)
        # Any table may have two columns of yes and no, or of the same towns.
        is_several = len(members) > (1 if len(order) > 2 else 2)
        if not (is_several and (order or (are_words and 1 < len(answers) <= MOST_ANSWERS))):
            continue
        names = [column.name for column in members]
        question = (
            f"The columns {listing(names, 4)} share their answers, which are words. "
            "Should those be turned into scores, so that they can be analyzed?"
        )
        if not order:
            order = sorted(answers.values())
            question += "\nTheir order is not known, so first arrange them from lowest to highest."
        if gaps:
            question += f"\n{listing(gaps)} would then count as a missing value."
        scored = {"scales": [BELOW.join(order)]} | ({"gaps": gaps} if gaps else {})
        readings = {
            "Score them 1, 2, 3… in this order": scored,
            "They are labels": {"labels": names},
        }
        yield members, doubt(question, readings)


def recorded_columns(columns: list[Column]) -> list[Column]:
    """The columns that a survey tool adds to each response, such as how long it took."""
    is_export = any(column.is_called(RESPONSE_ID) for column in columns)
    return [c for c in columns if is_export and c.is_called(RECORDED) and c.numbers.size]


def remarks_on_other_columns(measured: list[Column]) -> list[str]:
    """A remark if most columns are ratings on one scale, and some others, such as age, are not."""
    ratings = [c for c in measured if c.is_short_scale and c.on_scale.all()]
    tops = Counter(c.levels[-1] for c in ratings)
    top, reach_it = max(tops.items(), key=lambda pair: pair[::-1], default=(0, 0))
    items = [c for c in ratings if c.levels[-1] <= top]
    # Counts end at all sorts of numbers, whereas most ratings reach the top of their scale.
    is_scale = top >= 4 and reach_it >= max(3, len(items) / 2) and len(items) >= len(measured) / 2
    others = [c.name for c in measured if c not in ratings and not c.role_was_given]
    if not (is_scale and others):
        return []
    bottom = min(c.levels[0] for c in items)
    return [
        f"{len(items)} columns look like the ratings of a questionnaire, from {bottom:g} to "
        f"{top:g}. The PCA also includes {listing(others)}. Leave out any column that only "
        "describes who answered, or it will shape the components too."
    ]
