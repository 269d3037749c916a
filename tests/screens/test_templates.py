"""What holds for every template: its facts and drawings exist, and its words go through gettext."""

import re
from copy import deepcopy
from unittest import mock

import pytest
from django.conf import settings
from django.test import Client
from django.utils.translation import trans_real

from encounters.art import sprites
from encounters.live import frames
from encounters.models import Creature, inventions, library
from encounters.rules import book
from encounters.rules.book_conditions import BOOK
from encounters.rules.events import Kind
from encounters.rules.refusals import Reason
from encounters.rules.script import CUE_KINDS
from encounters.rules.soundness import Flaw
from encounters.rules.styles import STYLES
from encounters.screens.offers import Does
from encounters.templatetags import controls, pictures
from encounters.wording import events, refusals, story, terms
from tests.harness import scripts
from tests.harness.evening import Evening
from tests.harness.markup import parse

TEMPLATES = sorted((settings.ASSETS / "templates").rglob("*.html"))
LONGEST_LINE = 130
PAGES = (
    *("/welcome/", "/parties/", "/import/", "/library/", "/library/new/", "/phone/", "/password/"),
    *("/rules/", "/rules/cards/", "/sign-in/", "/join/", "/nowhere/"),
    *("{}", "{}settings/", "{}heroes/new/", "{}delete/", "{}prepared/", "{}prepared/new/"),
    *(
        "/library/powers/",
        "/library/powers/new/",
        "/library/conditions/new/",
        "/library/{creature}/",
    ),
    *("{}adventures/new/", "{}adventures/import/", "{}storybook/1/", "{}storybook/1/edit/"),
    *("{}storybook/", "{}recap/", "{}sheets/"),
)
READ_OUT = ("aria-label", "aria-valuetext", "title", "placeholder", "data-say", "data-title")


def forget_renderings():
    for module in (frames, controls, pictures):
        for thing in vars(module).values():
            if hasattr(thing, "cache_clear"):
                thing.cache_clear()


@pytest.fixture
def afresh():
    forget_renderings()
    yield
    forget_renderings()


def every_page():
    """Through a busy evening. All that its family typed is in Greek, to tell it from our words."""
    evening = Evening(Μίρα={}, Θέο={}, Άλφα={})
    evening.party.name = "Παρέα"
    evening.party.save()
    Creature.objects.update(name="Λύκος", manner="Πάγος")
    child, tv = evening.child("Μίρα", "Θέο"), evening.tv()
    later = scripts.scene(evening.party, "Μετά", chapter="Δύο", cast=[{"name": "Δράκος"}])
    cues = [
        {"kind": kind, "words": "Λόγια", "label": "Κουμπί", "leads_to": later.key, "power": power}
        for kind in CUE_KINDS
        for power in [{"hazard": "ice_trap", "treasure": "gem"}.get(kind, "")]
    ]
    words = dict.fromkeys(("words", "notes", "chapter", "quest", "cost"), "Κάποτε")
    cast = [{"name": "Θάμνος", "glimpsed": True}]
    scene = scripts.scene(evening.party, "Σκηνή", kind="challenge", cues=cues, cast=cast, **words)
    script = [
        ("add_creature", {"creature": Creature.objects.first().pk, "corrupted": 1}),
        ("new_creature", {"called": "Σκιά", "hp": 4, "hidden": 1}),
        *[("apply", {"who": "Άλφα", "condition": r.id, "by": "Σκιά"}) for r in BOOK.applicable],
        ("apply", {"who": "Μίρα", "condition": "stuck"}),
        ("apply", {"who": "Μίρα", "condition": "inspired"}),
        ("damage", {"who": "Μίρα", "amount": 1, "fire": 1}),
        ("start", {"how": "roll"}),
        ("end_scene", {"chose_companions": 1, "keep": "Λύκος"}),
        ("correct", {"who": "Θέο", "number": "specks", "value": 3}),
        ("encourage", {"who": "Μίρα", "target": "Θέο"}),
        ("attack", {"who": "Θέο", "target": "Λύκος", "stat": "keen", "die": 20}),
        ("ask", {"who": ["Μίρα", "Θέο"], "stat": "keen", "dc": 9, "purpose": "Γιατί"}),
        ("adopt", {"who": "Λύκος", "target": "Μίρα"}),
        ("new_creature", {"called": "Ζώο", "hp": 20, "copies": 2}),
        *[
            ("give", {"who": "Μίρα", "power": id})
            for id in ("vine_whip", "ice_shards", "moth_cloak")
        ],
        ("new_treasure", {"who": "Μίρα", "called": "Κλειδί"}),
        ("make_up", {"who": "Μίρα", "called": "Μουστάκι"}),
        ("next_turn", {}),
        ("give_edge", {"who": "Μίρα", "edge": "advantage"}),
        ("befriend", {"who": "Θέο", "target": "Ζώο 1", "die": 20}),
        ("use", {"who": "Μίρα", "has": "Ice Shards", "target": ["Ζώο 1", "Ζώο 2"]}),
        ("idea", {"who": "Μίρα"}),
        ("spring", {"who": ["Μίρα", "Θέο"], "power": "ice_trap"}),
        ("damage", {"who": "Άλφα", "amount": 10}),
        ("begin_scene", {"scene": scene.key}),
        *[("cue", {"cue": cue.key}) for cue in scene.cues.exclude(kind__in=("rest", "choice"))],
        ("fill_track", {"filled": 6}),
        ("go_to", {"place": "cave"}),
        ("undo", {}),
        ("leave", {"who": "Άλφα"}),
        ("pause", {}),
    ]
    for do, fields in script:
        evening.do(do, **fields)
        yield from (evening.page(), evening.page(child, "hero/"), evening.page(tv, "table/"))
    yield from (evening.page(child, "join/"), evening.page(child, "join/new/"))
    editors = (f"{{}}prepared/{scene.pk}/", f"{{}}prepared/cast/{scene.cast.get().pk}/")
    for path in (*PAGES, *editors):
        client = Client() if path == "/sign-in/" else evening.client
        yield parse(
            client.get(path.format(evening.url, creature=Creature.objects.first().pk)).content
        )


