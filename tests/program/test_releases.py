"""What a family saved with each release opens whole in this one."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from itertools import chain

import msgspec
import pytest
from msgspec.structs import asdict

from encounters.archive import differences, format_2, schema
from encounters.archive import reading as files
from encounters.art import gallery
from encounters.models import Adventure
from encounters.rules.book import PASSAGE
from encounters.rules.powers.book_powers import POWERS
from encounters.tales.passages import in_english
from talesandtails.program import backups
from tests.harness import reading, studio
from tests.harness.markup import parse
from tests.harness.remote import Narrator, Remote
from tests.harness.server import Home
from tests.tools.keep_release import RELEASES

SOURCES = pytest.mark.parametrize("source", ["database", "export"])


def in_full(scene):
    """With each default that a file may leave out."""
    whole = msgspec.convert(scene, schema.Scene)
    return asdict(whole) | {"cast": [*map(asdict, whole.cast)], "cues": [*map(asdict, whole.cues)]}


def holds(now, then):
    """A later format may add fields, but may lose or change none."""
    if isinstance(then, dict):
        if "trick" in then:
            then = dict(then)
            trick = (then.pop("trick"), then.pop("trick_condition"))
            ids = now.get("powers") or [held["kind"] for held in now.get("holdings", ())]
            if [(POWERS[id].name, POWERS[id].condition) for id in ids[:1]] != [trick] * any(trick):
                return False
        return all(name in now and holds(now[name], value) for name, value in then.items())
    if isinstance(then, list):
        is_a_mention = len(then) == 7 and isinstance(then[4], bool)  # which may gain an id
        return (is_a_mention or len(now) == len(then)) and all(map(holds, now, then))
    if isinstance(now, str) and now != then:
        now = in_english(now)  # format 3 has our words by id
    return now == then or (now, then) == (None, "")


def as_played(table):
    """Format 1 repeated the house rules here, and its undo left descriptions and sheets alone."""
    for one in table["combatants"]:
        for condition in one["conditions"]:
            condition.pop("look", None)
        if one["name"] == "Theo":
            for edited in ("colour", "max_hp", "hp"):
                one.pop(edited, None)
    return {name: value for name, value in table.items() if name not in ("house", "events")}


def words_of(log):
    """Each event's words for the narrator and for the children, from either format."""
    return [
        (entry["number"], entry["night"], entry.get("undone"), one["text"], one.get("public", ""))
        for entry in log
        for one in (event.get("sentence", event) for event in entry["events"])
    ]


@pytest.fixture
def opened(tmp_path, release, source):
    server = Home(tmp_path)
    if source == "database":
        server.data.mkdir()
        shutil.copy(release / "talesandtails.sqlite3", server.data)
    with server:
        narrator = Narrator(server.origin).enter(server.link("Narrator"))
        if source == "export":
            narrator.upload("/import/", (release / "export.json").read_bytes())
            narrator.party = narrator.path
        narrator.server = server
        yield narrator
    assert "Traceback" not in server.output


def without_owed_dice(table):
    """Format 1 kept no roll for a hit's damage."""
    return table | {"rolls": [roll for roll in table["rolls"] if roll["kind"] != "amount"]}


def rewind(narrator, do, step):
    narrator.tap(do, entry=step["number"])
    return without_owed_dice(narrator.export()["table"])


