"""Where the story is, and what is being shown or asked, with or without a script."""

from encounters.rules.book import Fillings
from encounters.rules.events import Audience, Kind, Topic
from encounters.rules.powers.definition import Power
from encounters.rules.refusals import refuse_if
from encounters.rules.table import Character, Shown, Table
from encounters.rules.who.eligibility import why_not_hero

from . import spotlight

MOST_TICKS = 400  # of played scenes. Past it, the oldest is forgotten


def go_to(table: Table, place: str) -> None:
    table.place, table.shown, table.at_home = place, None, False
    table.tell(Kind.ARRIVED, term=place, others=table.in_view)


def read_out(table: Table, words: str, fillings: Fillings = ()) -> None:
    table.shown = Shown("words", words, fillings=fillings)
    table.tell(Kind.READ, typed=words, fillings=fillings)


def pose(table: Table, riddle: str, fillings: Fillings = ()) -> None:
    table.shown = Shown("riddle", riddle, fillings=fillings)
    table.tell(Kind.RIDDLE, typed=riddle, fillings=fillings)


def wonder(table: Table, question: str, fillings: Fillings = ()) -> None:
    """Put a question that has no wrong answer."""
    table.shown = Shown("question", question, fillings=fillings)
    table.tell(Kind.POSED, title=question, fillings=fillings)


def unveil(table: Table, treasure: Power) -> None:
    table.shown = Shown("treasure", power=treasure)
    table.tell(Kind.UNVEILED, power=Topic.of(treasure), picture=treasure.picture)


def put_away(table: Table) -> None:
    table.shown = None
    table.tell(Kind.PUT_AWAY, audience=Audience.NARRATOR)


def answer(
    table: Table, who: Character, question: str, words: str, fillings: Fillings = ()
) -> None:
    """A hero's moment. `words` are what the child said, if anyone typed them."""
    refuse_if(why_not_hero(who))
    spotlight.moment(table, who)
    table.tell(Kind.ANSWERED, who, title=question, typed=words, fillings=fillings)
