"""Prints a page in WebKitGTK with scripts off: `python webkit_printer.py ADDRESS PDF`.

Its WebDriver has no print command, so this calls the library, as a browser's Print to File does.
"""

import sys
from ctypes import CDLL, CFUNCTYPE, c_int, c_void_p

LOADED = 3  # WEBKIT_LOAD_FINISHED
library = CDLL("libwebkit2gtk-4.1.so.0")  # which brings GTK's functions with it
listeners = []  # kept alive


def call(name, *arguments):
    function = getattr(library, name)
    function.restype = c_void_p
    return c_void_p(function(*[one.encode() if isinstance(one, str) else one for one in arguments]))


def on(thing, signal, listener):
    listeners.append(CFUNCTYPE(None, c_void_p, c_int)(lambda _, detail: listener(detail)))
    call("g_signal_connect_data", thing, signal, listeners[-1], None, None, 0)


def print_to(pdf, view):
    settings, printing = call("gtk_print_settings_new"), call("webkit_print_operation_new", view)
    wanted = {
        "printer": "Print to File",
        "output-file-format": "pdf",
        "output-uri": f"file://{pdf}",
    }
    for name, value in wanted.items():
        call("gtk_print_settings_set", settings, name, value)
    call("webkit_print_operation_set_print_settings", printing, settings)
    on(printing, "finished", lambda _: call("gtk_main_quit"))
    call("webkit_print_operation_print", printing)


def main(address, pdf):
    call("gtk_init", None, None)
    window, view = call("gtk_window_new", 0), call("webkit_web_view_new")
    call("webkit_settings_set_enable_javascript", call("webkit_web_view_get_settings", view), 0)
    call("gtk_container_add", window, view)
    call("gtk_widget_show_all", window)
    on(view, "load-changed", lambda stage: stage == LOADED and print_to(pdf, view))
    call("webkit_web_view_load_uri", view, address)
    call("gtk_main")


if __name__ == "__main__":
    main(*sys.argv[1:])
