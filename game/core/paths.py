"""Where the game's files live, in a checkout and when installed."""

import os
from pathlib import Path

APP_NAME = "settled-reach"

_PACKAGE = Path(__file__).resolve().parent.parent
_INSTALLED_DATA = _PACKAGE / "_data"
_CHECKOUT = _PACKAGE.parent


def data_folder() -> Path:
    return _INSTALLED_DATA if _INSTALLED_DATA.is_dir() else _CHECKOUT / "data"


def shipped_story() -> Path:
    return data_folder() / "sova"


def saves_folder() -> Path:
    if chosen := os.environ.get("REACH_SAVES"):
        return Path(os.path.expanduser(chosen))  # noqa: PTH111 (an unknown ~user is left as it is)
    if not _INSTALLED_DATA.is_dir():
        return _CHECKOUT / "saves"
    import platformdirs

    return platformdirs.user_data_path(APP_NAME, appauthor=False) / "saves"
