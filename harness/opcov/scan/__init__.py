"""`opcov scan`: finds out how a program of the user's fares on XLA."""

from opcov.scan.block import Found, scan

__all__ = ["Found", "scan"]