@SOURCES
@pytest.mark.parametrize("release", sorted(RELEASES.glob("format-1*")), ids=lambda path: path.name)
def test_format_1_opens_whole(opened, release, source):
    saved, now = json.loads((release / "export.json").read_bytes()), opened.export()
    if source == "database":
        tablet = Remote(opened.origin)
        tablet.cookies = json.loads((release / "tablet.json").read_text())
        assert "blue boots" in tablet.request(f"{opened.party}hero/")
        before_upgrade = backups.listed(opened.server.data)[0].read_bytes()
        assert b"blue boots" in before_upgrade and b"0002_format_2" not in before_upgrade

    # Opening it after a break ends the game night, which is a new version.
    del saved["progress"]["version"], saved["progress"]["paused"]
    assert holds(now, {part: saved[part] for part in ("party", "progress", "library")})
    scenes = msgspec.convert(now["adventures"], list[schema.Adventure])[0].scenes
    plans = [
        {"name": one.name, "notes": one.notes, "creatures": list(map(asdict, one.cast))}
        for one in scenes
    ]
    assert holds(plans, saved["prepared"]) and {one.kind for one in scenes} == {"encounter"}
    assert [one.follows for one in scenes[0].cast].count("Shadow Fox") == 1
    assert holds(now["table"]["combatants"], saved["table"]["combatants"])
    assert words_of(now["log"]) == words_of(saved["log"])

    *done, undone = saved["undo"]
    assert len(done) >= 8 and undone["undone"]
    assert holds(rewind(opened, "redo", undone), as_played(undone["snapshot"]))
    assert rewind(opened, "undo", undone) == without_owed_dice(now["table"])
    for step in reversed(done):
        assert parse(opened.request(opened.party)).one(id="undo").attrs["title"] == step["label"]
        table = rewind(opened, "undo", step)
        assert holds(table, as_played(step["snapshot"]))
        # A description stays for as long as its condition, in the storybook too.
        has_ice = "Ice Breath" in [
            in_english(c["cause"]) for c in table["combatants"][1]["conditions"]
        ]
        assert ("blue boots" in json.dumps(table)) == has_ice
        assert ("blue boots" in opened.request(f"{opened.party}storybook/1/")) == has_ice
    for step in done:
        table = rewind(opened, "redo", step)
    assert table == without_owed_dice(now["table"])


@SOURCES
@pytest.mark.parametrize("release", [RELEASES / "format-1-busy"], ids=lambda path: path.name)
def test_its_screens_say_what_they_said_then(opened, release):
    """words.json is what release 1.0.0 showed of the same game."""

    def lines(nodes):
        return [" ".join(node.text.split()) for node in nodes]

    then, page = (
        json.loads((release / "words.json").read_bytes()),
        parse(opened.request(opened.party)),
    )
    assert lines(page.one(id="log").children)[: len(then["story"])] == then["story"]
    asked = [one.one("p") for one in page.one(id="tray").children if "question" in one.attrs["id"]]
    # A hit that waited for the narrator's Damage now owes its die.
    table = opened.export()["table"]
    names = {one["key"]: one["name"] for one in table["combatants"]}
    owed = [roll["effect"] for roll in table["rolls"] if roll["kind"] == "amount"]
    hits = [f"{names[hit['user']]} hits {names[hit['targets'][0]]}." for hit in owed]
    assert hits and sorted(lines(asked) + hits) == sorted(then["questions"])
    assert [page.one(id=name).attrs["title"] for name in ("undo", "redo")] == [
        then["undo"],
        then["redo"],
    ]
    for number, chapter in enumerate(then["chapters"], 1):
        book = parse(opened.request(f"{opened.party}storybook/{number}/"))
        assert lines(line for scene in book.all("ol") for line in scene.children) == chapter

    opened.tap("mark", who="Imp 2", mark="hidden")
    opened.tap("new_creature", called="Room 101", hp=3)
    assert {"Imp", "Room 101"} <= {
        one["name"] for one in opened.export()["table"]["combatants"] if not one["hidden"]
    }


def scenes_in(export):
    return [scene for adventure in export["adventures"] for scene in adventure["scenes"]]


def keys_of(scenes):
    return [part["key"] for scene in scenes for part in (scene, *scene.get("cues", ()))]


