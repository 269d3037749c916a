"""From format 1 to format 2, on plain data. It uses no class of today's, so it stays as it is."""

import hashlib
from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise, starmap
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Raw, Struct

from . import differences, format_1_powers, format_1_scenes, format_1_tables

Plain = dict[str, Any]

# What each of its kinds of event counts as.
SAME = (
    "appears prepared left joined corrupted freed calmed companion parted round turn moment asked "
    "withdrawn hit miss damage corrected singed broke_free hovers held_fast overwhelmed lifted "
    "courage hope_given hope_spent rewound"
)
KINDS = {
    **{kind: kind for kind in SAME.split()},
    "hidden": "lurks",
    "start": "started",
    "order": "ordered",
    "scene": "scene_ended",
    "rest": "short_rest",
    "roll": "rolled",
    "acted": "idea",
    "heal": "healed",
    "waits": "still_held",
    "condition": "landed",
    "unchanged": "already_held",
    "look": "described",
    "cured": "wore_off",
    "aid": "encouraged",
    "helped": "has_advantage",
    "speck": "settled",
    "rescued": "came_back",
}
TURN_STARTS = ("turn", "moment", "start", "scene", "rest")
LOG_WINDOW, LOOK_WINDOW = 25, 8  # how many entries back it looked for open questions


class Event(Struct, gc=False):
    kind: str
    text: str
    public: str = ""
    who: str = ""
    by: str = ""
    detail: str = ""


class Entry(Struct, gc=False):
    number: int
    at: str
    night: int
    events: list[Event]
    about: str = ""
    undone: bool = False


class Step(Struct, gc=False):
    depth: int
    number: int
    player: str
    undone: bool
    sheets: Raw
    snapshot: Raw


class Sheet(Struct, gc=False):
    name: str
    max_hp: int
    dodge: int
    might: int
    swift: int
    keen: int
    warm: int
    brave: int
    picture: str
    trick: str
    trick_condition: str
    notes: str


class LibrarySheet(Sheet):
    suggested: bool


class PreparedSheet(Sheet):
    copies: int
    corrupted: bool
    hidden: bool


class Prepared(Struct, gc=False):
    name: str
    notes: str
    creatures: list[PreparedSheet]


class File(Struct):
    """What the step leaves alone stays raw, and is checked as format 2."""

    format: str
    party: Raw
    progress: Raw
    table: Raw
    library: list[LibrarySheet]
    prepared: list[Prepared]
    undo: Annotated[list[Step], Meta(max_length=200)]
    log: list[Entry]


def _shadow(one: Plain) -> Plain:
    """A creature that had been freed was still marked as corrupted."""
    freed = one["corrupted"] is True and one["hp"] == 0
    return {"freed": freed, "corrupted": not freed and one["corrupted"]}


def _given_name(one: Plain, names: set[str]) -> str:
    """The app gave a number if the one before it, or the bare name, is there too."""
    stem, _, number = one["name"].rpartition(" ")
    if one["is_hero"]:
        return ""
    if number.isdecimal():
        neighbours = {stem, f"{stem} {int(number) - 1}", f"{stem} {int(number) + 1}"}
        if neighbours & names:
            return str(stem)
    return str(one["name"])


def _conditions(table: Plain) -> dict[str, Plain]:
    return {held["key"]: held for one in table["combatants"] for held in one["conditions"]}


def _questions(table: Plain, entries: list[Entry]) -> Iterator[Plain]:
    """Those that its screens worked out from the latest `entries`, which come newest first."""
    here = {
        one["key"]: one
        for one in table["combatants"]
        if not one["away"] and (one["is_hero"] or one["hp"])
    }
    later: set[tuple[str, str]] = set()
    this_turn = True
    for age, entry in enumerate(entries):
        for place, event in reversed(list(enumerate(entry.events))):
            this_turn = this_turn and event.kind not in TURN_STARTS
            if event.who not in here or (event.kind, event.who + event.detail) in later:
                continue
            key = hashlib.sha256(f"{entry.number}:{place}".encode()).hexdigest()[:10]
            asked = {"key": key, "who": event.who, "by": "", "condition": ""}
            held = {one["kind"]: one for one in here[event.who]["conditions"]}
            helper = event.by or event.who
            if event.kind == "condition" and age < LOOK_WINDOW and here[event.who]["is_hero"]:
                if event.detail in held and not held[event.detail]["look"]:
                    yield asked | {"kind": "look", "condition": held[event.detail]["key"]}
            elif not this_turn:
                continue
            elif event.kind == "hit" and event.by in here and ("damage", event.who) not in later:
                yield asked | {"kind": "damage", "by": event.by}
            elif event.kind == "singed" and "stuck" in held:
                yield asked | {"kind": "fire", "condition": held["stuck"]["key"]}
            elif event.kind in ("aid", "courage") and ("rescued", event.who) in later:
                later.remove(("rescued", event.who))
                if (
                    helper in here
                    and here[helper]["is_hero"]
                    and ("hope_given", helper) not in later
                ):
                    yield asked | {"kind": "hope", "by": helper}
            later.add((event.kind, event.who + event.detail))


