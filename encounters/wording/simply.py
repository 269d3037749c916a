"""For a child who plays in Pictures: a few words to hear, with no rule words and no sums."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from encounters.rules.events import Event, Kind
from encounters.rules.powers.definition import Power

from . import events, powers, rolls

BUMP, ROLL = _("{who} gets a bump."), _("It is time to roll!")
TWO_DICE, HOVERS = _("{who} rolls two dice next time."), _("A Shadow Speck hovers over {who}.")
# Every other kind of event is simple enough as it is.
SENTENCES = {
    Kind.DAMAGE: BUMP,
    Kind.FIRE_DAMAGE: BUMP,
    Kind.HEALED: _("{who} feels better."),
    Kind.STUMBLED: _("{who} takes a tumble."),
    Kind.BOUNCED_BACK: _("{who} bounces back!"),
    Kind.CORRECTED: _("The narrator puts something right."),
    Kind.WAIVED: _("The story goes on…"),
    Kind.ORDERED: _("The story goes on…"),
    Kind.ASKED: ROLL,
    Kind.ASKED_EVERYONE: ROLL,
    Kind.THREATENED: ROLL,
    Kind.GIVEN_EDGE: TWO_DICE,
    Kind.HAS_ADVANTAGE: TWO_DICE,
    Kind.LANDED: _("{who} is {state}!"),
    Kind.CURED: _("{who} is no longer {state}."),
    Kind.HOVERS: HOVERS,
    Kind.HOPE_GIVEN: _("{who} gets a Hope star."),
    Kind.TALE_ENDED: _("The End"),
    Kind.SHORT_REST: _("Everyone has a little rest."),
    Kind.LONG_REST: _("Everyone has a good long sleep."),
}
LOOK_CLOSELY = _("Look closely!")
STRENGTHS = {
    "might": _("Be strong!"),
    "swift": _("Be quick!"),
    "keen": LOOK_CLOSELY,
    "warm": _("Be kind!"),
    "brave": _("Be brave!"),
    "sense": LOOK_CLOSELY,
    "see_through": LOOK_CLOSELY,
}
# For a companion, each by its picture.
PET_NAMES = {
    "marshmallow": pgettext_lazy("a name for a pet", "Marshmallow"),
    "pepper": pgettext_lazy("a name for a pet", "Pepper"),
    "cocoa": pgettext_lazy("a name for a pet", "Cocoa"),
    "snowball": pgettext_lazy("a name for a pet", "Snowball"),
    "feather": pgettext_lazy("a name for a pet", "Feather"),
    "acorn": pgettext_lazy("a name for a pet", "Acorn"),
    "sock": pgettext_lazy("a name for a pet", "Socks"),
    "turnip": pgettext_lazy("a name for a pet", "Turnip"),
}


def is_about(event: Event, key: str) -> bool:
    return bool(event.who and event.who.key == key)


def main_event(happened: Sequence[Event], me: str) -> Event:
    """What came of a move, and not the roll that led to it. Of several alike, my own."""
    outcomes = [event for event in happened if event.kind not in events.WORKING] or happened
    felt = [event for event in outcomes if event.kind is not Kind.HEALED or event.amount]
    return max(felt or outcomes, key=lambda event: (event.meaning.weight, is_about(event, me)))


def sentence(event: Event) -> str:
    if event.roll and event.roll.purpose == "resist":
        words = rolls.TRIES_TO_RESIST
    elif event.kind is Kind.ROLLED and event.roll:
        words = _("{who} did it!") if event.roll.success else _("Good try, {who}!")
    elif event.kind is Kind.GIVEN_EDGE and not event.term:
        words = _("{who} rolls one die next time.")
    elif event.kind in SENTENCES:
        words = SENTENCES[event.kind]
    else:
        return events.sentence(event)
    return events.filled(str(words), event)


def question(purpose: str, stat: str, subject: str) -> str:
    """Empty for a roll whose usual words name no stat."""
    if purpose in ("check", "check_for"):
        return subject or str(STRENGTHS[stat])
    if purpose in ("resist", "resist_it"):
        words = _("Look out! {subject}!") if subject else _("Look out!")
        return words.format(subject=subject)
    return ""


def effects(power: Power) -> list[tuple[str, str]]:
    """Each thing that it does, as a picture and a sentence."""
    found = [
        ("help", _("It ends {conditions}.").format(conditions=powers.cured(power)), power.cures),
        ("heal", _("It makes you feel better."), power.change == "healing"),
        ("damage", _("It gives a bump."), power.change == "damage"),
        ("sun", _("It blows a Shadow Speck away."), power.speck == "lift"),
        ("speck", _("It is a little bit scary."), power.speck == "leave"),
    ]
    said = [(picture, str(words)) for picture, words, applies in found if applies]
    if power.condition:
        said.append((powers.rule_in(power, power.condition).picture, powers.leaves(power)))
    return said or [(power.picture, powers.for_child(power))]
