"""Scripts in, transcripts out."""
