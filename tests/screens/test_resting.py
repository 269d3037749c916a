"""Scene and rests names all that would change."""

from dataclasses import MISSING, fields, replace

import pytest

from encounters.play import store
from encounters.rules.powers.book_powers import POWERS
from encounters.rules.story import scenes
from encounters.rules.table import (
    Character,
    Condition,
    Deal,
    Friend,
    Holding,
    Memory,
    Question,
    Roll,
    Shown,
    Table,
)
from encounters.screens.narrator import resting

LIMITED = replace(POWERS["dream_puff"], id="zap", name="Zap", source="family", uses=2)
# What the preview says when one of these changes. None is for what nobody sees.
OF_A_CHARACTER = {
    "hp": "HP",
    "specks": "Shadow Specks",
    "hope": "Hope",
    "conditions": "Frozen ends",
    "holdings": "Zap is refilled",
    "helped": "Advantage ends",
    "edge": "Disadvantage ends",
    **dict.fromkeys(("spent_action", "spent_quick", "tried_escape"), "a fresh turn"),
    "hearts": None,  # only a foe has any, and it leaves
    "order_roll": None,
}
OF_THE_TABLE = {
    "characters": "1 creature leaves",
    "rolls": "1 waiting roll goes",
    "questions": "a waiting idea goes",
    **dict.fromkeys(("round", "current", "gone"), "The encounter ends."),
    **dict.fromkeys(("steps", "filled", "slips", "slipped"), "The challenge is cleared."),
    **dict.fromkeys(("title", "notes"), "notes are put away."),
    "shown": "What is on show is put away.",
    "turn": None,
    "won": None,
    "album": None,  # whoever leaves is in it
    "events": None,
}


def busy(kind, **values):
    """With a value in every field, so that a rule which clears a new one is noticed."""
    for field in fields(kind):
        usual = field.default if field.default_factory is MISSING else field.default_factory()
        if field.name not in values and not usual:
            values[field.name] = {bool: True, int: 1, str: "x", list: ["x"]}[type(usual)]
    return kind(**values)


def busy_table():
    def character(key, **values):
        values |= {"conditions": [Condition(f"{key}1", "frozen", 2), Condition(f"{key}2", "stuck")]}
        values |= {"holdings": [Holding(f"{key}3", "zap", LIMITED, used=1)], "edge": "disadvantage"}
        here = {"away": False, "retired": False, "pronoun": "they"}
        return busy(Character, key=key, name=key.title(), hp=1, max_hp=9, **here, **values)

    pip, pet = character("pip", is_hero=True, hope=0), character("pet", is_hero=False, specks=0)
    return busy(
        Table,
        characters=[pip, pet, Character("fox", "Fox", False, 5, 5)],
        rolls=[Roll("r", "pip", "check", stat="keen")],
        questions=[Question("q", "pip", "idea")],
        shown=Shown("riddle", "Why?"),
        memories=[Memory("x", "x")],
        deal=Deal((), ()),
        album=[Friend("f", "Fox", "fox")],
        events=[],
    )


def changed(before, after):
    return {f.name for f in fields(before) if getattr(before, f.name) != getattr(after, f.name)}


@pytest.mark.parametrize("name", scenes.ENDINGS)
def test_the_preview_names_every_field_that_changes(name):
    before = busy_table()
    after, ending = store.copy(before), resting.preview(before, name)
    scenes.close(after, name, end_first=True)
    said = {change.name: change.words for change in ending.changes}
    assert said.keys() == {"Pip", "Pet"}
    for who in before.characters[:2]:
        for field in changed(who, after.get(who.key)):
            assert (OF_A_CHARACTER[field] or "") in said[who.name], field
        assert ("Stuck ends" in said[who.name]) == (name == "long_rest")
    for field in changed(before, after):
        assert (OF_THE_TABLE[field] or "") in said["Pip"] + ending.clearing.words, field


@pytest.mark.parametrize("name", scenes.ENDINGS)
@pytest.mark.parametrize("field", [name for name, words in OF_A_CHARACTER.items() if words])
def test_one_change_by_itself_is_named(name, field):
    pip = Character("pip", "Pip", True, 9, 9, hope=1)
    table = Table([replace(pip, **{field: getattr(busy_table().get("pip"), field)})])
    after, ending = store.copy(table), resting.preview(table, name)
    scenes.close(after, name)
    expected = OF_A_CHARACTER[field] if after.characters != table.characters else "no change"
    assert expected in ending.changes[0].words and not ending.clearing.words
