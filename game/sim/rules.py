"""The version of the rules. Each recorded command notes the version that it was carried out under."""

RULES = 2
"""Raise it, once in a release, if the same commands can now lead to another state or another digest.

Tools then say of an older game which views are exact, in place of showing a replay as what happened.
"""
