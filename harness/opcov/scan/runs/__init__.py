"""Runs a whole program, unchanged, in eager PyTorch and on XLA. version.py shows how.

Without torch:              version -> runner, launcher -> comparison, padding, verdict
In the program's process:   inside/
Between the two:            messages
"""
