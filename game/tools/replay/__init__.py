"""`reach replay`: watching a recording, verifying it, and printing it as a script."""
