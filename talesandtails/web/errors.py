"""Error pages that a child can read. None of them needs a working database."""

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django_htmx.http import trigger_client_event

from . import damage, signature


def page(status: int, title: str, words: str) -> HttpResponse:
    html = render_to_string("oops.html", {"title": title, "words": words})
    response = signature.sign(HttpResponse(html, status=status))
    # A tap on a live screen shows the same words in place.
    return trigger_client_event(response, "told", {"text": words})


def bad_request(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    words = _("We couldn't make sense of that. Go back and try again.")
    return page(400, _("That got muddled"), words)


def forbidden(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    return page(403, _("This door is for someone else"), _("Ask your narrator to let you in."))


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    words = _("This page was open a long time, or cookies are off. Go back and try again.")
    return page(403, _("That page dozed off"), words)


def not_found(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    words = _("We looked behind every tree. Let's go home.")
    return page(404, _("This path leads nowhere"), words)


def server_error(request: HttpRequest) -> HttpResponse:
    # Damage can surface as any error at all, such as a story line that won't parse.
    if command := damage.watch.look():
        return damaged(command)
    return page(500, _("We tripped over our tail"), _("Your story is safe. Please try again."))


def damaged(command: str) -> HttpResponse:
    words = _(
        "It is nobody's fault. Please fetch your grown-up! Grown-up: the saved game is damaged. "
        "Stop it with Ctrl-C on the computer that runs it, then start it like this: {command}"
    )
    return page(500, _("Our storybook needs mending"), words.format(command=command))


def too_large(limit: int) -> HttpResponse:
    size = f"{limit >> 20} MB" if limit >> 20 else f"{limit >> 10} KB"
    words = _("The limit is {size}. Go back, and send something smaller.")
    return page(413, _("That is too big"), words.format(size=size))


def disk_full() -> HttpResponse:
    words = _(
        "That wasn't saved: the disk is full or can't be written to. Everything before it is safe. "
        "Free some space on the computer that runs the game, then try again."
    )
    return page(507, _("There is no room to save"), words)


def database_away() -> HttpResponse:
    words = _("We can't reach your saved story just now. Please try again.")
    return page(503, _("One moment"), words)