def _table(table: Plain, entries: list[Entry]) -> Plain:
    names = {one["name"] for one in table["combatants"]}
    return {
        "format": 2,
        "combatants": [
            one | _shadow(one) | {"given_name": _given_name(one, names), "order_roll": 0}
            for one in table["combatants"]
        ],
        "rolls": [
            roll | {"stat": roll["stat"] or None, "skill": roll["skill"] or None}
            for roll in table["rolls"]
        ],
        "questions": list(_questions(table, entries))[::-1],
        **{name: table[name] for name in ("round", "current", "gone", "turn", "title", "notes")},
    }


def _event(event: Event, heroes: dict[str, list[Any]]) -> Plain:
    was = KINDS.get(event.kind, "moment")
    new: Plain = {
        "kind": "sentence",
        "sentence": {"was": was, "text": event.text, "public": event.public},
    }
    if not event.public:
        new["audience"] = "narrator"
    for role, key in (("who", event.who), ("by", event.by)):
        if key in heroes:
            new[role] = heroes[key]
    if event.kind in ("appears", "freed", "calmed", "companion"):
        new["who"] = [event.who, "", event.detail, "", False]
    elif event.kind in ("condition", "aid"):
        new["picture"] = event.detail
    elif event.kind == "roll":
        new["roll"] = {"purpose": "check", "success": event.detail == "yes"}
    return new


def _carry_looks(tables: list[Plain]) -> None:
    """A description was no move, so undo carried it from each table to the next."""
    for nearer, further in pairwise(tables):
        known = _conditions(nearer)
        for key, held in _conditions(further).items():
            held["look"] = known.get(key, held)["look"]


def upgrade(
    table: Plain, steps: list[Plain], log: list[Entry]
) -> tuple[Plain, Iterator[Plain], Iterator[Plain]]:
    """Takes undo steps by depth. Returns the table, the steps' snapshots and the log.

    The last two come one at a time, since all at once they would double the memory.
    """
    done = [step for step in steps if not step["undone"]]
    undone = [step for step in steps if step["undone"]]
    _carry_looks([table, *(step["snapshot"] for step in reversed(done))])
    _carry_looks([table, *(step["snapshot"] for step in undone)])

    # In the order of play, each step lies between one of these and the next.
    states = [*(s["snapshot"] for s in done), table, *(s["snapshot"] for s in undone)]
    moves = [step["number"] for step in (*done, *undone)]
    landed_by = {
        key: number
        for number, before, after in zip(moves, states, states[1:], strict=False)
        for key in _conditions(after).keys() - _conditions(before).keys()
    }
    redoable = {step["number"] for step in undone}
    told = [
        entry
        for entry in log
        if entry.events and entry.events[0].kind != "rewound"
        if not entry.undone or entry.number in redoable
    ]
    ends = [bisect_left(told, number, key=lambda entry: entry.number) for number in moves]
    tables = [
        (state, told[max(0, end - LOG_WINDOW) : end][::-1])
        for state, end in zip(states, [*ends, len(told)], strict=True)
    ]

    heroes = {
        one["key"]: [one["key"], one["name"], one["picture"], one["colour"], False]
        for one in table["combatants"]
        if one["is_hero"]
    }
    entries = (
        msgspec.structs.asdict(entry)
        | {
            "events": [_event(event, heroes) for event in entry.events],
            "follows": landed_by.get(entry.about, 0),
        }
        for entry in log
    )
    return _table(*tables.pop(len(done))), starmap(_table, tables), entries


def _library(old: File) -> Plain:
    own: dict[str, Plain] = {}
    library = [format_1_powers.sheet(one, own) for one in msgspec.to_builtins(old.library)]
    prepared = msgspec.to_builtins(old.prepared)
    for plan in prepared:
        plan["creatures"] = [format_1_powers.sheet(one, own) for one in plan["creatures"]]
    made = {"library": library, "powers": [*own.values()], "conditions": []}
    return made | {"adventures": format_1_scenes.adventures(prepared)}


def upgrade_file(content: bytes) -> bytes:
    old = msgspec.json.decode(content, type=File, strict=False)
    format_1_tables.check(content)
    steps = [
        msgspec.structs.asdict(step) | {"snapshot": differences.read(step.snapshot)}
        for step in old.undo
    ]
    table, snapshots, entries = upgrade(differences.read(old.table), steps, old.log)
    table = format_1_powers.table(table)
    packed = differences.pack(table, map(format_1_powers.table, snapshots))
    for step, changes in zip(steps, packed, strict=True):
        del step["snapshot"]
        step["changes"] = changes
    log = [Raw(msgspec.json.encode(entry)) for entry in entries]
    progress = differences.read(old.progress) | {"stopped_round": None, "stopped_on": ""}
    changed = {"version": 2, "progress": progress, "table": table, "undo": steps, "log": log}
    changed["party"] = differences.read(old.party) | {"players_end_turns": True}
    return msgspec.json.encode({"format": old.format} | changed | _library(old))
