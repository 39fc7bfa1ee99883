"""What the keys do. Each mode is a loop that draws, reads a key, and returns when it is done."""
