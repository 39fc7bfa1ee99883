"""Live play, in which the station moves whether or not the player does."""
