"""Drawings for a party in the test database, without the work of cutting one out."""

from io import BytesIO
from itertools import count

from PIL import Image

from encounters.drawings import keeping
from encounters.drawings.making import Made

_widths = count()


def made():
    """Each is a different picture."""
    file = BytesIO()
    Image.new("RGBA", (8 + next(_widths), 8), "teal").save(file, "WEBP")
    return Made(file.getvalue(), file.getvalue(), is_framed=False)


def drawing(party, kind="creature", **options):
    """As `gallery.Hung`, which has its `picture` and `address`."""
    return keeping.keep(party, made(), kind=kind, **options).hung
