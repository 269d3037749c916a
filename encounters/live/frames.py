"""A screen as HTML: whole, or as its difference from a version that the page already shows."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from django.conf import settings
from django.utils import translation
from django.utils.safestring import SafeString

from encounters.access.seats import Viewer
from encounters.art import gallery, sprites
from encounters.play.store import Game
from encounters.recent import Recent
from encounters.screens.hero import screen as hero
from encounters.screens.narrator import screen as narrator
from encounters.screens.parts import Part
from encounters.screens.tv import screen as tv
from encounters.wording import names
from talesandtails.web import assets, markup
from talesandtails.web.languages import cached_by_language

from . import renderings, swaps

SCREENS = {"narrator": narrator.screen, "hero": hero.screen, "tv": tv.screen}
PANELS = {"narrator": narrator.panels, "hero": hero.panels, "tv": tv.panels}


@dataclass(frozen=True, eq=False)
class Frame:
    version: int
    stamp: str
    move: int
    theme: str
    calm: bool
    eyes_up: bool
    language: str
    release: str
    regions: dict[str, swaps.Parts]

    @property
    def html(self) -> dict[str, SafeString]:
        return {name: SafeString("".join(parts.values())) for name, parts in self.regions.items()}

    @cached_property
    def heartbeat(self) -> str:
        """The frame against itself, which only names its version."""
        return markup.render("screens/frames/message.html", {"frame": self, "base": self.stamp})


_recent: Recent[Frame] = Recent(6 * settings.PARTIES_IN_MEMORY)


def _key(stamp: str, viewer: Viewer) -> tuple[str, Viewer]:
    # A seat may have had other heroes at an earlier stamp.
    return stamp, viewer._replace(heroes=(), wants=())


def recall(stamp: str, viewer: Viewer) -> Frame | None:
    """The frame that a page says it is showing, if we still have it."""
    return _recent.get(_key(stamp, viewer))


def frame(game: Game, viewer: Viewer) -> Frame:
    """Drawn once for each version and kind of viewer."""
    if known := recall(game.stamp, viewer):
        return known
    with translation.override(viewer.language), gallery.showing(game.gallery):
        return _recent.put(_key(game.stamp, viewer), _draw(_in_language(game), viewer))


@cached_by_language(8)
def _in_language(game: Game) -> Game:
    """With the creatures that we ship under their names in the reader's language."""
    cast = [names.translated(one) for one in game.table.characters]
    if cast == game.table.characters:
        return game
    return replace(game, table=replace(game.table, characters=cast))


def _draw(game: Game, viewer: Viewer) -> Frame:
    regions: dict[str, swaps.Parts] = {}
    drawings: set[str] = set()
    rendered = renderings.of(game.gallery, viewer.language)
    rendered.move_on(game.version)
    for region, parts in SCREENS[viewer.role](game, viewer).items():
        regions[region] = {}
        for part in parts:
            regions[region][part.id], needed = rendered[part]
            drawings |= needed
    regions["cast_and_props"] = {f"with-{one}": sprites.by_itself(one) for one in sorted(drawings)}
    return Frame(
        version=game.version,
        stamp=game.stamp,
        move=game.newest_move,
        theme=game.party.theme,
        calm=game.party.calm,
        eyes_up=game.eyes_up,
        language=viewer.language,
        release=assets.release(),
        regions=regions,
    )


def message(new: Frame, old: Frame | None = None) -> str:
    """The swaps that bring a page from `old` to `new`, or with no `old`, from anywhere."""
    if new is old:
        return new.heartbeat
    needed = swaps.between(old.regions if old else {}, new.regions)
    context = {"frame": new, "base": old.stamp if old else "", "swaps": needed}
    return markup.render("screens/frames/message.html", context)


@lru_cache(maxsize=8)
def _panels(game: Game, viewer: Viewer) -> dict[str, Part]:
    return {one.id: one for one in PANELS[viewer.role](_in_language(game), viewer)}


def panel(game: Game, viewer: Viewer, name: str) -> str:
    """One that does not travel with the frame. A secret one is answered like one that has gone."""
    with translation.override(viewer.language), gallery.showing(game.gallery):
        part = _panels(game, viewer).get(f"panel-{name}")
        html, needed = renderings.of(game.gallery, viewer.language)[part] if part else ("", ())
    drawings = [sprites.by_itself(one) for one in sorted(needed)]
    return markup.render("screens/frames/panel.html", {"panel": html, "drawings": drawings})
