"""Limits that are no rules of the game. docs/promises.md states them all."""

UNDO_STEPS = 200
SEATS = 40  # children's devices for each party
SOCKETS = 100  # open screens for each party, on each process
PARTIES = 100  # for each narrator
LIBRARY = 200  # creatures for each narrator
PREPARED = 100  # encounters for each party
REMOVED = 20  # library creatures, and prepared encounters, that can be brought back
LOOK_LENGTH = 80
CAUSE_LENGTH = 60