@SOURCES
@pytest.mark.parametrize("release", [RELEASES / "format-2-edited"], ids=lambda path: path.name)
def test_our_adventure_reads_as_it_did_with_the_familys_edits(opened, release):
    """words.json is what release 2.0.0 showed of the same game, in each language."""
    then, today = json.loads((release / "words.json").read_bytes()), reading.story(opened)
    typed = set.intersection(*[{*one["book"], *chain(*one["scripts"])} for one in then.values()])
    assert {"Gute Reise!", "Unsere eigenen Notizen", "Tante Dabble"} <= typed
    for language, read in today.items():
        assert typed <= {*read["book"], *chain(*read["scripts"])}, language
        # We have reworded some of our own lines since, and added scenes.
        kept = [line for line in then[language]["book"] if line in read["book"]]
        assert len(read["book"]) >= len(then[language]["book"]), language
        assert len(kept) >= len(then[language]["book"]) - 5, language
        assert len(set(read["book"]) & set(today["en"]["book"]) - typed) == 0 or language == "en"
    titles = iter(today["en"]["scenes"])
    for title in then["en"]["scenes"]:
        assert any(one.startswith(title.partition(" 1 ")[0]) for one in titles), title
    now = opened.export()
    stored = [in_english(scene["name"]) for scene in scenes_in(now)]
    assert len(stored) < 6 and {"The big chase", "Our picnic"} <= {*stored}
    playing = opened.scene("Trouble at the Honey Tree")
    assert now["table"]["scene"] == playing["key"] and len(now["table"]["played"]) == 3
    (done,) = [cue for cue in playing["cues"] if cue.get("words", "").startswith("When all the")]
    assert now["table"]["cued"] == [done["key"]]
    assert [one["max_hp"] for one in playing["cast"]][2:] == [4]
    wolf = opened.scene("The Wolf at the Pass")["cast"][0]
    assert (wolf["name"], wolf["follows"], wolf.get("name_id")) == ("Fang", "Fang", None)
    opened.extra["Accept-Language"] = "de"
    assert "Frost Blast" not in opened.request(opened.party) and PASSAGE not in opened.body


@SOURCES
@pytest.mark.parametrize("release", [RELEASES / "format-2"], ids=lambda path: path.name)
def test_format_2_opens_whole(opened, release, source):
    saved, now = json.loads((release / "export.json").read_bytes()), opened.export()
    assert all(saved.values())
    del saved["version"]
    del saved["progress"]["version"], saved["progress"]["paused"]
    # Our adventure is no longer copied, so its scenes and cues have new keys.
    key_of = Adventure(key=next(one["key"] for one in now["adventures"] if one.get("tale"))).key_of
    (ours,) = [one["scenes"] for one in saved["adventures"] if one.get("ours")]
    as_shipped = map(key_of, keys_of(format_2._shipped()["scenes"]))
    keys = dict(zip(keys_of(ours), as_shipped, strict=True))
    saved = json.loads(
        re.sub("[0-9a-f]{10}", lambda key: keys.get(key[0], key[0]), json.dumps(saved))
    )
    saved["table"]["format"] = 3
    today = {scene["key"]: scene for scene in opened.scenes()}
    for then in scenes_in(saved):
        # We have rewritten ours since, but each scene is still there.
        is_ours = then["key"] in keys.values()
        assert holds(in_full(today[then["key"]]), {"name": then["name"]} if is_ours else then)
    assert [part for part in saved if not holds(now[part], saved[part])] == ["adventures"]
    if source == "database":
        tablet = Remote(opened.origin)
        tablet.cookies = json.loads((release / "tablet.json").read_text())
        assert "blue boots" in tablet.request(f"{opened.party}hero/")
    book = opened.request(f"{opened.party}storybook/")
    assert "Chapter 1: Toes" in book and "Counting my toes" in book

    snapshots = differences.unpack(saved["table"], [step["changes"] for step in saved["undo"]])
    *done, (undone, ahead) = zip(saved["undo"], snapshots, strict=True)
    assert holds(rewind(opened, "redo", undone), without_owed_dice(ahead))
    assert holds(rewind(opened, "undo", undone), without_owed_dice(saved["table"]))
    for step, snapshot in reversed(done):
        assert holds(rewind(opened, "undo", step), without_owed_dice(snapshot))


