"""Summing up playtests from their saves, as text and as a page."""
