"""All that a scan's whole-program runs know of XLA."""
