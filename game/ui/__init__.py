"""All that the player sees and touches: snapshots become cells, and keys become commands."""
