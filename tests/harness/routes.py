"""Every route by name, with the parameters that its address needs."""

from django.urls import URLResolver, get_resolver


def routes(patterns=None, space="", parameters=()):
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        needs = (*parameters, *entry.pattern.regex.groupindex)
        if isinstance(entry, URLResolver):
            yield from routes(
                entry.url_patterns, f"{entry.namespace}:" if entry.namespace else space, needs
            )
        elif entry.name or needs != ("object_id",):  # those only redirect to the change page
            yield space + (entry.name or ""), needs
