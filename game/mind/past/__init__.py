"""Reasoning about what has happened: what to hide, what to tell, whose story fails and who is to blame."""
