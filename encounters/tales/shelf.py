"""The tales that we ship. Each is a folder beside this file: see docs/developers/tales.md."""

import json
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from encounters.rules.book import passage

FOLDER = Path(__file__).parent
FIRST = "smudge"  # the one that the welcome page starts
WORDS = (
    *("name", "about", "chapter", "notes", "quest", "cost", "label", "manner"),
    *("words", "miss", "recalled", "bedtime"),
)

Plain = dict[str, Any]


@dataclass
class Tale:
    """Its script has passages in place of words, and `english` has the words, by id."""

    id: str
    name: str = ""
    about: str = ""
    cover: Plain = field(default_factory=dict)
    scenes: list[Plain] = field(default_factory=list)
    english: dict[str, str] = field(default_factory=dict)

    @property
    def creatures(self) -> set[str]:
        """The ids of ours that its cast follows."""
        return {
            one["follows"] for scene in self.scenes for one in scene["cast"] if "follows" in one
        }

    def by_id(self, part: Plain) -> Plain:
        """A scene, a cue or the tale itself, with its words put away under their ids."""
        ids = {
            name: f"{self.id}/{part.get('key', 'tale')}.{name}" for name in WORDS if name in part
        }
        self.english |= {id: part[name] for name, id in ids.items()}
        return part | {name: passage(id) for name, id in ids.items()}

    def member_by_id(self, member: Plain) -> Plain:
        """The rules tell creatures apart by name, so that stays, and its id goes beside it."""
        found = self.by_id(member)
        return (
            found | {"name": member["name"], "name_id": found["name"]} if "name" in found else found
        )


def read(folder: Path) -> Tale:
    tale, script = Tale(folder.name), json.loads((folder / "tale.json").read_bytes())
    head = tale.by_id(script)
    tale.name, tale.about, tale.cover = head["name"], head["about"], head["cover"]
    for scene in script["scenes"]:
        found = tale.by_id(scene)
        found["cast"] = [tale.member_by_id(member) for member in scene.get("cast", ())]
        found["cues"] = [tale.by_id(cue) for cue in scene.get("cues", ())]
        tale.scenes.append(found)
    tale.english = retired(folder) | tale.english
    return tale


def retired(folder: Path) -> dict[str, str]:
    """Passages that the script has lost, and that families' books still tell."""
    path = folder / "retired.json"
    return dict(json.loads(path.read_bytes())) if path.exists() else {}


@cache
def tales() -> dict[str, Tale]:
    return {path.parent.name: read(path.parent) for path in sorted(FOLDER.glob("*/tale.json"))}
