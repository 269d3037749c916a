"""The game's own words, and the conditions'."""

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from encounters.rules import book
from encounters.rules.book_conditions import BOOK
from encounters.rules.events import Topic
from encounters.rules.rulebook import ConditionRule, Words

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
    "starting_hope": book.STARTING_HOPE,
    **{f"{rule.id}_turns": rule.turns for rule in BOOK.conditions.values()},
}


def term(name: str) -> str:
    return str(TERMS.get(name, name))


def look(typed: str) -> str:
    return str(LOOKS.get(typed, typed))


def turns(count: int) -> str:
    return ngettext("{count} turn", "{count} turns", count).format(count=count)


def shipped(words: str) -> str:
    return gettext(words).format_map(BOOK_NUMBERS) if words else ""


def condition_name(rule: ConditionRule) -> str:
    return gettext(rule.words.name) if rule.shipped else rule.words.name


def condition_words(rule: ConditionRule) -> Words:
    if not rule.shipped:
        return rule.words
    name, for_child, way_out, effect, lasts, ends = map(shipped, rule.words[:-1])
    return Words(
        name, for_child, way_out, effect, lasts, ends, tuple(map(shipped, rule.words.causes))
    )


def topic_name(topic: Topic) -> str:
    rule = None if topic.name else BOOK.conditions.get(topic.id)
    return condition_name(rule) if rule else topic.name or topic.id


def held_by(condition: str, charmer: str | None) -> str:
    """A condition's name with its charmer, who is nameless while hidden from the reader."""
    if charmer is None:
        return condition
    words = gettext("{condition} by {charmer}") if charmer else gettext("{condition} by something")
    return words.format(condition=condition, charmer=charmer)
