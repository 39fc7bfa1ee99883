"""Slips at the command line, each of which gets a line of advice and no traceback."""

import os
import subprocess
from pathlib import Path

import pytest

from game.cli import main
from game.protocol.commands import Note
from tests.platforms import not_on_windows
from tests.saves.playing import STARTER, played, python

TOO_LONG = "a" * 300


@pytest.fixture
def refusal(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("REACH_SAVES", str(tmp_path / "saves"))

    def refusal(*arguments):
        assert main([str(argument) for argument in arguments]) == 2
        (line,) = capsys.readouterr().err.splitlines()
        return line

    return refusal


@pytest.mark.parametrize("command", [("coverage",), ("soak", "--story", STARTER, "--scripts")])
def test_a_path_that_the_system_refuses(refusal, command):
    assert refusal(*command, TOO_LONG).startswith(f"{TOO_LONG}: ")


@not_on_windows("any user is taken to have a home there")
def test_settings_in_the_home_of_nobody(refusal, monkeypatch):
    monkeypatch.setenv("REACH_SETTINGS", "~no-such-user/settings.toml")
    assert refusal("play") == "~no-such-user/settings.toml: no such file"


@not_on_windows("a process cannot be started with a stream closed")
@pytest.mark.parametrize("descriptor", [0, 1, 2])
def test_a_closed_stream_is_an_empty_one(descriptor):
    done = subprocess.run(
        **python("-m", "game", "run", "-", "--story", STARTER),
        input=b"",
        capture_output=True,
        preexec_fn=lambda: os.close(descriptor),
        check=False,
    )
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.skipif(not os.access("/dev/full", os.W_OK), reason="there is no device that is always full")
def test_output_to_a_full_disk():
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run(
            **python("-m", "game", "--help"), stdout=full, stderr=subprocess.PIPE, check=False
        )
    assert (done.returncode, done.stderr) == (2, b"reach: No space left on device\n")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (["--story", "my tale", "check"], "reach check --story 'my tale'"),
        (["--json", "run", "a.txt"], "reach run --json a.txt"),
        (["--story", "run", "check", "--strict"], "reach check --story run --strict"),
    ],
)
def test_an_option_before_the_command(refusal, typed, meant):
    assert refusal(*typed) == f"reach: the command goes before its options: {meant}"


def test_a_value_that_is_also_a_command_is_only_a_value(refusal):
    assert refusal("--story", "check") == "check: no such file"


def test_help_before_a_command_is_that_commands(capsys):
    with pytest.raises(SystemExit):
        main(["help", "check"])
    assert capsys.readouterr().out.startswith("usage: reach check")


@pytest.mark.parametrize(
    ("command", "file", "advice"),
    [
        ("check", "game.reach", "this is a save, not a story"),
        ("run", "game.reach", "this is a save, not a script"),
        ("run", STARTER, "this is a story, not a script"),
        ("coverage", STARTER, "name it with --story"),
    ],
)
def test_a_file_of_the_wrong_kind(refusal, command, file, advice):
    played(script=()).save("game.reach")
    said = refusal(command, file)
    assert said.startswith(f"{file}: ") and advice in said


@pytest.mark.parametrize("command", ["play", "serve"])
def test_a_loaded_game_keeps_its_character(refusal, command):
    played(script=()).save("game.reach")
    assert "is a game as auditor" in refusal(command, "--load", "game.reach", "--as", "mara")


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_redirected_output_is_utf8_in_any_locale(tmp_path, monkeypatch, encoding):
    monkeypatch.setenv("PYTHONIOENCODING", encoding)
    played(script=[Note("Zoë, 李")]).save(tmp_path / "game.reach")
    arguments = python("-m", "game", "replay", tmp_path / "game.reach", "--script")
    assert "Zoë, 李" in subprocess.run(**arguments, capture_output=True, check=True).stdout.decode()
