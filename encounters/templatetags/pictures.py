"""Our SVG art, or a family's drawing. Each is made once, since the same few are on every screen."""

from collections import Counter
from functools import lru_cache

import segno
from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from encounters.art import gallery, sprites
from encounters.art.portraits import Portrait, example
from encounters.rules.pictures import ours
from encounters.rules.rulebook import ConditionRule
from talesandtails.web import markup
from talesandtails.web.languages import cached_by_language

register = template.Library()
register.filter(ours)


@register.simple_block_tag(takes_context=True)
def drawn_page(context: template.Context, content: SafeString) -> SafeString:
    """Put in front of a page's body the drawings that it shows from the start."""
    used = Counter(sprites.USED.findall(content))
    for html in context.get("drawn_later") or ():
        used.subtract(sprites.USED.findall(html))
    needed = sprites.needed_for(+used)
    if "frame" in context:  # it brings its own creatures and things
        needed = [one for one in needed if not one.is_occasional]
    return format_html('<svg id="drawings" hidden>{}</svg>{}', sprites.together(needed), content)


@register.simple_tag
def loading() -> str:
    return gallery.active().loading


@lru_cache(maxsize=256)
def _our_icon(name: str) -> SafeString:
    return format_html('<svg class="icon" aria-hidden="true"><use href="#icons-{}"/></svg>', name)


@register.filter
def icon(picture: str) -> SafeString:
    if hung := gallery.find(picture):
        return markup.render("art/drawn_thing.html", {"hung": hung})
    return _our_icon(ours(picture))


@register.filter
def vignette(name: str) -> SafeString:
    svg = (
        '<svg class="vignette" viewBox="0 0 400 240" aria-hidden="true">'
        '<use href="#scenes-{}"/></svg>'
    )
    return format_html(svg, name)


@register.filter
def backdrop(place: str) -> SafeString:
    """A file of its own, fetched only when it is shown."""
    if hung := gallery.find(place):
        return markup.render("art/drawn_place.html", {"hung": hung})
    image = '<img class="backdrop" src="{}" alt="" loading="{}">'
    return format_html(image, gallery.active().address(ours(place)), loading())


@lru_cache(maxsize=768)
def _our_portrait(subject: Portrait, is_still: bool) -> SafeString:
    kind = "hero" if subject.colour else "creature"
    context = {"subject": subject._replace(picture=ours(subject.picture)), "is_still": is_still}
    return markup.render(f"art/{kind}.html", context)


@gallery.cached(256)
def _drawn_portrait(subject: Portrait, is_still: bool, hung: gallery.Hung) -> SafeString:
    context = {"subject": subject, "is_still": is_still, "hung": hung}
    return markup.render("art/drawing.html", context)


@register.filter
def portrait(subject: Portrait, *, is_still: bool = False) -> SafeString:
    if hung := gallery.find(subject.picture):
        return _drawn_portrait(subject, is_still, hung)
    return _our_portrait(subject, is_still)


@register.filter
def still(subject: Portrait) -> SafeString:
    """A portrait that will not change, and so needs none of the layers that wait their turn."""
    return portrait(subject, is_still=True)


@register.filter
def drawn(picture: str, colour: str = "") -> SafeString:
    """A plain portrait: a hero's with a colour, a creature's without."""
    return still(Portrait(picture, colour))


@register.filter
def showing(rule: ConditionRule) -> SafeString:
    return still(example(rule))


@register.filter
@cached_by_language(32)
def qr(link: str) -> SafeString:
    code = segno.make(link, micro=False)
    svg = code.svg_inline(border=3, light="#fff", omitsize=True, svgclass="qr", title=_("QR code"))
    return SafeString(svg.replace("<svg ", '<svg role="img" ', 1))


@register.filter
def die(sides: int) -> str:
    """The name of its picture."""
    return f"d{sides}"
