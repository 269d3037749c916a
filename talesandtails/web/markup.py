"""Templates are laid out for reading, and sent without that layout."""

import re
from typing import Any

from django.template.loader import get_template
from django.utils.safestring import SafeString

LINE_BREAK = re.compile(r"\s*\n\s*")


def render(template: str, context: dict[str, Any]) -> SafeString:
    """A line break between two tags means nothing, and anywhere else is a space."""
    lines = LINE_BREAK.sub("\n", get_template(template).render(context).strip())
    return SafeString(lines.replace(">\n<", "><").replace("\n", " "))


def folded(template: str) -> str:
    """A <template> with its content as one comment, which a page parses only when it opens it.

    Nothing that a family types can end the comment, because every > of theirs is escaped.
    """
    opening, _, content = template.removesuffix("</template>").partition(">")
    return f"{opening}><!--{content}--></template>"
