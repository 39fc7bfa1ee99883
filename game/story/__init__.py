"""Stories as data: the content types, and the loader that checks and builds them."""
