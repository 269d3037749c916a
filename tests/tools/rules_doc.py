"""Writes docs/rules.md from the words and tables that the app's reference page shows."""

import os
import textwrap

import django

from encounters.rules.troubles.book_conditions import CONDITIONS
from encounters.wording import reference
from encounters.wording.conditions import words
from tests.harness.server import ROOT

PATH = ROOT / "docs/rules.md"
OPENING = """# The rules, as the app runs them

<!-- Written by `python -m tests.tools.rules_doc` from encounters/wording/reference.py. -->

The app knows two chapters of the rule book, Conditions and Shadow Specks. **Book** marks what they
say. **Ruling** marks what we decided where they are silent or can be read two ways. The app shows
the same text at `/rules/`, ready to print.
"""


def conditions():
    rules = map(words, CONDITIONS)
    rows = [
        f"| **{r.name}** | {r.effect} | {r.lasts} | {r.ends} | {', '.join(r.causes)} |"
        for r in rules
    ]
    return "\n".join(
        ["| **Book** | Effect | Lasts | Ends with | Causes |", "|---" * 5 + "|", *rows, ""]
    )


def text():
    lines = [OPENING]
    for section in reference.sections():
        lines.append(f"## {section.number}. {section.title}\n")
        if section.has_the_conditions:
            lines.append(conditions())
        for name, passages in section.rules:
            said = " ".join(f"**{source.title()}.** {said}" for source, said in passages)
            lines.append(textwrap.fill(f"- {name} {said}", 100, subsequent_indent="  "))
        lines.append("")
    return "\n".join(lines)


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    PATH.write_text(text(), "utf-8")
