"""Turns PyTorch's OpInfo table into specs. docs/catalog.md describes the result."""
