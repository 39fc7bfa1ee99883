"""Settled Reach, a terminal roguelike about who knows what."""

__version__ = "0.1.0"
