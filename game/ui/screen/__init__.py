"""The main screen. Drawing keeps no state: the same snapshot and view give the same cells."""
