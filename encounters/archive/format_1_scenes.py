"""The last of the step from format 1: prepared encounters become the scenes of one adventure."""

from typing import Any

Plain = dict[str, Any]

LOOSE = "Prepared encounters"


def _scene(number: int, plan: Plain) -> Plain:
    return {
        "key": f"{number:010x}",
        "name": plan["name"],
        "kind": "encounter",
        "notes": plan["notes"],
        "cast": [one | {"follows": one["name"]} for one in plan["creatures"]],
    }


def adventures(prepared: list[Plain]) -> list[Plain]:
    scenes = [_scene(number, plan) for number, plan in enumerate(prepared, 1)]
    return [{"name": LOOSE, "scenes": scenes}] if scenes else []
