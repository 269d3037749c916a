"""Our SVG art. Each drawing is made once, since the same few are on every screen."""

import re
from functools import lru_cache

import segno
from django import template
from django.template.loader import render_to_string
from django.utils.html import format_html, strip_spaces_between_tags
from django.utils.safestring import SafeString

from encounters.screens import art
from encounters.screens.cards import Portrait, example

register = template.Library()
EMPTY_LAYER = re.compile(r'<use class="[^"]*"/>')
SPECK_LAYER = re.compile(r'<use class="art-(speck|hover) [^>]*>')
PANEL = re.compile(r"<template\b.*?</template>", re.DOTALL)


@register.filter
def with_drawings(page: SafeString) -> SafeString:
    """Put in front of a page's body the drawings that it shows from the start."""
    drawings = art.symbols(art.USED.findall(PANEL.sub("", page)))
    return SafeString(f'<svg id="drawings" hidden>{drawings}</svg>{page}')


@register.filter
@lru_cache(maxsize=256)
def icon(name: str) -> SafeString:
    return format_html('<svg class="icon" aria-hidden="true"><use href="#icons-{}"/></svg>', name)


@register.filter
def vignette(name: str) -> SafeString:
    markup = (
        '<svg class="vignette" viewBox="0 0 400 240" aria-hidden="true">'
        '<use href="#scenes-{}"/></svg>'
    )
    return format_html(markup, name)


@register.filter
@lru_cache(maxsize=512)
def portrait(subject: Portrait) -> SafeString:
    drawing = render_to_string(
        f"art/{'hero' if subject.colour else 'creature'}.html", {"p": subject}
    )
    return SafeString(strip_spaces_between_tags(drawing.strip()))


@register.filter
@lru_cache(maxsize=256)
def still(subject: Portrait) -> SafeString:
    """A portrait that will not change, and so needs none of the layers that wait their turn."""
    drawing = EMPTY_LAYER.sub("", portrait(subject))
    return SafeString(drawing if subject.specks else SPECK_LAYER.sub("", drawing))


@register.filter
def drawn(picture: str, colour: str = "") -> SafeString:
    """A plain portrait: a hero's with a colour, a creature's without."""
    return still(Portrait(picture, colour))


@register.filter
def showing(kind: str) -> SafeString:
    return still(example(kind))


@register.filter
@lru_cache(maxsize=32)
def qr(link: str) -> SafeString:
    code = segno.make(link, micro=False)
    svg = code.svg_inline(border=3, light="#fff", omitsize=True, svgclass="qr", title="QR code")
    return SafeString(svg.replace("<svg ", '<svg role="img" ', 1))
