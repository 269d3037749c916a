"""The drawings in static/art, as symbols that a page carries with it.

A browser builds a whole document for each sprite file that it is pointed at, which took a quarter
of a slow tablet's first load. So a page holds just the drawings that it shows. A live screen
fetches the rest of the everyday ones once it is up, and a creature, a thing or a garment comes
with the frame that first names it.
"""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple
from xml.etree import ElementTree

from django.conf import settings
from django.utils.html import format_html
from django.utils.safestring import SafeString

# Each file, and what its ids start with on a page.
SPRITES = {
    "heroes": "heroes",
    "creatures": "creatures",
    "icons": "icons",
    "things": "icons",
    "wardrobe": "icons",
    "scenes": "scenes",
}
OCCASIONAL = ("creatures", "things", "wardrobe")
USED = re.compile(rf'<use [^>]*?href="#((?:{"|".join(SPRITES.values())})-[\w-]+)"')


class Drawing(NamedTuple):
    place: int
    markup: str
    needs: tuple[str, ...]
    id: str
    is_occasional: bool


@cache
def _drawings() -> dict[str, Drawing]:
    """By id, with its prefix. An id inside a drawing stands for all of it."""
    found: dict[str, Drawing] = {}
    for sprite, prefix in SPRITES.items():
        source = (settings.ASSETS / f"static/art/{sprite}.svg").read_text("utf-8")
        source = re.sub(
            r'( id="| href="#)', rf"\1{prefix}-", re.sub(r' xmlns="[^"]*"|\n', "", source)
        )
        root = ElementTree.fromstring(source)
        for element in (*root.findall("*[@id]"), *root.findall("defs/*[@id]")):
            markup = ElementTree.tostring(element, "unicode")
            needs, id = tuple(USED.findall(markup)), element.attrib["id"]
            drawing = Drawing(len(found), markup, needs, id, sprite in OCCASIONAL)
            for name in re.findall(r' id="([\w-]+)"', markup):
                found[name] = drawing
    return found


def needed_for(names: Iterable[str]) -> list[Drawing]:
    """The named drawings, and those that they are made from."""
    drawings, wanted, chosen = _drawings(), list(names), {}
    while wanted:
        drawing = drawings.get(wanted.pop())
        if drawing and drawing.id not in chosen:
            chosen[drawing.id] = drawing
            wanted += drawing.needs
    return list(chosen.values())


def occasional_in(html: str) -> frozenset[str]:
    return frozenset([one.id for one in needed_for(set(USED.findall(html))) if one.is_occasional])


def together(drawings: Iterable[Drawing]) -> SafeString:
    """In their files' order, so that the rest can be morphed in around a page's first few."""
    return SafeString("".join([one.markup for one in sorted(drawings)]))


@cache
def by_itself(name: str) -> SafeString:
    return format_html('<svg id="with-{}">{}</svg>', name, together([_drawings()[name]]))


@cache
def everyday() -> SafeString:
    return together({one for one in _drawings().values() if not one.is_occasional})


def is_drawn(name: str) -> bool:
    return name in _drawings()
