from django.contrib.admin.apps import AdminConfig


class NarratorAdminConfig(AdminConfig):
    default_site = "talesandtails.web.site.NarratorSite"
