"""The admin site, open to every narrator. Each model's admin limits them to their own rows."""

from typing import Any

from django.contrib import admin
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _


class NarratorSite(admin.AdminSite):
    site_header = site_title = "Tales & Tails"
    index_title = _("Parties, heroes and creatures")

    def has_permission(self, request: HttpRequest) -> bool:
        return request.user.is_active

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        # One door, so that one rate limit covers it.
        return redirect_to_login(request.GET.get("next", "/admin/"))

    def password_change(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return redirect("password")

    password_change_done = password_change
