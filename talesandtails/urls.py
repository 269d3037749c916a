from django.contrib import admin
from django.urls import include, path
from django.views.i18n import set_language

from .web import assets, errors

urlpatterns = [
    path("", include("encounters.urls")),
    path("admin/", admin.site.urls),
    path("language/", set_language, name="language"),
    path("static/<path:name>", assets.serve, name="static"),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
