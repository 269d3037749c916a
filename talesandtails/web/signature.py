"""Marks an answer as the game's own, so that a live screen can tell it from a proxy's page."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpResponse

HEADER = "Tales-And-Tails"


def sign(response: HttpResponse) -> HttpResponse:
    response[HEADER] = "1"
    return response


def signed(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """For every view whose answer a live screen's scripts read."""

    @wraps(view)
    def signing(*args: Any, **route: Any) -> HttpResponse:
        return sign(view(*args, **route))

    return signing
