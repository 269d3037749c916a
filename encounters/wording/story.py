"""Events as a storybook tells them: in the past, and with no turns, dice or numbers."""

from collections.abc import Mapping, Sequence
from string import Formatter
from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from encounters.rules.events import Event, Kind, Mention
from encounters.rules.growing.wardrobe import WEAR

from . import events, grammar, stored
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
    Kind.NAMED: (_("And so {who} got a brand new name: {typed}."),),
    Kind.HEART: (
        _("{by} spoke gently, and {who} began to listen."),
        _("{by} was kind to {who}, who had not expected that at all."),
        _("{by} held out a paw, and {who} came a little closer."),
        _("{by} found just the right thing to say, and {who} very nearly smiled."),
    ),
    Kind.NOT_YET: (_("{by} tried to make friends, but {who} was not ready yet."),),
    Kind.WON_OVER: (_("In the end, {who} would much rather be a friend."),),
    Kind.USED: (_("{who} used {power}."), _("Just then, {who} remembered {power}.")),
    Kind.SPRUNG: (_("All at once: {power}!"),),
    Kind.GIVEN: (_("There was a present for {everyone}: {power}."),),
    Kind.LEARNT: (_("That day brought {everyone} something new to learn: {power}."),),
    Kind.HANDED: (_("{by} had a present for {who}: {power}."),),
    Kind.GREW: (_("{who} had grown, and could do something new: {gift}."),),
    Kind.GOODBYE: (_("{who} waved goodbye, and promised to visit the den."),),
    Kind.IDEA: (_("{who} had an idea."),),
    Kind.YES_AND: (_("{who} had an idea, and it was a good one."),),
    Kind.ANSWERED: (_("{who} had something to tell, and everyone listened."),),
    Kind.CHOSE: (_("The friends made their choice: “{title}”"),),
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
    Kind.LANDED: (_("Suddenly, {who} was {state}!"),),
    Kind.DESCRIBED: (_("What did it look like? {who} knew exactly: “{look}”"),),
    Kind.BROKE_FREE: (_("{who} shook it off, and was {state} no more."),),
    Kind.CURED_ONESELF: (_("{who} shook it off, and was {state} no more."),),
    Kind.RESCUED: (_("Thanks to {by}, {who} was {state} no more."),),
    Kind.ENCOURAGED: (_("{by} stayed close to {who}, and things felt better."),),
    Kind.REMINDED: (_("{by} reminded {who} what real friends are like."),),
    Kind.HELPED: (_("{by} lent {who} a paw."),),
    Kind.HELD_FAST: (_("{who} was frightened, and held fast all the same."),),
    Kind.OVERWHELMED: (_("Then it all felt too big, and {who} needed a friend."),),
    Kind.CAME_BACK: (_("The shadow blew away, and {who} was back."),),
    Kind.COURAGE: (_("{who} took a deep breath, and found some courage."),),
    Kind.HOPE_GIVEN: (_("A little star of hope lit up for {who}."),),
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
    (Kind.GREW, "stat-might"): _("{who} had grown stronger than ever."),
    (Kind.GREW, "stat-swift"): _("{who} had grown quicker than ever."),
    (Kind.GREW, "stat-keen"): _("{who} had grown sharper than ever."),
    (Kind.GREW, "stat-warm"): _("{who} had grown kinder than ever."),
    (Kind.GREW, "stat-brave"): _("{who} had grown braver than ever."),
    (Kind.GREW, "hp-more"): _("{who} had grown, and could take a tumble better than ever."),
}
# For a track to which every hero added a step.
TOGETHER = (
    _("And so, all together, they did it."),
    _("It took every one of them, but they did it."),
)
STRENGTHS = {
    "might": _("{who} was as strong as an oak."),
    "swift": _("{who} was as quick as a wink."),
    "keen": _("{who} noticed what nobody else had."),
    "warm": _("{who}'s warm heart made all the difference."),
    "brave": _("{who} was very brave."),
}
# For a 20, by what it was rolled for.
SPLENDID: dict[str, tuple[Any, ...]] = {
    "befriend": (
        _("{who} said something so kind that people repeat it to this day."),
        _("{who} smiled a smile that could have melted a snowman."),
    ),
    "attack": (_("{who} made a leap so splendid that even the other side had to clap."),),
    "resist": (_("But {who} didn't so much as wobble."),),
    "": (
        _("What {who} did next was so splendid that people talk of it still."),
        _("Nobody has ever done it better than {who} did then."),
    ),
}
NAMES_ITS_DEED = ("befriend", "attack")  # of those
READ_OUT = (Kind.SCENE, Kind.READ, Kind.RIDDLE, Kind.TALE_ENDED)
SCRIPTED = (Kind.TRIUMPH, Kind.MISHAP)
QUOTES = '"“”„«» \u00a0\u202f'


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
    typed, event = event.typed.strip(QUOTES) or event.typed, event._replace(who=speaker)
    if typed.endswith(("!", "?", "…", "...")):
        return _of(event, _("“{typed}” said {who}."), typed=typed)
    return _of(event, _("“{typed},” said {who}."), typed=typed.rstrip(".,;: ") or typed)


def _rolled(event: Event, turn: int) -> Any:
    assert event.roll
    if event.roll.is_splendid:
        tellings = SPLENDID.get(event.roll.purpose, SPLENDID[""])
        return tellings[turn % len(tellings)]
    if not event.roll.success:
        return _("{who} tried very hard, and that counts too.")
    return (
        _("“{typed}” And {who} did it!") if event.typed else STRENGTHS[event.roll.stat or "brave"]
    )


def _pattern(event: Event, turn: int) -> Any:
    if event.kind is Kind.ROLLED:
        return _rolled(event, turn)
    if event.kind is Kind.YES_AND and event.typed:
        return _("Then {who} had an idea: “{typed}”")
    if event.kind is Kind.GREW and event.term.startswith(WEAR):
        return _("For {who} there was something wonderful to wear: {gift}.")
    if event.kind is Kind.WON_OVER and event.by and not event.term:
        return _("Thanks to {by}, {who} became a friend.")
    tellings = TOGETHER if event.kind is Kind.TRACK_FULL and event.others else TELLINGS[event.kind]
    subject = event.condition.id if event.condition else event.term
    return FLOURISHES.get((event.kind, subject)) or tellings[turn % len(tellings)]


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
    return _of(event, _pattern(event, turn))


def echo(event: Event) -> str:
    """For its `others`, whose lines would be the same as the one before."""
    many = len(event.others)
    if event.kind is Kind.MISHAP:
        return _of(event, _("The very same thing happened to {everyone}."))
    if event.kind is Kind.TRIUMPH:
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
        return _of(event, _("{who} was {state}, and it looked like this: “{look}”"))
    if event.kind is Kind.WON_OVER and event.by:
        return tell(event._replace(term=""))  # which names the hero
    if event.kind is Kind.SAID:
        return _of(event, _("{by} said to {who}, “{typed}”"))
    if event.kind in SCRIPTED and "{hero}" not in stored.story(event.typed):
        return _of(event, _("{who} had a go.")) + " " + tell(event)
    if event.roll and event.kind is Kind.ROLLED and event.roll.purpose not in NAMES_ITS_DEED:
        return tell(event._replace(roll=event.roll._replace(die=None)))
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
