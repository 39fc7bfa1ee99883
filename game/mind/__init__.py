"""One kind of mind for everyone. It acts on its own graph, and cannot import the world."""
