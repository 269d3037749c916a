"""A narrator's drawings on a running server, over plain HTTP."""

import base64
import hashlib
import re
from html import unescape
from secrets import token_hex
from urllib.error import HTTPError
from urllib.request import Request

from encounters.rules.pictures import drawing_in

from . import paper
from .forms import filled_in


def photograph(narrator, kind, photo=None):
    """Returns the picture that names the new drawing."""
    head = b'--edge\r\nContent-Disposition: form-data; name="photo"; filename="p.jpg"\r\n\r\n'
    narrator.request(
        f"{narrator.party}drawings/photo/?kind={kind}&field=picture",
        head + (photo or paper.monster_photo()) + b"\r\n--edge--\r\n",
        **{"Content-Type": "multipart/form-data; boundary=edge"},
    )
    assert narrator.status == 200, narrator.body
    return re.search(r'value="(\w+~\w+)"', narrator.body)[1]


def images(narrator):
    """By key, as the party's export has them."""
    return {one["key"]: base64.b64decode(one["image"]) for one in narrator.export()["drawings"]}


def _digest(narrator, key):
    return hashlib.sha256(images(narrator)[key]).hexdigest()[:10]


def address(narrator, picture):
    key = drawing_in(picture)
    return f"{narrator.party}drawings/{key}/{_digest(narrator, key)}.webp"


def fetch(device, path):
    """None if there is no such drawing for this device."""
    request = Request(device.origin + path, headers={"Cookie": device.cookie} | device.extra)
    try:
        with device.opener.open(request, timeout=device.patience) as response:
            return response.read()
    except HTTPError as error:
        with error:
            assert error.status == 404


def draw_hero(narrator, name):
    picture, path = photograph(narrator, "hero"), f"{narrator.party}heroes/{narrator.keys()[name]}/"
    narrator.request(path, filled_in(narrator.request(path)) | {"picture": picture})
    assert narrator.path.endswith("/settings/"), narrator.body
    return picture


def deal_a_drawn_tale(narrator):
    """It begins, with a drawn place and a drawn foe. Returns their pictures."""
    place, foe = photograph(narrator, "place"), photograph(narrator, "creature")
    narrator.tap("go_to", place=place, called="Jelly Land")
    narrator.tap("deal")
    narrator.tap("name_foe", called="Moon Monster", picture=foe)
    narrator.tap("pick_card", card=place)
    narrator.tap("surprise", end_first=1)
    return place, foe


def a_later_night(narrator):
    """A fight in a dealt tale, in a drawn place, with a drawn foe. Theo is drawn, and all grew."""
    draw_hero(narrator, "Theo")
    place, foe = deal_a_drawn_tale(narrator)
    narrator.tap("owe_gifts")
    while owed := re.search(r'tap/\?(do=pick_gift[^"]*)', narrator.panel("den")):
        narrator.request(f"{narrator.party}tap/?{unescape(owed[1])}", {"key": token_hex(8)})
        assert narrator.status == 200, narrator.headers
    narrator.tap("go_to", place=place)
    narrator.tap("new_creature", called="Moon Monster", hp=40, picture=foe)
    narrator.tap("start")


def turn(narrator, picture):
    key = drawing_in(picture)
    mend = {"digest": _digest(narrator, key), "turns": 1}
    narrator.request(f"{narrator.party}drawings/{key}/mend/?field=picture", mend)
    assert narrator.status == 200, narrator.body


def delete(narrator, picture):
    narrator.request(f"{narrator.party}drawings/{drawing_in(picture)}/delete/", {})
    assert narrator.path.endswith("/drawings/"), narrator.body
