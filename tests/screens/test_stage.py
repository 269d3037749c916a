"""The TV as a stage: sizes, faces, reactions, moments, goodnight and the den's wall."""

import re

import pytest
from django.conf import settings

from encounters.art import portraits, sizes, sprites
from encounters.drawings import keeping
from encounters.models import library
from encounters.screens.tv.reactions import Reaction
from encounters.wording import shouts
from heroes import looks
from tests.harness.drawn import drawing
from tests.harness.nights import later


@pytest.fixture
def tv(evening):
    client = evening.tv()
    return lambda: evening.page(client, "table/")


def figure(page, name):
    return page.one("article", aria_label=name)


def size(page, name):
    return int(re.search(r"size-(\d+)", figure(page, name).attrs["class"])[1])


def eyes(page, name):
    return figure(page, name).one("use", **{"class": "art-eyes"}).attrs["href"].split("eyes-")[1]


def moments(page):
    told = [one for one in page.one(id="latest").children if one.tag == "div"]
    return {one.attrs["class"].split()[1]: " ".join(one.text.split()) for one in told}


def begin(evening, name):
    evening.do("begin_tale", tale="smudge")
    (scene,) = [one for one in evening.game.under_way[0].scenes if f"/{name}.name" in one.name]
    evening.do("begin_scene", scene=scene.key)
    return scene


@pytest.mark.parametrize(
    ("text", "shout"),
    [
        ("And the bell said:\n\nBONG.", "BONG"),
        ("BUTTER and BEDTIME and BONG.\n\n“MINE,” it boomed, and went POP.", "MINE"),
        ("The door went BANG and fell over.", "BANG"),
        ("„ICH BIN NICHT MÜDE!“, brüllte er.", "ICH BIN NICHT MÜDE!"),
        ("—¡AAAY! —gritó.", "¡AAAY!"),
        ("« C’EST À MOI\u202f! » dit-il.", "C’EST À MOI\u202f!"),
        ("“NO,” it said.", "NO"),
        ("SPLAT. A bird flew off.", "SPLAT"),
        ("I think the TV is OK.", ""),
        ("It was MIRA.", ""),
        ("SOMEBODY HAS TYPED THE WHOLE OF THIS STORY IN CAPITAL LETTERS.", ""),
    ],
)
def test_a_shout_is_found_and_no_word_is_lost(text, shout):
    parts = shouts.split(text, ["MIRA"])
    assert (parts[1], "".join(parts)) == (shout, text)


@pytest.mark.parametrize(
    "text",
    [
        "It ate ALL of them.",
        "It had lost its BONG, alas.",
        "The label said: FOR MY CAT.",
        "It went through a slot marked RETURNS.",
        "“Something in there MOVED.”",
        "There lay the trail. TOLD YOU, said the signpost.",
    ],
)
def test_stress_or_a_sign_in_a_tale_of_ours_is_no_shout(text):
    assert shouts.split(text, is_ours=True)[1] == ""


@pytest.mark.parametrize(
    ("text", "shout"),
    [
        ("He flapped down. WHUMP, WHUMP, WHUMP.", "WHUMP, WHUMP, WHUMP"),
        ("The mud went PLURRRP.", "PLURRRP"),
        ("“Oh. THIS IS THE TOP,” she called.", "THIS IS THE TOP"),
        ("„FALSCHE TASSE“, brüllte er.", "FALSCHE TASSE"),
    ],
)
def test_a_noise_or_a_voice_in_a_tale_of_ours_needs_no_exclamation_mark(text, shout):
    assert shouts.split(text, is_ours=True)[1] == shout


@pytest.mark.parametrize(("language", "word"), [("de", "BONG"), ("es", "TOLÓN"), ("fr", "DONG")])
def test_the_bell_has_the_last_word_in_every_language(evening, language, word):
    evening.do("cue", cue=begin(evening, "bong").cues[-1].key)
    tv = evening.tv()
    tv.defaults["HTTP_ACCEPT_LANGUAGE"] = language
    assert moments(evening.page(tv, "table/"))["shout"] == word


def test_every_size_face_and_reaction_can_be_shown():
    styles = (settings.ASSETS / "static/css/figures.css").read_text("utf-8")
    script = (settings.ASSETS / "static/js/acting.js").read_text("utf-8")
    assert set(sizes.SIZES) <= {*looks.ANIMALS, *library.PICTURES}
    for one in {*sizes.SIZES.values(), *dict(sizes.BY_HP).values(), sizes.SMALL, sizes.MIDDLING}:
        assert f"\n.size-{round(one * 10)} {{" in styles
    assert all(sprites.is_drawn(name) for face in portraits.FACES.values() for name in face)
    for reaction in Reaction:
        assert f"  {reaction.name.lower()}: (" in script
        assert not reaction.picture or sprites.is_drawn(f"icons-{reaction.picture}")


