"""All that a script can say is written in the editor, and travels in a file."""

import json
from unittest import mock

import pytest

from encounters import limits
from encounters.archive import gaps
from encounters.models import Adventure, CastMember, Cue, LibraryPower, Scene
from encounters.play.store import scripts as stored
from encounters.rules import book
from encounters.rules.troubles.book_conditions import BOOK
from encounters.tales import deck, shelf
from encounters.tales.dealing import Hand
from encounters.wording.stored import read_aloud
from tests.harness import scripts
from tests.harness.evening import Evening
from tests.harness.files import (
    export,
    import_adventure,
    import_party,
    refusal,
    share,
    upload,
)
from tests.harness.forms import edit, filled_in
from tests.harness.markup import parse


def page_of(house, scene):
    return f"{house.url}prepared/{scene.key}/"


def of_cue(key, **fields):
    return {f"cues-{key}-{name}": value for name, value in fields.items()}


def options(house, scene, name):
    """By their words."""
    select = parse(house.client.get(page_of(house, scene)).content).one("select", name=name)
    return {option.text.strip(): option.attrs["value"] for option in select.all("option")}


def problems(response):
    return [one.text for one in parse(response.content).all(role="alert")]


@pytest.fixture
def boat(evening):
    """A challenge with a question, and a last scene that recalls both."""
    Adventure.objects.create(party=evening.party, name="The Boat")
    ask = {"key": "a" * 10, "kind": "question", "words": "Its name?", "whom": "one"}
    river = scripts.scene(evening.party, "River", kind="challenge", slips=1, cues=[ask])
    cues = [
        {"key": "b" * 10, "kind": "words", "words": "Drip.", "only_if": f"{river.key}:scrape"},
        {"key": "c" * 10, "kind": "ending", "words": "Bye."},
    ]
    recalling = {"words": "Home.", "recalls": ask["key"], "recalled": "Home, in {answer}."}
    return river, scripts.scene(evening.party, "Home", kind="story", cues=cues, **recalling)


def plays_as_written(house):
    river, home = house.game.adventures[-1].scenes
    house.do("begin_scene", scene=river.key)
    house.do("cue", cue=river.cues[0].key, who=house.game.table.heroes[0].name, words="Pickle")
    house.do("begin_scene", scene=home.key)
    shown = house.game.table.shown
    assert read_aloud(shown.words, shown.fillings) == "Home, in “Pickle”."
    assert f"{river.key}:scrape" in [cue.only_if for cue in home.cues]


def test_every_word_of_it_can_be_written(evening, boat):
    river, home = boat
    memories = options(evening, home, "cues-new-recalls")
    roll = {
        "kind": "roll",
        "label": "Moor it",
        "words": "Tied. " * 50 + "{hero}!",
        "miss": "Splash.",
        "whom": "one",
        "stat": "swift",
        "dc": 9,
        "does": "hope",
        "only_if": memories["“River” was a clean run"],
        "recalls": memories["An answer was typed to “Its name?”"],
        "recalled": "Tied: {answer}",
    }
    ticks = {"needs_move": "on", "optional": "on"}
    edit(evening, page_of(evening, home), **of_cue("new", mishap="whirlwind", **roll, **ticks))
    edit(evening, page_of(evening, river), slips="3", bedtime="Quick!")
    river, home = evening.game.adventures[0].scenes
    assert (river.slips, river.bedtime) == (3, "Quick!")
    assert [cue.kind for cue in home.cues] == ["words", "roll", "ending"]
    written = roll | dict.fromkeys(ticks, True) | {"power": "whirlwind"}
    assert home.cues[1]._asdict().items() >= written.items()


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ({"words": ""}, "for when the tale remembers nothing"),
        ({"words": "Hi, {answer}"}, "{answer} works only"),
        ({"bedtime": "Hi, {answer}"}, "{answer} works only"),
        ({"recalls": ""}, "Choose what the tale has to remember"),
        ({"recalled": ""}, "Write the words for when"),
        (of_cue("new", kind="roll", miss="{answer}"), "{answer} works only"),
        (of_cue("new", kind="rest", recalls="a" * 10, recalled="Zzz"), "remembers nothing"),
        (of_cue("new", kind="pick", words="Left"), "This cue needs it"),
    ],
)
def test_words_that_could_not_be_read_are_asked_about(evening, boat, typed, says):
    page = edit(evening, page_of(evening, boat[1]), **typed)
    assert says in " ".join(problems(page)) and filled_in(page).items() >= typed.items()


