"""Why a move was refused, or a file can't be a game, in words that a child may read."""

from collections.abc import Sequence
from typing import Any

from django.utils.text import get_text_list
from django.utils.translation import gettext_lazy as _

from encounters.rules.refusals import Reason, Why
from encounters.rules.soundness import Fault, Flaw
from encounters.rules.table import Character

from . import terms
from .names import Someone, mentioned

REASONS = {
    Reason.GONE: _("They are not at this table any more."),
    Reason.AWAY: _("{who} is away right now."),
    Reason.OUT: _("{who} is out of this encounter. Healing would bring them back."),
    Reason.ALREADY_HERE: _("{who} is already here."),
    Reason.WENT_HOME: _("{who} has gone home. Add a new one instead."),
    Reason.LAST_HERO: _("{who} is the last hero here, and the story needs one."),
    Reason.LAST_PLAYER: _("{who} is the last hero who is playing, and the story needs one."),
    Reason.TAGGING_ALONG: _("{who} is only tagging along just now."),
    Reason.GIFT_PICKED: _("That gift has been picked already."),
    Reason.NOT_IN_THE_WARDROBE: _("{who} doesn't have that to wear."),
    Reason.NO_TALE: _("No tale is under way."),
    Reason.TOO_MANY_CREATURES: _(
        "There is room for {most} creatures in play. Let some leave first."
    ),
    Reason.FOR_HEROES: _("Creatures have no Shadow Specks and no Hope."),
    Reason.FOR_CREATURES: _("That is for creatures, not heroes."),
    Reason.OUT_OF_RANGE: _("{what} needs a whole number from {low} to {high}."),
    Reason.NO_DIE: _("Tap the number that the die shows."),
    Reason.PLAIN_DIE: _("Nothing is added to this die. Tap the number that it shows."),
    Reason.D6_FIRST: _("{who} needs to roll the d6 for new HP first."),
    Reason.ROLL_FIRST: _("{who} has a roll to answer first."),
    Reason.ROLL_DONE: _("That roll is already done."),
    Reason.ROLL_STANDS: _("The rules call for this roll, so it can't be withdrawn."),
    Reason.NOBODY_TO_ASK: _("Choose which heroes should roll."),
    Reason.TOO_MANY_ROLLS: _("{who} already has {most} rolls to answer."),
    Reason.QUESTION_DONE: _("That has already been answered."),
    Reason.ATTACKS_SELF: _("Choose someone else to attack."),
    Reason.ATTACKS_CHARMER: _("{who} is Charmed, and takes {other} for a friend."),
    Reason.NOT_THEIR_TURN: _("It isn't {who}'s turn yet."),
    Reason.ASLEEP: _("{who} is fast asleep."),
    Reason.BLOCKED: _("{who} is {state}, and has no {what} just now."),
    Reason.SPENT: _("{who} has used this turn's {what}."),
    Reason.HAS_HAD_TURN: _("The next turn can't go to {who}: choose someone who is still to go."),
    Reason.MOVED_ON: _("The story has just moved on, so that tap was left out."),
    Reason.ORDER_INCOMPLETE: _(
        "Someone has joined or left. The order needs everyone who is here, once."
    ),
    Reason.NO_ORDER: _("In story mode it is everyone's turn, so there is no order to change."),
    Reason.ENCOUNTER_UNDER_WAY: _("An encounter is already under way."),
    Reason.NO_HERO: _("That needs a hero."),
    Reason.REST_IN_ENCOUNTER: _("End the scene first: nobody can rest in an encounter."),
    Reason.NO_SUCH_CONDITION: _("This table has no such condition."),
    Reason.FOLLOWS_SPECKS: _("Overwhelmed comes and goes only with Shadow Specks."),
    Reason.TAKES_NO_DURATION: _("{condition} takes no duration, so leave the turns empty."),
    Reason.NEEDS_DURATION: _("{condition} can't last until cured. Give it a number of turns."),
    Reason.CHARMS_SELF: _("{who} can't charm {who:himself|herself|themselves}."),
    Reason.NO_TRICK: _("{who} has no such trick."),
    Reason.NOT_HELD: _("{who} isn't {state}."),
    Reason.WORN_OFF: _("That has already worn off."),
    Reason.NOTHING_TO_ESCAPE: _("{who} has nothing to get free from."),
    Reason.ESCAPE_NEXT_TURN: _("{who} can try to get free next turn."),
    Reason.ESCAPE_STAT: _("Getting free takes {what}."),
    Reason.TAKES_A_FRIEND: _("That takes a friend."),
    Reason.NOT_NEEDED: _("{who} doesn't need that right now."),
    Reason.NO_SUCH_POWER: _("That is no longer in your library."),
    Reason.NOT_IN_THE_BACKPACK: _("That isn't theirs any more."),
    Reason.NO_USES: _("{who} can do that again after {what}."),
    Reason.NO_TARGET: _("Choose who it is for."),
    Reason.ONE_TARGET: _("That reaches just one. Choose who."),
    Reason.ONLY_ITS_USER: _("That works only on {who}."),
    Reason.FOES_ONLY: _("{who} is on your side!"),
    Reason.TRAPS_DONT_AIM: _("That has an attack roll, so someone has to use it."),
    Reason.BACKPACK_FULL: _("{who} has room for {most} different powers and things."),
    Reason.TOO_MANY_OF_IT: _("{who} can carry {most} of those."),
    Reason.HANDS_TO_A_HERO: _("Things are handed from one hero to another."),
    Reason.NOT_AN_ITEM: _("A power that was learnt can't be handed over."),
    Reason.ONE_IDEA: _("{who} already has an idea waiting."),
    Reason.HEROES_BEFRIEND: _("Only a hero can Befriend."),
    Reason.ALREADY_A_FRIEND: _("{who} is already a friend."),
    Reason.NO_COMPANION: _("Only a companion can be given a name."),
    Reason.NAME_TAKEN: _("Someone is already called {who}. Try another name."),
    Reason.NARRATOR_ENDS_TURNS: _("At this table, the narrator ends each turn."),
    Reason.LIBRARY_FULL: _("Your library has room for {most} of these. Remove one first."),
    Reason.PARTY_FULL: _("A party has room for {most} heroes."),
    Reason.COURAGE_NEXT_TURN: _("{who} can try for courage next turn."),
    Reason.SPECKS_FULL: _("{who} is Overwhelmed, and can't gain another speck."),
    Reason.NO_SPECKS: _("{who} has no Shadow Specks."),
    Reason.HOPE_FULL: _("{who} can't hold more than {most} Hope Tokens."),
    Reason.NO_HOPE: _("{who} has no Hope Token."),
    Reason.MUDDLED: _("That tap got muddled. Please try again."),
    Reason.NEVER_ARRIVED: _("That tap didn't get through, so nothing was changed."),
    Reason.RESTING: _("The story is resting until your narrator plays on."),
    Reason.NOTHING_TO_UNDO: _("There is nothing to take back."),
    Reason.NOTHING_TO_REDO: _("There is nothing to redo."),
    Reason.NOT_THE_NEWEST: _(
        "Something else has just happened, so nothing was changed. Look again."
    ),
    Reason.NOT_THEIR_MOVE: _("The story has moved on. Ask your narrator to take it back."),
    Reason.LEFT_THE_LIBRARY: _("That creature is no longer in your library."),
    Reason.SCENE_REMOVED: _("That scene has been removed."),
    Reason.IN_PLAIN_SIGHT: _("{who} is in plain sight already."),
    Reason.NO_TRACK: _("There is no chase or puzzle just now."),
    Reason.LEFT_THE_PARTY: _("That hero isn't in the party any more. Pick another!"),
    Reason.TOO_MANY_SEATS: _("This party already has {most} devices. Ask your narrator."),
    Reason.NOT_ASKING: _("That device isn't asking any more."),
    Reason.ADDRESS_GONE: _("This computer doesn't have that address any more."),
}

