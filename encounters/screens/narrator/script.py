"""A scene's script, from top to bottom: its words, its cues, what came of them, and the way on."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from encounters.play.store import Game
from encounters.rules.events import Event, Kind
from encounters.rules.kindness import winning
from encounters.rules.powers.definition import Power
from encounters.rules.refusals import Why
from encounters.rules.story import beats, cues, remembering, tales
from encounters.rules.story.remembering import Passage
from encounters.rules.story.script import Cue, Scene, Tale
from encounters.rules.table import Table
from encounters.screens.parts import Part, panel, part, query
from encounters.wording import refusals, terms

from . import onward

PICTURES = {"question": "describe", "riddle": "riddle", "rest": "camp", "pick": "signpost"}
DEEDS = {"heart": _("Fills a heart"), "step": _("Fills a step")}
# What came of a cue is whatever has happened since one of these.
OPENERS = {
    *(Kind.SCENE, Kind.READ, Kind.RIDDLE, Kind.POSED, Kind.CHOSE, Kind.GIVEN, Kind.SPRUNG),
    *(Kind.ASKED, Kind.ASKED_EVERYONE, Kind.SHORT_REST, Kind.LONG_REST, Kind.YES_AND, Kind.WON),
}
MOST_MOVES_TOLD = 6


class Answer(NamedTuple):
    """A hero's field under a question."""

    tap: str
    name: str
    words: str
    done: bool


class Offered(NamedTuple):
    cue: Cue
    read: Passage
    power: Power | None
    hero: str  # the name of the one that it is for
    done: bool
    is_next: bool
    why_not: Why | None
    dc: int
    answers: tuple[Answer, ...]

    @property
    def picture(self) -> str:
        if self.cue.kind == "roll":
            return self.cue.stat
        return self.power.picture if self.power else PICTURES.get(self.cue.kind, "scroll")

    @property
    def small_print(self) -> str:
        """Whom it is for, and what it does where its label may not say."""
        cue = self.cue
        if self.why_not:
            return refusals.refusal(self.why_not)
        if cue.kind == "roll":
            does = f"{terms.term(cue.stat)} {self.dc}"
        elif cue.kind == "rest" and cue.label:
            does = terms.term(cue.rest)
        elif self.power and cue.label:
            does = terms.power_name(self.power)
        else:
            does = str(DEEDS.get(cue.does) or (_("If it comes up") if cue.optional else ""))
        return " · ".join(filter(None, [self.hero, does]))

    @property
    def is_used_up(self) -> bool:
        """A second tap would hand the same present out again."""
        return self.cue.kind == "treasure" and self.done and not self.hero


class Beat(NamedTuple):
    """One cue, or several that are alternatives: a challenge's tries, or a choice."""

    cues: tuple[Offered, ...]

    @property
    def key(self) -> str:
        return self.cues[0].cue.key

    @property
    def is_next(self) -> bool:
        return any(one.is_next for one in self.cues)

    @property
    def answers(self) -> tuple[Answer, ...]:
        return self.cues[0].answers

    @property
    def to_read(self) -> list[Offered]:
        return [one for one in self.cues if one.done and one.read.words and one.cue.kind != "roll"]


def is_the_screen(game: Game) -> bool:
    """An encounter has cards instead, until it is won."""
    if not game.under_way or game.table.deal:
        return False
    tale, scene = game.under_way
    if tale.is_loose and scene.kind == "encounter":
        return False
    return not game.table.in_encounter or winning.has_won(game.table)


def is_asking(game: Game) -> bool:
    """Whether the question that is up is the script's own, which has its answers under it."""
    shown, its_cues = game.table.shown, game.under_way[1].cues if game.under_way else ()
    return bool(shown and any(shown.words in (cue.words, cue.recalled) for cue in its_cues))


def _answers(table: Table, cue: Cue) -> tuple[Answer, ...]:
    if cue.kind != "question" or not (table.in_encounter or cues.is_played(table, cue)):
        return ()
    one = cues.hero_for(table, cue) if cue.whom == "one" else None
    return tuple(
        Answer(
            query(do="cue", cue=cue.key, who=hero.key),
            hero.name,
            remembering.answer_of(table, cue, hero.key),
            cues.is_played(table, cue, hero.key),
        )
        for hero in ([one] if one else table.playing)
    )


