"""What is true: bodies on the map, and what light and sound can reach. No belief lives here."""
