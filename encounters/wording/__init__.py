"""Facts as sentences, through gettext, in the language that is active when they are read.

Each message is a whole sentence or label with named places. Nothing reads the result back.
"""