def test_an_outcome_has_no_answer(evening, boat):
    page = edit(evening, page_of(evening, boat[1]), recalls=f"{boat[0].key}:clean")
    assert "{answer} works only" in problems(page)[0]


def test_a_list_offers_only_what_fits(evening):
    scene = scripts.scene(evening.party, "Den")
    treasures, hazards, kinds = (
        {*options(evening, scene, f"cues-new-{name}")} for name in ("treasure", "hazard", "kind")
    )
    assert {"Odd Sock", "Honey Cake", "Vine Whip"} <= treasures - hazards
    assert "Ice Trap" in hazards - treasures and "The tale's last words" not in kinds


@pytest.mark.parametrize("whose", ["own", "ours", "imported"])
def test_cues_stay_in_the_order_that_they_were_put_in(evening, boat, whose):
    sent = share(evening, boat[0].adventure)
    if whose == "ours":
        scripts.dealt(evening.party)
    elif whose == "imported":
        import_adventure(evening := Evening(Pip={}), sent)
    scene = evening.game.adventures[-1].scenes[-1]
    first, second, *rest = scene.cues
    edit(evening, page_of(evening, scene), up=first.key)
    assert evening.game.adventures[-1].scenes[-1] == scene
    edit(evening, page_of(evening, scene), down=first.key)
    if whose == "imported":
        import_adventure(evening, sent.replace(b"Its name?", b"Name it!"), earlier="replace")
    for house in (evening, import_party(evening, export(evening))):
        assert house.game.adventures[-1].scenes[-1].cues == (second, first, *rest)


def test_the_fullest_scene_saves(evening):
    marks = dict.fromkeys(CastMember.MARKS, True)
    cast = [{"name": f"Imp {n}", **marks} for n in range(book.MAX_CREATURES)]
    cues = [{"kind": "roll", "needs_move": True, "optional": True}] * limits.CUES
    scene = scripts.scene(evening.party, "Horde", cast=cast, cues=cues)
    assert edit(evening, page_of(evening, scene), name="Swarm").status_code == 302


def test_saving_leads_on_to_the_next_scene_and_then_a_new_one(evening, boat):
    river, home = boat
    assert edit(evening, page_of(evening, river), next="1").url == page_of(evening, home)
    assert not evening.page(None, f"prepared/{home.key}/").all("button", name="next")
    no_ending = of_cue("c" * 10, kind="")
    edit(evening, page_of(evening, home), **no_ending)
    assert evening.page(None, f"prepared/{home.key}/").one("button", name="next")
    assert edit(evening, page_of(evening, home), next="1").url.endswith("/new/")


def test_a_finished_tale_folds_away_unbuilt_until_it_is_played_again(evening):
    row = scripts.dealt(evening.party)
    first = evening.game.adventures[0].scenes[0]
    assert "ours, not the book's" in evening.page(None, "prepared/").text
    evening.do("begin_scene", scene=first.key)
    evening.do("end_tale")
    with mock.patch.object(stored, "as_shipped", wraps=stored.as_shipped) as built:
        page = evening.page(None, "prepared/")
    assert str(row) in page.all("details")[0].text and not built.called
    link = {"href": page_of(evening, first)}
    assert not page.all("a", **link)
    assert evening.page(None, f"adventures/{row.pk}/").one("a", **link)
    evening.do("begin_scene", scene=first.key)
    assert evening.page(None, "prepared/").one("a", **link)


