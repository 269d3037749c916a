"""Limits that are no rules of the game. docs/promises.md states them all."""

UNDO_STEPS = 200
SEATS = 40  # children's devices for each party
SOCKETS = 100  # open screens for each party, on each process
PARTIES = 100  # for each narrator
LIBRARY = 200  # creatures for each narrator
POWERS = 200  # and items, traps and treasures, for each narrator
MADE_UP = 40  # conditions for each narrator
IMPORTED_TIMES = 10  # how far past those two imports may fill a library
CREATURE_POWERS = 8
ADVENTURES = 20  # for each party
SCENES = 200  # for each party, in all its adventures
CUES = 20  # in a scene
RETELLINGS = 5000  # changes to a party's storybook
ADVENTURE_BYTES = 8 << 20
REMOVED = 20  # of each kind of thing in the library, that can be brought back
POWER_NAME_LENGTH = 60  # a made-up condition's too
SENTENCE_LENGTH = 200  # a child's own words, and a line about a condition or a creature
PURPOSE_LENGTH = 80  # of a roll, and the name of an idea
CAUSE_LENGTH = 60
PASSAGE_LENGTH = 60  # the id of words that we ship, which has to fit where they go
MEMORY_LENGTH = 20  # a part's key, and an outcome
TITLE_LENGTH = 60  # of an adventure, a scene or a chapter
WORDS_LENGTH = 1000  # to read aloud at one go, and a line of the storybook
SHOWN_LENGTH = 3 * WORDS_LENGTH  # a scene's words, after those that lead there at bedtime
NOTES_LENGTH = 2000
