"""Verdicts, expectations and results.json. Pure data: nothing here imports torch."""
