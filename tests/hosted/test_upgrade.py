"""`migrate` brings a hosted site's format 1 forward, on PostgreSQL."""

import json
import re
import sqlite3
from contextlib import closing

import psycopg
import pytest

from tests.harness.markup import parse
from tests.harness.site import PASSWORD, Site
from tests.program.test_releases import as_played, holds, rewind, words_of
from tests.tools.keep_release import RELEASES

pytestmark = pytest.mark.hosted
RELEASE = RELEASES / "format-1-busy"
OUR_TABLES = """SELECT name FROM sqlite_master WHERE type = 'table'
    AND (name = 'auth_user' OR name LIKE 'heroes%' OR name LIKE 'encounters%')"""


class UpgradedSite(Site):
    def prepare_database(self):
        for migration in (("auth",), ("heroes", "0001"), ("encounters", "0001")):
            self.manage("migrate", *migration)
        saved = f"file:{RELEASE / 'talesandtails.sqlite3'}?immutable=1"
        with (
            closing(sqlite3.connect(saved, uri=True)) as home,
            psycopg.connect(self.postgres.url, options="-c timezone=UTC") as hosted,
        ):
            for (table,) in home.execute(OUR_TABLES):
                rows = home.execute(f"SELECT * FROM {table}")
                columns = ", ".join(f'"{column[0]}"' for column in rows.description)
                with hosted.cursor().copy(f"COPY {table} ({columns}) FROM STDIN") as copy:
                    for row in rows:
                        copy.write_row(row)
            hosted.execute(
                "SELECT setval(oid::regclass, 10000) FROM pg_class WHERE relkind = 'S' "
                "AND relname ~ '^(heroes|encounters)'"
            )
        self.manage("migrate")


def test_a_site_of_format_1_opens_whole(tmp_path):
    saved = json.loads((RELEASE / "export.json").read_bytes())
    with UpgradedSite(tmp_path) as site:
        password = f"user = User.objects.get(); user.set_password({PASSWORD!r}); user.save()"
        site.manage("shell", "-v0", "-c", password)
        narrator = site.sign_in("owner")
        narrator.party = narrator.path
        now = narrator.export()
        assert holds(now["table"]["combatants"], saved["table"]["combatants"])
        assert words_of(now["log"]) == words_of(saved["log"])
        tray = parse(narrator.request(narrator.party)).one(id="tray").text
        for question in json.loads((RELEASE / "words.json").read_bytes())["questions"]:
            owed = re.sub(r"(.*) hits (.*)\.", r"\1 a d6 of damage to \2", question)
            assert owed in " ".join(tray.split())
        for step in reversed(saved["undo"][:-1]):
            assert holds(rewind(narrator, "undo", step), as_played(step["snapshot"]))
