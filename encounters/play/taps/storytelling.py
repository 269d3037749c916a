"""The narrator's moves with a scene's script, and without one: places, riddles and tracks."""

from django.utils.translation import gettext_lazy as _

from encounters import limits
from encounters.play import Session
from encounters.play.store import adventures
from encounters.rules import book
from encounters.rules.powers import holdings, using
from encounters.rules.refusals import Reason, Refusal
from encounters.rules.rolling import rolls
from encounters.rules.rolling.dice import Throw
from encounters.rules.story import challenges, scenes, script, storytelling
from encounters.rules.story.script import Cue, Scene
from encounters.rules.table import Character, Table
from encounters.rules.who import cast
from encounters.wording.terms import TERMS
from talesandtails.web.fields import Key, Number, OneOf, Switch, Words

from .base import Move, OnThisTurn, Tap, named, roll_die
from .powers import in_library


class WithScene(Move):
    scene = Key()

    def chosen(self) -> Scene:
        if scene := self.game.scene(self.given("scene")):
            return scene
        raise Refusal(Reason.SCENE_REMOVED)

    def creatures(self, table: Table) -> list[Character]:
        roles = adventures.cast(self.game.party.pk, self.chosen(), table.rulebook)
        return script.muster(roles, len(table.heroes))


@named("begin_scene")
class BeginScene(WithScene, OnThisTurn):
    def make(self, table: Table) -> None:
        storytelling.begin(table, self.chosen(), self.creatures(table))


@named("start_prepared")
class BringOn(WithScene, OnThisTurn):
    def make(self, table: Table) -> None:
        scene = self.chosen()
        cast.start_prepared(table, scene.name, scene.notes, self.creatures(table))


@named("cue")
class PlayCue(Move):
    cue = Key()
    who = Key(required=False)
    show = Switch()
    words = Words(limits.SENTENCE_LENGTH)

    def chosen(self, table: Table) -> Cue:
        scene = self.game.scene(table.scene)
        for cue in scene.cues if scene else ():
            if cue.key == self.given("cue") and cue.kind != "choice":
                return cue
        raise Refusal(Reason.MOVED_ON)

    def run(self, session: Session) -> None:
        # Leaving a field keeps its answer, and so does the button beside it. Both are one move.
        cue, words = self.chosen(self.game.table), self.given("words")
        if not words or words != self.game.answer(self.given("who"), cue):
            super().run(session)

    def make(self, table: Table) -> None:
        cue, one = self.chosen(table), self.optional(table, "who")
        heroes = [one] if one else table.heroes
        if not heroes:
            raise Refusal(Reason.NO_HERO)
        match cue.kind:
            case "words":
                storytelling.read_out(table, cue.words)
            case "riddle":
                storytelling.pose(table, cue.words)
            case "question":
                storytelling.answer(table, heroes[0], cue.words, self.given("words"))
            case "roll":
                rolls.ask(
                    table,
                    heroes,
                    cue.stat,
                    cue.dc,
                    purpose=cue.label,
                    triumph=cue.words,
                    for_track=True,
                )
            case "hazard":
                using.spring(table, in_library(table, cue.power), heroes, Throw(roller=roll_die))
            case "treasure" if self.given("show"):
                return storytelling.unveil(table, in_library(table, cue.power))
            case "treasure":
                for hero in heroes:
                    holdings.give(table, hero, in_library(table, cue.power))
            case "rest":
                scenes.close(table, cue.rest, end_first=True)
        storytelling.tick(table, cue.key + self.given("who"))


@named("go_to")
class GoTo(Move):
    place = OneOf(book.PLACES)

    def make(self, table: Table) -> None:
        storytelling.go_to(table, self.given("place"))


@named("riddle", "read_out")
class Show(Move):
    words = Words(limits.WORDS_LENGTH, missing=_("Type the words to show."))

    def make(self, table: Table) -> None:
        (storytelling.pose if self.name == "riddle" else storytelling.read_out)(
            table, self.given("words")
        )


@named("put_away")
class PutAway(Move):
    def make(self, table: Table) -> None:
        storytelling.put_away(table)


@named("challenge")
class StartChallenge(Move):
    steps = Number(*book.STEPS, what=TERMS["steps"])

    def make(self, table: Table) -> None:
        challenges.start(table, self.given("steps"))


@named("fill_track")
class FillTrack(Move):
    filled = Number(0, book.STEPS.high, what=TERMS["steps"])

    def make(self, table: Table) -> None:
        challenges.fill_to(table, self.given("filled"))


@named("dismiss_tip")
class DismissTip(Tap):
    def run(self, session: Session) -> None:
        session.dismiss_tip()
