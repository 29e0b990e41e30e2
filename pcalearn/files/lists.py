"""Numbers typed as lists, in brackets or after a name, rewritten as the lines of a table."""

import re

# x: 2, 5 or x = [2, 5] or x <- c(2, 5). In chr1:123 or Mon 12:30, the colon starts no list.
NAMED_LIST = re.compile(
    r"\s*([^\W\d][^:=,;\t]*?) ?(?:(?<!\d):|: |=|<- ?c)\s*[\[({]?([-−\d.][-−\d.,;\s]*)[\])}]?\s*"
)
IN_BRACKETS = re.compile(r"(?:([^\W\d]\w*) ?[=:]? ?)?[\[(]([^\[\]()]*)[\])]")
OPENING = re.compile(r"\s*(\w+ ?= ?(?=[\[({]\s*[\[(]|np|array))?((np\.)?array)?")
BETWEEN_ROWS = re.compile(r"[\s\[\](){},;.]*")
UNIT_IN_NAME = re.compile(r".+\(\D+\)")


def separator_in(numbers: str) -> str:
    """What stands between the numbers of one list."""
    return next((x for x in ("\t", ";", ", ", " ") if x in numbers.strip()), ",")


def from_named_lists(text: str) -> str | None:
    r"""A line for each list, or None. Lists with units in their names become columns instead.

    >>> from_named_lists("x: 2, 5\ny = [7, 1]"), from_named_lists("x (m): 2, 5\ny (g): 7, 1")
    ('"x", 2, 5\n"y", 7, 1', '"x (m)", "y (g)"\n2, 7\n5, 1')
    """
    if not NAMED_LIST.match(text):
        return None
    found = [NAMED_LIST.fullmatch(line) for line in text.splitlines() if line.strip()]
    lists = [(each[1], each[2].strip()) for each in found if each]
    if len(lists) < max(len(found), 2):  # a lone X = [1 2; 3 4] holds all the rows
        return None
    between = separator_in(lists[0][1])
    rows = [[f'"{name}"', *filter(None, numbers.split(between))] for name, numbers in lists]
    if all(UNIT_IN_NAME.fullmatch(name) for name, _ in lists) and len(set(map(len, rows))) == 1:
        rows = [list(column) for column in zip(*rows)]
    return "\n".join(between.join(row) for row in rows)


def from_brackets(text: str) -> str | None:
    r"""A line for each row in brackets, as in Python, MATLAB or a list of points. Or else None.

    >>> from_brackets("[[1, 2], [3, 4]]"), from_brackets("A(1, 2) and B(3, 4).")
    ('1, 2\n3, 4', 'A, 1, 2\nB, 3, 4')
    """
    if not re.match(r"[\w =:.\s]*[\[({]", text[:100]):
        return None
    text = re.sub(r"(?<=[\s,])and\b", "", OPENING.sub("", text, count=1))
    rows = IN_BRACKETS.findall(text)
    if not rows or not BETWEEN_ROWS.fullmatch(IN_BRACKETS.sub("", text)):
        return None
    if len(rows) == 1:
        return "\n".join(row.strip() for row in rows[0][1].split(";"))
    are_named, between = all(name for name, _ in rows), separator_in(rows[0][1])
    return "\n".join((name + between) * are_named + cells.strip() for name, cells in rows)


def lists_as_lines(text: str) -> str:
    r"""The text with its lists rewritten, if it has any. They may stand under a line of names.

    >>> lists_as_lines("x y\n(2,1)\n(3,5)")
    'x,y\n2,1\n3,5'
    """
    if lines := from_named_lists(text) or from_brackets(text):
        return lines
    heading, _, rest = text.lstrip().partition("\n")
    if lines := from_brackets(rest):
        if re.fullmatch(r"\D*:\s*", heading):  # "Points:" names no column
            return "\n" + lines
        names = re.split(r" *[,;\t] *" if re.search(r"[,;\t]", heading) else " +", heading.strip())
        return separator_in(lines.partition("\n")[0]).join(names) + "\n" + lines
    return text
