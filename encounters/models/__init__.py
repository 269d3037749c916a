from .access import Receipt, Seat
from .library import Creature, CreatureSheet, PreparedCreature, PreparedEncounter
from .live import ActiveCondition, Combatant, Encounter, OpenQuestion, WaitingRoll
from .log import LogEntry, UndoStep

__all__ = [
    "ActiveCondition",
    "Combatant",
    "Creature",
    "CreatureSheet",
    "Encounter",
    "LogEntry",
    "OpenQuestion",
    "PreparedCreature",
    "PreparedEncounter",
    "Receipt",
    "Seat",
    "UndoStep",
    "WaitingRoll",
]
