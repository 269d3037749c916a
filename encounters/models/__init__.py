from .access import Receipt, Seat
from .inventions import Invention, LibraryPower, MadeUpCondition
from .library import Creature, CreatureSheet, PreparedCreature, PreparedEncounter
from .live import ActiveCondition, Combatant, Encounter, HeldPower, OpenQuestion, WaitingRoll
from .log import LogEntry, UndoStep

__all__ = [
    "ActiveCondition",
    "Combatant",
    "Creature",
    "CreatureSheet",
    "Encounter",
    "HeldPower",
    "Invention",
    "LibraryPower",
    "LogEntry",
    "MadeUpCondition",
    "OpenQuestion",
    "PreparedCreature",
    "PreparedEncounter",
    "Receipt",
    "Seat",
    "UndoStep",
    "WaitingRoll",
]
