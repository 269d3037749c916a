"""An adventure's scenes as they stand: its original, with the family's rows laid over it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import Any, TypeVar

from django.db.models import prefetch_related_objects
from django.utils.translation import gettext as _

from encounters import limits
from encounters.models import Adventure, CastMember, Creature, Cue, Scene
from encounters.models.adventures import InAScript
from encounters.rules import book
from encounters.rules.story import remembering
from encounters.tales import creatures, dealing, shelf
from heroes.models import Party

Part = dict[str, Any]
Row = TypeVar("Row", bound=InAScript)
ARRANGED = "cues"  # among a scene's own fields, once the family has put its cues in their order


class Script:
    """One scene, with its cast and its cues. Change them, and save it."""

    def __init__(self, scene: Scene, cast: Iterable[CastMember] = (), cues: Iterable[Cue] = ()):
        self.scene, self.cast, self.cues = scene, list(cast), list(cues)
        for row in self.parts:
            row.scene = scene
        self._as_read = {row.key: (row, row.written()) for row in (scene, *self.parts)}
        self._has_moved = False

    @property
    def parts(self) -> list[CastMember | Cue]:
        return [*self.cast, *self.cues]

    def move(self, key: str, by: int) -> None:
        """A cue, unless it is at that end already."""
        for at, cue in enumerate(self.cues):
            if cue.key == key and 0 <= at + by < len(self.cues):
                self.cues.insert(at + by, self.cues.pop(at))
                self._has_moved = True
                return

    def _number_the_cues(self) -> list[Cue]:
        """Returns those that have a new place. The first is 1."""
        if self._has_moved and self.scene.own is not None:
            self.scene.own = sorted({*self.scene.own, ARRANGED})
        if self._has_moved or ARRANGED in (self.scene.own or ()):
            places = list(enumerate(self.cues, 1))
        else:
            new = [cue for cue in self.cues if cue.own is None and not cue.pk]
            places = list(enumerate(new, max((cue.order for cue in self.cues), default=0) + 1))
        moved = [cue for number, cue in places if cue.order != number]
        for number, cue in places:
            cue.order = number
        return moved

    def _has_changed(self, row: Scene | CastMember | Cue) -> bool:
        if row.key not in self._as_read or (row.own is None and not row.pk):
            return True
        before = self._as_read[row.key][1]
        row.note_edits(before)
        return row.written() != before

    def why_too_full(self) -> str | None:
        if sum(member.copies for member in self.cast) > book.MAX_CREATURES:
            return _("A scene has room for {most} creatures.").format(most=book.MAX_CREATURES)
        if len(self.cues) > limits.CUES:
            return _("A scene has room for {most} cues.").format(most=limits.CUES)
        return None

    def save(self) -> None:
        """Only what has changed, so that the rest of a tale goes on following ours."""
        kept = {row.key for row in (self.scene, *self.parts)}
        dropped = [row for key, (row, _was) in self._as_read.items() if key not in kept]
        changed = [row for row in self.parts if self._has_changed(row)]
        changed += [cue for cue in self._number_the_cues() if all(cue is not c for c in changed)]
        if self._has_changed(self.scene) or changed or dropped or self._has_moved:
            if not self.scene.adventure.pk:
                self.scene.adventure.save()
            self.scene.save()
        for row in changed:
            if isinstance(row, CastMember):
                row.note_overrides()
            row.scene = self.scene
            row.save()
        for gone in dropped:
            vars(gone).update(self._as_read[gone.key][1])  # it comes back as it was last saved
            gone.remove(scene=self.scene)


def _original(model: type[Row], adventure: Adventure, part: Part, /, **more: Any) -> Row:
    values = {name: value for name, value in part.items() if name in model.SCRIPT}
    for name in values.keys() & {"leads_to", "only_if", "recalls"}:
        values[name] = remembering.rekeyed(values[name], adventure.key_of)
    row = model(key=adventure.key_of(part["key"]), own=[], **more | values)
    row._state.adding = False  # to a form it is there already, though it has no row yet
    return row


def _member(adventure: Adventure, part: Part, library: dict[str, Creature]) -> CastMember:
    """What the tale leaves unsaid is as the library has it, or else as we ship it."""
    sheet: dict[str, Any] = {"dodge": book.DEFAULT_DODGE}
    if followed := library.get(part.get("follows", "")):
        sheet = followed.sheet()
    elif "follows" in part:
        sheet |= creatures.sheet(part["follows"])
    member = _original(CastMember, adventure, part, follows=followed, **sheet)
    member.note_overrides()
    return member


def original_of(adventure: Adventure) -> shelf.Tale | None:
    """If it is one of ours, from the shelf or the deck."""
    if adventure.deal:
        return dealing.deal(dealing.Hand(**adventure.deal))
    return shelf.tales().get(adventure.tale)


def as_shipped(adventure: Adventure) -> list[Script]:
    if not (tale := original_of(adventure)):
        return []
    follows = adventure.follows.all() if adventure.pk and not adventure.deal else ()
    library = {one.origin: one for one in follows}
    return [
        Script(
            _original(Scene, adventure, scene, adventure=adventure, kind="story"),
            [_member(adventure, member, library) for member in scene["cast"]],
            [_original(Cue, adventure, cue) for cue in scene["cues"]],
        )
        for scene in tale.scenes
    ]


def _laid_over(originals: Iterable[Row], rows: Iterable[Row], gone: Collection[str]) -> list[Row]:
    """In the originals' order, and then those that have none."""
    stored: dict[str, Row] = {row.key: row for row in rows}
    standing: list[Row] = []
    for original in originals:
        if row := stored.pop(original.key, None):
            row.follow_original(original)
            standing.append(row)
        elif original.key not in gone:
            standing.append(original)
    return [row for row in (*standing, *stored.values()) if not row.removed_at]


