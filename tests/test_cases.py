"""Plays each YAML case through the database. docs/rule-cases.md describes the format."""

from pathlib import Path

import pytest
import yaml

from encounters import play
from encounters.play.taps import BadInputError
from encounters.rules import able, book
from encounters.rules.refusals import Refusal
from encounters.rules.table import Character, new_key

from .harness.evening import Evening

SHEET = {"max_hp", "dodge", *book.STATS}
ROLL = "die passed inspired"
MOVES = {
    "start reorder": "order",
    "next_turn": "to",
    "end_scene short_rest long_rest undo redo": "",
    "leave join lift_speck give_hope spend_hope": "who",
    "damage": "who amount by fire speck",
    "heal": "who amount",
    "apply": "who condition turns by",
    "end": "who condition by",
    "speck": "who hold_fast",
    "encourage pull_free break_ice wake wash_eyes help": "who target",
    "remind": "who target by",
    "escape": f"who stat {ROLL}",
    "courage": f"who {ROLL}",
    "attack": f"who target stat {ROLL}",
    "check": f"who stat dc skill against {ROLL}",
    "roll": f"who for {ROLL}",
    "ask": "who stat dc skill against",
    "withdraw": "who",
    "something_else": "who part",
    "correct": "who number value",
}
KEYS = {move: set(keys.split()) for moves, keys in MOVES.items() for move in moves.split()}
CURES = {"pull_free": "stuck", "break_ice": "frozen", "wake": "sleepy", "wash_eyes": "blinded"}
ROLL_KINDS = ("surge", "hold_fast", "endure", "snap_out", "check")


def pytest_generate_tests(metafunc):
    folder = metafunc.config.getoption("cases") or Path(__file__).parent / "cases"
    cases = [
        pytest.param(case, id=f"{path.stem}: {case['name']}")
        for path in sorted(folder.glob("*.yaml"))
        for case in yaml.safe_load(path.read_bytes()) or ()
    ]
    assert cases, f"No cases in {folder}"
    metafunc.parametrize("case", cases)


def only(known, given):
    assert set(given) <= set(known), f"Unknown: {set(given) - set(known)}"


def lay_table(case):
    only({"name", "heroes", "creatures", "steps"}, case)
    heroes, creatures = case.get("heroes") or {}, case.get("creatures") or {}
    evening = Evening()
    for name, given in heroes.items():
        only({"hp", "away", "specks", "hope", *SHEET}, given)
        sheet = {"max_hp": given.get("hp"), **given}
        evening.add_hero(name, **{key: sheet[key] for key in sheet.keys() & SHEET})

    def arrange(state):
        for hero in state.characters:
            for key, value in heroes[hero.name].items():
                setattr(hero, key, value)
        for name, given in creatures.items():
            only({"hp", "away", "corrupted", *SHEET}, given)
            numbers = {"max_hp": given.get("hp"), "hp": given.get("max_hp"), **given}
            state.characters.append(Character(new_key(), name, False, **numbers))

    with play.playing(evening.party.pk) as session:
        session.set_up(arrange)
    return evening


def as_posted(evening, move, fields):
    only(KEYS, [move])
    only(KEYS[move], fields)
    fields = {key: value for key, value in fields.items() if value is not None}
    if "passed" in fields:
        fields["passed"] = "yes" if fields["passed"] else "no"
    if fields.get("turns") == "open":
        fields["until_cured"] = bool(fields.pop("turns"))
    if move in ("roll", "withdraw"):
        kind = fields.pop("for") if move == "roll" else "check"
        only(ROLL_KINDS, [kind])
        waiting = [roll.key for roll in evening.waiting(fields.pop("who")) if roll.kind == kind]
        fields["roll"] = waiting[0] if waiting else "none"
    if move in CURES:
        move, fields["condition"] = "cure", CURES[move]
    return evening.data(move, **fields)


def seen(state, one):
    conditions = {"overwhelmed": "open"} if one.overwhelmed else {}
    for held in one.conditions:
        name = f"{held.kind} by {state.get(held.charmer).name}" if held.charmer else held.kind
        conditions[name] = held.turns or "open"
    return {
        **{name: getattr(one, name) for name in ("hp", "max_hp", "specks", "hope", "mood")},
        "corrupted": one.corrupted,
        "conditions": conditions,
        "waiting": [roll.kind for roll in state.waiting(one)],
        "can": sorted(able.can(state, one)),
    }


def check(state, outcome, then):
    actual = {one.name: seen(state, one) for one in state.characters}
    actual["turn"] = state.get(state.current).name if state.current else None
    actual["round"] = state.round or None
    if outcome:
        actual["roll"] = {key: getattr(outcome, key) for key in ("total", "success", "edge")}
    only(actual, then)
    for subject, expected in then.items():
        if isinstance(expected, dict):
            only(actual[subject], expected)
            expected = {k: sorted(v) if k == "can" else v for k, v in expected.items()}
            assert {key: actual[subject][key] for key in expected} == expected, subject
        else:
            assert actual[subject] == expected, subject


def test_case(db, case):
    evening = lay_table(case)
    for number, step in enumerate(case["steps"], 1):
        print(f"Step {number}: {step}")
        fields = {key: value for key, value in step.items() if key not in ("do", "then", "refused")}
        data, before, outcome = as_posted(evening, step["do"], fields), evening.game, None
        if step.get("refused"):
            with pytest.raises((Refusal, BadInputError)):
                evening.submit(data)
            assert (evening.game.table, evening.game.version) == (before.table, before.version)
        else:
            outcome = evening.submit(data).outcome
        check(evening.game.table, outcome, step.get("then") or {})
