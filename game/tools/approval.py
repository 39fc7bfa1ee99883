"""Transcripts as tests: each script's approved transcript is kept beside it."""

from difflib import unified_diff
from pathlib import Path

from game.core.errors import Location, ReachError
from game.core.files import write_atomically
from game.core.text import read_text

SUFFIX = ".approved"
_CONTEXT = 2


def approved_path(script: Path) -> Path:
    return script.with_name(script.name.removesuffix(".txt") + SUFFIX)


def approve(script: Path, transcript: str) -> Path:
    path = approved_path(script)
    write_atomically(path, "".join(f"{row}\n" for row in _rows(transcript)).encode())
    return path


def differences(script: Path, transcript: str) -> list[str]:
    """Empty if the transcript is as approved."""
    path = approved_path(script)
    if not path.exists():
        raise ReachError("no transcript has been approved; run it with --approve", Location(str(script)))
    approved, now = _rows(read_text(path)), _rows(transcript)
    return list(unified_diff(approved, now, str(path), f"{script} now", n=_CONTEXT, lineterm=""))


def _rows(text: str) -> list[str]:
    """An editor or a checkout may trim spaces and change line ends."""
    return [row.rstrip() for row in text.rstrip().split("\n")]
