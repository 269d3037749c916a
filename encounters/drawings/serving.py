"""A drawing goes only to its party's devices, and to the children's only once they have seen it."""

from collections.abc import Callable
from contextlib import suppress

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.functional import SimpleLazyObject
from django.views.decorators.http import require_safe

from encounters.access import seats
from encounters.art import gallery
from encounters.models import Drawing
from encounters.play import store
from encounters.rules import pictures
from heroes.models import Party

Handler = Callable[[HttpRequest], HttpResponse]
WEBP = "image/webp"


def galleries(get_response: Handler) -> Handler:
    """Middleware: a page has the gallery of the party in its address, read if it needs it."""

    def middleware(request: HttpRequest) -> HttpResponse:
        def of_the_party() -> gallery.Gallery:
            party = request.resolver_match and request.resolver_match.kwargs.get("party")
            return store.gallery(party) if party else gallery.Gallery()

        with gallery.showing(SimpleLazyObject(of_the_party)):  # type: ignore[arg-type]
            return get_response(request)

    return middleware


def _may_see(request: HttpRequest, game: store.Game, hung: gallery.Hung) -> bool:
    with suppress(PermissionDenied):
        _, viewer = seats.let_in(request, game.party.pk, *seats.ROLES)
        return hung.is_shown or viewer.role == "narrator"
    # A device that has the code picks its hero by their picture.
    of_heroes = [pictures.drawing_in(one.picture) for one in game.table.characters if one.is_hero]
    return hung.is_shown and hung.key in of_heroes and seats.may_join(request, game)


@require_safe
def image(request: HttpRequest, party: str, key: str, digest: str) -> HttpResponse:
    """To anyone else it does not exist."""
    try:
        game = store.current(party)
    except Party.DoesNotExist as missing:
        raise Http404 from missing
    hung = game.gallery.by_key.get(key)
    if not (hung and _may_see(request, game, hung)):
        raise Http404
    row = get_object_or_404(Drawing.objects.only("image"), party=party, key=key, digest=digest)
    # Or the answer would vary by cookie, and be fetched again whenever one changes.
    request.session.accessed = False
    keeps = {"Cache-Control": "private, max-age=31536000, immutable"}
    return HttpResponse(bytes(row.image), content_type=WEBP, headers=keeps)