@SOURCES
@pytest.mark.parametrize("release", [RELEASES / "format-3"], ids=lambda path: path.name)
def test_format_3_opens_whole(opened, release, source):
    saved, now = json.loads((release / "export.json").read_bytes()), opened.export()
    heroes = {one["name"]: one for one in saved["table"]["combatants"] if one["is_hero"]}
    assert all(saved.values()) and saved["table"]["album"]
    assert heroes["Mira"]["gifts"] and heroes["Theo"]["owed"]
    assert any(one.get("deal") for one in saved["adventures"])
    del saved["version"], saved["progress"]["version"], saved["progress"]["paused"]
    assert [part for part in saved if not holds(now[part], saved[part])] == []

    book, images = opened.request(f"{opened.party}storybook/"), studio.images(opened)
    assert "Ann and Bo" in book and "For Granny" in book and "Rubbed Out" in book
    addresses = dict(re.findall(r'src="(/party/\w+/drawings/(\w+)/\w+\.webp)"', book))
    assert {key: studio.fetch(opened, path) for path, key in addresses.items()} == images
    assert {one["kind"] for one in saved["drawings"]} == {*gallery.KINDS}
    if source == "database":
        tablet = Remote(opened.origin)
        tablet.cookies = json.loads((release / "tablet.json").read_text())
        address = studio.address(opened, heroes["Mira"]["picture"])
        assert address in tablet.request(f"{opened.party}hero/") and studio.fetch(tablet, address)

    *_, ahead = differences.unpack(saved["table"], [step["changes"] for step in saved["undo"]])
    assert holds(rewind(opened, "redo", saved["undo"][-1]), without_owed_dice(ahead))
    assert holds(rewind(opened, "undo", saved["undo"][-1]), without_owed_dice(saved["table"]))


HOPPERS = ["Bumble the Hopper", "Fumble the Hopper"]
ALBUMS = {
    "format-1-busy": ["Frostfang Wolf", "Shadow Fox"],
    "format-2-edited": [
        *("Mayor Bramblewick", "Tante Dabble", "Postie Mole", *HOPPERS),
        *("Rune Wisp", "Snowfluff Hare"),
    ],
}


@pytest.mark.parametrize("name", ALBUMS)
def test_a_database_finds_its_friends_and_its_gift_as_its_export_does(tmp_path, name):
    """In a copy, the first scene that was played is called as The Smudge's last is."""
    server, content = Home(tmp_path), (RELEASES / name / "export.json").read_text("utf-8")
    shutil.copytree(RELEASES / name, server.data)
    passages = format_2._shipped()["passages"]
    first, last = (json.dumps(passages[f"smudge/{key}.name"]) for key in ("muddle", "bong"))
    with closing(sqlite3.connect(server.data / "talesandtails.sqlite3")) as database, database:
        retitle = "UPDATE encounters_logentry SET events = replace(events, ?, ?)"
        database.execute(retitle, (first, last))
    file = json.loads(content)
    file["log"] = json.loads(json.dumps(file["log"]).replace(first, last))

    def history(export):
        opened = files.read(json.dumps(export).encode())
        return [
            (table.album, {one.owed for one in table.characters if one.is_hero})
            for table in (*files.snapshots(opened.archive), opened.table)
        ]

    with server:
        narrator = Narrator(server.origin).enter(server.link("Narrator"))
        migrated = history(narrator.export())
    assert migrated == history(file)
    (album, owed), (at_first, owed_at_first) = migrated[-1], migrated[0]
    assert [friend.name for friend in album] == ALBUMS[name] and album[0].name_id
    assert len(at_first) < len(album) and at_first == album[: len(at_first)]
    assert (owed_at_first, owed) == ({0}, {int(name == "format-2-edited")})


def test_a_hero_who_was_waiting_for_allow_in_format_2_still_is(tmp_path):
    server = Home(tmp_path)
    shutil.copytree(RELEASES / "format-2", server.data)
    zed = {"key": "0123456789", "name": "Zed", "picture": "owl", "style": ""}
    with closing(sqlite3.connect(server.data / "talesandtails.sqlite3")) as database, database:
        asking = "UPDATE encounters_seat SET wants = ?, newcomer = ?"
        assert database.execute(asking, (zed["key"], json.dumps(zed))).rowcount
    with server:
        narrator = Narrator(server.origin).enter(server.link("Narrator"))
        assert "A new hero, Zed, asks to join." in narrator.body
