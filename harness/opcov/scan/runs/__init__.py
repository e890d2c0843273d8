"""Runs a whole program, unchanged, in eager PyTorch and on XLA. `runner.Runner` is the way in.

Without torch:              runner -> launcher -> comparison, padding, verdict
In the program's process:   inside/
Between the two:            messages
"""
