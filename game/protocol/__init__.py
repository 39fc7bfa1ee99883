"""All that passes between a game and whatever plays it: commands in, snapshots out. Everything is frozen."""
