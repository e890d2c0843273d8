"""Follows dynamic sizes through an eager program, and writes its calls as specs.

In the program's process:  tracer (with calls, shapes, sizes, scalars, places, reach) -> trace
In an XLA worker:          trace -> draft (with source, scale) -> specs
Without torch:             specs and their verdicts -> suite, findings (with rewrites)
"""
