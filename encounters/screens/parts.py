"""What every screen is made of."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from encounters.rules.table import Character


class Part(NamedTuple):
    id: str
    template: str  # under templates/screens/
    facts: tuple[tuple[str, Hashable], ...]  # the template's context, with `id`

    def with_facts(self, **more: Hashable) -> "Part":
        return Part(self.id, self.template, (*self.facts, *more.items()))


Screen = dict[str, list[Part]]


def part(id: str, template: str, /, **facts: Hashable) -> Part:
    return Part(id, template, tuple(facts.items()))


def panel(name: str, template: str, /, **facts: Hashable) -> Part:
    """A part that `hx-get="panel/name/"` opens."""
    return part(f"panel-{name}", template, **facts)


class Named(NamedTuple):
    key: str
    name: str


def names(characters: Iterable[Character]) -> tuple[Named, ...]:
    return tuple([Named(one.key, one.name) for one in characters])


def query(**values: str | int | list[str]) -> str:
    """A list repeats its name. Only keys and words of ours go in, so nothing needs quoting."""
    pairs = [
        f"{name}={one}"
        for name, value in values.items()
        for one in (value if isinstance(value, list) else [value])
        if one != ""
    ]
    return "&".join(pairs)
