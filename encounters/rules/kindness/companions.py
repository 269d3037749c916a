"""Friends who stay on, and the players who look after them (6.3, 9.3)."""

from encounters.rules.events import Kind
from encounters.rules.growing import album
from encounters.rules.refusals import Reason, Refusal, Why, refuse_if
from encounters.rules.rolling import questions
from encounters.rules.table import Character, Table
from encounters.rules.who import labels
from encounters.rules.who.eligibility import why_not_creature, why_not_hero, why_not_in_play

from . import winning


def keep(table: Table, who: Character) -> None:
    who.friend = who.companion = True
    who.corrupted, who.hearts = False, 0
    questions.settle(table, "keep", who=who.key)
    album.note(table, who)
    table.tell(Kind.COMPANION, who)


def take_along(table: Table, who: Character) -> None:
    """In the middle of a scene, where a foe has to be won over first."""
    if not who.friend:
        winning.win_over(table, who)
    keep(table, who)


def part(who: Character) -> None:
    who.companion, who.player, who.tagging = False, "", False


def get_up(who: Character) -> None:
    if who.out:
        who.hp = (who.max_hp + 1) // 2


def give_to(table: Table, who: Character, hero: Character) -> None:
    refuse_if(why_not_creature(who) or why_not_hero(hero))
    if not who.companion:
        take_along(table, who)
    who.player, who.tagging = hero.key, hero.tagging
    table.tell(Kind.ADOPTED, who, hero)


def rename(table: Table, who: Character, name: str) -> None:
    refuse_if(why_not_in_play(who) or (None if who.companion else Why(Reason.NO_COMPANION)))
    others = [one for one in table.characters if one is not who]
    namesakes = [one for one in others if one.name.casefold() == name.casefold()]
    if any(not (one.unmet or one.retired) for one in namesakes):
        raise Refusal(Why(Reason.NAME_TAKEN, name))
    table.tell(Kind.NAMED, who, typed=name)
    album.rename(table, who, name)
    who.name = who.given_name = name
    who.name_id = ""
    # A refusal would give a hidden namesake away, so that one makes way.
    for one in namesakes:
        one.name = labels.new_label(table, one.given_name, numbered=True)
