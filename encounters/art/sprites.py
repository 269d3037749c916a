"""The drawings in static/art, as symbols that a page carries with it.

A browser builds a whole document for each sprite file that it is pointed at, which took a quarter
of a slow tablet's first load. So a page holds just the drawings that it shows, and a live screen
fetches the rest once it is up.
"""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple
from xml.etree import ElementTree

from django.conf import settings

# Each file, and what its ids start with on a page.
SPRITES = {
    "heroes": "heroes",
    "creatures": "creatures",
    "icons": "icons",
    "things": "icons",
    "scenes": "scenes",
}
USED = re.compile(rf'<use [^>]*?href="#((?:{"|".join(SPRITES.values())})-[\w-]+)"')


class Drawing(NamedTuple):
    markup: str
    needs: tuple[str, ...]


@cache
def _drawings() -> dict[str, Drawing]:
    """By id, with its prefix. An id inside a drawing stands for all of it."""
    found = {}
    for sprite, prefix in SPRITES.items():
        source = (settings.ASSETS / f"static/art/{sprite}.svg").read_text("utf-8")
        source = re.sub(
            r'( id="| href="#)', rf"\1{prefix}-", re.sub(r' xmlns="[^"]*"|\n', "", source)
        )
        root = ElementTree.fromstring(source)
        for element in (*root.findall("*[@id]"), *root.findall("defs/*[@id]")):
            markup = ElementTree.tostring(element, "unicode")
            for name in re.findall(r' id="([\w-]+)"', markup):
                found[name] = Drawing(markup, tuple(USED.findall(markup)))
    return found


def symbols(names: Iterable[str]) -> str:
    """The named drawings, and those that they are made from."""
    drawings, wanted, chosen = _drawings(), list(names), {}
    while wanted:
        drawing = drawings.get(wanted.pop())
        if drawing and drawing.markup not in chosen:
            chosen[drawing.markup] = drawing
            wanted += drawing.needs
    return "".join(chosen)


@cache
def everything() -> str:
    return symbols(_drawings())


def is_drawn(name: str) -> bool:
    return name in _drawings()