FLAWS = {
    Flaw.SHARED_KEY: _("Two things share a key."),
    Flaw.CROWDED: _("There are too many heroes or creatures."),
    Flaw.OUT_OF_RANGE: _("{who}'s {number} is out of range."),
    Flaw.D6_DISAGREES: _("{who}'s HP and waiting d6 disagree."),
    Flaw.WRONG_MARKS: _("{who} is part hero and part creature."),
    Flaw.IMPOSSIBLE_POWER: _("{who} has an impossible power or item."),
    Flaw.IMPOSSIBLE_CONDITION: _("{who} has an impossible condition."),
    Flaw.STRAY_ROLL: _("A waiting roll belongs to nothing."),
    Flaw.STRAY_QUESTION: _("An open question belongs to nothing."),
    Flaw.IMPOSSIBLE_ROUND: _("The round is impossible."),
    Flaw.IMPOSSIBLE_STAGE: _("The track, or what is being shown, is impossible."),
    Flaw.STRAY_TURN: _("The turn belongs to nobody."),
}


def _called(name: str, among: Sequence[Character]) -> Someone:
    found = [one for one in among if one.name == name]
    return mentioned(found[0].mention) if found else Someone(name)


def _fill(words: Any, why: Why, among: Sequence[Character] = ()) -> str:
    (low, high), who = why.range or (0, 0), _called(why.who, among)
    return str(words).format(
        who=who,
        other=_called(why.other, among),
        state=terms.state(why.condition, who) if why.condition else "",
        condition=terms.condition_name(why.condition) if why.condition else "",
        what=get_text_list([terms.term(name) for name in why.terms]),
        low=low,
        high=high,
        most=why.most,
    )


def refusal(why: Why, among: Sequence[Character] = ()) -> str:
    """Whoever it names `among` these gets their pronoun, or their name in this language."""
    return _fill(REASONS[why.reason], why, among)


def fault(found: Fault) -> str:
    return FLAWS[found.flaw].format(who=Someone(found.who), number=terms.term(found.number))


# On a card that can't be played, where there is room for a word or two.
BRIEFLY = {
    Reason.ASLEEP: _("Zzz…"),
    Reason.BLOCKED: _("{condition}!"),
    Reason.SPENT: _("Next turn"),
    Reason.NO_USES: _("After {what}"),
    Reason.ATTACKS_CHARMER: _("You are Charmed!"),
    Reason.NO_TARGET: _("No foe here"),
    Reason.ONE_IDEA: _("Say it out loud!"),
}


def briefly(why: Why) -> str:
    return _fill(BRIEFLY.get(why.reason) or _("Not now"), why)
