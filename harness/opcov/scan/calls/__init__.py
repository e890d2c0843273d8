"""Follows dynamic sizes through an eager program, and writes its calls as specs.

In the program's process:  child, reach -> tracer -> follower -> trace
In an XLA worker:          trace -> draft (with source, scale) -> specs
Without torch:             drafting -> suite -> verdicts -> blame -> findings
"""
