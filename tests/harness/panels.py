"""Reaching the panels that a page has to ask for, as its buttons would."""

from functools import lru_cache
from urllib.parse import urlsplit

from django.urls import resolve

from .markup import parse


def opened_by(button):
    """The name of the panel, if it opens one."""
    path = urlsplit(button.attrs.get("hx-get", "")).path
    return path.split("/")[1] if path.startswith("panel/") else None


def panel(evening, name, client=None, path=""):
    return evening.page(client, f"{path}panel/{name}/").one("template")


def with_panels(evening, client=None, path=""):
    """A live screen, with every panel that a row of taps can open added to #fetched."""
    response = (client or evening.client).get(evening.url + path)
    page = parse(response.content)
    known = {one.attrs["id"].removeprefix("panel-") for one in page.all("template", id=True)}
    holder, places = page.one(id="fetched"), [page]
    while places:
        for name in map(opened_by, places.pop().all(hx_get=True)):
            if name and name not in known:
                known.add(name)
                # Straight to the view, because the middleware would take most of the time.
                view, _, route = resolve(f"{evening.url}{path}panel/{name}/")
                answer = view(response.wsgi_request, **route).content
                assert b"<template" in answer, f"A button opens {name}, which is not there"
                places.append(_template(answer))
                holder.content.append(places[-1])
    return page


@lru_cache(maxsize=256)
def _template(answer):
    return parse(answer).one("template")
