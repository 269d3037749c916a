"""Presents and gifts in a story, which calls a thing "a snowball" and never by its card."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from encounters.rules.events import Event, Kind
from encounters.rules.growing.wardrobe import WEAR

from . import deeds

# Each is the object of its sentence.
THINGS = {
    "honey_cake": _("a honey cake"),
    "warm_cocoa": _("a mug of warm cocoa"),
    "morning_dew": _("a drop of morning dew"),
    "marshmallow": _("a toasted marshmallow"),
    "pepper_pop": _("a pepper that goes pop"),
    "snowball": _("a snowball"),
    "tickle_feather": _("a feather for tickling"),
    "moth_cloak": _("a cloak for hiding in"),
    "gem": _("a shiny gem"),
    "key": _("a golden key"),
    "map": _("an old map"),
    "letter": _("a smudged letter"),
    "lantern": _("a lantern full of glow-worms"),
    "scarf": _("a very long scarf"),
    "quill": _("a quill for writing stories"),
    "bell": _("a little bell"),
}
GARMENTS = {
    "crown": _("a golden crown"),
    "tiara": _("a sparkly tiara"),
    "wizard": _("a wizard's hat"),
    "pirate": _("a pirate's hat"),
    "helmet": _("a knight's helmet"),
    "flowers": _("a crown of flowers"),
    "tophat": _("a top hat"),
    "party": _("a party hat"),
    "chef": _("a chef's hat"),
    "unicorn": _("a unicorn's horn"),
    "cowboy": _("a cowboy hat"),
    "propeller": _("a cap with a propeller"),
    "glasses": _("a pair of round glasses"),
    "stars": _("a pair of starry glasses"),
    "hearts": _("a pair of heart-shaped glasses"),
    "eyepatch": _("an eye patch"),
    "moustache": _("a curly moustache"),
    "mask": _("a hero's mask"),
    "snorkel": _("a diving mask"),
    "scarf": _("a very long scarf"),
    "bell": _("a little bell"),
    "medal": _("a gold medal"),
    "bowtie": _("a spotty bow tie"),
    "pearls": _("a string of pearls"),
    "garland": _("a garland of flowers"),
    "bandana": _("a starry neckerchief"),
    "cape": _("a hero's cape"),
    "cloak": _("a starry cloak"),
    "butterfly": _("a pair of butterfly wings"),
    "dragon": _("a pair of dragon wings"),
    "feathers": _("a pair of feathery wings"),
    "rocket": _("a rocket pack"),
    "balloons": _("a bunch of balloons"),
}
# Where there are several, they take turns.
PRACTISING = (
    _("{who} practised “{power}” until it came out just right."),
    _("{who} had learnt a trick called “{power}”, and could hardly wait to try it."),
    _("It took a few goes, but {who} got the knack of “{power}”."),
)
TRYING_ON = (
    _("{who} tried on {thing}, and did a twirl for everyone to see."),
    _("{who} opened a parcel, and found {thing}. What a perfect fit!"),
    _("{who} picked out {thing}, and looked simply splendid."),
)
SHOWING_OFF = (
    _("“Look what I can do now!” {deed}"),
    _("“I have been practising. Watch!” {deed}"),
    _("“Stand back, everybody. This is new!” {deed}"),
)
GROWN = {
    "stat-might": _("{who} had grown stronger than ever."),
    "stat-swift": _("{who} had grown quicker than ever."),
    "stat-keen": _("{who} had grown sharper than ever."),
    "stat-warm": _("{who} had grown kinder than ever."),
    "stat-brave": _("{who} had grown braver than ever."),
    "hp-more": _("{who} had grown, and could take a tumble better than ever."),
}
KINDS = (Kind.GIVEN, Kind.HANDED, Kind.LEARNT, Kind.GREW)


def thing(event: Event) -> str:
    """Nothing, for one that only has a name."""
    if event.term.startswith(WEAR):
        return str(GARMENTS.get(event.term.removeprefix(WEAR), ""))
    return str(THINGS.get(deeds.ours(event), ""))


def _given(event: Event) -> Any:
    if len(event.others) > 1 and thing(event):
        return _("{everyone} were each given {thing} to keep.")
    if len(event.others) > 1:
        return _("“{power}! For us?” said {everyone}, all at once.")
    if thing(event):
        return _("{who} was given {thing} to keep.")
    return _("“{power}! For me?” said {who}, with a hop and a skip.")


def tellings(event: Event) -> tuple[Any, ...]:
    match event.kind:
        case Kind.GIVEN:
            return (_given(event),)
        case Kind.HANDED if thing(event):
            return (_("{by} gave {who} {thing}, just like that."),)
        case Kind.HANDED:
            return (_("“{power}! For me?” said {who}. “For you,” said {by}."),)
        case Kind.LEARNT if len(event.others) > 1:
            return (_("{everyone} practised “{power}” together, until they all had the knack."),)
        case Kind.LEARNT:
            return PRACTISING
    if event.power:
        return SHOWING_OFF
    return TRYING_ON if thing(event) else (GROWN.get(event.term) or GROWN["hp-more"],)
