"""A drawing is as safe as the rest of the game, and a deleted one is gone."""

import json

from talesandtails.program import backups
from tests.harness import studio
from tests.harness.remote import child

from .household import DATABASE, enter, obey, overwrite, refusal, sql, start_with

SCRAP = 64  # bytes


def test_it_survives_a_kill_a_restore_an_export_and_damage(demo_server):
    narrator = enter(demo_server)
    picture, mira = studio.photograph(narrator, "creature"), child(narrator, "Mira")
    narrator.tap("new_creature", called="Moon Monster", picture=picture)
    address, (image,) = studio.address(narrator, picture), studio.images(narrator).values()

    def is_on_the_tablet():
        shown = mira.request(f"{narrator.party}hero/")
        return address in shown and studio.fetch(mira, address) == image

    demo_server.kill()
    demo_server.start()
    assert is_on_the_tablet()

    backup = backups.listed(demo_server.data)[-1]
    studio.delete(narrator, picture)
    assert not is_on_the_tablet()
    demo_server.stop()
    start_with(demo_server, "--restore", backup.name)
    assert is_on_the_tablet()

    demo_server.stop()
    sql(demo_server, "PRAGMA wal_checkpoint(TRUNCATE)")
    database = demo_server.data / DATABASE
    overwrite(database, database.read_bytes().index(image[:SCRAP]), bytes(SCRAP))
    words = refusal(demo_server)
    assert "one of its drawings is garbled" in words
    obey(demo_server, words, "--restore backup-")
    assert is_on_the_tablet()

    narrator.upload("/import/", json.dumps(narrator.export()).encode())
    narrator.party = narrator.path
    assert studio.fetch(child(narrator, "Mira"), studio.address(narrator, picture)) == image


def test_a_deleted_one_is_nowhere_but_in_the_backups_from_before(demo_server):
    narrator, scraps = enter(demo_server), set()

    def note_its_bytes():
        (row,) = sql(demo_server, "SELECT image, sheet FROM encounters_drawing")
        for blob in row:
            scraps.update(blob[at : at + SCRAP] for at in range(0, len(blob) - SCRAP, 500))

    def files_with_a_scrap():
        files = {path: path.read_bytes() for path in demo_server.data.rglob("*") if path.is_file()}
        return {path for path, content in files.items() if any(one in content for one in scraps)}

    picture = studio.draw_hero(narrator, "Mira")
    note_its_bytes()
    before = backups.make(demo_server.data)
    studio.turn(narrator, picture)
    note_its_bytes()
    narrator.tap("damage", who="Mira", amount=1)
    assert files_with_a_scrap() > {before}

    studio.delete(narrator, picture)
    assert files_with_a_scrap() == {before}
    demo_server.stop()
    assert backups.listed(demo_server.data)[-1] != before
    assert files_with_a_scrap() == {before}
