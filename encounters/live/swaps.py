"""The out-of-band swaps that turn one frame's regions into another's."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from django.utils.safestring import SafeString

Parts = dict[str, SafeString]  # by id, in order


class Swap(NamedTuple):
    style: Literal["innerMorph", "outerMorph", "afterbegin", "afterend", "delete"]
    region: str
    part: str = ""  # the target, if it is not the region itself
    content: tuple[SafeString, ...] = ()


def _in_region(region: str, new: Parts, old: Parts | None) -> Iterator[Swap]:
    # No swap moves a part, so a new order takes the whole region.
    if old is None or [id for id in new if id in old] != [id for id in old if id in new]:
        yield Swap("innerMorph", region, content=tuple(new.values()))
        return
    yield from (Swap("delete", region, id) for id in old if id not in new)
    previous = ""
    for id, html in new.items():
        if id not in old:
            yield Swap("afterend" if previous else "afterbegin", region, previous, (html,))
        elif html != old[id]:
            yield Swap("outerMorph", region, id, (html,))
        previous = id


def between(old: dict[str, Parts], new: dict[str, Parts]) -> list[Swap]:
    return [swap for name, parts in new.items() for swap in _in_region(name, parts, old.get(name))]
