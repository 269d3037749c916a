"""Events as a storybook tells them: in the past, and with no turns, dice or numbers."""

from collections.abc import Mapping, Sequence
from string import Formatter
from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from encounters.rules.events import Event, Kind, Mention

from . import deeds, events, grammar, presents, stored
from .names import Someone, all_in_a_story, in_a_story

# Where there are several, they take turns.
TELLINGS: dict[Kind, tuple[Any, ...]] = {
    Kind.APPEARS: (_("The friends met {everyone}."),),
    Kind.GLIMPSED: (_("Something rustled in the bushes."),),
    Kind.FREED: (_("The shadow lifted from {who}, who was free at last."),),
    Kind.CALMED: (
        _("At last {who} had had enough, and calmed down."),
        _("With a big sigh, {who} gave up the quarrel."),
    ),
    Kind.TIRED_OUT: (_("{who} was all tired out, and curled up for a nap."),),
    Kind.COMPANION: (_("From then on, {who} went wherever the friends went."),),
    Kind.ADOPTED: (_("{by} promised to look after {who}."),),
    Kind.NAMED: (_("From that day on, {who} was called {typed}."),),
    Kind.HEART: (
        _("{by} spoke gently, and {who} began to listen."),
        _("{by} was kind to {who}, who had not expected that at all."),
        _("{by} held out a paw, and {who} came a little closer."),
        _("{by} found just the right thing to say, and {who} very nearly smiled."),
    ),
    Kind.NOT_YET: (_("{by} tried to make friends, but {who} was not ready yet."),),
    Kind.WON_OVER: (_("In the end, {who} decided that it was much nicer to be friends."),),
    Kind.GOODBYE: (_("{who} waved goodbye, and promised to visit the den."),),
    Kind.IDEA: (_("{who} had an idea."),),
    Kind.YES_AND: (_("{who} had an idea, and it was a good one."),),
    Kind.ANSWERED: (_("{who} had something to tell, and everyone listened."),),
    Kind.CHOSE: (_("The friends put their heads together. “{title}!” they decided."),),
    Kind.TRACK_FULL: (_("And at last, it was done!"),),
    Kind.SCRAPED: (_("Nothing went quite to plan, but somehow it all worked out."),),
    Kind.SHORT_REST: (_("Then they all sat down for a little rest."),),
    Kind.LONG_REST: (_("That night they slept soundly, and woke up as good as new."),),
    Kind.HIT: (
        _("{by} stood up to {who}."),
        _("{by} gave {who} something to think about."),
        _("{by} charged in, and {who} went tumbling."),
    ),
    Kind.MISS: (_("{by} leapt at {who}, and only just missed."),),
    Kind.SPARED: (
        _("But it didn't work on {who}, not one bit."),
        _("That was no bother at all to {who}."),
    ),
    Kind.LANDED: (_("Suddenly, {who} was {state}!"),),
    Kind.DESCRIBED: (_("And what did that look like? “{look},” said {who}."),),
    Kind.BROKE_FREE: (_("{who} had a good shake, and felt quite right again."),),
    Kind.CURED_ONESELF: (_("{who} had a good shake, and felt quite right again."),),
    Kind.RESCUED: (_("{by} hurried over, and soon {who} felt quite right again."),),
    Kind.ENCOURAGED: (_("{by} stayed close to {who}, and things felt better."),),
    Kind.REMINDED: (_("{by} reminded {who} what real friends are like."),),
    Kind.HELPED: (_("{by} lent {who} a paw."),),
    Kind.HELD_FAST: (_("{who} felt a shiver of fright, and stood up tall until it had gone."),),
    Kind.OVERWHELMED: (_("Then it all felt too big, and {who} needed a friend."),),
    Kind.CAME_BACK: (_("The shadow blew away, and {who} was back."),),
    Kind.COURAGE: (_("{who} took a deep breath, and found some courage."),),
    Kind.HOPE_GIVEN: (_("A little star of hope lit up for {everyone}."),),
    Kind.HOPE_SPENT: (_("{who} held on to hope."),),
}
# For one condition or term.
FLOURISHES = {
    (Kind.LANDED, "stuck"): _("Splat! {who} couldn't move a paw."),
    (Kind.LANDED, "sleepy"): _("{who} gave an enormous yawn, and began to snore."),
    (Kind.LANDED, "charmed"): _("{who} went all dreamy, and fell under a charm."),
    (Kind.LANDED, "frozen"): _("Crackle! Ice crept right up to {who}'s knees."),
    (Kind.LANDED, "blinded"): _("For a moment, {who} couldn't see a thing."),
    (Kind.LANDED, "inspired"): _("{who} began to glow from nose to tail."),
    (Kind.LANDED, "tiny"): _("Pop! {who} shrank to the size of an acorn."),
    (Kind.LANDED, "dizzy"): _("The world went round and round, and so did {who}."),
    (Kind.LANDED, "giggly"): _("{who} got the giggles, and couldn't stop."),
    (Kind.LANDED, "invisible"): _("{who} faded away, until only a voice was left."),
    (Kind.BROKE_FREE, "stuck"): _("{who} wriggled and wriggled, and got free."),
    (Kind.BROKE_FREE, "frozen"): _("{who} stamped, and the ice cracked."),
    (Kind.BROKE_FREE, "charmed"): _("{who} blinked, and the charm was broken."),
    (Kind.RESCUED, "stuck"): _("{by} pulled and pulled, and out popped {who}."),
    (Kind.RESCUED, "sleepy"): _("{by} shook {who} awake."),
    (Kind.RESCUED, "frozen"): _("{by} broke the ice around {who}."),
    (Kind.RESCUED, "blinded"): _("{by} washed {who}'s eyes."),
    (Kind.ENCOURAGED, "hug"): _("{by} gave {who} the biggest hug."),
    (Kind.ENCOURAGED, "joke"): _("{by} told a joke, and {who} had to laugh."),
    (Kind.ENCOURAGED, "cheer"): _("{by} cheered for {who}, as loud as could be."),
    (Kind.ENCOURAGED, "memory"): _("{by} reminded {who} of a happy day together."),
    (Kind.ENCOURAGED, "tale"): _("{by} told {who} a tale, until the worry shrank."),
    (Kind.WON_OVER, "corrupted"): _("The last of the shadow peeled away, and {who} was a friend."),
}
# For a track to which every hero added a step.
TOGETHER = (
    _("And so, all together, they did it."),
    _("It took every one of them, but they did it."),
)
BEFRIENDED = (
    _("{by} asked {who} to be friends, and the answer was yes."),
    _("{by} smiled, {who} smiled back, and just like that they were friends."),
)
UNSHADOWED = _(
    "{by} reached out a paw. The last of the shadow peeled away, and {who} was a friend."
)
# For a roll that has no words of its own: when it fails, and when it passes.
TRIES = {
    "might": (
        _("{who} heaved and heaved, but it was just too much."),
        _("{who} took hold, and heaved like an ox."),
    ),
    "swift": (
        _("{who} made a dash for it, and was only a whisker too slow."),
        _("{who} darted off, as quick as a wink."),
    ),
    "keen": (
        _("{who} looked high and low, but could not puzzle it out."),
        _("{who} looked very closely, and noticed what nobody else had."),
    ),
    "warm": (
        _("{who} tried a few kind words, but they came out in a muddle."),
        _("{who} said a few kind words, and they made all the difference."),
    ),
    "brave": (
        _("{who} tried to be brave, on very wobbly knees."),
        _("{who} swallowed hard, and stepped forward."),
    ),
    "resist": (
        _("{who} saw trouble coming, just a moment too late."),
        _("Trouble came whizzing by, but {who} didn't so much as wobble."),
    ),
    "named": (
        _("“{typed}? I'll have a go,” said {who}, and very nearly did it."),
        _("“{typed}? I can do that,” said {who}, and did."),
    ),
}
TRIED_FOR = {"resist": "resist", "befriend": "warm", "escape": "might", "endure": "might"}
# For what came of a 20.
SPLENDID: dict[Kind, tuple[Any, ...]] = {
    Kind.HEART: (
        _("{by} said something so kind that {who} went pink all over."),
        _("{by} gave {who} a smile that could have melted a snowman."),
    ),
    Kind.HIT: (
        _("{by} sprang at {who} with a leap so splendid that everybody had to clap."),
        _("{by} turned a somersault in the air, and bowled {who} right over."),
    ),
}
READ_OUT = (Kind.SCENE, Kind.READ, Kind.RIDDLE, Kind.TALE_ENDED)
SCRIPTED = (Kind.TRIUMPH, Kind.MISHAP)
STOPS = ".,;:!?¡¿… \u00a0\u202f"