def test_every_fact_and_drawing_that_a_page_names_is_there(db, settings, afresh):
    settings.TEMPLATES = deepcopy(settings.TEMPLATES)
    settings.TEMPLATES[0]["OPTIONS"]["string_if_invalid"] = "MISSING %s"
    missing = set()
    for page in every_page():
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


def test_every_word_on_every_page_goes_through_gettext(db, afresh):
    def mark(*messages):
        return f"⟦{messages[-1 if len(messages) == 1 else 1]}⟧"

    def unmarked(text):
        while (inner := re.sub("⟦[^⟦⟧]*⟧", "", text)) != text:
            text = inner
        # Codes, addresses, key caps and the game's name are the same in any language.
        return re.findall(r"\b[A-Za-z][a-z]+", re.sub(r"Tales & Tails|testserver|{name}", "", text))

    found = set()
    catalogue = trans_real.translation("en")
    with (
        mock.patch.object(type(catalogue), "gettext", lambda _, words: mark(words)),
        mock.patch.object(trans_real, "pgettext", lambda _, words: mark(words)),
        mock.patch.object(type(catalogue), "ngettext", lambda _, *forms: mark(*forms)),
    ):
        for page in every_page():
            for date in page.all("time"):  # the browser words these
                date.content.clear()
            labels = [one.attrs.get(name) or "" for one in page.all() for name in READ_OUT]
            found |= set(unmarked(" ".join([page.one("body").text, *labels])))
    assert found == set()


def test_every_event_and_refusal_has_its_words():
    worded = {
        *events.SENTENCES,
        *events.CHOICES,
        Kind.TRIUMPH,
        Kind.ROLLED,
        Kind.SENTENCE,
        Kind.REWOUND,
    }
    assert (worded, set(refusals.REASONS), set(refusals.FLAWS)) == (
        set(Kind),
        set(Reason),
        set(Flaw),
    )


def test_every_event_that_a_storybook_may_choose_has_its_telling():
    chosen = {kind for kind in Kind if kind.meaning.keepsake or kind.meaning.doer}
    assert chosen == {*story.TELLINGS, *story.READ_OUT, Kind.ROLLED, Kind.TRIUMPH}


def test_every_place_and_creature_is_drawn():
    files = (settings.ASSETS / "static/art/places").glob("*.svg")
    assert {path.stem for path in files} == set(book.PLACES) == set(terms.PLACES)
    assert [name for name in library.PICTURES if not sprites.is_drawn(f"creatures-{name}")] == []


def test_templates_have_short_lines_and_name_their_facts():
    lines = [line for path in TEMPLATES for line in path.read_text("utf-8").splitlines()]
    assert [line for line in lines if len(line) > LONGEST_LINE] == []
    assert [line for line in lines if re.search(r"{[{%][^}]*[a-z]\.\d", line)] == []
