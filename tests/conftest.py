import gc
from tempfile import TemporaryDirectory

import pytest


def pytest_configure(config):
    # As in `reach` itself: most of what a test builds lasts until it ends, so frequent collecting is wasted.
    gc.set_threshold(500_000)
    # One cache for the whole run, apart from the user's. Workers and child processes inherit it.
    if not hasattr(config, "workerinput"):
        folder, patch = TemporaryDirectory(prefix="reach-cache-"), pytest.MonkeyPatch()
        patch.setenv("REACH_CACHE", folder.name)
        config.add_cleanup(folder.cleanup)
        config.add_cleanup(patch.undo)


def pytest_runtest_logfinish():
    # A test's garbage is freed in half the time while it is still in the processor's cache.
    gc.collect(0)