def _filled(pattern: Any, places: Mapping[str, Any]) -> str:
    words = ""
    for text, name, forms, _conversion in Formatter().parse(str(pattern)):
        words += text
        place = places[name] if name else ""
        if isinstance(place, Someone):
            words = grammar.followed_by(words, format(place, forms or ""), is_ours=place.is_ours)
        else:
            words += str(place)
    return words


def _of(event: Event, pattern: Any, **others: str) -> str:
    named = {"who": in_a_story(event.who), "by": in_a_story(event.by)}
    everyone = all_in_a_story(event.others or (event.who,))
    return _filled(pattern, events.places(event) | named | {"everyone": everyone} | others)


def _speech(event: Event, speaker: Mention | None) -> str:
    """A comma stands for a full stop, but never follows a question or an exclamation."""
    typed, event = grammar.quotable(event.typed), event._replace(who=speaker)
    if typed.endswith(("!", "?", "…", "...")):
        return _of(event, _("“{typed}” said {who}."), typed=typed)
    return _of(event, _("“{typed},” said {who}."), typed=typed.rstrip(".,;: ") or typed)


def attempt(event: Event) -> str:
    """Which of the `TRIES` a roll was."""
    assert event.roll
    if event.roll.purpose != "check":
        return TRIED_FOR.get(event.roll.purpose, "brave")
    return "named" if event.typed else event.roll.stat or "brave"


