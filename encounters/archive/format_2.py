"""From format 2 to format 3, on plain data. It uses no class of today's, so it stays as it is.

Format 2 stored the words that we ship in English, and a whole copy of our adventure. Here, and
nowhere else, they are found by their words. `format_2.json` has them as that release shipped them.
"""

import hashlib
import json
from collections.abc import Iterable
from functools import cache, partial
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Raw

from talesandtails.web.right_of_way import giving_way

from . import differences
from . import format_2_growing as growing
from . import format_2_shapes as shapes
from .misshapen import within

Plain = dict[str, Any]
Keys = dict[str, str]  # what a table called each scene and cue, and what it calls them now

PASSAGE = "\ufdd0"
TALE = "smudge"
WORDS = ("name", "about", "chapter", "words", "notes", "quest", "cost", "label", "manner")
SCRIPTED = ("scene", "read", "riddle", "triumph", "asked", "asked_everyone", "rolled", "prepared")


@cache
def _shipped() -> Plain:
    return dict(json.loads(Path(__file__).with_suffix(".json").read_bytes()))


@cache
def _ids() -> dict[str, dict[str, str]]:
    """By their English. Where two passages read the same, so did their translations."""
    found: dict[str, dict[str, str]] = {"words": {}, "powers": {}}
    for id, english in _shipped()["passages"].items():
        found["powers" if id.startswith("powers/") else "words"].setdefault(english, PASSAGE + id)
    return found


def words(english: str) -> str:
    return _ids()["words"].get(english, english)


def cause(english: str) -> str:
    return _ids()["powers"].get(english, english)


def name_id(name: str, picture: str) -> str:
    """One of our creatures was known by its name and picture together."""
    stem, _, number = name.rpartition(" ")
    if stem and number.isdecimal():
        return name_id(stem, picture)
    return str(_shipped()["names"].get(picture, {}).get(name, ""))


def _by_id(thing: Plain, names: Iterable[str]) -> Plain:
    return thing | {name: words(thing[name]) for name in names if name in thing}


def sheet(old: Plain) -> Plain:
    named = name_id(old["name"], old.get("picture", "critter"))
    return _by_id(old, ("manner", "notes")) | {"name_id": named}


def creatures() -> dict[str, Plain]:
    """Our suggestions for a library, by id."""
    return dict(_shipped()["creatures"])


def library(sheets: list[Plain], adventures: list[Plain]) -> list[Plain]:
    """One of ours that was renamed is known by the scenes of our tale that follow it."""
    origins = {one["name"]: id for id, one in creatures().items()}
    for old in (one for one in adventures if one.get("ours")):
        for scene, original in _matched(old["scenes"], _shipped()["scenes"], "scene"):
            cast = _matched(scene.get("cast", []), original["cast"] if original else [], "member")
            for member, role in cast:
                if role and role["follows"] and member.get("follows"):
                    origins.setdefault(member["follows"], role["follows"])
    return [sheet(one) | {"origin": origins.get(one["name"], "")} for one in sheets]


# Our adventure


def _english(value: Any) -> Any:
    is_passage = isinstance(value, str) and value.startswith(PASSAGE)
    return _shipped()["passages"][value[1:]] if is_passage else value


def _values(row: Plain, kind: str) -> Plain:
    return {name: row.get(name, usual) for name, usual in _shipped()["defaults"][kind].items()}


def _likeness(row: Plain, original: Plain, kind: str) -> int:
    """Words count most. Each family's keys were its own, so they say nothing."""
    mine, usual = _values(row, kind), _shipped()["defaults"][kind]
    same = [
        name
        for name, value in _values(original, kind).items()
        if value != usual[name] and _english(value) == mine[name]
    ]
    likeness = sum(10 if name in WORDS else 1 for name in same)
    if kind == "scene":
        said = {cue.get("words") for cue in row.get("cues", ())} - {"", None}
        likeness += 10 * len(said & {_english(cue["words"]) for cue in original["cues"]})
        return likeness if likeness >= 10 else 0
    if kind == "member":
        return likeness if likeness >= 10 or "picture" in same else 0
    return likeness if "kind" in same or likeness >= 10 else 0


def _matched(rows: list[Plain], originals: list[Plain], kind: str) -> list[tuple[Plain, Any]]:
    """Each row with the original that it is most like, if it is like any."""
    pairs = [
        (-_likeness(row, original, kind), at, which)
        for at, row in enumerate(rows)
        for which, original in enumerate(originals)
    ]
    found: dict[int, int] = {}
    for likeness, at, which in sorted(pairs):
        if likeness and at not in found and which not in found.values():
            found[at] = which
    return [(row, originals[found[at]] if at in found else None) for at, row in enumerate(rows)]


def _key(*parts: str) -> str:
    return hashlib.sha256("/".join(parts).encode()).hexdigest()[:10]


def _is_changed(row: Plain) -> bool:
    return row["own"] != [] or bool(row.get("removed_at"))


