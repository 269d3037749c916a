"""The hosting guide's backup and restore, while the processes run."""

import asyncio
import re
import shlex
import subprocess

import pytest

from tests.harness import sockets, studio
from tests.harness.server import ROOT
from tests.harness.site import Site, program

pytestmark = pytest.mark.hosted


def as_documented(name, database, given=None):
    guide = (ROOT / "docs/hosting.md").read_text()
    (options,) = re.findall(rf"-- {name} (.*?)tales [<>] tales.sql", guide)
    command = [program(name), *shlex.split(options), database]
    return subprocess.run(command, input=given, check=True, stdout=subprocess.PIPE).stdout


class AsInTheGuide(Site):
    def prepare_database(self):
        """With a database of its own, and an owner who is no superuser."""
        url = self.postgres.url
        steps = (
            (url, "CREATE ROLE keeper SUPERUSER LOGIN"),
            (url.replace("tales@", "keeper@"), "ALTER ROLE tales RENAME TO first"),
            (url.replace("tales@", "keeper@"), "CREATE ROLE tales LOGIN"),
            (url.replace("tales@", "keeper@"), "CREATE DATABASE tales OWNER tales"),
        )
        for who, statement in steps:
            subprocess.run([program("psql"), "-qc", statement, who], check=True)
        self.env["DATABASE_URL"] = url.removesuffix("postgres") + "tales"
        super().prepare_database()


def test_screens_go_back_with_the_database(tmp_path):
    with AsInTheGuide(tmp_path) as site:
        site.add_admin("admin")
        narrator = site.sign_in("admin").new_party("Les Héros", "Pip")
        picture = studio.draw_hero(narrator, "Pip")
        drawn = studio.images(narrator)
        backup = as_documented("pg_dump", site.env["DATABASE_URL"])
        studio.delete(narrator, picture)
        for _ in range(2):
            narrator.tap("damage", who="Pip", amount=3)

        async def watch():
            elsewhere = site.processes[1].origin
            async with (
                sockets.client() as session,
                sockets.connect(session, narrator, narrator.party, "narrator", elsewhere) as socket,
            ):
                await sockets.until(socket, 'aria-valuenow="14"')
                as_documented("psql", site.env["DATABASE_URL"], backup)
                assert "Pip" in await sockets.until(socket, 'aria-valuenow="20"')
                narrator.tap("damage", who="Pip", amount=1)
                assert "Pip" in await sockets.until(socket, 'aria-valuenow="19"')

        asyncio.run(watch())
        assert [studio.fetch(narrator, studio.address(narrator, picture))] == [*drawn.values()]
