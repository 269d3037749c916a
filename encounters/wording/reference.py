"""The numbered rules in words, for the reference page and docs/rules.md."""

from collections import defaultdict
from typing import Literal, NamedTuple

from encounters.rules.rulebook import gettext_noop as _

from .terms import shipped

Source = Literal["book", "ruling"]


class Passage(NamedTuple):
    source: Source
    words: str


class Rule(NamedTuple):
    number: str
    passages: tuple[Passage, ...]


class Section(NamedTuple):
    number: int
    title: str
    rules: tuple[Rule, ...]

    @property
    def has_the_conditions(self) -> bool:
        return self.number == 4


TITLES = (
    _("Who is at the table"),
    _("Rolls"),
    _("Turns"),
    _("Conditions"),
    _("HP and Shadow Specks"),
    _("Scenes and rests"),
    _("The narrator has the last word"),
)

PASSAGES: dict[tuple[str, Source], str] = {
    ("1.1", "book"): _(
        "A hero has HP, up to {max_specks} Shadow Specks, Hope Tokens and five stats: Might, "
        "Swift, Keen, Warm and Brave. An attack has to reach their Dodge. A creature is wild or "
        "corrupted. Conditions can pile up, and each ends on its own."
    ),
    ("1.2", "ruling"): _(
        "Stats run from {lowest_stat} to +{highest_stat} and start at 0. Dodge starts at {dodge}. "
        "A hero starts with {starting_hope} Hope Token and can hold {max_hope}."
    ),
    ("1.3", "ruling"): _(
        "Creatures have neither specks nor Hope. One that reaches 0 HP is out: calmed, or freed "
        "for good if it was corrupted. It loses its conditions and rolls, its charms end, and "
        "its turns are skipped. It can still be healed back in, leave, or be named as the source "
        "of damage, and nothing else."
    ),
    ("1.4", "ruling"): _(
        "Whoever leaves is away until they join again. The scene ends for them, their charms end, "
        "and no move can touch them, not even answering their rolls. The last hero has to stay."
    ),
    ("2.1", "book"): _(
        "Roll a d20, add a stat, and compare with a DC. The book's DCs are all {dc}."
    ),
    ("2.2", "ruling"): _(
        "Meeting the DC is enough, and 1 and 20 are ordinary numbers. With Advantage roll two and "
        "keep the higher; with Disadvantage, the lower; with both, roll one. Tap the face that "
        "counts or let the app roll. The narrator can simply say how it went."
    ),
    ("2.3", "book"): _("Inspired gives +{inspired_bonus} to one roll that the player picks."),
    ("2.3", "ruling"): _(
        "Pick it before the die is entered. It works on a d20 only, and is used up either way."
    ),
    ("2.4", "book"): _("Helping gives a friend Advantage or, as a house rule, Inspired."),
    ("2.4", "ruling"): _("The Advantage is for their very next d20."),
    ("2.5", "ruling"): _(
        "A roll that the rules call for waits until it is answered, and play carries on. It can "
        "be answered at any time, even by a sleeper. If it was to end a condition, it goes when "
        "that condition does."
    ),
    ("2.6", "ruling"): _(
        "An attack takes an Action and rolls against someone else's Dodge; a hit then waits until "
        "the narrator deals its damage or waives it, or one of the two leaves the scene. Any "
        "other roll is a check, which is free for anyone awake, on any turn."
    ),
    ("2.7", "ruling"): _(
        "The narrator can ask any of the heroes for a check. It waits until it is answered or "
        "withdrawn, or the scene ends."
    ),
    ("3.1", "book"): _("On a turn you have a Move, an Action and a Quick Action."),
    ("3.1", "ruling"): _(
        "The two actions are for your own turn. With no map, the Move can be blocked but is never "
        "used up. For a spell, ability or item, choose Something else, and the narrator applies "
        "the result."
    ),
    ("3.2", "ruling"): _(
        "In an encounter the turn goes to the first in the order who is still to go this round, "
        "or to any of those whom the narrator picks. When nobody is left, a round begins. "
        "Newcomers go at the end, and if the one who is up leaves, the next turn starts."
    ),
    ("3.3", "ruling"): _(
        "Between encounters is story mode, where it is everybody's turn. Next turn lets a moment "
        "pass, which ends that turn for them all."
    ),
    ("3.4", "ruling"): _(
        "A duration goes down by one when its bearer's turn ends. In an encounter, the turn that "
        "it landed in is not counted. A minute is 10 turns, and the longest is {max_turns}."
    ),
    ("3.5", "ruling"): _("Getting a condition twice keeps whichever would end later."),
    ("3.6", "ruling"): _("Everyone's turn is fresh when an encounter starts or a scene ends."),
    ("4.1", "ruling"): _(
        "Unless you say otherwise, Charmed lasts {charmed_turns} turns, Frozen {frozen_turns} and "
        "Blinded {blinded_turns}. Charmed and Blinded may last until cured. The others can't be "
        "given a duration."
    ),
    ("4.2", "ruling"): _(
        "Someone Stuck has one free try at any point in each of their turns, except the encounter "
        "turn in which it happened. They can still attack. A friend pulls them free with no roll. "
        "After fire, the app asks the narrator whether the bonds burn."
    ),
    ("4.3", "ruling"): _(
        "Sleepy works at once, and stops checks and escapes too. The lost turn still comes round "
        "and counts for other durations. Wake during your turn, and the rest of it is yours."
    ),
    ("4.4", "ruling"): _(
        "Each charmer's charm is separate, and the charmer may go unnamed. You can't charm "
        "yourself. Even a miss by the charmer breaks it. Each charm can have one reminder's roll "
        "waiting."
    ),
    ("4.5", "ruling"): _(
        "When a Frozen turn ends, the duration drops, and if any is left one Endure roll waits, "
        "unless the turn was slept through. A friend breaks the ice with no roll."
    ),
    ("4.6", "book"): _("Radiant Glow is resisted with Keen, at DC {dc}."),
    ("4.6", "ruling"): _(
        "Blinded changes attacks only. Heal cures it, even at full HP; the d6, a rest's HP and a "
        "correction don't. You may wash your own eyes."
    ),
    ("4.7", "ruling"): _(
        "Overwhelmed comes and goes with the third speck, and in no other way. Free rolls and "
        "Hope still work."
    ),
    ("4.8", "ruling"): _(
        "Anyone able to act may help anyone else: who is a friend is the narrator's call."
    ),
    ("5.1", "book"): _(
        "Shadow Specks are the fear and doubt that The Unwritten leaves. With none a hero is "
        "Clear, then Shaken, Frightened and Overwhelmed. Only the third has any effect."
    ),
    ("5.2", "book"): _(
        "At 0 HP a hero gains a speck, rolls a d6 for their new HP, and tries Hold Fast (Warm, DC "
        "{dc}) to shake the speck off."
    ),
    ("5.3", "book"): _(
        "A corrupted creature's hit can leave a speck too, with the same roll. So can The "
        "Unwritten, a boss, a terrifying sight, a corrupted place or a big moment gone wrong. "
        "Keep these rare."
    ),
    ("5.3", "ruling"): _(
        "The narrator decides for each hit, whoever dealt it. A speck given directly has a roll "
        "only if the narrator grants one."
    ),
    ("5.4", "ruling"): _(
        "Until its roll is answered a speck hovers, and has no effect. One hit can bring two. An "
        "Overwhelmed hero gains no more: their hovering specks vanish, and 0 HP asks only for the "
        "d6."
    ),
    ("5.5", "ruling"): _(
        "Damage and healing run from 1 to {max_hp}. HP stays between 0 and its maximum, nothing "
        "is added to the d6, and healing lifts no speck. A hero whose d6 is waiting can't be hurt "
        "or healed."
    ),
    ("5.6", "book"): _(
        "A friend's Action, a Hope Token at any moment, or a Short Rest lifts one speck, and a "
        "Long Rest lifts all. An Overwhelmed hero can also spend their turn on Hold Fast. For a "
        "Calling ability that lifts specks, the narrator lifts them."
    ),
    ("5.7", "ruling"): _(
        "Friends and Hope need a speck to lift, and you can't encourage yourself. Trying for "
        "courage needs your Action, and uses it and your Quick Action. Hope on your turn gives "
        "your Action straight back. If all are Overwhelmed, the story goes on."
    ),
    ("6.1", "book"): _("Resting restores HP."),
    ("6.1", "ruling"): _(
        "A Short Rest gives half the maximum, rounded up, and a Long Rest gives all, and a Hope "
        "Token to a hero with none."
    ),
    ("6.2", "ruling"): _(
        "A rest comes after an encounter, never in one, and ends the scene. A Short Rest waits "
        "for any d6 or hovering speck to be rolled; a Long Rest clears them."
    ),
    ("6.3", "ruling"): _(
        "When a scene ends, so does its encounter, and creatures leave unless kept as companions. "
        "Advantage from Help ends, and so does every condition but Stuck, Overwhelmed and Blinded "
        "until cured. HP, specks and Hope are kept."
    ),
    ("7.1", "ruling"): _(
        "At any time the narrator can act for anyone, start or end a condition, give or lift a "
        "speck, give Hope or correct a number. A correction sets off nothing. It can't take a "
        "hero below 1 HP, and correcting HP settles a waiting d6."
    ),
    ("7.2", "ruling"): _(
        "Undo takes back the newest move with all that it caused, and Redo works until the next "
        "move. A refused move is no move."
    ),
    ("7.3", "ruling"): _(
        "Each party has three house rules: the DC for shaking off a speck (courage included), "
        "whether a Short Rest restores all HP, and whether Help gives Inspired."
    ),
    ("7.4", "ruling"): _(
        "For their own hero, a player can answer rolls, try to escape, try for courage, spend "
        "Hope, help friends, wash their eyes, attack a creature, do something else and describe a "
        "condition. Oops takes back their move while it is the newest, unless the app rolled."
    ),
}


def sections() -> list[Section]:
    passages = defaultdict(list)
    for (number, source), words in PASSAGES.items():
        passages[number].append(Passage(source, shipped(words)))
    rules = [Rule(number, tuple(found)) for number, found in passages.items()]
    return [
        Section(n, shipped(title), tuple(r for r in rules if r.number.startswith(f"{n}.")))
        for n, title in enumerate(TITLES, 1)
    ]
