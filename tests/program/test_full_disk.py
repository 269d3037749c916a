"""An upload passes through three temporary files, and the disk can fill at any of them."""

import sys

from tests.harness.server import Home

from .household import enter

# The first upload has room for no file, the second for one and the third for two.
FILLING = """
import sys, tempfile
has_room = iter([False, True, False, True, True, False])

def on_a_small_disk(make):
    return lambda *a, **k: make(*a, **k) if next(has_room, True) else open("/dev/full", "w+b")

tempfile.TemporaryFile = on_a_small_disk(tempfile.TemporaryFile)
tempfile.NamedTemporaryFile = on_a_small_disk(tempfile.NamedTemporaryFile)
from talesandtails.program import cli
cli.play(sys.argv[1:])
"""


def test_an_upload_with_no_room_gets_the_full_disk_page(tmp_path):
    with Home(tmp_path, "--demo", program=[sys.executable, "-c", FILLING]) as server:
        narrator = enter(server)
        export = narrator.request(f"{narrator.party}export/").encode().ljust(4 << 20)
        for _ in range(3):
            assert "There is no room to save" in narrator.upload("/import/", export)
            assert narrator.status == 507
        assert "Mira" in narrator.upload("/import/", export) and narrator.path != narrator.party
    assert "Traceback" not in server.output
