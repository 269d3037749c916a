"""Where the game can be reached."""

from django import template

from talesandtails.web import network

register = template.Library()
register.simple_tag(network.origin_at_home)
