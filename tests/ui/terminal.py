"""Runs the real program on a pseudo-terminal, and reads its screen."""

import os
import select
import struct
import subprocess
import sys
import time
from pathlib import Path

import pyte

from tests.platforms import WINDOWS

if not WINDOWS:
    import fcntl
    import termios

ROOT = Path(__file__).parents[2]
PATIENCE = 30


class Terminal:
    def __init__(self, folder, *arguments, **environment):
        self.master, self.slave = os.openpty()
        self.screen = pyte.Screen(80, 24)
        self._stream = pyte.ByteStream(self.screen)
        self.received = b""
        self.resize(80, 24)
        self.modes_before = termios.tcgetattr(self.slave)
        self.process = subprocess.Popen(
            [sys.executable, "-W", "error", "-m", "game", *map(str, arguments)],
            stdin=self.slave,
            stdout=self.slave,
            stderr=subprocess.PIPE,
            cwd=ROOT,
            env={
                "TERM": "xterm-256color",
                "LANG": "C.UTF-8",
                "HOME": str(folder),
                "REACH_SAVES": str(folder / "saves"),
                **environment,
            },
            process_group=0,
        )

    @property
    def text(self):
        """It is polled, and pyte is slow to spell out a screen."""
        if self.screen.dirty:
            self._text = "\n".join(self.screen.display)
            self.screen.dirty.clear()
        return self._text

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def send(self, keys, expect=None):
        os.write(self.master, keys if isinstance(keys, bytes) else keys.encode())
        if expect:
            self.expect(expect)

    def expect(self, words):
        self.until(lambda: words in self.text)

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while self._read() or not condition():
            assert time.monotonic() < deadline, self.text
            assert self.process.poll() is None or condition(), self.process.stderr.read().decode()

    def finish(self):
        """The exit status, and what went to standard error."""
        self.until(lambda: self.process.poll() is not None)
        self._read()
        return self.process.returncode, self.process.stderr.read().decode()

    def restored(self):
        sent = self.received
        off = all(
            sent.rfind(b"?%dl" % mode) > sent.rfind(b"?%dh" % mode) for mode in (1049, 1000, 1006, 2004)
        )
        on = all(sent.rfind(b"?%dh" % mode) > sent.rfind(b"?%dl" % mode) for mode in (25, 7))
        return off and on and termios.tcgetattr(self.slave) == self.modes_before

    def hang_up(self):
        os.close(self.master)
        self.master = None

    def close(self):
        self.process.kill()
        self.process.communicate()
        for end in filter(None, (self.master, self.slave)):
            os.close(end)

    def _read(self):
        ready = select.select([self.master] if self.master else [], [], [], 0.02)[0]
        if ready:
            data = os.read(self.master, 1 << 16)
            self.received += data
            self._stream.feed(data)
        return bool(ready)
