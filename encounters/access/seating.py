"""Which device has which heroes: taking one, asking for one, making one and letting one go."""

from encounters import limits
from encounters.models import Seat
from encounters.play import Session
from encounters.play.store import Game, Newcomer
from encounters.rules import book
from encounters.rules.refusals import Reason, Refusal, Why, refuse_if
from encounters.rules.who import sheets
from encounters.rules.who.styles import STYLES
from heroes.models import Hero, Party, new_code


def _without(keys: list[str], hero: str) -> list[str]:
    return [key for key in keys if key != hero]


def _forget(seat: Seat, hero: str) -> None:
    seat.heroes, seat.wants = _without(seat.heroes, hero), _without(seat.wants, hero)
    seat.newcomers = [one for one in seat.newcomers if one["key"] != hero]
    seat.save(update_fields=["heroes", "wants", "newcomers"])


def _unseat(game: Game, hero: str, *, but: str = "") -> None:
    for seat in Seat.objects.filter(party=game.party).exclude(pk=but):
        if hero in seat.heroes:
            _forget(seat, hero)


def _give(game: Game, seat_id: str, hero: str) -> None:
    _unseat(game, hero, but=seat_id)
    seat = Seat.objects.get(pk=seat_id)
    seat.heroes, seat.wants = [*_without(seat.heroes, hero), hero], _without(seat.wants, hero)
    seat.save(update_fields=["heroes", "wants"])


def _let_go(game: Game, hero: str) -> None:
    """A device that was asking for the hero need wait no longer."""
    asking = [seat for seat in game.seats if hero in seat.wants and hero not in seat.heroes]
    if asking:
        _give(game, asking[0].id, hero)
    else:
        _unseat(game, hero)


def _seat(game: Game, seat_id: str) -> Seat:
    """A device's row, which is made when it first asks for a hero."""
    if game.seat(seat_id):
        return Seat.objects.get(pk=seat_id)
    if len(game.seats) >= limits.SEATS:
        unused = [other.id for other in game.seats if not other.here and not other.heroes]
        if not unused:
            raise Refusal(Why(Reason.TOO_MANY_SEATS, most=limits.SEATS))
        Seat.objects.filter(pk__in=unused).delete()
    return Seat.objects.create(pk=seat_id, party=game.party)


def _ask(seat: Seat, hero: str) -> None:
    seat.wants, seat.told_no = [*_without(seat.wants, hero), hero], ""
    seat.save(update_fields=["wants", "told_no", "newcomers"])


def claim(session: Session, seat_id: str, hero: str, *, instead_of: str = "") -> None:
    """Add a hero to a device, or ask for one whose device is connected."""
    game = session.game
    if hero not in game.hero_ids:
        raise Refusal(Reason.LEFT_THE_PARTY)
    seat = _seat(game, seat_id)
    if instead_of != hero and instead_of in game.hero_ids:
        if instead_of in seat.heroes:
            _let_go(game, instead_of)
        _forget(seat, instead_of)
    _ask(seat, hero)
    holder = game.seat_of(hero)
    if not (holder and holder.here and holder.id != seat_id):
        _give(game, seat_id, hero)


def _why_not_welcome(game: Game, newcomer: Newcomer, *, met_only: bool = False) -> Why | None:
    hero = game.table.find(newcomer.key)
    if hero is None:
        return sheets.why_not_add(game.table, newcomer.name, met_only=met_only)
    return sheets.why_not_name(game.table, newcomer.name, met_only=met_only, but=hero)


def propose(session: Session, seat_id: str, newcomer: Newcomer) -> None:
    """A new hero, or a change to one who was made here. Either waits for the narrator."""
    game, hero = session.game, session.game.table.find(newcomer.key)
    mine = game.seat(seat_id)
    if hero and not (mine and hero.key in mine.heroes):
        raise Refusal(Why(Reason.NAME_TAKEN, hero.name))  # made here, and since let go
    refuse_if(_why_not_welcome(game, newcomer, met_only=True))
    seat = _seat(game, seat_id)
    in_use = _without([*seat.wants, *seat.heroes], newcomer.key)
    others = [one for one in seat.newcomers if one["key"] in in_use]
    if len(others) >= book.MAX_HEROES:
        raise Refusal(Why(Reason.PARTY_FULL, most=book.MAX_HEROES))
    seat.newcomers = [*others, newcomer._asdict()]
    if hero and all(getattr(hero, name) == value for name, value in newcomer.sheet.items()):
        seat.wants = _without(seat.wants, hero.key)
        seat.save(update_fields=["wants", "newcomers"])
    else:
        _ask(seat, newcomer.key)


def _welcome(game: Game, newcomer: Newcomer) -> None:
    refuse_if(_why_not_welcome(game, newcomer))
    if hero := game.table.find(newcomer.key):
        is_restyled = newcomer.style and newcomer.style != hero.style
        stats = STYLES[newcomer.style].stats if is_restyled else {}
        Hero.objects.filter(pk=game.hero_ids[hero.key]).update(**newcomer.sheet, **stats)
    else:
        sheet = sheets.suggested(newcomer.style) | newcomer.sheet
        Hero.objects.create(party=game.party, key=newcomer.key, **sheet)


def answer_request(session: Session, seat_id: str, hero: str, *, allow: bool) -> None:
    game = session.game
    asking = game.seat(seat_id)
    if not asking or hero not in asking.wants:
        raise Refusal(Reason.NOT_ASKING)
    if allow and (newcomer := asking.made(hero)):
        _welcome(game, newcomer)
    if allow:
        _give(game, seat_id, hero)
    else:
        Seat.objects.filter(pk=seat_id).update(wants=_without([*asking.wants], hero), told_no=hero)


def stop_asking(session: Session, seat_id: str, hero: str) -> None:
    seat = Seat.objects.get(pk=seat_id)
    # The narrator may have said yes just now, and a hero is let go only by That's not me.
    if hero in seat.heroes:
        Seat.objects.filter(pk=seat_id).update(wants=_without(seat.wants, hero))
    else:
        _forget(seat, hero)


def accept_no(session: Session, seat_id: str) -> None:
    Seat.objects.filter(pk=seat_id).update(told_no="")


def free(session: Session, hero: str) -> None:
    _let_go(session.game, hero)


def change_code(session: Session) -> None:
    """New codes, and every child's device and TV has to be let in again."""
    party = session.game.party
    Party.objects.filter(pk=party.pk).update(code=new_code(), table_code=new_code())
    Seat.objects.filter(party=party).delete()
