"""The narrator's answer to a child's drawing. It is no move."""

from encounters.drawings import allowing, keeping
from encounters.models import Drawing
from encounters.play import Session
from encounters.rules.refusals import Reason, Refusal
from talesandtails.web.fields import Key, Switch

from .base import Tap, named


@named("answer_drawing")
class AnswerDrawing(Tap):
    drawing = Key()
    allow = Switch()

    def run(self, session: Session) -> None:
        waiting = Drawing.objects.filter(party=self.game.party).exclude(seat=None)
        drawing = waiting.filter(key=self.given("drawing")).first()
        if not drawing:
            raise Refusal(Reason.QUESTION_DONE)
        if self.given("allow"):
            allowing.allow(drawing)
        else:
            keeping.remove(drawing)
