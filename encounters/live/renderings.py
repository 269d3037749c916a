"""The HTML of the parts that a party's screens have shown lately."""

from typing import NamedTuple

from django.conf import settings
from django.utils.safestring import SafeString

from encounters.art import sprites
from encounters.art.gallery import Gallery
from encounters.recent import Recent
from encounters.screens.parts import Part
from talesandtails.web import markup

KEPT_FOR_VERSIONS = 20  # about a round, after which the same turns come up again


class Rendering(NamedTuple):
    html: SafeString
    drawings: frozenset[str]


def _render(part: Part) -> Rendering:
    html = markup.render(f"screens/{part.template}.html", {"id": part.id, **dict(part.facts)})
    return Rendering(html, sprites.occasional_in(html))


class Renderings:
    """Kept by age and not by count, so that a table of any size has room for its own."""

    def __init__(self, stamp: str) -> None:
        self.stamp = stamp  # its gallery's
        self.newer: dict[Part, Rendering] = {}
        self.older: dict[Part, Rendering] = {}
        self.since = 0

    def move_on(self, version: int) -> None:
        if abs(version - self.since) >= KEPT_FOR_VERSIONS:
            self.older, self.newer, self.since = self.newer, {}, version

    def __getitem__(self, part: Part) -> Rendering:
        if known := self.newer.get(part):
            return known
        earlier = self.older.pop(part, None)
        return self.newer.setdefault(part, earlier or _render(part))


_recent: Recent[Renderings] = Recent(settings.PARTIES_IN_MEMORY)


def of(gallery: Gallery, language: str) -> Renderings:
    """A party's. They begin afresh when its drawings change, since any part may show one."""
    key = gallery.party_id, language
    known = _recent.get(key)
    if not (known and known.stamp == gallery.stamp):
        known = Renderings(gallery.stamp)
    return _recent.put(key, known)
