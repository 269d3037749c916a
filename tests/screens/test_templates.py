"""What holds for every template: its facts and drawings exist."""

import re
from copy import deepcopy

from django.conf import settings

from encounters.art import sprites
from encounters.models import inventions, library
from encounters.rules import book
from encounters.rules.events import Kind
from encounters.rules.refusals import Reason
from encounters.rules.soundness import Flaw
from encounters.rules.troubles.book_conditions import BOOK
from encounters.rules.who.styles import STYLES
from encounters.screens.offers import Does
from encounters.wording import events, refusals, terms
from tests.harness.tour import every_page

TEMPLATES = sorted((settings.ASSETS / "templates").rglob("*.html"))
LONGEST_LINE = 130


def test_every_fact_and_drawing_that_a_page_names_is_there(db, settings):
    settings.LANGUAGES = [("en-gb", "")]  # so that no rendering from another test is reused
    settings.TEMPLATES = deepcopy(settings.TEMPLATES)
    settings.TEMPLATES[0]["OPTIONS"]["string_if_invalid"] = "MISSING %s"
    missing = set()
    for page in every_page("en-gb"):
        missing |= set(re.findall(r"MISSING [\w.]+", str(page.shape())))
        used = {use.attrs["href"][1:] for use in page.all("use", href=True)}
        missing |= {name for name in used if not sprites.is_drawn(name)}
    assert missing == set()


def test_every_picture_that_the_code_or_a_template_names_is_drawn():
    named = {kind.meaning.picture for kind in Kind} | {does.picture for does in Does}
    for rule in BOOK.conditions.values():
        named |= {rule.picture, rule.rescue.picture if rule.rescue else ""}
    named |= {power.picture for power in BOOK.powers.values()} | set(inventions.PICTURES)
    named |= {style.picture for style in STYLES.values()} | {f"d{sides}" for sides in book.DICE}
    for path in TEMPLATES:
        named |= set(re.findall(r'"([\w-]+)"\|icon', path.read_text("utf-8")))
    assert [name for name in named if name and not sprites.is_drawn(f"icons-{name}")] == []


def test_every_event_and_refusal_has_its_words():
    worded = {
        *events.SENTENCES,
        *events.CHOICES,
        Kind.TRIUMPH,
        Kind.MISHAP,
        Kind.ROLLED,
        Kind.SENTENCE,
        Kind.REWOUND,
    }
    assert (worded, set(refusals.REASONS), set(refusals.FLAWS)) == (
        set(Kind),
        set(Reason),
        set(Flaw),
    )


def test_every_place_and_creature_is_drawn():
    files = (settings.ASSETS / "static/art/places").glob("*.svg")
    assert {path.stem for path in files} == set(book.PLACES) == set(terms.PLACES)
    assert [name for name in library.PICTURES if not sprites.is_drawn(f"creatures-{name}")] == []


def test_templates_have_short_lines_and_name_their_facts():
    lines = [line for path in TEMPLATES for line in path.read_text("utf-8").splitlines()]
    assert [line for line in lines if len(line) > LONGEST_LINE] == []
    assert [line for line in lines if re.search(r"{[{%][^}]*[a-z]\.\d", line)] == []
