"""The album of friends: everyone whom the children won over, met or invented. Nobody hidden."""

from dataclasses import replace

from encounters.rules.powers import holdings
from encounters.rules.refusals import Reason, Refusal
from encounters.rules.table import Character, Friend, Table, new_key

MOST_FRIENDS = 500  # past it, someone who was only met makes way
MOST_POWERS = 8


def page_of(table: Table, who: Character) -> Friend | None:
    """Twins share one, and so does someone who comes back in another scene."""
    name = (who.given_name or who.name).casefold()
    for friend in table.album:
        if friend.picture == who.picture and name in (
            friend.name.casefold(),
            friend.was.casefold(),
        ):
            return friend
    return None


def _rewrite(table: Table, old: Friend, new: Friend) -> None:
    table.album = [new if one is old else one for one in table.album]


def _add(table: Table, friend: Friend) -> None:
    table.album = [*table.album, friend]
    if len(table.album) > MOST_FRIENDS:
        table.album.remove(min(table.album, key=lambda one: (bool(one.was), one.won_over)))


def note(table: Table, who: Character, *, won_over: bool = False) -> None:
    if who.is_hero or who.hidden:
        return
    if friend := page_of(table, who):
        _rewrite(table, friend, replace(friend, won_over=friend.won_over or won_over))
        return
    powers = tuple([held.kind for held in who.holdings if not held.is_item][:MOST_POWERS])
    looks = (who.given_name or who.name, who.picture, who.name_id)
    sheet = (who.max_hp, who.manner, powers)
    _add(table, Friend(new_key(), *looks, "", table.place, table.heading, won_over, *sheet))


def rename(table: Table, who: Character, name: str) -> None:
    """Before the creature itself is renamed. A twin who is named too gets a page of their own."""
    note(table, who)
    if not (friend := page_of(table, who)):
        return
    named = replace(friend, name=name, name_id="", was=friend.was or friend.name)
    if friend.name.casefold() == (who.given_name or who.name).casefold():
        _rewrite(table, friend, named)
    elif name.casefold() != friend.name.casefold():
        _add(table, replace(named, key=new_key()))


def as_a_creature(table: Table, key: str) -> Character:
    """Ready to join any scene, as a friend."""
    friend = next((one for one in table.album if one.key == key), None)
    if friend is None:
        raise Refusal(Reason.GONE)
    known = [table.rulebook.powers[id] for id in friend.powers if id in table.rulebook.powers]
    visitor = Character("", friend.name, False, friend.max_hp, friend.max_hp, friend=True)
    visitor.picture, visitor.name_id, visitor.manner = friend.picture, friend.name_id, friend.manner
    visitor.holdings = holdings.learnt(known)
    return visitor


def elsewhere(table: Table) -> list[Friend]:
    """Those who are not in the scene, the latest first."""
    here = [page_of(table, one) for one in table.creatures if not one.hidden]
    return [friend for friend in reversed(table.album) if friend not in here]
