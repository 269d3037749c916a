"""A device that talks to a running server over plain HTTP, for setting a scene quickly."""

import html
import json
import re
import secrets
from http.cookies import SimpleCookie
from urllib.error import HTTPError
from urllib.parse import urlencode, urljoin, urlsplit
from urllib.request import HTTPRedirectHandler, ProxyHandler, Request, build_opener

from encounters.tales.passages import in_english

from .forms import filled_in
from .markup import parse

KEYED = ("who", "target", "by", "user", "to", "order", "keep")


class _Stay(HTTPRedirectHandler):
    def redirect_request(self, *args):
        return None


class Remote:
    patience = 30  # seconds

    def __init__(self, origin, headers=None):
        self.origin, self.extra, self.cookies = origin, headers or {}, {}
        self.path = self.body = self.status = self.headers = None
        self.opener = build_opener(_Stay, ProxyHandler({}))

    @property
    def cookie(self):
        return "; ".join(f"{name}={value}" for name, value in self.cookies.items())

    def request(self, url, data=None, **headers):
        """Follows redirects, always on this origin, and returns the body."""
        parts = urlsplit(url)
        self.path = parts.path
        sent = {"Cookie": self.cookie, "X-CSRFToken": self.cookies.get("csrftoken", "")}
        body = urlencode(data, doseq=True).encode() if isinstance(data, dict) else data
        target = f"{self.origin}{parts.path}?{parts.query}"
        try:
            response = self.opener.open(
                Request(target, body, sent | self.extra | headers), timeout=self.patience
            )
        except HTTPError as error:
            response = error
        with response:
            self.status, self.headers = response.status, response.headers
            self.body = response.read().decode()
        for header in self.headers.get_all("Set-Cookie", []):
            self.cookies.update({name: one.value for name, one in SimpleCookie(header).items()})
        if self.status == 302:
            return self.request(urljoin(self.path, self.headers["Location"]))
        return self.body

    def upload(self, url, content):
        head = b'--edge\r\nContent-Disposition: form-data; name="file"; filename="p.json"\r\n\r\n'
        self.request(url)
        kind = {"Content-Type": "multipart/form-data; boundary=edge"}
        return self.request(url, head + content + b"\r\n--edge--\r\n", **kind)


class Narrator(Remote):
    """Makes moves by name: `tap("damage", who="Mira", amount=3)`."""

    def enter(self, link):
        self.request(link)
        self.party = self.path
        return self

    def new_party(self, name, *heroes, hp=20):
        self.request("/welcome/")
        self.request("/welcome/", {"name": name, "hero0-name": heroes[0], "hero0-max_hp": hp})
        self.party = self.path
        for hero in heroes[1:]:
            self.add_hero(hero, max_hp=hp)
        return self

    def add_hero(self, name, picture="cat", colour="natural", max_hp=20, **numbers):
        sheet = {"name": name, "picture": picture, "colour": colour, "max_hp": max_hp, **numbers}
        self.request(f"{self.party}heroes/new/", sheet)
        assert self.path.endswith("/settings/"), self.body

    def in_pictures(self, name):
        path = f"{self.party}heroes/{self.keys()[name]}/"
        sheet = filled_in(self.request(path))
        self.request(path, sheet | {"in_pictures": "on"})
        assert self.path.endswith("/settings/"), self.body

    def keys(self):
        found = re.findall(
            r'<article id="card-(\w+)"[^>]*? aria-label="(.*?)"', self.request(self.party)
        )
        return {html.unescape(name): key for key, name in found}

    def panel(self, name):
        return self.request(f"{self.party}panel/{name}/")

    def library(self):
        found = re.findall(
            r'name="creature" value="(\d+)">.*?<span>(.*?) <', self.panel("creatures")
        )
        return {name: number for number, name in found}

    def codes(self):
        """The players' code and the table's."""
        page = self.panel("invite")
        return re.search(r'class="code">(\w+)<.*?/join/\?code=(\w+)', page, re.DOTALL).groups()

    def tap(self, do, **fields):
        keys = self.keys()
        turn = re.search(r'id="this-turn" name="turn" value="(\w+)"', self.body)[1]
        for name in fields.keys() & KEYED:
            named = fields[name]
            fields[name] = [keys[one] for one in ([named] if isinstance(named, str) else named)]
        data = {"do": do, "key": secrets.token_hex(8), "turn": turn, **fields}
        self.request(f"{self.party}tap/", data)
        assert self.status == 200, (do, self.status, self.headers["HX-Trigger"])

    def held(self, who, power):
        """The key of what someone holds, by its power's id."""
        everyone = self.export()["table"]["combatants"]
        (holdings,) = [one["holdings"] for one in everyone if one["name"] == who]
        (held,) = [one["key"] for one in holdings if one["kind"] == power]
        return held

    def scenes(self):
        """Of every adventure, as sharing writes them, but with our words in English."""

        def spelt_out(part):
            return {n: in_english(v) if isinstance(v, str) else v for n, v in part.items()}

        links = re.findall(r'href="(\S+/share/)"', self.request(f"{self.party}prepared/"))
        files = (
            json.loads(self.request(f"{link}?without=1"), object_hook=spelt_out) for link in links
        )
        return [scene for file in files for scene in file["adventure"]["scenes"]]

    def scene(self, name):
        return next(one for one in self.scenes() if one["name"] == name)

    def play_cue(self, label):
        """Of the script that is the screen, by how its button starts."""
        buttons = parse(self.request(self.party)).one(id="script").all("button", hx_post=True)
        tap = next(one.attrs["hx-post"] for one in buttons if one.text.strip().startswith(label))
        self.tap("cue", cue=tap.rpartition("=")[2])

    def trick(self, user, power, who):
        self.tap("trick", user=user, held=self.held(user, power), who=who)

    def answer(self, **throw):
        """Answer the oldest waiting roll."""
        self.tap("roll", roll=re.search(r'id="roll-(\w+)"', self.request(self.party))[1], **throw)

    def version(self):
        return int(re.search(r'data-version="(\d+)"', self.request(self.party))[1])

    def export(self):
        return json.loads(self.request(f"{self.party}export/"))


def child(narrator, name, origin=None, headers=None):
    """A device that has taken a hero."""
    device = Remote(origin or narrator.origin, headers or narrator.extra)
    device.request(f"/join/?code={narrator.codes()[0]}")
    device.request(device.path, {"hero": narrator.keys()[name]})
    assert device.path.endswith("/hero/"), device.body
    return device
