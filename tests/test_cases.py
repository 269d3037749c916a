"""Plays each YAML case through the database. docs/developers/rule-cases.md describes the format."""

import copy
from pathlib import Path

import pytest
import yaml

from encounters import play
from encounters.play.taps import BadInputError
from encounters.rules import book
from encounters.rules.powers import holdings
from encounters.rules.refusals import Refusal
from encounters.rules.rolling import questions
from encounters.rules.table import Character, new_key
from encounters.rules.who import eligibility

from .harness.definitions import Definitions, only
from .harness.evening import Evening

SHEET = {"max_hp", "dodge", *book.STATS}
ROLL = "die passed inspired edge"
MOVES = {
    "start reorder": "order",
    "next_turn": "to",
    "end_scene short_rest long_rest undo redo": "",
    "leave join lift_speck give_hope spend_hope win_over try_again": "who",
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
    "idea something_else": "who part",
    "amount": "who die",
    "use": f"who power targets {ROLL}",
    "spring": "power targets die",
    "hand_over": "who target power",
    "befriend": f"who target {ROLL}",
    "cure": "who target condition",
    "keep": "who",
    "correct": "who number value",
}
KEYS = {move: set(keys.split()) for moves, keys in MOVES.items() for move in moves.split()}
CURES = {"pull_free": "stuck", "break_ice": "frozen", "wake": "sleepy", "wash_eyes": "blinded"}
POSTED_AS = {"amount": "roll", "something_else": "idea", "keep": "mark"}
ROLL_KINDS = ("surge", "hold_fast", "endure", "snap_out", "check", "resist", "shake_off")


def pytest_generate_tests(metafunc):
    folder = metafunc.config.getoption("cases") or Path(__file__).parent / "cases"
    cases = [
        pytest.param(case, id=f"{path.stem}: {case['name']}")
        for path in sorted(folder.glob("*.yaml"))
        for case in yaml.safe_load(path.read_bytes()) or ()
    ]
    assert cases, f"No cases in {folder}"
    metafunc.parametrize("case", cases)


def carried(state, defined, given):
    known = state.rulebook.powers
    counts = [(name, 0) for name in given.pop("powers", ())]
    counts += [(name, count) for name, count in given.pop("items", {}).items() if count]
    return [holdings.holding(known[defined.power(name)], count=count) for name, count in counts]


def lay_table(case):
    only({"name", "heroes", "creatures", "powers", "made_up", "steps"}, case)
    heroes, creatures = copy.deepcopy([case.get("heroes") or {}, case.get("creatures") or {}])
    evening = Evening()
    defined = Definitions(evening.narrator, case.get("powers") or {}, case.get("made_up") or {})
    for name, given in heroes.items():
        only({"hp", "away", "specks", "hope", "powers", "items", *SHEET}, given)
        sheet = {"max_hp": given.get("hp"), **given}
        evening.add_hero(name, **{key: sheet[key] for key in sheet.keys() & SHEET})

    def arrange(state):
        for hero in state.characters:
            hero.holdings = carried(state, defined, heroes[hero.name])
            for key, value in heroes[hero.name].items():
                setattr(hero, key, value)
        for name, given in creatures.items():
            only({"hp", "away", "corrupted", "hearts", "friend", "powers", "items", *SHEET}, given)
            has = {
                "holdings": carried(state, defined, given),
                "hearts_needed": given.pop("hearts", 0),
            }
            numbers = {"max_hp": given.get("hp"), "hp": given.get("max_hp"), **given}
            state.characters.append(Character(new_key(), name, False, **numbers, **has))

    with play.playing(evening.party.pk) as session:
        session.set_up(arrange)
    return evening, defined


def oldest(things):
    return things[0].key if things else "none"


def as_posted(evening, defined, move, fields):
    only(KEYS, [move])
    only(KEYS[move], fields)
    fields = {key: value for key, value in fields.items() if value is not None}
    if "passed" in fields:
        fields["passed"] = "yes" if fields["passed"] else "no"
    if fields.get("turns") == "open":
        fields["until_cured"] = bool(fields.pop("turns"))
    if "condition" in fields:
        fields["condition"] = defined.condition(fields["condition"])
    if "targets" in fields:
        fields["who" if move == "spring" else "target"] = fields.pop("targets")
    if "power" in fields:
        fields["power"] = defined.power(fields["power"])
    if move in ("use", "hand_over"):
        held = [one for one in evening[fields["who"]].holdings if one.kind == fields["power"]]
        fields["held"] = oldest(sorted(held, key=lambda one: one.is_item != (move == "hand_over")))
    if move in ("roll", "withdraw", "amount"):
        kind = {"withdraw": "check", "amount": "amount"}.get(move) or fields.pop("for")
        only(ROLL_KINDS, [kind] * (move == "roll"))
        fields["roll"] = oldest([r for r in evening.waiting(fields.pop("who")) if r.kind == kind])
    if move == "try_again":
        who = evening[fields.pop("who")].key
        fields["question"] = oldest(questions.find(evening.game.table, "idea", who=who))
    if move in CURES:
        move, fields["condition"] = "cure", CURES[move]
    if move == "keep":
        fields |= {"mark": "companion", "on": True}
    return evening.data(POSTED_AS.get(move, move), **fields)


def seen(state, defined, one):
    conditions = {"overwhelmed": "open"} if one.overwhelmed else {}
    for held in one.conditions:
        name = defined.name(held.kind)
        name = f"{name} by {state.get(held.charmer).name}" if held.charmer else name
        conditions[name] = held.turns or "open"
    plain = ("hp", "max_hp", "specks", "hope", "mood", "corrupted", "hearts", "friend")
    return {
        **{name: getattr(one, name) for name in plain},
        "conditions": conditions,
        "waiting": [roll.kind for roll in state.waiting(one) if roll.kind != "amount"],
        "owes": len(state.waiting(one, "amount")),
        "uses": {held.power.name: held.left for held in one.holdings if held.left is not None},
        "can": sorted(eligibility.can(state, one)),
    }


def check(state, defined, outcome, then):
    actual = {one.name: seen(state, defined, one) for one in state.characters}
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
    evening, defined = lay_table(case)
    for number, step in enumerate(case["steps"], 1):
        print(f"Step {number}: {step}")
        fields = {key: value for key, value in step.items() if key not in ("do", "then", "refused")}
        data, before, outcome = as_posted(evening, defined, step["do"], fields), evening.game, None
        if step.get("refused"):
            with pytest.raises((Refusal, BadInputError)):
                evening.submit(data)
            assert (evening.game.table, evening.game.version) == (before.table, before.version)
        else:
            outcome = evening.submit(data).outcome
        check(evening.game.table, defined, outcome, step.get("then") or {})
