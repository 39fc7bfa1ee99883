"""Small stories, each of which shows one thing that is easy to get wrong."""

from pathlib import Path


def story(name):
    return Path(__file__).with_name(f"{name}.yaml")


def text_of(name):
    return story(name).read_text(encoding="utf-8")
