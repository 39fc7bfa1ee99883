"""Tools for writers, designers and testers, built on playthroughs and scripts."""
