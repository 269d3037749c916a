"""What each kind of viewer is shown. Secrets are left out here, before any template.

A screen is a few regions, each a row of parts. A part is a template and named, hashable facts, so a
part that has not changed is neither rendered nor sent again. Words come only when it is rendered.

The panels of every turn are a region of the `screen`. The rest are its `panels`, which a page asks
for one at a time.
"""