class _Upgrade:
    """Of one adventure. Keys that it does not know, such as a row's id, are passed along."""

    def __init__(self, old: Plain, place: int, sheets: list[Plain]) -> None:
        self.old, self.sheets = old, sheets
        self.key = _key(str(place), *(scene["key"] for scene in old["scenes"]))
        self.keys: Keys = {}
        self.left_out: list[str] = []
        self.follows: dict[str, Plain] = {}  # the library's creatures, by the id of ours

    def _pairs(self, rows: list[Plain], originals: list[Plain], kind: str) -> list[Any]:
        pairs = _matched(rows, originals, kind)
        found = {original["key"] for _, original in pairs if original}
        self.left_out += [
            _key(self.key, one["key"]) for one in originals if one["key"] not in found
        ]
        for row, original in pairs:
            if original and row.get("key"):
                self.keys[row["key"]] = _key(self.key, original["key"])
        return pairs

    def _following(self, row: Plain, new: Plain, original: Plain | None, kind: str) -> Plain:
        if original is None:
            return new | {"own": None}
        ours = _values(original, kind)
        if ours.get("leads_to"):
            ours["leads_to"] = _key(self.key, ours["leads_to"])
        mine = _values(row, kind) | {n: new[n] for n in ("leads_to",) if n in new}
        same = {name: value for name, value in ours.items() if _english(value) == mine[name]}
        own = sorted(ours.keys() - same.keys())
        return new | same | {"key": _key(self.key, original["key"]), "own": own}

    def _followed(self, row: Plain) -> Plain | None:
        """A database says which. A file gives only its name, so it is the namesake most like it."""
        if "follows_id" in row:
            return next((one for one in self.sheets if one["id"] == row["follows_id"]), None)
        namesakes = [one for one in self.sheets if one["name"] == row.get("follows")]
        return max(namesakes, key=lambda one: _likeness(row, one, "member"), default=None)

    def _member(self, row: Plain, original: Plain | None, key: str) -> Plain:
        new = self._following(row, sheet(row) | {"key": key}, original, "member")
        if original:
            own, mine = set(new["own"]), _values(row, "member")
            # From now on it follows the library in all that our tale leaves unsaid.
            if original["follows"] and (followed := self._followed(row)):
                theirs = _values(followed, "member")
                own |= {name for name in original["unsaid"] if mine[name] != theirs[name]}
                self.follows.setdefault(original["follows"], followed)
            if own & {"name", "picture"}:
                own.add("name_id")
            else:
                new["name_id"] = original["name_id"]
            new["own"] = sorted(own)
        return new

    def _cue(self, row: Plain, original: Plain | None, key: str) -> Plain:
        new = _by_id(row, ("label", "words")) | {"key": row.get("key") or key}
        if row.get("leads_to"):
            new["leads_to"] = self.keys.get(row["leads_to"], row["leads_to"])
        return self._following(row, new, original, "cue")

    def _scene(self, row: Plain, original: Plain | None) -> Plain | None:
        cast = self._pairs(row.get("cast", []), original["cast"] if original else [], "member")
        cues = self._pairs(row.get("cues", []), original["cues"] if original else [], "cue")
        key = partial(_key, row["key"])  # for one that had none
        parts = {
            "cast": [self._member(a, b, key(f"c{n}")) for n, (a, b) in enumerate(cast)],
            "cues": [self._cue(a, b, key(f"q{n}")) for n, (a, b) in enumerate(cues)],
        }
        changed = {name: [*filter(_is_changed, rows)] for name, rows in parts.items()}
        new = self._following(row, _by_id(row, WORDS), original, "scene") | changed
        return new if _is_changed(new) or any(changed.values()) else None

    def adventure(self) -> Plain:
        old = dict(self.old)
        is_ours = old.pop("ours", False)
        originals = _shipped()["scenes"] if is_ours else []
        pairs = self._pairs(old["scenes"], originals, "scene")
        scenes = [self._scene(*pair) for pair in pairs]
        # Ours, and then the family's own, is the order that it has by itself.
        places = [originals.index(one) if one else len(originals) for _, one in pairs]
        order = [self.keys.get(row["key"], row["key"]) for row, _ in pairs]
        return _by_id(old, ("name", "about")) | {
            "key": self.key,
            "tale": TALE if is_ours else "",
            "scenes": [scene for scene in scenes if scene],
            "order": [] if places == sorted(places) else order,
            "follows": [sheet(one) | {"origin": id} for id, one in self.follows.items()],
            "left_out": sorted(self.left_out),
        }


def adventures(old: list[Plain], sheets: list[Plain]) -> tuple[list[Plain], Keys]:
    """Of one party. `sheets` are its narrator's library, as format 2 had it."""
    upgrades = [_Upgrade(one, place, sheets) for place, one in enumerate(old)]
    new = [upgrade.adventure() for upgrade in upgrades]
    return new, {was: now for upgrade in upgrades for was, now in upgrade.keys.items()}


# The table and the log


def combatant(old: Plain) -> Plain:
    return old if old["is_hero"] else sheet(old)


def condition(old: Plain) -> Plain:
    return old | {"cause": cause(old["cause"])}


