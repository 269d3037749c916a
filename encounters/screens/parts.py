from collections.abc import Hashable
from typing import NamedTuple


class Part(NamedTuple):
    id: str
    template: str
    it: Hashable = None


Screen = dict[str, list[Part]]


class Offer(NamedTuple):
    """A button. It posts `tap`, or opens `panel` with `fill` put in; both are query strings."""

    label: str
    icon: str
    tap: str = ""
    panel: str = ""
    fill: str = ""
    note: str = ""


class Named(NamedTuple):
    key: str
    name: str
    marked: bool = False
    note: str = ""


def query(**values: str | int) -> str:
    """Only keys and words of ours go in, so nothing needs quoting."""
    return "&".join([f"{name}={value}" for name, value in values.items() if value != ""])
