"""Our own vocabulary in templates and scripts is written down, and scripts write no HTML."""

import re

from django.conf import settings

from tests.harness.server import ROOT

NAME = re.compile(r"\bdata-([a-z-]+)")
SCRIPTS = sorted((settings.ASSETS / "static/js").glob("*.js"))


def test_the_docs_list_every_data_attribute_and_no_other():
    sources = [*(settings.ASSETS / "templates").rglob("*.html"), *SCRIPTS]
    sources += (settings.ASSETS / "static/css").glob("*.css")
    for package in ("encounters", "heroes", "talesandtails"):
        sources += (ROOT / package).rglob("*.py")
    text = "".join(path.read_text("utf-8") for path in sources)
    in_scripts = re.findall(r"\.dataset\.(\w+)", text)
    used = {*NAME.findall(text), *[re.sub("([A-Z])", r"-\1", one).lower() for one in in_scripts]}
    assert used == set(NAME.findall((ROOT / "docs/developers/attributes.md").read_text("utf-8")))


def test_no_script_builds_or_parses_html():
    building = re.compile(r"HTML\s*\+?=[^=]|insertAdjacentHTML|DOMParser|createElement|[`\"']<\w")
    assert [path.name for path in SCRIPTS if building.search(path.read_text("utf-8"))] == []
