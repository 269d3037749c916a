"""Events as sentences. Secrets are taken out before they come here, by `Event.for_children`."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from encounters.rules import book
from encounters.rules.events import Event, Kind, Mention
from encounters.rules.who.styles import STYLES

from . import gifts, rolls, stored, terms
from .grammar import names_together
from .names import mentioned

SENTENCES = {
    Kind.APPEARS: _("{who} appears!"),
    Kind.LURKS: _("{who} waits in hiding."),
    Kind.HIDES: _("{who} slips into hiding."),
    Kind.PREPARED: _("You bring on “{typed}”."),
    Kind.LEFT: _("{who} leaves for now."),
    Kind.JOINED: _("{who} joins in."),
    Kind.CORRUPTED: _("A shadow falls over {who}."),
    Kind.FREED: _("The shadow lifts: {who} is free!"),
    Kind.CALMED: _("{who} calms down."),
    Kind.COMPANION: _("{who} stays on as a companion."),
    Kind.PARTED: _("{who} is no longer a companion."),
    Kind.TIRED_OUT: _("{who} is tired out, and curls up until a rest or some healing."),
    Kind.TAGS_ALONG: _("{who} tags along for a while."),
    Kind.PLAYS_AGAIN: _("{who} is back in the thick of it!"),
    Kind.STYLED: _("{who} has a style now: {style}."),
    Kind.SPOTLIT: _("The spotlight is on {who}."),
    Kind.OWED: _("There is a gift for every hero!"),
    Kind.GOODBYE: _("{who} waves goodbye, and promises to visit the den."),
    Kind.DEALT: _("What shall tonight's tale be?"),
    Kind.PICKED: _("{who} picks a card."),
    Kind.POSED: _("Here is a question!"),
    Kind.CHOSE: _("The friends choose: {title}"),
    Kind.TALE_ENDED: _("The tale ends, and everyone has a Long Rest."),
    Kind.SLIPPED: _("Whoops! That is slip {amount} of {most}."),
    Kind.SCRAPED: _("What a scrape! They get there, but not the way they planned."),
    Kind.PLAYED: _("{who} makes a move."),
    Kind.DITHERS: _("{who} thinks very hard, and does nothing at all."),
    Kind.GLIMPSED: _("Something rustles in the bushes…"),
    Kind.CHAPTER: _("A new chapter: “{title}”"),
    Kind.ARRIVED: _("A new place: {place}."),
    Kind.READ: _("The story goes on…"),
    Kind.RIDDLE: _("Here is a riddle!"),
    Kind.UNVEILED: _("Look: {power}!"),
    Kind.PUT_AWAY: _("You clear the stage."),
    Kind.ANSWERED: _("{who} has something to tell."),
    Kind.CHALLENGE: _("A challenge begins, with {amount} steps to fill!"),
    Kind.STEP: _("That makes {amount} of {most}."),
    Kind.TRACK_FULL: _("The last step is filled!"),
    Kind.STARTED: _("An encounter begins!"),
    Kind.ORDERED: _("New order: {others}."),
    Kind.ROUND: _("Round {amount} begins."),
    Kind.SNORES: _("{who} snores through this turn."),
    Kind.MOMENT: _("A moment passes."),
    Kind.SCENE_ENDED: _("The scene ends."),
    Kind.SHORT_REST: _("Everyone takes a Short Rest."),
    Kind.LONG_REST: _("Everyone takes a Long Rest, and wakes up Clear."),
    Kind.ASKED: _("{others}, roll {term}!"),
    Kind.ASKED_EVERYONE: _("Everyone, roll {term}!"),
    Kind.GIVEN_EDGE: _("{who}'s next d20 is an ordinary one."),
    Kind.PAID: _("{who} rolls {amount}."),
    Kind.HEART: _("{who} warms to {by}: a heart fills!"),
    Kind.NOT_YET: _("{who} isn't sure about {by} yet."),
    Kind.WON_OVER: _("{who} is a friend now!"),
    Kind.WON: _("All is well again!"),
    Kind.TURNED: _("{who} turns against the heroes."),
    Kind.ADOPTED: _("{by} looks after {who} now."),
    Kind.NAMED: _("{who} has a new name: {typed}!"),
    Kind.SPRUNG: _("{power} reaches {everyone}!"),
    Kind.THREATENED: _("{who}, roll {term} to resist!"),
    Kind.SPARED: _("{who} shrugs it off."),
    Kind.GIVEN: _("{who} gets {power}!"),
    Kind.LEARNT: _("{who} learns {power}!"),
    Kind.HANDED: _("{by} gives {power} to {who}."),
    Kind.TAKEN: _("{who} gives up {power}."),
    Kind.YES_AND: _("Yes! {who}'s idea is part of the story."),
    Kind.TRY_AGAIN: _("{who} can try something else."),
    Kind.SAID: _("{by} says, “{typed}”"),
    Kind.WITHDRAWN: _("{who} doesn't need to roll after all."),
    Kind.HIT: _("{by} hits {who}."),
    Kind.MISS: _("{by} misses {who}."),
    Kind.WAIVED: _("A question about {who} is set aside."),
    Kind.IDEA: _("{who} has an idea!"),
    Kind.STUMBLED: _("{who} stumbles, and rolls a d6 to bounce back."),
    Kind.BOUNCED_BACK: _("{who} rolls a {die}, and bounces back with {amount} HP!"),
    Kind.CORRECTED: _("{who} now has {amount} {term}."),
    Kind.ALREADY_HELD: _("{who} is already {state}."),
    Kind.DESCRIBED: _("{who} says what {condition} looks like: “{look}”"),
    Kind.ENDED: _("{who} is no longer {held}."),
    Kind.WORE_OFF: _("{condition} wears off for {who}."),
    Kind.STILL_HELD: _("{who} is still {state}, and may roll to shake it off."),
    Kind.CURED: _("{who} is no longer {state}."),
    Kind.SINGED: _("The fire may free {who}: that is up to you."),
    Kind.CHARMER_ATTACKED: _("The charm breaks: {by} attacked {who}."),
    Kind.CHARMER_HURT: _("The charm breaks: {by} hurt {who}."),
    Kind.BROKE_FREE: _("{who} is no longer {state}."),
    Kind.CURED_ONESELF: _("{who} is no longer {state}."),
    Kind.RESCUED: _("Thanks to {by}, {who} is no longer {state}."),
    Kind.ENCOURAGED: _("{by} encourages {who}."),
    Kind.REMINDED: _("{by} reminds {who} who {who:his|her|their} friends are."),
    Kind.HELPED: _("{by} lends {who} a paw."),
    Kind.HAS_ADVANTAGE: _("{who}'s next d20 has Advantage."),
    Kind.HOVERS: _("A Shadow Speck hovers over {who}, who can Hold Fast."),
    Kind.HOVERS_AFTER_FRIGHT: _("That was scary: a Shadow Speck hovers over {who}."),
    Kind.HOVERS_AFTER_HIT: _("The hit leaves a Shadow Speck hovering over {who}."),
    Kind.HELD_FAST: _("{who} holds fast, and the Shadow Speck blows away."),
    Kind.SETTLED: _("A Shadow Speck settles: {who} is {mood}."),
    Kind.OVERWHELMED: _("A Shadow Speck settles: {who} is {mood}. {who} needs a friend!"),
    Kind.LIFTED: _("A Shadow Speck blows away: {who} is {mood}."),
    Kind.CAME_BACK: _("A Shadow Speck blows away, and {who} is back!"),
    Kind.COURAGE: _("{who} finds {who:his|her|their} courage."),
    Kind.HOPE_GIVEN: _("{who} gets a Hope Token."),
    Kind.HOPE_SPENT: _("{who} holds on to Hope."),
}

# Livelier sentences for one condition or term. No condition needs any.
FLOURISHES = {
    (Kind.CURED, "sleepy"): _("The bump wakes {who} up."),
    (Kind.CURED, "frozen"): _("The ice melts: {who} took fire damage."),
    (Kind.CURED, "blinded"): _("The healing clears {who}'s eyes."),
    (Kind.STILL_HELD, "frozen"): _("{who} is still Frozen, and may roll to crack the ice."),
    (Kind.BROKE_FREE, "stuck"): _("{who} wriggles free."),
    (Kind.BROKE_FREE, "frozen"): _("{who} cracks the ice."),
    (Kind.BROKE_FREE, "charmed"): _("{who} snaps out of the charm."),
    (Kind.CURED_ONESELF, "blinded"): _("{who} washes {who:his|her|their} own eyes."),
    (Kind.RESCUED, "stuck"): _("{by} pulls {who} free."),
    (Kind.RESCUED, "sleepy"): _("{by} shakes {who} awake."),
    (Kind.RESCUED, "frozen"): _("{by} breaks the ice around {who}."),
    (Kind.RESCUED, "blinded"): _("{by} washes {who}'s eyes."),
    (Kind.ENCOURAGED, "hug"): _("{by} gives {who} a big hug."),
    (Kind.ENCOURAGED, "joke"): _("{by} tells {who} a joke."),
    (Kind.ENCOURAGED, "cheer"): _("{by} cheers for {who}."),
    (Kind.ENCOURAGED, "memory"): _("{by} reminds {who} of a happy day together."),
    (Kind.ENCOURAGED, "tale"): _("{by} tells {who} a tale."),
    (Kind.DEALT, "foe"): _("Somebody new will be behind it all."),
    (Kind.PLAYED, "asleep"): _("{who} snores through this turn."),
    (Kind.WAIVED, "damage"): _("{by}'s hit does {who} no harm."),
    (Kind.WAIVED, "die"): _("{by}'s die is not needed after all."),
    (Kind.GIVEN_EDGE, "advantage"): _("{who}'s next d20 has Advantage."),
    (Kind.GIVEN_EDGE, "disadvantage"): _("{who}'s next d20 has Disadvantage."),
    (Kind.WON_OVER, "corrupted"): _("The shadow peels away: {who} is a friend now!"),
    (Kind.WAIVED, "fire"): _("The fire doesn't free {who}."),
    (Kind.WAIVED, "hope"): _("No Hope Token for {by} this time."),
}

BRIEF = 46  # letters
SCRIPTED = (Kind.ASKED, Kind.ASKED_EVERYONE, Kind.ROLLED, Kind.PREPARED)  # may have our words
WORKING = (Kind.ROLLED, Kind.PAID)

# For an event that has a family's own words.
WITH_WORDS = {
    Kind.ASKED: _("{others}, roll {term}: {typed}"),
    Kind.ASKED_EVERYONE: _("Everyone, roll {term}: {typed}"),
    Kind.ANSWERED: _("{who} says, “{typed}”"),
    Kind.YES_AND: _("{who}'s idea: “{typed}”"),
}


def _used(event: Event) -> Any:
    return _("{who} uses {power} on {everyone}.") if event.others else _("{who} uses {power}.")


def _scene(event: Event) -> Any:
    return _("A new scene: “{title}”") if event.title else _("A new scene begins.")


def _turn(event: Event) -> Any:
    return (
        _("It is {who}'s turn.")
        if event.who and event.who.name
        else _("It is the narrator's moment.")
    )


def _damage(event: Event) -> Any:
    if event.amount is None:
        return _("{who} takes a hit from {by}.") if event.by else _("{who} takes a hit.")
    if event.kind is Kind.FIRE_DAMAGE and event.by:
        return _("{who} takes {amount} fire damage from {by}.")
    if event.kind is Kind.FIRE_DAMAGE:
        return _("{who} takes {amount} fire damage.")
    if event.by:
        return _("{who} takes {amount} damage from {by}.")
    return _("{who} takes {amount} damage.")


def _healed(event: Event) -> Any:
    if event.amount is None:
        return _("{who} feels better.")
    if event.amount == 0:
        return _("{who} is healed, already at full HP.")
    return _("{who} gets {amount} HP back.")


def _landed(event: Event) -> Any:
    topic, cause = event.condition, event.typed or event.power
    if topic and topic.turns and cause:
        return ngettext(
            "{who} is {held} for {turns} turn ({cause}).",
            "{who} is {held} for {turns} turns ({cause}).",
            topic.turns,
        )
    if topic and topic.turns:
        return ngettext(
            "{who} is {held} for {turns} turn.", "{who} is {held} for {turns} turns.", topic.turns
        )
    if topic and topic.until_cured and cause:
        return _("{who} is {held} until cured ({cause}).")
    if topic and topic.until_cured:
        return _("{who} is {held} until cured.")
    return _("{who} is {held} ({cause}).") if cause else _("{who} is {held}.")


# Kinds whose sentence depends on their values.
CHOICES: dict[Kind, Callable[[Event], Any]] = {
    Kind.SCENE: _scene,
    Kind.USED: _used,
    Kind.GREW: lambda event: gifts.picked(event.term),
    Kind.TURN: _turn,
    Kind.DAMAGE: _damage,
    Kind.FIRE_DAMAGE: _damage,
    Kind.HEALED: _healed,
    Kind.LANDED: _landed,
}


def _held(state: str, charmer: Mention | None) -> str:
    if charmer is None:
        return state
    # Translators: it follows "Mira is": "Charmed by Shadow Fox".
    words = _("{state} by {charmer}") if charmer.name else _("{state} by something")
    return words.format(state=state, charmer=mentioned(charmer))


def _others(event: Event) -> str:
    totals = [f" ({total})" for total in event.totals] + [""] * len(event.others)
    named = zip(event.others, totals, strict=False)
    return ", ".join(mentioned(one) + total for one, total in named)


def places(event: Event) -> dict[str, Any]:
    who, topic = mentioned(event.who), event.condition
    state = terms.topic_state(topic, who) if topic else ""
    power = terms.power_topic(event.power) if event.power else ""
    return {
        "power": power,
        "cause": power or stored.story(event.typed),
        "everyone": names_together([mentioned(one) for one in event.others] or [who]),
        "who": who,
        "by": mentioned(event.by),
        "others": _others(event),
        "condition": terms.topic_name(topic) if topic else "",
        "state": state,
        "held": _held(state, event.by) if topic else "",
        "mood": terms.mood(event.term, who) if event.term in book.MOODS else "",
        "turns": event.condition and event.condition.turns,
        "die": event.roll and event.roll.die,
        "amount": event.amount,
        "term": terms.term(event.term),
        "typed": stored.story(event.typed) if event.kind in SCRIPTED else event.typed,
        "title": stored.read_aloud(event.title, event.fillings),
        "gift": gifts.name_of(event.term),
        "style": terms.shipped(STYLES[event.term].name) if event.term in STYLES else "",
        "place": terms.place(event.term),
        "most": event.totals and event.totals[0],
        "look": event.typed or terms.look(event.term),
    }


def sentence(event: Event) -> str:
    if event.sentence:
        return event.sentence.text
    if event.kind is Kind.ROLLED and event.roll:
        return rolls.rolled(mentioned(event.who), event.roll)
    if event.kind in (Kind.TRIUMPH, Kind.MISHAP):
        return stored.read_aloud(event.typed, (*event.fillings, ("hero", mentioned(event.who))))
    if choose := CHOICES.get(event.kind):
        pattern = str(choose(event))
    elif event.typed and event.kind in WITH_WORDS:
        pattern = str(WITH_WORDS[event.kind])
    else:
        subject = event.condition.id if event.condition else event.term
        pattern = str(FLOURISHES.get((event.kind, subject)) or SENTENCES.get(event.kind) or "")
    return filled(pattern, event)


def filled(pattern: str, event: Event) -> str:
    words = pattern.format_map(places(event))
    opens_with_something = pattern.startswith("{by}") and not event.by_is_known
    return capfirst(words) if opens_with_something else words


def told(events: Iterable[Event]) -> str:
    return " ".join(map(sentence, events))


def in_brief(events: Sequence[Event]) -> str:
    """For a button: the fullest way to name a move that is still short. None is cut off."""
    first = events[0]
    ways = [] if first.kind is Kind.ROLLED else [told(events)]
    if len(events) == 1 and first.who:
        with_less = first._replace(by=None, typed="", power=None)
        if first.kind in (Kind.DAMAGE, Kind.FIRE_DAMAGE, Kind.LANDED):
            ways.append(sentence(with_less))
    if names := names_together([mentioned(one.who) for one in events if one.who]):
        about = _("The roll by {names}") if first.roll else _("What happened to {names}")
        ways.append(about.format(names=names))
    return next((way for way in ways if len(way) <= BRIEF), str(_("The last move")))


def outcome(events: Sequence[Event]) -> str:
    """Where there is little room: what came of a move, without its sums."""
    return told([event for event in events if event.kind not in WORKING] or events)
