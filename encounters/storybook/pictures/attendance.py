"""Which heroes were away, at each point of a chapter."""

from collections import defaultdict
from collections.abc import Iterable

from encounters.play.store import Entry
from encounters.rules.events import Kind


class Attendance:
    def __init__(self, entries: Iterable[Entry]) -> None:
        # For each hero: the entries in which they left or joined, and whether they left.
        self.moves: dict[str, list[tuple[int, bool]]] = defaultdict(list)
        for entry in entries:
            for event in entry.events:
                if event.kind in (Kind.LEFT, Kind.JOINED) and event.who and event.who.is_hero:
                    self.moves[event.who.key].append((entry.number, event.kind is Kind.LEFT))

    def is_away(self, hero: str, number: int) -> bool:
        moves = self.moves.get(hero)
        if not moves:
            return False
        so_far = [has_left for at, has_left in moves if at <= number]
        _, left_first = moves[0]
        return so_far[-1] if so_far else not left_first
