from .access import Receipt, Seat
from .adventures import Adventure, CastMember, Cue, Scene
from .drawings import Drawing
from .inventions import Invention, LibraryPower, MadeUpCondition
from .library import Creature, CreatureSheet
from .live import ActiveCondition, Combatant, Encounter, HeldPower, OpenQuestion, WaitingRoll
from .log import LogEntry, Night, Retelling, UndoStep

__all__ = [
    "ActiveCondition",
    "Adventure",
    "CastMember",
    "Combatant",
    "Creature",
    "CreatureSheet",
    "Cue",
    "Drawing",
    "Encounter",
    "HeldPower",
    "Invention",
    "LibraryPower",
    "LogEntry",
    "MadeUpCondition",
    "Night",
    "OpenQuestion",
    "Receipt",
    "Retelling",
    "Scene",
    "Seat",
    "UndoStep",
    "WaitingRoll",
]
