"""The rules in words, for the reference page and docs/rules.md. `book` holds the conditions."""

import re
from typing import NamedTuple

from . import book


class Section(NamedTuple):
    title: str
    rules: tuple[tuple[str, tuple[tuple[str, str], ...]], ...]  # number, then source and words


def _usual(kind: str) -> int | None:
    return book.CONDITIONS[kind].turns


_TEXT = {
    "Who is at the table": (
        f"Book: A hero has HP, up to {book.MAX_SPECKS} Shadow Specks, Hope Tokens and five stats: "
        "Might, Swift, Keen, Warm and Brave. An attack has to reach their Dodge. A creature is "
        "wild or corrupted. Conditions can pile up, and each ends on its own.",
        f"Ruling: Stats run from {book.STAT_RANGE[0]} to +{book.STAT_RANGE[1]} and start at 0. "
        f"Dodge starts at {book.DEFAULT_DODGE}. A hero starts with {book.STARTING_HOPE} Hope Token "
        f"and can hold {book.MAX_HOPE}.",
        "Ruling: Creatures have neither specks nor Hope. One that reaches 0 HP is out: calmed, or "
        "freed if it was corrupted. It loses its conditions and rolls, its charms end, and its "
        "turns are skipped. It can still be healed back in, leave, or be named as the source of "
        "damage, and nothing else.",
        "Ruling: Whoever leaves is away until they join again. The scene ends for them, their "
        "charms end, and no move can touch them, not even answering their rolls. The last hero "
        "has to stay.",
    ),
    "Rolls": (
        f"Book: Roll a d20, add a stat, and compare with a DC. The book's DCs are all {book.DC}.",
        "Ruling: Meeting the DC is enough, and 1 and 20 are ordinary numbers. With Advantage roll "
        "two and keep the higher; with Disadvantage, the lower; with both, roll one. Tap the face "
        "that counts or let the app roll. The narrator can simply say how it went.",
        f"Book: Inspired gives +{book.INSPIRED_BONUS} to one roll that the player picks. "
        "Ruling: Pick it before the die is entered. It works on a d20 only, and is used up "
        "either way.",
        "Book: Helping gives a friend Advantage or, as a house rule, Inspired. Ruling: The "
        "Advantage is for their very next d20.",
        "Ruling: A roll that the rules call for waits until it is answered, and play carries on. "
        "It can be answered at any time, even by a sleeper. If it was to end a condition, it goes "
        "when that condition does.",
        "Ruling: An attack takes an Action and rolls against someone else's Dodge; its damage is "
        "entered separately. Any other roll is a check, which is free for anyone awake, on any "
        "turn.",
        "Ruling: The narrator can ask any of the heroes for a check. It waits until it is "
        "answered or withdrawn, or the scene ends.",
    ),
    "Turns": (
        "Book: On a turn you have a Move, an Action and a Quick Action. Ruling: The two actions "
        "are for your own turn. With no map, the Move can be blocked but is never used up. For a "
        "spell, ability or item, choose Something else, and the narrator applies the result.",
        "Ruling: In an encounter the turn goes to the first in the order who is still to go this "
        "round, or to any of those whom the narrator picks. When nobody is left, a round begins. "
        "Newcomers go at the end, and if the one who is up leaves, the next turn starts.",
        "Ruling: Between encounters is story mode, where it is everybody's turn. Next turn lets a "
        "moment pass, which ends that turn for them all.",
        "Ruling: A duration goes down by one when its bearer's turn ends. In an encounter, the "
        f"turn that it landed in is not counted. A minute is 10 turns, and the longest is "
        f"{book.MAX_TURNS}.",
        "Ruling: Getting a condition twice keeps whichever would end later.",
        "Ruling: Everyone's turn is fresh when an encounter starts or a scene ends.",
    ),
    "Conditions": (
        f"Ruling: Unless you say otherwise, Charmed lasts {_usual('charmed')} turns, Frozen "
        f"{_usual('frozen')} and Blinded {_usual('blinded')}. Charmed and Blinded may last until "
        "cured. The others can't be given a duration.",
        "Ruling: Someone Stuck has one free try at any point in each of their turns, except the "
        "encounter turn in which it happened. They can still attack. A friend pulls them free with "
        "no roll. After fire, the app asks the narrator whether the bonds burn.",
        "Ruling: Sleepy works at once, and stops checks and escapes too. The lost turn still "
        "comes round and counts for other durations. Wake during your turn, and the rest of it is "
        "yours.",
        "Ruling: Each charmer's charm is separate, and the charmer may go unnamed. You can't "
        "charm yourself. Even a miss by the charmer breaks it. Each charm can have one reminder's "
        "roll waiting.",
        "Ruling: When a Frozen turn ends, the duration drops, and if any is left one Endure roll "
        "waits, unless the turn was slept through. A friend breaks the ice with no roll.",
        f"Book: Radiant Glow is resisted with Keen, at DC {book.DC}. "
        "Ruling: Blinded changes attacks only. Heal cures it, even at full HP; the d6, a rest's "
        "HP and a correction don't. You may wash your own eyes.",
        "Ruling: Overwhelmed comes and goes with the third speck, and in no other way. Free rolls "
        "and Hope still work.",
        "Ruling: Anyone able to act may help anyone else: who is a friend is the narrator's call.",
    ),
    "HP and Shadow Specks": (
        "Book: Shadow Specks are the fear and doubt that The Unwritten leaves. With none a hero "
        "is Clear, then Shaken, Frightened and Overwhelmed. Only the third has any effect.",
        "Book: At 0 HP a hero gains a speck, rolls a d6 for their new HP, and tries Hold Fast "
        f"(Warm, DC {book.DC}) to shake the speck off.",
        "Book: A corrupted creature's hit can leave a speck too, with the same roll. So can The "
        "Unwritten, a boss, a terrifying sight, a corrupted place or a big moment gone wrong. "
        "Keep these rare. Ruling: The narrator decides for each hit, whoever dealt it. A speck "
        "given directly has a roll only if the narrator grants one.",
        "Ruling: Until its roll is answered a speck hovers, and has no effect. One hit can bring "
        "two. An Overwhelmed hero gains no more: their hovering specks vanish, and 0 HP asks only "
        "for the d6.",
        f"Ruling: Damage and healing run from 1 to {book.MAX_HP}. HP stays between 0 and its "
        "maximum, nothing is added to the d6, and healing lifts no speck. A hero whose d6 is "
        "waiting can't be hurt or healed.",
        "Book: A friend's Action, a Hope Token at any moment, or a Short Rest lifts one speck, "
        "and a Long Rest lifts all. An Overwhelmed hero can also spend their turn on Hold Fast. "
        "For a Calling ability that lifts specks, the narrator lifts them.",
        "Ruling: Friends and Hope need a speck to lift, and you can't encourage yourself. Trying "
        "for courage needs your Action, and uses it and your Quick Action. Hope on your turn "
        "gives your Action straight back. If all are Overwhelmed, the story goes on.",
    ),
    "Scenes and rests": (
        "Book: Resting restores HP. Ruling: A Short Rest gives half the maximum, rounded up, and "
        "a Long Rest gives all, and a Hope Token to a hero with none.",
        "Ruling: A rest comes after an encounter, never in one, and ends the scene. A Short Rest "
        "waits for any d6 or hovering speck to be rolled; a Long Rest clears them.",
        "Ruling: When a scene ends, so does its encounter, and creatures leave unless kept as "
        "companions. Advantage from Help ends, and so does every condition but Stuck, Overwhelmed "
        "and Blinded until cured. HP, specks and Hope are kept.",
    ),
    "The narrator has the last word": (
        "Ruling: At any time the narrator can act for anyone, start or end a condition, give or "
        "lift a speck, give Hope or correct a number. A correction sets off nothing. It can't "
        "take a hero below 1 HP, and correcting HP settles a waiting d6.",
        "Ruling: Undo takes back the newest move with all that it caused, and Redo works until "
        "the next move. A refused move is no move.",
        "Ruling: Each party has three house rules: the DC for shaking off a speck (courage "
        "included), whether a Short Rest restores all HP, and whether Help gives Inspired.",
        "Ruling: For their own hero, a player can answer rolls, try to escape, try for courage, "
        "spend Hope, help friends, wash their eyes, attack a creature, do something else and "
        "describe a condition. Oops takes back their move while it is the newest, unless the app "
        "rolled.",
    ),
}


def _passages(rule: str) -> tuple[tuple[str, str], ...]:
    pieces = re.split(r" ?\b(Book|Ruling): ", rule)[1:]
    return tuple(zip(pieces[::2], pieces[1::2], strict=True))


SECTIONS = tuple(
    Section(title, tuple((f"{n}.{m}", _passages(rule)) for m, rule in enumerate(rules, 1)))
    for n, (title, rules) in enumerate(_TEXT.items(), 1)
)