@pytest.mark.parametrize(
    ("name", "picture"),
    [
        ("Mayor Bramblewick", "mayor"),
        ("mayor bramblewick", "mayor"),
        ("Sumpfsirene", "siren"),
        ("Honey Hopper 2", "hopper"),
        ("Dragón", "dragon"),
        ("Gran", "kid"),
    ],
)
def test_a_namesake_of_ours_gets_its_picture(evening, name, picture):
    edit(evening, f"{evening.url}prepared/new/", **{"cast-new-name": name, "cast-new-friend": "on"})
    assert (CastMember.objects.get().name, CastMember.objects.get().picture) == (name, picture)


def test_something_in_the_bushes_says_so(evening):
    scene = scripts.scene(evening.party, "Den", cast=[{"name": "Imp", "glimpsed": True}])
    form = filled_in(evening.client.get(page_of(evening, scene)))
    assert form[f"cast-{scene.cast.get().key}-glimpsed"]
    assert "in the bushes" in evening.page(None, "prepared/").text


# Gaps


def test_none_of_ours_has_one():
    places, friends, troubles = deck.cards().piles
    hands = [Hand(place, friends[0], troubles[0]) for place in places]
    hands += [Hand(places[0], friends[0], trouble) for trouble in troubles]
    rows = [Adventure(tale=id) for id in shelf.tales()]
    for row in rows + [Adventure(deal=hand._asdict()) for hand in hands]:
        found = gaps.of(stored.as_shipped(row), BOOK.powers)
        assert not [(str(gap.part), gap.fault) for gap in found], row.tale or row.deal


def test_what_is_missing_is_named_and_stands_in_the_way_of_nothing(evening, boat):
    river, home = boat
    sock = LibraryPower.objects.create(narrator=evening.narrator, name="Sock", shelf="item")
    cues = [
        {"kind": "treasure", "power": sock.key},
        {"kind": "treasure", "power": "ice_trap"},
        {"kind": "roll", "power": sock.key},
        {"key": "d" * 10, "kind": "choice", "leads_to": river.key},
        {"kind": "choice", "leads_to": "e" * 10},
        {"kind": "rest", "only_if": "d" * 10},
    ]
    attic = scripts.scene(evening.party, "Attic", key="e" * 10, cues=cues)
    sock.remove(narrator=evening.narrator)
    edit(evening, page_of(evening, river), remove="1")
    says = ("“Sock” was removed", "“River” was removed", "is a trap", "its own scene")
    sharing = f"adventures/{attic.adventure_id}/share/"
    for path in (f"prepared/{attic.key}/", "prepared/", sharing):
        text = evening.page(None, path).text
        assert all(words in text for words in says), path

    before = evening.game.adventures[0].scenes
    for scene in (home, attic):
        assert edit(evening, page_of(evening, scene), notes="Mended").status_code == 302
    after = tuple(scene._replace(notes="Mended") for scene in before)
    for house in (evening, import_party(evening, export(evening))):
        assert house.game.adventures[0].scenes == after

    import_adventure(
        cousin := Evening(Pip={}), evening.client.get(f"{evening.url}{sharing}?without=1").content
    )
    home, attic = cousin.game.adventures[0].scenes
    assert [(cue.kind, cue.power) for cue in home.cues + attic.cues] == [
        ("ending", ""),
        ("roll", ""),
    ]
    assert (home.words, home.recalls, home.recalled) == ("Home.", "", "")


# Files


def test_memories_follow_their_keys_into_another_house_and_a_next_version(evening, boat):
    plays_as_written(evening)
    sent, cousin = share(evening, boat[0].adventure), Evening(Pip={})
    assert b"Pickle" not in sent
    import_adventure(cousin, sent)
    plays_as_written(cousin)
    passed_on = share(cousin, cousin.party.adventures.get())
    assert "already here" in import_adventure(evening, passed_on)
    import_adventure(cousin, sent.replace(b"Drip.", b"Drop."), earlier="replace")
    plays_as_written(cousin)
    assert "is ready" in import_adventure(evening, passed_on.replace(b":scrape", b":clean"))


