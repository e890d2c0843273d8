"""opcov: what PyTorch/XLA does with each op when a size depends on data."""

__version__ = "0.1.0"
