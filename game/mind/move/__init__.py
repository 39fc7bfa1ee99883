"""Getting about, on the terrain that one knows."""
