"""A creature stops fighting: it goes out or is won over, and the heroes may have won (1.3, 9)."""

from encounters.rules.events import Kind
from encounters.rules.growing import album
from encounters.rules.powers import pending
from encounters.rules.refusals import refuse_if
from encounters.rules.rolling import questions
from encounters.rules.story import challenges, remembering
from encounters.rules.table import Character, Table
from encounters.rules.troubles import conditions
from encounters.rules.who.eligibility import why_not_foe


def foes_in_view(table: Table) -> list[Character]:
    return [one for one in table.creatures if not (one.friend or one.hidden or one.out)]


def has_won(table: Table) -> bool:
    return challenges.is_won(table) or (table.won and not foes_in_view(table))


def _stand_down(table: Table, who: Character, kind: Kind, by: Character | None = None) -> None:
    was_foe = not (who.friend or who.hidden)
    who.conditions.clear()
    table.drop_rolls(who)
    pending.lapse_for(table, who)
    questions.lapse_for(table, who)
    table.tell(kind, who, by, term="corrupted" if who.corrupted else "")
    who.freed, who.corrupted = who.corrupted, False
    who.friend = who.friend or kind is Kind.WON_OVER
    album.note(table, who, won_over=kind is Kind.WON_OVER)
    conditions.end_charms_cast_by(table, who)
    if was_foe and not foes_in_view(table):
        table.won = True
        remembering.came_out(table, "encounter", "kindness" if who.friend else "blows")
        table.tell(Kind.WON)


def go_out(table: Table, who: Character) -> None:
    as_a_foe = Kind.FREED if who.corrupted else Kind.CALMED
    _stand_down(table, who, Kind.TIRED_OUT if who.friend else as_a_foe)


def win_over(table: Table, who: Character, *, by: Character | None = None) -> None:
    refuse_if(why_not_foe(who))
    who.hearts = 0
    _stand_down(table, who, Kind.WON_OVER, by)
    if table.scene and not who.hidden:
        questions.ask(table, "keep", who)


def brought_to_zero(table: Table, who: Character) -> None:
    """No child's kindness is wasted (9.2)."""
    if who.hearts:
        who.hp = 1
        win_over(table, who)
    else:
        go_out(table, who)
