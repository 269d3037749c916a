"""The game's own words, and the conditions'."""

from django.utils.translation import gettext, ngettext, pgettext
from django.utils.translation import gettext_lazy as _

from encounters.art import gallery
from encounters.rules import book, pictures
from encounters.rules.events import Topic
from encounters.rules.growing import gifts
from encounters.rules.kindness import befriending
from encounters.rules.powers.definition import Power
from encounters.rules.rulebook import ConditionRule
from encounters.rules.troubles.book_conditions import BOOK

from .names import Someone
from .stored import story

STATE = "someone is"  # a context in the catalogues

TERMS = {
    "might": _("Might"),
    "swift": _("Swift"),
    "keen": _("Keen"),
    "warm": _("Warm"),
    "brave": _("Brave"),
    "sense": _("Sense"),
    "see_through": _("See Through"),
    "clear": _("Clear"),
    "shaken": _("Shaken"),
    "frightened": _("Frightened"),
    "overwhelmed": _("Overwhelmed"),
    "move": _("Move"),
    "action": _("Action"),
    "quick": _("Quick Action"),
    "advantage": _("Advantage"),
    "disadvantage": _("Disadvantage"),
    "hp": _("HP"),
    "max_hp": _("Max HP"),
    "specks": _("Shadow Specks"),
    "hope": _("Hope"),
    "dodge": _("Dodge"),
    "damage": _("Damage"),
    "healing": _("Healing"),
    "turns": _("A duration"),
    "dc": _("A DC"),
    "die": _("The die"),
    "count": _("How many"),
    "hearts": _("Hearts"),
    "steps": _("The track"),
    "short_rest": _("Short Rest"),
    "long_rest": _("Long Rest"),
    "short": _("a rest"),
    "long": _("a Long Rest"),
    "hug": _("A hug"),
    "joke": _("A joke"),
    "cheer": _("A cheer"),
    "memory": _("A memory"),
    "tale": _("A tale"),
    "fresh": _("full of beans"),
    "ruffled": _("a bit ruffled"),
    "tired": _("getting tired"),
    "worn_out": _("nearly worn out"),
    "calmed": _("calm now"),
    "freed": _("free at last"),
}

# static/art/places draws these.
PLACES = {
    "meadow": _("Meadow"),
    "village": _("Village"),
    "cottage": _("Cottage"),
    "forest": _("Forest"),
    "river": _("River"),
    "marsh": _("Marsh"),
    "camp": _("Camp at night"),
    "cave": _("Cave"),
    "peaks": _("Snowy peaks"),
    "gloom": _("Shadowy place"),
    "beach": _("Beach"),
    "castle": _("Castle"),
    "moon": _("The moon"),
    "clouds": _("In the clouds"),
    "seabed": _("Under the sea"),
    "cake": _("Land of cake"),
    "desert": _("Desert"),
    "jungle": _("Jungle"),
    "library": _("Old library"),
    "fair": _("Funfair"),
}
# Picture answers to "What does it look like?". They are stored by these names.
LOOKS = {
    "sparkly": _("sparkly"),
    "gooey": _("gooey"),
    "fluffy": _("fluffy"),
    "wobbly": _("wobbly"),
    "giant": _("giant"),
    "rainbow": _("rainbow"),
}

# Places that any of our shipped words may have.
BOOK_NUMBERS = {
    "dc": book.DC,
    "inspired_bonus": book.INSPIRED_BONUS,
    "max_specks": book.MAX_SPECKS,
    "max_hope": book.MAX_HOPE,
    "max_hp": book.MAX_HP,
    "max_turns": book.MAX_TURNS,
    "lowest_stat": book.STAT_RANGE.low,
    "highest_stat": book.STAT_RANGE.high,
    "dodge": book.DEFAULT_DODGE,
    "max_hearts": book.MAX_HEARTS,
    "fewest_hearts": befriending.FEWEST_HEARTS,
    "hp_a_heart": befriending.HP_A_HEART,
    "fewest_steps": book.STEPS.low,
    "most_steps": book.STEPS.high,
    "starting_hope": book.STARTING_HOPE,
    "grown_stat": gifts.MOST_STAT,
    "grown_hp": gifts.MOST_HP,
    "more_hp": gifts.MORE_HP,
    "most_growth": gifts.MOST_GROWTH,
    "gifts_behind": gifts.BEHIND,
    **{f"{rule.id}_turns": rule.turns for rule in BOOK.conditions.values()},
}


def term(name: str) -> str:
    return str(TERMS.get(name, name))


def look(picture: str) -> str:
    return str(LOOKS.get(picture, ""))


def die(sides: int) -> str:
    return gettext("d{sides}").format(sides=sides)


def turns(count: int) -> str:
    return ngettext("{count} turn", "{count} turns", count).format(count=count)


def shipped(words: str) -> str:
    return gettext(words).format_map(BOOK_NUMBERS) if words else ""


def condition_name(rule: ConditionRule) -> str:
    return rule.words.name if rule.source == "family" else gettext(rule.words.name)


def power_name(power: Power) -> str:
    return story(power.name) if power.source == "family" or not power.name else gettext(power.name)


def power_topic(topic: Topic) -> str:
    power = None if topic.name else BOOK.powers.get(topic.id)
    return power_name(power) if power else topic.name or topic.id


def topic_name(topic: Topic) -> str:
    rule = None if topic.name else BOOK.conditions.get(topic.id)
    return condition_name(rule) if rule else topic.name or topic.id


def _agreeing(english: str, who: Someone) -> str:
    return pgettext(STATE, english).format(who=who)


def state(rule: ConditionRule, who: Someone) -> str:
    """A condition as it follows "Mira is". In many languages that is not its name."""
    return rule.words.name if rule.source == "family" else _agreeing(rule.words.name, who)


def topic_state(topic: Topic, who: Someone) -> str:
    rule = None if topic.name else BOOK.conditions.get(topic.id)
    return state(rule, who) if rule else topic.name or topic.id


def mood(name: str, who: Someone) -> str:
    """The same, for how many specks someone has."""
    return _agreeing(name.title(), who)


def held_by(condition: str, charmer: str | None) -> str:
    """A condition's name with its charmer, who is nameless while hidden from the reader."""
    if charmer is None:
        return condition
    # Translators: on a card, with the condition's name: "Charmed by Shadow Fox".
    words = gettext("{condition} by {charmer}") if charmer else gettext("{condition} by something")
    return words.format(condition=condition, charmer=charmer)


def place(picture: str) -> str:
    """Its name. One that a child drew goes by the drawing's."""
    if hung := gallery.find(picture):
        return hung.name or gettext("A land of our own")
    return str(PLACES.get(pictures.ours(picture), ""))
