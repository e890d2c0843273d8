"""Backends that trace the producers and the op into one graph: torch.compile and torch.export."""
