"""Every tale on the shelf and every deal from the deck, played to its end in every language."""

import re
from functools import cache
from itertools import cycle, product
from statistics import fmean

import pytest
from django.conf import settings
from django.utils import translation

from encounters import limits
from encounters.art import sprites
from encounters.models import Adventure
from encounters.rules import book
from encounters.rules.powers.book_powers import POWERS
from encounters.rules.story import beats
from encounters.rules.table import Table
from encounters.rules.troubles.book_conditions import BOOK
from encounters.tales import creatures, dealing, deck, passages, shelf
from encounters.wording import stored
from tests.harness.walking import Walk, Written
from tests.tools import adventure

LEFT_OVER = re.compile(rf"[{{}}{book.PASSAGE}]|\w/\w+[-.]\w")
WALKS = 60


def on_the_shelf(id):
    return Written(Adventure(tale=id, key=id[:10]))


def dealt(*cards):
    hand = dealing.Hand(*cards)
    return Written(
        Adventure(tale=deck.ID, key="dealt", deal=hand._asdict(), names=dealing.names(hand))
    )


@cache
def reads_whole(words, fillings=(), most=limits.SHOWN_LENGTH):
    for language, _ in settings.LANGUAGES:
        with translation.override(language):
            read = stored.read_aloud(words, fillings)
            assert not LEFT_OVER.search(read) and len(read) <= most, (language, read)


def is_drawn_and_named(written):
    for scene in written.tale.scenes:
        assert scene.place in ("", *book.PLACES)
        assert (settings.ASSETS / f"static/art/places/{scene.place or 'meadow'}.svg").exists()
        for words in (scene.name, scene.notes, scene.quest, *(cue.label for cue in scene.cues)):
            reads_whole(words)
        reads_whole(scene.chapter, most=limits.TITLE_LENGTH)
        for role in written.roles[scene.key]:
            assert sprites.is_drawn(f"creatures-{role.creature.picture}")
        for power in [POWERS[cue.power] for cue in scene.cues if cue.power]:
            assert sprites.is_drawn(f"icons-{power.picture}")


def heard(walk):
    """The ids of the passages that it read, each of which has to read whole."""
    for words, fillings in walk.read():
        reads_whole(words, fillings)
        yield from passages.PATTERN.findall(words)


def ids(written):
    return {id for words in written.passages() for id in passages.PATTERN.findall(words)}


def keeps_to_how_they_are_written(written):
    tale = written.tale
    every_cue = [cue for scene in tale.scenes for cue in scene.cues]
    assert all(cue.words and cue.miss for cue in every_cue if cue.kind == "roll")
    assert all(one.words for one in (*tale.scenes, *every_cue) if one.recalled)
    nights = [[]]
    for scene in tale.scenes:
        nights += [[]] * bool(scene.chapter and nights[-1])
        nights[-1].append(scene)
    for night in nights:
        assert sum(scene.kind == "encounter" for scene in night) <= 1
        choices = {cue.key for one in night for cue in one.cues if cue.kind in ("pick", "choice")}
        parts = [part for scene in night for part in (scene, *scene.cues)]
        assert choices & {
            *(one.recalls for one in parts),
            *(getattr(one, "only_if", "") for one in parts),
        }
        assert beats.bedtime(Table(), tale, night[0]).bedtime


@pytest.mark.parametrize("id", shelf.tales())
def test_a_tale_is_played_down_every_branch(id):
    written = on_the_shelf(id)
    is_drawn_and_named(written)
    keeps_to_how_they_are_written(written)
    cover = shelf.tales()[id].cover
    assert cover["place"] in book.PLACES and sprites.is_drawn(f"creatures-{cover['picture']}")
    walks = [Walk(written, seed) for seed in range(WALKS)]
    walks += [Walk(written, 0, bedtime_at=scene) for scene in written.tale.scenes]
    assert ids(written) - {id for walk in walks for id in heard(walk)} == set()
    assert all(walk.table.ended == [written.tale.key] for walk in walks)


@pytest.mark.thorough
def test_every_place_is_dealt_with_every_trouble():
    places, friends, troubles = deck.cards().piles
    for seed, ((place, trouble), friend) in enumerate(
        zip(product(places, troubles), cycle(friends))
    ):
        written = dealt(place, friend, trouble)
        is_drawn_and_named(written)
        keeps_to_how_they_are_written(written)
        for scene in written.tale.scenes:  # which a family can edit, in a field of this size
            reads_whole(scene.words, (*written.tale.names, ("hero", "")), limits.WORDS_LENGTH)
        walk = Walk(written, seed, bedtime_at=written.tale.scenes[1] if seed % 9 == 0 else None)
        assert len(set(heard(walk))) > 5 and walk.table.ended
        assert all(hero.holdings[-1].kind == f"keepsake-{trouble}" for hero in walk.table.heroes)


def test_the_deck_is_big_enough_and_its_cards_are_drawn():
    cards = deck.cards()
    assert len(cards.places) >= 16 and len(cards.troubles) >= 26 and len(deck.twists()) >= 30
    every = [*cards.places, *cards.friends, *cards.troubles, *deck.twists()]
    assert len(every) == len(set(every)), "A party's `had` tells them apart by id alone."
    assert all(sprites.is_drawn(f"icons-{id}") for id in cards.troubles)
    assert max(map(len, cards.english)) < limits.PASSAGE_LENGTH
    for words in deck.twists().values():
        reads_whole(words, (("hero", "Mira"),))


def test_the_shelf_has_the_books_creatures_and_a_keepsake_for_each_tale():
    others = [on_the_shelf(id) for id in shelf.tales() if id != shelf.FIRST]
    cast = {role.creature.picture for one in others for its in one.roles.values() for role in its}
    assert len(others) >= 6 and cast >= {*creatures.BEASTS, "dragon", "spider", "bat"}
    keepsakes = [
        {cue.power for scene in one.tale.scenes for cue in scene.cues if "keepsake" in cue.power}
        for one in others
    ]
    assert all(keepsakes) and len(set().union(*keepsakes)) == len(others)


def test_our_first_adventure_can_give_every_condition_by_either_road():
    written = on_the_shelf(shelf.FIRST)
    for skipped in ("The Giggling Marsh", "The Echo Cave"):
        played = [one for one in written.tale.scenes if passages.in_english(one.name) != skipped]
        assert len(played) == len(written.tale.scenes) - 1
        powers = [POWERS[cue.power] for one in played for cue in one.cues if cue.power]
        cast = [role.creature for one in played for role in written.roles[one.key]]
        powers += [held.power for creature in cast for held in creature.holdings]
        assert {power.condition for power in powers} >= {rule.id for rule in BOOK.applicable}
        assert any(power.speck == "leave" for power in powers)


@pytest.mark.thorough
@pytest.mark.parametrize("growth", adventure.GIFTS)
def test_13_4_encounters_take_two_to_four_rounds_and_a_third_of_challenges_are_scrapes(growth):
    """On fewer parties than the docs, so only the mean of all sizes has no room for noise."""
    for owners, setup in adventure.different_scenes():
        parties, noise = (20, 0.4) if setup.scene.kind == "encounter" else (50, 0.13)
        (low, high), found = adventure.measured(setup, parties, growth)
        for means in found.values():
            assert low <= fmean(means) <= high, (owners, found)
            assert low - noise <= min(means) and max(means) <= high + noise, (owners, found)
