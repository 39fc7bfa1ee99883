"""Where the game's files live, in a checkout and when installed."""

import os
from collections.abc import Callable
from pathlib import Path

from platformdirs import PlatformDirs

APP_NAME = "settled-reach"

_PACKAGE = Path(__file__).resolve().parent.parent
_INSTALLED_DATA = _PACKAGE / "_data"
_CHECKOUT = _PACKAGE.parent


def data_folder() -> Path:
    return _INSTALLED_DATA if _INSTALLED_DATA.is_dir() else _CHECKOUT / "data"


def shipped_story() -> Path:
    return data_folder() / "sova"


def saves_folder() -> Path:
    return _writable_folder("REACH_SAVES", "saves", lambda user: user.user_data_path / "saves")


def cache_folder() -> Path:
    return _writable_folder("REACH_CACHE", ".cache", lambda user: user.user_cache_path)


def _writable_folder(variable: str, in_checkout: str, installed: Callable[[PlatformDirs], Path]) -> Path:
    if chosen := os.environ.get(variable):
        return Path(os.path.expanduser(chosen))  # noqa: PTH111 (an unknown ~user is left as it is)
    if not _INSTALLED_DATA.is_dir():
        return _CHECKOUT / in_checkout
    return installed(PlatformDirs(APP_NAME, appauthor=False))
