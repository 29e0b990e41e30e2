"""Whether a column is a measurement, a label, or the index that names the rows."""

import re
from collections.abc import Callable, Iterator

from pcalearn.files.affixes import take_as_numbers, with_shared_unit
from pcalearn.files.columns import Column, words_of
from pcalearn.files.doubts import Doubt, Options, Settings, doubt
from pcalearn.files.numerals import TIME, UNCALCULATED
from pcalearn.files.questionnaires import recorded_columns, scale_doubts
from pcalearn.inputs import InputError, listing

# Headings, as `words_of` spells them.
THING = "sample|subject|participant|patient|student|respondent|specimen|user|customer"
IDENTIFIER = (
    rf"(.* )?(id|identifier)|id .*|#|unnamed 0.*|({THING}) ?(id|no|nr|#|num|number|code)?"
    r"|(zip|post|postal) ?code|zip"
)
NAME = "(.* )?name|country|item"
DATE = "date|datum|timestamp"
COUNTER = "index|idx|no|nr|num|number|row|case|record|obs|observation|serial"
GROUP = "class|group|species|sex|gender|label|category|cultivar|variety|cluster|digit"
MAYBE_GROUP = (
    "treatment|condition|type|site|station|region|batch|block|plot|rep|replicate|run|trial|team"
    "|cohort|club|school|target|outcome|diagnosis|month"
)
FRACTION = re.compile(r"[-−]?\d+/\d+")
NUMBER = r"[-−]?(?:\d*[.,])?\d+(?:[eE][-+]?\d+)?"
# x: 2, x=2.5 or x = [2, which start a list, and 2, or 2], which go on with one or end it
FROM_A_LIST = re.compile(rf"(\D.*([:=] +|[:=](?=-?\d+\.))|.*[\[({{] *){NUMBER}|{NUMBER}[,;\]}}]+")
AFTER_A_NAME = re.compile(rf"(\D.*)[ :=]{NUMBER}")