def is_splendid(event: Event) -> bool:
    return event.kind in SPLENDID and bool(event.roll and event.roll.is_splendid)


def _tellings(event: Event) -> tuple[Any, ...]:
    if event.kind is Kind.ROLLED and event.roll:
        return (TRIES[attempt(event)][event.roll.success],)
    if event.kind in presents.KINDS:
        return presents.tellings(event)
    if event.kind in (Kind.USED, Kind.SPRUNG):
        return deeds.tellings(event)
    if is_splendid(event):
        return SPLENDID[event.kind]
    if event.kind is Kind.YES_AND and event.typed:
        return (_("Then {who} had an idea: “{typed}”"),)
    if event.kind is Kind.WON_OVER and event.by:
        return (UNSHADOWED,) if event.term == "corrupted" else BEFRIENDED
    if event.kind is Kind.TRACK_FULL and event.others:
        return TOGETHER
    flourish = FLOURISHES.get((event.kind, event.condition.id if event.condition else event.term))
    return (flourish,) if flourish else TELLINGS[event.kind]


def _woven_in(event: Event) -> dict[str, str]:
    """Labels and names, as they stand inside a sentence that brings its own stops."""
    places = events.places(event)
    labels = {Kind.CHOSE: "title", Kind.ROLLED: "typed", Kind.DESCRIBED: "look"}
    if name := labels.get(event.kind):
        return {name: grammar.quotable(places[name], without=STOPS)}
    if event.kind is Kind.GREW and event.power:
        return {"deed": _of(event, deeds.tellings(event)[0])}
    # A card of ours may say in brackets which of two it is.
    power = places["power"].partition(" (")[0] if deeds.ours(event) else places["power"]
    return {"power": power.strip(STOPS) or power, "thing": presents.thing(event)}


def tell(event: Event, turn: int = 0) -> str:
    """`turn` counts how often its kind has been told already."""
    if event.kind in READ_OUT:
        return stored.read_aloud(event.typed, event.fillings)
    if event.sentence or event.kind in SCRIPTED:
        return events.sentence(event)
    if event.kind is Kind.SAID:
        return _speech(event, event.by)
    if event.kind is Kind.ANSWERED and event.typed:
        return _speech(event, event.who)
    tellings = _tellings(event)
    return _of(event, tellings[turn % len(tellings)], **_woven_in(event))


def echo(event: Event) -> str:
    """For its `others`, whose lines would be the same as the one before."""
    many = len(event.others)
    if event.kind in (Kind.MISHAP, Kind.LANDED, Kind.FREED, Kind.GREW):
        return _of(event, _("The very same thing happened to {everyone}."))
    if event.kind not in (Kind.ANSWERED, Kind.ROLLED):
        words = ngettext("{everyone} did just the same.", "{everyone} did just the same.", many)
    elif not event.roll:
        words = ngettext("{everyone} had an answer too.", "{everyone} had answers too.", many)
    elif event.roll.success:
        words = ngettext("{everyone} did just as well.", "{everyone} did just as well.", many)
    else:
        words = ngettext("{everyone} tried just as hard.", "{everyone} tried just as hard.", many)
    return _of(event, words)


def tell_alone(event: Event) -> str:
    """Where the lines before it are not there to lean on."""
    if event.sentence:
        return tell(event)
    if event.kind is Kind.DESCRIBED:
        return tell(event._replace(kind=Kind.LANDED)) + " " + tell(event)
    if event.kind is Kind.SAID:
        return _of(event, _("{by} said to {who}, “{typed}”"))
    if event.kind in SCRIPTED and "{hero}" not in stored.story(event.typed):
        return _of(event, _("{who} had a go.")) + " " + tell(event)
    return tell(event)


def came_along(heroes: Sequence[Mention]) -> str:
    words = ngettext(
        "{everyone} was there, every step of the way.",
        "{everyone} were there, every step of the way.",
        len(heroes),
    )
    return _filled(words, {"everyone": all_in_a_story(heroes)})


def stopped(round: int, up: Mention) -> str:
    words = _("We stopped in round {round}, on {who}'s turn.")
    return _filled(words, {"round": round, "who": in_a_story(up)})
