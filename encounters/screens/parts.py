"""What every screen is made of."""

from collections.abc import Hashable
from typing import NamedTuple


class Part(NamedTuple):
    id: str
    template: str  # under templates/screens/
    facts: tuple[tuple[str, Hashable], ...]  # the template's context, with `id`


Screen = dict[str, list[Part]]


def part(id: str, template: str, /, **facts: Hashable) -> Part:
    return Part(id, template, tuple(facts.items()))


def panel(name: str, template: str, /, **facts: Hashable) -> Part:
    """A part that `data-open="name"` opens."""
    return part(f"panel-{name}", template, **facts)


class Named(NamedTuple):
    key: str
    name: str


def query(**values: str | int) -> str:
    """Only keys and words of ours go in, so nothing needs quoting."""
    return "&".join([f"{name}={value}" for name, value in values.items() if value != ""])
