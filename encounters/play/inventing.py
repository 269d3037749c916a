"""A condition or a treasure, invented in the middle of play and kept for next time."""

from encounters import limits
from encounters.models import Invention, LibraryPower, MadeUpCondition
from encounters.rules.powers.definition import Power
from encounters.rules.refusals import Reason, Refusal, Why
from encounters.rules.troubles.made_up import MadeUp

from .session import Session


def _keep(session: Session, row: Invention, most: int) -> None:
    model, party = type(row), session.game.party
    if model.objects.filter(narrator=party.narrator_id).count() >= most:
        raise Refusal(Why(Reason.LIBRARY_FULL, most=most))
    row.invented_by = party
    row.save()


def keep_condition(session: Session, made_up: MadeUp) -> None:
    row = MadeUpCondition.of(session.game.party.narrator_id, made_up)
    _keep(session, row, limits.MADE_UP)


def keep_power(session: Session, power: Power) -> None:
    _keep(session, LibraryPower.of(session.game.party.narrator_id, power), limits.POWERS)
