"""What someone means to do: their routine, and the errands that interrupt it."""
