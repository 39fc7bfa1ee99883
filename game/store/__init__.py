"""Saves on disk."""
