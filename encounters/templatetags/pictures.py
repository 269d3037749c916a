"""Our SVG art. Each drawing is made once, since the same few are on every screen."""

from functools import lru_cache

import segno
from django import template
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.html import format_html, strip_spaces_between_tags
from django.utils.safestring import SafeString

from ..screens.cards import Portrait, example

register = template.Library()


@register.filter
@lru_cache(maxsize=256)
def icon(name: str) -> SafeString:
    markup = '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>'
    return format_html(markup, static("art/icons.svg"), name)


@register.filter
def vignette(name: str) -> SafeString:
    markup = (
        '<svg class="vignette" viewBox="0 0 400 240" aria-hidden="true"><use href="{}#{}"/></svg>'
    )
    return format_html(markup, static("art/scenes.svg"), name)


@register.filter
@lru_cache(maxsize=512)
def portrait(subject: Portrait) -> SafeString:
    drawing = render_to_string(
        f"art/{'hero' if subject.colour else 'creature'}.html", {"p": subject}
    )
    return SafeString(strip_spaces_between_tags(drawing.strip()))


@register.filter
def drawn(picture: str, colour: str = "") -> SafeString:
    """A plain portrait: a hero's with a colour, a creature's without."""
    return portrait(Portrait(picture, colour))


@register.filter
def showing(kind: str) -> SafeString:
    return portrait(example(kind))


@register.filter
@lru_cache(maxsize=32)
def qr(link: str) -> SafeString:
    code = segno.make(link, micro=False)
    svg = code.svg_inline(border=3, light="#fff", omitsize=True, svgclass="qr", title="QR code")
    return SafeString(svg.replace("<svg ", '<svg role="img" ', 1))
