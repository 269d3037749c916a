"""The narrator's moves with a scene's script, and without one: places, riddles and tracks."""

from django.utils.translation import gettext_lazy as _

from encounters import limits
from encounters.drawings import keeping
from encounters.drawings.fields import Picture
from encounters.play import Session
from encounters.play.store import adventures
from encounters.rules import book
from encounters.rules.refusals import Reason, Refusal
from encounters.rules.rolling import rolls
from encounters.rules.story import (
    beats,
    challenges,
    cues,
    remembering,
    spotlight,
    storytelling,
    tales,
)
from encounters.rules.story.script import Cue, Scene, Tale
from encounters.rules.table import Table
from encounters.rules.who import cast
from encounters.tales import passages
from encounters.wording import terms
from encounters.wording.terms import TERMS
from talesandtails.web.fields import Key, Number, Switch, Words

from .base import Move, OnOne, OnThisTurn, Tap, named, roll_die


class WithScene(OnThisTurn):
    scene = Key()

    def chosen(self) -> tuple[Tale, Scene]:
        tale = self.game.adventure_of(self.given("scene"))
        if tale and (scene := tale.scene(self.given("scene"))):
            return tale, scene
        raise Refusal(Reason.SCENE_REMOVED)


@named("begin_scene")
class BeginScene(WithScene):
    choice = Key(required=False)
    bedtime = Switch()

    def make(self, table: Table) -> None:
        if self.game.under_way:
            leaving = self.game.under_way[1]
            for cue in [one for one in leaving.cues if one.key == self.given("choice")]:
                remembering.chose(table, leaving, cue)
        tale, scene = self.chosen()
        coming = adventures.cast(self.game.party.pk, scene, table)
        tales.begin(table, tale, scene, coming, at_bedtime=self.given("bedtime"))


@named("start_prepared")
class BringOn(WithScene):
    def make(self, table: Table) -> None:
        scene = self.chosen()[1]
        cast.start_prepared(
            table, scene.name, scene.notes, adventures.cast(self.game.party.pk, scene, table)
        )


@named("end_tale")
class EndTale(OnThisTurn):
    def make(self, table: Table) -> None:
        tales.end(table, self.game.adventure_of(table.scene))


@named("cue")
class PlayCue(Move):
    """With `who`, a question is answered. `instead` is a roll that goes to `who` after all."""

    cue = Key()
    who = Key(required=False)
    instead = Key(required=False)
    show = Switch()
    words = Words(limits.SENTENCE_LENGTH)

    def chosen(self) -> tuple[Tale, Scene, Cue]:
        if self.game.under_way:
            tale, scene = self.game.under_way
            for cue in scene.cues:
                is_playable = cue.kind != "choice" and beats.applies(self.game.table, cue)
                if cue.key == self.given("cue") and is_playable:
                    return tale, scene, cue
        raise Refusal(Reason.MOVED_ON)

    def run(self, session: Session) -> None:
        # Leaving a field keeps its answer, and so does the button beside it. Both are one move.
        cue, words = self.chosen()[2], self.given("words")
        if not words or words != remembering.answer_of(self.game.table, cue, self.given("who")):
            super().run(session)

    def make(self, table: Table) -> None:
        (tale, scene, cue), who = self.chosen(), self.optional(table, "who")
        if cue.kind == "question" and who:
            cues.answer(table, tale, cue, who, self.given("words"))
        elif cue.kind == "treasure" and self.given("show"):
            cues.unveil(table, cue)
        else:
            if self.given("instead"):
                rolls.hand_back(table, table.roll(self.given("instead")))
            cues.play(table, tale, scene, cue, roll_die, who)


@named("spotlight")
class MoveSpotlight(OnOne):
    def make(self, table: Table) -> None:
        spotlight.move_to(table, self.one(table))


@named("go_to")
class GoTo(Move):
    place = Picture(terms.PLACES)
    called = Words(limits.TITLE_LENGTH)

    def run(self, session: Session) -> None:
        keeping.name_if_unnamed(self.game.party, self.given("place"), self.given("called"))
        super().run(session)

    def make(self, table: Table) -> None:
        storytelling.go_to(table, self.given("place"))


@named("riddle", "read_out")
class Show(Move):
    words = Words(limits.WORDS_LENGTH, missing=_("Type the words to show."))

    def make(self, table: Table) -> None:
        show = storytelling.pose if self.name == "riddle" else storytelling.read_out
        show(table, self.given("words"))


@named("wonder")
class Wonder(Move):
    ours = Number(0, len(passages.QUESTIONS) - 1, required=False)
    words = Words(limits.SENTENCE_LENGTH)

    def clean(self) -> None:
        if not (self.errors or self.given("words") or self.given("ours") is not None):
            self.add_error("words", _("Pick a question, or type your own."))

    def make(self, table: Table) -> None:
        storytelling.wonder(table, self.given("words") or passages.QUESTIONS[self.given("ours")])


@named("answer")
class Answer(OnOne):
    """To a question that is in no script."""

    words = Words(limits.SENTENCE_LENGTH)

    def run(self, session: Session) -> None:
        words = self.given("words")
        if not words or words != self.game.answer_of(self.given("who")):
            super().run(session)

    def make(self, table: Table) -> None:
        if not table.shown or table.shown.kind != "question":
            raise Refusal(Reason.MOVED_ON)
        storytelling.answer(table, self.one(table), table.shown.words, self.given("words"))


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