def test_the_smudge_is_as_big_as_a_barn_until_it_is_a_blot(evening, tv):
    evening.add_hero("Pip", picture="mouse")
    begin(evening, "smudge")
    page = tv()
    assert size(page, "Pip") < size(page, "Mira") < size(page, "The Smudge") / 2
    assert eyes(page, "Mira") == "2"
    assert "full of beans" not in page.text
    assert "Great Big NO" not in str(page.shape())
    evening.do("damage", who="The Smudge", amount=99)
    assert size(tv(), "The Smudge") < size(page, "Mira")


def test_hp_is_shown_only_in_an_encounter_and_never_for_a_bystander(evening, tv):
    evening.party.show_creature_hp = True
    evening.party.save()
    evening.do("new_creature", called="Bun", hp=3, friend=1)
    assert not tv().all(role="meter", aria_label="HP")
    evening.do("start")
    page = tv()
    with_hp = [name for name in ("Mira", "Wolf", "Bun") if figure(page, name).all(aria_label="HP")]
    assert with_hp == ["Mira", "Wolf"]


def test_a_blow_has_an_actor_a_mark_and_a_face_until_it_is_undone(evening, tv):
    evening.do("start")
    evening.do("damage", who="Theo", amount=3, by="Wolf")
    page = tv()
    beat = page.one(id="latest").one("p", data_actor=evening["Wolf"].key)
    mark = beat.one("i", data_on=evening["Theo"].key).attrs
    assert (mark["data-reaction"], mark["data-number"]) == ("hit", "\N{MINUS SIGN}3")
    assert (eyes(page, "Theo"), eyes(page, "Mira")) == ("giggly", "brave")
    evening.do("undo")
    assert (eyes(tv(), "Theo"), tv().all(data_on=True)) == ("brave", [])


def test_a_mark_gives_away_no_creatures_hp_and_no_hidden_attacker(evening, tv):
    evening.do("damage", who="Wolf", amount=7)
    assert tv().one(data_on=evening["Wolf"].key).attrs["data-number"] == ""
    evening.do("new_creature", called="Lurker", hp=3, hidden=1, corrupted=1)
    evening.do("damage", who="Theo", amount=1, by="Lurker")
    page = tv()
    assert evening["Lurker"].key not in str(page.shape())
    assert eyes(page, "Mira") == "0"


def test_a_tale_has_a_title_card_a_last_shout_and_an_end(evening, tv):
    evening.do("begin_tale", tale="smudge")
    title = "The Smudge of Marshmallow Peaks"
    assert moments(tv())["title-card"].startswith(title)
    assert "Starring Mira and Theo" in moments(tv())["title-card"]
    assert tv().one(id="shown").one("h2").text == title
    evening.do("cue", cue=begin(evening, "bong").cues[-1].key)
    assert moments(tv()) == {"shout": "BONG", "finale": "The End"}
    evening.do("undo")
    assert moments(tv()) == {}


def test_a_beat_that_is_told_late_still_has_its_picture(evening, tv):
    evening.do("give", who="Theo", power="bubble_bath")
    for _ in range(2):
        evening.do("damage", who="Mira", amount=1)
    evening.do("read_out", words="Meanwhile.")
    assert tv().all(id="icons-bath")


def test_a_familys_shout_stays_text(evening, tv):
    evening.do("read_out", words="The <b>lid</b> went BOING!")
    page = tv()
    assert moments(page) == {"shout": "BOING!"}
    assert page.one(id="shown").one("p").text == "The <b>lid</b> went BOING!"


def test_the_night_ends_in_bed_and_the_next_begins_in_pictures(evening, tv):
    begin(evening, "smudge")
    up = evening.game.table.get(evening.game.table.current)
    evening.do("befriend", who=up.name, target="The Smudge", die=20)
    evening.do("pause")
    page = tv()
    assert page.all(id="den") and not page.all(id="recap")
    assert {one.attrs["aria-label"] for one in page.all("article")} == {"Mira", "Theo"}
    assert eyes(page, "Mira") == "asleep"
    later(evening.party.pk, days=1)
    assert not tv().all(id="goodnight")
    assert tv().one(id="recap").one("ol").all("use", href="#creatures-smudge")


def test_the_code_is_up_until_the_story_begins_and_then_one_tap_away(evening, tv):
    evening.do("begin_tale", tale="smudge")
    assert evening.party.code in tv().one(id="door").text
    evening.do("read_out", words="Off we go.")
    assert tv().one(id="door").one("button").attrs["hx-get"] == "panel/join/"
    assert evening.party.code in evening.page(evening.tv(), "table/panel/join/").text
    evening.child("Mira", "Theo")
    assert not tv().one(id="door").children


def test_drawings_hang_in_the_den_once_shown_newest_first(evening, tv):
    first, secret, last = (drawing(evening.party) for _ in range(3))
    keeping.show(evening.party, [first.picture, last.picture])
    evening.do("begin_tale", tale="smudge")
    evening.do("end_tale")
    for page in (tv(), evening.page(evening.child("Mira"), "hero/")):
        wall = page.one(**{"class": "wall of-2"})
        assert [one.attrs["src"] for one in wall.all("img")] == [last.address, first.address]
        assert secret.key not in str(page.shape())
