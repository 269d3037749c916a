"""Controls and facts that many templates share."""

from functools import lru_cache
from types import ModuleType
from typing import Any

from django import template
from django.conf import settings
from django.forms import BoundField
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from encounters.art import gallery
from encounters.models import library
from encounters.models.inventions import PICTURES, TREASURES
from encounters.rules import book
from encounters.rules.rolling import rolls
from encounters.rules.troubles.book_conditions import BOOK
from encounters.rules.who.styles import STYLES
from encounters.screens import kit, prompts
from encounters.screens.narrator import notes
from encounters.screens.offers import Offer
from encounters.wording import terms
from heroes import looks
from heroes.models import Party
from talesandtails.web import markup
from talesandtails.web.languages import cached_by_language, own_names

register = template.Library()
register.filter("stats", prompts.stat_choices)
register.filter("things", kit.things)
register.filter("tags", notes.tags)
register.filter("small_print", notes.small_print)
register.simple_tag(own_names, name="languages")


@register.filter
@gallery.cached(1024)
def button(offer: Offer) -> SafeString:
    return markup.render("screens/shared/offer.html", {"offer": offer})


@register.filter
@gallery.cached(512)
def hand_card(offer: Offer) -> SafeString:
    return markup.render("screens/hero/hand_card.html", {"offer": offer})


@register.filter
@gallery.cached(256)
def tray_button(offer: Offer) -> SafeString:
    return markup.render("screens/narrator/controls/tray_button.html", {"offer": offer})


@register.simple_tag
@lru_cache(maxsize=256)
def pad(name: str, faces: int, needs: int | None = None) -> SafeString:
    """A button for each number. Those from `needs` up are marked as good."""
    good = SafeString(' class="good"')
    buttons = format_html_join(
        "",
        '<button name="{}" value="{}"{}>{}</button>',
        (
            (name, face, good if needs is not None and face >= needs else "", face)
            for face in range(1, faces + 1)
        ),
    )
    return format_html('<div class="pad pad-{}">{}</div>', faces, buttons)


@register.simple_tag
@cached_by_language(64)
def constant(name: str) -> SafeString:
    """Include a template that has no variables, rendering it only once."""
    return markup.render(name, {})


@register.simple_tag
def book_numbers() -> ModuleType:
    """The rules' numbers and vocabularies, so that no template has its own copy."""
    return book


@register.simple_tag
def choices() -> dict[str, Any]:
    """What there is to pick from, for the panels that list it."""
    return {
        "animals": looks.ANIMALS,
        "colours": looks.COLOURS,
        "looks": terms.LOOKS,
        "places": terms.PLACES,
        "creatures": library.PICTURES,
        "treasures": {name: PICTURES[name] for name in TREASURES},
        "styles": STYLES.values(),
        "fooled_skills": rolls.FOOLED_BY_CHARM,
        "overwhelmed": BOOK.conditions[book.OVERWHELMED],
    }


@register.simple_tag
def is_hosted() -> bool:
    return bool(settings.HOSTED)


@register.simple_tag
def needs_the_same_wifi() -> bool:
    return not (settings.HOSTED or settings.PUBLIC_URL)


@register.filter
def times(count: int) -> range:
    return range(count)


@register.filter
def faces(sides: int) -> range:
    return range(1, sides + 1)


@register.filter
def way_back(party: Party | None) -> str:
    """The query that lets a page such as the library lead back to this party."""
    return f"?party={party.pk}" if party else ""


@register.filter
def as_shown(field: BoundField) -> SafeString:
    """The value that a field had when its page was drawn, for `OnlyChanges`."""
    return field.as_hidden(only_initial=True)
