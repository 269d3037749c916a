"""Templates are laid out for reading, and sent without that layout."""

from typing import Any

from django.template.loader import get_template
from django.utils.safestring import SafeString


def render(template: str, context: dict[str, Any]) -> SafeString:
    """A line break between two tags means nothing, and anywhere else is a space."""
    written = get_template(template).render(context).split("\n")
    lines = "\n".join(filter(None, map(str.strip, written)))
    return SafeString(lines.replace(">\n<", "><").replace("\n", " "))
