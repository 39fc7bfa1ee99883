"""What may be said, and saying it."""
