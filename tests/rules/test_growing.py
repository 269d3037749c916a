"""Gifts, things to wear and the album (13)."""

import random
from dataclasses import replace

import pytest

from encounters.rules import soundness
from encounters.rules.growing import album, gifts
from encounters.rules.growing.suited import SUITED
from encounters.rules.kindness import companions, winning
from encounters.rules.powers import holdings
from encounters.rules.powers.book_powers import POWERS
from encounters.rules.story import cues, scenes, tales
from encounters.rules.story.script import Cue, Role, Scene, Tale, muster
from encounters.rules.troubles import health
from encounters.rules.who import cast, sheets, tagging
from encounters.rules.who.styles import STYLES

from .helpers import refused

POND = Scene("pond", "The pond", place="river", words="Splash")
TALE = Tale("ducks", "Ducks", (POND,))


def take(t, hero, kinds=("power", "stat", "hp", "wear"), dice=None):
    hero.owed += 1
    wanted = [gift for gift in gifts.offer(hero) if gift.kind in kinds]
    gift = dice.choice(wanted) if dice else wanted[0]
    gifts.pick(t, hero, gift.id, number=len(hero.gifts))
    return gift


def test_13_3_a_tales_end_owes_everyone_a_gift_wherever_they_are(t, pip, fen):
    ash = replace(fen, key="ash", name="Ash", conditions=[], holdings=[])
    t.characters.append(ash)
    tales.begin(t, TALE, POND, [])
    cast.leave(t, ash)
    tagging.tag_along(t, fen)
    tales.end(t, TALE)
    assert [one.owed for one in (pip, fen, ash)] == [1, 1, 1]


def test_13_1_the_three_stay_the_same_but_for_one_that_the_hero_has_since_gained(t, pip):
    pip.owed = 2
    power, number, garment = gifts.offer(pip)
    assert gifts.offer(replace(pip, owed=1, hp=1)) == (power, number, garment)
    holdings.give(t, pip, POWERS[power.what])
    another, *rest = gifts.offer(pip)
    assert another.kind == "power" and another != power and rest == [number, garment]


def test_13_1_a_second_tap_does_not_pick_the_next_gift_too(t, pip):
    pip.owed, pip.might, pip.swift, pip.keen, pip.warm, pip.brave = 2, 5, 5, 5, 5, 5
    gifts.pick(t, pip, "hp-more", number=0)
    with refused(t, "picked already"):
        gifts.pick(t, pip, "hp-more", number=0)
    assert (pip.hp, pip.max_hp, pip.owed) == (10, 11, 1)


@pytest.mark.parametrize("style", STYLES)
def test_13_2_twelve_growths_then_clothes_until_nothing_is_left(t, pip, style):
    sheets.give_style(pip, style)
    dice = random.Random(style)
    for _ in range(gifts.MOST_GROWTH):
        pip.owed = 1
        kinds = [gift.kind for gift in gifts.offer(pip)]
        assert kinds[0] == "power" and kinds[1] in ("stat", "hp") and kinds[2] == "wear"
        pip.owed = 0
        gift = take(t, pip, ("power", "stat", "hp"), dice)
        assert gift.kind != "power" or gift.what in SUITED[style]
    assert pip.max_hp <= 20 and pip.stat(pip.best_stat) <= 5
    sizes = []
    while gifts.offer(replace(pip, owed=1)):
        sizes.append(len(gifts.offer(replace(pip, owed=1))))
        assert take(t, pip).kind == "wear"
    assert len(sizes) >= 24 and sizes[-4:] == [3, 3, 2, 1] and len(pip.outfit) == 4
    gifts.owe_everyone(t)
    assert pip.owed == 0 and not list(soundness.faults(t))


def test_13_3_a_new_hero_is_owed_the_most_growth_less_two(t, pip):
    for kinds in [("stat", "hp")] * 5 + [("wear",)]:
        take(t, pip, kinds)
    known = {one.key: {} for one in t.heroes}
    sheets.follow(t, known | {"new": {"name": "Newt", "max_hp": 10}})
    assert t.get("new").owed == 3


def test_the_smudges_scarf_is_worn_by_whoever_has_it(t, pip, fen):
    holdings.give(t, pip, POWERS["scarf"])
    assert pip.mention.wearing == "scarf" and gifts.dressed(pip, "scarf", on=False) == ""
    holdings.hand_over(t, pip, pip.holdings[0].key, fen)
    assert (pip.outfit, fen.wardrobe) == ((), ["scarf"])
    with refused(t, "doesn't have that"):
        gifts.dressed(pip, "scarf", on=True)


def test_13_4_only_what_we_wrote_keeps_pace(t, pip, fen, fox):
    ours, theirs = Role(fox, keeps_pace=True), Role(fox)
    assert [one.hp > fox.hp for one in muster([ours, theirs], 2, 12)] == [True, False]
    pip.gifts = fen.gifts = ["hp-more"] * 12
    leap = Cue("leap", "roll", dc=9)
    assert cues.dc_of(t, TALE._replace(keeps_pace=frozenset(["leap"])), leap) > 9
    assert cues.dc_of(t, TALE, leap) == 9


def test_hurrying_to_the_last_words_costs_nobody_their_keepsake(t, pip):
    last = Cue("end", "ending", words="Bye")
    home = POND._replace(cues=(Cue("sock", "treasure", power="keepsake-sock"), last))
    tale = TALE._replace(scenes=(home,))
    tales.begin(t, tale, home, [])
    cues.play(t, tale, home, last, lambda sides: 1)
    assert pip.holdings[-1].kind == "keepsake-sock"


def test_the_album_has_whoever_was_won_over_met_or_invented_and_nobody_hidden(t, pip, fox):
    duck = replace(fox, name="Duck", picture="goose", friend=True)
    others = [replace(fox, name=name) for name in ("Imp", "Troll", "Blorp")]
    lurker = replace(fox, name="Lurker", hidden=True, friend=True)
    tales.begin(t, TALE, POND, [duck, duck, *others, lurker])
    imp, troll = (next(w for w in t.creatures if w.name == name) for name in ("Imp", "Troll"))
    winning.win_over(t, imp)
    assert [question.kind for question in t.questions] == ["keep"]
    health.damage(t, troll, 99)
    companions.give_to(t, imp, pip)
    companions.rename(t, imp, "Biscuit")
    scenes.end_scene(t)
    pages = {one.name: (one.was, one.won_over, one.place, one.scene) for one in t.album}
    assert pages.keys() == {"Fox", "Duck", "Biscuit", "Troll", "Blorp"} and not t.questions
    assert pages["Biscuit"] == ("Imp", True, "river", "The pond")


def test_twins_who_are_both_named_get_a_page_each(t, pip, fen, fox):
    tales.begin(t, TALE, POND, [replace(fox, name="Imp"), replace(fox, name="Imp")])
    imps = [one for one in t.creatures if one.given_name == "Imp"]
    for imp, hero, name in zip(imps, (pip, fen), ("Biscuit", "Crumb"), strict=True):
        winning.win_over(t, imp)
        companions.give_to(t, imp, hero)
        companions.rename(t, imp, name)
    assert [one.name for one in t.album if one.was == "Imp"] == ["Biscuit", "Crumb"]


def test_a_friend_from_the_album_joins_any_scene_once(t, fox):
    scenes.end_scene(t)
    (page,) = t.album
    cast.invite(t, page.key)
    assert [(one.name, one.friend, one.hp) for one in t.creatures] == [("Fox", True, 5)]
    with refused(t):
        cast.invite(t, page.key)
    cast.say_goodbye(t, t.creatures[0])
    assert album.elsewhere(t) == t.album == [page]
