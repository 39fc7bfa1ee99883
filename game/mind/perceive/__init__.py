"""Taking things in: what is seen, heard and read, and what follows from it."""
