"""What a family saved with each release opens whole in this one."""

import json
import shutil

import pytest

from tests.harness.remote import Narrator, Remote
from tests.harness.server import Home
from tests.tools.keep_release import RELEASES


def holds(now, then):
    """A later format may add fields, but may lose or change none."""
    if isinstance(then, dict):
        return all(name in now and holds(now[name], value) for name, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def rewind(narrator, do, step):
    narrator.tap(do, entry=step["number"])
    return narrator.export()["table"]


def without_looks(table):
    """Descriptions are not moves, so undo does not take them back."""
    for one in table["combatants"]:
        for condition in one["conditions"]:
            condition.pop("look")
    return table


@pytest.mark.parametrize("source", ["database", "export"])
@pytest.mark.parametrize("release", sorted(RELEASES.iterdir()), ids=lambda path: path.name)
def test_a_release_opens_whole(tmp_path, release, source):
    content = (release / "export.json").read_bytes()
    saved, server = json.loads(content), Home(tmp_path)
    if source == "database":
        server.data.mkdir()
        shutil.copy(release / "talesandtails.sqlite3", server.data)
    with server:
        narrator = Narrator(server.origin).enter(server.link("Narrator"))
        if source == "export":
            narrator.upload("/import/", content)
            narrator.party = narrator.path
        else:
            tablet = Remote(server.origin)
            tablet.cookies = json.loads((release / "tablet.json").read_text())
            assert "blue boots" in tablet.request(f"{narrator.party}hero/")

        opened = narrator.export()
        # Opening it after a break ends the game night, which is a new version.
        del saved["version"], saved["progress"]["version"], saved["progress"]["paused"]
        assert holds(opened, saved)

        *done, undone = saved["undo"]
        assert len(done) >= 8 and undone["undone"]
        assert holds(rewind(narrator, "redo", undone), undone["snapshot"])
        assert holds(rewind(narrator, "undo", undone), saved["table"])
        for step in reversed(done):
            assert holds(rewind(narrator, "undo", step), without_looks(step["snapshot"]))
        assert "Mira" in narrator.request(f"{narrator.party}storybook/")
