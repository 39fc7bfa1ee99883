"""The mind that is played: its orders, thoughts and screen. Nothing else in `mind` imports this."""
