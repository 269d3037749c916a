"""Tales & Tails in plain Python.

A move is a function that changes a `Table` and records events, or raises a `Refusal` before it
changes anything. A `why_not_...` function is the check behind a move: screens call it to decide
what to offer. Numbers such as 5.4 name sections of docs/rules.md. Nothing here makes a sentence.
"""
