"""Making a posted tap, once."""

from typing import NamedTuple

from django import forms
from django.core.exceptions import PermissionDenied
from django.http import QueryDict

from encounters import play
from encounters.access import seats
from encounters.access.seats import Viewer, Visitor
from encounters.play.session import Fate
from encounters.play.store import Game
from encounters.rules.refusals import Reason, Refusal
from encounters.rules.rolling.dice import Outcome
from encounters.rules.table import Table
from talesandtails.web.fields import Key

from . import refused
from .base import TAPS, BadInputError, Tap

SETTLE = "settle"  # asks what became of the tap with this key, and makes the answer final


class Made(NamedTuple):
    game: Game
    viewer: Viewer
    outcome: Outcome | None = None
    before: Table | None = None  # of a tap that counted just now
    earlier: Fate | None = None  # where this request only reports on an earlier one


class Envelope(forms.Form):
    do = Key()
    key = Key()
    # A second try names the move that was newest at the first, and is stale after any other.
    after = forms.IntegerField(required=False)


def _may_post(viewer: Viewer, do: str) -> bool:
    if viewer.role == "hero":
        return do == SETTLE or (do in TAPS and TAPS[do].for_players)
    return viewer.role == "narrator"


def _checked(session: play.Session, viewer: Viewer, data: QueryDict) -> Tap:
    form = TAPS[data["do"]](data)  # type: ignore[index]
    for field, messages in form.errors.items():
        raise BadInputError(str(messages[0]), field)
    form.game, form.viewer = session.game, viewer
    return form


def submit(party_id: str, visitor: Visitor, data: QueryDict) -> Made:
    """Raises Refusal, BadInputError, PermissionDenied or Party.DoesNotExist."""
    envelope, do = Envelope(data), data.get("do", "")
    key = envelope.cleaned_data["key"] if envelope.is_valid() else ""
    with play.playing(party_id, key) as session:
        viewer = seats.admit(session.game, visitor)
        if not _may_post(viewer, do):
            raise PermissionDenied
        if envelope.errors or not (do in TAPS or do == SETTLE):
            raise Refusal(Reason.MUDDLED)

        fate = session.fate()
        if do == SETTLE and fate is None:
            session.keep_receipt(void=True)
        if do == SETTLE or fate == "counted":
            return Made(session.game, viewer, earlier=fate or "lost")
        if fate == "lost":
            raise Refusal(Reason.NEVER_ARRIVED)

        form = _checked(session, viewer, data)
        with refused.for_good(party_id, data):
            if envelope.cleaned_data["after"] not in (None, session.game.newest_move):
                raise Refusal(Reason.MOVED_ON)
            outcome = form.run(session)
        session.keep_receipt()
    # The tap may have changed which heroes are theirs.
    return Made(session.game, seats.admit(session.game, visitor), outcome, form.game.table)
