"""Filling in a page's form as a browser would."""

from .markup import parse


def filled_in(page):
    """A page's main form, as a browser would send it untouched."""
    (form,) = [
        f
        for f in parse(getattr(page, "content", page)).all("form", method="post")
        if len(f.all("input") + f.all("textarea")) > 2
    ]
    data = {area.attrs["name"]: area.text.lstrip("\n") for area in form.all("textarea")}
    for select in form.all("select"):
        data[select.attrs["name"]] = (select.all(selected=True) or select.children)[0].attrs[
            "value"
        ]
    for field in form.all("input", name=True):
        attrs = field.attrs
        ticked = attrs["type"] in ("checkbox", "radio")
        if attrs["type"] != "submit" and (not ticked or "checked" in attrs):
            data[attrs["name"]] = attrs.get("value", "on" if ticked else "")
    return data


def edit(evening, url, **changes):
    return evening.client.post(url, filled_in(evening.client.get(url)) | changes)
