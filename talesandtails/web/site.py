"""The admin site, open to every narrator. Each model's admin limits them to their own rows."""

from typing import Any

from django.contrib import admin
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse


class NarratorSite(admin.AdminSite):
    site_header = site_title = "Tales & Tails"
    index_title = "Parties, heroes and creatures"

    def has_permission(self, request: HttpRequest) -> bool:
        return request.user.is_active

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        # One door, so that one rate limit covers it.
        return redirect_to_login(request.GET.get("next", "/admin/"))
