"""A party in the test database, played by name through the code that the views call."""

import json
import secrets
from dataclasses import fields as fields_of
from urllib.parse import urlencode

from django.contrib.auth.models import User
from django.http import QueryDict
from django.test import Client

from encounters.access import seats
from encounters.play import store, taps
from heroes.models import Hero, Party

from .markup import parse

KEYED = ("who", "target", "by", "user", "to", "order", "keep", "against")


def told(response):
    return json.loads(response["HX-Trigger"])["told"]


def facts(game):
    settings = {field.name: field.value_from_object(game.party) for field in Party._meta.fields}
    return {field.name: getattr(game, field.name) for field in fields_of(game)} | {
        "party": settings
    }


class Evening:
    def __init__(self, narrator=None, /, party=None, **heroes):
        self.narrator = narrator or User.objects.create_user(f"narrator-{secrets.token_hex(4)}")
        self.party = party or Party.objects.create(narrator=self.narrator, name="The Testers")
        self.url = self.party.get_absolute_url()
        self._client = None
        for name, sheet in heroes.items():
            self.add_hero(name, **sheet)

    def add_hero(self, name, **sheet):
        return Hero.objects.create(
            party=self.party, name=name, **{"max_hp": 10, "dodge": 10, **sheet}
        )

    @property
    def game(self):
        """Read afresh from the rows, which the game in memory has to agree with."""
        fresh, kept = store.load(self.party.pk), store.current(self.party.pk)
        assert facts(kept) == facts(fresh)
        return fresh

    def __getitem__(self, name):
        (found,) = [one for one in self.game.table.characters if one.name == name]
        return found

    def waiting(self, name):
        return self.game.table.waiting(self[name])

    def data(self, do, **fields):
        game = store.current(self.party.pk)
        keys = {one.name: one.key for one in game.table.characters}
        for name in fields.keys() & KEYED:
            named = fields[name]
            fields[name] = [keys[one] for one in (named if isinstance(named, list) else [named])]
        if "has" in fields:  # the name of what `user` or `who` holds
            holder = game.table.get((fields.get("user") or fields["who"])[0])
            name = fields.pop("has")
            (fields["held"],) = [held.key for held in holder.holdings if held.power.name == name]
        step = game.redo if do == "redo" else game.undo
        shown = {"turn": game.table.turn, "entry": step.number if step else 0}
        return {"do": do, "key": secrets.token_hex(8), **shown, **fields}

    def submit(self, data):
        visitor = seats.Visitor("narrator", str(self.narrator.pk), "testserver")
        return taps.submit(self.party.pk, visitor, QueryDict(urlencode(data, doseq=True)))

    def do(self, do, **fields):
        return self._checked(self.submit(self.data(do, **fields)))

    def _checked(self, result):
        """Reading the game compares it, so that the step which made it stale is the one to fail."""
        assert self.game
        return result

    def answer(self, name, **throw):
        return self.do("roll", roll=self.waiting(name)[0].key, **throw)

    @property
    def client(self):
        """The narrator's browser."""
        if self._client is None:
            self._client = Client()
            self._client.force_login(self.narrator)
        return self._client

    def post(self, do, **fields):
        return self._checked(self.client.post(f"{self.url}tap/", self.data(do, **fields)))

    def child(self, *names):
        client = Client()
        client.get("/join/", {"code": self.game.party.code}, follow=True)
        for name in names:
            client.post(f"{self.url}join/", {"hero": self[name].key})
        return client

    def tv(self):
        client = Client()
        client.get("/join/", {"code": self.game.party.table_code})
        return client

    def child_post(self, client, do, **fields):
        return self._checked(client.post(f"{self.url}hero/tap/", self.data(do, **fields)))

    def page(self, client=None, path=""):
        response = (client or self.client).get(self.url + path)
        assert response.status_code == 200
        return parse(response.content)
