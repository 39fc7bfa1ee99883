"""Which version of the rules this is. Every recorded command says under which it was carried out."""

RULES = 2
"""Raise it, once in a release, if the same commands can now lead to another state or another digest.

Tools then say of an older game which views are exact, in place of showing a replay as what happened.
"""
