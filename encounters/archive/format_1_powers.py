"""The rest of the step from format 1, after `format_1`: tricks become powers, and hits owe a die.

Like that module, it works on plain data and uses no class of today's.
"""

import hashlib
from typing import Any

Plain = dict[str, Any]

# The tricks of format 1's own creatures, and the powers that we ship for them.
SHIPPED = {
    ("Ice Breath", "frozen"): "ice_breath",
    ("Honey Glob", "stuck"): "honey_glob",
    ("Siren Song", "sleepy"): "siren_song",
    ("Spores", "sleepy"): "spores",
    ("Glitter", "blinded"): "glitter",
    ("Gaze", "charmed"): "gaze",
    ("Frost Blast", "frozen"): "frost_blast",
    ("Shell Slam", "stuck"): "shell_slam",
}
PICTURES = {"stuck": "web", "sleepy": "dream", "charmed": "gaze", "frozen": "snowflake"}
LOOKS = ("sparkly", "gooey", "fluffy", "wobbly", "giant", "rainbow")
DIE = 6
HIT = {"id": "hit", "name": "", "picture": "attack", "source": "ours", "change": "damage"}


def _key(*parts: str) -> str:
    """The same in the library, on the table and in every snapshot."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:10]


def power(trick: str, condition: str) -> tuple[str, Plain | None]:
    """Its id, and the power itself where it is a family's own."""
    if (trick, condition) in SHIPPED:
        return SHIPPED[trick, condition], None
    id, picture = _key(trick, condition), PICTURES.get(condition, "glitter")
    return id, {"id": id, "name": trick or "Trick", "picture": picture, "condition": condition}


def holdings(key: str, trick: str, condition: str) -> list[Plain]:
    if not condition:
        return []
    id, own = power(trick, condition)
    return [{"key": _key(key), "kind": id, "own": own, "count": 0, "used": 0}]


def look(said: str) -> Plain:
    """One field held either words or the name of a picture."""
    return (
        {"look": "", "look_picture": said} if said in LOOKS else {"look": said, "look_picture": ""}
    )


def owed_die(key: str, by: str, who: str) -> Plain:
    """For a hit that was waiting for the narrator's Damage."""
    effect = {
        "power": HIT | {"die": DIE},
        "user": by,
        "targets": [who],
        "amount": 0,
        "heart": False,
    }
    check = {"condition": "", "stat": None, "dc": 12, "skill": None, "against": ""}
    return {"key": key, "who": by, "kind": "amount", "effect": effect, **check}


def has_won(combatants: list[Plain]) -> bool:
    others = ("is_hero", "away", "companion", "hidden")
    foes = [one for one in combatants if not any(one[name] for name in others)]
    return bool(foes) and not any(one["hp"] for one in foes)


def _combatant(old: Plain) -> Plain:
    one = dict(old)
    return one | {
        "holdings": holdings(one["key"], one.pop("trick"), one.pop("trick_condition")),
        "conditions": [held | look(held["look"]) | {"made_up": None} for held in one["conditions"]],
        "friend": one["companion"],
        **{"damage_die": DIE, "style": "", "manner": "", "player": "", "edge": None},
        **{"hearts": 0, "hearts_needed": 0},
    }


def table(old: Plain) -> Plain:
    hits = [one for one in old["questions"] if one["kind"] == "damage"]
    rolls = [*old["rolls"], *(owed_die(hit["key"], hit["by"], hit["who"]) for hit in hits)]
    return old | {
        "combatants": [_combatant(one) for one in old["combatants"]],
        "rolls": [{"edge": None, "purpose": "", "effect": None} | roll for roll in rolls],
        "questions": [q | {"spent": None, "turn": ""} for q in old["questions"] if q not in hits],
        "won": has_won(old["combatants"]),
    }


def sheet(old: Plain, own_powers: dict[str, Plain]) -> Plain:
    """A library's creature, or a prepared one. A family's own trick is put in `own_powers`."""
    new = dict(old)
    held = holdings("", new.pop("trick"), new.pop("trick_condition"))
    own_powers.update({one["kind"]: one["own"] for one in held if one["own"]})
    powers = [one["kind"] for one in held]
    return new | {"powers": powers, "damage_die": DIE, "hearts_needed": 0, "manner": ""}