# The first rule that fits gives a role, or asks for one. Its reason goes into the account or,
# after the column's name, into the question.
LABEL, MEASUREMENT, ASK = "label", "measurement", "ask"
LIKE_AN_ID = "is named like an identifier"
Rules = list[tuple[Callable[[Column], object], str, str]]
WITH_WORDS: Rules = [
    (lambda c: c.is_whole and c.is_called(IDENTIFIER, NAME), LABEL, "an identifier"),
    (lambda c: c.is_whole and c.is_called(GROUP, "treatment|condition"), LABEL, "a group"),
    (lambda c: c.is_called(MAYBE_GROUP) and c.unknown_unit and c.is_whole, LABEL, "a group"),
    (lambda c: c.unknown_unit and c.unknown_unit.suffix == TIME,
        ASK, "holds times, of which 1:30 would count as 90"),
    (lambda c: c.unknown_unit, ASK, "has letters or signs beside its numbers that may be a unit"),
    (lambda c: all(map(FRACTION.fullmatch, c.words)), ASK, "may hold fractions"),
    (lambda c: c.is_mostly_words, LABEL, "text"),
]  # fmt: skip
WITH_DECIMALS: Rules = [
    (lambda c: c.is_called(DATE), LABEL, "a date"),
    (lambda c: c.is_called("(.* )?(id|code)"), ASK, LIKE_AN_ID),
    (lambda c: c.is_first and c.heading == "", ASK, "has no name"),
]
# A textbook's x often goes 1, 2, 3, 4, 5, so under such a heading it takes more rows to ask.
WITH_WHOLE_NUMBERS: Rules = [
    (lambda c: not c.numbers.size, LABEL, "every value is missing"),
    (lambda c: c.is_called(DATE) or (c.is_called("year") and c.is_years), LABEL, "a date"),
    (lambda c: c.is_called(IDENTIFIER), LABEL, "an identifier"),
    (lambda c: c.is_first and c.is_called(NAME), LABEL, "an identifier"),
    (lambda c: c.is_outer and c.heading == "", LABEL, "row numbers"),
    (lambda c: c.is_called(COUNTER) and c.counts(3), LABEL, "row numbers"),
    (lambda c: c.is_called(GROUP) and c.is_coded(1), LABEL, "a group"),
    (lambda c: c.is_called(MAYBE_GROUP) and c.counts_in_groups(6), LABEL, "a count in each group"),
    (lambda c: c.is_called(f"(.* )?({GROUP}|{MAYBE_GROUP})"), ASK, "is named like a group"),
    (lambda c: c.is_called("(?!.* to date).* date"), ASK, "is named like a date"),
    (lambda c: c.is_called(".* (no|nr|num|number|#|code)|code"), ASK, LIKE_AN_ID),
    (lambda c: c.is_called(COUNTER) and c.rises, ASK, LIKE_AN_ID),
    (lambda c: c.is_called(COUNTER) and c.is_first and c.name != "NO", ASK, LIKE_AN_ID),  # a gas
    (lambda c: c.is_lone_code, ASK, "has numbered answers, which may have no natural order"),
    (lambda c: c.counts(11 if c.is_symbol else 4 if c.is_first else 5),
        ASK, "seems to count the rows"),
    (lambda c: c.counts_in_groups(11 if c.is_symbol else 6),
        ASK, "seems to count the rows of each group"),
    (lambda c: c.is_first and c.rises and c.is_years and len(c.levels) > 2,
        ASK, "goes up as years do"),
    (lambda c: c.rises and c.is_coded(6 if c.is_among_digits else 2),
        ASK, "has only a few values, in sorted order, as the codes of groups do"),
    (lambda c: c.has_leading_zeros, ASK, "has numbers that start with 0, as codes do"),
    (lambda c: c.heading is not None or c.is_among_digits, MEASUREMENT, ""),
    # With no heading to go by, a class or an identifier shows only in its numbers.
    (lambda c: c.is_outer and c.is_coded(7), ASK, "has only a few values, as codes of groups do"),
    (lambda c: c.is_first and c.is_unique and c.levels[0] > 99999,
        ASK, "has long numbers that never repeat, as an identifier does"),
]  # fmt: skip


def likely_role(column: Column) -> tuple[str, str]:
    """The role that the rules give a column, or else ASK, and the reason."""
    if column.scale:
        return MEASUREMENT, ""
    of_numbers = WITH_WHOLE_NUMBERS if column.is_whole else WITH_DECIMALS
    rules = WITH_WORDS if column.words or column.unknown_unit else of_numbers
    return next(((role, why) for test, role, why in rules if test(column)), (MEASUREMENT, ""))


def names_rows(heading: str) -> bool:
    """Is this a usual heading for the names of the rows?"""
    return re.fullmatch(f"{IDENTIFIER}|{NAME}", words_of(heading)) is not None


def give_roles(columns: list[Column], settings: Settings) -> None:
    """Give the columns that the user has named their roles."""
    known = {c.heading: c for c in columns if c.heading and c.heading not in c.name}  # shortened
    known |= {f"column {c.cells.columns}": c for c in columns} | {c.name: c for c in columns}
    measured = [*settings.columns, *settings.measurements]
    given = {MEASUREMENT: measured, LABEL: settings.labels, "index": settings.index}
    for role, names in given.items():
        for name in names:
            if name not in known:
                there = listing([column.name for column in columns])
                raise InputError(f"There is no column {name!r}. The columns are {there}.")
            column = known[name]
            if column.role not in ("", role):
                raise InputError(
                    f"Column {name!r} was given two roles, {column.role} and {role}. Choose one."
                )
            column.role, column.reason, column.role_was_given = role, "as you asked", True
            if role == MEASUREMENT and not column.cells.is_number.any():  # as in Day 1, Day 2
                take_as_numbers(column.cells, with_shared_unit(column.sample))


