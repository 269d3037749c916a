"""Controls and facts that many templates share."""

import secrets
from datetime import datetime, timedelta
from functools import cache, lru_cache
from types import ModuleType
from typing import Any

from django import template
from django.conf import settings
from django.forms import BoundField
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.timesince import timesince
from django.utils.translation import gettext as _

from encounters.rules import book, conditions
from encounters.screens.cards import LOOKS
from encounters.screens.parts import Offer
from heroes import looks
from heroes.models import Party

from .pictures import icon

register = template.Library()
register.filter("turns", conditions.turns_phrase)


@register.filter
@lru_cache(maxsize=1024)
def button(offer: Offer) -> SafeString:
    if offer.tap:
        does = format_html('data-tap="{}"', offer.tap)
    else:
        does = format_html('data-open="{}" data-fill="{}"', offer.panel, offer.fill)
    note = format_html(" <small>{}</small>", offer.note) if offer.note else ""
    markup = '<button type="button" class="offer" {}>{}<span>{}{}</span></button>'
    return format_html(markup, does, icon(offer.icon), offer.label, note)


@register.simple_tag
@lru_cache(maxsize=256)
def pad(name: str, faces: int, needs: int = 0) -> SafeString:
    """A button for each number. Those from `needs` up are marked as good."""
    buttons = format_html_join(
        "",
        '<button name="{}" value="{}"{}>{}</button>',
        (
            (name, face, SafeString(' class="good"' if needs and face >= needs else ""), face)
            for face in range(1, faces + 1)
        ),
    )
    return format_html('<div class="pad pad-{}">{}</div>', faces, buttons)


@register.simple_tag
@cache
def constant(name: str) -> SafeString:
    """Include a template that has no variables, rendering it only once."""
    return render_to_string(name)


@register.simple_tag
def game() -> dict[str, Any]:
    """The rules' tables and numbers, so that no template has its own copy."""
    return {
        "book": book,
        "conditions": book.CONDITIONS.values(),
        "applicable": [book.CONDITIONS[kind] for kind in book.APPLICABLE],
        "looks": LOOKS,
        "animals": looks.ANIMALS,
        "colours": looks.COLOURS,
        "hosted": settings.HOSTED,
    }


@register.filter
def times(count: int, most: int) -> range:
    return range(min(count, most))


@register.filter
def as_shown(field: BoundField) -> SafeString:
    """The value that a field had when its page was drawn, for `OnlyChanges`."""
    return field.as_hidden(only_initial=True)


@register.simple_tag(takes_context=True)
def once(context: template.Context) -> SafeString:
    """The hidden fields of a page's form: the CSRF token, and a key so that it counts once."""
    return format_html(
        '<input type="hidden" name="csrfmiddlewaretoken" value="{}">'
        '<input type="hidden" name="once" value="{}">',
        context["csrf_token"],
        secrets.token_hex(16),
    )


@register.filter
def way_back(party: Party | None) -> str:
    """The query that lets a page such as the library lead back to this party."""
    return f"?party={party.pk}" if party else ""


@register.simple_tag
def is_hosted() -> bool:
    return bool(settings.HOSTED)


@register.simple_tag
def book_numbers() -> ModuleType:
    """The rules' numbers, so that no template has its own copy."""
    return book


@register.filter
def last_played(moment: datetime) -> str:
    if timezone.now() - moment < timedelta(minutes=1):
        return _("Last played just now")
    return _("Last played {time} ago").format(time=timesince(moment))