def by_hand(**last):
    ask = {"key": "name", "kind": "question", "words": "Its name? " * 90}
    scenes = [
        {"key": "name", "name": "River", "kind": "challenge", "cues": [ask]},
        {"key": "home", "name": "Home", "words": "Home.", "recalled": "Home, in {answer}."} | last,
    ]
    adventure = {"name": "Boat", "scenes": scenes}
    file = {"format": "talesandtails-adventure", "version": 3, "adventure": adventure}
    return json.dumps(file).encode()


def test_a_hand_made_file_may_call_a_scene_and_a_cue_the_same(evening):
    cues = [{"kind": "rest", "only_if": "name:scrape"}]
    import_adventure(evening, by_hand(recalls="name", cues=cues))
    plays_as_written(evening)


@pytest.mark.parametrize(
    ("last", "cause"),
    [
        ({"recalls": "nothing"}, "“recalls” names “nothing”"),
        ({"recalls": "name:" + "x" * 40}, "“recalls” names"),
        ({"cues": [{"kind": "rest", "only_if": "home"}]}, "“only_if” names “home”"),
        ({"cues": [{"kind": "roll", "power": "f" * 10}]}, "“power” names"),
        ({"recalls": "name", "cues": [{"key": "name", "kind": "pick"}]}, "the same as another"),
    ],
)
def test_a_file_that_names_nothing_is_refused(evening, last, cause):
    assert cause in refusal(
        upload(evening.client, f"{evening.url}adventures/import/", by_hand(**last))
    )
    assert not Scene.objects.exists()


@pytest.mark.parametrize("field", ["leads_to", "only_if", "recalls"])
def test_a_partys_file_has_to_fit_its_columns(evening, boat, field):
    file = json.loads(export(evening))
    file["adventures"][0]["scenes"][0]["cues"][0][field] = "a" * 30
    assert field in refusal(upload(evening.client, "/import/", json.dumps(file).encode()))
    assert Cue.objects.count() == 3


def test_a_partys_file_offers_only_cards_that_we_have(evening):
    file = json.loads(export(evening))
    offers = [["moon"], ["mayor"], ["nonsense"]]
    file["table"]["deal"] = {"offers": offers, "picks": [""] * 3, "foe": "", "foe_picture": ""}
    assert "offers" in refusal(upload(evening.client, "/import/", json.dumps(file).encode()))
    offers[2] = ["sock"]
    assert import_party(evening, json.dumps(file).encode()).game.table.deal


def test_a_dealt_tale_is_edited_and_shared_without_a_childs_name(evening):
    row = scripts.dealt(evening.party, foe="Wobblebum", foe_picture="goose")
    sock = LibraryPower.objects.create(narrator=evening.narrator, name="Mira's sock", shelf="item")
    start = evening.game.adventures[0].scenes[0]
    words = "THEO! Wobblebum, {foe} and a Miracle."
    edit(
        evening,
        page_of(evening, start),
        words=words,
        **of_cue("new", kind="treasure", treasure=sock.key),
    )
    assert import_party(evening, export(evening)).game.adventures == evening.game.adventures

    sharing = f"adventures/{row.pk}/share/"
    assert "Mira, THEO, Wobblebum" in evening.page(None, sharing).text
    sent = evening.client.get(f"{evening.url}{sharing}?without=1").content
    assert not any(name in sent for name in (b"Mira'", b"THEO", b"Wobblebum", b"goose"))
    import_adventure(cousin := Evening(Pip={}), sent)
    cousin.do("begin_scene", scene=cousin.game.adventures[0].scenes[0].key)
    shown = cousin.game.table.shown
    assert read_aloud(shown.words, shown.fillings) == "…! …, Maestro Squiggle and a Miracle."
