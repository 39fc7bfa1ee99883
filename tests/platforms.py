"""Skipping, with its reason, what Windows cannot do."""

import sys

import pytest

WINDOWS = sys.platform == "win32"


def not_on_windows(reason):
    return pytest.mark.skipif(WINDOWS, reason=reason)
