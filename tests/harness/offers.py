"""The taps that a page offers, worked out from its HTML as its scripts would send them."""

from urllib.parse import parse_qsl


def _panel(page, opener):
    (template,) = page.all("template", id=f"panel-{opener.attrs['data-open']}")
    return template, dict(parse_qsl(opener.attrs.get("data-fill") or ""))


def _controls(node, who):
    for child in node.children:
        barred = who and (
            who in (child.attrs.get("data-not") or "")
            or who not in child.attrs.get("data-for", who)
        )
        if child.tag != "template" and not barred and "disabled" not in child.attrs:
            yield child
            yield from _controls(child, who)


def _defaults(form, fill):
    values = []
    for field in _controls(form, fill.get("who")):
        attrs = field.attrs
        if field.tag == "select":
            options = list(_controls(field, fill.get("who")))
            chosen = next((one for one in options if "selected" in one.attrs), options[0])
            values.append(
                (attrs["name"], fill.get(attrs.get("data-fill-in"), chosen.attrs["value"]))
            )
        elif field.tag == "input" and (
            attrs.get("type") not in ("checkbox", "radio") or "checked" in attrs
        ):
            values.append(
                (attrs["name"], fill.get(attrs.get("data-fill-in"), attrs.get("value", "")))
            )
    return values


def _tap(button, fill):
    form = button.parent
    while form and form.tag != "form":
        form = form.parent
    submits = form is not None and button.attrs.get("type") != "button"
    if not (submits and "data-tap" in form.attrs) and "data-tap" not in button.attrs:
        return None
    values = _defaults(form, fill) if submits else []
    extras = [
        parse_qsl(node.attrs.get("data-tap", ""))
        for node in ([form, button] if submits else [button])
    ]
    if "name" in button.attrs:
        extras.append([(button.attrs["name"], button.attrs["value"])])
    for extra in extras:
        values = [pair for pair in values if pair[0] not in dict(extra)] + extra
    return values


def offered(page):
    """Each tap as name-value pairs, panels included. Buttons that need typing are left out."""
    taps, seen, places = [], set(), [(page, {})]
    while places:
        place, fill = places.pop()
        for button in _controls(place, fill.get("who")):
            if button.tag != "button" or "data-enter" in button.attrs:
                continue
            opens = (button.attrs.get("data-open"), button.attrs.get("data-fill"))
            if opens[0] and opens not in seen:
                seen.add(opens)
                places.append(_panel(page, button))
            elif tap := _tap(button, fill):
                taps.append(tap)
    return taps
