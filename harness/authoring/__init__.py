"""Writes specs: from PyTorch's OpInfo table, and from a user's program."""
