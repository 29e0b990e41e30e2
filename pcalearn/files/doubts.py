"""The questions that a file leaves open, and the options that answer them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

import numpy as np

from pcalearn.inputs import Advice, InputError, Spelling, as_argument

Options = dict[str, Any]
Doubt = dict[str, Any]  # as `UnclearTable` describes it
ROLE_OPTIONS = ("measurements", "labels", "index")
SEPARATORS = ("\t", ";", ",", "|", " ", "  ")  # the last is two spaces or more
BELOW = " < "  # what stands between the answers of a scale


@dataclass
class Settings:
    """The options of `read_table`, checked, and with a list for each that takes one."""

    encoding: str | None = None
    separator: str | None = None
    decimal: str | None = None
    sheet: str | None = None
    bullets: bool | None = None
    quotes: bool | None = None
    header: bool | None = None
    transpose: bool = False
    half_limits: bool = False
    columns: Sequence[str] = ()
    measurements: Sequence[str] = ()
    labels: Sequence[str] = ()
    index: Sequence[str] = ()
    skip_rows: Sequence[int] = ()
    keep_rows: Sequence[int] = ()
    gaps: Sequence[str] = ()
    not_gaps: Sequence[str] = ()
    scales: Sequence[Any] = ()

    def __post_init__(self) -> None:
        choices = {"decimal": (".", ","), "separator": SEPARATORS, "header": (True, False)}
        for name, allowed in choices.items():
            if vars(self)[name] not in (None, *allowed):
                raise InputError(f"{name} must be one of {allowed}, not {vars(self)[name]!r}.")
        for name in (field.name for field in fields(self) if field.default == ()):
            given = vars(self)[name]
            items = [] if given is None else [given] if np.isscalar(given) else list(given)
            setattr(self, name, [self.checked(name, item) for item in items])

    def given(self) -> Options:
        """The options that differ from their defaults."""
        defaults = vars(Settings())
        return {name: value for name, value in vars(self).items() if value != defaults[name]}

    @staticmethod
    def checked(name: str, item: Any) -> int | str:
        """One item of the option with this name, as a row's number or else as text."""
        if name.endswith("rows"):
            if not re.fullmatch(r"\d+(\.0)?", str(item)):
                raise InputError(f"{name} takes row numbers, such as 7, but has {item!r}.")
            return int(float(item))
        if name != "scales":
            return str(item)
        steps = item.split(BELOW) if isinstance(item, str) else list(map(str, item))
        if not len({step.strip().lower() for step in steps}) == len(steps) > 1:
            raise InputError(
                "A scale lists two or more different answers, from the lowest to the highest, "
                f"but this one is {item!r}.",
                Advice(" Write it as in {}.", "scales", ["Low < Medium < High"]),
            )
        return BELOW.join(steps)


def doubt(question: str, readings: dict[str, Options]) -> Doubt:
    """A question, with the label and the options of each answer to it."""
    choices = [{"label": label, "options": options} for label, options in readings.items()]
    return {"question": question, "readings": choices}


def joined_options(answers: Sequence[Options]) -> Options:
    """The options of several answers as one. A column has the last role that it was given.

    >>> joined_options([{"labels": ["a", "b"]}, {"header": True}, {"measurements": ["a"]}])
    {'labels': ['b'], 'header': True, 'measurements': ['a']}
    """
    options: Options = {}
    for answer in answers:
        for key, value in answer.items():
            if key in ROLE_OPTIONS:
                for role in options.keys() & ROLE_OPTIONS:
                    options[role] = [name for name in options[role] if name not in value]
            options[key] = options.get(key, []) + value if isinstance(value, list) else value
    return options


@dataclass(eq=False)
class UnclearTable(InputError):
    """The file can be read in more than one way.

    `doubts` is a list of `{"question": …, "readings": [{"label": …, "options": {…}}, …]}`.
    Choose a reading for each, and read the file again with their options. Where two give the
    same option a list, join the lists.
    """

    doubts: list[Doubt]
    name: str = "The table"

    def describe(self, spell: Spelling, between: str) -> str:
        """The questions and their answers as text, with each option as `spell` writes it."""
        lines = []
        for each in self.doubts:
            lines.append(each["question"])
            for reading in each["readings"]:
                options = (Advice("{}", *option) for option in reading["options"].items())
                lines.append(f"  {reading['label']}: {between.join(map(spell, options))}")
        return f"{self.name}: " + "\n".join(lines)

    def __str__(self) -> str:
        return self.describe(as_argument, ", ")