def choose_roles(columns: list[Column], settings: Settings) -> list[Doubt]:
    """Give the other columns their roles, and return a question for each that is unclear."""
    doubts, unique = list[Doubt](), []
    for members, question in [] if settings.columns else doubts_about_several(columns):
        doubts.append(question)
        for column in members:
            column.role = ASK
    is_questionnaire = sum(column.is_short_scale for column in columns) > 2
    for column in (column for column in columns if not column.role):
        # The last word of "I like my school" or "I can write code" says nothing of its role.
        is_item = is_questionnaire and column.is_short_scale and column.spelled.count(" ") > 1
        column.role, column.reason = (MEASUREMENT, "") if is_item else likely_role(column)
        if column.role == LABEL and column.is_unique:
            unique.append(column)
        if settings.columns and column.role != LABEL:
            column.role, column.reason = LABEL, "not among the chosen columns"
        elif column.role == ASK:
            doubts.append(role_doubt(column))
        elif column.role == LABEL and not settings.columns:
            place, as_names = f"Column {column.name!r}", as_labels(column)[1]
            doubts += joined_number_doubts(column.sample, place, bool(column.heading), as_names)
    if unique and not settings.index:
        max(unique, key=lambda column: column.is_called(IDENTIFIER)).role = "index"
    return doubts


def doubts_about_several(columns: list[Column]) -> Iterator[tuple[list[Column], Doubt]]:
    """The questions that settle several columns at once, each after its columns."""

    def leaving_out(members: list[Column], what: str, **other: Options) -> Doubt:
        names = [column.name for column in members]
        readings = {f"Keep {'them' if names[1:] else 'it'} out of the analysis": {"labels": names}}
        subject = f"The {'columns' if names[1:] else 'column'} {listing(names)}"
        return doubt(f"{subject} {what}", readings | other)

    if members := [c for c in columns if not c.role and UNCALCULATED in c.words]:
        what = "cannot be read, because the formulas there were never calculated."
        advice = "Open the file in a spreadsheet program, and save it again."
        yield members, leaving_out(members, f"{what}\n{advice}")
    if members := [c for c in recorded_columns(columns) if not c.role]:
        what = "came from the survey tool, not from the people who answered."
        analyzed = {"Analyze them too": {"measurements": [column.name for column in members]}}
        yield members, leaving_out(members, what, **analyzed)
    yield from scale_doubts([c for c in columns if not c.role and not c.scale])


def as_labels(column: Column) -> tuple[str, Options]:
    """The label and the options of the answer that keeps a column out of the analysis."""
    label, option = ("Row names", "index") if column.is_unique else ("A label", "labels")
    return label, {option: [column.name]}


def role_doubt(column: Column) -> Doubt:
    """The question whether a column is a measurement."""
    label, options = as_labels(column)
    return doubt(
        f"Column {column.name!r} ({', '.join(column.sample[:3])}, …) {column.reason}. "
        "Is it a measurement to analyze, or does it only label the rows?",
        {"A measurement": {"measurements": [column.name]}, label: options},
    )


def joined_number_doubts(
    cells: list[str], place: str, is_named: bool, as_names: Options
) -> list[Doubt]:
    """A question, if most of these names hold a number, as "Ann: 2.5" does.

    Under a heading, it takes a colon or a bracket to raise it, since Boeing 737 is only a name.
    """
    joined = [cell for cell in cells if FROM_A_LIST.fullmatch(cell)]
    names = [found[1] for cell in cells if (found := AFTER_A_NAME.fullmatch(cell))]
    if not is_named and len(names) == len(cells) and len(set(names)) > 1:  # not Day 1, Day 2
        joined = cells
    if len(joined) <= len(cells) / 2:
        return []
    question = (
        f"{place} has cells such as {joined[0]!r}, whose numbers would not be analyzed.\n"
        "If they are measurements, give each number a cell of its own, with no name or bracket."
    )
    return [doubt(question, {"They are names": as_names})]
