"""The names of components and of columns: make them, and look them up."""

from collections.abc import Hashable, Iterable, Sequence

from pcalearn.inputs import InputError, listing


def component_names(k: int) -> list[str]:
    """The names of the first k components: PC1, PC2, and so on."""
    return [f"PC{number}" for number in range(1, k + 1)]


def as_names(columns: Hashable | Iterable[Hashable]) -> list[Hashable]:
    """One column or several, as a list."""
    if isinstance(columns, Iterable) and not isinstance(columns, str):
        return list(columns)
    return [columns]


def positions(wanted: Sequence[Hashable], available: Sequence[Hashable]) -> list[int]:
    """Where each wanted column stands among the available ones."""
    place = {name: j for j, name in enumerate(available)}
    if not wanted:
        raise InputError("columns is empty. Name at least one column.")
    if absent := [name for name in wanted if name not in place]:
        there = listing(available)
        raise InputError(f"There is no column {listing(absent)}. The columns are {there}.")
    if len(set(wanted)) < len(wanted):
        twice = next(name for name in wanted if wanted.count(name) > 1)
        raise InputError(f"The column {twice!r} appears twice. Rename or remove one of them.")
    return [place[name] for name in wanted]
