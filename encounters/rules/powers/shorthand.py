"""For writing the powers that we ship, a line or two each."""

from typing import Any

from .definition import Power


def ours(id: str, name: str, picture: str, **fields: Any) -> Power:
    return Power(id, name, picture, source="ours", **fields)


def damage(die: int) -> dict[str, Any]:
    return {"change": "damage", "die": die}


def healing(die: int) -> dict[str, Any]:
    return {"change": "healing", "die": die}


ON_ALL: dict[str, Any] = {"reach": "several"}
ONCE: dict[str, Any] = {"uses": 1}
TWICE: dict[str, Any] = {"uses": 2}
THRICE: dict[str, Any] = {"uses": 3}
ONCE_A_DAY: dict[str, Any] = {"uses": 1, "refill": "long"}
QUICK: dict[str, Any] = {"takes": "quick"}
ITEM: dict[str, Any] = {"shelf": "item"}
TRAP: dict[str, Any] = {"shelf": "trap", "reach": "several"}
