"""`opcov explain`: from a verdict to its cause."""
