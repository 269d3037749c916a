"""The languages that a device can pick, and caches that keep them apart."""

from collections.abc import Callable
from functools import cache, lru_cache, wraps
from gettext import GNUTranslations
from io import BytesIO
from typing import Any, TypeVar, cast

from django.conf import settings
from django.conf.locale import LANG_INFO
from django.core.handlers.asgi import ASGIRequest
from django.utils.text import capfirst
from django.utils.translation import get_language, get_language_from_request

Function = TypeVar("Function", bound=Callable[..., Any])


def own_names() -> dict[str, str]:
    """Each by the name that its speakers would look for."""
    known: dict[str, Any] = LANG_INFO
    names = {code: known.get(code, {}).get("name_local", code) for code, _ in settings.LANGUAGES}
    return {code: str(capfirst(str(name))) for code, name in names.items()}


@cache
def in_every_language(english: str) -> frozenset[str]:
    """Without Django, which would keep each language in memory with all its tales."""
    catalogues = (GNUTranslations(BytesIO(path.read_bytes())) for path in settings.CATALOGUES)
    return frozenset([english, *(catalogue.gettext(english) for catalogue in catalogues)])


def asked_for(scope: Any) -> str:
    """For an answer that is given before any middleware has run."""
    bare = scope | {"method": "GET", "query_string": b""}
    return get_language_from_request(ASGIRequest(bare, BytesIO()))


def cached_by_language(most: int) -> Callable[[Function], Function]:
    """`lru_cache`, for a function whose result has words in it."""

    def decorate(function: Function) -> Function:
        @lru_cache(maxsize=most)
        def in_language(language: str, *args: Any) -> Any:
            return function(*args)

        @wraps(function)
        def cached(*args: Any) -> Any:
            return in_language(get_language(), *args)

        return cast(Function, cached)

    return decorate
