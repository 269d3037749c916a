"""What a tale's scripts name and can no longer find, such as a treasure that was removed."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from encounters.models import Cue, LibraryPower, Scene
from encounters.play.store.scripts import Script
from encounters.rules.powers.definition import Power
from encounters.rules.story import remembering
from encounters.wording import terms

from .schema import REMEMBERED

Powers = Mapping[str, Power]


class Gap(NamedTuple):
    script: Script
    part: Scene | Cue
    field: str
    fault: str

    def _removed(self) -> Scene | Cue | LibraryPower | None:
        key, adventure = getattr(self.part, self.field), self.script.scene.adventure
        places: list[Any] = [
            LibraryPower.removed(narrator__parties=adventure.party_id),
            Scene.removed(adventure=adventure),
            Cue.removed(scene__adventure=adventure),
        ]
        return next((one for rows in places for one in rows.filter(key=key.split(":")[0])), None)

    def __str__(self) -> str:
        if not (removed := self._removed()):
            return self.fault
        way_back = _("“{name}” was removed, and you can bring it back.").format(name=removed)
        return f"{self.fault} {way_back}"


def memories(script: Script) -> dict[str, Cue | remembering.Outcome]:
    """All that a tale can remember of one scene."""
    scene = script.scene
    outcomes = remembering.OUTCOMES[scene.kind]  # type: ignore[index]
    found: dict[str, Any] = {cue.key: cue for cue in script.cues if cue.kind in REMEMBERED}
    return found | {remembering.of_outcome(scene.key, one): one for one in outcomes}


def _power_fault(cue: Cue, power: Power | None) -> str | None:
    if not (cue.kind in ("hazard", "treasure") or (cue.kind == "roll" and cue.power)):
        return None
    if not power:
        return _("The treasure or hazard that this needs is no longer in your library.")
    if cue.kind == "treasure" and power.shelf == "trap":
        trap = _("“{name}” is a trap, so it can't be given as a treasure.")
        return trap.format(name=terms.power_name(power))
    if cue.kind == "hazard" and power.attack:
        return _("Nobody aims a trap, so it can't roll to hit.")
    return None


def _of_a_cue(script: Script, cue: Cue, scenes: set[str], powers: Powers) -> Iterator[Gap]:
    if fault := _power_fault(cue, powers.get(cue.power)):
        yield Gap(script, cue, "power", fault)
    if cue.kind == "choice" and cue.leads_to == script.scene.key:
        yield Gap(script, cue, "leads_to", _("This choice leads back to its own scene."))
    elif cue.kind == "choice" and cue.leads_to not in scenes:
        yield Gap(script, cue, "leads_to", _("The scene that this choice leads to is gone."))


def of(tale: Sequence[Script], powers: Powers) -> Iterator[Gap]:
    scenes = {script.scene.key for script in tale}
    known = {"", *(memory for script in tale for memory in memories(script))}
    lost = _("This goes by something that the tale no longer asks or remembers.")
    for script in tale:
        if script.scene.recalls not in known:
            yield Gap(script, script.scene, "recalls", lost)
        for cue in script.cues:
            yield from _of_a_cue(script, cue, scenes, powers)
            for field in ("only_if", "recalls"):
                if getattr(cue, field) not in known:
                    yield Gap(script, cue, field, lost)


def leave_out(tale: Sequence[Script], powers: Powers) -> None:
    """For a shared file, and never to be saved. A cue that goes may leave a gap of its own."""
    while found := list(of(tale, powers)):
        for script, part, field, _fault in found:
            if field == "recalls":
                part.recalls = part.recalled = ""
            elif isinstance(part, Cue) and (part.kind, field) == ("roll", "power"):
                part.power = ""
            else:
                script.cues = [cue for cue in script.cues if cue is not part]
