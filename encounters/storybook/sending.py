"""A tale or the whole book as one file, which needs no server, no network and no script."""

import re
from base64 import b64encode
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from secrets import token_hex

from django.contrib.staticfiles import finders
from django.http import Http404, HttpResponse
from django.template.loader import render_to_string
from django.utils.http import content_disposition_header
from django.utils.safestring import SafeString
from django.utils.text import slugify

from encounters.access.guards import NarratorRequest, party_page
from encounters.art import gallery
from encounters.models import Drawing
from encounters.play import store
from heroes.models import Party
from talesandtails.web import bundles
from talesandtails.web.right_of_way import giving_way

from . import binding, by_tale, covers

STYLES = (
    *bundles.EVERYWHERE,
    "css/pages.css",
    "css/print.css",
    "css/book-pictures.css",
    "css/book.css",
)
BLANK = "data:image/gif;base64,R0lGODlhAQABAIAAAAAAAAAAACH5BAEAAAAALAAAAAABAAEAAAIBRAA7"
FONT = re.compile(r'url\("\.\./(fonts/[^"]+)"\)')


def _ours(name: str) -> bytes:
    return Path(str(finders.find(name))).read_bytes()


def _place(name: str) -> bytes:
    """WebKit ignores `object-fit` on an SVG that a style has put in, so it fits itself."""
    fitted = b'<svg preserveAspectRatio="xMidYMax slice" '
    return _ours(f"art/places/{name}.svg").replace(b"<svg ", fitted, 1)


def _url(kind: str, content: bytes) -> str:
    return f'url("data:{kind};base64,{b64encode(content).decode()}")'


@cache
def _styles() -> SafeString:
    styles = b"".join(_ours(name) for name in STYLES).decode()
    return SafeString(FONT.sub(lambda font: _url("font/ttf", _ours(font[1])), styles))


@dataclass(frozen=True)
class Enclosed(gallery.Gallery):
    """Each <img> is a numbered blank, and one rule of style fills in all that have that number."""

    loading: str = "eager"
    numbers: dict[gallery.Hung | str, int] = field(default_factory=dict)
    # Each file numbers its own, so no HTML that was cached for another will do.
    stamp: str = field(default_factory=token_hex)

    def address(self, image: gallery.Hung | str) -> str:
        return f"{BLANK}#{self.numbers.setdefault(image, len(self.numbers))}"

    def rules(self) -> Iterator[SafeString]:
        images = Drawing.objects.filter(party=self.party_id).values_list("image", flat=True)
        for image, number in giving_way(self.numbers.items()):
            if isinstance(image, gallery.Hung):
                url = _url("image/webp", bytes(images.filter(key=image.key).first() or b""))
            else:
                url = _url("image/svg+xml", _place(image))
            yield SafeString(f'img[src$="#{number}"] {{ content: {url}; }}')


@party_page
def send(request: NarratorRequest, party: Party, tale: int = 0) -> HttpResponse:
    """It is drawn without the request or the party, so that nothing of either can be in it."""
    game = store.current(party.pk)
    contents = by_tale.of(game)
    if tale > len(contents.tales):
        raise Http404
    pictures = Enclosed(party.pk, tuple([one for one in game.drawings if one.is_shown]))
    with gallery.showing(pictures):
        if tale:
            cover = covers.of_a_tale(game, contents.tales[tale - 1])
            book = binding.one_tale(party.pk, contents.nights, contents.tales[tale - 1])
        else:
            cover, book = covers.of_the_book(game), binding.whole_book(party.pk, contents)
        body = render_to_string("storybook/sent_pages.html", {"cover": cover, "book": book})
    context = {"cover": cover, "body": body, "styles": [_styles(), *pictures.rules()]}
    name = f"{slugify(cover.title, allow_unicode=True) or 'storybook'}.html"
    return HttpResponse(
        render_to_string("storybook/sent.html", context),
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )
