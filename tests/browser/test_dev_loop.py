"""`scripts/dev` shows an edit with no manual restart."""

import shutil
import signal
import sys

from playwright.sync_api import expect

from tests.harness.family import Family, card
from tests.harness.server import ROOT, Home


def test_an_edited_template_style_and_module_show_by_themselves(browser, tmp_path):
    copy = tmp_path / "checkout"
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "docs", "__pycache__"))

    def edit(name, old, new):
        source = (copy / name).read_text()
        assert old in source
        (copy / name).write_text(source.replace(old, new))

    server = Home(tmp_path, program=[sys.executable, "-m", "tests.tools.dev"], cwd=copy).start()
    try:
        family = Family(browser, server)
        assert "DEBUG = True" in family.remote.request("/nowhere/")
        mira = family.child("Mira")
        edit("templates/screens/hero/can.html", "My backpack", "What now?")
        expect(mira.get_by_text("What now?")).to_be_visible()
        edit("static/css/hero.css", "body { font-size: 1.125rem", "body { font-size: 21px")
        expect(mira.locator("body")).to_have_css("font-size", "21px")
        edit("encounters/wording/terms.py", '_("Shaken")', '_("Wobbly")')
        expect(card(mira, "Mira")).to_contain_text("Wobbly")
        family.close()
    finally:
        server.stop(signal.SIGINT)
