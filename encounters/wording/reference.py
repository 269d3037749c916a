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

    @property
    def has_the_powers(self) -> bool:
        return self.number == 8

    @property
    def has_our_conditions(self) -> bool:
        return self.number == 10


TITLES = (
    _("Who is at the table"),
    _("Rolls"),
    _("Turns"),
    _("Conditions"),
    _("HP and Shadow Specks"),
    _("Scenes and rests"),
    _("The narrator has the last word"),
    _("Powers"),
    _("Kindness"),
    _("Made-up conditions"),
    _("Challenges"),
    _("Tales"),
    _("Growing"),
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
        "be answered at any time, even by a sleeper. Screens ask for a d6 for new HP first, then "
        "the oldest. If it was to end a condition, it goes when that condition does."
    ),
    ("2.6", "ruling"): _(
        "An attack takes an Action and rolls against someone else's Dodge, with the attacker's "
        "best stat unless they pick another. Any other roll is a check, which is free for anyone "
        "awake, on any turn."
    ),
    ("2.7", "ruling"): _(
        "The narrator can ask any of the heroes for a check, and say what it is for. It waits "
        "until it is answered or withdrawn, or the scene ends."
    ),
    ("2.8", "ruling"): _(
        "The narrator can give any d20 Advantage or Disadvantage, which combines with the rest as "
        "in 2.2."
    ),
    ("2.9", "ruling"): _(
        "After a hit the attacker owes their damage die, a d6 unless their sheet says otherwise, "
        "and can enter it at any time. The narrator can waive it, or settle the oldest with "
        "Damage from that attacker. It lapses if either of the two leaves, goes out or is won "
        "over, or the scene ends."
    ),
    ("3.1", "book"): _("On a turn you have a Move, an Action and a Quick Action."),
    ("3.1", "ruling"): _(
        "The two actions are for your own turn. With no map, the Move can be blocked but is never "
        "used up. Anything that is no power is an idea, and you can have one waiting. It costs "
        "one of the two in an encounter, and nothing in story mode. Try something else, said in "
        "the same turn, gives the cost back."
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
        "Blinded changes attacks only. Heal or a healing power cures it, even at full HP; the "
        "d6, a rest's HP and a "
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
        "A companion that was out gets up with half its HP. Advantage from Help ends, and so "
        "does every condition but Stuck, Overwhelmed, and any other than Charmed that lasts until "
        "cured. HP, specks and Hope are kept."
    ),
    ("6.4", "ruling"): _(
        "Nobody is left behind. A Long Rest, or the start of a tale's scene, also ends Stuck. "
        "End scene and a Short Rest don't."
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
        "Each party has four house rules: the DC for shaking off a speck (courage included), "
        "whether a Short Rest restores all HP, whether Help gives Inspired, and whether players "
        "may end their own turn."
    ),
    ("7.4", "ruling"): _(
        "For their own hero and companion, a player can answer rolls, enter their dice, roll for "
        "a creature that resists their power, try to escape or for courage, spend Hope, help "
        "friends, wash their eyes, Befriend or attack a foe, use a power, hand over an item, "
        "have an idea, describe a condition and end their turn. A power that attacks, deals damage "
        "or leaves a speck they can aim only at foes, and one whose condition hinders only at foes "
        "or their own hero. Oops takes back their move while it is the newest, unless the app "
        "rolled."
    ),
    ("8.1", "book"): _(
        "Spells, abilities, creatures, traps and hazards cause conditions, and an ability or an "
        "item can end one. The book names 17 spells and abilities, with the condition that each "
        "causes."
    ),
    ("8.1", "ruling"): _("Every number of theirs is ours, but for Radiant Glow's DC."),
    ("8.2", "ruling"): _(
        "We call all of these powers. One takes an Action or a Quick Action, and reaches its "
        "user, one target or several. It has no roll, a roll to hit one other's Dodge, or a roll "
        "for each target to resist."
    ),
    ("8.3", "ruling"): _(
        "Use one on your own turn. It spends its part of the turn and one use, even on a miss. "
        "Its targets must be present and not out, and you can't aim a harmful one at your "
        "charmer."
    ),
    ("8.4", "ruling"): _(
        "Its steps are the roll to hit, one die for all its targets, their rolls to resist, and "
        "then its effects. A miss ends it, and a target who resists is spared. What still waits "
        "lapses as in 2.9."
    ),
    ("8.5", "ruling"): _(
        "A power first ends the conditions that it names, then heals or deals damage, then gives "
        "its condition, and last lifts a speck or leaves one with a Hold Fast. An effect with "
        "nothing to do is passed over. A step that would change the HP of a hero whose d6 is "
        "waiting is refused."
    ),
    ("8.6", "ruling"): _(
        "A power may have a number of uses, refilled by any rest or only by a Long Rest. Using an "
        "item uses it up. Heroes hand items to each other for free, at any time, in any "
        "condition. A treasure is an item with no effect, and is kept."
    ),
    ("8.7", "ruling"): _(
        "A trap or an aura is a power with no user and no roll to hit, which the narrator springs "
        "on anyone, at any time. They can also give the condition of a creature's power for "
        "free, with no roll."
    ),
    ("9.1", "book"): _(
        "A high Warm roll can tame a creature, leaving it Charmed, and heroes can free creatures."
    ),
    ("9.1", "ruling"): _(
        "Befriend is a hero's Action: Warm at DC {dc}, on a foe that is not out. A success fills "
        "a heart, and the hero charms it. Hearts last for the scene."
    ),
    ("9.2", "ruling"): _(
        "A creature needs a heart for every {hp_a_heart} HP that it has at most, from "
        "{fewest_hearts} to {max_hearts}, unless its sheet says otherwise. With the last, or on "
        "the narrator's word, it is won over: a friend, free of any shadow, and rid of its "
        "conditions, rolls and charms. One with a heart that is brought to 0 HP is won over too, "
        "with 1 HP."
    ),
    ("9.3", "ruling"): _(
        "A creature is a foe or a friend. A friend's turns are skipped unless it is a companion. "
        "The narrator can give a companion to a player, who names it and plays it."
    ),
    ("9.4", "ruling"): _(
        "The heroes win when the last foe that the children can see goes out or is won over. The "
        "cheer is the same either way."
    ),
    ("10.1", "ruling"): _(
        "The narrator can make up a condition, with a name, a picture and a sentence. It can "
        "block parts of the turn, and give Advantage or Disadvantage to the bearer's attacks, "
        "their other d20s, or attacks on them. Or it can change only the story."
    ),
    ("10.2", "ruling"): _(
        "It lasts some turns, the scene, or until cured. Whatever it blocks, free rolls, Hope and "
        "courage still work."
    ),
    ("10.3", "ruling"): _(
        "Damage, a friend's Action, or a roll as each turn ends can end it early, if it says so. "
        "That roll works as Endure does."
    ),
    ("10.4", "ruling"): _(
        "Editing or removing a condition or a power changes nothing that has already happened."
    ),
    ("11.1", "ruling"): _(
        "A chase or a puzzle has a track of {fewest_steps} to {most_steps} steps. A roll that the "
        "narrator asked for it fills one when it is passed, and the narrator can fill or empty "
        "any. A miss fills none, though it may cost a little. A full track wins, and a challenge "
        "can't be lost."
    ),
    ("11.2", "ruling"): _(
        "A challenge may allow only so many slips. Each missed roll that was asked for it is one. "
        "The last ends it as a scrape: the heroes still get there, at a funny cost."
    ),
    ("12.1", "ruling"): _(
        "The spotlight is on the hero who has gone longest without a roll of their own, an answer, "
        "an idea or a turn. It only suggests who goes next. A script's encounter begins with them."
    ),
    ("12.2", "ruling"): _(
        "A hero can tag along for a while. They share in rests and presents, but have no turns or "
        "rolls, are never picked as a target, and don't count toward the party's size. Someone has "
        "to go on playing."
    ),
    ("12.3", "ruling"): _(
        "Until it ends, a tale remembers the children's answers and choices, whether each "
        "challenge was a scrape, and whether each encounter's last foe was won over. Later words "
        "can use them. Playing it again starts with none."
    ),
    ("12.4", "ruling"): _(
        "A tale ends with its last words, or when the narrator says so. That ends the scene, "
        "encounter or not, and gives a Long Rest. Prepared encounters are no tale, and never end."
    ),
    ("12.5", "ruling"): _(
        "One tale is under way at a time. Beginning another puts it aside, with what it remembers, "
        "to be taken up at the start of the scene that it had reached."
    ),
    ("13.1", "ruling"): _(
        "When a tale ends, or its night says so, or the narrator likes, every hero is owed a gift. "
        "The child picks one of three, which stay the same until then. It waits as long as it "
        "must, and picking it begins no game night. Dressing up is no move."
    ),
    ("13.2", "ruling"): _(
        "A gift is a new power, +1 to a stat up to +{grown_stat}, +{more_hp} HP up to {grown_hp}, "
        "or something to wear. A hero can grow {most_growth} times, and after that is offered only "
        "things to wear. Those and keepsakes take no room in a backpack."
    ),
    ("13.3", "ruling"): _(
        "Nobody falls behind. A hero who is away or tags along is owed the same. A new hero is "
        "owed enough to come within {gifts_behind} gifts of whoever has grown most."
    ),
    ("13.4", "ruling"): _(
        "Our tales get harder as the heroes grow, so that an encounter lasts as long as before "
        "and a roll can still miss. A family's own scenes stay as they wrote them."
    ),
    ("13.5", "ruling"): _(
        "Playing a tale again earns its gifts again, but not a second copy of its keepsake."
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