def _offered(table: Table, tale: Tale, cue: Cue, up: Cue | None) -> Offered:
    hero, done = cues.hero_for(table, cue), cues.is_played(table, cue)
    if cue.kind == "pick":
        done = bool(remembering.recall(table, cue.key))
    is_for_one = hero and cue.whom == "one" and cue.kind != "question"
    return Offered(
        cue,
        cues.words_of(table, tale, cue, cues.played_for(table, cue) or hero),
        table.rulebook.powers.get(cue.power) if cue.kind != "roll" else None,
        hero.name if hero and is_for_one else "",
        done,
        bool(up and (cue == up or cue.kind == up.kind == "pick")),
        cues.why_not_try(table, cue, hero) if hero and is_for_one else None,
        cues.dc_of(table, tale, cue),
        _answers(table, cue),
    )


@lru_cache(maxsize=4)
def _beats(game: Game, *, with_a_main_button: bool) -> tuple[Beat, ...]:
    assert game.under_way
    table, (tale, scene) = game.table, game.under_way
    up = beats.next_cue(table, scene) if with_a_main_button else None
    grouped: dict[str, list[Offered]] = {}
    for cue in beats.offered(table, scene):
        group = (
            "tries" if beats.is_a_try(scene, cue) else "picks" if cue.kind == "pick" else cue.key
        )
        grouped.setdefault(group, []).append(_offered(table, tale, cue, up))
    return tuple([Beat(tuple(group)) for group in grouped.values()])


def lately(game: Game) -> tuple[tuple[Event, ...], ...]:
    """The moves since the last cue, or whatever the narrator did instead of one, oldest first."""
    moves = []
    for entry in [one for one in game.log if not one.undone][:MOST_MOVES_TOLD]:
        moves.append(entry.events)
        if any(event.kind in OPENERS for event in entry.events):
            break
    return tuple(reversed(moves))


def _what_came_of_it(game: Game, on_the_page: set[str]) -> tuple[tuple[Event, ...], ...]:
    """Without the words that stand above it already, or the cast that those introduce."""

    def is_news(event: Event, move: tuple[Event, ...]) -> bool:
        if event.kind in (Kind.READ, Kind.RIDDLE):
            return event.typed not in on_the_page
        is_arriving = event.kind in (Kind.APPEARS, Kind.GLIMPSED)
        return not (is_arriving and any(one.kind is Kind.SCENE for one in move))

    return tuple([tuple([one for one in move if is_news(one, move)]) for move in lately(game)])


def _how_far(table: Table, scene: Scene, every: tuple[Beat, ...]) -> int:
    """How many beats stand above what has just happened."""
    places = {cue.key: place for place, cue in enumerate(scene.cues)}
    played = [places[key] for tick in table.cued for key in places if tick.startswith(key)]
    last = played[-1] if played else -1
    return sum(places[beat.key] <= last for beat in every)


def _opening(game: Game, *, is_fresh: bool) -> Part:
    assert game.under_way
    tale, scene = game.under_way
    is_first = len(game.log) == 1 and not any(seat.heroes for seat in game.seats)
    return part(
        "opening",
        "narrator/script/opening",
        scene=scene._replace(cues=()),
        read=tales.opening(game.table, tale, scene),
        is_fresh=is_fresh,
        invites=is_first,
    )


def parts(game: Game, waiting: list[Part], *, is_rolling: bool) -> Iterator[Part]:
    """`waiting` are the rolls. While the narrator `is_rolling` one, its pad is the main button."""
    assert game.under_way
    table, scene = game.table, game.under_way[1]
    has_main = not (is_rolling or game.paused)
    every = _beats(game, with_a_main_button=has_main)
    above = _how_far(table, scene, every)
    moves = _what_came_of_it(game, {one.read.words for beat in every for one in beat.to_read})
    has_just_begun = any(event.kind is Kind.SCENE for event in moves[-1]) if moves else True

    def of(beat: Beat, *, is_fresh: bool = False) -> Part:
        return part(f"beat-{beat.key}", "narrator/script/beat", beat=beat, is_fresh=is_fresh)

    yield _opening(game, is_fresh=has_just_begun)
    for place, beat in enumerate(every[:above], 1):
        yield of(beat, is_fresh=place == above and len(moves) == 1 and not waiting)
    yield part("outcome", "narrator/script/outcome", moves=moves, is_fresh=not has_just_begun)
    yield from waiting
    yield from map(of, every[above:])
    is_next = has_main and not any(beat.is_next for beat in every)
    yield part("onward", "narrator/script/onward", onward=onward.of(game), is_next=is_next)


def panels(game: Game) -> Iterator[Part]:
    """In an encounter, the script is one tap away."""
    if game.under_way:
        tale, scene = game.under_way
        yield panel(
            "script",
            "narrator/script",
            scene=scene._replace(cues=()),
            read=tales.opening(game.table, tale, scene),
            beats=_beats(game, with_a_main_button=False),
            onward=onward.of(game),
            bedtime=onward.bedtime(game),
        )
