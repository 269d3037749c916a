"""Where the story is, and what is being shown: playing a scene, with or without a script."""

from encounters.rules.book import Place
from encounters.rules.events import Audience, Kind, Topic
from encounters.rules.powers.definition import Power
from encounters.rules.refusals import Reason, Refusal, refuse_if
from encounters.rules.table import Character, Shown, Table
from encounters.rules.taking_turns import turns
from encounters.rules.who import cast
from encounters.rules.who.eligibility import why_not_hero

from . import challenges, scenes
from .script import Scene

MOST_TICKS = 400  # of played scenes. Past it, the oldest is forgotten


def go_to(table: Table, place: Place) -> None:
    table.place, table.shown = place, None
    table.tell(Kind.ARRIVED, term=place, others=table.in_view)


def _is_here(table: Table, creature: Character) -> bool:
    """A friend from the cast may have come along as a companion."""
    return creature.friend and any(one.given_name == creature.name for one in table.creatures)


def begin(table: Table, scene: Scene, creatures: list[Character]) -> None:
    """End the scene under way, as 6.3 has it, and begin this one."""
    if not table.heroes:
        raise Refusal(Reason.NO_HERO)
    scenes.clear(table, keep=None)
    # A scene's name may give a surprise away, so only one with words to read has a public one.
    title = scene.name if scene.words else ""
    if not title:
        table.tell(Kind.PREPARED, audience=Audience.NARRATOR, typed=scene.name)
    if scene.chapter:
        table.tell(Kind.CHAPTER, title=scene.chapter)
    table.tell(Kind.SCENE, title=title, typed=scene.words, others=table.in_view)

    table.scene, table.heading, table.cued = scene.key, title, []
    table.played = [*(key for key in table.played if key != scene.key), scene.key][-MOST_TICKS:]
    table.place, table.quest = scene.place or table.place, scene.quest or table.quest
    cast.add_creatures(table, [one for one in creatures if not _is_here(table, one)])
    if scene.kind == "encounter":
        turns.start(table, table.present)
    elif scene.kind == "challenge":
        challenges.start(table, scene.track(len(table.heroes)))
    table.shown = Shown("words", scene.words) if scene.words else None


def tick(table: Table, cue: str) -> None:
    """`cue` is its key, with a hero's after it where it was for one."""
    table.cued = [*(key for key in table.cued if key != cue), cue][-MOST_TICKS:]


def read_out(table: Table, words: str) -> None:
    table.shown = Shown("words", words)
    table.tell(Kind.READ, typed=words)


def pose(table: Table, riddle: str) -> None:
    table.shown = Shown("riddle", riddle)
    table.tell(Kind.RIDDLE, typed=riddle)


def unveil(table: Table, treasure: Power) -> None:
    table.shown = Shown("treasure", power=treasure)
    table.tell(Kind.UNVEILED, power=Topic.of(treasure), picture=treasure.picture)


def put_away(table: Table) -> None:
    table.shown = None
    table.tell(Kind.PUT_AWAY, audience=Audience.NARRATOR)


def answer(table: Table, who: Character, question: str, words: str) -> None:
    """A hero's moment: a question with no wrong answer, and what the child said."""
    refuse_if(why_not_hero(who))
    table.tell(Kind.ANSWERED, who, title=question, typed=words)
