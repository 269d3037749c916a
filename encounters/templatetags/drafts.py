"""What a page needs so that its forms lose nothing and double nothing."""

import json
import secrets
from typing import Any

from django import template
from django.contrib.auth.models import User
from django.utils.crypto import salted_hmac
from django.utils.html import format_html
from django.utils.safestring import SafeString

from encounters.access import receipts

register = template.Library()


@register.simple_tag(takes_context=True)
def once(context: template.Context) -> SafeString:
    """The hidden fields of a page's form: the CSRF token, and a key so that it counts once."""
    return format_html(
        '<input type="hidden" name="csrfmiddlewaretoken" value="{}">'
        '<input type="hidden" name="once" value="{}">',
        context["csrf_token"],
        secrets.token_hex(16),
    )


@register.inclusion_tag("web/drafts.html", takes_context=True)
def drafts(context: template.Context) -> dict[str, Any]:
    """A page that keeps no receipts, as a child's doesn't, names its `saved_forms` itself."""
    narrator, owner = getattr(context.get("request"), "user", None), ""
    saved: dict[str, str] = context.get("saved_forms") or {}
    if isinstance(narrator, User):
        mark = salted_hmac("talesandtails.drafts", str(narrator.pk), algorithm="sha256")
        owner, saved = mark.hexdigest()[:16], receipts.latest(narrator) | saved
    return {"owner": owner, "saved": json.dumps(saved), "life": int(receipts.LIFE.total_seconds())}
