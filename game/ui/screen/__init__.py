"""Drawing the main screen, the board and the map. The same snapshot and view give the same cells."""