def roll(old: Plain) -> Plain:
    new, effect = _by_id(old, ("purpose", "triumph")), old.get("effect")
    if effect and effect["power"]["id"] == "given":  # whose name is the cause of its condition
        named = effect["power"] | {"name": cause(effect["power"]["name"])}
        new["effect"] = effect | {"power": named}
    return new


def stage(old: Plain, keys: Keys) -> Plain:
    """What a table holds besides its lists of things. Format 1's has no scene."""
    new = _by_id(old, ("title", "notes", "heading", "quest"))
    if old.get("shown"):
        new["shown"] = _by_id(old["shown"], ["words"])
    if "scene" in old:
        new["scene"] = keys.get(old["scene"], old["scene"])
        new["played"] = [keys.get(key, key) for key in old.get("played", ())]
        new["cued"] = [keys.get(one[:10], one[:10]) + one[10:] for one in old.get("cued", ())]
    return new


def table(old: Plain, keys: Keys) -> Plain:
    return stage(old, keys) | {
        "format": 3,
        "combatants": [
            combatant(one) | {"conditions": [condition(held) for held in one["conditions"]]}
            for one in old["combatants"]
        ],
        "rolls": [roll(one) for one in old["rolls"]],
    }


def _mention(old: list[Any]) -> list[Any]:
    _key, name, picture, colour, *_ = old
    if colour or not (named := name_id(name, picture)):
        return old
    return [*old, *[False, ""][len(old) - 5 :], named]


def event(old: Plain) -> Plain:
    new = _by_id(old, ("title", "typed") if old["kind"] in SCRIPTED else ("title",))
    if old["kind"] == "landed" and "typed" in old:
        new["typed"] = cause(old["typed"])
    new |= {role: _mention(old[role]) for role in ("who", "by") if old.get(role)}
    if old.get("others"):
        new["others"] = [_mention(one) for one in old["others"]]
    return new


def empty_album(sheets: Iterable[Plain], combatants: Iterable[Plain]) -> growing.Album:
    """It knows how our own tale's creatures play, besides a party's cast, library and table."""
    ours = [member for scene in _shipped()["scenes"] for member in scene["cast"]]
    return growing.Album([*ours, *sheets], combatants, name_id)


# Files


def _entry(at: int, raw: Raw) -> Raw:
    with within(f"log[{at}]"):
        shapes.check(raw, shapes.Entry)
        entry = differences.read(raw)
    return Raw(msgspec.json.encode(entry | {"events": [event(one) for one in entry["events"]]}))


def _pasts(file: Plain, now: Plain) -> tuple[growing.Past, list[growing.Past]]:
    scenes = [scene for adventure in file["adventures"] for scene in adventure["scenes"]]
    sheets = [*(member for scene in scenes for member in scene["cast"]), *file["library"]]
    entries = msgspec.json.Decoder(shapes.Entry, strict=False)
    moves = msgspec.json.decode(file["undo"], type=list[shapes.Move], strict=False)
    log = giving_way(map(entries.decode, file["log"]))
    return growing.pasts(empty_album(sheets, now["combatants"]), log, moves)


def upgrade_file(content: bytes) -> bytes:
    """The log and the undo history go through one at a time, to keep the memory down."""
    shapes.check(content, shapes.Archive)
    file: Plain = msgspec.json.decode(content, type=dict[str, Raw])
    sheets, old = msgspec.json.decode(file["library"]), msgspec.json.decode(file["adventures"])
    file["library"] = library(sheets, old)
    file["adventures"], keys = adventures(old, sheets)

    log = msgspec.json.decode(file["log"], type=list[Raw])
    file["log"] = [_entry(at, raw) for at, raw in giving_way(enumerate(log))]

    was = msgspec.json.decode(file["table"])
    now, earlier = _pasts(file, table(was, keys))
    last = growing.last_scenes(one["key"] for one in file["adventures"] if one["tale"])

    def grown(snapshot: Plain, past: growing.Past) -> Plain:
        return growing.table(table(snapshot, keys), past, last)

    steps = msgspec.json.decode(file["undo"], type=list[dict[str, Raw]])
    file["table"], file["undo"] = grown(was, now), steps
    snapshots = differences.unpack(was, (differences.read_changes(s["changes"]) for s in steps))
    packed = differences.pack(file["table"], map(grown, snapshots, earlier))
    for at, step in giving_way(enumerate(steps)):
        with within(f"undo[{at}].changes"):
            step["changes"] = Raw(msgspec.json.encode(next(packed)))
    return msgspec.json.encode(file | {"version": 3})


def upgrade_adventure(content: bytes) -> bytes:
    shapes.check(content, shapes.SharedAdventure)
    file = msgspec.json.decode(content)
    given = _by_id(file["adventure"], ("name", "about"))
    given.pop("ours", None)
    given["scenes"] = [
        _by_id(scene, WORDS)
        | {"cast": [sheet(one) for one in scene.get("cast", ())]}
        | {"cues": [_by_id(cue, ("label", "words")) for cue in scene.get("cues", ())]}
        for scene in given["scenes"]
    ]
    creatures = [sheet(one) for one in file.get("creatures", ())]
    return msgspec.json.encode(file | {"version": 3, "adventure": given, "creatures": creatures})
