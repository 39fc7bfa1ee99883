"""The tick. This is the only place where truth meets belief."""
