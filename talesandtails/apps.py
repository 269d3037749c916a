from django.contrib.admin.apps import AdminConfig


class NarratorAdminConfig(AdminConfig):
    default_site = "talesandtails.site.NarratorSite"
