"""What the choosers of a family's drawings need."""

from typing import Any

from django import template

from encounters import limits
from encounters.art import gallery
from encounters.drawings.forms import TOO_BIG

register = template.Library()
register.simple_tag(gallery.active, name="our_gallery")
register.filter("of_kind", gallery.Gallery.of_kind)


@register.simple_tag
def drawings_to_choose(kind: str, chosen: str | None) -> list[gallery.Hung]:
    return gallery.active().to_choose_from(kind, chosen or "")


@register.simple_tag
def photo_limit() -> dict[str, Any]:
    return {"bytes": limits.PHOTO_BYTES, "words": TOO_BIG}