def _in_order(scenes: list[Scene], order: list[str]) -> list[Scene]:
    """One that its author has added since stays behind the scene that it follows there."""
    places, place = {}, -1
    for scene in scenes:
        if scene.key in order:
            place = order.index(scene.key)
        places[scene.key] = len(order) if scene.key not in order and scene.own is None else place
    return sorted(scenes, key=lambda scene: places[scene.key])


def _as_arranged(cues: list[Cue]) -> list[Cue]:
    """In the family's order, where one that its author has added also stays behind its leader."""
    places, place = {}, 0
    for cue in cues:
        place = places[cue.key] = (cue.pk and cue.order) or place
    return sorted(cues, key=lambda cue: places[cue.key])


class Rows:
    """All that is stored of some adventures, removed or not, in three queries."""

    def __init__(self, adventures: Sequence[Adventure]) -> None:
        self.scenes: dict[int, list[Scene]] = defaultdict(list)
        self.cast: dict[int | None, list[CastMember]] = defaultdict(list)
        self.cues: dict[int | None, list[Cue]] = defaultdict(list)
        scenes = list(Scene.with_removed.filter(adventure__in=adventures))
        for scene in scenes:
            self.scenes[scene.adventure_id].append(scene)
        for member in CastMember.with_removed.filter(scene__in=scenes).select_related("follows"):
            self.cast[member.scene_id].append(member)
        for cue in Cue.with_removed.filter(scene__in=scenes):
            self.cues[cue.scene_id].append(cue)

    def over(self, adventure: Adventure, originals: Sequence[Script]) -> list[Script]:
        by_key, gone = {one.scene.key: one for one in originals}, adventure.left_out
        scenes = _laid_over([one.scene for one in originals], self.scenes[adventure.pk], gone)
        scripts = []
        for scene in _in_order(scenes, adventure.order):
            scene.adventure, original = adventure, by_key.get(scene.key)
            cast = _laid_over(original.cast if original else (), self.cast[scene.pk], gone)
            cues = _laid_over(original.cues if original else (), self.cues[scene.pk], gone)
            is_arranged = ARRANGED in (scene.own or ())
            scripts.append(Script(scene, cast, _as_arranged(cues) if is_arranged else cues))
        return scripts


def of_each(adventures: Sequence[Adventure]) -> list[tuple[Adventure, list[Script]]]:
    prefetch_related_objects([one for one in adventures if one.tale and not one.deal], "follows")
    rows = Rows(adventures)
    return [(one, rows.over(one, as_shipped(one))) for one in adventures]


def of(adventure: Adventure) -> list[Script]:
    return of_each([adventure])[0][1] if adventure.pk else []


def of_party(party: Party | str) -> list[tuple[Adventure, list[Script]]]:
    return of_each(list(Adventure.objects.filter(party=party)))


def _ships_with(adventure: Adventure, key: str) -> bool:
    tale = original_of(adventure)
    return any(adventure.key_of(scene["key"]) == key for scene in (tale.scenes if tale else ()))


def find(party: Party | str, key: str) -> Script | None:
    """Newest first, because that is where a family with many tales is playing."""
    stored = Scene.with_removed.filter(adventure__party=party, key=key)
    holders = set(stored.values_list("adventure", flat=True))
    rows = Adventure.objects.filter(party=party).order_by("-pk")
    likely = (row for row in rows if row.pk in holders or _ships_with(row, key))
    return next((script for row in likely for script in of(row) if script.scene.key == key), None)
