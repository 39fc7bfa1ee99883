"""Ids, geometry, the clock, dice, files and errors: what every other layer shares."""
